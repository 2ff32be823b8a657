"""Support vector machines: trained by libsvm, and applied as matrix products."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from sklearn.svm import SVC

from ..runtime import progress
from .base import Classifier, TrainingSet, require_one_of, unchecked
from .logistic import Logistic
from .tuning import Fold, Scorer, Settings, grid_search, stacking_folds, subsample

KERNELS = ("rbf", "sigmoid", "linear")
_MOST_ROWS = 3000  # the kernel matrix grows with the square
_BATCH = 200_000  # kernel values that stay in the processor's cache
_BLOCK = 64  # rows: BLAS rounds a ragged end otherwise, and a score would depend on its batch


class Space(Protocol):
    """Where rows lie. It may have been fitted to labels."""

    def against(self, anchors: np.ndarray) -> Scorer:
        """A function that gives minus the squared distance from any rows to these."""


@dataclass(frozen=True)
class Bands:
    """The chosen columns as they are. With `products`, rows are compared by their dot product."""

    columns: np.ndarray | None = None
    products: bool = False

    def against(self, anchors: np.ndarray) -> Scorer:
        return _Comparison(self, anchors if self.columns is None else anchors[:, self.columns])


@dataclass(frozen=True)
class _Comparison:
    space: Bands
    anchors: np.ndarray

    def __call__(self, X: np.ndarray) -> np.ndarray:
        X = X if self.space.columns is None else X[:, self.space.columns]
        if self.space.products:
            return X @ self.anchors.T
        # −‖x−a‖² = 2x·a − ‖x‖² − ‖a‖², as one product.
        rows, anchors = (
            np.empty((len(A), A.shape[1] + 2), np.float32, "F") for A in (X, self.anchors)
        )
        rows[:, 2:], anchors[:, 2:] = X, 2 * self.anchors
        rows[:, 0], anchors[:, 0] = np.einsum("ij,ij->i", X, X), -1
        rows[:, 1], anchors[:, 1] = -1, np.einsum("ij,ij->i", self.anchors, self.anchors)
        return rows @ anchors.T


def _kernel(closeness: np.ndarray, kernel: str, gamma: float) -> np.ndarray:
    """Overwrites `closeness`."""
    if kernel == "linear":
        return closeness
    closeness *= gamma
    return (np.exp if kernel == "rbf" else np.tanh)(closeness, out=closeness)


def _train(gram: np.ndarray, y: np.ndarray, C: float) -> tuple[np.ndarray, np.ndarray, float]:
    """The support rows, their weights and the intercept, with the classes weighted equally."""
    share = y.mean()
    with unchecked():
        machine = SVC(C=C, kernel="precomputed")
        machine.fit(gram, y, np.where(y, 0.5 / share, 0.5 / (1 - share)))
    return machine.support_, machine.dual_coef_[0], machine.intercept_[0]


@dataclass(frozen=True)
class Machine:
    closeness: Scorer  # to the support vectors
    kernel: str
    gamma: float
    weights: np.ndarray
    intercept: float
    calibration: Logistic

    def decide(self, X: np.ndarray) -> np.ndarray:
        decisions = np.empty(len(X))
        step = max(_BATCH // len(self.weights), 1024) // _BLOCK * _BLOCK
        for start in range(0, len(X), step):
            progress.check()
            rows = X[start : start + step]
            whole = np.pad(rows, ((0, -len(rows) % _BLOCK), (0, 0))) if len(rows) < step else rows
            gram = _kernel(self.closeness(whole), self.kernel, self.gamma)
            decisions[start : start + step] = (gram @ self.weights)[: len(rows)]
        return decisions + self.intercept

    def __call__(self, X: np.ndarray) -> np.ndarray:
        return self.calibration(self.decide(X)[:, None])


class SVMLearner:
    """`space` makes the space from training rows. It sees labels, so each fold calls it anew."""

    def __init__(
        self,
        data: TrainingSet,
        seed: int,
        kernel: str = "rbf",
        space: Callable[[np.ndarray, np.ndarray], Space] | None = None,
    ) -> None:
        require_one_of("kernel", kernel, KERNELS)
        self.X, self.y, self.seed, self.kernel = data.X, data.y, seed, kernel
        self._space = space or (lambda X, y: Bands(products=kernel != "rbf"))
        self._rows = subsample(self.y, _MOST_ROWS, seed)
        self.space = self._space(self.X[self._rows], self.y[self._rows])
        self._whole = self.space.against(self.X[self._rows])(self.X[self._rows])
        # scikit-learn's "scale": one over the rows' total variance.
        variance = np.diag(self._whole).mean() - self._whole.mean()
        usual = float(f"{1 / variance:.3g}") if variance > 1e-6 else 1.0
        scales = (1,) if kernel == "linear" else (1, 0.1, 0.01, 4)
        costs = (1, 0.1, 0.01) if kernel == "linear" else (1, 0.1, 10, 100)
        self.grid: list[Settings] = [{"C": C, "gamma": usual * s} for s in scales for C in costs]

    def held_out(self, folds: Sequence[Fold]) -> Callable[[Settings], list[np.ndarray]]:
        """Distances are measured once for each fold, and serve every setting."""
        prepared = []
        for train, test in folds:
            progress.check()
            train = train[subsample(self.y[train], _MOST_ROWS, self.seed)]
            closeness = self._space(self.X[train], self.y[train]).against(self.X[train])
            prepared.append((closeness(self.X[np.r_[train, test]]), self.y[train]))

        def decide(closeness: np.ndarray, y: np.ndarray, settings: Settings) -> np.ndarray:
            progress.check()
            gram = _kernel(closeness.astype(float), self.kernel, settings["gamma"])
            support, weights, intercept = _train(gram[: len(y)], y, settings["C"])
            return gram[len(y) :, support] @ weights + intercept

        return lambda settings: [decide(*fold, settings) for fold in prepared]

    def fit(self, settings: Settings) -> Machine:
        """Probabilities are calibrated on out-of-fold decision values."""
        folds = stacking_folds(self.y, self.seed)
        tested = np.concatenate([fold.test for fold in folds])
        decisions = np.concatenate(self.held_out(folds)(settings))
        gram = _kernel(self._whole.astype(float), self.kernel, settings["gamma"])
        support, weights, intercept = _train(gram, self.y[self._rows], settings["C"])
        closeness = self.space.against(self.X[self._rows[support]])
        calibration = Logistic.calibrate(decisions, self.y[tested])
        return Machine(
            closeness, self.kernel, settings["gamma"], weights.astype("f4"), intercept, calibration
        )


class SVM(Classifier):
    """A support vector machine.

    Parameters
    ----------
    kernel
        "rbf", "sigmoid" or "linear".
    tune, settings
        Whether to search a grid for `C` and `gamma`; or else their values, in a dict.
    categorical, random_state
        The columns that hold codes, and the seed.

    Examples
    --------
    >>> X = np.arange(40.0)[:, None]
    >>> SVM().fit(X, X[:, 0] > 25).predict([[5], [35]]).tolist()
    [False, True]
    """

    name = "SVM"

    def __init__(
        self,
        kernel: str = "rbf",
        tune: bool = False,
        settings: Settings | None = None,
        categorical: Sequence[int] = (),
        random_state: int = 0,
    ) -> None:
        self.kernel = kernel
        self.tune = tune
        self.settings = settings
        self.categorical = categorical
        self.random_state = random_state

    def _fit(self, data: TrainingSet) -> None:
        learner = SVMLearner(self._encoded(data), self.random_state, self.kernel)
        usual = self.settings or learner.grid[0]
        settings = grid_search(learner, data.y, self.random_state) if self.tune else usual
        self.chosen_[self.name], self.machine_ = settings, learner.fit(settings)

    def untuned(self) -> Classifier:
        chosen = getattr(self, "chosen_", {}).get(self.name, self.settings)
        return self.configured(tune=False, settings=chosen)

    def _compare(self, X: np.ndarray, every: bool) -> dict[str, np.ndarray]:
        return {self.name: self.machine_(self.encoder_(X))}
