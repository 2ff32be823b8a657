"""A band's values on scales that do not depend on its unit."""

from __future__ import annotations

import numpy as np
from scipy.special import ndtri

from ..estimators.encoding import Encoder
from ..runtime.ranks import normal_scores, rank_among

_MOST_DEVIATIONS = 6  # of a standard score
_DROPPED_BITS = 16  # of a float's 32, which leaves its sign, its exponent and 7 bits of precision


def score_curve(values: np.ndarray, categorical: bool) -> np.ndarray:
    """Three rows: values, their normal scores, and their standard scores.

    Classes have no order, so each is scored by how rare it is.
    """
    values = values[~np.isnan(values)]
    if not len(values):
        return np.zeros((3, 1))
    if categorical:
        knots, counts = np.unique(values, return_counts=True)
        normal = ndtri(rank_among(-counts, -np.repeat(counts, counts)))
        return np.array([knots, normal, normal])
    knots, normal = normal_scores(values)
    encoder = Encoder.fit(values[:, None], deposits=values[:0, None])
    standard = encoder(knots[:, None])[:, 0]
    return np.array([knots, normal, np.clip(standard, -_MOST_DEVIATIONS, _MOST_DEVIATIONS)])


class ScoreLookup:
    """Reads a band's curve from a table, which is ten times as fast as interpolating.

    The index is the leading bits of a value's difference from the median, so the table is finest
    where the values are commonest.
    """

    def __init__(self, curve: np.ndarray, categorical: bool) -> None:
        self._curve = curve
        self._categorical = categorical
        self._median = np.float32(np.interp(0, curve[1], curve[0]))
        leading = np.arange(1 << (32 - _DROPPED_BITS), dtype=np.uint32) << _DROPPED_BITS
        middles = leading | (1 << (_DROPPED_BITS - 1))  # of the floats that share those bits
        with np.errstate(invalid="ignore"):  # some of the patterns are NaN
            differences = middles.view(np.float32).astype(float)
        self._tables = self._interpolated(differences + self._median)

    def _interpolated(self, values: np.ndarray) -> np.ndarray:
        knots, *scores = self._curve
        found = np.array([np.interp(values, knots, score) for score in scores], np.float32)
        found[:, np.isnan(values)] = 0
        return found

    def __call__(self, values: np.ndarray) -> list[np.ndarray]:
        """The normal scores and the standard scores; 0 in a gap."""
        if self._categorical:  # neighbouring codes must not run together
            return list(self._interpolated(values))
        index = ((values - self._median).view(np.uint32) >> _DROPPED_BITS).astype(np.intp)
        return [table.take(index, mode="wrap") for table in self._tables]
