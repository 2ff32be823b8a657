"""Turn a laboratory's numbers into concentrations: detection limits, zeros and gaps."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..tables.numbers import Numbers, coded_missing
from .stand_ins import stand_in_limits
from .tally import Tally

_ENOUGH_UNDER = 10  # values known to lie under a limit, to tell what else does
_CLOSE = 1e-6  # equal is not under, in single precision or after a change of unit
_ROUND_LIMITS = [1, 2, 2.5, 5, 10]  # times a power of ten


class Assay(NamedTuple):
    values: np.ndarray  # NaN where missing
    tally: Tally
    below: np.ndarray  # which values stand for “below detection”
    unit: str
    misread: bool = False  # signed measurements, given as concentrations


def concentrations(numbers: Numbers, unanalysed: np.ndarray | bool = False) -> Assay:
    """Positive values. In the `unanalysed` rows a 0 is missing; elsewhere it is below detection.

    Where neither the cell nor the table gives a limit, it is the column's least value or limit.
    """
    values = numbers.values.copy()
    values[((values == 0) & ~numbers.below & unanalysed) | coded_missing(values)] = np.nan
    below = (numbers.below | (values <= 0)) & ~np.isnan(values)
    values = np.abs(values)
    if numbers.limits is not None:
        values = np.where((values == 0) & (numbers.limits > 0), numbers.limits, values)
    values[values == 0] = np.min(values, initial=np.inf, where=values > 0)
    values[np.isinf(values)] = np.nan

    plain = ~below & ~numbers.above & ~np.isnan(values)
    limits = np.where(below, values, np.nan)
    values[below] /= 2
    limits[plain] = stand_in_limits(values[plain])
    below = ~np.isnan(limits)
    estimated = _estimate(values, limits)
    return _assay(values, below, numbers, estimated)


def _estimate(values: np.ndarray, limits: np.ndarray) -> int:
    """Give each censored value the geometric mean of all that is known to lie under its limit.

    That is its expected logarithm by the Kaplan-Meier estimate, which assumes no shape; and it is
    logarithms that are gridded. Working upward, values under lower limits count as known. Where
    too few are, as under a column's only limit, `values` stay as they are. Gives the count changed.
    """
    censored = ~np.isnan(limits)
    if not censored.any():
        return 0
    levels, which, counts = np.unique(limits[censored], return_inverse=True, return_counts=True)
    detected = values[~censored & ~np.isnan(values)]
    bands = np.searchsorted(levels * (1 - _CLOSE), detected, "right")  # the first limit above each
    found, found_logs = (np.bincount(bands, w, len(levels)) for w in (None, np.log(detected)))
    own_logs = np.bincount(which, np.log(values[censored]))
    means = np.full(len(levels), np.nan)
    known = logs = 0.0
    for level, count in enumerate(counts):
        known, logs = known + found[level], logs + found_logs[level]
        if known >= _ENOUGH_UNDER:
            means[level] = logs / known
            own_logs[level] = count * means[level]
        known, logs = known + count, logs + own_logs[level]
    changed = ~np.isnan(means[which])
    values[np.flatnonzero(censored)[changed]] = np.exp(means[which][changed])
    return int(changed.sum())


def as_measured(numbers: Numbers) -> Assay:
    """Signed values, where zero and negatives mean what they say."""
    values = np.where(numbers.below, numbers.values / 2, numbers.values)
    return _assay(values, numbers.below, numbers, 0)


def looks_signed(numbers: Numbers) -> bool:
    """Laboratories code a few round limits as negatives; signed values are many and uneven."""
    negatives = -numbers.values[(numbers.values < 0) & ~coded_missing(numbers.values)]
    levels = np.unique(negatives)
    leading = levels / 10 ** np.floor(np.log10(levels))
    uneven = np.count_nonzero(~np.isin(leading.round(4), _ROUND_LIMITS))
    return bool(uneven > 12 or (uneven >= 3 and len(levels) > 0.3 * len(negatives)))


def _assay(values: np.ndarray, below: np.ndarray, numbers: Numbers, estimated: int) -> Assay:
    known = ~np.isnan(values)
    below, above = below & known, numbers.above & ~below & known
    under, over, missing = int(below.sum()), int(above.sum()), int((~known).sum())
    detected = len(values) - under - over - missing
    return Assay(
        values, Tally(detected, under - estimated, estimated, over, missing), below, numbers.unit
    )
