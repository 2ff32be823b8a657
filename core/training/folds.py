"""Spatial folds: whole blocks of ground, with a gap between them and the training rows."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import numpy as np
from scipy.spatial.distance import pdist

_BLOCKS_PER_SIDE = 7
_GAPS = 0.25, 0.75  # of a block: the least, and the most where deposits cluster widely
_WIDEST = 1.5  # times the usual block, where deposits cluster widely
_REACH = 0.8  # the gap, in cluster widths
_ATTEMPTS = 5  # at each design, to leave every fold enough deposits to learn from
_STRIDE = 2**20  # a block's number is its row times this, plus its column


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
        return (self.fold != fold) & (self._near & (1 << fold) == 0)

    @cached_property
    def _near(self) -> np.ndarray:
        """For each row, a bit for each fold that has a block within the gap."""
        corner = self.place.astype(np.int64).T
        bits = np.zeros(corner.max(axis=1) + 2, np.int32)
        bits[tuple(corner)] = 1 << self.fold
        to_edge = {-1: self.place.T - corner, 0: np.zeros((2, 1)), 1: corner + 1 - self.place.T}
        near = np.zeros(len(self.fold), np.int32)
        for across, down in product(to_edge, repeat=2):
            close = to_edge[across][0] ** 2 + to_edge[down][1] ** 2 < self.gap**2
            near |= bits[corner[0] + across, corner[1] + down] * close
        return near


class Dealer:
    """Deals the rows into up to `count` folds: by blocks or, `among_known`, one by one."""

    def __init__(
        self,
        xy: np.ndarray,
        deposit: np.ndarray,
        cell_size: float,
        count: int,
        among_known: bool = False,
    ) -> None:
        self._xy, self._deposit, self._among_known = xy, deposit, among_known
        self._count = min(count, max(int(deposit.sum()) // 3, 3))
        side, gap = block_design(xy, deposit)
        self._designs = [(side, gap), (side, _GAPS[0])]  # each a weaker test than the last
        while self._designs[-1][0] >= 3 * cell_size:
            self._designs.append((self._designs[-1][0] / 1.5, _GAPS[0]))

    def deal(self, seed: int, repeat: int = 0) -> Folds | None:
        """Folds balanced by deposits; None if no two can be made."""
        xy, deposit, rng = self._xy, self._deposit, np.random.default_rng([seed, repeat])
        if self._among_known:
            side, fold = self._designs[0][0], np.zeros(len(xy), int)
            fold[np.lexsort((rng.random(len(xy)), deposit))] = np.arange(len(xy)) % self._count
            return Folds(self._count, side, 0, *blocks(xy, side, rng), fold)
        least = 3 if deposit.sum() > 8 else 2  # deposits left to learn from
        for design, _ in product(self._designs, range(_ATTEMPTS)):
            folds = deal_folds(xy, deposit, *design, self._count, rng)
            if all(folds.training(fold)[deposit].sum() >= least for fold in range(folds.count)):
                return replace(folds, narrowed=design != self._designs[0])
        return None


def deal_folds(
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
    return Folds(count, side, gap, place, block, _deal(block, deposit, count, rng))


def blocks(xy: np.ndarray, side: float, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Each row's position in blocks, from a random corner; and its block's number."""
    place = (xy - xy.min(axis=0)) / side + 1 + rng.random(2)
    return place, place.astype(np.int64) @ (1, _STRIDE)


def area_side(xy: np.ndarray) -> float:
    """The side of a square as large as the ground that the rows are a sample of."""
    # The area is counted in coarse squares that hold a row, so that empty corners are left out.
    square = max(math.sqrt(np.ptp(xy, axis=0).prod() / min(len(xy) / 8, 2500)), 1.0)
    occupied = len(np.unique(((xy - xy.min(axis=0)) // square).astype(np.int64) @ (1, _STRIDE)))
    return math.sqrt(occupied) * square


def block_design(xy: np.ndarray, deposit: np.ndarray) -> tuple[float, float]:
    """The blocks' side in metres, and the gap in blocks.

    The side is a seventh of the area's. Both grow with the width of the deposits' clusters: a model
    that has seen the rest of a camp finds its hidden part by position alone.
    """
    usual = area_side(xy) / _BLOCKS_PER_SIDE
    # How many more pairs of deposits than of cells lie within each distance.
    reach = np.linspace(0, 3 * usual, 61)
    pairs = (np.sort(pdist(rows[:: len(rows) // 700 + 1])) for rows in (xy[deposit], xy))
    close, expected = (lengths.searchsorted(reach) / max(len(lengths), 1) for lengths in pairs)
    excess = close - expected
    # The width is where most of that excess is reached, if there is a tenth of all pairs in it.
    width = reach[(excess >= 0.8 * excess.max()).argmax()] if excess.max() > 0.1 else 0
    side = float(np.clip(width, usual, _WIDEST * usual))
    return side, float(np.clip(_REACH * width / side, *_GAPS))


def _deal(
    block: np.ndarray, deposit: np.ndarray, count: int, rng: np.random.Generator
) -> np.ndarray:
    """Blocks with deposits go, richest first, to the poorest fold; the rest even out the area."""
    which = np.unique(block, return_inverse=True)[1]
    loads = np.column_stack([np.bincount(which, deposit), np.bincount(which)])
    totals, fold = np.zeros((count, 2)), np.zeros(len(loads), int)
    for index in np.lexsort((rng.random(len(loads)), -loads[:, 0])):
        fold[index] = totals[:, 0 if loads[index, 0] else 1].argmin()
        totals[fold[index]] += loads[index]
    return fold[which]
