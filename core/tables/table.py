"""A table file as named columns of text."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from ..errors import UserError
from ..runtime import limits, progress
from ..runtime.text import tr
from .cells import Column, TextCells
from .exchange import gdf2_files, gdf2_rows, without_record_types
from .header import HEADER_SEARCH_ROWS, AssayNames, find_header, first_text, label
from .rows import TextRows, refuse_slipped
from .sections import find_sections
from .spreadsheets import DRIVERS, sheet_rows
from .text_files import find_delimiter, read_text, text_rows

_STATISTIC = re.compile(
    r"(grand |sub ?)?totals?|sum|summe|mean|average|avg|median|m[eé]dia|mittelwert|count|minimum"
    r"|maximum|st(an)?d(ard)? ?(dev\w*)?|stdev|sd|variance|合计|总计|平均值?"
)
_FOOTER_SEARCH_ROWS = 200


@dataclass(frozen=True)
class RawTable:
    """Columns as they were written, from a file or from a layer.

    Certificates pasted under each other are its sections, each with its own units and limits.
    """

    name: str
    columns: Mapping[str, Column]
    units: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by column, then section
    limits: Mapping[str, Sequence[str]] = field(default_factory=dict)
    sections: np.ndarray | None = None  # each row's
    title: str = ""  # all the text above the names
    delimiter: str | None = None  # empty for a spreadsheet, None for a layer

    def rows(self, chosen: np.ndarray) -> RawTable:
        columns = {name: column[chosen] for name, column in self.columns.items()}
        sections = None if self.sections is None else self.sections[chosen]
        return replace(self, columns=columns, sections=sections)

    def without(self, names: Collection[str]) -> RawTable:
        return replace(self, columns={n: c for n, c in self.columns.items() if n not in names})

    def by_row(self, stated: Mapping[str, Sequence[str]], name: str) -> TextCells | None:
        """What its `units` or `limits` say of each row of a column, if anything."""
        if self.sections is None or not any(stated.get(name, ())):
            return None
        return TextCells.of(stated[name])[self.sections]


def read_table(
    path: Path, sheet: str, encoding: str, axes: set[str], assay_names: AssayNames
) -> RawTable:
    """`axes` are the coordinates' names, if they are known."""
    rows, delimiter = _read_rows(path, sheet, encoding)
    top = [rows.row(index) for index in range(min(len(rows), HEADER_SEARCH_ROWS))]
    header = find_header(top, path.stem, axes, assay_names)
    body = _without_statistics(rows[len(header.rows) :])
    sections = find_sections(body, header, assay_names)
    body = body[sections.is_data]

    width = max(len(header.rows[header.axes_row]), len(header.rows[header.assays_row]))
    named = len(np.trim_zeros(header.named, "b"))
    refuse_slipped(body, width, named, delimiter)
    columns = {}
    for index, name in enumerate(header.names[:width]):
        progress.check()
        cells = body.column(index)
        if header.named[index] or cells.indexes.any():
            columns[name] = cells
    return RawTable(
        path.stem,
        columns,
        units=dict(zip(header.names, zip(*sections.units))),
        limits=dict(zip(header.names, zip(*sections.limits))),
        sections=sections.of_data,
        title="; ".join(" ".join(row) for row in header.rows[: header.axes_row]),
        delimiter=delimiter,
    )


def crs_beside(path: Path) -> str:
    """The CRS in a .prj file of the same name, unless that is a shapefile's or a grid's."""
    file = path.with_suffix(".prj")
    if not file.is_file() or any(path.with_suffix(other).exists() for other in (".shp", ".asc")):
        return ""
    text = read_text(file).strip()
    return text if re.match(r"[A-Z_]+\[", text) else ""  # only WKT: GDAL would also fetch a URL


def _read_rows(path: Path, sheet: str, encoding: str) -> tuple[TextRows, str]:
    """The rows, and what parted their cells."""
    if not path.is_file():
        raise UserError(tr("There is no file “{path}”.").format(path=path))
    pair = gdf2_files(path)
    size = sum(file.stat().st_size for file in pair or [path])
    limits.enforce(size, limits.TABLE_BYTES, tr("Bytes in the table"))
    if pair:
        return TextRows.of(gdf2_rows(*pair, encoding)), ","
    if path.suffix.lower() in DRIVERS:
        return sheet_rows(path, sheet), ""
    text = read_text(path, encoding)
    delimiter = find_delimiter(text)
    data = text.encode()
    del text  # it may be gigabytes
    rows = without_record_types(text_rows(data, delimiter, path.name), path.name)
    return TextRows.of(rows), delimiter


def _without_statistics(body: TextRows) -> TextRows:
    """Less the last rows, if they are totals and the like, and any notes under those."""
    end = len(body)
    for index in range(len(body) - 1, 0, -1):
        text = label(body.row(index))
        extreme = text in ("min", "max")  # alone, these may be names of samples
        is_sample = not extreme and body.number_counts[index] >= 2
        if _STATISTIC.fullmatch(text) or (extreme and end < len(body)):
            end = index
        elif is_sample or index < len(body) - _FOOTER_SEARCH_ROWS:
            break
    if end < len(body):
        message = tr("The last {count:,} rows, from “{text}” on, are no samples and are left out.")
        text = first_text(body.row(end))
        progress.note(message.format(count=len(body) - end, text=text), warning=True)
    return body[:end]
