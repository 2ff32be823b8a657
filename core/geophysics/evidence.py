"""The evidence that `map` derives from a magnetic or a gravity grid."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

import numpy as np

from ..errors import UserError
from ..evidence.distance import distance, distance_band
from ..raster import Band, Raster, Source, Title, stack
from ..raster.aligning import warped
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
from .measured import measured_field
from .pole import direction_over
from .spectrum import Spectrum

# Grids seldom carry their date. In the decades either side, the field turned a few degrees in most
# places, which moves an anomaly by a small share of its depth.
_USUAL_YEAR = 2000.0
# RTP begins or ends a word: it is not inside one, as in "PortPirie".
_RTP = r"(?<![a-z])rtp|rtp(?![a-z])|reduc[a-z]*[\W_]*to[\W_]*(the[\W_]*)?pole"
_REDUCED = re.compile(_RTP, re.IGNORECASE)
_NOT_REDUCED = re.compile(r"(?<![a-z])(non?|not|un|pre|before)[\W_]*(rtp|reduc)", re.IGNORECASE)
# The end of each band's title, after the kind of field.
_FILTERS = {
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
    count = (len(_FILTERS) + 1) * grid.height * grid.width
    limits.enforce(count, limits.VALUES_IN_MEMORY, tr("Values to hold in memory at once"))
    field, spectrum = _field_and_spectrum(source, grid, derivation)
    with progress.stage(0, 0.3):
        gap = np.isnan(field.read(field.grid.whole)[0])
        found = ridges(spectrum, gap, field.grid, round_length(derivation.height / 2))
        fine = filtered(field, spectrum, list(_FILTERS), derivation.height)
    del gap, spectrum  # they are large
    filters = _onto(grid, _named(fine, list(_FILTERS), derivation))
    with progress.stage(0.8, 1):
        title = Title(f"{derivation.field} edges")
        lines = line_layer(str(title), found, field.grid)
        return stack([filters, _distance_to(lines, title, surveyed=filters)])


def reduced_field(source: Source, grid: Grid, derivation: Derivation) -> Raster:
    """Only the first band of `derived_evidence`: the field, reduced to the pole if it can be."""
    field, spectrum = _field_and_spectrum(source, grid, derivation)
    fine = filtered(field, spectrum, [Filter.POLE], derivation.height)
    del spectrum  # it is large
    return _onto(grid, _named(fine, [Filter.POLE], derivation))


def _field_and_spectrum(
    source: Source, grid: Grid, derivation: Derivation
) -> tuple[Raster, Spectrum]:
    """The field round `grid`, on the source's own cells; and its spectrum, reduced and smoothed."""
    if len(source.bands) > 1:
        message = tr("“{name}” has several bands. The first is taken as the field.")
        progress.note(message.format(name=source.name), warning=True)
    field = measured_field(source, around=grid)
    pole = _pole(source, field.grid, derivation.year) if derivation.field == "magnetic" else None
    values = field.read(field.grid.whole)[0]
    if smoothing := needed_smoothing(values, field.grid):
        message = tr(
            "“{name}” was resampled by nearest neighbour, so it is continued upward by {height} "
            "to smooth its steps."
        )
        progress.note(message.format(name=source.name, height=length(smoothing)))
    return field, Spectrum(values, field.grid.cell, pole, smoothing)


def _named(raster: Raster, filters: list[Filter], derivation: Derivation) -> Raster:
    """With its bands named after the kind of field."""
    subject = derivation.field
    bands = tuple(
        Band.titled(Title(f"{subject} {_FILTERS[each]}"), band.kind, subject, unit=band.unit)
        for each, band in zip(filters, raster.bands)
    )
    return replace(raster, bands=bands)


def _onto(grid: Grid, raster: Raster) -> Raster:
    """In memory, on all of `grid`: averaged if it is finer, else interpolated."""
    method = "average" if raster.grid.cell_size < 0.95 * grid.cell_size else "bilinear"
    return Raster.from_array(warped(raster, grid, method), grid, raster.bands)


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
    metres[np.isnan(surveyed.read(grid.whole)[:1])] = np.nan
    return Raster.from_array(metres, grid, [distance_band(title)])


def is_named_as_reduced(name: str) -> bool:
    """A file from a survey states this nowhere else.

    >>> list(map(is_named_as_reduced, ["TMI_RTP", "magVRTP1vd", "Reduced-to-pole"]))
    [True, True, True]
    >>> list(map(is_named_as_reduced, ["PortPirie_TMI", "TMI_nonRTP", "not reduced to pole"]))
    [False, False, False]
    """
    return bool(_REDUCED.search(name)) and not _NOT_REDUCED.search(name)


def _pole(source: Source, cells: Grid, year: float) -> Direction | None:
    """The direction to reduce from, unless that has been done or cannot be."""
    if is_named_as_reduced(f"{source.name} {source.bands[0].name}"):
        message = tr("By its name, “{name}” is already reduced to the pole.")
    elif crs.is_local(cells.crs):
        message = tr("“{name}” has no known place on the Earth, so it is not reduced to the pole.")
    else:
        return direction_over(cells, year)
    progress.note(message.format(name=source.name))
    return None
