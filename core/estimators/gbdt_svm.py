"""The Lhasa paper's models: an SVM on all bands, on a forest's pick of them, and on GBDT leaves."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.ensemble import GradientBoostingClassifier

from ..runtime import progress
from .base import Classifier, Findings, TrainingSet, require_one_of, unchecked
from .forest import TREES, ForestLearner, random_forest
from .svm import Bands, Machine, SVMLearner
from .tuning import STACKING_FOLDS, Scorer, Settings, grid_search, objective, particle_swarm

MODELS = {"all": "SVM", "selected": "RF-selected SVM", "leaves": "GBDT-SVM"}
_LOG_LOW, _LOG_HIGH = (-1.0, -4.0), (2.5, 0.0)  # of C and gamma
# The paper searches for the forest's size alone, and keeps the usual depth and features.
_FORESTS: list[Settings] = [{"trees": count} for count in (TREES, 50, 200)]
_NODES = 15  # in a tree of depth 3


@dataclass(frozen=True)
class Leaves:
    """One-hot leaves, never built: two rows are √2 apart for each tree that parts them."""

    trees: list[Any]

    @classmethod
    def fit(cls, X: np.ndarray, y: np.ndarray, seed: int) -> Leaves:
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

    def of(self, X: np.ndarray) -> list[np.ndarray]:
        rows = np.ascontiguousarray(X)
        return [tree.apply(rows) for tree in self.trees]

    def against(self, anchors: np.ndarray) -> Scorer:
        parted = (np.arange(_NODES)[:, None] != np.array(self.of(anchors))[:, None]).astype(
            np.uint8
        )
        pairs = parted[0::2, :, None] + parted[1::2, None, :]
        return _Partings(self, pairs.reshape(len(pairs), _NODES**2, -1))


@dataclass(frozen=True)
class _Partings:
    space: Leaves
    tables: np.ndarray  # for two trees at a time and each pair of leaves: partings from each anchor

    def __call__(self, X: np.ndarray) -> np.ndarray:
        leaves = self.space.of(X)
        partings = np.zeros((len(X), self.tables.shape[2]), np.uint8)
        for table, first, second in zip(self.tables, leaves[0::2], leaves[1::2]):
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
        return Findings(self.chosen_, (), self.gini_importance_, self.kept_, self.convergence_)

    def _gini_importance(self, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        by_column = random_forest(X, y, self.random_state, **self.forest_).gini_importance
        return np.bincount(self.encoder_.columns, by_column)

    def _select(self, X: np.ndarray, y: np.ndarray) -> Bands:
        """The bands of highest Gini importance; a categorical band's classes go together."""
        column_bands, importance = self.encoder_.columns, self._gini_importance(X, y)
        best = np.argsort(-importance, kind="stable")[: self.keep or -(-len(importance) // 2)]
        return Bands(np.concatenate([np.flatnonzero(column_bands == band) for band in best]))

    def _forest_settings(self, data: TrainingSet) -> Settings:
        if not self.tune:
            given = (self.settings or {}).get(MODELS["selected"], {})
            return {"trees": given.get("trees", TREES)}
        learner = ForestLearner(data, self.random_state)
        learner.grid = _FORESTS
        return grid_search(learner, data.y, self.random_state, STACKING_FOLDS)

    def _swarm(self, learner: SVMLearner) -> tuple[Settings, list[float]]:
        def settings(point: np.ndarray) -> Settings:
            return {key: float(f"{10**log:.3g}") for key, log in zip(("C", "gamma"), point)}

        score = objective(learner, learner.y, STACKING_FOLDS, self.random_state)
        best, history = particle_swarm(
            lambda point: score(settings(point)), _LOG_LOW, _LOG_HIGH, self.random_state
        )
        return settings(best), history

    def _fit(self, data: TrainingSet) -> None:
        data, seed = self._encoded(data), self.random_state
        spaces = (None, self._select, lambda X, y: Leaves.fit(X, y, seed))
        self.machines_: dict[str, Machine] = {}
        self.convergence_: dict[str, list[float]] = {}
        self.kept_: list[int] = []
        self.gini_importance_ = None
        for name, space in zip(MODELS.values(), spaces):
            if name != self.name and not self.compare_all:
                continue
            if name == MODELS["selected"]:
                self.forest_ = self._forest_settings(data)
            learner = SVMLearner(data, seed, space=space)
            self.chosen_[name] = (self.settings or {}).get(name, learner.grid[0])
            if self.tune:
                self.chosen_[name], self.convergence_[name] = self._swarm(learner)
            self.machines_[name] = learner.fit(self.chosen_[name])
            if isinstance(learner.space, Bands) and learner.space.columns is not None:
                self.chosen_[name] = {**self.chosen_[name], **self.forest_}
                self.gini_importance_ = self._gini_importance(data.X, data.y)
                self.kept_ = list(
                    dict.fromkeys(self.encoder_.columns[learner.space.columns].tolist())
                )

    def _compare(self, X: np.ndarray, every: bool) -> dict[str, np.ndarray]:
        scaled, names = self.encoder_(X), self.machines_ if every else [self.name]
        return {name: self.machines_[name](scaled) for name in names}
