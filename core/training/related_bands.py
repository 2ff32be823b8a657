"""Families of bands that say much the same thing."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.cluster import hierarchy

from ..raster import Band
from ..runtime.ranks import rank_among
from .thinning import thinned

_LEAST_CORRELATION = 0.6  # of ranks, on average within a family, either way up
_CORRELATED_CELLS = 3000


def related_bands(values: np.ndarray, bands: Sequence[Band]) -> list[list[int]]:
    """Each family's columns of `values` (cells, bands). Bands made from one layer are related."""
    if len(bands) == 1:
        return [[0]]
    columns = thinned(values, _CORRELATED_CELLS)[:, : len(bands)].T
    ranks = np.zeros(columns.shape)
    for rank, column in zip(ranks, columns):
        if (known := ~np.isnan(column)).any():
            rank[known] = rank_among(column[known], column[known]) - 0.5
    ranks /= np.maximum(np.linalg.norm(ranks, axis=1, keepdims=True), 1e-9)
    subjects = np.array([band.subject or band.name for band in bands])
    likeness = np.maximum(np.abs(ranks @ ranks.T), subjects[:, None] == subjects)
    distances = np.maximum(1 - likeness[np.triu_indices(len(bands), 1)], 0)
    tree = hierarchy.linkage(distances, "average")
    family = hierarchy.fcluster(tree, 1 - _LEAST_CORRELATION, "distance")
    return sorted(np.flatnonzero(family == number).tolist() for number in set(family))
