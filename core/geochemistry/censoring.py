"""Turn a laboratory's numbers into concentrations: detection limits, zeros and gaps."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..tables.numbers import Numbers
from .elements import element

_MISSING_CODE = -99  # no detection limit, though a signed measurement may take this value


class Tally(NamedTuple):
    """What was done to a column."""

    detected: int
    below: int  # set to half their limit
    above: int  # set to their upper limit
    too_high: int  # below a limit so high that they say nothing: now missing
    missing: int


class Assay(NamedTuple):
    values: np.ndarray  # NaN where missing
    tally: Tally
    misread: bool = False  # signed measurements, given as concentrations


def _tallied(values: np.ndarray, below: np.ndarray, above: np.ndarray, too_high: int = 0) -> Assay:
    known = ~np.isnan(values)
    counts = known & ~below & ~above, known & below, known & above, too_high, ~known
    return Assay(values, Tally(*(int(np.sum(count)) for count in counts)))


def as_measured(numbers: Numbers) -> Assay:
    """Signed values, where zero and negatives mean what they say."""
    return _tallied(
        np.where(numbers.below, numbers.values / 2, numbers.values), numbers.below, numbers.above
    )


def looks_signed(numbers: Numbers) -> bool:
    """Laboratories code a few limits as negatives; a signed measurement has many different ones."""
    negatives = numbers.values[numbers.values < 0]
    distinct = len(np.unique(negatives))
    return distinct > 40 or distinct > max(5, 0.3 * len(negatives))


def not_analysed(columns: Iterable[tuple[str, Numbers]], rows: int) -> np.ndarray:
    """The rows whose zeros mean “no analysis”.

    Elements that are otherwise always detected don't fall below detection in just the same rows.
    """
    elements: dict[bytes, set[str]] = defaultdict(set)
    for name, numbers in columns:
        if not (numbers.below.any() or (numbers.values < 0).any()) and (numbers.values > 0).any():
            elements[(numbers.values == 0).tobytes()].add(element(name) or name)
    result = np.zeros(rows, bool)
    for pattern, sharing in elements.items():
        zeros = np.frombuffer(pattern, bool)
        if len(sharing) >= (2 if zeros.sum() >= 10 else 3):
            result |= zeros
    return result


def concentrations(numbers: Numbers, unanalysed: np.ndarray) -> Assay:
    """Below detection becomes half the limit, unless that is above the median detected value."""
    values = numbers.values.copy()
    values[((values == 0) & ~numbers.below & unanalysed) | (values == _MISSING_CODE)] = np.nan
    below = (numbers.below | (values <= 0)) & ~np.isnan(values)
    values = np.abs(values)
    least = values[values > 0].min(initial=np.inf)
    values[below] = np.where(values[below] > 0, values[below], least) / 2
    values[np.isinf(values)] = np.nan

    plain = ~below & ~numbers.above & ~np.isnan(values)
    below |= plain & np.isin(values, _stand_ins(values[plain]))
    detected = ~below & ~np.isnan(values)
    too_high = below & (values > (np.median(values[detected]) if detected.any() else np.inf))
    values[too_high] = np.nan
    return _tallied(values, below, numbers.above, int(too_high.sum()))


def _stand_ins(values: np.ndarray) -> list[float]:
    """Values that someone already put in place of “below detection”.

    They are thirds of round numbers (6.6667), which no instrument reports. Or they repeat far more
    often than all the values around them together, which the steps of a semi-quantitative scale
    (100, 150, 200, …) do not.
    """
    levels, counts = np.unique(values, return_counts=True)
    found = []
    for index in sorted(
        np.flatnonzero(counts >= 50), key=lambda i: (not _is_third(levels[i]), -counts[i])
    ):
        low, high = np.searchsorted(levels, [levels[index] / 2.2, levels[index] * 2.2])
        around = counts[low:high].sum() - counts[index]
        if _is_third(levels[index]) or counts[index] > max(2 * around, 100, 0.01 * len(values)):
            found.append(levels[index])
            counts[index] = 0
    # With no spread of other values, these are the data.
    return found if np.count_nonzero(counts) >= 8 else []


def _is_third(value: float) -> bool:
    return f"{value:.3e}"[3:5] in ("33", "67") and f"{3 * value:.2e}"[3] == "0"
