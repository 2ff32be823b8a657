"""One way to train every estimator, for the map and inside each fold alike."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from sklearn.base import clone

from ..estimators.averaged import Averaged
from ..estimators.base import Classifier
from ..runtime.cluster import offload
from ..runtime.ranks import resample
from .cell_table import CellTable
from .non_deposits import BACKGROUND, DEPOSIT, Rows, draw_background, draw_non_deposits
from .options import Options


class Training(NamedTuple):
    table: np.ndarray
    labels: np.ndarray
    xy: np.ndarray  # metres from the corner of the grid that it was drawn on
    weights: np.ndarray  # of the deposits; 1 elsewhere
    draws: np.ndarray  # which draw each non-deposit is of, from 1; 0 for the other rows

    @classmethod
    def at(cls, ground: CellTable, rows: Rows) -> Training:
        at = rows.rows
        return cls(ground.table[at], rows.labels, ground.xy[at], ground.weights[at], rows.draws)

    def only(self, rows: np.ndarray) -> Training:
        return Training(*(part[rows] for part in self))

    @property
    def background(self) -> np.ndarray:
        return self.table[self.labels == BACKGROUND]


def draw_rows(
    ground: CellTable, where: np.ndarray, estimator: Classifier, options: Options, seed: int
) -> Rows:
    """Only rows `where` are drawn."""
    rng = np.random.default_rng(seed)
    if ground.barren.any():
        draws = 1
    elif estimator.draws_non_deposits:
        draws = max(options.draws or 1, 1)
    else:
        draws = 0
    return Rows.of(
        np.flatnonzero(ground.deposit & where),
        [draw_non_deposits(ground, where, options.rules, rng) for _ in range(draws)],
        draw_background(ground, where, estimator.background_cells, rng),
    )


def train(estimator: Classifier, training: Training) -> Classifier:
    """A fitted copy. Of several draws of non-deposits, the first settles the tuning for all."""
    draws = np.unique(training.draws[training.draws > 0])
    if len(draws) < 2:
        return offload(_fit, clone(estimator), training)
    first, *others = (training.only(np.isin(training.draws, (0, draw))) for draw in draws)
    tuned = train(estimator, first)
    settled = estimator.configured(
        tune=False, settings=tuned.untuned().get_params().get("settings")
    )
    return Averaged([tuned, *(train(settled, rows) for rows in others)])


def _fit(estimator: Classifier, training: Training) -> Classifier:
    """Without non-deposits, the background takes their place."""
    deposits = np.flatnonzero(training.labels == DEPOSIT)
    weights = training.weights[deposits]
    if np.ptp(weights) and not estimator.weighs_deposits:
        rng = np.random.default_rng(estimator.random_state)
        drawn = deposits[resample(weights, len(deposits), rng)]
        training = training.only(np.r_[drawn, np.flatnonzero(training.labels != DEPOSIT)])
    labelled, deposit = training.labels != BACKGROUND, training.labels == DEPOSIT
    if deposit[labelled].all():
        return estimator.fit(training.table, deposit, None, training.weights)
    rows = training.only(labelled)
    return estimator.fit(rows.table, deposit[labelled], training.background, rows.weights)
