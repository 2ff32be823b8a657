"""What all our estimators share: scikit-learn's protocol, gaps and categories."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, ClassVar, NamedTuple

import numpy as np
import sklearn
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_array, check_is_fitted, check_X_y

from .encoding import Encoder

_FINITE = next(name for name in inspect.signature(check_array).parameters if "all_finite" in name)
_CHECKS = {_FINITE: False, "dtype": np.float32}  # the keyword was renamed in scikit-learn 1.6


class Table(NamedTuple):
    """Training rows, and a random sample of the ground that they lie in."""

    X: np.ndarray
    y: np.ndarray  # true for a deposit
    background: np.ndarray
    separate: bool  # else the background is just the rows that are not deposits


def unchecked() -> AbstractContextManager[None]:
    """For thousands of small fits, where scikit-learn's checks would cost more than the work."""
    shortcuts = {"assume_finite", "skip_parameter_validation"} & set(sklearn.get_config())
    return sklearn.config_context(**dict.fromkeys(shortcuts, True))


class Classifier(ClassifierMixin, BaseEstimator):
    """Deposit (the second class) or not. Probabilities assume that the two are equally common.

    A subclass gives `_fit` and `_compare`, and has the parameters `categorical` (the columns that
    hold codes) and `random_state`.
    """

    categorical: Sequence[int]
    random_state: int

    name: Any  # of the model whose probabilities it gives
    draws_non_deposits: ClassVar[bool] = True  # else it learns from deposits against background
    background_cells: ClassVar[int] = 10_000
    uses_context: ClassVar[bool] = False

    def fit(self, X: Any, y: Any, background: np.ndarray | None = None) -> Any:
        """NaN is a gap. By default the `background` is the rows that are not deposits."""
        X, y = check_X_y(X, y, **_CHECKS)
        check_classification_targets(y)
        self.classes_ = np.unique(y)
        if len(self.classes_) != 2:
            raise ValueError(
                f"Only binary classification is supported, not {len(self.classes_)} class(es)."
            )
        self.n_features_in_ = X.shape[1]
        self.chosen_: dict[str, Any] = {}
        deposit = y == self.classes_[1]
        ground = X[~deposit] if background is None else np.asarray(background, np.float32)
        self._fit(Table(X, deposit, ground, background is not None))
        return self

    def compare(self, X: Any, every: bool = True) -> dict[str, np.ndarray]:
        """The probability by each model that was fitted, or only by those needed for `name`."""
        check_is_fitted(self)
        X = check_array(X, **_CHECKS)
        if X.shape[1] != self.n_features_in_:
            expected = f"{type(self).__name__} is expecting {self.n_features_in_} features as input"
            raise ValueError(f"X has {X.shape[1]} features, but {expected}.")
        return self._compare(X, every)

    def probability(self, X: Any) -> np.ndarray:
        return self.compare(X, every=False)[self.name]

    def predict_proba(self, X: Any) -> np.ndarray:
        probability = self.probability(X).astype(float)
        return np.column_stack([1 - probability, probability])

    def predict(self, X: Any) -> np.ndarray:
        deposit = self.probability(X) > 0.5
        return self.classes_[deposit.astype(int)]

    def untuned(self) -> Classifier:
        """A copy that fits quickly: with the settings that this one chose, or else the usual."""
        chosen = {"tune": False, "settings": getattr(self, "chosen_", None)}
        return self.configured(rivals=False, **chosen)

    def configured(self, **parameters: object) -> Classifier:
        """An unfitted copy, with those of the parameters that it has."""
        own = self.get_params()
        return clone(self).set_params(**{key: parameters[key] for key in parameters if key in own})

    def _encoded(self, table: Table, ranked: int = 0, logs: bool = True) -> Table:
        """Fit `encoder_` to the table, and pass the table through it."""
        self.encoder_ = Encoder.fit(
            table.background, table.X[table.y], self.categorical, ranked, logs
        )
        rng = np.random.default_rng(self.random_state)
        X = self.encoder_.for_training(table.X, table.background, rng)
        ground = table.background
        ground = self.encoder_.for_training(ground, ground, rng) if table.separate else X[~table.y]
        return table._replace(X=X, background=ground)

    def _fit(self, table: Table) -> None:
        raise NotImplementedError

    def _compare(self, X: np.ndarray, every: bool) -> dict[str, np.ndarray]:
        raise NotImplementedError

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        tags.input_tags.allow_nan = True
        return tags

    def _more_tags(self) -> dict[str, bool]:  # the same, before scikit-learn 1.6
        return {"binary_only": True, "allow_nan": True}
