"""Closeness to known deposits, as log-odds to add to the evidence's."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.distance import cdist

from ..runtime import progress
from .logistic import Logistic

_KERNEL_WIDTH = 1 / 200  # of the area's side
_FITTING_CELLS = 2000
_BATCH_DISTANCES = 250_000
_UNEXPLAINED = 0.8  # of what nearness says: the evidence already holds the rest


@dataclass(frozen=True)
class Nearness:
    """The log of a heavy-tailed kernel density of the deposits."""

    deposits: np.ndarray
    shares: np.ndarray
    width: float  # metres
    weight: float = 1.0
    centre: float = 0.0

    @classmethod
    def fit(
        cls, deposits: np.ndarray, weights: np.ndarray, cells: np.ndarray, side: float
    ) -> Nearness:
        """It weighs as much as the other deposits tell of each: nothing, if they do not cluster."""
        density = cls(deposits, weights / weights.sum(), _KERNEL_WIDTH * side)
        logs = np.r_[density(deposits, leave_one_out=True), density(cells[:_FITTING_CELLS])]
        fitted = Logistic.fit(logs[:, None], np.arange(len(logs)) < len(deposits))
        slope = max(fitted.coefficients[0], 1e-3)
        even_odds = np.clip(-fitted.intercept / slope, logs.min(), logs.max())
        return replace(density, weight=_UNEXPLAINED * min(slope, 1), centre=float(even_odds))

    def __call__(self, xy: np.ndarray, leave_one_out: bool = False) -> np.ndarray:
        densities = []
        step = _BATCH_DISTANCES // len(self.deposits) + 1
        for start in range(0, len(xy), step):
            progress.check()
            squares = cdist(xy[start : start + step], self.deposits, "sqeuclidean")
            kernel = 1 / (1 + squares / self.width**2)
            if leave_one_out:
                kernel[squares == 0] = 0
            densities.append(kernel @ self.shares)
        return self.weight * (np.log(np.concatenate(densities) + 1e-12) - self.centre)
