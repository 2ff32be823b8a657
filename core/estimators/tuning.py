"""Choose a learner's settings by cross-validation: over a grid, or by particle swarm."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from ..runtime import progress
from ..runtime.ranks import auc

Settings = dict[str, float]
Scorer = Callable[[np.ndarray], np.ndarray]

TUNING_FOLDS = 10
STACKING_FOLDS = 5
_MOST_TUNING_ROWS = 600
_MOST_STACKING_ROWS = 1500  # plenty, for the two to four numbers that are fitted on them

# Clerc and Kennedy's constriction: how much speed a particle keeps, and how hard the bests pull.
_INERTIA = 0.7298
_PULL = 1.49618


class Fold(NamedTuple):
    train: np.ndarray
    test: np.ndarray


class Learner(Protocol):
    """One kind of model, set up on one training table."""

    grid: list[Settings]  # the usual settings come first

    def held_out(self, folds: Sequence[Fold]) -> Callable[[Settings], list[np.ndarray]]:
        """Get ready to score each fold's test rows, under any settings."""

    def fit(self, settings: Settings) -> Scorer:
        """Train on every row. The result gives probabilities."""


def subsample(y: np.ndarray, most: int, seed: int) -> np.ndarray:
    """The rows in a random order; if there are over `most`, at most half as many of each class."""
    order = np.random.default_rng(seed).permutation(len(y))
    limit = most // 2 if len(y) > most else most
    return np.r_[order[y[order]][:limit], order[~y[order]][:limit]]


def stratified_folds(y: np.ndarray, count: int, seed: int, most: int | None = None) -> list[Fold]:
    """Folds that each hold both classes; fewer than `count` if a class has fewer rows."""
    rows = subsample(y, most or len(y), seed)
    count = min(count, y[rows].sum(), (~y[rows]).sum())
    if count < 2:
        return [Fold(rows, rows)]
    which = np.arange(len(rows)) % count
    return [Fold(rows[which != fold], rows[which == fold]) for fold in range(count)]


def stacking_folds(y: np.ndarray, seed: int) -> list[Fold]:
    """For the out-of-fold scores that a calibration or a stack is fitted on."""
    return stratified_folds(y, STACKING_FOLDS, seed, _MOST_STACKING_ROWS)


def objective(
    learner: Learner, y: np.ndarray, count: int, seed: int
) -> Callable[[Settings], float]:
    """The mean AUC over `count` folds, as a function of the settings."""
    folds = stratified_folds(y, count, seed, _MOST_TUNING_ROWS)
    held_out = learner.held_out(folds)

    def score(settings: Settings) -> float:
        progress.check()
        aucs = [auc(scores, y[fold.test]) for fold, scores in zip(folds, held_out(settings))]
        return round(sum(aucs) / len(aucs), 9)

    return score


def grid_search(learner: Learner, y: np.ndarray, seed: int, folds: int = TUNING_FOLDS) -> Settings:
    return max(learner.grid, key=objective(learner, y, folds, seed))


def particle_swarm(
    function: Callable[[np.ndarray], float],
    low: Sequence[float],
    high: Sequence[float],
    seed: int = 0,
    particles: int = 10,
    steps: int = 10,
) -> tuple[np.ndarray, list[float]]:
    """The point in the box where `function` is highest, and the best value after each step."""
    rng = np.random.default_rng(seed)
    shape = (particles, len(low))
    span = np.subtract(high, low)
    strata = rng.permuted(np.indices(shape)[0], axis=0)  # a Latin hypercube covers the box evenly
    position = low + span * (strata + rng.random(shape)) / particles
    speed = span * rng.uniform(-0.2, 0.2, shape)
    bests = position.copy()  # each particle's best point so far
    heights = np.full(particles, -np.inf)  # and the value there
    history = []
    for _ in range(steps):
        values = np.array([function(point) for point in position])
        better = values > heights
        bests[better] = position[better]
        heights[better] = values[better]
        history.append(float(heights.max()))
        own, shared = rng.random((2, *shape))
        pull = own * (bests - position) + shared * (bests[heights.argmax()] - position)
        speed = _INERTIA * speed + _PULL * pull
        position = np.clip(position + speed, low, high)
        speed[(position == low) | (position == high)] *= -0.5  # it bounces off the walls
    return bests[heights.argmax()], history
