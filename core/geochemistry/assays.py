"""Import an assay table as points with clean numbers."""

from __future__ import annotations

import re
from itertools import count, zip_longest
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .. import crs as crs_
from .. import progress
from ..errors import UserError
from ..files import AnyPath
from ..tables.coordinates import check_coordinates, coordinate_pairs, placed
from ..tables.numbers import Numbers, decimal_mark, is_number, read_numbers
from ..tables.rows import read_rows
from ..text import tr
from ..vector import Layer, point_layer
from ..vector.layer import no_such_field, table
from .censoring import Assay, concentrations, looks_signed, not_analysed
from .elements import element, element_columns, is_unit
from .survey import note_cleaning, note_unread

_SUMMARY = "field element unit detected below_detection above_limit limit_too_high missing minimum median maximum"
_MOST_HEADER_ROWS = 60


class Imported(NamedTuple):
    points: Layer
    summary: Layer  # a row for each column of assays


def import_assays(
    path: AnyPath, crs: str, x: str = "", y: str = "", sheet: str = "", decimal: str = ""
) -> Imported:
    """Read a CSV, text or spreadsheet file. By default the coordinates are found by their names."""
    name = Path(path).stem
    with progress.stage(0, 0.4):
        rows, delimiter = read_rows(Path(path), sheet)
    names, units, start = _header(rows, name, {x, y})
    columns = _columns(rows[start:], names)
    del rows
    shown = decimal_mark(cell for column in columns.values() for cell in column[:500])
    mark = decimal or shown or {";": ",", "": "."}.get(delimiter, "")
    # A spreadsheet's own numbers come with points, whatever its text cells use.
    certain = bool(decimal) or not delimiter

    def numbers(column: str) -> Numbers:
        progress.check()
        return read_numbers(columns[column], column, mark if delimiter or decimal else ".", certain)

    pair = _coordinates(list(columns), x, y, crs, name)
    positions = [numbers(column) for column in pair]
    xy = np.column_stack([position.values for position in positions])
    keep = placed(xy)
    _note_unplaced(keep, pair, [text for position in positions for text in position.unread])
    check_coordinates(xy[keep], crs, pair)
    columns = {column: cells[keep] for column, cells in columns.items()}

    elements = [column for column in element_columns(list(columns)) if column not in pair]
    unanalysed = not_analysed(((column, numbers(column)) for column in elements), int(keep.sum()))
    assays: list[tuple[str, Assay]] = []
    for done, (column, cells) in enumerate(list(columns.items())):
        progress.advance(0.5 + 0.5 * done / len(columns))
        if column in pair:
            columns[column] = xy[keep, pair.index(column)]
        elif column not in elements:
            columns[column] = _plain_column(cells, mark)
        elif (read := numbers(column)).unread and np.isnan(read.values).all():
            columns[column] = _plain_column(cells, mark)
        elif looks_signed(read):
            message = tr("“{name}” looks like signed measurements, and is kept as it is.")
            progress.note(message.format(name=column), warning=True)
            columns[column] = read.values
        else:
            note_unread(column, read)
            assays.append((column, concentrations(read, unanalysed)))
            columns[column] = assays[-1][1].values
    note_cleaning({column: assay.tally for column, assay in assays})
    summary = [_summarise(column, units[column], assay) for column, assay in assays]
    return Imported(
        point_layer(name, xy[keep], crs, columns),
        table(f"{name} summary", _SUMMARY.split(), summary),
    )


def _header(
    rows: list[list[str]], name: str, given: set[str]
) -> tuple[list[str], dict[str, str], int]:
    """The columns' names and units, and the first row of data.

    A laboratory's sheet may have a title, then rows of methods, elements, units and limits. The row
    that names most elements and coordinates is the header.
    """
    top = rows[:_MOST_HEADER_ROWS]
    numeric = [sum(map(is_number, row)) for row in top]

    def naming(index: int) -> tuple[int, int]:
        row = top[index]
        known = (
            len(element_columns(row))
            + 2 * len(coordinate_pairs(row))
            + len(given & set(row) - {""})
        )
        return known - numeric[index], sum(map(bool, row))

    last = next((i for i, n in enumerate(numeric) if n >= max(2, max(numeric) / 2)), None)
    if last is None:
        raise UserError(tr("“{name}” has no rows of numbers.").format(name=name))
    main = max(range(last + 1), key=naming)
    start = next((i for i in range(main + 1, len(top)) if numeric[i] >= 2), len(top))
    if naming(main)[0] < 0:
        raise UserError(tr("“{name}” has no header row that names its columns.").format(name=name))
    others = [row for row in top[:start] if row is not top[main] and sum(map(bool, row)) > 1]
    return (*_names(top[main], others, given), start)


def _names(
    header: list[str], others: list[list[str]], given: set[str]
) -> tuple[list[str], dict[str, str]]:
    """A name for each column, and its unit. The rows next to the header fill its blanks."""
    stacked = [list(filter(None, cells)) for cells in zip_longest(header, *others)]
    header = [" ".join(cell.split()) for cell in header] + [""] * (len(stacked) - len(header))
    every = [cell for cells in stacked for cell in cells]
    axes = given.union(*coordinate_pairs(every))
    names: list[str] = []
    for number, (own, cells) in enumerate(zip(header, stacked), 1):
        fillers = [cell for cell in cells if cell in axes] + [c for c in cells if not is_unit(c)]
        name = stem = own or next(iter(fillers), f"field_{number}")
        # Names that differ only in case both stay: Y may be yttrium, and y a coordinate.
        for copy in count(2):
            if name not in names and (name == own or name not in header):
                break
            name = f"{stem}_{copy}"
        names.append(name)
    words = (cells + re.split(r"[\s_]+", name)[1:] for name, cells in zip(names, stacked))
    units = [next(filter(is_unit, candidates), "").strip("()[]") for candidates in words]
    return names, dict(zip(names, units))


def _columns(rows: list[list[str]], names: list[str]) -> dict[str, np.ndarray]:
    cells = np.full((len(rows), len(names)), "", object)
    for target, row in zip(cells, rows):
        if any(row[len(names) :]):
            message = tr("A row has more cells than the header has names: {row}…")
            raise UserError(message.format(row=" | ".join(row[:6])))
        target[: len(row)] = row[: len(names)]
    progress.check()
    unused = [name.startswith("field_") and not any(column) for name, column in zip(names, cells.T)]
    return {name: column for name, column, skip in zip(names, cells.T, unused) if not skip}


def _coordinates(names: list[str], x: str, y: str, crs: str, layer: str) -> tuple[str, str]:
    def find(wanted: str) -> str:
        alike = [name for name in names if name.casefold() == wanted.casefold()]
        if wanted and not alike:
            raise no_such_field(wanted, layer, names)
        return wanted if wanted in alike or not wanted else alike[0]

    x, y = find(x), find(y)
    pairs = [(x, y)] if x and y else coordinate_pairs(names, crs_.is_geographic(crs))
    for pair in pairs:
        if x in ("", pair[0]) and y in ("", pair[1]):
            progress.note(
                tr("Positions are read from “{x}” and “{y}”.").format(x=pair[0], y=pair[1])
            )
            return pair
    message = tr("No pair of coordinates was found in “{name}”. Name the X and Y columns: {names}.")
    raise UserError(message.format(name=layer, names=", ".join(names)))


def _note_unplaced(keep: np.ndarray, pair: tuple[str, str], unread: list[str]) -> None:
    example = (
        tr("Coordinates must be decimal numbers, not “{text}”.").format(text=unread[0])
        if unread
        else ""
    )
    if not keep.any():
        message = tr("No row has a position in “{x}” and “{y}”.").format(x=pair[0], y=pair[1])
        raise UserError(f"{message} {example}".strip())
    if not keep.all():
        message = tr("{count:,} rows without a position are left out.").format(
            count=int((~keep).sum())
        )
        progress.note(f"{message} {example}".strip(), warning=True)


def _plain_column(cells: np.ndarray, mark: str) -> np.ndarray:
    """A column that is no assay: numbers if that loses nothing, else text."""
    text = np.where(cells == "", None, cells)  # type: ignore[call-overload]
    if (
        not all(map(is_number, filter(None, cells[:3])))
        and read_numbers(cells[:3], "", ".", True).unread
    ):
        return text
    try:
        read = read_numbers(cells, "", mark)
    except UserError:
        return text
    code = re.compile(r"0\d+|\d{16,}|\d+[eE]\d+|[a-zA-Z.]{2,}")  # 007, or a word such as ND
    words = read.below & (read.values == 0)
    if read.unread or words.any() or np.isnan(read.values).all():
        return text
    if any(code.fullmatch(cell) for cell in set(cells[~np.isnan(read.values)])):
        return text
    values = np.where(read.below, read.values / 2, read.values)
    return (
        values.astype(np.int64)
        if (values == np.round(values)).all() and np.abs(values).max() < 2**53
        else values
    )


def _summarise(name: str, unit: str, assay: Assay) -> list[object]:
    known = assay.values[~np.isnan(assay.values)]
    spread = np.percentile(known, [0, 50, 100]) if len(known) else [np.nan] * 3
    return [name, element(name), unit, *assay.tally, *spread]
