"""What all our estimators share: scikit-learn's protocol, gaps and categories."""

from __future__ import annotations

import inspect
from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, ClassVar, NamedTuple

import numpy as np
import sklearn
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_array, check_is_fitted, check_X_y

from ..errors import UserError
from ..runtime.text import tr
from .encoding import Encoder, filled

# Gaps are allowed. The keyword was renamed in scikit-learn 1.6.
if "ensure_all_finite" in inspect.signature(check_array).parameters:
    _INPUT_CHECKS = {"ensure_all_finite": False, "dtype": np.float32}
else:
    _INPUT_CHECKS = {"force_all_finite": False, "dtype": np.float32}


class TrainingSet(NamedTuple):
    """Training rows, and a random sample of the ground that they lie in."""

    X: np.ndarray
    y: np.ndarray  # true for a deposit
    background: np.ndarray
    has_own_background: bool  # else it is just the rows that are not deposits
    weights: np.ndarray | None = None  # of the rows; only the deposits' count


class Findings(NamedTuple):
    """What a fitted model offers to the report and the metrics. Any part may be empty."""

    settings: Mapping[str, Mapping[str, float]] = {}  # by model
    stacks: Mapping[str, Sequence[str]] = {}  # the models that each stack is made of
    gini_importance: np.ndarray | None = None  # by band
    kept: Sequence[int] = ()  # the bands selected, best first
    convergence: Mapping[str, Sequence[float]] = {}  # by model: the best AUC at each step
    weights: Any = None  # the fitted `WeightsOfEvidence`, if that is the model


def require_one_of(parameter: str, value: object, choices: Collection[str]) -> None:
    if value not in choices:
        message = tr("{name} must be one of {choices}, not {value}.")
        raise UserError(message.format(name=parameter, choices=", ".join(choices), value=value))


def balanced_weights(y: np.ndarray) -> np.ndarray:
    """Weights of the rows that make the two classes count equally."""
    return np.where(y, 0.5 / y.mean(), 0.5 / (1 - y.mean()))


def unchecked() -> AbstractContextManager[None]:
    """For thousands of small fits, where scikit-learn's checks would cost more than the work."""
    shortcuts = {"assume_finite", "skip_parameter_validation"} & set(sklearn.get_config())
    return sklearn.config_context(**dict.fromkeys(shortcuts, True))


class Classifier(ClassifierMixin, BaseEstimator):
    """Deposit (the second class) or not. Probabilities assume that the two are equally common.

    A subclass gives `_fit` and `_compare`, and has the parameters `categorical` (the columns that
    hold codes) and `random_state`. The rest of the plugin asks a model only for what is declared
    here.
    """

    categorical: Sequence[int]
    random_state: int

    name: Any  # of the model whose probabilities it gives

    # What it needs.
    draws_non_deposits: ClassVar[bool] = True  # else it learns from deposits against background
    background_cells: ClassVar[int] = 10_000
    uses_context: ClassVar[bool] = False  # each band's surroundings, as more columns
    uses_positions: ClassVar[bool] = False  # as the last two columns, with the parameter `side`

    # What it offers; see also `findings`.
    weighs_deposits: ClassVar[bool] = False  # else they are resampled by their weights
    quick: ClassVar[bool] = False  # so that validation may be repeated many times

    # How its paper presents it.
    free_classes: bool = False  # as `Band.free_classes`
    ranks_each_band: bool = False  # by its importance, and not only each family of them

    @property
    def looks_near_deposits(self) -> bool:
        """Whether it counts closeness to known deposits, and so holds only on its own ground."""
        return False

    def fit(
        self,
        X: Any,
        y: Any,
        background: np.ndarray | None = None,
        weights: np.ndarray | None = None,
    ) -> Any:
        """NaN is a gap. By default the `background` is the rows that are not deposits.

        A model that `weighs_deposits` takes `weights`, one for each row.
        """
        X, y = check_X_y(X, y, **_INPUT_CHECKS)
        check_classification_targets(y)
        self.classes_ = np.unique(y)
        if len(self.classes_) != 2:
            raise ValueError(
                f"Only binary classification is supported, not {len(self.classes_)} class(es)."
            )
        self.n_features_in_ = X.shape[1]
        self.chosen_: dict[str, dict[str, float]] = {}  # each model's settings
        deposit = y == self.classes_[1]
        ground = X[~deposit] if background is None else np.asarray(background, np.float32)
        self._fit(TrainingSet(X, deposit, ground, background is not None, weights))
        return self

    def compare(self, X: Any, every: bool = True) -> dict[str, np.ndarray]:
        """The probability by each model that was fitted, or only by those needed for `name`."""
        check_is_fitted(self)
        X = check_array(X, **_INPUT_CHECKS)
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

    def findings(self) -> Findings:
        return Findings(self.chosen_)

    def lightened(self) -> Classifier:
        """A copy for one of many repeats of validation, which average out its noise."""
        return self

    def untuned(self) -> Classifier:
        """A copy that fits quickly: with the settings that this one chose, or else the usual."""
        settings = getattr(self, "chosen_", self.get_params().get("settings"))
        return self.configured(compare_all=False, tune=False, settings=settings)

    def configured(self, **parameters: object) -> Classifier:
        """An unfitted copy, with those of the parameters that it has."""
        own = self.get_params(deep=False)
        return clone(self).set_params(**{key: parameters[key] for key in parameters if key in own})

    def _encoded(self, data: TrainingSet, logs: bool = True) -> TrainingSet:
        """Fit `encoder_` to the rows, and pass them through it."""
        self.encoder_ = Encoder.fit(data.background, data.X[data.y], self.categorical, logs)
        rng = np.random.default_rng(self.random_state)
        X = self.encoder_(filled(data.X, data.background, rng))
        if data.has_own_background:
            ground = self.encoder_(filled(data.background, data.background, rng))
        else:
            ground = X[~data.y]
        return data._replace(X=X, background=ground)

    def _fit(self, data: TrainingSet) -> None:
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
