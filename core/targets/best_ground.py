"""Which cells the budget is spent on: the best, but not as speckle."""

from __future__ import annotations

import math

import numpy as np
from scipy import ndimage

from ..runtime import progress
from ..runtime.text import tr
from .patches import TOUCHING, around, joined, spread
from .rules import Sizes

_PATCHES_PER_TARGET = 2  # kept for each target of full size that the budget holds
_FEWEST_PATCHES = 200  # kept however large the targets are
_SPECK_CELLS = 3  # a patch of no more is a speck
_LEADING_PATCHES = 50  # those with the highest peaks, which are kept before larger ones


def best_ground(scores: np.ndarray, sizes: Sizes, floor: float) -> np.ndarray:
    """A mask of at most the budget's cells. None is spent on a patch that scores only `floor`.

    Small patches are dropped, and spikes (small patches with a high peak) are widened. Then the
    mask is grown or trimmed back to the area that it had.
    """
    chosen = _highest(scores, sizes.budget, floor)
    spent = np.count_nonzero(chosen)
    spikes = _drop_specks(chosen, scores, sizes)
    widened = np.zeros(0, int)
    if len(spikes) and spent == sizes.budget:
        widened = _widen_spikes(chosen, scores, spikes, _cells_worth_a_visit(sizes))
    spare = int(spent - np.count_nonzero(chosen))
    if spare > 0:
        spread(chosen, scores, spare, floor)
    elif spare < 0:
        others = np.setdiff1d(np.flatnonzero(chosen), widened, assume_unique=True)
        poorest_first = others[np.argsort(scores.flat[others], kind="stable")]
        chosen.flat[poorest_first[:-spare]] = False
    return chosen


def _highest(scores: np.ndarray, count: int, floor: float) -> np.ndarray:
    """A mask of the `count` highest cells above `floor`."""
    usable = scores > floor
    values = scores[usable]
    if len(values) <= count:
        return usable
    values.partition(-count)
    threshold = values[-count]
    del values
    better, tied = scores > threshold, scores == threshold
    wanted = count - int(np.count_nonzero(better))
    ties = int(tied.sum())
    if wanted == ties:
        return better | tied
    if min(wanted, ties - wanted) > 0.1 * count:
        message = tr(
            "{share:.0%} of the targets' ground ties with ground that did not fit the budget. The "
            "map gives no reason to prefer one to the other."
        )
        progress.note(message.format(share=wanted / count), warning=True)
    return better | _break_ties(tied, wanted, better)


def _break_ties(tied: np.ndarray, count: int, better: np.ndarray) -> np.ndarray:
    """`count` of the `tied` cells, taken in whole squares so that they do not scatter.

    Squares go first that have most `better` ground around them, and most other tied ground.
    """
    side = max(round(math.sqrt(count) / 10), 3)

    def count_by_square(cells: np.ndarray) -> np.ndarray:
        rows = [cells[top : top + side].sum(axis=0) for top in range(0, len(cells), side)]
        return np.add.reduceat(rows, range(0, cells.shape[1], side), axis=1)

    tied_counts = count_by_square(tied)
    merit = ndimage.gaussian_filter(tied_counts + 3.0 * count_by_square(better), 1, mode="constant")
    order = np.argsort(-merit, axis=None, kind="stable")
    whole_squares = tied_counts.ravel()[order].cumsum().searchsorted(count)
    taken = np.zeros(tied_counts.shape, bool)
    taken.flat[order[:whole_squares]] = True
    height, width = tied.shape
    picked = tied & taken.repeat(side, axis=0).repeat(side, axis=1)[:height, :width]

    # Part of the next square fills the count.
    top, left = np.multiply(np.unravel_index(order[whole_squares], taken.shape), side)
    missing = count - tied_counts[taken].sum()
    rows, columns = np.nonzero(tied[top : top + side, left : left + side])
    picked[top + rows[:missing], left + columns[:missing]] = True
    return picked


def _cells_worth_a_visit(sizes: Sizes) -> int:
    """The least size of a leading target: a tenth of the usual largest."""
    wanted = max(sizes.budget // 1000, _SPECK_CELLS + 1)
    return min(wanted, sizes.largest // 2, sizes.budget // 100)


def _drop_specks(chosen: np.ndarray, scores: np.ndarray, sizes: Sizes) -> np.ndarray:
    """Keep the patches of the least area; by default the leading ones, and the largest others.

    Gives the spikes: the peak of each leading patch that is too small to visit, as a cell number.
    """
    labels, count = ndimage.label(chosen, TOUCHING)
    patch_of = labels[chosen] - 1  # for each chosen cell
    del labels
    cell_counts = np.bincount(patch_of, minlength=count)
    if sizes.smallest is not None or not count:
        chosen[chosen] = (cell_counts >= (sizes.smallest or 0))[patch_of]
        return np.zeros(0, int)
    values = scores[chosen]
    peaks = np.full(count, -np.inf, np.float32)
    np.maximum.at(peaks, patch_of, values)
    leading = np.lexsort((-cell_counts, -peaks))[:_LEADING_PATCHES]

    small = cell_counts[leading] < _cells_worth_a_visit(sizes)
    # A patch that barely makes the budget ranks last, and may stay as small as it is.
    high = peaks[leading] > np.median(values)
    at_peak = np.isin(patch_of, leading[small & high]) & (values == peaks[patch_of])
    _, one_of_each = np.unique(patch_of[at_peak], return_index=True)
    spikes = np.flatnonzero(chosen)[at_peak][one_of_each]

    cell_counts[leading] = chosen.size  # counted as the largest
    most = max(_PATCHES_PER_TARGET * sizes.budget // sizes.largest, _FEWEST_PATCHES)
    kept = np.zeros(count, bool)
    kept[np.lexsort((-peaks, -cell_counts))[:most]] = True
    kept &= cell_counts > min(_SPECK_CELLS, sizes.largest - 1)
    chosen[chosen] = kept[patch_of]
    return spikes


def _widen_spikes(
    chosen: np.ndarray, scores: np.ndarray, spikes: np.ndarray, cells: int
) -> np.ndarray:
    """Grow each spike to so many `cells`, and give their numbers. One that cannot grow is dropped:
    it lies in a pocket of closed ground, as between the circles round known deposits."""
    widened = [np.zeros(0, int)]
    for row, column in zip(*np.unravel_index(spikes, scores.shape)):
        if not chosen[row, column]:  # it went with another spike
            continue
        window, peak = around(row, column, reach=math.ceil(2 * math.sqrt(cells)))
        patch = joined(chosen[window], peak)
        spread(patch, scores[window], count=max(cells - int(patch.sum()), 0), floor=-np.inf)
        has_room = np.count_nonzero(patch) >= cells
        chosen[window][patch] = has_room
        if has_room:
            places = np.argwhere(patch) + [side.start for side in window]
            widened.append(np.ravel_multi_index(tuple(places.T), scores.shape))
    return np.unique(np.concatenate(widened))
