"""Families of bands that say much the same thing."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.cluster import hierarchy

from ..raster import Band
from ..runtime.thinning import thinned
from .cell_table import ranks_with_gaps

_LEAST_CORRELATION = 0.6  # of ranks, on average within a family, either way up
_CORRELATED_CELLS = 3000


def related_bands(values: np.ndarray, bands: Sequence[Band]) -> list[list[int]]:
    """Each family's columns of `values` (cells, bands). Bands made from one layer are related."""
    if len(bands) == 1:
        return [[0]]
    columns = thinned(values, _CORRELATED_CELLS)[:, : len(bands)].T
    ranks = np.array([ranks_with_gaps(column, column) - 0.5 for column in columns])
    ranks /= np.maximum(np.linalg.norm(ranks, axis=1, keepdims=True), 1e-9)
    subjects = np.array([band.subject or band.name for band in bands])
    likeness = np.maximum(np.abs(ranks @ ranks.T), subjects[:, None] == subjects)
    distances = np.maximum(1 - likeness[np.triu_indices(len(bands), 1)], 0)
    tree = hierarchy.linkage(distances, "average")
    family = hierarchy.fcluster(tree, 1 - _LEAST_CORRELATION, "distance")
    return sorted(np.flatnonzero(family == number).tolist() for number in set(family))
