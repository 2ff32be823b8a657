"""What a map can say of its targets: why each one scores, and how firmly."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..raster import Raster
from ..raster.sampling import values_at
from ..reasons.reason import Explainer, Reason
from ..runtime import progress
from ..space import crs
from ..space.grid import Grid
from .growing import Grown

if TYPE_CHECKING:  # targets without a model need no scikit-learn
    from ..estimators.base import Classifier

MOST_REASONS = 3  # of one target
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


def explain_targets(
    explainer: Explainer | None, targets: Grown, grid: Grid, ground: OpenGround
) -> tuple[list[list[Reason]], np.ndarray]:
    """Each target's reasons, and its stability: NaN if there is no model to refit."""
    count = len(targets.cell_counts)
    stabilities = np.full(count, np.nan)
    if not (explainer and count):
        return [[] for _ in range(count)], stabilities
    if explainer.refits:
        inside = _sample_targets(targets.ranks, targets.cell_counts)
        # All in one pass, as features are costly to compute.
        cells = np.concatenate([targets.peak_cells, ground.sample, inside.ravel()])
        rows = _features_at(explainer.features, cells, grid)
        at_peaks, of_ground, of_targets = np.split(rows, [count, count + len(ground.sample)])
        of_targets = of_targets.reshape(*inside.shape, -1)
        share = targets.cell_counts.sum() / ground.total
        stabilities = _stability(explainer.refits(), of_targets, of_ground, share)
    else:
        at_peaks = _features_at(explainer.features, targets.peak_cells, grid)
    reasons = [found[:MOST_REASONS] for found in explainer.reasons(at_peaks)]
    return reasons, stabilities


def _features_at(features: Raster, cells: np.ndarray, grid: Grid) -> np.ndarray:
    """At these cells of the map's `grid`, which need not be the features' own. NaN beyond them."""
    xy = crs.transform(grid.to_crs(grid.positions(cells)), grid.crs, features.grid.crs)
    return values_at(features, features.grid.locate(features.grid.to_metres(xy)))


def _sample_targets(ranks: np.ndarray, cell_counts: np.ndarray) -> np.ndarray:
    """Cell numbers (targets, cells): equally many from each target, evenly through it."""
    count = max(_TARGET_CELLS // len(cell_counts), _FEWEST_CELLS_OF_A_TARGET)
    cells = np.flatnonzero(ranks)
    by_target = cells[np.argsort(ranks.flat[cells], kind="stable")]
    starts = np.cumsum(cell_counts) - cell_counts
    steps = np.outer(cell_counts, (np.arange(count) + 0.5) / count).astype(int)
    return by_target[starts[:, None] + steps]


def _stability(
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
