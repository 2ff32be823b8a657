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

_REACH = 3  # sample spacings: surveys this close meet
_LEAST_CONTACT = 3  # samples of each survey, within reach of the other
_JOINS_EACH = 4  # a survey's longest joins are used, and any that hold the network together
# Samples on each side of a join. The time goes as their cube, so many joins take fewer each.
_FEWEST, _MOST, _IN_ALL = 100, 500, 5000
_OUTLIER = 3  # spreads from the median: ore is pulled in to here, so that it makes no step
_LEAST_NUGGET = 0.05  # of the variance: no single pair of samples is trusted wholly


class Step(NamedTuple):
    size: float  # the second survey's logarithms less the first's
    error: float  # its standard error


@dataclass
class Join:
    """The samples of two surveys that lie nearest to each other."""

    first: int
    second: int
    samples: np.ndarray  # their indexes
    points: np.ndarray
    is_second: np.ndarray
    in_contact: np.ndarray
    _pairs: dict[bytes, Pairs] = field(default_factory=dict)  # by which samples have a value

    def step(self, logs: np.ndarray, below: np.ndarray) -> Step | None:
        """From all the samples' logarithms, and which are below detection. None if too few tell.

        The ground is taken as a tilted plane, plus patches with the variogram that is seen within
        each survey. The step is what is left, by generalised least squares: near samples count
        most, and a trend across the join is not mistaken for it.
        """
        known = ~np.isnan(logs[self.samples])
        values, second = logs[self.samples][known].astype(float), self.is_second[known]
        below = below[self.samples][known]
        for side in (second, ~second):
            contact = self.in_contact[known][side].sum()
            if contact < _LEAST_CONTACT or not measurable(values[side], below[side]):
                return None
        points = self.points[known]
        plane = (points - points.mean(axis=0)) / (points.std() or 1)
        design = np.column_stack([second, np.ones(len(values)), plane])
        trend = design @ np.linalg.lstsq(design, values, rcond=None)[0]
        residuals = values - trend
        for side in (second, ~second):
            middle, spread = median_and_spread(residuals[side])
            residuals[side] = residuals[side].clip(
                middle - _OUTLIER * spread, middle + _OUTLIER * spread
            )
        if known.tobytes() not in self._pairs:
            self._pairs = {known.tobytes(): Pairs(points, second)}
        covariance = self._covariance(residuals, known)
        lower = linalg.cholesky(covariance, lower=True, overwrite_a=True, check_finite=False)
        table = np.column_stack([design, trend + residuals])
        whitened = linalg.solve_triangular(lower, table, lower=True, check_finite=False)
        weights = np.linalg.pinv(whitened[:, :-1], 1e-9)[0]  # samples on a line fix no plane
        return Step(float(weights @ whitened[:, -1]), float(np.linalg.norm(weights)))

    @cached_property
    def _metres(self) -> np.ndarray:
        return cdist(self.points, self.points)

    def _covariance(self, residuals: np.ndarray, known: np.ndarray) -> np.ndarray:
        pairs, least = self._pairs[known.tobytes()], _LEAST_NUGGET * residuals.var() + 1e-12
        if not len(pairs):
            return np.eye(len(residuals)) * max(residuals.var(), least)
        variogram = pairs.lags(residuals).fit("exponential")
        metres = self._metres if known.all() else self._metres[np.ix_(known, known)]
        covariance = variogram.sill * variogram.correlation(metres)
        np.fill_diagonal(covariance, variogram.sill + max(variogram.nugget, least))
        return covariance


def joins(points: np.ndarray, members: list[np.ndarray]) -> Iterator[Join]:
    """Between the surveys that meet. `members` are the indexes of each survey's points."""
    trees = [cKDTree(points[own]) for own in members]
    reaches = [_REACH * spacing(points[own]) for own in members]
    contact = np.zeros((len(members), len(members)))
    for first, second in combinations(range(len(members)), 2):
        progress.check()
        one, other, reach = trees[first], trees[second], max(reaches[first], reaches[second])
        if (np.maximum(one.mins - other.maxes, other.mins - one.maxes) <= reach).all():
            contact[first, second] = contact[second, first] = min(
                np.isfinite(a.query(b.data, distance_upper_bound=reach)[0]).sum()
                for a, b in ((one, other), (other, one))
            )
    contact[contact < _LEAST_CONTACT] = 0
    used = (-contact).argsort(kind="stable").argsort() < _JOINS_EACH
    used |= minimum_spanning_tree(-contact).toarray() != 0
    pairs = np.argwhere(np.triu(used | used.T) & (contact > 0))
    count = int(np.clip(_IN_ALL / max(len(pairs), 1), _FEWEST, _MOST))
    for first, second in pairs.tolist():
        sides, gaps = [], []
        for own, other in ((first, second), (second, first)):
            metres = trees[other].query(trees[own].data)[0]
            nearest = metres.argsort(kind="stable")[:count]
            sides.append(members[own][nearest])
            gaps.append(metres[nearest])
        samples, reach = np.concatenate(sides), max(reaches[first], reaches[second])
        is_second = np.arange(len(samples)) >= len(sides[0])
        yield Join(first, second, samples, points[samples], is_second, np.hstack(gaps) <= reach)
