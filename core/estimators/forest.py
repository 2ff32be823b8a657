"""Random forests, from scikit-learn's trees without the cost of its ensemble's bookkeeping."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from ..runtime import progress
from .base import TrainingSet, unchecked
from .tuning import Fold, Settings

TREES = 100
_MOST_ROWS = 3000  # drawn for one tree
_BATCH = 8192  # rows that stay in the processor's cache while every tree visits them


@dataclass(frozen=True)
class Trees:
    """The mean of the trees' shares of deposits."""

    trees: list[Any]
    subsets: np.ndarray | None = None  # the columns that each was grown on, if not all

    @classmethod
    def grow(cls, samples: Iterable[tuple[np.ndarray, ...]], seed: int, **options: object) -> Trees:
        """A tree for each (X, y, weights). On labels of 0 and 1, squared error is Gini impurity."""
        tree = DecisionTreeRegressor(random_state=np.random.RandomState(seed), **options)
        trees = []
        with unchecked():
            for sample in samples:
                progress.check()
                trees.append(tree.fit(*sample, check_input=False).tree_)
        return cls(trees)

    def __call__(self, X: np.ndarray) -> np.ndarray:
        total = np.zeros(len(X))
        leaves = [tree.value.ravel() for tree in self.trees]
        for start in range(0, len(X), _BATCH):
            progress.check()
            columns = np.ascontiguousarray(X[start : start + _BATCH].T)
            for index, (tree, values) in enumerate(zip(self.trees, leaves)):
                own = columns if self.subsets is None else columns.take(self.subsets[index], axis=0)
                total[start : start + _BATCH] += values.take(tree.apply(own.T))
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
) -> Trees:
    """Breiman's forest, with the two classes weighted equally."""
    draws = np.random.default_rng(seed).multinomial(
        min(len(y), _MOST_ROWS), np.full(len(y), 1 / len(y)), int(trees)
    )
    weights, labels = draws * np.where(y, 0.5 / y.mean(), 0.5 / (1 - y.mean())), y.astype(float)
    options = {
        "max_features": int(max_features) or "sqrt",
        "min_samples_leaf": int(min_samples_leaf),
    }
    return Trees.grow(((X, labels, weight) for weight in weights), seed, **options)


class ForestLearner:
    def __init__(self, data: TrainingSet, seed: int) -> None:
        self.X, self.y, self.seed = data.X, data.y, seed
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

    def fit(self, settings: Settings) -> Trees:
        return random_forest(self.X, self.y, self.seed, **settings)
