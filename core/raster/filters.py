"""Moving windows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from .. import limits, progress
from ..errors import UserError
from ..text import tr


def check_window(side: int) -> None:
    if side < 1 or side % 2 == 0:
        message = tr("A window's side must be an odd number of cells, and {side} is not.")
        raise UserError(message.format(side=side))
    limits.enforce(side, limits.WINDOW, tr("Cells along a window's side"))


def box_sums(values: np.ndarray, sides: Sequence[int]) -> Iterator[np.ndarray]:
    """The sums over squares of each side, ascending, for all but a rim half the largest wide.

    The square grows a ring at a time. Unlike a running sum, that leaves no trace of a high value.
    """
    rim = max(sides) // 2
    height, width = (size - 2 * rim for size in values.shape)

    def rows(array: np.ndarray, shift: int) -> np.ndarray:
        return array[rim + shift : rim + shift + height]

    def columns(array: np.ndarray, shift: int) -> np.ndarray:
        return array[:, rim + shift : rim + shift + width]

    across, down = columns(values, 0).copy(), rows(values, 0).copy()
    total = rows(across, 0).copy()
    if 1 in sides:
        yield total.copy()
    for half in range(1, rim + 1):
        progress.check()
        for shift in (-half, half):
            across += columns(values, shift)
            total += columns(down, shift)
        for shift in (-half, half):
            total += rows(across, shift)
            down += rows(values, shift)
        if 2 * half + 1 in sides:
            yield total.copy()
