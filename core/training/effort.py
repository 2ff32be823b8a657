"""Keep sampling effort and coverage from passing for geology.

People sample and survey where deposits are known, and a gridded surface looks different there.
None of that is true of the deposit that nobody has found.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.spatial import cKDTree

from ..estimators.logistic import Logistic
from ..gridding.neighbours import spacing
from ..raster.sample_sites import SampleSites
from ..runtime.ranks import rank_among
from ..runtime.thinning import thinned
from .cell_table import CellTable, Effort

_STANDARD_ERRORS = 2.5  # by which chance may favour the deposits
_NEIGHBOURS = 8  # the distance to this sample measures the density of sampling
_GAP_PATTERNS = 3
_PROPENSITY_CELLS = 4000


def measure_effort(ground: CellTable) -> Effort | None:
    """None without samples or gaps."""
    surveys = list(dict.fromkeys(band.sites for band in ground.bands if band.sites))
    gaps = _gap_patterns(ground)
    used = _sampling(ground, surveys)
    if not (used or gaps):
        return None
    # Only the samples in the bands can mislead a model, but the baseline is all the effort.
    in_bands = in_all = _propensity(ground, [*used, *gaps])
    if any(survey.set_aside for survey in surveys):
        in_all = _propensity(ground, [*_sampling(ground, surveys, with_set_aside=True), *gaps])
    return Effort(score=in_all, weights=_matching_weights(ground, in_bands))


def _sampling(
    ground: CellTable, surveys: Sequence[SampleSites], with_set_aside: bool = False
) -> list[np.ndarray]:
    """For each survey, the logs of the distances to the nearest sample and to a farther one."""
    measures = []
    for survey in surveys:
        if len(sites := survey.on(ground.grid, with_set_aside)) > _NEIGHBOURS:
            metres = cKDTree(sites).query(ground.xy, [1, _NEIGHBOURS])[0]
            # Within a quarter of the spacing, a gridded value is already the sample's own.
            measures.append(np.log(np.maximum(metres, spacing(sites) / 4)))
    return measures


def _gap_patterns(ground: CellTable) -> list[np.ndarray]:
    """The leading principal components of where the gaps are, as one table; or none."""
    is_patchy = np.abs(ground.coverage - 0.5) < 0.48  # between 2% and 98%
    gaps = np.isnan(ground.values[:, is_patchy]).astype(np.float32)
    if not gaps.size:
        return []
    gaps -= gaps.mean(axis=0)
    variances, axes = np.linalg.eigh(gaps.T @ gaps)
    return [gaps @ axes[:, variances > 0.01 * variances[-1]][:, -_GAP_PATTERNS:]]


def _propensity(ground: CellTable, measures: list[np.ndarray]) -> np.ndarray:
    """Each row's log-odds of holding a deposit, from the effort alone."""
    X = np.concatenate(measures, axis=1)
    X = (X - X.mean(axis=0)) / np.maximum(X.std(axis=0), 1e-3)
    deposits = np.flatnonzero(ground.deposit)
    rows = np.r_[deposits, thinned(np.flatnonzero(ground.drawn), _PROPENSITY_CELLS)]
    return X @ Logistic.fit(X[rows], np.arange(len(rows)) < len(deposits)).coefficients


def _matching_weights(ground: CellTable, odds: np.ndarray) -> np.ndarray | None:
    """Weights that make the cells as well explored as the deposits; None if they already are."""
    ranks = rank_among(odds[ground.deposit], odds[ground.drawn])
    error = np.sqrt(1 / 12 / len(ranks))  # of the mean of random ranks
    if ranks.mean() - 0.5 < _STANDARD_ERRORS * error:
        return None
    # Capped, so that a handful of cells cannot stand for all the ground.
    return np.exp(np.minimum(odds - np.quantile(odds[ground.drawn], 0.99), 0)) + 1e-9
