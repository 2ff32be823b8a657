"""Scores from the ranks of deposits among the ground, with intervals that respect clustering."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import stdtrit

from ..runtime.ranks import rank_bounds

Interval = tuple[float, float]
_RESAMPLES = 1000
_Z = 1.96  # standard errors either side, for 95%


def effective_count(blocks: np.ndarray, weights: np.ndarray) -> float:
    """Kish's effective size: how many equally rich blocks would tell as much as these deposits."""
    totals = np.bincount(np.unique(blocks, return_inverse=True)[1], weights)
    return float(totals.sum() ** 2 / (totals**2).sum())


@dataclass(frozen=True)
class Skill:
    ranks: np.ndarray  # (deposits, repeats): the share of the ground that each beats
    ties: np.ndarray  # the share that it ties with
    blocks: np.ndarray  # that each deposit lies in
    weights: np.ndarray
    mines: np.ndarray | None = None  # that each deposit is of; by default its own

    @classmethod
    def of(
        cls,
        deposits: np.ndarray,
        cells: np.ndarray,
        blocks: np.ndarray | None = None,
        weights: np.ndarray | None = None,
    ) -> Skill:
        """From the scores of the deposits, and of the ground that they lie in."""
        below, through = rank_bounds(deposits[:, None], cells)
        blocks = np.arange(len(deposits)) if blocks is None else blocks
        weights = np.ones(len(deposits)) if weights is None else weights
        return cls((below + through) / 2, through - below, blocks, weights)

    @classmethod
    def pooled(
        cls,
        folds: Sequence[Skill],
        rows: np.ndarray,
        blocks: np.ndarray,
        weights: np.ndarray,
        mines: np.ndarray,
    ) -> Skill:
        """From folds that together hide each deposit equally often. `rows` say which is which."""
        order = np.argsort(rows, kind="stable").reshape(len(blocks), -1)
        ranks = np.concatenate([fold.ranks for fold in folds])[order, 0]
        ties = np.concatenate([fold.ties for fold in folds])[order, 0]
        return cls(ranks, ties, blocks, weights, mines)

    @classmethod
    def repeated(cls, repeats: Sequence[Skill]) -> Skill:
        """From several rankings of the same deposits."""
        ranks = np.hstack([repeat.ranks for repeat in repeats])
        ties = np.hstack([repeat.ties for repeat in repeats])
        return replace(repeats[0], ranks=ranks, ties=ties)

    @property
    def repeats(self) -> int:
        return self.ranks.shape[1]

    def _caught(self, area: float) -> np.ndarray:
        """How often each deposit is in the best ground. In a tie across its edge, the chance."""
        above_edge = self.ranks - 1 + area
        return np.clip(0.5 + above_edge / np.maximum(self.ties, 1e-9), 0, 1).mean(axis=1)

    def _mean(self, values: np.ndarray) -> float:
        return float(np.average(values, weights=self.weights))

    @property
    def auc(self) -> float:
        return self._mean(self.ranks.mean(axis=1))

    @property
    def capture10(self) -> float:
        return self._mean(self._caught(0.1))

    def capture(self, areas: np.ndarray) -> np.ndarray:
        """The share of the deposits in the best of the ground, for each share of its area."""
        return np.array([self._mean(self._caught(area)) for area in areas])

    @property
    def clusters(self) -> float:
        return effective_count(self.blocks, self.weights)

    @property
    def count(self) -> float:
        """How many deposits of equal weight would carry as much information."""
        return effective_count(np.arange(len(self.weights)), self.weights)

    @property
    def effective_mines(self) -> float:
        """Likewise of mines. Each weighs as its greatest deposit, however many shafts it has."""
        if self.mines is None:
            return self.count
        greatest = np.zeros(self.mines.max() + 1)
        np.maximum.at(greatest, self.mines, self.weights)
        return effective_count(np.arange(len(greatest)), greatest)

    @property
    def auc_interval(self) -> Interval:
        low, high = self._interval(self.ranks.mean(axis=1))
        return max(low, 0.0), min(high, 1.0)

    @property
    def capture10_interval(self) -> Interval:
        return self.capture_interval(0.1)

    def capture_interval(self, area: float) -> Interval:
        """Never narrower than Wilson's, which stays open when all or none are captured."""
        caught = self._caught(area)
        low, high = self._interval(caught)
        share = self._mean(caught)
        count = self.effective_mines
        middle = (share * count + _Z**2 / 2) / (count + _Z**2)
        half = _Z * np.sqrt(share * (1 - share) * count + _Z**2 / 4) / (count + _Z**2)
        return float(max(min(low, middle - half), 0)), float(min(max(high, middle + half), 1))

    def lead_over(self, other: Skill) -> Interval:
        """The 95% interval of the difference in AUC, deposit by deposit."""
        return self._interval(self.ranks.mean(axis=1) - other.ranks.mean(axis=1))

    def _interval(self, values: np.ndarray) -> Interval:
        """95%, by a block bootstrap. With few blocks Student's t widens it, as it should."""
        which = np.unique(self.blocks, return_inverse=True)[1]
        sums = np.bincount(which, values * self.weights)
        totals = np.bincount(which, self.weights)
        if len(totals) < 2:
            return -1.0, 1.0
        picks = np.random.default_rng(0).integers(len(totals), size=(_RESAMPLES, len(totals)))
        freedom = max(self.clusters - 1, 1)
        means = sums[picks].sum(axis=1) / totals[picks].sum(axis=1)
        error = max(means.std() * np.sqrt(1 + 1 / freedom), values.std() / np.sqrt(self.count))
        half = float(stdtrit(freedom, 0.975) * error)
        return self._mean(values) - half, self._mean(values) + half

    def as_dict(self) -> dict[str, object]:
        names = "auc", "auc_interval", "capture10", "capture10_interval"
        return {name: getattr(self, name) for name in names}
