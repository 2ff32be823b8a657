"""The Beishan paper's models: three tuned learners, and every stack of them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from .base import Classifier, Findings, TrainingSet, require_one_of
from .forest import ForestLearner
from .logistic import Logistic
from .maxent import MaxEntLearner
from .svm import FittedSVM, SVMLearner
from .tuning import Learner, Scorer, Settings, grid_search, stacking_folds

LEARNERS = ("RF", "SVM", "MaxEnt")


class Stacking(Classifier):
    """The Beishan paper's model: a logistic regression on the learners' out-of-fold probabilities.

    Parameters
    ----------
    learners
        Any of "RF", "SVM" and "MaxEnt".
    kernel
        The SVM's: "rbf", "sigmoid" or "linear".
    tune, settings
        Whether to find each learner's settings by grid search; or else those settings, by name.
    categorical, random_state
        The columns that hold codes, and the seed.

    Examples
    --------
    >>> X = np.arange(40.0)[:, None]
    >>> Stacking(("RF", "SVM"), tune=False).fit(X, X[:, 0] > 25).predict([[5], [35]]).tolist()
    [False, True]
    """

    free_classes = ranks_each_band = True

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
        return "-".join(self._learner_names())

    def _learner_names(self) -> list[str]:
        """In the usual order and spelling, however they were given."""
        given = [self.learners] if isinstance(self.learners, str) else self.learners
        spelt = {name.casefold(): name for name in LEARNERS}
        chosen = [spelt.get(str(name).casefold(), name) for name in given]
        for name in chosen or ["()"]:  # an empty list is refused too
            require_one_of("learners", name, LEARNERS)
        return [name for name in LEARNERS if name in chosen]

    def findings(self) -> Findings:
        stacks = {"-".join(members): members for members in self.stacks_}
        return Findings(self.chosen_, stacks)

    def _learner(self, name: str, data: TrainingSet) -> Learner:
        if name == "RF":
            return ForestLearner(data, self.random_state)
        if name == "SVM":
            return SVMLearner(data, self.random_state, self.kernel)
        return MaxEntLearner(data)

    def _fit(self, data: TrainingSet) -> None:
        data = self._encoded(data)
        names = self._learner_names()
        folds = stacking_folds(data.y, self.random_state)
        self.scorers_: dict[str, Scorer] = {}
        held_out = {}
        for name in names:
            learner = self._learner(name, data)
            usual = (self.settings or {}).get(name, learner.grid[0])
            settings = grid_search(learner, data.y, self.random_state) if self.tune else usual
            scorer = learner.fit(settings)
            self.chosen_[name] = settings
            self.scorers_[name] = scorer
            if len(names) > 1:
                scores = np.concatenate(learner.held_out(folds)(settings))
                if isinstance(scorer, FittedSVM):  # its held-out scores are not yet probabilities
                    scores = scorer.calibration(scores[:, None])
                held_out[name] = scores
        y = data.y[np.concatenate([fold.test for fold in folds])]
        self.stacks_ = {
            members: Logistic.fit_non_negative(
                np.column_stack([held_out[name] for name in members]), y
            )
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
