"""Random forests, from scikit-learn's trees without the cost of its ensemble's bookkeeping."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from ..runtime import progress
from .base import TrainingSet, balanced_weights, unchecked
from .tuning import Fold, Settings

TREES = 100
_BOOTSTRAP_ROWS = 3000  # at most
_BATCH_ROWS = 8192  # rows that stay in the processor's cache while every tree visits them


@dataclass(frozen=True)
class Forest:
    """Gives the mean of the trees' shares of deposits."""

    trees: list[Any]

    def __call__(self, X: np.ndarray) -> np.ndarray:
        total = np.zeros(len(X))
        shares = [tree.value.ravel() for tree in self.trees]
        for start in range(0, len(X), _BATCH_ROWS):
            progress.check()
            rows = np.asfortranarray(X[start : start + _BATCH_ROWS])
            for tree, share in zip(self.trees, shares):
                total[start : start + _BATCH_ROWS] += share.take(tree.apply(rows))
        return total / len(self.trees)

    @property
    def gini_importance(self) -> np.ndarray:
        return np.mean([tree.compute_feature_importances() for tree in self.trees], axis=0)


def random_forest(
    X: np.ndarray,
    y: np.ndarray,
    seed: int,
    max_features: float = 0,
    min_samples_leaf: float = 1,
    trees: float = TREES,
) -> Forest:
    """Breiman's forest, with the two classes weighted equally."""
    bootstraps = np.random.default_rng(seed).multinomial(
        min(len(y), _BOOTSTRAP_ROWS), np.full(len(y), 1 / len(y)), size=int(trees)
    )
    # On labels of 0 and 1, squared error is Gini impurity.
    labels = y.astype(float)
    tree = DecisionTreeRegressor(
        max_features=int(max_features) or "sqrt",
        min_samples_leaf=int(min_samples_leaf),
        random_state=np.random.RandomState(seed),
    )
    grown = []
    with unchecked():
        for weights in bootstraps * balanced_weights(y):
            progress.check()
            grown.append(tree.fit(X, labels, sample_weight=weights, check_input=False).tree_)
    return Forest(grown)


class ForestLearner:
    def __init__(self, data: TrainingSet, seed: int) -> None:
        self.X, self.y = data.X, data.y
        self.seed = seed
        usual = math.isqrt(self.X.shape[1])
        widths = sorted({usual, min(2 * usual, self.X.shape[1])})
        self.grid: list[Settings] = [
            {"max_features": width, "min_samples_leaf": leaf} for width in widths for leaf in (1, 4)
        ]

    def held_out(self, folds: Sequence[Fold]) -> Callable[[Settings], list[np.ndarray]]:
        return lambda settings: [
            random_forest(self.X[train], self.y[train], self.seed, **settings)(self.X[test])
            for train, test in folds
        ]

    def fit(self, settings: Settings) -> Forest:
        return random_forest(self.X, self.y, self.seed, **settings)
