"""Fuzzy memberships: how favourable each value of a band is, from 0 to 1."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..raster import Band, Kind
from ..runtime.text import tr

FUNCTIONS = ("large", "small", "near", "linear", "high", "low")
UNSCORED = 0.1  # the membership of a rock unit that was given none: poor, but no veto
_ODDS_AGAINST_MEDIAN = 4  # so by default the median ground has a membership of 0.2
_USUAL_SPREAD = 5.0  # where the median is at the midpoint, and so cannot set the spread


class Membership(NamedTuple):
    """What you know of one band. What is not given follows from the data.

    Parameters
    ----------
    band
        Its name.
    function, midpoint, spread
        "large" is 1 / (1 + (x / midpoint)^−spread), and "small" 1 less that. "near" is
        1 / (1 + spread (x − midpoint)²). "linear" runs from 0 to 1 over `spread` units about the
        midpoint, and falls if that is negative. "high" is the share of the ground with a lower
        value, and "low" the share with a higher one, each to the power of `spread`. The midpoint
        is in the band's unit.
    weight
        How many bands it counts for; 0 leaves it out.
    group
        Bands of one group, such as "trap", are averaged before the groups are combined.
    scores
        For a band of rock units, each unit's membership, by its name or its code.

    Examples
    --------
    >>> Membership("Distance to faults", "small", midpoint=1500, group="pathway").weight
    1.0
    """

    band: str
    function: str = ""
    midpoint: float | None = None
    spread: float | None = None
    weight: float = 1.0
    group: str = ""
    scores: Mapping[str, float] | None = None


class MembershipCurve(NamedTuple):
    """A membership with nothing left open. Call it on values; NaN stays NaN."""

    function: str  # one of FUNCTIONS, or "units"
    midpoint: float = np.nan
    spread: float = np.nan
    origin: float = 0.0  # large and small are ratios, so a signed band is measured from its least
    table: np.ndarray | None = None  # values and their memberships, for high, low and units

    def __call__(self, x: np.ndarray) -> np.ndarray:
        if self.table is not None:
            grades = np.interp(x, *self.table)
            if self.function == "units":
                grades = np.where(np.isin(x, self.table[0]), grades, UNSCORED)
            return np.where(np.isnan(x), np.nan, grades)
        if self.function == "linear":
            return np.clip(0.5 + (x - self.midpoint) / self.spread, 0, 1)
        if self.function == "near":
            return 1 / (1 + self.spread * (x - self.midpoint) ** 2)
        ratio = np.maximum(x - self.origin, 0) / (self.midpoint - self.origin)
        with np.errstate(divide="ignore", over="ignore"):
            return 1 / (1 + ratio ** (self.spread if self.function == "small" else -self.spread))


def usual_function(band: Band) -> str:
    """High values are favourable, except in distances and singularities."""
    named = re.search(r"(^|[\W_])dist(?!r)|singularity$", band.name, re.IGNORECASE)
    low = band.kind.traits.low_is_favourable or (band.kind is Kind.UNKNOWN and named)
    return "small" if low else "large"


def fit_curve(membership: Membership, band: Band, values: np.ndarray) -> MembershipCurve:
    """By default the best quarter of `values` is above 0.5, and their median is at 0.2."""
    if membership.scores:
        return _of_units(membership.scores, band, values)
    function = membership.function.lower() or usual_function(band)
    midpoint, spread = membership.midpoint, membership.spread
    falls = spread is not None and spread < 0
    if function not in FUNCTIONS or spread == 0 or (falls and function != "linear"):
        message = tr("“{name}” needs one of the functions {functions}, and a spread above 0.")
        raise UserError(message.format(name=band.name, functions=", ".join(FUNCTIONS)))
    if function in ("high", "low"):
        levels, shares = ranks(values)
        grades = (shares if function == "high" else 1 - shares) ** (spread or 1)
        return MembershipCurve(function, spread=spread or 1, table=np.array([levels, grades]))
    if function in ("large", "small"):
        return _sigmoid(function, midpoint, spread, band, values)
    low, median, high = np.percentile(values, [2, 50, 98])
    width = high - low or np.ptp(values) or 1.0
    if function == "near":  # by default it falls to 0.5 a quarter of the range either side
        centre, usual = median, (4 / width) ** 2
    else:
        centre = (low + high) / 2 if high > low else values.min() + width / 2
        usual = width if usual_function(band) == "large" else -width
    return MembershipCurve(function, centre if midpoint is None else midpoint, spread or usual)


def ranks(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Rising levels, and the share of the values below each. Ties count half.

    >>> [part.tolist() for part in ranks(np.array([0.0, 0.0, 0.0, 7.0]))]
    [[0.0, 7.0], [0.375, 0.875]]
    """
    levels, counts = np.unique(values, return_counts=True)
    shares = (counts.cumsum() - counts / 2) / len(values)
    # A thousand even steps, and every level that many cells share, keep the look-up quick.
    kept = np.diff((1000 * shares).astype(int), prepend=-1) > 0
    kept[-1] = True
    return levels[kept], shares[kept]


def _sigmoid(
    function: str, midpoint: float | None, spread: float | None, band: Band, values: np.ndarray
) -> MembershipCurve:
    least, lower, median, upper = np.percentile(values, [0, 25, 50, 75])
    origin = least if least < 0 and (midpoint is None or midpoint <= 0) else 0.0
    if midpoint is None:
        midpoint = lower if function == "small" else upper
        if midpoint <= least or midpoint >= values.max():  # most of the band is one value
            midpoint = values.mean()
    if midpoint <= origin:
        message = tr("The midpoint of “{name}” must be above its least value.")
        raise UserError(message.format(name=band.name))
    step = abs(np.log((median - origin) / (midpoint - origin))) if median > origin else 0
    usual = np.log(_ODDS_AGAINST_MEDIAN) / step if step > 1e-6 else _USUAL_SPREAD
    return MembershipCurve(function, midpoint, spread or usual, origin)


def _of_units(scores: Mapping[str, float], band: Band, values: np.ndarray) -> MembershipCurve:
    if not band.categorical:
        message = tr("“{name}” holds no rock units. If it holds codes, name it as categorical.")
        raise UserError(message.format(name=band.name))
    codes = np.union1d(values, list(band.categories or ()))
    grades = np.full(len(codes), UNSCORED)
    labels = np.array([band.label(code).casefold() for code in codes])
    numbers = np.array([f"{code:.15g}" for code in codes])
    for unit, score in scores.items():
        # A name comes before a code, since units may be named by numbers other than their codes.
        found = labels == unit.casefold() if unit.casefold() in labels else numbers == unit
        if not found.any():
            message = tr("“{name}” has no unit called “{unit}”. Its units are: {units}.")
            units = ", ".join(map(band.label, codes[:50]))
            raise UserError(message.format(name=band.name, unit=unit, units=units))
        if not 0 <= score <= 1:
            raise UserError(tr("The score of “{unit}” must be from 0 to 1.").format(unit=unit))
        grades[found] = score
    return MembershipCurve("units", table=np.array([codes, grades]))
