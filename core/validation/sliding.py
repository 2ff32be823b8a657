"""Evidence slid to the wrong place, as a choice of other rows of the ground."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from ..training.cell_table import CellTable

_SHIFTS = 12  # tried in turn for each place, until one lands it on the ground
_MOST_SQUARES = 2e6


class ToroidalShift:
    """Slides the evidence across the area, so that what leaves one side comes in at the other."""

    def __init__(self, ground: CellTable) -> None:
        half_cell = ground.grid.cell / 2
        self._corner = ground.xy.min(axis=0) - half_cell
        self._size = ground.xy.max(axis=0) + half_cell - self._corner
        # Squares that hold about one sampled row each, unless that makes too many.
        rows = np.flatnonzero(ground.drawn)
        self._square = ground.grid.cell * np.sqrt(ground.total / len(rows))
        self._square *= max(np.sqrt(np.prod(self._size / self._square) / _MOST_SQUARES), 1)
        found = np.full(np.ceil(self._size / self._square).astype(int) + 1, -1)
        found[self._square_of(ground.xy[rows])] = rows
        # An empty square takes the nearest row, and is on the ground if that is next door.
        apart, nearest = ndimage.distance_transform_edt(found < 0, return_indices=True)
        self._rows = found[tuple(nearest)]
        self._on_ground = apart < 1.5

    def donors(self, xy: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """The rows whose evidence lands on these places, after a random shift."""
        # Half a turn gives more decoys that differ, and keeps the grain of the country.
        xy = rng.choice([-1, 1]) * xy
        rows = np.zeros(len(xy), int)
        waiting = np.arange(len(xy))
        for shift in rng.uniform(0.1, 0.9, (_SHIFTS, 2)) * self._size:
            square = self._square_of(xy[waiting] + shift)
            rows[waiting] = self._rows[square]
            waiting = waiting[~self._on_ground[square]]
        return rows

    def _square_of(self, xy: np.ndarray) -> tuple[np.ndarray, ...]:
        return tuple(((xy - self._corner) % self._size // self._square).astype(int).T)
