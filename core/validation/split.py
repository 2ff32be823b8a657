"""The papers' own test: deposits against non-deposits that were drawn far from them.

It is optimistic, and is here so that users can compare with the literature.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from sklearn import metrics

from ..errors import UserError
from ..estimators.base import Classifier
from ..runtime.cluster import offload
from ..training.cell_table import CellTable
from ..training.fitting import TrainingCells, train
from ..training.non_deposits import Rules, draw_background, draw_non_deposits

_TEST_SHARE = 0.3


@dataclass(frozen=True)
class HoldOut:
    """The rows held out for the test: which are deposits, and what each model gave them."""

    deposit: np.ndarray
    probabilities: dict[str, np.ndarray]

    def metrics(self, name: str) -> dict[str, float]:
        truth, probability = self.deposit, self.probabilities[name]
        called = probability > 0.5
        precision, recall, f1, _ = metrics.precision_recall_fscore_support(
            truth, called, average="binary", zero_division=0
        )
        return {
            "auc": float(metrics.roc_auc_score(truth, probability)),
            "accuracy": float(metrics.accuracy_score(truth, called)),
            "recall": float(recall),
            "precision": float(precision),
            "f1": float(f1),
            "kappa": float(metrics.cohen_kappa_score(truth, called)),
        }

    def roc(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        return metrics.roc_curve(self.deposit, self.probabilities[name])[:2]


def random_split(ground: CellTable, estimator: Classifier, rules: Rules, seed: int) -> HoldOut:
    """Train on 70% of each class, and test on the rest."""
    rng = np.random.default_rng(seed)
    deposits = np.flatnonzero(ground.training_deposit)
    others = draw_non_deposits(ground, ground.training, rules, rng)
    train_deposits, test_deposits = _train_test_split(deposits, rng)
    train_others, test_others = _train_test_split(others, rng)
    non_deposits = [train_others] if estimator.draws_non_deposits or ground.barren.any() else []
    background = draw_background(ground, ground.training, estimator.background_cells, rng)
    fitted = train(estimator, TrainingCells.of(ground, train_deposits, non_deposits, background))
    return _tested(ground, fitted, np.r_[test_deposits, test_others])


def _train_test_split(rows: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    rows = rng.permutation(rows)
    tested = max(round(_TEST_SHARE * len(rows)), 1)
    return rows[tested:], rows[:tested]


def area_split(ground: CellTable, fitted: Classifier, rules: Rules, seed: int) -> HoldOut | None:
    """Test a model outside its training area; None if no non-deposits can be had there."""
    beyond = ~ground.training
    if ground.barren[beyond].sum() < 2:
        ground = replace(ground, barren=np.zeros_like(beyond))
    try:
        others = draw_non_deposits(ground, beyond, rules, np.random.default_rng(seed))
    except UserError:
        return None
    return _tested(ground, fitted, np.r_[np.flatnonzero(ground.deposit & beyond), others])


def _tested(ground: CellTable, fitted: Classifier, rows: np.ndarray) -> HoldOut:
    return HoldOut(ground.deposit[rows], offload(fitted.compare, ground.table[rows]))
