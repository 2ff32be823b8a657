"""Tell zeros that mean “not analysed” from those that mean “below detection”."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..raster.no_data import missing_assays
from ..runtime import progress
from ..runtime.text import tr
from ..tables.numbers import Numbers
from .elements import parse_name

_MAJORS = {"SiO2", "Al2O3", "Fe2O3", "FeO", "MgO", "CaO", "Na2O", "K2O", "TiO2", "MnO", "P2O5"}
_LEAST_CORRELATION = 0.6  # of two columns' zeros, where they were analysed together
_COMPARED_ROWS = 100_000  # of a larger table
# Where the median lies from the least value to the 95th percentile, in logarithms. It is about 0.6
# in a whole lognormal distribution, and under this once the lowest sixth is cut off.
_CUT_OFF = 0.45


class _Zeros(NamedTuple):
    symbol: str
    rows: np.ndarray
    median_place: float  # as for `_CUT_OFF`


def not_analysed(columns: Iterable[tuple[str, Numbers]]) -> dict[str, np.ndarray]:
    """For each column that has any, the rows whose zeros mean “no analysis”.

    A method's elements are left out together. They don't fall below detection in the same rows.
    """
    zeros: dict[str, np.ndarray] = {}
    uncensored: dict[str, _Zeros] = {}  # the columns that have no other way to say “below”
    blank = np.array(True)  # the rows that have only zeros and gaps
    no_majors = np.array(True)  # the same, among the major oxides
    for name, numbers in columns:
        progress.check()
        values = numbers.values
        said = parse_name(name)
        zero = (values == 0) & ~numbers.below
        empty = zero | np.isnan(values) | missing_assays(values)
        blank = blank & empty
        if said.formula in _MAJORS:
            no_majors = no_majors & empty
        if zero.any() and (values > 0).any():
            zeros[name] = zero
            if not (numbers.below | ((values < 0) & ~empty)).any():
                median_place = _median_place(values[values > 0])
                uncensored[name] = _Zeros(said.symbol or name, zero, median_place)

    found = dict(zip(uncensored, _shared_zeros(list(uncensored.values()))))
    wholly = blank & np.any(list(found.values()), axis=0)
    # No rock lacks all the major oxides.
    majors = [name for name in zeros if parse_name(name).formula in _MAJORS]
    no_majors = no_majors & (sum(zeros[name].astype(int) for name in majors) >= 3)
    for name, zero in zeros.items():
        rows = found.get(name, False) | wholly
        found[name] = zero & (rows | no_majors if name in majors else rows)
    if count := int(np.any(list(found.values()), axis=0).sum()):
        message = tr("In {count:,} rows several elements are 0 together: taken as not analysed.")
        progress.note(message.format(count=count))
    return found


def _shared_zeros(columns: list[_Zeros]) -> Iterable[np.ndarray]:
    """For each column, the rows in which it is 0 with two other elements whose zeros are alike."""
    if len(columns) < 2:
        return
    step = len(columns[0].rows) // _COMPARED_ROWS + 1
    with np.errstate(all="ignore"):  # a column may have no zero among the rows compared
        correlations = np.corrcoef([column.rows[::step] for column in columns], dtype="f4")
    for column, near in zip(columns, correlations >= _LEAST_CORRELATION):
        progress.check()
        suite = [other for other, close in zip(columns, near) if close or other is column]
        twins = {other.symbol for other in suite if np.array_equal(other.rows, column.rows)}
        if len(twins) >= (2 if column.rows.sum() >= 10 else 3):
            yield column.rows
        elif np.median([other.median_place for other in suite]) < _CUT_OFF:
            # Pathfinders that are detected only near ore have their zeros together too.
            yield np.zeros_like(column.rows)
        else:
            one_each = {other.symbol: other.rows for other in suite}
            yield column.rows & (np.sum(list(one_each.values()), axis=0) >= 3)


def _median_place(positives: np.ndarray) -> float:
    least, median, high = np.log(np.percentile(positives, [0, 50, 95]))
    return (median - least) / (high - least) if high > least else 0.0
