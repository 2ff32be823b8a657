"""Worms: the ridges of a field's horizontal gradient, which lie over contacts and faults.

Those that persist as the field is continued upward come from larger and deeper structures.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..raster import Raster
from ..runtime import limits, progress
from ..runtime.text import length, tr
from ..space.grid import Grid, round_length
from ..vector import Layer
from ..vector.layer import line_wkb
from .contours import zero_lines
from .gaps import widened
from .spectrum import HALO, Spectrum

MOST_HEIGHTS = 20
_USUAL_HEIGHTS = (2, 4, 8, 16)  # cells: any lower, and flight lines and noise make ridges
_BORDER_CELLS = 2  # beside a gap, where a ridge may come from how the gap was bridged
_CREST_CELLS = 3  # from a crest, judged by the curvature, beyond which none is looked for
_SHORTEST_CELLS = 6  # that a ridge must cross
_PROMINENCE = 1.5  # times the median gradient, which a ridge must reach somewhere
_FAINTEST = 0.01  # of the steepest gradients: in quiet ground the median is next to nothing
_ROUNDING = 3e-7  # of the field's size: less than this is the noise of single precision


class Ridge(NamedTuple):
    path: np.ndarray  # in grid metres
    height: float  # metres
    strength: float  # the mean gradient along it, per metre


def edges(field: Raster, heights: Sequence[float] = ()) -> Layer:
    """Lines along the gradient's ridges, with their `height` in metres and their `strength`.

    `field` is from `measured_field`: gravity, or magnetics reduced to the pole.
    """
    grid = field.grid
    heights = sorted(set(heights)) or [round_length(n * grid.cell_size) for n in _USUAL_HEIGHTS]
    limits.enforce(len(heights), MOST_HEIGHTS, tr("Heights"))
    if not all(0 <= height <= grid.size.max() for height in heights):
        message = tr("Heights are in metres, from 0 to the grid's own width of {width}.")
        raise UserError(message.format(width=length(grid.size.max())))
    progress.note(tr("Edges at {heights}.").format(heights=", ".join(map(length, heights))))
    values = field.read(grid.whole)[0]
    spectrum = Spectrum(values, grid.cell)
    gap = np.isnan(values)
    del values
    found: list[Ridge] = []
    for done, height in enumerate(heights, 1):
        found += ridges(spectrum, gap, grid, height)
        progress.advance(done / len(heights))
    if not found:
        progress.note(tr("No edges were found."), warning=True)
    return line_layer(f"{field.bands[0].name} edges", found, grid)


def line_layer(name: str, found: Sequence[Ridge], grid: Grid) -> Layer:
    lines = [line_wkb(grid.to_crs(ridge.path)) for ridge in found]
    columns = {
        "height": np.array([ridge.height for ridge in found], float),
        "strength": np.array([ridge.strength for ridge in found], float),
    }
    return Layer(name, grid.crs, lines, columns)


def ridges(spectrum: Spectrum, gap: np.ndarray, grid: Grid, height: float) -> list[Ridge]:
    """Where the gradient peaks along its own direction, as in Canny's edge detector."""
    # High up the field is smooth, and fewer cells describe it as well.
    step = int(np.clip(height / (4 * grid.cell.max()), 1, max(min(gap.shape) // 64, 1)))
    framed = np.pad(gap, 1, constant_values=True)  # the grid's border is a gap too
    usable = ~widened(framed, _BORDER_CELLS * step)[1:-1:step, 1:-1:step]
    if not usable.any():
        return []
    slope = _Slope(spectrum.field(height)[HALO:-HALO:step, HALO:-HALO:step], grid.cell * step)
    usual, steepest = np.percentile(slope.gradient[usable], (50, 99.9))
    least = max(_PROMINENCE * usual, _FAINTEST * steepest)
    rise = slope.uphill(slope.gradient)
    curvature = slope.uphill(rise)
    # A ridge that is strong somewhere is followed until it is half as strong as the least.
    usable &= (curvature < -slope.noise) & (slope.gradient > least / 2)
    usable &= np.abs(rise) < -curvature * float(_CREST_CELLS * step * grid.cell.max())
    surveyed = widened(~gap, _BORDER_CELLS)[::step, ::step]  # a few missing cells hide no flank
    usable[usable] = slope.falls_both_ways(usable, curvature, surveyed)
    return [
        Ridge((places * step + 0.5) * grid.cell, height, float(strengths.mean()))
        for places, strengths in zero_lines(rise, usable, slope.gradient, _SHORTEST_CELLS)
        if strengths.max() > least
    ]


class _Slope:
    """A field's horizontal gradient, and the direction in which the field rises."""

    def __init__(self, field: np.ndarray, cell: np.ndarray) -> None:
        self._width, self._height = cell.tolist()
        # In the gradient's curvature, which is a third derivative.
        self.noise = _ROUNDING * float(np.abs(field).max() / cell.min() ** 3)
        self._south, self._east = np.gradient(field, self._height, self._width)
        self.gradient = np.hypot(self._east, self._south)
        for component in (self._east, self._south):
            np.divide(component, self.gradient, out=component, where=self.gradient > 0)

    def uphill(self, values: np.ndarray) -> np.ndarray:
        """How fast the values change in that direction, per metre."""
        progress.check()
        change = np.gradient(values, self._width, axis=1) * self._east
        change += np.gradient(values, self._height, axis=0) * self._south
        return change

    def falls_both_ways(
        self, cells: np.ndarray, curvature: np.ndarray, surveyed: np.ndarray
    ) -> np.ndarray:
        """For each of the `cells`, whether the gradient is seen to be lower on both flanks.

        Any slope that steepens towards the survey's border has a false crest just inside it, and
        noise makes small ones on the flanks of a true ridge.
        """
        crest = self.gradient[cells]
        rows, columns = np.nonzero(cells)
        half_width = np.sqrt(-2 * crest / curvature[cells])  # for a contact, its depth
        reach = np.array([self._south[cells] / self._height, self._east[cells] / self._width])
        falls = np.ones(len(crest), bool)
        for side in (-half_width, half_width):
            flank = np.rint(reach * side + (rows, columns)).astype(int)
            falls &= ((flank.T >= 0) & (cells.shape > flank.T)).all(axis=1)  # on the grid
            flat = np.ravel_multi_index(tuple(flank), cells.shape, mode="clip")
            falls &= surveyed.take(flat) & (self.gradient.take(flat) < crest)
        return falls
