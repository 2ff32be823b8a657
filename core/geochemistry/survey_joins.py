"""Where two surveys meet or overlap, and the step in their values there."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy import linalg
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial import cKDTree
from scipy.spatial.distance import cdist

from ..gridding.neighbours import spacing
from ..gridding.variograms import Pairs
from ..runtime import progress
from .background import measurable, median_and_spread

_CONTACT_SPACINGS = 3  # surveys this many sample spacings apart still meet
_LEAST_IN_CONTACT = 3  # samples of each survey, within that reach of the other
_JOINS_PER_SURVEY = 4  # its longest joins are used, and any that hold the network together
# Samples on each side of a join. The time goes as their cube, so many joins take fewer each.
_LEAST_SAMPLES_A_SIDE = 100
_MOST_SAMPLES_A_SIDE = 500
_SAMPLES_FOR_ALL_JOINS = 5000
_OUTLIER_MADS = 3  # from the median: ore is pulled in to here, so that it makes no step
_LEAST_NUGGET_SHARE = 0.05  # of the variance: no single pair of samples is trusted wholly


class JoinStep(NamedTuple):
    size: float  # the second survey's logarithms less the first's
    error: float  # its standard error


@dataclass
class Join:
    """The samples of two surveys that lie nearest to each other."""

    first: int  # the surveys' numbers
    second: int
    # For each sample:
    samples: np.ndarray  # its index
    points: np.ndarray
    is_second: np.ndarray
    in_contact: np.ndarray  # whether the other survey is within reach
    # The last field's pairs, by which samples had a value. The next field often has the same.
    _pairs: dict[bytes, Pairs] = field(default_factory=dict)

    def step(self, logs: np.ndarray, below: np.ndarray) -> JoinStep | None:
        """From all the samples' logarithms, and which are below detection. None if too few tell.

        The ground is taken as a tilted plane, plus patches with the variogram that is seen within
        each survey. The step is what is left, by generalised least squares: near samples count
        most, and a trend across the join is not mistaken for it.
        """
        known = ~np.isnan(logs[self.samples])
        values = logs[self.samples][known].astype(float)
        below = below[self.samples][known]
        second = self.is_second[known]
        for side in (second, ~second):
            in_contact = self.in_contact[known][side].sum()
            if in_contact < _LEAST_IN_CONTACT or not measurable(values[side], below[side]):
                return None
        points = self.points[known]
        plane = (points - points.mean(axis=0)) / (points.std() or 1)
        design = np.column_stack([second, np.ones(len(values)), plane])
        trend = design @ np.linalg.lstsq(design, values, rcond=None)[0]
        residuals = values - trend
        for side in (second, ~second):
            middle, spread = median_and_spread(residuals[side])
            limit = _OUTLIER_MADS * spread
            residuals[side] = residuals[side].clip(middle - limit, middle + limit)
        covariance = self._covariance(residuals, known)
        lower = linalg.cholesky(covariance, lower=True, overwrite_a=True, check_finite=False)
        table = np.column_stack([design, trend + residuals])
        whitened = linalg.solve_triangular(lower, table, lower=True, check_finite=False)
        weights = np.linalg.pinv(whitened[:, :-1], 1e-9)[0]  # samples on a line fix no plane
        return JoinStep(size=float(weights @ whitened[:, -1]), error=float(np.linalg.norm(weights)))

    @cached_property
    def _metres(self) -> np.ndarray:
        return cdist(self.points, self.points)

    def _covariance(self, residuals: np.ndarray, known: np.ndarray) -> np.ndarray:
        if known.tobytes() not in self._pairs:
            self._pairs = {known.tobytes(): Pairs(self.points[known], self.is_second[known])}
        pairs = self._pairs[known.tobytes()]
        least_nugget = _LEAST_NUGGET_SHARE * residuals.var() + 1e-12
        if not len(pairs):
            return np.eye(len(residuals)) * max(residuals.var(), least_nugget)
        variogram = pairs.lags(residuals).fit("exponential")
        metres = self._metres if known.all() else self._metres[np.ix_(known, known)]
        covariance = variogram.sill * variogram.correlation(metres)
        np.fill_diagonal(covariance, variogram.sill + max(variogram.nugget, least_nugget))
        return covariance


def joins(points: np.ndarray, members: list[np.ndarray]) -> Iterator[Join]:
    """Between the surveys that meet. `members` are the indexes of each survey's points."""
    trees = [cKDTree(points[own]) for own in members]
    reaches = [_CONTACT_SPACINGS * spacing(points[own]) for own in members]
    pairs = _pairs_to_join(trees, reaches)
    share = _SAMPLES_FOR_ALL_JOINS / max(len(pairs), 1)
    count = int(np.clip(share, _LEAST_SAMPLES_A_SIDE, _MOST_SAMPLES_A_SIDE))
    for first, second in pairs:
        sides = []
        gaps = []
        for own, other in ((first, second), (second, first)):
            metres = trees[other].query(trees[own].data)[0]
            nearest = metres.argsort(kind="stable")[:count]
            sides.append(members[own][nearest])
            gaps.append(metres[nearest])
        samples = np.concatenate(sides)
        is_second = np.arange(len(samples)) >= len(sides[0])
        in_contact = np.concatenate(gaps) <= max(reaches[first], reaches[second])
        yield Join(first, second, samples, points[samples], is_second, in_contact)


def _pairs_to_join(trees: list[cKDTree], reaches: list[float]) -> list[list[int]]:
    """Each survey's longest contacts, and a maximum spanning tree of them all."""
    contact = np.zeros((len(trees), len(trees)))
    for first, second in combinations(range(len(trees)), 2):
        progress.check()
        reach = max(reaches[first], reaches[second])
        count = _samples_in_contact(trees[first], trees[second], reach)
        if count >= _LEAST_IN_CONTACT:
            contact[first, second] = contact[second, first] = count
    rank = (-contact).argsort(kind="stable").argsort()
    used = (rank < _JOINS_PER_SURVEY) | (minimum_spanning_tree(-contact).toarray() != 0)
    return np.argwhere(np.triu(used | used.T) & (contact > 0)).tolist()


def _samples_in_contact(one: cKDTree, other: cKDTree, reach: float) -> int:
    """How many samples lie within reach of the other survey, on the side that has fewer."""
    box_gaps = np.maximum(one.mins - other.maxes, other.mins - one.maxes)
    if (box_gaps > reach).any():
        return 0
    to_one = one.query(other.data, distance_upper_bound=reach)[0]
    to_other = other.query(one.data, distance_upper_bound=reach)[0]
    return int(min(np.isfinite(to_one).sum(), np.isfinite(to_other).sum()))
