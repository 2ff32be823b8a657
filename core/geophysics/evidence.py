"""The evidence that `map` derives from a magnetic or a gravity grid."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

import numpy as np

from ..errors import UserError
from ..evidence.distance import distance, distance_band
from ..raster import Band, Raster, Source, Title, select, stack
from ..raster.combining import pixel_size
from ..runtime import limits, progress
from ..runtime.text import length, tr
from ..space import crs
from ..space.grid import Grid, round_length
from ..vector import Layer
from ..vector.shapes import flatten
from .edges import line_layer, ridges
from .filters import Filter, filtered, needed_smoothing, usual_height
from .igrf import Direction
from .measured import measured_field, onto
from .pole import direction_over
from .spectrum import Spectrum

# Grids seldom carry their date. In the decades either side, the field turned a few degrees in most
# places, which moves an anomaly by a small share of its depth.
_USUAL_YEAR = 2000.0
_REDUCED = re.compile(r"rtp|reduc\w*[ _]to[ _](the[ _])?pole", re.IGNORECASE)
_BANDS = {
    Filter.POLE: "field",  # as measured, if it is not reduced
    Filter.VERTICAL_DERIVATIVE: "vertical derivative",
    Filter.HORIZONTAL_GRADIENT: "gradient",
    Filter.TILT: "tilt",
    Filter.RESIDUAL: "residual",
}


@dataclass(frozen=True)
class Derivation:
    """How the evidence is derived, in plain values that a saved plan can apply elsewhere."""

    field: str  # "magnetic" or "gravity"
    height: float  # metres of upward continuation for the residual; edges are at half of it
    year: float = _USUAL_YEAR  # of the IGRF

    def __post_init__(self) -> None:
        if self.field not in ("magnetic", "gravity") or not 0 < self.height < 1e8:
            raise UserError(tr("The settings for magnetics or gravity are not valid."))

    @classmethod
    def fit(cls, field: str, source: Source) -> Derivation:
        """At the scale that the source's own cells suggest."""
        return cls(field, usual_height(pixel_size(source)))


def derived_evidence(source: Source, grid: Grid, derivation: Derivation) -> Raster:
    """The field, its derivative, gradient, tilt and residual, and the distance to its edges.

    All are worked out on the source's own cells, and only then averaged onto `grid`. The bands are
    named after the kind of field, not the layer, so that a model fits another survey's too.
    """
    count = (len(_BANDS) + 1) * grid.height * grid.width
    limits.enforce(count, limits.VALUES_IN_MEMORY, tr("Values to hold in memory at once"))
    if len(source.bands) > 1:
        message = tr("“{name}” has several bands. The first is taken as the field.")
        progress.note(message.format(name=source.name), warning=True)
    subject, field = derivation.field, measured_field(source, around=grid)
    pole = _pole(source, field.grid, derivation.year) if subject == "magnetic" else None
    values = field.read(field.grid.whole)[0]
    if smoothing := needed_smoothing(values, field.grid):
        message = tr(
            "“{name}” was resampled by nearest neighbour, so it is continued upward by {height} "
            "to smooth its steps."
        )
        progress.note(message.format(name=source.name, height=length(smoothing)))
    spectrum = Spectrum(values, field.grid.cell, pole, smoothing)
    with progress.stage(0, 0.3):
        found = ridges(spectrum, np.isnan(values), field.grid, round_length(derivation.height / 2))
        fine = filtered(field, spectrum, list(_BANDS), derivation.height, pole)
    del values, spectrum

    parts = []
    for index, (band, template) in enumerate(zip(fine.bands, _BANDS.values())):
        named = Band.titled(Title(f"{subject} {template}"), band.kind, subject, unit=band.unit)
        with progress.stage(0.3 + 0.1 * index, 0.4 + 0.1 * index):
            parts.append(onto(replace(select(fine, [index]), bands=(named,)), grid))

    with progress.stage(0.8, 1):
        title = Title(f"{subject} edges")
        lines = line_layer(str(title), found, field.grid)
        return stack([*parts, _distance_to(lines, title, parts[0])])


def _distance_to(lines: Layer, title: Title, surveyed: Raster) -> Raster:
    """Only where `surveyed` has data: beyond it, edges are unknown, not absent."""
    grid = surveyed.grid
    if lines.geometries:
        shapes = flatten(lines).moved(
            lambda xy: grid.to_metres(crs.transform(xy, lines.crs, grid.crs))
        )
        metres = distance(shapes, grid).to_array()
    else:  # no edge is nearer than the area is wide
        metres = np.full((1, *grid.whole.shape), np.hypot(*grid.size), np.float32)
    metres[np.isnan(surveyed.read(grid.whole))] = np.nan
    return Raster.from_array(metres, grid, [distance_band(title)])


def _pole(source: Source, cells: Grid, year: float) -> Direction | None:
    """The direction to reduce from, unless that has been done or cannot be."""
    if _REDUCED.search(f"{source.name} {source.bands[0].name}"):
        message = tr("By its name, “{name}” is already reduced to the pole.")
    elif crs.is_local(cells.crs):
        message = tr("“{name}” has no known place on the Earth, so it is not reduced to the pole.")
    else:
        return direction_over(cells, year)
    progress.note(message.format(name=source.name))
    return None
