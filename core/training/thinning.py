"""A regular subsample, for measures that do not need every row."""

import numpy as np


def thinned(rows: np.ndarray, most: int) -> np.ndarray:
    """Every nth row, so that no more than `most` are left.

    >>> thinned(np.arange(10), 4).tolist()
    [0, 3, 6, 9]
    """
    return rows[:: len(rows) // most + 1]
