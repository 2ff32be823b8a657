"""Import a table of assays, or of anything else with coordinates, as points with clean numbers."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..raster.no_data import HUGE
from ..runtime import parallel, progress
from ..runtime.files import AnyPath
from ..runtime.text import tr, unique_names
from ..tables.cells import Column, TextCells
from ..tables.numbers import NOTATION_ROWS, Notation, read_numbers
from ..tables.positions import candidate_pairs, read_positions
from ..tables.table import RawTable, crs_beside, read_table
from ..tables.units import unit_in
from ..vector import Layer, point_layer
from ..vector.layer import table as table_layer
from .censoring import Assay, as_measured, concentrations, looks_signed
from .elements import element, element_columns
from .long_tables import pivot_wider
from .lookalikes import assay_columns
from .measurements import Measurements
from .tally import Tally, note_tallies, note_unread
from .unanalysed import not_analysed

# `limit_too_high` counts the values below detection for which half the limit would not do.
_SUMMARY_FIELDS = (
    "field element unit detected below_detection above_limit limit_too_high missing "
    "minimum median maximum"
)
# Text that only looks like a number: 007, 12E3, 100N, ND, or more digits than a number holds.
_CODE = re.compile(r"^0\d|^[<>]$|^\d{16,}$|^\d+[eE]\d+$|[^\d\s.,'<>≤≥=+−eE-]", re.MULTILINE)


class Imported(NamedTuple):
    points: Layer
    summary: Layer  # a row for each column of assays


def import_assays(
    path: AnyPath,
    crs: str = "",
    x: str = "",
    y: str = "",
    sheet: str = "",
    decimal: str = "",
    encoding: str = "",
    as_written: bool = False,
) -> Imported:
    """Read a CSV, text, ASEG-GDF2 or spreadsheet file as a point for each sample.

    With `as_written`, zeros and negatives are not taken for "below detection".
    """
    with progress.stage(0, 0.5):
        table = read_table(Path(path), sheet, encoding, axes={x, y}, assay_names=element_columns)
    crs = crs or crs_beside(Path(path))
    pairs = candidate_pairs(table, x, y, crs)
    notation = _notation(table, [*pairs[0], *element_columns(list(table.columns))], decimal)
    positions = read_positions(table, pairs, crs, notation)
    table = table.without(positions.parts).rows(positions.placed)
    table, firsts = pivot_wider(table, positions.xy, notation)
    xy = positions.xy[firsts]
    pair = positions.pair

    measured = [name for name in assay_columns(table, xy) if name not in pair]
    measurements = Measurements.of(table, measured, notation)
    with progress.stage(0.6, 0.9):
        assays = _cleaned(measurements, as_written)
    coordinates = dict(zip(pair, positions.written[firsts].T))
    columns = _columns(measurements, assays, coordinates)
    names = _file_names(list(columns), pair)
    with progress.stage(0.9, 1):
        summary = list(parallel.each(lambda n: _summarise(names[n], assays[n]), list(assays)))
    return Imported(
        point_layer(table.name, xy, positions.crs, {names[n]: c for n, c in columns.items()}),
        table_layer(f"{table.name} summary", _SUMMARY_FIELDS.split(), summary),
    )


def table_points(table: Layer) -> Layer:
    """A layer without geometry as points. If it has no CRS, its columns must state one."""
    raw = RawTable(table.name, table.columns)
    pairs = candidate_pairs(raw, x="", y="", crs=table.crs)
    notation = Notation().shown_by(table.columns[name] for name in pairs[0])
    found = read_positions(raw, pairs, table.crs, notation)
    columns = {n: c[found.placed] for n, c in table.columns.items() if n not in found.parts}
    columns.update(zip(found.pair, found.written.T))
    return point_layer(table.name, found.xy, found.crs, columns)


def _notation(table: RawTable, numeric: list[str], decimal: str) -> Notation:
    columns = [TextCells.of(table.columns[name]) for name in numeric]
    notation = Notation(decimal, certain=bool(decimal), spreadsheet=not table.delimiter)
    notation = notation.shown_by(columns)
    cells = (cell for column in columns for cell in column[:NOTATION_ROWS].written())
    commas = (re.search(r"\d,\d", cell) for cell in cells)
    if table.delimiter == ";" and not notation.decimal and any(commas):
        message = tr("Commas are read as decimal marks. If they mark thousands, set Decimal mark.")
        progress.note(message, warning=True)
        return notation._replace(decimal=",")
    return notation


def _cleaned(measurements: Measurements, as_written: bool) -> dict[str, Assay]:
    """The columns that hold assays, and not words."""
    read = {name: measurements.read(name) for name in measurements.attributes}
    unanalysed = not_analysed(read.items())
    names = [n for n, one in read.items() if not (one.unread and np.isnan(one.values).all())]
    signed = [name for name in names if looks_signed(read[name])]
    for name in names:
        note_unread(name, read[name])
        if name in signed:
            message = tr("“{name}” looks like signed measurements, and is kept as it is.")
            progress.note(message.format(name=name), warning=True)

    def clean(name: str) -> Assay:
        numbers = read.pop(name)  # so that no column is held twice
        if as_written or name in signed:
            return as_measured(numbers)
        return concentrations(numbers, unanalysed.get(name, False))

    return dict(zip(names, list(parallel.each(clean, names))))


def _columns(
    measurements: Measurements, assays: dict[str, Assay], coordinates: dict[str, np.ndarray]
) -> dict[str, np.ndarray]:
    """The points' columns, which no later reading may halve or convert a second time."""
    applied = measurements.columns_for("qualifier")
    units = {measurements.attributes[name].get("unit"): one.unit for name, one in assays.items()}
    tallies = {name: assay.tally for name, assay in assays.items()}
    columns = {}
    for name, column in measurements.table.columns.items():
        progress.check()
        if name in coordinates:
            columns[name] = coordinates[name]
        elif name in assays:
            columns[name] = assays[name].values
        elif name in units:
            columns[name] = np.full(len(column), units[name], object)
        elif name not in applied:
            columns[name], changes = _other_column(column, name, measurements.notation)
            if changes:
                tallies[name] = changes
    note_tallies(tallies)
    return columns


def _other_column(column: Column, name: str, notation: Notation) -> tuple[np.ndarray, Tally | None]:
    """As numbers if that loses nothing, else as text; and the counts, if a value was changed."""
    cells = TextCells.of(column)
    text = cells.written()
    filled = text != ""
    text[~filled] = None
    if cells.text_meanings["unread"][cells.indexes].any():
        return text, None
    try:
        assay = as_measured(read_numbers(cells, name, notation))
    except UserError:
        return text, None
    values = assay.values
    long_digits = cells.meanings()["value"] >= HUGE  # no data as a number, but it may be a name
    long_digits[long_digits] = cells[long_digits].map(str.isdigit, bool)
    written = "\n".join(cells[~np.isnan(values) | long_digits].distinct_texts())
    if not written or _CODE.search(written.replace("%", "") if unit_in(name) else written):
        return text, None
    if (values == values.round()).all() and np.abs(values).max() < 2**53:
        values = values.astype(np.int64)
    changed = assay.tally.detected < filled.sum()
    return values, assay.tally if changed else None


def _file_names(names: list[str], pair: tuple[str, str]) -> dict[str, str]:
    """Files can't hold both `y` and `Y`. The coordinate keeps its name, so as to stay one."""
    order = sorted(names, key=lambda name: name not in pair)
    renamed = dict(zip(order, unique_names(order, "{}_{}")))
    for old, new in renamed.items():
        if old != new:
            message = tr(
                "“{old}” is renamed “{new}”, as another name differs from it only in case."
            )
            progress.note(message.format(old=old, new=new))
    return renamed


def _summarise(name: str, assay: Assay) -> list[object]:
    known = assay.values[~np.isnan(assay.values)]
    spread = np.percentile(known, [0, 50, 100]) if len(known) else [np.nan] * 3
    tally = assay.tally
    below = tally.halved + tally.estimated
    counts = tally.detected, below, tally.above, tally.estimated, tally.missing
    return [name, element(name), assay.unit, *counts, *spread]
