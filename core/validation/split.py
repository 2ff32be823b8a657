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
from ..training.fitting import Training, train
from ..training.non_deposits import Rows, Rules, draw_background, draw_non_deposits

_TEST_SHARE = 0.3


@dataclass(frozen=True)
class Split:
    deposit: np.ndarray  # of the test rows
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


def random_split(ground: CellTable, estimator: Classifier, rules: Rules, seed: int) -> Split:
    """Train on 70% of each class, and test on the rest."""
    rng = np.random.default_rng(seed)
    classes = (
        np.flatnonzero(ground.deposit & ground.training),
        draw_non_deposits(ground, ground.training, rules, rng),
    )
    (tested, deposits), (tested_others, others) = (
        np.split(rng.permutation(rows), [max(round(_TEST_SHARE * len(rows)), 1)])
        for rows in classes
    )
    drawn = [others] * bool(estimator.draws_non_deposits or ground.barren.any())
    background = draw_background(ground, ground.training, estimator.background_cells, rng)
    fitted = train(estimator, Training.at(ground, Rows.of(deposits, drawn, background)))
    return _tested(ground, fitted, np.r_[tested, tested_others])


def area_split(ground: CellTable, fitted: Classifier, rules: Rules, seed: int) -> Split | None:
    """Test a model outside its training area; None if no non-deposits can be had there."""
    beyond = ~ground.training
    if ground.barren[beyond].sum() < 2:
        ground = replace(ground, barren=np.zeros_like(beyond))
    try:
        others = draw_non_deposits(ground, beyond, rules, np.random.default_rng(seed))
    except UserError:
        return None
    return _tested(ground, fitted, np.r_[np.flatnonzero(ground.deposit & beyond), others])


def _tested(ground: CellTable, fitted: Classifier, rows: np.ndarray) -> Split:
    return Split(ground.deposit[rows], offload(fitted.compare, ground.table[rows]))
