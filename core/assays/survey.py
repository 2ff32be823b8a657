"""A layer of samples as positions and a table of chosen measurements."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np

from ..errors import UserError
from ..gridding.points import PointValues
from ..raster import Band
from ..runtime import limits, progress
from ..runtime.text import tr
from ..space.grid import Grid
from ..tables.cells import TextCells
from ..tables.numbers import Notation, Numbers
from ..tables.table import RawTable
from ..vector import Layer, shapes_on
from ..vector.shapes import flatten
from .censoring import Assay, as_measured, concentrations, looks_signed
from .choosing import best_column, candidates, columns_by_band, objection
from .elements import element
from .long_tables import may_be_long, pivot_wider
from .lookalikes import assay_columns
from .measurements import Measurements
from .tally import note_tallies, note_unread
from .unanalysed import not_analysed

_POSITIONS_COMPARED = 2000  # to tell whether a field only repeats them


@dataclass(frozen=True)
class Survey(PointValues):
    """Samples with their assays."""

    below: dict[str, np.ndarray] = field(default_factory=dict)  # which samples were not detected
    applied_fields: Sequence[str] = ()  # of qualifiers and units, which the values now include

    def bands(self, grid: Grid) -> tuple[Band, ...]:
        """With the element that each measures."""
        bands = super().bands(grid)
        return tuple(replace(band, element=element(band.name) or "") for band in bands)


def one_row_a_sample(layer: Layer) -> Layer:
    """A layer with a row for each sample and analyte gets a column for each analyte instead."""
    table = RawTable(layer.name, layer.columns)
    if not may_be_long(table):
        return layer
    wide, first_rows = pivot_wider(table, _positions(layer), Notation())
    if wide is table:
        return layer
    columns = {
        name: column.written() if isinstance(column, TextCells) else column
        for name, column in wide.columns.items()
    }
    return replace(layer, geometries=[layer.geometries[row] for row in first_rows], columns=columns)


def read_survey(
    layer: Layer,
    grid: Grid,
    fields: Sequence[str] = (),
    signed: bool = False,
    also: Sequence[str] = (),
) -> Survey:
    """Read a layer of samples, with its values cleaned as `import_assays` cleans them.

    fields: the fields or elements to read. By default, each element's best detected column.
    signed: they are no concentrations, so zero and negatives mean what they say.
    also: elements to read even where the default would leave them out.
    """
    layer = one_row_a_sample(layer)
    shapes = shapes_on(layer, grid)
    if not len(shapes.points):
        raise UserError(tr("“{name}” has no points.").format(name=layer.name))
    measurements, elements = _measurements(layer, fields)
    assays = _chosen_assays(measurements, elements, fields, also, signed)
    rows = shapes.point_features
    values, units, below, tallies = {}, {}, {}, {}
    for name, assay in assays:
        placed = assay.values[rows]
        values[name] = (placed if signed else np.log(placed)).astype(np.float32)
        units[name] = assay.unit
        below[name] = assay.below[rows]
        tallies[name] = assay.tally
    note_tallies(tallies)
    return Survey(
        name=layer.name,
        points=shapes.points,
        features=rows,
        names=list(values),
        values=np.array(list(values.values())),
        logarithmic=not signed,
        units=units,
        below=below,
        applied_fields=measurements.columns_for("qualifier", "unit"),
    )


def _measurements(layer: Layer, fields: Sequence[str]) -> tuple[Measurements, list[str]]:
    """A reader for the elements and the named `fields`; and the elements' column names."""
    table = RawTable(layer.name, layer.columns)
    first = replace(layer, geometries=layer.geometries[:_POSITIONS_COMPARED])
    elements = assay_columns(table, _positions(first))
    named = (candidates(name, list(layer.columns), elements) for name in fields)
    measured = list(dict.fromkeys(chain(elements, *named)))
    notation = Notation().shown_by(layer.columns[name] for name in measured)
    measurements = Measurements.of(table, measured, notation)
    return measurements, [name for name in elements if name in measurements.attributes]


def _chosen_assays(
    measurements: Measurements,
    elements: list[str],
    fields: Sequence[str],
    also: Sequence[str],
    signed: bool,
) -> Iterator[tuple[str, Assay]]:
    """Each band's column, cleaned. One that was asked for and cannot be used is refused."""
    table = measurements.table
    bands, asked = columns_by_band(list(table.columns), elements, fields, also)
    limits.enforce(len(bands), limits.BANDS, tr("Bands"))
    unanalysed = not_analysed(_readable(measurements, [] if signed else elements))
    left_out = []
    used = []
    for names in bands:
        assays = {name: _assay(measurements, name, unanalysed, signed) for name in names}
        name = best_column(assays)
        reason = objection(assays[name], names in asked)
        if not reason:
            used.append(name)
            yield name, assays[name]
            reason = tr("better detected in another column")
        elif names in asked:
            message = tr("The field “{field}” of “{name}” cannot be used: {reason}.")
            raise UserError(message.format(field=name, name=table.name, reason=reason))
        left_out += [f"{other} ({reason})" for other in names if other not in used]
    if left_out:
        progress.note(tr("Columns left out: {names}.").format(names="; ".join(left_out)))
    if not used:
        message = tr("“{name}” has no usable column of an element. Choose the fields yourself.")
        raise UserError(" ".join([message.format(name=table.name), *left_out[:5]]))


def _positions(layer: Layer) -> np.ndarray:
    """Each feature's point in the layer's own CRS; NaN if it has none."""
    xy = np.full((len(layer.geometries), 2), np.nan)
    with suppress(UserError), progress.reporting(progress.Feedback()):  # `shapes_on` tells of gaps
        shapes = flatten(layer)
        xy[shapes.point_features] = shapes.points
    return xy


def _readable(measurements: Measurements, names: list[str]) -> Iterator[tuple[str, Numbers]]:
    """One at a time, to spare memory. A faulty column is refused later, if it is wanted."""
    for name in names:
        with suppress(UserError):
            yield name, measurements.read(name)


def _assay(
    measurements: Measurements, name: str, unanalysed: dict[str, np.ndarray], signed: bool
) -> Assay:
    numbers = measurements.read(name)
    if not np.isnan(numbers.values).all():
        note_unread(name, numbers)
    if signed or looks_signed(numbers):
        return as_measured(numbers)._replace(misread=not signed)
    return concentrations(numbers, unanalysed.get(name, False))
