"""What a model takes from each band, found by swapping in that band's values from other ground."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..estimators.base import Classifier
from ..runtime import progress
from ..runtime.ranks import rank_among
from ..training.cell_table import CellTable

_SHUFFLED_CELLS = 200
_SHUFFLED_DEPOSITS = 100  # fewer are repeated, each time with other donors
_BATCH_VALUES = 4_000_000  # in one table
_RESPONSE_QUANTILES = np.linspace(0.02, 0.98, 13)
_RESPONSE_CLASSES = 8  # at most
_RESPONSE_CELLS = 200  # that a response is the mean of


class BandFamily(NamedTuple):
    """A family of related bands, and how far the AUC falls when they are shuffled together."""

    bands: list[int]
    importance: float


def _swapped(rows: np.ndarray, donors: np.ndarray, masks: np.ndarray) -> Iterator[np.ndarray]:
    """Tables that hold the rows once for each mask, with those columns taken from the donors."""
    batches = min(len(masks) * rows.size // _BATCH_VALUES + 1, len(masks))
    for some in np.array_split(masks, batches):
        progress.check()
        yield np.concatenate([np.where(mask, donors, rows) for mask in some])


def permutation_importance(
    estimator: Classifier,
    deposits: np.ndarray,
    cells: np.ndarray,
    column_bands: np.ndarray,
    families: list[list[int]],
    seed: int,
) -> dict[str, np.ndarray]:
    """For each model, how far the hidden deposits' mean rank falls when each family is shuffled.

    Shuffled alone, a band would be covered for by its relatives.
    """
    rng = np.random.default_rng(seed)
    known = deposits[rng.permutation(len(deposits))[:_SHUFFLED_DEPOSITS]]
    known = np.repeat(known, _SHUFFLED_DEPOSITS // len(known), axis=0)
    rows = np.r_[known, cells[rng.permutation(len(cells))[:_SHUFFLED_CELLS]]]
    donors = cells[rng.integers(len(cells), size=len(rows))]
    masks = np.array([np.isin(column_bands, family) for family in families])
    tables = _swapped(rows, donors, masks)
    results = [estimator.compare(rows), *map(estimator.compare, tables)]
    importance = {}
    for name in results[0]:
        scores = np.concatenate([result[name] for result in results]).reshape(-1, len(rows))
        aucs = np.array([rank_among(s[: len(known)], s[len(known) :]).mean() for s in scores])
        importance[name] = aucs[0] - aucs[1:]
    return importance


def partial_dependence(
    estimator: Classifier, ground: CellTable, band: int
) -> tuple[np.ndarray, np.ndarray]:
    """Values of one band, and the mean probability as it takes each in turn.

    A band's context moves with it: each value comes with a real cell that has it.
    """
    rng = np.random.default_rng(0)
    drawn = np.flatnonzero(ground.drawn)
    known = drawn[~np.isnan(ground.values[drawn, band])]
    if not len(known):
        known = np.flatnonzero(~np.isnan(ground.values[:, band]))
    order = known[np.argsort(ground.values[known, band], kind="stable")]
    ordered = ground.values[order, band]
    if ground.bands[band].categorical:
        codes, counts = np.unique(ordered, return_counts=True)
        hosted = (ground.values[ground.deposit, band, None] == codes).mean(axis=0)
        leading = np.argsort(-hosted - counts / len(order), kind="stable")[:_RESPONSE_CLASSES]
        values = codes[leading]
        slack = 0
    else:
        values = np.unique(ordered[(_RESPONSE_QUANTILES * len(order)).astype(int)])
        slack = len(order) // 100  # any cell within a percentile will do
    rows = ground.table[rng.choice(drawn, _RESPONSE_CELLS)]
    first = np.maximum(ordered.searchsorted(values) - slack, 0)
    last = np.minimum(ordered.searchsorted(values, "right") + slack, len(order))
    donors = order[rng.integers(first, last, (len(rows), len(values))).T]
    table = np.where(ground.column_bands == band, ground.table[donors], rows)
    probability = estimator.probability(table.reshape(-1, rows.shape[1])).reshape(len(values), -1)
    return values, probability.mean(axis=1)
