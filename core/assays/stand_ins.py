"""Values that someone already put in place of “below detection”."""

from __future__ import annotations

import numpy as np

_NEIGHBOUR_RATIO = 2.2  # it spans two steps of a semi-quantitative scale (100, 150, 200, …)
_HIGH_RATIO = 3  # times the median of the other values
_LEAST_LEVELS = 8  # with no spread of other values, the repeated ones are the data


def stand_in_limits(values: np.ndarray) -> np.ndarray:
    """The limit that each value is a third or a half of; NaN for a real measurement."""
    limits = np.full(len(values), np.nan)
    levels, counts = np.unique(values, return_counts=True)
    if len(levels) > 2:
        thirds = _thirds(levels, counts)
        other_counts = np.where(thirds, 0, counts)
        halves = _piles(levels, other_counts, len(values), suspect=bool(thirds.any()))
        for found, times in (levels[thirds], 3), (levels[halves], 2):
            rows = np.isin(values, found)
            limits[rows] = values[rows] * times
    return limits


def _piles(levels: np.ndarray, counts: np.ndarray, rows: int, suspect: bool) -> list[int]:
    """High values that repeat far more than all those around them.

    Fewer repeats will do in a `suspect` column, which is known to hold other stand-ins.
    """
    totals = np.r_[0, counts.cumsum()]
    common = np.flatnonzero(counts >= max(100, 0.01 * rows))
    low = np.searchsorted(levels, levels[common] * (1 / _NEIGHBOUR_RATIO))
    high = np.searchsorted(levels, levels[common] * _NEIGHBOUR_RATIO)
    around = totals[high] - totals[low] - counts[common]
    piles = {int(index): near for index, near in zip(common, around) if counts[index] > 2 * near}
    others = counts.copy()
    others[list(piles)] = 0
    if np.count_nonzero(others) < _LEAST_LEVELS:
        return []
    median = levels[np.searchsorted(others.cumsum(), others.sum() / 2)]
    many = 100 if suspect else min(500, rows / 4)
    return [
        index
        for index, near in piles.items()
        if counts[index] >= many
        and levels[index] > _HIGH_RATIO * median
        and not _is_ceiling(levels[index], index == len(levels) - 1, counts[index], near)
    ]


def _thirds(levels: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """No instrument reports 6.666667, and means of three give such values evenly, not in piles."""
    digits = levels / 10 ** np.floor(np.log10(levels) - 2)  # 666.6667

    def whole(numbers: np.ndarray) -> np.ndarray:
        return np.abs(numbers - numbers.round()) < 5e-4

    thirds = whole(3 * digits) & ~whole(digits)
    most = counts[thirds].max(initial=0)
    usual = np.sort(counts[~thirds])[:-1].max(initial=0)  # the commonest may be a pile itself
    piled = most >= 50 and (thirds.mean() < 0.4 or most > 3 * usual)
    return thirds & piled


def _is_ceiling(value: float, highest: bool, count: int, near: int) -> bool:
    """Whether a pile is `>10000` without its sign: the values run up to it, or it is that round."""
    power_of_ten = f"{value:.5e}".startswith("1.00000")
    if power_of_ten and value >= 10_000:
        return True
    return highest and (near >= 0.05 * count or (power_of_ten and count < 1000))
