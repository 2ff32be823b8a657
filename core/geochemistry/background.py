"""The middle and spread of a background, which a few anomalies do not move."""

from __future__ import annotations

import numpy as np

from ..assays.survey import Survey

_LEAST_SAMPLES = 10  # of a survey or a rock unit, to say what its level is
_LEAST_REPEATS = 3  # of a value, before it may be taken for a substitute
_REPORTED_FIGURES = 4  # at most, for the low values of an element
_MAD_SCALE = 1.4826  # makes the median absolute deviation of a normal distribution its σ


def median_and_spread(values: np.ndarray) -> tuple[float, float]:
    """The median, and the scaled median absolute deviation (MAD).

    >>> median_and_spread(np.array([1.0, 2, 3, 4, 1000]))
    (3.0, 1.4826)
    """
    median = float(np.median(values))
    return median, _MAD_SCALE * float(np.median(np.abs(values - median)))


def measurable(values: np.ndarray, below: np.ndarray) -> bool:
    """Whether samples show a level. If most are `below` detection, they show only the limit."""
    if len(values) < _LEAST_SAMPLES:
        return False
    lowest = values == values.min()
    if not lowest.all():  # a pile at the bottom is a limit that was filled in without a mark
        below = below | lowest
    return bool(2 * np.count_nonzero(below) < len(values))


def below_detection(survey: Survey, name: str) -> np.ndarray:
    """Which samples of a field are marked so, or hold a substitute for such a mark.

    An import drops the marks. In place of "<2" it writes half the limit or, where there are
    several limits, an estimate. Both are recognised here, by the numbers alone.
    """
    logs = survey.values[survey.names.index(name)]
    levels, counts = np.unique(logs[~np.isnan(logs)], return_counts=True)
    substitutes = _estimates(levels, counts) | _half_the_lowest_limit(levels, counts)
    return np.isin(logs, levels[substitutes]) | survey.below.get(name, False)


def _estimates(levels: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Which levels (distinct logarithms) are estimates: computed, and below the upper quartile."""
    if 2 * _is_rounded(levels).sum() <= len(levels):
        return np.zeros(len(levels), bool)  # the column was converted, so all have many figures
    computed = _is_computed(levels, counts)
    measured = levels[~computed].repeat(counts[~computed])
    return computed & (levels < np.percentile(measured, 75))


def _half_the_lowest_limit(levels: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Which levels lie under the lowest limit, if the lowest level is half of it.

    It is so if it is repeated, and nothing was measured between it and its double: the levels in
    that gap, if there are any, are all computed, while it is itself a rounded number.
    """
    under_limit = levels.astype(float) < levels.min(initial=np.inf) + np.log(1.99)
    if not under_limit.all() and counts[0] >= _LEAST_REPEATS:
        in_gap = _is_computed(levels, counts)[under_limit][1:]
        if not len(in_gap) or (in_gap.all() and _is_rounded(levels)[0]):
            return under_limit
    return np.zeros(len(levels), bool)


def _is_computed(levels: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """A value that recurs with more figures than a laboratory gives was not measured."""
    return (counts >= _LEAST_REPEATS) & ~_is_rounded(levels)


def _is_rounded(logs: np.ndarray) -> np.ndarray:
    """Which values have no more significant figures than a laboratory reports."""
    log_mantissa = logs.astype(float) / np.log(10) % 1
    figures = 10 ** (log_mantissa + _REPORTED_FIGURES - 1)  # 0.0123456 gives 1234.56
    return np.abs(figures - figures.round()) < 0.02  # single precision is good to 0.01 here
