"""What a map can say of its targets: why each one scores, and how firmly."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..raster import Raster
from ..raster.sampling import values_at
from ..reasons.reason import Explainer, Reason
from ..space import crs
from ..space.grid import Grid
from .growing import Grown
from .stability import OpenGround, sample_targets, stability

MOST_REASONS = 3  # of one target


class Explanation(NamedTuple):
    """An item for each target."""

    reasons: list[list[Reason]]
    stability: np.ndarray  # NaN if there is no model to refit


def explain_targets(
    explainer: Explainer | None, targets: Grown, grid: Grid, ground: OpenGround
) -> Explanation:
    count = len(targets.cell_counts)
    stabilities = np.full(count, np.nan)
    if not (explainer and count):
        return Explanation([[] for _ in range(count)], stabilities)
    if explainer.refits:
        inside = sample_targets(targets.ranks, targets.cell_counts)
        # All in one pass, as features are costly to compute.
        cells = np.concatenate([targets.peak_cells, ground.sample, inside.ravel()])
        rows = _features_at(explainer.features, cells, grid)
        at_peaks, of_ground, of_targets = np.split(rows, [count, count + len(ground.sample)])
        of_targets = of_targets.reshape(*inside.shape, -1)
        share = targets.cell_counts.sum() / ground.total
        stabilities = stability(explainer.refits(), of_targets, of_ground, share)
    else:
        at_peaks = _features_at(explainer.features, targets.peak_cells, grid)
    reasons = [found[:MOST_REASONS] for found in explainer.reasons(at_peaks)]
    return Explanation(reasons, stabilities)


def _features_at(features: Raster, cells: np.ndarray, grid: Grid) -> np.ndarray:
    """At these cells of the map's `grid`, which need not be the features' own. NaN beyond them."""
    xy = crs.transform(grid.to_crs(grid.positions(cells)), grid.crs, features.grid.crs)
    own_cells = features.grid.locate(features.grid.to_metres(xy))
    rows = values_at(features, np.maximum(own_cells, 0))
    rows[own_cells < 0] = np.nan
    return rows
