"""Oblivious trees: each asks one question at a level, so hundreds grow and score as one array."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from ..runtime import progress

_DEPTH = 6
_CANDIDATES = 6  # random questions at each level, of which the best is kept
_DEPOSITS = 48  # that a tree chooses its questions on, beside twice as many cells
_SHRINKAGE = 4  # deposits' worth of pull from a leaf toward its parent
_MOST_TRUSTED = 100  # deposits: more are seldom independent
_REFERENCE = 500  # cells that the deposits are ranked among
_WHOLE = 2**18  # a share of 1. Whole numbers sum to the same in any order
_BATCH = 200_000  # trees × rows that stay in the processor's cache


@dataclass(frozen=True)
class Panels:
    """Groups of trees, each with its own weights on the deposits. Arrays are (panels, trees, …)."""

    columns: np.ndarray
    thresholds: np.ndarray
    gap_answers: np.ndarray  # a random cell's, so that over many trees a gap is ordinary ground
    leaves: np.ndarray  # the deposits' share, were they as common as cells

    @classmethod
    def grow(
        cls,
        deposits: np.ndarray,
        cells: np.ndarray,
        weights: np.ndarray,
        trees: int,
        rng: np.random.Generator,
    ) -> Panels:
        """The tables are (columns, rows), without gaps; `weights` is (panels, deposits)."""
        weights = weights / weights.sum(axis=1, keepdims=True)
        table, count = np.concatenate([deposits, cells], axis=1), deposits.shape[1]
        drawn = min(count, _DEPOSITS)
        rows = np.c_[
            _draw(weights, (trees, drawn), rng),
            rng.integers(count, table.shape[1], (len(weights) * trees, 2 * drawn)),
        ]
        candidates = _draw(_promise(deposits, cells, weights), (trees, _DEPTH, _CANDIDATES), rng)
        columns, thresholds = _questions(table, rows, candidates, rng)
        gap_answers = table[columns, rows[:, -1:]] > thresholds
        leaves = _leaf_values(_leaves(table, columns, thresholds), np.repeat(weights, trees, 0))
        parts = columns, thresholds, gap_answers, leaves
        return cls(*(part.reshape(len(weights), trees, -1) for part in parts))

    def __call__(
        self, table: np.ndarray, rows: np.ndarray, panels: np.ndarray, gaps: bool
    ) -> np.ndarray:
        """The mean (panels, rows) of each of these panels' trees, on rows of a table."""
        columns, thresholds, gap_answers = (
            part[panels].reshape(-1, _DEPTH)
            for part in (self.columns, self.thresholds, self.gap_answers)
        )
        # Copying the rows out costs more than the trees do, so only the columns in use are copied.
        used = np.unique(columns)
        columns, starts = used.searchsorted(columns), used[:, None] * table.shape[1]
        values, step = self.leaves[panels].ravel(), _BATCH // len(columns)
        sums = np.empty((len(panels), len(rows)), np.int32)
        for start in range(0, len(rows), step):
            progress.check()
            # "wrap" only skips the check of bounds, which costs as much as the look-up.
            batch = table.take(starts + rows[start : start + step], mode="wrap")
            leaves = _leaves(batch, columns, thresholds, gap_answers if gaps else None)
            scores = values.take(leaves, mode="wrap").reshape(len(panels), -1, batch.shape[1])
            scores.sum(axis=1, dtype=np.int32, out=sums[:, start : start + step])
        return sums / (_WHOLE * self.leaves.shape[1])


def _draw(odds: np.ndarray, shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    """For each row of odds, indexes of that shape; stacked along the first axis."""
    totals = odds.cumsum(axis=1, dtype=float)
    return np.concatenate([total.searchsorted(rng.random(shape) * total[-1]) for total in totals])


def _promise(deposits: np.ndarray, cells: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Each panel's odds of asking about each column: by how far its deposits stand out there."""
    ordered = np.sort(cells[:, :_REFERENCE], axis=1)
    count = ordered.shape[1]
    scores = ndtri((np.arange(2 * count + 1) + 1) / (2 * count + 2))  # by twice the middle rank
    shifts = np.zeros((len(deposits), len(weights)))
    varies = ordered[:, 0] < ordered[:, -1]
    varies |= (deposits != ordered[:, :1]).any(axis=1)
    for column in np.flatnonzero(varies):
        values, ground = deposits[column], ordered[column]
        ranks = ground.searchsorted(values) + ground.searchsorted(values, "right")
        shifts[column] = weights @ scores[ranks]
    # Half the mean is added, since a column may tell by its middle values, or only with others.
    squares = shifts**2 + 0.5 * (shifts**2).sum(axis=0) / max(int(varies.sum()), 1)
    return (squares.T + 1e-9) ** 1.5 * (varies | ~varies.any())


def _questions(
    table: np.ndarray, rows: np.ndarray, candidates: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Each tree's column and threshold at each level. The first third of its rows are deposits."""
    trees, each = np.arange(len(rows)), rows.shape[1]
    tried = np.arange(len(rows) * _CANDIDATES).reshape(len(rows), -1, 1)
    # Two cells balance a deposit, so a leaf's sum of `sign` is its excess of deposits.
    size = np.where(np.arange(each) < each // 3, 1, 0.5)
    sign = np.tile(np.where(size == 1, size, -size), tried.size)
    size = np.tile(size, tried.size)
    leaf = np.zeros((len(rows), 1, each), np.intp)
    columns, thresholds = [], []
    for level in range(_DEPTH):
        progress.check()
        values = table.take(candidates[:, level, :, None] * table.shape[1] + rows[:, None])
        # Halfway between a deposit and any row: where the deposits' range is likely to end.
        ends = rng.integers((each // 3, each), size=(*tried.shape[:2], 2))
        cuts = np.take_along_axis(values, ends, axis=2).mean(axis=2, keepdims=True)
        split = 2 * leaf + (values > cuts)
        bins = (tried * (2 << level) + split).ravel()
        excess, total = (np.bincount(bins, w, tried.size * (2 << level)) for w in (sign, size))
        # Gini's gain, with two rows added to each leaf so that tiny ones count for little.
        best = (excess**2 / (total + 2)).reshape(*tried.shape[:2], -1).sum(axis=2).argmax(axis=1)
        leaf = split[trees, best][:, None]
        columns.append(candidates[trees, level, best])
        thresholds.append(cuts[trees, best, 0])
    return np.transpose(columns), np.transpose(thresholds)


def _leaves(
    table: np.ndarray,
    columns: np.ndarray,
    thresholds: np.ndarray,
    gap_answers: np.ndarray | None = None,
) -> np.ndarray:
    """The leaf (trees, rows) that each row falls in, numbered through all the trees."""
    leaf = np.zeros((len(columns), table.shape[1]), np.uint8)
    for level in range(_DEPTH):
        values = table[columns[:, level]]
        answers = values > thresholds[:, level, None]
        if gap_answers is not None:
            answers |= np.isnan(values) & gap_answers[:, level, None]
        leaf += leaf
        leaf += answers.view(np.uint8)
    firsts = np.arange(len(columns))[:, None] << _DEPTH
    return leaf + firsts.astype(np.uint16 if firsts[-1] < 2**16 else np.int32)


def _leaf_values(leaves: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """From the leaves of the deposits, which `weights` (trees, deposits) weighs, then the cells."""
    trees, count = weights.shape
    deposits = np.bincount(leaves[:, :count].ravel(), weights.ravel(), trees << _DEPTH)
    cells = np.bincount(leaves[:, count:].ravel(), None, trees << _DEPTH) / leaves[0, count:].size
    pull = _SHRINKAGE * np.maximum((weights**2).sum(axis=1, keepdims=True), 1 / _MOST_TRUSTED)
    levels = [np.reshape([deposits, deposits + cells], (2, trees, -1))]
    while levels[0].shape[2] > 2:
        levels.insert(0, levels[0][..., ::2] + levels[0][..., 1::2])
    values = np.full((trees, 1), 0.5)
    for found, both in levels:
        values = (found + pull * np.repeat(values, 2, axis=1)) / (both + pull)
    return np.clip(np.rint(values * _WHOLE), 1, _WHOLE - 1).astype(np.int32)
