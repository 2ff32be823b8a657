"""Turn a laboratory's numbers into concentrations: detection limits, zeros and gaps."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..raster.no_data import missing_assays
from ..tables.numbers import Numbers
from .stand_ins import stand_in_limits
from .tally import Tally

_FEWEST_UNDER_LIMIT = 10  # values known to lie under a limit, to tell what else does
_RELATIVE_TOLERANCE = 1e-6  # equal is not under, in single precision or after a change of unit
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
    values[((values == 0) & ~numbers.below & unanalysed) | missing_assays(values)] = np.nan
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
    estimated = _kaplan_meier(values, limits)
    return _assay(values, below, numbers, estimated)


def _kaplan_meier(values: np.ndarray, limits: np.ndarray) -> int:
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
    next_limit = np.searchsorted(levels * (1 - _RELATIVE_TOLERANCE), detected, "right")
    detected_counts = np.bincount(next_limit, minlength=len(levels))
    detected_logs = np.bincount(next_limit, weights=np.log(detected), minlength=len(levels))
    censored_logs = np.bincount(which, weights=np.log(values[censored]))
    means = np.full(len(levels), np.nan)
    known = 0  # how many values lie under the limit at hand
    logs = 0.0  # the sum of their logarithms
    for level, count in enumerate(counts):
        known += detected_counts[level]
        logs += detected_logs[level]
        if known >= _FEWEST_UNDER_LIMIT:
            means[level] = logs / known
            censored_logs[level] = count * means[level]
        known += count
        logs += censored_logs[level]
    changed = ~np.isnan(means[which])
    values[np.flatnonzero(censored)[changed]] = np.exp(means[which][changed])
    return int(changed.sum())


def as_measured(numbers: Numbers) -> Assay:
    """Signed values, where zero and negatives mean what they say."""
    values = np.where(numbers.below, numbers.values / 2, numbers.values)
    return _assay(values, numbers.below, numbers, estimated=0)


def looks_signed(numbers: Numbers) -> bool:
    """Laboratories code a few round limits as negatives; signed values are many and uneven."""
    negatives = -numbers.values[(numbers.values < 0) & ~missing_assays(numbers.values)]
    levels = np.unique(negatives)
    leading = levels / 10 ** np.floor(np.log10(levels))
    uneven = np.count_nonzero(~np.isin(leading.round(4), _ROUND_LIMITS))
    return bool(uneven > 12 or (uneven >= 3 and len(levels) > 0.3 * len(negatives)))


def _assay(values: np.ndarray, below: np.ndarray, numbers: Numbers, estimated: int) -> Assay:
    known = ~np.isnan(values)
    below = below & known
    above = numbers.above & ~below & known
    tally = Tally(
        detected=int((known & ~below & ~above).sum()),
        halved=int(below.sum()) - estimated,
        estimated=estimated,
        above=int(above.sum()),
        missing=int((~known).sum()),
    )
    return Assay(values, tally, below, numbers.unit)
