"""How often a target's ground stays among the best when the model learns from other deposits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..runtime import progress

if TYPE_CHECKING:  # targets without a model need no scikit-learn
    from ..estimators.base import Classifier

_OPEN_CELLS = 6000  # from which each refit's threshold is found
_TARGET_CELLS = 4000  # sampled from all the targets together
_FEWEST_CELLS_OF_A_TARGET = 4


class OpenGround(NamedTuple):
    """The cells that the targets were chosen from."""

    total: int
    sample: np.ndarray  # cell numbers

    @classmethod
    def of(cls, scores: np.ndarray) -> OpenGround:
        total = int(np.count_nonzero(~np.isnan(scores)))
        draws = min(_OPEN_CELLS * scores.size // max(total, 1), scores.size)
        cells = np.random.default_rng(0).choice(scores.size, draws, replace=False)
        return cls(total, cells[~np.isnan(scores.flat[cells])])


def sample_targets(ranks: np.ndarray, cell_counts: np.ndarray) -> np.ndarray:
    """Cell numbers (targets, cells): equally many from each target, evenly through it."""
    count = max(_TARGET_CELLS // len(cell_counts), _FEWEST_CELLS_OF_A_TARGET)
    cells = np.flatnonzero(ranks)
    by_target = cells[np.argsort(ranks.flat[cells], kind="stable")]
    starts = np.cumsum(cell_counts) - cell_counts
    steps = np.outer(cell_counts, (np.arange(count) + 0.5) / count).astype(int)
    return by_target[starts[:, None] + steps]


def stability(
    refits: Sequence[Classifier], targets: np.ndarray, ground: np.ndarray, share: float
) -> np.ndarray:
    """The part of each target that a refit puts in the best `share` of the ground, on average.

    `targets` has features (targets, cells, columns), and `ground` those of open cells.
    """
    table = np.r_[ground, targets.reshape(-1, ground.shape[1])]
    kept = []
    for refit in refits:
        progress.check()
        of_ground, of_targets = np.split(refit.probability(table), [len(ground)])
        kept.append(of_targets >= np.quantile(of_ground, 1 - share))
    return np.reshape(kept, (len(refits), len(targets), -1)).mean(axis=(0, 2))
