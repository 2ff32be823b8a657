"""The study grid.

Geometry is worked in *grid metres*: metres east and south of the grid's top-left corner.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..errors import UserError
from ..runtime import limits
from ..runtime.text import length, tr
from . import crs as crs_

if TYPE_CHECKING:
    from types import EllipsisType  # which Python 3.9 lacks

TILE = 256  # cells along a tile's side
LATTICE_SIDE = 17  # points along each side of a lattice
_FAR_METRES = 1e8  # where another continent is put, if it has no place in a grid's CRS


class Window(NamedTuple):
    """A rectangle of cells. It may reach past the grid's edge."""

    row: int
    column: int
    height: int
    width: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    def grown(self, cells: int) -> Window:
        row, column, height, width = self
        return Window(row - cells, column - cells, height + 2 * cells, width + 2 * cells)

    def clipped(self, height: int, width: int) -> Window:
        top, left = max(self.row, 0), max(self.column, 0)
        bottom, right = min(self.row + self.height, height), min(self.column + self.width, width)
        return Window(top, left, max(bottom - top, 0), max(right - left, 0))

    def halves(self) -> tuple[Window, Window]:
        """Cut across its longer side."""
        row, column, height, width = self
        if height > width:
            cut = height // 2
            return Window(row, column, cut, width), Window(row + cut, column, height - cut, width)
        cut = width // 2
        return Window(row, column, height, cut), Window(row, column + cut, height, width - cut)

    def within(self, outer: Window) -> tuple[EllipsisType, slice, slice]:
        """The index that cuts this window out of an array of `outer`."""
        top, left = self.row - outer.row, self.column - outer.column
        return ..., slice(top, top + self.height), slice(left, left + self.width)


@dataclass(frozen=True)
class Grid:
    """North-up cells.

    Parameters
    ----------
    crs
        As WKT or "EPSG:28350".
    west, north, dx, dy
        The top-left corner and a cell's sides, in the CRS's own units.
    height, width
        Rows and columns.
    mask
        Tells which cells of a window are in the study area; by default all.

    Examples
    --------
    >>> Grid("EPSG:32633", 500_000, 5_000_000, 500, 500, 40, 60).cell_km2
    0.25
    """

    crs: str
    west: float
    north: float
    dx: float
    dy: float
    height: int
    width: int
    mask: Callable[[Window], np.ndarray] | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        cells = self.height * self.width
        if cells > limits.CELLS:
            message = tr(
                "Cells of {size} would make {cells:,} cells; the limit is {limit:,}. "
                "Cell size is in metres: {better} would do."
            )
            size = length(self.cell_size)
            better = length(round_length(self.cell_size * math.sqrt(cells / 1e6)))
            raise UserError(
                message.format(size=size, cells=cells, limit=limits.CELLS, better=better)
            )

    @classmethod
    def around(cls, xy: np.ndarray, crs: str, cell_size: float) -> Grid:
        """Square cells of `cell_size` metres that cover the points, on round coordinates."""
        side = cell_size / crs_.unit_length(crs)
        left, bottom = (math.floor(edge / side + 1e-6) for edge in xy.min(axis=0))
        right, top = (math.ceil(edge / side - 1e-6) for edge in xy.max(axis=0))
        height, width = max(top - bottom, 1), max(right - left, 1)
        return cls(crs, left * side, top * side, side, side, height, width)

    @cached_property
    def unit(self) -> float:
        return crs_.unit_length(self.crs)

    @property
    def cell(self) -> np.ndarray:
        """A cell's width and height in metres."""
        return np.array([self.dx, self.dy]) * self.unit

    @property
    def cell_size(self) -> float:
        """The side, in metres, of a square as large as a cell."""
        return math.sqrt(self.dx * self.dy) * self.unit

    @property
    def cell_km2(self) -> float:
        return self.cell_size**2 / 1e6

    @property
    def size(self) -> np.ndarray:
        """The grid's width and height in metres."""
        return self.cell * (self.width, self.height)

    @property
    def whole(self) -> Window:
        return Window(0, 0, self.height, self.width)

    def geotransform(self, window: Window) -> tuple[float, ...]:
        west, north = self.west + window.column * self.dx, self.north - window.row * self.dy
        return west, self.dx, 0.0, north, 0.0, -self.dy

    def tiles(self, layers: int = 1, part: Window | None = None) -> list[Window]:
        """Windows that cover the grid or a `part` of it; smaller for many `layers`."""
        side = TILE if layers <= 80 else TILE // 2
        top, left, height, width = part or self.whole
        return [
            Window(row, column, side, side).clipped(top + height, left + width)
            for row in range(top, top + height, side)
            for column in range(left, left + width, side)
        ]

    def coarsened(self, factor: int) -> Grid:
        height, width = math.ceil(self.height / factor), math.ceil(self.width / factor)
        dx, dy = self.dx * factor, self.dy * factor
        return replace(self, dx=dx, dy=dy, height=height, width=width, mask=None)

    def inside(self, window: Window) -> np.ndarray:
        """Which cells are in the study area."""
        return self.mask(window) if self.mask else np.ones(window.shape, bool)

    def to_metres(self, xy: np.ndarray) -> np.ndarray:
        return (xy - (self.west, self.north)) * (self.unit, -self.unit)

    def to_crs(self, metres: np.ndarray) -> np.ndarray:
        return metres / (self.unit, -self.unit) + (self.west, self.north)

    def numbers(self, window: Window) -> np.ndarray:
        """Each cell's number, counted along the rows."""
        rows = np.arange(window.row, window.row + window.height, dtype=np.int64)
        return rows[:, None] * self.width + np.arange(window.column, window.column + window.width)

    def centres(self, window: Window) -> np.ndarray:
        """The cells' centres (n, 2), in grid metres."""
        rows, columns = np.indices(window.shape).reshape(2, -1)
        return np.column_stack([columns + window.column + 0.5, rows + window.row + 0.5]) * self.cell

    def positions(self, numbers: np.ndarray) -> np.ndarray:
        """The centres of numbered cells, in grid metres."""
        return (np.column_stack([numbers % self.width, numbers // self.width]) + 0.5) * self.cell

    def locate(self, metres: np.ndarray) -> np.ndarray:
        """The number of the cell that holds each point; -1 off the grid."""
        column, row = np.floor(metres / self.cell).T
        on = (column >= 0) & (column < self.width) & (row >= 0) & (row < self.height)
        return np.where(on, row * self.width + column, -1).astype(np.int64)

    def lattice(self, window: Window) -> np.ndarray:
        """Points all over a window, edges included, in the CRS: enough to find it in another."""
        steps = np.linspace(0, 1, LATTICE_SIDE)
        across = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
        cells = (window.column, window.row) + across * (window.width, window.height)
        return (self.west, self.north) + cells * (self.dx, -self.dy)

    def has_cells_of(self, other: Grid) -> bool:
        """Whether the two are one, however their CRSs are spelt."""
        return replace(self, crs=other.crs) == other and crs_.same(self.crs, other.crs)

    @property
    def is_true_length(self) -> bool:
        return crs_.is_true_length(self.crs, self.lattice(self.whole))


def carried(metres: np.ndarray, source: Grid, target: Grid) -> np.ndarray:
    """Places in one grid's metres, in another's. Those that it cannot hold land far away."""
    if source == target:
        return metres
    xy = source.to_crs(metres)
    if not (crs_.is_local(source.crs) or crs_.is_local(target.crs)):
        xy = crs_.transform(xy, source.crs, target.crs)
    return np.clip(np.nan_to_num(target.to_metres(xy), nan=_FAR_METRES), -_FAR_METRES, _FAR_METRES)


def round_length(metres: float) -> float:
    """The nearest length that people would choose.

    >>> round_length(430), round_length(2340)
    (400.0, 2500.0)
    """
    steps = np.array([1, 1.5, 2, 2.5, 3, 4, 5, 7.5, 10]) * 10.0 ** math.floor(math.log10(metres))
    return float(f"{steps[np.abs(np.log(steps / metres)).argmin()]:.3g}")
