"""The numbers that stand for no data, in rasters, tables and geometries.

A code counts only where it cannot be a true value. So −999.9 is a depth in a raster, −32768 is a
coordinate in a table, and −99 is an anomaly in either; but none of them is a concentration.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np

from ..runtime import progress
from ..runtime.text import tr

HUGE = 9e19  # 1e20, 1e30, ±3.4e38, infinity and their like, anywhere
_THREE_NINES = -999  # in a raster that declares another code, it is a depth or an anomaly
_MORE_NINES = [1 - 10**digits for digits in range(4, 16)]  # −9999, −99999 and so on
_ANY_NINES = re.compile(r"-9{3,}(\.9+|\.25)?")  # all those, and −999.9 or −999.25
_LEAST_INTEGERS = [-32767, -32768, -2147483647, -2147483648]
_LABORATORY_CODES = [-99, -99.9, -99.99, -9998, -9997, *range(-8888, 0, 1111)]


def missing_values(stored: np.ndarray, declared: float | None, name: str) -> Iterator[np.ndarray]:
    """A raster's mask for each kind of no data that is within its range. NaN needs none."""
    least, most = np.fmin.reduce(stored, None), np.fmax.reduce(stored, None)
    if least <= -HUGE or most >= HUGE:
        yield np.abs(stored) >= HUGE
    if declared is not None and abs(declared) < HUGE:
        if stored.dtype == np.uint8 and -128 <= declared < 0:
            declared += 256  # ArcGIS declares -1 and stores 255
        yield stored == (stored.dtype.type(declared) if stored.dtype.kind == "f" else declared)
    if least <= _THREE_NINES:
        codes = [code for code in _MORE_NINES + _LEAST_INTEGERS if code != declared]
        if declared is None:
            codes.append(_THREE_NINES)
        coded = stored <= _THREE_NINES
        coded[coded] = np.isin(stored[coded].astype(float), codes)
        for value in np.unique(stored[coded]):
            message = tr("“{name}”: cells of {value:.0f} are taken as no data.")
            progress.note(message.format(name=name, value=value))
        yield coded


def missing_numbers(values: np.ndarray) -> np.ndarray:
    """Which of a table's numbers are no data, whatever the column measures."""
    low = np.unique(values[(values > -HUGE) & (values <= _THREE_NINES)])
    power_of_ten = 10 ** np.ceil(np.log10(-low))
    codes = [
        value
        for value in low[power_of_ten + low <= 1]  # only these few need spelling out
        # Seven digits for codes that were stored in single precision.
        if _ANY_NINES.fullmatch(f"{value:.7g}") or _ANY_NINES.fullmatch(f"{value:.15g}")
    ]
    return ~(np.abs(values) < HUGE) | np.isin(values, codes)


def missing_assays(values: np.ndarray) -> np.ndarray:
    """Further codes among concentrations: negatives that no laboratory has for a limit."""
    codes = np.array(_LABORATORY_CODES + _LEAST_INTEGERS, "f4")
    coded = values <= codes.max()
    coded[coded] = np.isin(values[coded].astype("f4"), codes)
    return coded
