"""The filters that magnetic and gravity grids are read through."""

from __future__ import annotations

from collections.abc import Collection
from enum import IntEnum

import numpy as np

from ..raster import Band, Kind, Raster, Title
from ..raster.lazy import blank
from ..raster.titles import with_details
from ..runtime import progress
from ..runtime.text import length, tr
from ..space.grid import Grid, Window, round_length
from .flaws import terrace_width
from .pole import direction_over
from .spectrum import HALO, Spectrum, horizontal_slopes

_USUAL_HEIGHT = 10  # cells: above the shallow sources that a survey's cell size was chosen for


class Filter(IntEnum):
    """In the order of the dialog's choices, and of the bands."""

    POLE = 0  # reduction to the pole
    VERTICAL_DERIVATIVE = 1
    HORIZONTAL_GRADIENT = 2
    ANALYTIC_SIGNAL = 3
    TILT = 4
    UPWARD = 5  # continuation
    RESIDUAL = 6


USUAL_FILTERS = tuple(Filter)[1:]  # those that suit gravity too, and need no date
_NEED_SLOPES = {Filter.HORIZONTAL_GRADIENT, Filter.ANALYTIC_SIGNAL, Filter.TILT}
_NEED_DERIVATIVE = {Filter.VERTICAL_DERIVATIVE, Filter.ANALYTIC_SIGNAL, Filter.TILT}
_NEED_REGIONAL = {Filter.UPWARD, Filter.RESIDUAL}


def usual_height(cell_size: float) -> float:
    """Metres to continue a field upward by, to part the regional from the residual."""
    return round_length(_USUAL_HEIGHT * cell_size)


def potential_field(
    field: Raster,
    filters: Collection[int] = USUAL_FILTERS,
    height: float | None = None,
    year: float | None = None,
    inclination: float | None = None,
    declination: float | None = None,
    smoothing: float = 0,
) -> Raster:
    """A band for each `Filter`, on the cells of `field`, which `measured_field` gives.

    The vertical derivative is positive downward. The residual is the field less its continuation
    upward by `height`. `year` is decimal, and `declination` is east of true north.
    """
    chosen = sorted(set(map(Filter, filters)))
    grid = field.grid
    pole = direction_over(grid, year, inclination, declination) if Filter.POLE in chosen else None
    if not pole and (year, inclination, declination) != (None, None, None):
        message = tr("The date and the angles are not used: Reduction to the pole was not chosen.")
        progress.note(message, warning=True)
    height = usual_height(grid.cell_size) if height is None else height
    if _NEED_REGIONAL & set(chosen):
        progress.note(tr("Continued upward by {height}.").format(height=length(height)))
    values = field.read(grid.whole)[0]
    if not smoothing and (advised := needed_smoothing(values, grid)):
        message = tr(
            "“{name}” was resampled by nearest neighbour, and its steps will show in the "
            "derivatives. Use the survey's own grid, or set Smoothing to {height}."
        )
        progress.note(message.format(name=field.names[0], height=length(advised)), warning=True)
    spectrum = Spectrum(values, grid.cell, pole, smoothing)
    del values
    return filtered(field, spectrum, chosen, height)


def needed_smoothing(values: np.ndarray, grid: Grid) -> float:
    """Metres. Continued upward by their own width, terraces fade to a few hundredths."""
    width = terrace_width(values) * grid.cell_size
    return round_length(width) if width else 0


def filtered(field: Raster, spectrum: Spectrum, chosen: list[Filter], height: float) -> Raster:
    """Three arrays come from the spectrum; every band is worked out from them a tile at a time."""
    grid, wanted = field.grid, set(chosen)
    unused = np.empty((0, 0), np.float32)
    progress.advance(0.4)
    level = spectrum.field()
    progress.advance(0.6)
    derivative = spectrum.vertical_derivative() if wanted & _NEED_DERIVATIVE else unused
    progress.advance(0.8)
    regional = spectrum.field(height) if wanted & _NEED_REGIONAL else unused

    def read(window: Window) -> np.ndarray:
        result = blank(len(chosen), window)
        part = window.clipped(grid.height, grid.width)
        if not all(part.shape):
            return result
        cells = part.within(grid.whole.grown(HALO))
        gradient = unused
        if wanted & _NEED_SLOPES:
            wider = part.grown(HALO).within(grid.whole.grown(HALO))
            gradient = _hypot(*horizontal_slopes(level[wider], grid.cell))
        formulas = {
            Filter.POLE: lambda: level[cells],
            Filter.VERTICAL_DERIVATIVE: lambda: derivative[cells],
            Filter.HORIZONTAL_GRADIENT: lambda: gradient,
            Filter.ANALYTIC_SIGNAL: lambda: _hypot(gradient, derivative[cells]),
            Filter.TILT: lambda: np.arctan2(derivative[cells], gradient),
            Filter.UPWARD: lambda: regional[cells],
            Filter.RESIDUAL: lambda: level[cells] - regional[cells],
        }
        surveyed = ~np.isnan(field.read(part)[0])
        for values, each in zip(result[part.within(window)], chosen):
            np.copyto(values, formulas[each](), where=surveyed)
        return result

    bands = _bands(field.bands[0], height, spectrum.reduced)
    return Raster(grid, tuple(bands[each] for each in chosen), read)


def _hypot(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """As `np.hypot`, at a fifth of its cost."""
    return np.sqrt(first * first + second * second)


def _bands(field: Band, height: float, reduced: bool) -> dict[Filter, Band]:
    name = field.title_or_name
    if reduced:
        name = Title.of("reduced to the pole", name=name)
    per_metre = f"{field.unit}/m" if field.unit else ""

    def band(template: str, kind: Kind, unit: str, details: str = "") -> Band:
        title = Title.of(template, name=name)
        if details:
            title = with_details(title, details)
        return Band.titled(title, kind, name, unit=unit)

    return {
        Filter.POLE: Band.titled(name, Kind.FIELD, name, unit=field.unit),
        Filter.VERTICAL_DERIVATIVE: band("vertical derivative", Kind.DERIVATIVE, per_metre),
        Filter.HORIZONTAL_GRADIENT: band("horizontal gradient", Kind.GRADIENT, per_metre),
        Filter.ANALYTIC_SIGNAL: band("analytic signal", Kind.GRADIENT, per_metre),
        Filter.TILT: band("tilt", Kind.TILT, "rad"),
        Filter.UPWARD: band("continued upward", Kind.FIELD, field.unit, length(height)),
        Filter.RESIDUAL: band("residual", Kind.RESIDUAL, field.unit, length(height)),
    }
