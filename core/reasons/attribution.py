"""How far parts of a row of evidence lift a model's score above that of ordinary ground."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
from scipy.special import logit

from ..runtime import parallel, progress

_ORDINARY_ROWS = 8
_CERTAIN = 1e-7  # nearer to 0 or 1, a probability in single precision is only rounding
_BATCH = 2_000_000  # values in one table


def ordinary_ground(background: np.ndarray) -> np.ndarray:
    """A few rows in which every column has its even quantiles, in a shuffled order.

    So few rows drawn at random would make some band look unusual in every target.
    """
    ordered, counts = np.sort(background, axis=0), (~np.isnan(background)).sum(axis=0)
    levels = (np.arange(_ORDINARY_ROWS) + 0.5) / _ORDINARY_ROWS
    quantiles = np.take_along_axis(ordered, np.outer(levels, counts).astype(int), axis=0)
    return np.random.default_rng(0).permuted(quantiles, axis=0)


def lifts(
    probability: Callable[[np.ndarray], np.ndarray],
    ordinary: np.ndarray,
    fixed: np.ndarray,
    rows: np.ndarray,
    parts: Sequence[np.ndarray],
) -> list[np.ndarray]:
    """For each row, the log-odds due to each of its `parts`, given as masks (parts, columns).

    That is the mean of what the row loses when the part is made ordinary, and what ordinary ground
    gains from the part alone. The first misses a part that others could stand in for, and the
    second one that works only with others. Ordinary ground has the row's own `fixed` columns.
    """

    def odds(row_of: np.ndarray, own: np.ndarray) -> np.ndarray:
        """The mean log-odds of these rows, made ordinary but for their `own` columns."""

        def score(batch: slice) -> np.ndarray:
            table = np.where((own[batch] | fixed)[:, None], rows[row_of[batch], None], ordinary)
            scores = probability(table.reshape(-1, rows.shape[1])).astype(float)
            return logit(np.clip(scores, _CERTAIN, 1 - _CERTAIN)).reshape(len(table), -1).mean(1)

        step = max(_BATCH // ordinary.size, 1)
        batches = [slice(start, start + step) for start in range(0, len(own), step)]
        with progress.stage(0, 0):
            return np.concatenate([np.zeros(0), *parallel.each(score, batches)])

    counts, every = [len(masks) for masks in parts], np.arange(len(rows))
    row_of, masks = np.repeat(every, counts), np.concatenate(parts)
    whole, base = (odds(every, np.full(rows.shape, own))[row_of] for own in (True, False))
    lost, gained = whole - odds(row_of, ~masks), odds(row_of, masks) - base
    return np.split((lost + gained) / 2, np.cumsum(counts)[:-1])
