"""Any scikit-learn classifier as one of our models."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from sklearn.base import BaseEstimator, clone, is_classifier

from ..errors import UserError
from ..runtime.text import tr
from .base import Classifier, TrainingSet
from .logistic import Logistic


def as_model(estimator: BaseEstimator) -> Classifier:
    """Ours as they are, and any other classifier adapted."""
    if isinstance(estimator, Classifier):
        return estimator
    if not (isinstance(estimator, BaseEstimator) and is_classifier(estimator)):
        message = tr(
            "The model must be a scikit-learn classifier, such as Ensemble(), not {given}."
        )
        raise UserError(message.format(given=repr(estimator)[:80]))
    return Adapted(estimator)


class Adapted(Classifier):
    """It learns from drawn non-deposits, on standardised bands with a column for each category."""

    def __init__(
        self, estimator: BaseEstimator, categorical: Sequence[int] = (), random_state: int = 0
    ) -> None:
        self.estimator = estimator
        self.categorical = categorical
        self.random_state = random_state

    @property
    def name(self) -> str:
        return type(self.estimator).__name__

    def _fit(self, data: TrainingSet) -> None:
        data = self._encoded(data)
        unseeded = [
            key
            for key, value in self.estimator.get_params().items()
            if key.endswith("random_state") and value is None
        ]
        seeded = clone(self.estimator).set_params(**dict.fromkeys(unseeded, self.random_state))
        self.fitted_ = seeded.fit(data.X, data.y.astype(int))
        self.calibration_ = None
        if not hasattr(self.fitted_, "predict_proba"):
            self.calibration_ = Logistic.calibrate(self._decide(data.X), data.y)

    def _decide(self, X: np.ndarray) -> np.ndarray:
        return getattr(self.fitted_, "decision_function", self.fitted_.predict)(X)

    def _compare(self, X: np.ndarray, every: bool) -> dict[str, np.ndarray]:
        scaled = self.encoder_(X)
        if self.calibration_:
            return {self.name: self.calibration_(self._decide(scaled)[:, None])}
        return {self.name: self.fitted_.predict_proba(scaled)[:, 1]}
