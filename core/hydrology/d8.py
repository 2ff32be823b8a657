"""Cells numbered along their rows, each with eight neighbours (D8), and paths through them.

Cells without a height are *outside*, and take all the water that reaches them. The outermost rows
and columns, the *rim*, must be so: then every other cell has all its neighbours.
"""

from __future__ import annotations

import numpy as np

from ..runtime import progress

# Rows and columns to each neighbour. Sides come first, to win ties; `index ^ 1` is the way back.
STEPS = np.array([(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)])
_CELLS_IN_STRIP = 250_000  # few enough to stay in the processor's cache
TOUCHING = np.ones((3, 3), bool)  # at sides or corners


def neighbour_offsets(width: int) -> np.ndarray:
    """What to add to a cell's number for each of its neighbours'."""
    return (STEPS @ (width, 1)).astype(np.int32)


def path_ends(following: np.ndarray) -> np.ndarray:
    """Where each path stops, if `following[i]` comes after `i`, and an end follows itself.

    >>> path_ends(np.array([1, 2, 2, 3, 3])).tolist()
    [2, 2, 2, 3, 3]
    """
    ends = following.copy()
    moved = True
    while moved:  # pointer jumping: each round at least doubles the distance covered
        moved = False
        for start in range(0, len(ends), _CELLS_IN_STRIP):
            progress.check()
            part = ends[start : start + _CELLS_IN_STRIP]
            further = ends.take(part)
            moved = moved or not np.array_equal(further, part)
            part[:] = further
    return ends


def strips(heights: np.ndarray) -> list[slice]:
    """Runs of cell numbers that cover all but the rim's first and last rows."""
    first = heights.shape[1] + 1
    last = heights.size - first
    starts = range(first, last, _CELLS_IN_STRIP)
    return [slice(start, min(start + _CELLS_IN_STRIP, last)) for start in starts]


def beside(values: np.ndarray, strip: slice, offset: int) -> np.ndarray:
    """The value of one neighbour of each of the strip's cells."""
    return values[strip.start + offset : strip.stop + offset]
