"""A layer of samples as positions and a table of chosen measurements."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

import numpy as np

from ..errors import UserError
from ..raster.lineage import Process
from ..runtime import limits, progress
from ..runtime.text import tr
from ..space.grid import Grid
from ..tables.cells import Cells
from ..tables.numbers import Notation, Numbers
from ..tables.table import RawTable
from ..vector import Layer, shapes_on
from ..vector.shapes import flatten
from .censoring import Assay, as_measured, concentrations, looks_signed
from .choosing import best, candidates, choices, objection
from .long_tables import may_be_long, widened
from .lookalikes import assay_columns
from .measurements import Measurements
from .tally import note_tallies, note_unread
from .unanalysed import not_analysed

_LOOKED_AT = 2000  # positions, to tell whether a field repeats them


@dataclass(frozen=True)
class Survey:
    name: str
    points: np.ndarray  # grid metres
    features: np.ndarray  # each sample's row in the layer
    names: list[str]
    values: np.ndarray  # (fields, samples) float32; the logarithms, if they are concentrations
    logarithmic: bool
    units: dict[str, str] = field(default_factory=dict)  # such as "ppm"; "" if not stated
    below: dict[str, np.ndarray] = field(default_factory=dict)  # which samples were not detected
    spent: Sequence[str] = ()  # the fields of qualifiers and units, which the values now include
    set_aside: np.ndarray = field(default_factory=lambda: np.zeros((0, 2)))  # unused points

    def gridded_by(
        self, name: str, grid: Grid, method: Mapping[str, Any], **arrays: np.ndarray
    ) -> Process:
        """The record of how it was gridded, from which `behind` gives it back."""
        settings = {"names": self.names, "logarithmic": self.logarithmic, "method": method}
        samples = {"points": self.points, "values": self.values, "set_aside": self.set_aside}
        return Process(name, grid, settings, {**samples, **arrays})

    @classmethod
    def behind(cls, process: Process) -> Survey:
        arrays, settings = process.arrays, process.settings
        return cls(
            "",
            arrays["points"],
            np.arange(len(arrays["points"])),
            settings["names"],
            arrays["values"],
            settings["logarithmic"],
            set_aside=arrays["set_aside"],
        )


def one_row_a_sample(layer: Layer) -> Layer:
    """A layer with a row for each sample and analyte gets a column for each analyte instead."""
    table = RawTable(layer.name, layer.columns)
    if not may_be_long(table):
        return layer
    wide, firsts = widened(table, _positions(layer), Notation())
    if wide is table:
        return layer
    columns = {n: c.written() if isinstance(c, Cells) else c for n, c in wide.columns.items()}
    return replace(layer, geometries=[layer.geometries[row] for row in firsts], columns=columns)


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
        values[name] = (placed if signed else np.log(placed)).astype("f4")
        units[name], below[name], tallies[name] = assay.unit, assay.below[rows], assay.tally
    note_tallies(tallies)
    return Survey(
        layer.name,
        shapes.points,
        rows,
        list(values),
        np.array(list(values.values())),
        logarithmic=not signed,
        units=units,
        below=below,
        spent=measurements.columns_for("qualifier", "unit"),
    )


def _measurements(layer: Layer, fields: Sequence[str]) -> tuple[Measurements, list[str]]:
    """Of its elements and the named `fields`; and the elements' columns."""
    table = RawTable(layer.name, layer.columns)
    first = replace(layer, geometries=layer.geometries[:_LOOKED_AT])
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
    bands, asked = choices(list(table.columns), elements, fields, also)
    limits.enforce(len(bands), limits.BANDS, tr("Bands"))
    unanalysed = not_analysed(_readable(measurements, [] if signed else elements))
    left_out, used = [], []
    for names in bands:
        assays = {name: _assay(measurements, name, unanalysed, signed) for name in names}
        name = best(assays)
        reason = objection(assays[name], names in asked)
        if reason and names in asked:
            message = tr("The field “{field}” of “{name}” cannot be used: {reason}.")
            raise UserError(message.format(field=name, name=table.name, reason=reason))
        if not reason:
            used.append(name)
            yield name, assays[name]
        reason = reason or tr("better detected in another column")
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
