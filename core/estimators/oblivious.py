"""Oblivious trees: each has one split for a level, so hundreds grow and score as one array."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from ..runtime import progress

_DEPTH = 6
_LEAVES = 2**_DEPTH
_CANDIDATES = 6  # random splits at each level, of which the best is kept
_DEPOSITS_PER_TREE = 48  # that a tree chooses its splits on, beside twice as many cells
_SHRINKAGE = 4  # deposits' worth of pull from a leaf toward its parent
_MOST_INDEPENDENT = 100  # deposits: more are seldom independent of each other
_REFERENCE_CELLS = 500  # that the deposits are ranked among
_FIXED_POINT = 2**18  # stands for a share of 1: whole numbers sum to the same in any order
_BATCH_SCORES = 200_000  # trees × rows that stay in the processor's cache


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
        table = np.concatenate([deposits, cells], axis=1)
        count = deposits.shape[1]
        # Each tree's own rows of the table: some deposits, then twice as many cells.
        drawn = min(count, _DEPOSITS_PER_TREE)
        deposit_rows = _weighted_choice(weights, (trees, drawn), rng)
        cell_rows = rng.integers(count, table.shape[1], (len(weights) * trees, 2 * drawn))
        rows = np.c_[deposit_rows, cell_rows]
        odds = _column_odds(deposits, cells, weights)
        candidates = _weighted_choice(odds, (trees, _DEPTH, _CANDIDATES), rng)
        columns, thresholds = _best_splits(table, rows, candidates, rng)
        gap_answers = table[columns, rows[:, -1:]] > thresholds
        leaves = _leaves(table, columns, thresholds)
        values = _leaf_values(leaves, np.repeat(weights, trees, axis=0))
        parts = columns, thresholds, gap_answers, values
        return cls(*(part.reshape(len(weights), trees, -1) for part in parts))

    def __call__(
        self, table: np.ndarray, rows: np.ndarray, panels: np.ndarray, has_gaps: bool
    ) -> np.ndarray:
        """The mean (panels, rows) of each of these panels' trees, on rows of a table."""
        columns = self.columns[panels].reshape(-1, _DEPTH)
        thresholds = self.thresholds[panels].reshape(-1, _DEPTH)
        gap_answers = self.gap_answers[panels].reshape(-1, _DEPTH) if has_gaps else None
        values = self.leaves[panels].ravel()
        # Copying the rows out costs more than the trees do, so only the columns in use are copied.
        used = np.unique(columns)
        columns = used.searchsorted(columns)
        starts = used[:, None] * table.shape[1]  # of those columns, in the flattened table
        step = _BATCH_SCORES // len(columns)
        sums = np.empty((len(panels), len(rows)), np.int32)
        for start in range(0, len(rows), step):
            progress.check()
            # "wrap" only skips the check of bounds, which costs as much as the look-up.
            batch = table.take(starts + rows[start : start + step], mode="wrap")
            leaves = _leaves(batch, columns, thresholds, gap_answers)
            scores = values.take(leaves, mode="wrap").reshape(len(panels), -1, batch.shape[1])
            scores.sum(axis=1, dtype=np.int32, out=sums[:, start : start + step])
        return sums / (_FIXED_POINT * self.leaves.shape[1])


def _weighted_choice(
    odds: np.ndarray, shape: tuple[int, ...], rng: np.random.Generator
) -> np.ndarray:
    """For each row of odds, indexes of that shape; stacked along the first axis."""
    totals = odds.cumsum(axis=1, dtype=float)
    return np.concatenate([total.searchsorted(rng.random(shape) * total[-1]) for total in totals])


def _column_odds(deposits: np.ndarray, cells: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Each panel's odds of splitting on each column: by how far its deposits stand out there."""
    ordered = np.sort(cells[:, :_REFERENCE_CELLS], axis=1)
    count = ordered.shape[1]
    # Normal scores, indexed by twice the middle rank.
    scores = ndtri((np.arange(2 * count + 1) + 1) / (2 * count + 2))
    shifts = np.zeros((len(deposits), len(weights)))
    varies = ordered[:, 0] < ordered[:, -1]
    varies |= (deposits != ordered[:, :1]).any(axis=1)
    for column in np.flatnonzero(varies):
        values, ground = deposits[column], ordered[column]
        ranks = ground.searchsorted(values) + ground.searchsorted(values, "right")
        shifts[column] = weights @ scores[ranks]
    # Half the mean is added, since a column may tell by its middle values, or only with others.
    squares = shifts**2 + 0.5 * (shifts**2).sum(axis=0) / max(int(varies.sum()), 1)
    odds = (squares.T + 1e-9) ** 1.5
    return np.where(varies, odds, 0) if varies.any() else odds


def _best_splits(
    table: np.ndarray, rows: np.ndarray, candidates: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Each tree's column and threshold at each level. The first third of its rows are deposits.

    `rows` is (trees, rows), and `candidates` is (trees, levels, columns to try).
    """
    trees, row_count = rows.shape
    tree = np.arange(trees)
    trials = trees * _CANDIDATES  # at each level
    trial = np.arange(trials).reshape(trees, _CANDIDATES, 1)
    # Two cells balance a deposit, so a leaf's sum of `sign` is its excess of deposits.
    deposit = np.arange(row_count) < row_count // 3
    sign = np.tile(np.where(deposit, 1, -0.5), trials)
    size = np.abs(sign)
    leaf = np.zeros((trees, 1, row_count), np.intp)
    columns, thresholds = [], []
    for level in range(_DEPTH):
        progress.check()
        values = table.take(candidates[:, level, :, None] * table.shape[1] + rows[:, None])
        # Halfway between a deposit and any row: where the deposits' range is likely to end.
        ends = rng.integers((row_count // 3, row_count), size=(trees, _CANDIDATES, 2))
        cuts = np.take_along_axis(values, ends, axis=2).mean(axis=2, keepdims=True)
        child = 2 * leaf + (values > cuts)
        children = 2 ** (level + 1)
        bins = (trial * children + child).ravel()
        excess = np.bincount(bins, sign, minlength=trials * children)
        total = np.bincount(bins, size, minlength=trials * children)
        # Gini's gain, with two rows added to each leaf so that tiny ones count for little.
        gains = (excess**2 / (total + 2)).reshape(trees, _CANDIDATES, children).sum(axis=2)
        best = gains.argmax(axis=1)
        leaf = child[tree, best][:, None]
        columns.append(candidates[tree, level, best])
        thresholds.append(cuts[tree, best, 0])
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
        leaf += leaf  # makes room for the answer's bit
        leaf += answers.view(np.uint8)
    firsts = np.arange(len(columns))[:, None] * _LEAVES
    return leaf + firsts.astype(np.uint16 if firsts[-1] < 2**16 else np.int32)


def _leaf_values(leaves: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """From the leaves of the deposits, which `weights` (trees, deposits) weighs, then the cells."""
    trees, count = weights.shape
    of_deposits, of_cells = leaves[:, :count], leaves[:, count:]
    deposits = np.bincount(of_deposits.ravel(), weights.ravel(), minlength=trees * _LEAVES)
    cells = np.bincount(of_cells.ravel(), minlength=trees * _LEAVES) / of_cells.shape[1]
    one_deposit = np.maximum((weights**2).sum(axis=1, keepdims=True), 1 / _MOST_INDEPENDENT)
    pull = _SHRINKAGE * one_deposit
    # Sum the leaves up to the root; then go down again, shrinking each node toward its parent.
    levels = [np.reshape([deposits, deposits + cells], (2, trees, _LEAVES))]
    while levels[0].shape[2] > 2:
        levels.insert(0, levels[0][..., ::2] + levels[0][..., 1::2])
    values = np.full((trees, 1), 0.5)
    for found, both in levels:
        parents = np.repeat(values, 2, axis=1)
        values = (found + pull * parents) / (both + pull)
    return np.clip(np.rint(values * _FIXED_POINT), 1, _FIXED_POINT - 1).astype(np.int32)
