"""Numbers as they stand in an attribute table. Ranks come from the exact values."""

from __future__ import annotations

import math

import numpy as np

from ..space.grid import Grid


def rounded_km2(cells: np.ndarray, grid: Grid) -> np.ndarray:
    """To three decimals, or to as many as give a small cell two figures."""
    exponent = math.floor(math.log10(grid.cell_km2) + 1e-9)
    return np.round(cells * grid.cell_km2, max(3, 1 - exponent))


def rounded_scores(scores: np.ndarray, largest: float) -> np.ndarray:
    """To three decimals; to more if even the map's `largest` would keep under two figures."""
    exponent = math.floor(math.log10(largest or 1))
    return np.round(scores, max(3, 1 - exponent))
