"""The recommended model: randomised trees and a shrunken discriminant, on bands and their context."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import linalg
from scipy.special import expit, logit

from .base import Classifier, Table
from .context import LOCAL_LAYERS
from .forest import Trees

_TREES = 250
_COLUMNS = 16  # that one tree may use
_MOST_DEPOSITS = 100  # that one tree sees, beside twice as many background cells
_LINEAR = 0.4  # the discriminant's weight when bands far outnumber deposits


class Ensemble(Classifier):
    """Deposits against random background cells. It has nothing to tune.

    With context, the columns are `bands` values followed by their context layers. With `nearness`,
    the last two columns are positions in metres, and closeness to the deposits counts too.
    """

    name = "Ensemble"
    draws_non_deposits = False
    uses_context = True

    def __init__(
        self,
        nearness: bool = False,
        bands: int | None = None,
        categorical: Sequence[int] = (),
        random_state: int = 0,
    ) -> None:
        self.nearness = nearness
        self.bands = bands
        self.categorical = categorical
        self.random_state = random_state

    def _fit(self, table: Table) -> None:
        rng = np.random.default_rng(self.random_state)
        X = np.clip(table.X, -6, 6)
        deposits, ground = X[table.y], X[~table.y]
        centre, spread = ground.mean(axis=0), ground.std(axis=0) + 1e-6
        shift = ((deposits.mean(axis=0) - centre) / spread).astype(float)
        shift[spread < 1e-3] = 0
        odds = shift**2 + 0.1 * np.mean(shift**2) + 1e-12
        count = min(len(deposits), _MOST_DEPOSITS)
        labels = (np.arange(3 * count) < count).astype(float)
        subsets = [
            rng.choice(len(odds), min(len(odds), _COLUMNS), False, odds / odds.sum())
            for _ in range(_TREES)
        ]

        def samples() -> Iterator[tuple[np.ndarray, np.ndarray]]:
            for columns in subsets:
                rows = [
                    part[np.ix_(rng.integers(len(part), size=n), columns)]
                    for part, n in ((deposits, count), (ground, 2 * count))
                ]
                yield np.concatenate(rows), labels

        options = {"splitter": "random", "max_features": 0.7, "min_samples_leaf": 4}
        self.trees_ = Trees.grow(samples(), self.random_state, **options).reading(subsets)
        bands = self.bands or self.n_features_in_
        size = np.abs(shift) * (self.encoder_.columns < LOCAL_LAYERS * bands)
        size /= size.max() or 1
        some = (ground[rng.integers(len(ground), size=2000)] - centre) / spread * size
        slope = linalg.solve(
            some.T @ some / len(some) + np.eye(len(size)), shift * size, assume_a="pos"
        )
        slope *= _LINEAR * bands / (bands + len(deposits)) * size / ((some @ slope).std() or 1)
        self.slope_ = (slope / spread).astype(np.float32)
        self.intercept_ = np.log(2) - shift @ slope / 2 - centre @ self.slope_

    def _compare(self, X: np.ndarray, every: bool) -> dict[str, np.ndarray]:
        np.clip(X, -6, 6, out=X)
        votes = (self.trees_(X) * _TREES + 0.5) / (_TREES + 1)
        return {self.name: expit(logit(votes) + X @ self.slope_ + self.intercept_)}
