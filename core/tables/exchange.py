"""Two Australian exchange formats, rewritten as the rows of an ordinary table.

A row that is left out stays as an empty one, so that messages give the file's own row numbers.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, islice
from pathlib import Path
from typing import NamedTuple

from ..runtime.text import tr
from .spellings import parse
from .text_files import read_text, unreadable

_MAX_HEADER_ROWS = 2000  # of a reporting file, before its names
_KEPT_RECORDS = {"H1000": "", "H1001": "Units", "H1003": "Detection limit", "D": ""}
_ABOUT_THE_CRS = re.compile(r"(?<!vertical.)datum|zone|projection", re.IGNORECASE)
# Name, repeats, type and width, as in `EM:30F12.4`; then its unit, null and description.
_FIELD_DEFINITION = re.compile(
    r"\s*([^:]+?)\s*:\s*(\d{0,4})([AIFEDGLX])S?(\d{0,4})[.\d]*\s*(.*)", re.IGNORECASE
)


def without_record_types(rows: Iterator[list[str]], name: str) -> Iterator[list[str]]:
    """A mineral exploration reporting file's names, units, limits and data; other rows as given."""
    top = list(islice(rows, _MAX_HEADER_ROWS))
    if {"H1000", "D"} <= {row[0].strip().upper() for row in top if row}:
        return _records(chain(top, rows), name)
    return chain(top, rows)


def _records(rows: Iterable[list[str]], name: str) -> Iterator[list[str]]:
    titles: dict[str, str] = {}
    for row in rows:
        kind = row[0].strip().upper() if row else ""
        if kind in _KEPT_RECORDS:
            yield [_KEPT_RECORDS[kind], *row[1:]]
        elif kind.startswith("H05") and _ABOUT_THE_CRS.search(title := " ".join(row[1:]).strip()):
            if titles.setdefault(kind, title) != title:
                raise unreadable(name, tr("it joins files of different CRSs. Import each alone."))
            yield [title]
        else:
            yield []


class _Gdf2Field(NamedTuple):
    name: str
    kind: str  # as in Fortran: A for text, X for a gap
    width: int
    unit: str
    null: float
    description: str


def gdf2_files(path: Path) -> tuple[Path, Path] | None:
    """The .dfn and the .dat, if this is one of an ASEG-GDF2 pair."""
    if path.suffix.lower() not in (".dat", ".dfn"):
        return None
    definitions = _sibling(path, ".dfn")
    data = _sibling(path, ".dat")
    return (definitions, data) if definitions and data else None


def _sibling(path: Path, suffix: str) -> Path | None:
    files = path.with_suffix(suffix), path.with_suffix(suffix.upper())
    return next((file for file in files if file.is_file()), None)


def gdf2_rows(definitions: Path, data: Path, encoding: str) -> Iterator[list[str]]:
    """A title, the names and the units; then the records."""
    fields, other_types = _definitions(read_text(definitions, encoding))
    if not fields:
        raise unreadable(definitions.name, tr("it defines no fields."))
    shown = [field for field in fields if field.kind != "X"]
    lines = read_text(data, encoding).splitlines()
    projection = [line for line in lines[:100] if line.startswith("PROJ")]
    yield ["; ".join([*projection, *(field.description for field in shown)])]
    yield [field.name for field in shown]
    yield [field.unit for field in shown]

    ends = list(accumulate(field.width for field in fields))
    spans = [slice(end - f.width, end) for f, end in zip(fields, ends) if f.kind != "X"]
    for number, line in enumerate(lines, 1):
        if line.startswith(other_types) or not line.strip("\x1a \t"):
            continue
        line = line if shown[0].name.upper() == "RT" else line.removeprefix("DATA")
        # The standard has fixed widths, where numbers may touch; many programs only leave spaces.
        cells = line.replace(",", " ").split()
        length = len(line.rstrip())
        trimmed = length < ends[-1] and shown[-1].kind == "A" and len(cells) != len(shown)
        if ends[-1] in (length, len(line)) or trimmed:
            cells = [line[span] for span in spans]
        if len(cells) != len(shown):
            reason = tr("line {line} does not fit the fields that its .dfn file defines.")
            raise unreadable(data.name, reason.format(line=number))
        yield [_value(cell, field) for cell, field in zip(cells, shown)]


def _value(cell: str, field: _Gdf2Field) -> str:
    if field.kind == "A":
        return cell
    cell = cell.upper().replace("D", "E") if field.kind == "D" else cell
    try:
        return "" if float(cell) == field.null else cell
    except ValueError:
        return cell


def _definitions(text: str) -> tuple[list[_Gdf2Field], tuple[str, ...]]:
    """The fields of the data records, and the types of the other records."""
    fields: list[_Gdf2Field] = []
    other_types = {"COMM"}
    for record, listed in re.findall(r"RT\s*=\s*(\w*)\s*;(.*)", text):
        if record.upper() in ("", "DATA"):
            for definition in listed.split(";"):
                fields += _fields(definition)
        else:
            other_types.add(record)
    return fields, tuple(other_types)


def _fields(definition: str) -> list[_Gdf2Field]:
    """One field, or one for each item of an array; none for other text."""
    match = _FIELD_DEFINITION.fullmatch(definition)
    if not match:
        return []
    name, repeats, kind, width, description = match.groups()

    def setting(key: str) -> str:
        found = re.search(rf"{key}\s*=\s*([^,:]*)", description, re.IGNORECASE)
        return found[1].strip() if found else ""

    unit = setting("UNITS?")
    null = parse(setting("NULL")).value
    field = _Gdf2Field(name, kind.upper(), int(width or 1), unit, null, description)
    count = int(repeats or 1)
    return [field] if count == 1 else [field._replace(name=f"{name}_{n + 1}") for n in range(count)]
