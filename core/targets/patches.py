"""Patches of cells in an array."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from ..runtime import progress

TOUCHING = np.ones((3, 3), bool)  # by a side or a corner


def around(row: int, column: int, reach: int) -> tuple[tuple[slice, slice], tuple[int, int]]:
    """The window that reaches so many cells from a cell, and that cell's place in it."""
    top, left = max(row - reach, 0), max(column - reach, 0)
    return np.s_[top : row + reach + 1, left : column + reach + 1], (row - top, column - left)


def joined(cells: np.ndarray, to: tuple[int, int]) -> np.ndarray:
    """The patch of `cells` that holds this one."""
    labels = ndimage.label(cells, TOUCHING)[0]
    return labels == labels[to]


def spread(chosen: np.ndarray, scores: np.ndarray, count: int, floor: float) -> None:
    """Add `count` cells at the patches' rims, the best first, so that no new patch appears."""
    if not count:
        return
    height, width = chosen.shape
    steps = np.argwhere(TOUCHING) - 1
    unseen = (scores > floor) & ~chosen
    rim = np.zeros(0, np.int64)
    added = np.flatnonzero(chosen & _dilated(unseen))
    while count:
        progress.check()
        for down, across in steps:
            rows = added // width + down
            columns = added % width + across
            on_map = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
            cells = (rows * width + columns)[on_map]
            cells = cells[unseen.flat[cells]]
            unseen.flat[cells] = False
            rim = np.r_[rim, cells]
        if not len(rim):
            return
        # A little at a time, as better cells may lie behind these.
        step = min(count, len(rim) // 10 + 1)
        best_first = rim[np.argpartition(-scores.flat[rim], step - 1)]
        added, rim = np.split(best_first, [step])
        chosen.flat[added] = True
        count -= step


def _dilated(cells: np.ndarray) -> np.ndarray:
    """The cells, and those that touch them. Many times quicker than `binary_dilation`."""
    padded = np.pad(cells, 1)
    tall = padded[:-2] | padded[1:-1] | padded[2:]
    return tall[:, :-2] | tall[:, 1:-1] | tall[:, 2:]
