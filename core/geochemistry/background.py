"""The middle and spread of a background, which a few anomalies do not move."""

from __future__ import annotations

import numpy as np

from ..assays.survey import Survey

_LEAST_SAMPLES = 10  # of a survey or a rock unit, to say what its level is
_LEAST_REPEATS = 3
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
    lowest = values == values.min()  # a pile there is a limit that was filled in without a mark
    return 2 * np.sum(below | (lowest & ~lowest.all())) < len(values)


def below_detection(survey: Survey, name: str) -> np.ndarray:
    """Which samples of a field are marked so, or hold what was put in place of such a mark."""
    logs = survey.values[survey.names.index(name)]
    return np.isin(logs, _filled_in(logs[~np.isnan(logs)])) | survey.below.get(name, False)


def _filled_in(logs: np.ndarray) -> np.ndarray:
    """The repeated values that are no measurements. An imported table has lost its marks.

    An estimate has more figures than the laboratory gave, and is not high. Half a limit is the
    lowest value, with none but estimates between it and its double.
    """
    levels, counts = np.unique(logs, return_counts=True)
    figures = 10 ** (levels.astype(float) / np.log(10) % 1 + _REPORTED_FIGURES - 1)
    reported = np.abs(figures - figures.round()) < 0.02  # single precision is good to 0.01 here
    repeated = counts >= _LEAST_REPEATS
    estimates = repeated & ~reported
    filled = np.zeros(len(levels), bool)
    if 2 * reported.sum() > len(levels):  # else the column was converted, and all have many figures
        high = np.percentile(levels.repeat(counts * ~estimates), 75)
        filled = estimates & (levels < high)
    under = levels.searchsorted(levels.min(initial=np.inf) + np.log(1.99))
    if under < len(levels) and repeated[0] and (under == 1 or reported[0]):
        filled[:under] |= estimates[1:under].all()
    return levels[filled]
