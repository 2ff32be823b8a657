"""Spatial folds: whole blocks of ground, with a gap between them and the training rows."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import numpy as np
from scipy.spatial.distance import pdist

from ..runtime.thinning import thinned

_BLOCKS_PER_SIDE = 7
_LEAST_GAP = 0.25  # of a block
_MOST_GAP = 0.75  # where deposits cluster widely
_WIDEST_BLOCK = 1.5  # times the usual block, where deposits cluster widely
_GAP_PER_WIDTH = 0.8  # the gap, in cluster widths
_ATTEMPTS = 5  # at each design, to leave every fold enough deposits to learn from


@dataclass(frozen=True)
class Folds:
    """`block` and `fold` are given for each row."""

    count: int
    side: float  # metres
    gap: float  # of a block
    place: np.ndarray  # each row's position, in blocks
    block: np.ndarray
    fold: np.ndarray
    narrowed: bool = False  # the deposits lie so close that the gap or the blocks had to shrink

    def training(self, fold: int) -> np.ndarray:
        """The rows at least the gap away from every hidden block."""
        is_near = (self._near & (1 << fold)) != 0
        return (self.fold != fold) & ~is_near

    @cached_property
    def _near(self) -> np.ndarray:
        """For each row, a bit for each fold that has a block within the gap."""
        x, y = self.place.T
        column, row = x.astype(np.int64), y.astype(np.int64)
        fold_bits = np.zeros((column.max() + 2, row.max() + 2), np.int32)
        fold_bits[column, row] = 1 << self.fold
        # The gap is under a block, so only a row's own block and the eight round it can be near.
        across = {-1: x - column, 0: np.zeros(len(x)), 1: column + 1 - x}
        down = {-1: y - row, 0: np.zeros(len(y)), 1: row + 1 - y}
        near = np.zeros(len(self.fold), np.int32)
        for dx, dy in product(across, down):
            close = across[dx] ** 2 + down[dy] ** 2 < self.gap**2
            near |= np.where(close, fold_bits[column + dx, row + dy], 0)
        return near


class BlockKFold:
    """Splits the rows into up to `n_splits` folds: by blocks or, `among_known`, one by one."""

    def __init__(
        self,
        xy: np.ndarray,
        deposit: np.ndarray,
        cell_size: float,
        n_splits: int,
        among_known: bool = False,
    ) -> None:
        self._xy = xy
        self._deposit = deposit
        self._among_known = among_known
        self._count = min(n_splits, max(int(deposit.sum()) // 3, 3))
        # The sides and gaps to try, each a weaker test than the last.
        side, gap = block_design(xy, deposit)
        self._designs = [(side, gap), (side, _LEAST_GAP)]
        while side >= 3 * cell_size:
            side /= 1.5
            self._designs.append((side, _LEAST_GAP))

    def split(self, seed: int, repeat: int = 0) -> Folds | None:
        """Folds balanced by deposits; None if no two can be made."""
        xy, deposit = self._xy, self._deposit
        rng = np.random.default_rng([seed, repeat])
        if self._among_known:
            side, _ = self._designs[0]
            order = np.lexsort((rng.random(len(xy)), deposit))  # shuffled within each class
            fold = np.zeros(len(xy), int)
            fold[order] = np.arange(len(xy)) % self._count
            place, block = blocks(xy, side, rng)
            return Folds(self._count, side, gap=0, place=place, block=block, fold=fold)
        least = 3 if deposit.sum() > 8 else 2  # deposits left to learn from
        for side, gap in self._designs:
            for _ in range(_ATTEMPTS):
                folds = block_folds(xy, deposit, side, gap, self._count, rng)
                if all(folds.training(n)[deposit].sum() >= least for n in range(folds.count)):
                    return replace(folds, narrowed=(side, gap) != self._designs[0])
        return None


def block_folds(
    xy: np.ndarray,
    deposit: np.ndarray,
    side: float,
    gap: float,
    count: int,
    rng: np.random.Generator,
) -> Folds:
    """Blocks of `side` metres, in no more folds than there are blocks with deposits."""
    place, block = blocks(xy, side, rng)
    count = min(count, len(np.unique(block[deposit])))
    return Folds(count, side, gap, place, block, _balanced_folds(block, deposit, count, rng))


def blocks(xy: np.ndarray, side: float, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Each row's position in blocks, from a random corner; and its block's number."""
    place = (xy - xy.min(axis=0)) / side + 1 + rng.random(2)
    return place, _square_numbers(place)


def _square_numbers(place: np.ndarray) -> np.ndarray:
    """A number for the unit square that each place lies in."""
    column, row = place.astype(np.int64).T
    return row * 2**20 + column


def area_side(xy: np.ndarray) -> float:
    """The side of a square as large as the ground that the rows are a sample of."""
    # The area is counted in coarse squares that hold a row, so that empty corners are left out.
    square = max(math.sqrt(np.ptp(xy, axis=0).prod() / min(len(xy) / 8, 2500)), 1.0)
    occupied = len(np.unique(_square_numbers((xy - xy.min(axis=0)) // square)))
    return math.sqrt(occupied) * square


def block_design(xy: np.ndarray, deposit: np.ndarray) -> tuple[float, float]:
    """The blocks' side in metres, and the gap in blocks.

    The side is a seventh of the area's. Both grow with the width of the deposits' clusters: a model
    that has seen the rest of a camp finds its hidden part by position alone.
    """
    usual = area_side(xy) / _BLOCKS_PER_SIDE
    # How many more pairs of deposits than of cells lie within each distance, as in Ripley's K.
    distances = np.linspace(0, 3 * usual, 61)
    excess = _pairs_within(xy[deposit], distances) - _pairs_within(xy, distances)
    # The width is where most of that excess is reached, if there is a tenth of all pairs in it.
    width = distances[(excess >= 0.8 * excess.max()).argmax()] if excess.max() > 0.1 else 0
    side = float(np.clip(width, usual, _WIDEST_BLOCK * usual))
    return side, float(np.clip(_GAP_PER_WIDTH * width / side, _LEAST_GAP, _MOST_GAP))


def _pairs_within(xy: np.ndarray, distances: np.ndarray) -> np.ndarray:
    """The share of all pairs of places that are closer than each distance."""
    lengths = np.sort(pdist(thinned(xy, 700)))
    return lengths.searchsorted(distances) / max(len(lengths), 1)


def _balanced_folds(
    block: np.ndarray, deposit: np.ndarray, count: int, rng: np.random.Generator
) -> np.ndarray:
    """Blocks with deposits go, richest first, to the poorest fold; the rest even out the area."""
    of_row = np.unique(block, return_inverse=True)[1]
    deposits, cells = np.bincount(of_row, deposit), np.bincount(of_row)
    fold_deposits, fold_cells = np.zeros(count), np.zeros(count)
    folds = np.zeros(len(cells), int)
    for index in np.lexsort((rng.random(len(cells)), -deposits)):
        fold = fold_deposits.argmin() if deposits[index] else fold_cells.argmin()
        folds[index] = fold
        fold_deposits[fold] += deposits[index]
        fold_cells[fold] += cells[index]
    return folds[of_row]
