"""Bands as columns that any learner can use: on one scale, without codes or gaps."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

_MOST_CLASSES = 40  # of one band; the rarer ones share a row of zeros
_MOST_ROWS = 2_000  # to measure a column's centre and spread on


@dataclass(frozen=True)
class Encoder:
    """Standardises numbers, as logarithms if they are very skewed, and gives each class a column."""

    numeric: np.ndarray
    logged: np.ndarray  # positions among the numeric columns
    floor: np.ndarray
    centre: np.ndarray
    spread: np.ndarray
    classes: dict[int, tuple[np.ndarray, np.ndarray]]  # each column's codes, and their shares

    @classmethod
    def fit(cls, ground: np.ndarray, deposits: np.ndarray, categorical: Sequence[int]) -> Encoder:
        numeric = np.setdiff1d(np.arange(ground.shape[1]), categorical)
        rows = np.r_[ground[:: len(ground) // _MOST_ROWS + 1], deposits[:20]][:, numeric]
        rows[:, np.isnan(rows).all(axis=0)] = 0
        ordered, last = np.sort(rows, axis=0), (~np.isnan(rows)).sum(axis=0) - 1
        least, low, middle, high = (
            ordered[(share * last).astype(int), np.arange(len(numeric))]
            for share in (0, 0.01, 0.5, 0.99)
        )
        logged = np.flatnonzero((least > 0) & (high - middle > 8 * (middle - low)))
        rows[:, logged], middle[logged] = np.log(rows[:, logged]), np.log(middle[logged])
        spread = np.nanstd(rows, axis=0, dtype=float).astype(np.float32)
        classes = {
            column: _common(ground[:, column], deposits[:, column]) for column in categorical
        }
        return cls(
            numeric, logged, least[logged] / 2, middle, np.where(spread > 0, spread, 1), classes
        )

    def __call__(self, X: np.ndarray) -> np.ndarray:
        """A gap becomes the median, or each class's share of the ground."""
        numbers = X[:, self.numeric] if self.classes else X.copy(order="K")
        numbers[:, self.logged] = np.log(np.maximum(numbers[:, self.logged], self.floor))
        numbers -= self.centre
        numbers /= self.spread
        np.copyto(numbers, 0, where=np.isnan(numbers))
        hot = [
            np.where(np.isnan(X[:, [column]]), shares, X[:, [column]] == codes)
            for column, (codes, shares) in self.classes.items()
        ]
        return np.hstack([numbers, *hot], dtype=np.float32) if hot else numbers

    def for_training(
        self, X: np.ndarray, ground: np.ndarray, rng: np.random.Generator
    ) -> np.ndarray:
        """A gap takes a value from elsewhere at random, so that no learner can tell where gaps are."""
        gaps = np.isnan(X)
        X = X.copy()
        for column in np.flatnonzero(gaps.any(axis=0)):
            known = ground[~np.isnan(ground[:, column]), column]
            X[:, column] = (
                np.where(gaps[:, column], rng.choice(known, len(X)), X[:, column])
                if len(known)
                else np.nan
            )
        return np.ascontiguousarray(self(X))

    @property
    def columns(self) -> np.ndarray:
        """The input column behind each output column."""
        hot = [column for column, (codes, _) in self.classes.items() for _ in codes]
        return np.r_[self.numeric, hot].astype(int)


def _common(ground: np.ndarray, deposits: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The classes that hold most of the ground or of the deposits, and their shares of the ground."""
    ground, deposits = np.sort(ground[~np.isnan(ground)]), np.sort(deposits[~np.isnan(deposits)])
    codes = np.union1d(ground, deposits)
    share, hosted = (
        (np.searchsorted(rows, codes, "right") - np.searchsorted(rows, codes)) / max(len(rows), 1)
        for rows in (ground, deposits)
    )
    kept = np.argsort(-(share + hosted), kind="stable")[:_MOST_CLASSES]
    if not len(kept):
        return np.full(1, np.nan, np.float32), np.zeros(1, np.float32)
    return codes[kept], share[kept].astype(np.float32)
