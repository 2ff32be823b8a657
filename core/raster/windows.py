"""Sums over square moving windows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ..errors import UserError
from ..runtime import limits, progress
from ..runtime.text import tr


def check_window(side: int) -> None:
    if side < 1 or side % 2 == 0:
        message = tr("A window's side must be an odd number of cells, and {side} is not.")
        raise UserError(message.format(side=side))
    limits.enforce(side, limits.WINDOW, tr("Cells along a window's side"))


def window_sums(values: np.ndarray, sides: Sequence[int]) -> Iterator[np.ndarray]:
    """The sums over squares of each side, for all but a rim half the largest wide.

    Nothing is ever subtracted, so unlike a running sum they carry no trace of a high value.

    >>> [sums.tolist() for sums in window_sums(np.arange(12.0).reshape(3, 4), [1, 3])]
    [[[5.0, 6.0]], [[45.0, 54.0]]]
    """
    rim = max(sides) // 2
    height, width = (size - 2 * rim for size in values.shape)
    down = [values]  # sums of 1, 2, 4, … rows, which all the sides share
    for side in sides:
        progress.check()
        start = rim - side // 2
        rows = _run_sums(down, side, start, height)
        # With the rows end to end, each addition is one pass through memory. The runs that cross
        # from one row into the next fall in the rim.
        sums = np.empty_like(rows)
        count = rows.size - 2 * rim
        _run_sums([rows.ravel()], side, start, count, sums.ravel()[:count])
        yield sums[:, :width]


def _run_sums(
    doubled: list[np.ndarray], length: int, start: int, count: int, out: np.ndarray | None = None
) -> np.ndarray:
    """`count` sums of `length` items each, the first from `start`.

    A run of 11 is one of 1, one of 2 and one of 8. `doubled` holds the items, then their sums in
    twos, fours and so on, and grows as needed.
    """
    total = np.empty((count, *doubled[0].shape[1:]), doubled[0].dtype) if out is None else out
    total[:] = doubled[0][start : start + count]  # the length is odd
    start += 1
    for power in range(1, length.bit_length()):
        half = 2 ** (power - 1)
        if power == len(doubled):
            doubled.append(doubled[-1][:-half] + doubled[-1][half:])
        if length >> power & 1:
            total += doubled[power][start : start + count]
            start += 2 * half
    return total
