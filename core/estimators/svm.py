"""Support vector machines: trained by libsvm, and applied as matrix products."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import numpy as np
from sklearn.svm import SVC

from ..runtime import progress
from .base import Classifier, TrainingSet, balanced_weights, require_one_of, unchecked
from .logistic import Logistic
from .tuning import Fold, Scorer, Settings, grid_search, stacking_folds, subsample

KERNELS = ("rbf", "sigmoid", "linear")
_MOST_KERNEL_ROWS = 3000  # the kernel matrix grows with the square
_BATCH_VALUES = 200_000  # kernel values that stay in the processor's cache
_BLAS_ROWS = 64  # BLAS rounds a ragged end differently, so a score would depend on its batch


class FeatureSpace(Protocol):
    """How far apart rows are, for a kernel. It may have been fitted to labels."""

    def against(self, anchors: np.ndarray) -> Scorer:
        """A function that gives minus the squared distance from any rows to these."""


@dataclass(frozen=True)
class ColumnSpace:
    """The chosen columns as they are; by default all."""

    columns: np.ndarray | None = None
    dot_products: bool = False  # in place of distances, for the linear and sigmoid kernels

    def against(self, anchors: np.ndarray) -> Scorer:
        return partial(self._closeness, self._chosen(anchors))

    def _chosen(self, X: np.ndarray) -> np.ndarray:
        return X if self.columns is None else X[:, self.columns]

    def _closeness(self, anchors: np.ndarray, X: np.ndarray) -> np.ndarray:
        X = self._chosen(X)
        if self.dot_products:
            return X @ anchors.T
        # −‖x−a‖² as one product: (‖x‖², −1, x) · (−1, ‖a‖², 2a).
        left = np.full((len(X), X.shape[1] + 2), -1, np.float32, "F")
        left[:, 0] = np.einsum("ij,ij->i", X, X)
        left[:, 2:] = X
        right = np.full((len(anchors), X.shape[1] + 2), -1, np.float32, "F")
        right[:, 1] = np.einsum("ij,ij->i", anchors, anchors)
        right[:, 2:] = 2 * anchors
        return left @ right.T


def _kernel(closeness: np.ndarray, kernel: str, gamma: float) -> np.ndarray:
    """The Gram matrix, which overwrites `closeness`."""
    if kernel == "linear":
        return closeness
    closeness *= gamma
    function = np.exp if kernel == "rbf" else np.tanh
    return function(closeness, out=closeness)


def _train(gram: np.ndarray, y: np.ndarray, C: float) -> tuple[np.ndarray, np.ndarray, float]:
    """The support rows, their weights and the intercept, with the classes weighted equally."""
    with unchecked():
        machine = SVC(C=C, kernel="precomputed")
        machine.fit(gram, y, sample_weight=balanced_weights(y))
    return machine.support_, machine.dual_coef_[0], machine.intercept_[0]


@dataclass(frozen=True)
class FittedSVM:
    closeness: Scorer  # to the support vectors
    kernel: str
    gamma: float
    weights: np.ndarray
    intercept: float
    calibration: Logistic

    def decide(self, X: np.ndarray) -> np.ndarray:
        decisions = np.empty(len(X))
        step = max(_BATCH_VALUES // len(self.weights), 1024) // _BLAS_ROWS * _BLAS_ROWS
        for start in range(0, len(X), step):
            progress.check()
            rows = X[start : start + step]
            padding = ((0, -len(rows) % _BLAS_ROWS), (0, 0))
            padded = np.pad(rows, padding) if len(rows) < step else rows
            gram = _kernel(self.closeness(padded), self.kernel, self.gamma)
            decisions[start : start + step] = (gram @ self.weights)[: len(rows)]
        return decisions + self.intercept

    def __call__(self, X: np.ndarray) -> np.ndarray:
        return self.calibration(self.decide(X)[:, None])


class SVMLearner:
    """`fit_space` sees the labels of the training rows, so each fold calls it anew."""

    def __init__(
        self,
        data: TrainingSet,
        seed: int,
        kernel: str = "rbf",
        fit_space: Callable[[np.ndarray, np.ndarray], FeatureSpace] | None = None,
    ) -> None:
        require_one_of("kernel", kernel, KERNELS)
        self.X, self.y = data.X, data.y
        self.seed = seed
        self.kernel = kernel
        self._fit_space = fit_space or (lambda X, y: ColumnSpace(dot_products=kernel != "rbf"))
        self._rows = subsample(self.y, _MOST_KERNEL_ROWS, seed)
        self.space = self._fit_space(self.X[self._rows], self.y[self._rows])
        self._closeness = self.space.against(self.X[self._rows])(self.X[self._rows])
        # scikit-learn's "scale": one over the rows' total variance.
        variance = np.diag(self._closeness).mean() - self._closeness.mean()
        usual = float(f"{1 / variance:.3g}") if variance > 1e-6 else 1.0
        scales = (1,) if kernel == "linear" else (1, 0.1, 0.01, 4)
        costs = (1, 0.1, 0.01) if kernel == "linear" else (1, 0.1, 10, 100)
        self.grid: list[Settings] = [{"C": C, "gamma": usual * s} for s in scales for C in costs]

    def held_out(self, folds: Sequence[Fold]) -> Callable[[Settings], list[np.ndarray]]:
        """Distances are measured once for each fold, and serve every setting."""
        prepared = []
        for train, test in folds:
            progress.check()
            train = train[subsample(self.y[train], _MOST_KERNEL_ROWS, self.seed)]
            closeness = self._fit_space(self.X[train], self.y[train]).against(self.X[train])
            prepared.append((closeness(self.X[np.r_[train, test]]), self.y[train]))

        def decide(closeness: np.ndarray, y: np.ndarray, settings: Settings) -> np.ndarray:
            progress.check()
            gram = _kernel(closeness.astype(float), self.kernel, settings["gamma"])
            support, weights, intercept = _train(gram[: len(y)], y, settings["C"])
            return gram[len(y) :, support] @ weights + intercept

        return lambda settings: [decide(closeness, y, settings) for closeness, y in prepared]

    def fit(self, settings: Settings) -> FittedSVM:
        """Probabilities are calibrated on out-of-fold decision values."""
        folds = stacking_folds(self.y, self.seed)
        tested = np.concatenate([fold.test for fold in folds])
        decisions = np.concatenate(self.held_out(folds)(settings))
        gram = _kernel(self._closeness.astype(float), self.kernel, settings["gamma"])
        support, weights, intercept = _train(gram, self.y[self._rows], settings["C"])
        return FittedSVM(
            closeness=self.space.against(self.X[self._rows[support]]),
            kernel=self.kernel,
            gamma=settings["gamma"],
            weights=weights.astype("f4"),
            intercept=intercept,
            calibration=Logistic.calibrate(decisions, self.y[tested]),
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
        self.chosen_[self.name] = settings
        self.machine_ = learner.fit(settings)

    def untuned(self) -> Classifier:
        chosen = getattr(self, "chosen_", {}).get(self.name, self.settings)
        return self.configured(tune=False, settings=chosen)

    def _compare(self, X: np.ndarray, every: bool) -> dict[str, np.ndarray]:
        return {self.name: self.machine_(self.encoder_(X))}
