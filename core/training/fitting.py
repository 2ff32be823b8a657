"""One way to train every estimator, for the map and inside each fold alike."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.base import clone

from ..estimators.averaged import Averaged
from ..estimators.base import Classifier
from ..runtime.cluster import offload
from ..runtime.ranks import resample
from .cell_table import CellTable
from .non_deposits import draw_background, draw_non_deposits
from .options import Options

DEPOSIT = 1
NON_DEPOSIT = 0
BACKGROUND = -1


class TrainingCells(NamedTuple):
    """The cells that a model learns from: deposits, then non-deposits, then background."""

    table: np.ndarray
    labels: np.ndarray
    xy: np.ndarray  # metres from the corner of the grid that it was drawn on
    weights: np.ndarray  # of the deposits; 1 elsewhere
    draws: np.ndarray  # which draw each non-deposit is of, from 1; 0 for the other rows

    @classmethod
    def of(
        cls,
        ground: CellTable,
        deposits: np.ndarray,
        non_deposits: Sequence[np.ndarray],
        background: np.ndarray,
    ) -> TrainingCells:
        """From rows of the ground. `non_deposits` has the rows of each draw."""
        parts = [deposits, *non_deposits, background]
        sizes = [len(part) for part in parts]
        labels = [DEPOSIT, *(NON_DEPOSIT for _ in non_deposits), BACKGROUND]
        draws = [0, *range(1, len(non_deposits) + 1), 0]
        rows = np.concatenate(parts)
        return cls(
            table=ground.table[rows],
            labels=np.repeat(labels, sizes).astype(np.int8),
            xy=ground.xy[rows],
            weights=ground.weights[rows],
            draws=np.repeat(draws, sizes).astype(np.int8),
        )

    def only(self, rows: np.ndarray) -> TrainingCells:
        return TrainingCells(*(part[rows] for part in self))

    @property
    def background(self) -> np.ndarray:
        return self.table[self.labels == BACKGROUND]


def draw_training_cells(
    ground: CellTable, where: np.ndarray, estimator: Classifier, options: Options, seed: int
) -> TrainingCells:
    """Only rows `where` are drawn."""
    rng = np.random.default_rng(seed)
    if ground.barren.any():
        draws = 1
    elif estimator.draws_non_deposits:
        draws = max(options.draws or 1, 1)
    else:
        draws = 0
    non_deposits = [draw_non_deposits(ground, where, options.rules, rng) for _ in range(draws)]
    background = draw_background(ground, where, estimator.background_cells, rng)
    deposits = np.flatnonzero(ground.deposit & where)
    return TrainingCells.of(ground, deposits, non_deposits, background)


def train(estimator: Classifier, training: TrainingCells) -> Classifier:
    """A fitted copy. Of several draws of non-deposits, the first settles the tuning for all."""
    draws = np.unique(training.draws[training.draws > 0])
    if len(draws) < 2:
        return offload(_fit, clone(estimator), training)
    first, *others = (training.only(np.isin(training.draws, (0, draw))) for draw in draws)
    tuned = train(estimator, first)
    # Only its settings are taken: `untuned` also drops the models that it is compared with.
    settings = tuned.untuned().get_params().get("settings")
    untuned = estimator.configured(tune=False, settings=settings)
    return Averaged([tuned, *(train(untuned, cells) for cells in others)])


def _fit(estimator: Classifier, training: TrainingCells) -> Classifier:
    deposits = np.flatnonzero(training.labels == DEPOSIT)
    weights = training.weights[deposits]
    if np.ptp(weights) and not estimator.weighs_deposits:
        rng = np.random.default_rng(estimator.random_state)
        drawn = deposits[resample(weights, len(deposits), rng)]
        training = training.only(np.r_[drawn, np.flatnonzero(training.labels != DEPOSIT)])
    background = None  # without non-deposits, it takes their place
    if NON_DEPOSIT in training.labels:
        background = training.background
        training = training.only(training.labels != BACKGROUND)
    return estimator.fit(training.table, training.labels == DEPOSIT, background, training.weights)
