"""Weights of evidence, after Bonham-Carter."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from scipy.optimize import nnls
from scipy.sparse.csgraph import connected_components
from scipy.special import expit, logit

from ..raster import Band
from ..runtime import progress
from ..runtime.text import tr
from ..vector.layer import Layer, table
from .base import Classifier, Findings, TrainingSet

_LEAST_STUDENTISED = 1.5  # of a band's many classes, one with less contrast weighs nothing
_REPEATING = 0.5  # bands whose weights correlate more than this repeat each other
_CORRELATED_CELLS = 20_000  # to measure that on
_MOST_LOG_ODDS = 6  # more are compressed, or single precision would tie them at 0 and 1


class Contrast(NamedTuple):
    """For each pattern: the weight where it is present, where it is absent, and their variances."""

    plus: np.ndarray
    minus: np.ndarray
    variance_plus: np.ndarray
    variance_minus: np.ndarray

    @classmethod
    def of(
        cls, deposits: np.ndarray, all_deposits: int, cells: np.ndarray, all_cells: int
    ) -> Contrast:
        """From the counts of deposits, and of cells without one, in each pattern.

        A pattern with no deposit is given half of one, or as many as its area predicts if fewer.
        """
        weights, variances = [], []
        for found, area in ((deposits, cells), (all_deposits - deposits, all_cells - cells)):
            area = np.maximum(area, 0.5)
            share = area / max(all_cells, 1)
            found = np.maximum(found, np.minimum(0.5, share * max(all_deposits, 1)))
            weights.append(np.log(found / max(all_deposits, 1) / share))
            variances.append(1 / found + 1 / area)
        return cls(*weights, *variances)

    @property
    def contrast(self) -> np.ndarray:
        return self.plus - self.minus

    @property
    def studentised(self) -> np.ndarray:
        return self.contrast / np.sqrt(self.variance_plus + self.variance_minus)


@dataclass(frozen=True)
class BandWeights:
    """A band's classes: its `codes`, or else at most and above the `cut`."""

    codes: np.ndarray
    cut: float | None
    classes: Contrast
    curve: tuple[np.ndarray, Contrast] | None = None  # the contrast of being above each cut tried

    @classmethod
    def fit(cls, deposits: np.ndarray, cells: np.ndarray, categorical: bool) -> BandWeights:
        deposits = np.sort(deposits[~np.isnan(deposits)])
        cells = np.sort(cells[~np.isnan(cells)])

        def between(low: np.ndarray, high: np.ndarray, side: Literal["left", "right"]) -> Contrast:
            """Of the values up to `high`: from `low` if `side` is left, and else above it."""
            found = deposits.searchsorted(high, "right") - deposits.searchsorted(low, side)
            area = cells.searchsorted(high, "right") - cells.searchsorted(low, side)
            return Contrast.of(found, len(deposits), area, len(cells))

        codes = np.union1d(cells, deposits)
        if categorical or len(codes) <= 2 or not len(cells):
            return cls(codes, cut=None, classes=between(codes, codes, "left"))
        percentiles = cells[np.arange(1, 100) * len(cells) // 100]
        cuts = np.union1d(percentiles, codes[:1])
        cuts = cuts[cuts < codes[-1]]
        above = between(cuts, np.full(len(cuts), np.inf), "right")
        cut = float(cuts[np.abs(above.studentised).argmax()])
        sides = between(np.array([-np.inf, cut]), np.array([cut, np.inf]), "right")
        return cls(np.array([0, 1]), cut, classes=sides, curve=(cuts, above))

    @property
    def weights(self) -> np.ndarray:
        counts = (np.abs(self.classes.studentised) >= _LEAST_STUDENTISED) | (len(self.codes) <= 2)
        return self.classes.plus * counts

    def __call__(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each value's weight and its variance: 0 for a gap or a class never seen."""
        if not len(self.codes):
            return np.zeros(len(values)), np.zeros(len(values))
        if self.cut is not None:
            values = np.where(np.isnan(values), np.nan, values > self.cut)
        index = np.minimum(self.codes.searchsorted(values), len(self.codes) - 1)
        weights = np.where(self.codes[index] == values, self.weights[index], 0)
        return weights, np.where(weights != 0, self.classes.variance_plus[index], 0)


class Independence(NamedTuple):
    """Agterberg and Cheng's test. Bands that repeat each other predict more deposits than exist."""

    predicted: float
    observed: int
    deviation: float

    @property
    def holds(self) -> bool:
        return self.predicted - self.observed < 1.645 * self.deviation  # one-sided, at 95%


def _discounted_shares(weights: np.ndarray) -> np.ndarray:
    """The share of each band's weights (bands, cells) to count: 1/n for each of n copies.

    Among bands that repeat each other, the shares s solve R s = 1 for their correlations R. That is
    the linear discriminant, which is the plain sum where the bands are independent.
    """
    centred = weights - weights.mean(axis=1, keepdims=True)
    centred /= np.maximum(np.linalg.norm(centred, axis=1, keepdims=True), 1e-9)
    correlations = centred @ centred.T
    np.fill_diagonal(correlations, 1)
    family = connected_components(correlations > _REPEATING, directed=False)[1]
    shares = np.ones(len(weights))
    for number in np.flatnonzero(np.bincount(family) > 1):
        members = np.flatnonzero(family == number)
        ridge = 1e-4 * np.eye(len(members))  # gives exact copies even shares
        root = np.linalg.cholesky(correlations[np.ix_(members, members)] + ridge)
        goal = np.linalg.solve(root, np.ones(len(members)))
        shares[members] = np.minimum(nnls(root.T, goal, maxiter=100 * len(members))[0], 1)
    return shares


class WeightsOfEvidence(Classifier):
    """The classical method. Categorical and two-valued bands get a weight for each class; the
    others are cut in two where the studentised contrast peaks. A gap weighs nothing.

    Parameters
    ----------
    discount
        Whether bands that repeat each other count as one. False adds every weight in full.
    categorical, random_state
        The columns that hold codes, and the seed.

    Examples
    --------
    >>> X = np.arange(40.0)[:, None]
    >>> WeightsOfEvidence().fit(X, X[:, 0] > 25).predict([[5], [35]]).tolist()
    [False, True]
    """

    name = "Weights of evidence"
    draws_non_deposits = False
    background_cells = 250_000  # the weights are ratios of areas, which need many cells

    def __init__(
        self, categorical: Sequence[int] = (), random_state: int = 0, discount: bool = True
    ) -> None:
        self.discount = discount
        self.categorical = categorical
        self.random_state = random_state

    def _fit(self, data: TrainingSet) -> None:
        self.bands_ = []
        for column, values in enumerate(data.X.T):
            progress.check()
            categorical = column in self.categorical
            self.bands_.append(BandWeights.fit(values[data.y], values[~data.y], categorical))
        self.shares_ = np.ones(len(self.bands_))
        if self.discount:
            cells = data.X[~data.y][:_CORRELATED_CELLS]
            weights = [band(values)[0] for band, values in zip(self.bands_, cells.T)]
            self.shares_ = _discounted_shares(np.array(weights))

    def findings(self) -> Findings:
        return Findings(weights=self)

    def _summed(self, X: np.ndarray) -> np.ndarray:
        """The total weight of each row, and its variance."""
        total = np.zeros((2, len(X)))
        for band, share, values in zip(self.bands_, self.shares_, X.T):
            weight, variance = band(values)
            total[0] += share * weight
            total[1] += share**2 * variance
        return total

    def _compare(self, X: np.ndarray, every: bool) -> dict[str, np.ndarray]:
        log_odds = self._summed(X)[0]
        clipped = np.clip(log_odds, -_MOST_LOG_ODDS, _MOST_LOG_ODDS)
        compressed = clipped + np.sign(log_odds) * np.log1p(np.abs(log_odds - clipped))
        return {self.name: expit(compressed)}

    def table(self, bands: Sequence[Band]) -> Layer:
        """A row for each class of each band. `weight` is what the class adds to the map."""
        rows = []
        for band, fitted, share in zip(bands, self.bands_, self.shares_):
            if fitted.cut is None:
                labels = [band.label(code) for code in fitted.codes]
            else:
                labels = [f"≤ {fitted.cut:.6g}", f"> {fitted.cut:.6g}"]
            classes = fitted.classes
            figures = classes.plus, classes.minus, classes.contrast, classes.studentised
            rows += [(band.name, *row) for row in zip(labels, *figures, fitted.weights * share)]
        header = ["band", "class", "w_plus", "w_minus", "contrast", "studentised", "weight"]
        return table(tr("Weights of evidence"), header, rows)

    def independence(self, sample: np.ndarray, cells: int, deposits: int) -> Independence:
        """Test on a random `sample` of the `cells` that the `deposits` lie among."""
        weight, variance = self._summed(sample)
        posterior = expit(logit(deposits / (cells + 1)) + weight)
        deviation = posterior * (1 - posterior) * np.sqrt(variance + 1 / deposits)
        # Cells that share every class share one error; the classes' errors add in quadrature.
        shared = np.bincount(np.unique(weight, return_inverse=True)[1], deviation)
        scale = cells / len(sample)
        return Independence(
            predicted=posterior.sum() * scale,
            observed=deposits,
            deviation=float(np.linalg.norm(shared)) * scale,
        )
