"""The Beishan paper's models: three tuned learners, and every stack of them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from .base import Classifier, Table
from .forest import ForestLearner
from .logistic import Logistic
from .maxent import MaxEntLearner
from .svm import Machine, SVMLearner
from .tuning import STACKING_FOLDS, Learner, Scorer, Settings, grid_search, stratified_folds

LEARNERS = ("RF", "SVM", "MaxEnt")


class Stacking(Classifier):
    """A logistic regression on the learners' out-of-fold probabilities.

    `settings` holds each learner's, by name; `tune` finds them by grid search instead.
    """

    def __init__(
        self,
        learners: Sequence[str] = LEARNERS,
        kernel: str = "rbf",
        tune: bool = True,
        settings: dict[str, Settings] | None = None,
        categorical: Sequence[int] = (),
        random_state: int = 0,
    ) -> None:
        self.learners = learners
        self.kernel = kernel
        self.tune = tune
        self.settings = settings
        self.categorical = categorical
        self.random_state = random_state

    @property
    def name(self) -> str:
        return "-".join(name for name in LEARNERS if name in self.learners)

    def _learner(self, name: str, table: Table) -> Learner:
        if name == "SVM":
            return SVMLearner(table, self.random_state, self.kernel)
        return ForestLearner(table, self.random_state) if name == "RF" else MaxEntLearner(table)

    def _fit(self, table: Table) -> None:
        table, names = self._encoded(table), self.name.split("-")
        folds = stratified_folds(table.y, STACKING_FOLDS, self.random_state)
        self.scorers_: dict[str, Scorer] = {}
        held_out = {}
        for name in names:
            learner = self._learner(name, table)
            usual = (self.settings or {}).get(name, learner.grid[0])
            settings = grid_search(learner, table.y, self.random_state) if self.tune else usual
            self.chosen_[name], self.scorers_[name] = settings, (scorer := learner.fit(settings))
            if len(names) > 1:
                scores = np.concatenate(learner.held_out(folds)(settings))
                if isinstance(scorer, Machine):  # its held-out scores are not yet probabilities
                    scores = scorer.calibration(scores[:, None])
                held_out[name] = scores
        y = table.y[np.concatenate([fold.test for fold in folds])]
        self.stacks_ = {
            members: Logistic.rising(np.column_stack([held_out[name] for name in members]), y)
            for size in range(2, len(names) + 1)
            for members in combinations(names, size)
        }

    def _compare(self, X: np.ndarray, every: bool) -> dict[str, np.ndarray]:
        scaled = self.encoder_(X)
        scores = {name: scorer(scaled) for name, scorer in self.scorers_.items()}
        for members, stack in self.stacks_.items():
            if every or len(members) == len(self.scorers_):
                scores["-".join(members)] = stack(np.column_stack([scores[n] for n in members]))
        return scores
