"""How far parts of a row of evidence lift a model's score above that of ordinary ground."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
from scipy.special import logit

from ..runtime import parallel, progress

_ORDINARY_ROWS = 8
_CERTAIN = 1e-7  # nearer to 0 or 1, a probability in single precision is only rounding
_BATCH_VALUES = 2_000_000  # in one table


def ordinary_ground(background: np.ndarray) -> np.ndarray:
    """A few rows in which every column has its even quantiles, in a shuffled order.

    So few rows drawn at random would make some band look unusual in every target.
    """
    ordered = np.sort(background, axis=0)
    counts = (~np.isnan(background)).sum(axis=0)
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
    second one that works only with others: they are the two ends of a Shapley value's sum.
    Ordinary ground has the row's own `fixed` columns.
    """

    def log_odds(row_of: np.ndarray, own: np.ndarray) -> np.ndarray:
        """The mean log-odds of these rows, made ordinary but for their `own` columns."""

        def score(batch: slice) -> np.ndarray:
            kept = own[batch] | fixed
            table = np.where(kept[:, None], rows[row_of[batch], None], ordinary)
            scores = probability(table.reshape(-1, rows.shape[1])).astype(float)
            logits = logit(np.clip(scores, _CERTAIN, 1 - _CERTAIN))
            return logits.reshape(len(table), -1).mean(axis=1)

        step = max(_BATCH_VALUES // ordinary.size, 1)
        batches = [slice(start, start + step) for start in range(0, len(own), step)]
        with progress.stage(0, 0):
            return np.concatenate([np.zeros(0), *parallel.each(score, batches)])

    every_row = np.arange(len(rows))
    as_it_is = log_odds(every_row, own=np.ones(rows.shape, bool))
    all_ordinary = log_odds(every_row, own=np.zeros(rows.shape, bool))
    counts = [len(masks) for masks in parts]
    row_of = np.repeat(every_row, counts)  # for each part
    masks = np.concatenate(parts)
    lost = as_it_is[row_of] - log_odds(row_of, own=~masks)
    gained = log_odds(row_of, own=masks) - all_ordinary[row_of]
    return np.split((lost + gained) / 2, np.cumsum(counts)[:-1])
