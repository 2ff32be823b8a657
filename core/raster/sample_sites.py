"""Where the samples behind a gridded band were taken, so that effort can be told from geology."""

from __future__ import annotations

import base64
import zlib
from dataclasses import dataclass

import numpy as np

from ..runtime import limits
from ..space.crs import unit_length
from ..space.grid import Grid, carried

_STEPS_PER_CELL = 4  # how finely positions are kept


@dataclass(frozen=True)
class SampleSites:
    """Distinct positions on a lattice, packed small enough to travel in a file's metadata."""

    crs: str
    west: float
    north: float
    step: float  # in the CRS's units
    width: int  # in steps
    packed: str  # the differences between the positions' numbers, counted along the rows
    set_aside: str = ""  # likewise, of the samples that were taken at mines and not used

    @classmethod
    def at(cls, metres: np.ndarray, grid: Grid, set_aside: np.ndarray | None = None) -> SampleSites:
        """From points in the grid's metres."""
        every = metres if set_aside is None else np.r_[metres, set_aside]
        xy = grid.to_crs(every)
        step = grid.cell_size / grid.unit / _STEPS_PER_CELL
        west, north = float(xy[:, 0].min()), float(xy[:, 1].max())
        columns, rows = np.rint(np.abs(xy - (west, north)) / step).astype("<i8").T
        width = int(columns.max()) + 1
        used, unused = np.split(rows * width + columns, [len(metres)])
        return cls(grid.crs, west, north, step, width, _packed(used), _packed(unused))

    @property
    def cell_size(self) -> float:
        """In metres, of the grid that they were taken from."""
        return _STEPS_PER_CELL * self.step * unit_length(self.crs)

    def on(self, grid: Grid, with_set_aside: bool = False) -> np.ndarray:
        """The positions in that grid's metres."""
        numbers = _unpacked(self.packed)
        if with_set_aside:
            numbers = np.union1d(numbers, _unpacked(self.set_aside))
        rows, columns = np.divmod(numbers, self.width)
        lattice = Grid(self.crs, self.west, self.north, self.step, self.step, 1, 1)
        return carried(np.column_stack([columns, rows]) * lattice.cell, lattice, grid)


def _packed(numbers: np.ndarray) -> str:
    gaps = np.diff(np.unique(numbers), prepend=0).astype("<i8")
    return base64.b64encode(zlib.compress(gaps.tobytes())).decode() if len(gaps) else ""


def _unpacked(text: str) -> np.ndarray:
    data = zlib.decompressobj().decompress(base64.b64decode(text), 8 * limits.FEATURES)
    return np.frombuffer(data, "<i8").cumsum()
