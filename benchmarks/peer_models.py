"""The papers' models as a plain scikit-learn script fits them. Worker processes import this."""

from __future__ import annotations

import math
from itertools import combinations
from typing import Any

import elapid
import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import RandomForestClassifier, StackingClassifier
from sklearn.model_selection import GridSearchCV
from sklearn.svm import SVC

FEATURES = ["linear", "quadratic", "threshold", "hinge"]


class Elapid(ClassifierMixin, BaseEstimator):
    """Deposits against a fixed background that includes them, whatever the non-deposits."""

    def __init__(self, background: Any = None, beta: float = 1.5) -> None:
        self.background = background
        self.beta = beta

    def fit(self, X: np.ndarray, y: np.ndarray) -> Elapid:
        self.classes_, rows = np.unique(y), np.r_[X[y == 1], X[y == 1], self.background]
        self.model_ = elapid.MaxentModel(FEATURES, beta_multiplier=self.beta, use_sklearn=True)
        self.model_.fit(rows, (np.arange(len(rows)) < y.sum()).astype(int))
        return self

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        return self.model_.predict_proba(X)

    def predict(self, X: np.ndarray) -> np.ndarray:
        return self.predict_proba(X).argmax(axis=1)


def calibrated(svm: Any) -> Any:
    return CalibratedClassifierCV(svm, ensemble=False)


def tuned_models(
    X: np.ndarray, y: np.ndarray, background: np.ndarray, names: tuple[str, ...], every: bool
) -> dict[str, Any]:
    """On the plugin's own grids: the full stack, and if `every`, each learner and lesser stack."""
    width, gamma = math.isqrt(X.shape[1]), 1 / X.shape[1]
    searches = {
        "RF": (
            RandomForestClassifier(random_state=0),
            {"max_features": [width, 2 * width], "min_samples_leaf": [1, 4]},
        ),
        "SVM": (SVC(), {"C": [0.1, 1, 10, 100], "gamma": [gamma * s for s in (0.01, 0.1, 1, 4)]}),
        "MaxEnt": (Elapid(background), {"beta": [1, 2, 4]}),
    }
    learners = {}
    for name in names:
        estimator, grid = searches[name]
        search = GridSearchCV(estimator, grid, scoring="roc_auc", cv=10, n_jobs=-1, refit=False)
        estimator.set_params(**search.fit(X, y).best_params_)
        learners[name] = calibrated(estimator) if name == "SVM" else estimator
    sizes = range(2, len(names) + 1) if every else [len(names)]
    models = {
        "-".join(members): StackingClassifier(
            [(n, learners[n]) for n in members], cv=5, n_jobs=-1
        ).fit(X, y)
        for size in sizes
        for members in combinations(names, size)
    }
    return {**(models["-".join(names)].named_estimators_ if every else {}), **models}
