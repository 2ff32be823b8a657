"""The Lhasa paper's models: an SVM on all bands, on a forest's pick of them, and on GBDT leaves."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

import numpy as np
from sklearn.ensemble import GradientBoostingClassifier

from ..runtime import progress
from .base import Classifier, Findings, TrainingSet, require_one_of, unchecked
from .forest import TREES, ForestLearner, random_forest
from .svm import ColumnSpace, FittedSVM, SVMLearner
from .tuning import STACKING_FOLDS, Scorer, Settings, grid_search, objective, particle_swarm

MODELS = {"all": "SVM", "selected": "RF-selected SVM", "leaves": "GBDT-SVM"}
# The box that the swarm searches, in log₁₀ C and log₁₀ gamma.
_LOG_LOW = (-1.0, -4.0)
_LOG_HIGH = (2.5, 0.0)
# The paper searches for the forest's size alone, and keeps the usual depth and features.
_FOREST_GRID: list[Settings] = [{"trees": count} for count in (TREES, 50, 200)]
_NODES = 15  # in a tree of depth 3


@dataclass(frozen=True)
class LeafSpace:
    """One-hot leaves, never built: two rows are √2 apart for each tree that parts them."""

    trees: list[Any]

    @classmethod
    def fit(cls, X: np.ndarray, y: np.ndarray, seed: int) -> LeafSpace:
        boosting = GradientBoostingClassifier(
            n_estimators=TREES,
            max_depth=3,
            max_features="sqrt",
            min_samples_split=4,
            random_state=seed,
        )
        with unchecked():
            boosting.fit(X, y, monitor=lambda *_: progress.check())
        return cls([tree.tree_ for tree in boosting.estimators_[:, 0]])

    def _leaves(self, X: np.ndarray) -> list[np.ndarray]:
        rows = np.ascontiguousarray(X)
        return [tree.apply(rows) for tree in self.trees]

    def against(self, anchors: np.ndarray) -> Scorer:
        # (trees, leaves, anchors): 1 where a row in that leaf is parted from the anchor.
        leaves = np.array(self._leaves(anchors))
        parted = (np.arange(_NODES)[:, None] != leaves[:, None]).astype(np.uint8)
        # Summed for each pair of trees and each pair of their leaves, which halves the look-ups.
        pairs = parted[0::2, :, None] + parted[1::2, None, :]
        return partial(self._closeness, pairs.reshape(len(pairs), _NODES**2, -1))

    def _closeness(self, tables: np.ndarray, X: np.ndarray) -> np.ndarray:
        leaves = self._leaves(X)
        partings = np.zeros((len(X), tables.shape[2]), np.uint8)
        for table, first, second in zip(tables, leaves[0::2], leaves[1::2]):
            partings += table.take(first * _NODES + second, axis=0)
        return partings * np.float32(-2)


class GBDTSVM(Classifier):
    """The Lhasa paper's model: an RBF support vector machine on the leaves of boosted trees.

    Parameters
    ----------
    features
        What the mapped machine learns from: "leaves", the "selected" bands, or "all" bands.
    keep
        How many bands the random forest selects; by default half.
    compare_all
        Whether to fit the other two machines as well, to compare them.
    tune, settings
        Whether to find each machine's `C` and `gamma` by particle swarm, and the forest's `trees`
        by grid search; or else those, by the machine's name.
    categorical, random_state
        The columns that hold codes, and the seed.

    Examples
    --------
    >>> X = np.arange(40.0)[:, None]
    >>> GBDTSVM(tune=False).fit(X, X[:, 0] > 25).predict([[5], [35]]).tolist()
    [False, True]
    """

    def __init__(
        self,
        features: str = "leaves",
        keep: int | None = None,
        compare_all: bool = True,
        tune: bool = True,
        settings: dict[str, Settings] | None = None,
        categorical: Sequence[int] = (),
        random_state: int = 0,
    ) -> None:
        self.features = features
        self.keep = keep
        self.compare_all = compare_all
        self.tune = tune
        self.settings = settings
        self.categorical = categorical
        self.random_state = random_state

    @property
    def name(self) -> str:
        require_one_of("features", self.features, MODELS)
        return MODELS[self.features]

    def findings(self) -> Findings:
        return Findings(
            settings=self.chosen_,
            gini_importance=self.gini_importance_,
            kept=self.kept_,
            convergence=self.convergence_,
        )

    def _gini_importance(self, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        by_column = random_forest(X, y, self.random_state, **self.forest_).gini_importance
        return np.bincount(self.encoder_.columns, by_column)

    def _select(self, X: np.ndarray, y: np.ndarray) -> ColumnSpace:
        """The bands of highest Gini importance; a categorical band's classes go together."""
        importance = self._gini_importance(X, y)
        keep = self.keep or math.ceil(len(importance) / 2)
        best = np.argsort(-importance, kind="stable")[:keep]
        columns = [np.flatnonzero(self.encoder_.columns == band) for band in best]
        return ColumnSpace(np.concatenate(columns))

    def _forest_settings(self, data: TrainingSet) -> Settings:
        if not self.tune:
            given = (self.settings or {}).get(MODELS["selected"], {})
            return {"trees": given.get("trees", TREES)}
        learner = ForestLearner(data, self.random_state)
        learner.grid = _FOREST_GRID
        return grid_search(learner, data.y, self.random_state, STACKING_FOLDS)

    def _swarm(self, learner: SVMLearner) -> tuple[Settings, list[float]]:
        """The best settings, to three figures; and the best AUC at each step."""

        def settings(point: np.ndarray) -> Settings:
            return {key: float(f"{10**log:.3g}") for key, log in zip(("C", "gamma"), point)}

        score = objective(learner, learner.y, STACKING_FOLDS, self.random_state)
        best, history = particle_swarm(
            lambda point: score(settings(point)), _LOG_LOW, _LOG_HIGH, self.random_state
        )
        return settings(best), history

    def _fit(self, data: TrainingSet) -> None:
        data = self._encoded(data)
        spaces = {
            "all": None,
            "selected": self._select,
            "leaves": partial(LeafSpace.fit, seed=self.random_state),
        }
        self.machines_: dict[str, FittedSVM] = {}
        self.convergence_: dict[str, list[float]] = {}
        self.kept_: list[int] = []
        self.gini_importance_ = None
        for features, name in MODELS.items():
            if name != self.name and not self.compare_all:
                continue
            if features == "selected":
                self.forest_ = self._forest_settings(data)
            learner = SVMLearner(data, self.random_state, fit_space=spaces[features])
            settings = (self.settings or {}).get(name, learner.grid[0])
            if self.tune:
                settings, self.convergence_[name] = self._swarm(learner)
            self.chosen_[name] = settings
            self.machines_[name] = learner.fit(settings)
            if features == "selected":
                self.chosen_[name] = {**settings, **self.forest_}
                self.gini_importance_ = self._gini_importance(data.X, data.y)
                bands = self.encoder_.columns[cast(ColumnSpace, learner.space).columns]
                self.kept_ = list(dict.fromkeys(bands.tolist()))

    def _compare(self, X: np.ndarray, every: bool) -> dict[str, np.ndarray]:
        scaled = self.encoder_(X)
        names = self.machines_ if every else [self.name]
        return {name: self.machines_[name](scaled) for name in names}
