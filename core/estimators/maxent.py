"""Maximum entropy (Phillips and Dudík): the flattest density over the background whose feature
means lie within a margin of the deposits'. It is a Gibbs density with an L1 penalty.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.linalg import cholesky, solve_triangular
from scipy.optimize import nnls

from ..runtime import progress
from .base import Classifier, TrainingSet
from .tuning import Fold, Settings

_KNOTS = 10
# Phillips and Dudík's margins, in standard errors, by kind of feature and number of deposits.
_MARGINS: dict[str, tuple[list[int], list[float]]] = {
    "linear": ([0, 10, 17, 30, 100], [1.3, 0.8, 0.5, 0.25, 0.05]),
    "quadratic": ([0, 10, 17, 30, 100], [1.3, 0.8, 0.5, 0.25, 0.05]),
    "threshold": ([0, 100], [2, 1]),
    "hinge": ([0], [0.5]),
    "categorical": ([0, 10, 17], [0.65, 0.5, 0.25]),
}
_MOST_FEATURE_VALUES = 25_000_000  # wide evidence gets less background
_NEWCOMERS = 30  # features let in at each step
_TOLERANCE = 0.01  # of a feature's margin
_BATCH_ROWS = 4096


class Ramps(NamedTuple):
    """Every kind of feature is a ramp from 0 at `low` to 1 at `high`; a quadratic is its square."""

    column: np.ndarray
    low: np.ndarray
    high: np.ndarray
    kind: np.ndarray

    @classmethod
    def over(cls, X: np.ndarray) -> Ramps:
        ramps = []
        for column, (low, high) in enumerate(zip(X.min(axis=0), X.max(axis=0))):
            if ((X[:, column] == low) | (X[:, column] == high)).all():
                ramps.append((column, low, max(high, low + 1e-3), "categorical"))
                continue
            knots = np.linspace(low, high, _KNOTS)[1:-1]
            ramps += [(column, low, high, "linear"), (column, low, high, "quadratic")]
            for knot in knots:
                ramps += [(column, knot, high, "hinge"), (column, low, knot, "hinge")]
            ramps += [(column, step, step + 1e-4 * (high - low), "threshold") for step in knots]
        columns, lows, highs, kinds = zip(*ramps)
        return cls(np.array(columns), np.array(lows, "f4"), np.array(highs, "f4"), np.array(kinds))

    def only(self, kept: np.ndarray) -> Ramps:
        return Ramps(*(part[kept] for part in self))

    def __call__(self, X: np.ndarray) -> np.ndarray:
        """The table (features, rows). Values beyond the training range are clamped to it."""
        values = np.ascontiguousarray(X.T)[self.column]
        values -= self.low[:, None]
        values *= 1 / np.maximum(self.high - self.low, np.float32(1e-9))[:, None]
        np.clip(values, 0, 1, out=values)
        values[self.kind == "quadratic"] **= 2
        return values


def margins(at_deposits: np.ndarray, kinds: np.ndarray) -> np.ndarray:
    """How far each feature's mean may stray from the deposits'."""
    count = at_deposits.shape[1]
    spread = at_deposits.std(axis=1, ddof=int(count > 1), dtype=float)
    spread = np.where(kinds == "hinge", np.maximum(spread, count**-0.5), spread)
    factor = {kind: np.interp(count, *table) for kind, table in _MARGINS.items()}
    factors = np.select([kinds == kind for kind in factor], list(factor.values()))
    margin = factors * spread / count**0.5
    return np.where((kinds == "threshold") & (spread == 0), 1, np.maximum(margin, 0.001))


def _softmax(scores: np.ndarray) -> tuple[np.ndarray, float]:
    """The Gibbs density, and the logarithm of its normaliser."""
    weights = np.exp(scores - scores.max())
    return weights / weights.sum(), float(scores.max() + np.log(weights.sum()))


def solve(
    features: np.ndarray, means: np.ndarray, margin: np.ndarray, start: np.ndarray
) -> np.ndarray:
    """Minimise log Σ exp(w·f) − w·means + margin·|w|.

    Each Newton step is taken on the features in use and those that most want to be. With their
    signs fixed, the step is a non-negative least-squares problem.
    """
    w = start.copy()
    scores = (w[w != 0].astype("f4") @ features[w != 0]).astype(float)
    for _ in range(200):
        progress.check()
        density, normaliser = _softmax(scores)
        gradient = features @ density.astype("f4") - means
        # How far each feature is from the conditions for an optimum.
        active = w != 0
        violation = np.abs(gradient) - margin
        violation[active] = np.abs(gradient + np.sign(w) * margin)[active]
        if (violation <= _TOLERANCE * margin).all():
            break

        # The working set, and the sign that each of its weights keeps.
        entering = np.argsort(-np.where(active, 0, violation / margin), kind="stable")[:_NEWCOMERS]
        used = np.union1d(np.flatnonzero(active), entering[violation[entering] > 0])
        sign = np.where(active[used], np.sign(w[used]), -np.sign(gradient[used]))
        size = np.abs(w[used])
        slope = sign * gradient[used] + margin[used]

        # The Newton step in their sizes. The Hessian is their covariance under the density.
        chosen = features[used]
        expected = (gradient + means)[used, None].astype("f4")
        centred = (chosen - expected) * np.sqrt(density).astype("f4")
        hessian = (centred @ centred.T) * np.outer(sign, sign)
        root = cholesky(hessian + np.diag(1e-4 * np.diag(hessian) + 1e-7), check_finite=False)
        goal = root @ size - solve_triangular(root, slope, trans="T", check_finite=False)
        step = nnls(root, goal, maxiter=50 * len(used))[0] - size

        # Halve it until the loss falls enough, by Armijo's rule.
        change = (sign * step).astype("f4") @ chosen
        linear = (margin[used] - sign * means[used]) @ step
        for length in 0.5 ** np.arange(20):
            rise = _softmax(scores + length * change)[1] - normaliser + length * linear
            if rise <= 1e-4 * length * (slope @ step):
                break
        w[used] = sign * (size + length * step)
        scores = scores + length * change
        if -rise < 1e-7:
            break
    return w


@dataclass(frozen=True)
class Gibbs:
    """Gives the cloglog output: 1 − exp(−exp(entropy) × density)."""

    ramps: Ramps
    weights: np.ndarray
    offset: float

    def __call__(self, X: np.ndarray) -> np.ndarray:
        batches = (X[start : start + _BATCH_ROWS] for start in range(0, len(X), _BATCH_ROWS))
        scores = np.concatenate([self.weights @ self.ramps(batch) for batch in batches])
        return -np.expm1(-np.exp(np.minimum(scores.astype(float) + self.offset, 30)))


class MaxEntLearner:
    """Deposits against the background; the non-deposits only serve to score the settings.

    `beta` scales Phillips and Dudík's margins. `penalty` replaces them with one L1 weight on the
    summed log-likelihood, as in a penalised logistic regression.
    """

    def __init__(self, data: TrainingSet) -> None:
        self.X, self.y = data.X, data.y
        self.grid: list[Settings] = [{"beta": beta} for beta in (1, 2, 4)]
        room = max(_MOST_FEATURE_VALUES // (3 * _KNOTS * self.X.shape[1]), 2000)
        ground = data.background[:: math.ceil(len(data.background) / room)]
        ground = np.r_[self.X[self.y], ground]  # with the deposits in it, a solution exists
        self.ramps = Ramps.over(ground)
        self.features = self.ramps(ground)
        self._column = np.cumsum(self.y) - 1  # of each deposit, among the features

    def held_out(self, folds: Sequence[Fold]) -> Callable[[Settings], list[np.ndarray]]:
        def score(settings: Settings) -> list[np.ndarray]:
            weights = np.zeros(len(self.features))
            scores = []
            for train, test in folds:  # each starts from the last one's answer, which is close
                weights = self._solve(train, settings, weights)
                scores.append(self._gibbs(weights)(self.X[test]))
            return scores

        return score

    def fit(self, settings: Settings) -> Gibbs:
        every_row = np.arange(len(self.y))
        return self._gibbs(self._solve(every_row, settings, start=np.zeros(len(self.features))))

    def _solve(self, rows: np.ndarray, settings: Settings, start: np.ndarray) -> np.ndarray:
        deposits = rows[self.y[rows]]
        at_deposits = self.features[:, self._column[deposits]]
        if "penalty" in settings:
            margin = np.full(len(start), settings["penalty"] / at_deposits.shape[1])
        else:
            margin = settings["beta"] * margins(at_deposits, self.ramps.kind)
        return solve(self.features, at_deposits.mean(axis=1, dtype=float), margin, start)

    def _gibbs(self, weights: np.ndarray) -> Gibbs:
        used = weights != 0
        kept = weights[used].astype("f4")
        scores = (kept @ self.features[used]).astype(float)
        # Entropy less the log of the normaliser is minus the mean score under the density.
        return Gibbs(self.ramps.only(used), kept, -float(_softmax(scores)[0] @ scores))


class MaxEnt(Classifier):
    """Presence against background, with linear, quadratic, threshold, hinge and class features.

    Parameters
    ----------
    beta
        Scales the usual regularisation.
    penalty
        Replaces it with one L1 weight for all features.
    categorical, random_state
        The columns that hold codes, and the seed.

    Examples
    --------
    >>> X = np.arange(40.0)[:, None]
    >>> MaxEnt().fit(X, X[:, 0] > 30).predict([[5], [35]]).tolist()
    [False, True]
    """

    name = "MaxEnt"
    draws_non_deposits = False

    def __init__(
        self,
        beta: float = 1.0,
        penalty: float | None = None,
        categorical: Sequence[int] = (),
        random_state: int = 0,
    ) -> None:
        self.beta = beta
        self.penalty = penalty
        self.categorical = categorical
        self.random_state = random_state

    def _fit(self, data: TrainingSet) -> None:
        settings = {"penalty": self.penalty} if self.penalty else {"beta": self.beta}
        self.chosen_[self.name] = settings
        self.gibbs_ = MaxEntLearner(self._encoded(data, logs=False)).fit(settings)

    def _compare(self, X: np.ndarray, every: bool) -> dict[str, np.ndarray]:
        return {self.name: self.gibbs_(self.encoder_(X))}
