"""How much bands of evidence repeat each other."""

from __future__ import annotations

from itertools import combinations, combinations_with_replacement

import numpy as np

from ..errors import UserError
from ..raster import Raster, sample_cells, select
from ..runtime import parallel, progress
from ..runtime.text import tr
from ..vector.layer import Layer, table

_MOST_SAMPLED_VALUES = 4_000_000  # over all bands
_MOST_SAMPLED_CELLS = 250_000


def spearman(evidence: Raster) -> tuple[list[str], np.ndarray]:
    """The names of the bands that have an order, and their matrix of rank correlations.

    Each pair is compared on the cells that both cover; a constant band gives NaN.
    """
    for band in evidence.bands:
        if band.categorical:
            message = tr("“{name}” holds categories, which have no order, and is left out.")
            progress.note(message.format(name=band.name))
    raster = select(evidence, [i for i, band in enumerate(evidence.bands) if not band.categorical])
    count = len(raster.bands)
    if count < 2:
        raise UserError(tr("Correlation needs at least two bands that are not categories."))
    cells = min(_MOST_SAMPLED_VALUES // count, _MOST_SAMPLED_CELLS)
    with progress.stage(0, 0.5):
        values = sample_cells(raster, cells).values.T
    known = ~np.isnan(values)
    levels = [np.unique(np.nan_to_num(band), return_inverse=True)[1] for band in values]
    groups: dict[bytes, list[int]] = {}  # bands with the same gaps are ranked together
    for index in range(count):
        groups.setdefault(np.packbits(known[index]).tobytes(), []).append(index)
    rho = np.full((count, count), np.nan)

    def correlate(pair: tuple[list[int], ...]) -> None:
        shared = known[pair[0][0]] & known[pair[1][0]]
        if shared.sum() > 2:
            first, second = (np.array([_ranked(levels[i][shared]) for i in side]) for side in pair)
            rho[np.ix_(*pair)] = np.clip(first @ second.T, -1, 1)
            rho[np.ix_(*pair[::-1])] = rho[np.ix_(*pair)].T

    with progress.stage(0.5, 1):
        list(parallel.each(correlate, list(combinations_with_replacement(groups.values(), 2))))
    return raster.names, rho


def pairs(names: list[str], rho: np.ndarray, threshold: float) -> Layer:
    """Every pair, the strongest first; `redundant` is 1 at or above the threshold, either way."""
    every = sorted(
        combinations(range(len(names)), 2), key=lambda pair: -np.nan_to_num(abs(rho[pair]))
    )
    rows = [(names[i], names[j], rho[i, j], int(abs(rho[i, j]) >= threshold)) for i, j in every]
    message = tr("Pairs of bands that correlate at {threshold:g} or more, either way: {count}.")
    progress.note(message.format(threshold=threshold, count=sum(row[3] for row in rows)))
    return table(tr("Correlations"), ["first", "second", "rho", "redundant"], rows)


def _ranked(levels: np.ndarray) -> np.ndarray:
    """Ranks (the middle one for ties), centred and scaled to unit length."""
    counts = np.bincount(levels)
    ranks = (np.cumsum(counts) - counts / 2 - len(levels) / 2)[levels]
    return ranks / (np.linalg.norm(ranks) or np.nan)
