"""Moving windows."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from .. import limits
from ..errors import UserError
from ..text import tr


def check_window(side: int) -> None:
    if side < 1 or side % 2 == 0:
        message = tr("A window's side must be an odd number of cells, and {side} is not.")
        raise UserError(message.format(side=side))
    limits.enforce(side, limits.WINDOW, tr("Cells along a window's side"))


def box_sum(values: np.ndarray, side: int) -> np.ndarray:
    """The sum over a square. Unlike a running sum, it leaves no trace of a high value nearby."""
    for axis in (-1, -2):
        values = ndimage.correlate1d(values, np.ones(side), axis, np.float64, "constant")
    return values
