"""Bands as columns that any learner can use: on one scale, without codes or gaps."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..runtime import progress

_MOST_CLASSES = 40  # of one band; the rarer ones share a row of zeros
_SCALING_ROWS = 4_000  # to measure a column's centre and spread on


@dataclass(frozen=True)
class Encoder:
    """Standardises the numbers, and gives each class a column.

    Very skewed columns, such as concentrations, are taken as logarithms first.
    """

    numeric: np.ndarray
    classes: dict[int, tuple[np.ndarray, np.ndarray]]  # each column's codes, and their shares
    # These are by position among the numeric columns.
    floors: dict[int, float]  # of those taken as logarithms
    centre: np.ndarray
    spread: np.ndarray

    @classmethod
    def fit(
        cls,
        ground: np.ndarray,
        deposits: np.ndarray,
        categorical: Sequence[int] = (),
        logs: bool = True,
    ) -> Encoder:
        """Only with `logs` are any columns logged."""
        numeric = np.setdiff1d(np.arange(ground.shape[1]), categorical)
        classes = {c: leading_classes(ground[:, c], deposits[:, c]) for c in categorical}
        step = len(ground) // _SCALING_ROWS + 1
        rows = np.r_[ground[::step], deposits[:20]][:, numeric]
        rows[:, np.isnan(rows).all(axis=0)] = 0
        floors = _log_floors(rows) if logs else {}
        encoder = cls(numeric, classes, floors, centre=np.zeros(0), spread=np.zeros(0))
        encoder._take_logs(rows)
        centre = np.nanmean(rows, axis=0, dtype=float)
        spread = np.nanstd(rows, axis=0, dtype=float)
        # A column that varies only by rounding is constant.
        spread[spread <= 1e-6 * np.abs(centre)] = np.inf
        return replace(encoder, centre=centre.astype("f4"), spread=spread.astype("f4"))

    def _take_logs(self, numbers: np.ndarray) -> None:
        for column, floor in self.floors.items():
            numbers[:, column] = np.log(np.maximum(numbers[:, column], np.float32(floor)))

    def __call__(self, X: np.ndarray) -> np.ndarray:
        """A gap becomes the mean, or each class's share of the ground."""
        width = len(self.numeric)
        by_column = X.strides[0] < X.strides[1]  # keep X's layout, which makes the copy quick
        result = np.empty((len(X), len(self.columns)), np.float32, "F" if by_column else "C")
        numbers = result[:, :width]
        numbers[:] = X[:, self.numeric] if self.classes else X
        self._take_logs(numbers)
        numbers -= self.centre
        numbers /= self.spread
        np.copyto(numbers, 0, where=np.isnan(numbers))
        for column, (codes, shares) in self.classes.items():
            values = X[:, [column]]
            one_hot = np.where(np.isnan(values), shares, values == codes)
            result[:, width : width + len(codes)] = one_hot
            width += len(codes)
        return result

    @property
    def columns(self) -> np.ndarray:
        """The input column behind each output column."""
        hot = [column for column, (codes, _) in self.classes.items() for _ in codes]
        return np.r_[self.numeric, hot].astype(int)


def filled(X: np.ndarray, ground: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """For training: a gap takes a random value of the ground, so that no learner sees coverage."""
    gaps = np.isnan(X)
    X = X.copy()
    for column in np.flatnonzero(gaps.any(axis=0)):
        progress.check()
        known = ground[~np.isnan(ground[:, column]), column]
        if len(known):
            X[gaps[:, column], column] = rng.choice(known, gaps[:, column].sum())
        else:
            X[:, column] = np.nan
    return X


def _log_floors(rows: np.ndarray) -> dict[int, float]:
    """The positive columns with a long upper tail, and a floor for each below its least value."""
    ordered = np.sort(rows, axis=0)  # gaps come last
    last = (~np.isnan(rows)).sum(axis=0) - 1
    least, low, middle, high = (
        ordered[(share * last).astype(int), np.arange(len(last))] for share in (0, 0.01, 0.5, 0.99)
    )
    skewed = np.flatnonzero((least > 0) & (high - middle > 8 * (middle - low)))
    return {column: least[column] / 2 for column in skewed.tolist()}


def leading_classes(ground: np.ndarray, deposits: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The classes that hold most of the ground or of the deposits, and their share of ground."""
    ground = ground[~np.isnan(ground)]
    deposits = deposits[~np.isnan(deposits)]
    codes = np.union1d(ground, deposits)

    def shares(values: np.ndarray) -> np.ndarray:
        return np.bincount(codes.searchsorted(values), minlength=len(codes)) / max(len(values), 1)

    kept = np.argsort(-(shares(ground) + shares(deposits)), kind="stable")[:_MOST_CLASSES]
    if not len(kept):
        return np.full(1, np.nan, np.float32), np.zeros(1, np.float32)
    return codes[kept], shares(ground)[kept].astype(np.float32)
