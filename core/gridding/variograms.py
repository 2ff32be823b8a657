"""How unlike two samples are, by the distance between them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from scipy.optimize import nnls
from scipy.spatial import cKDTree

Shape = Literal["spherical", "exponential"]
SHAPES: tuple[Shape, ...] = ("spherical", "exponential")

_MOST_SITES_FOR_ALL_PAIRS = 500
# With more sites, the pairs at each scale are of this many sites and their nearest partners.
_ANCHOR_SITES = 2000
_PARTNER_SITES = 8
_MOST_LAGS = 14
_LEAST_PAIRS = 30  # in a lag
_AMPLE_PAIRS = 500  # more pairs in a lag reuse the same sites, and add little
_RANGES_TRIED = 40


@dataclass(frozen=True)
class Variogram:
    """Half the expected squared difference: it jumps to the `nugget`, and then rises by the
    (partial) `sill`. A spherical one gets there at `range` metres; an exponential one, 95% of it.

    >>> Variogram("spherical", 1, 2, 100)(np.array([50.0, 100, 200])).tolist()
    [2.375, 3.0, 3.0]
    """

    shape: Shape
    nugget: float
    sill: float
    range: float

    def __call__(self, metres: np.ndarray) -> np.ndarray:
        return self.nugget + self.sill * (1 - self.correlation(metres))

    def correlation(self, metres: np.ndarray) -> np.ndarray:
        """Of the part that is not nugget."""
        if self.shape == "exponential":
            return np.exp(metres * (-3 / self.range))
        left = np.maximum(1 - metres * (1 / self.range), 0)
        return left * left * (1.5 - 0.5 * left)  # 1 − 1.5 h + 0.5 h³, with h = 1 − left


class Lags(NamedTuple):
    """An experimental variogram: the pairs of sites, in classes of distance."""

    metres: np.ndarray
    semivariance: np.ndarray
    pairs: np.ndarray

    def fit(
        self,
        shape: Shape,
        nugget: float | None = None,
        sill: float | None = None,
        range_: float | None = None,
    ) -> Variogram:
        """What is not given is fitted, by least squares of the lags' relative errors."""
        scale = self.semivariance.mean() or 1.0
        weights = np.sqrt(np.minimum(self.pairs, _AMPLE_PAIRS)) / (self.semivariance + 0.2 * scale)
        free = np.array([nugget is None, sill is None])
        wanted = weights * self.semivariance

        def best_at(metres: float) -> tuple[float, Variogram]:
            """The misfit and the variogram, with this range. It is linear in nugget and sill."""
            rise = Variogram(shape, nugget=0, sill=1, range=metres)(self.metres)
            design = np.column_stack([weights, weights * rise])
            parts = np.array([nugget or 0.0, sill or 0.0])
            if free.any():
                parts[free] = nnls(design[:, free], wanted - design @ parts)[0]
            misfit = float(np.linalg.norm(wanted - design @ parts))
            return misfit, Variogram(shape, float(parts[0]), float(parts[1]), metres)

        # A range within the first two lags could not be told from a nugget.
        shortest = self.metres[min(1, len(self.metres) - 1)]
        ranges = [range_] if range_ else np.geomspace(shortest, 3 * self.metres[-1], _RANGES_TRIED)
        fits = [best_at(float(metres)) for metres in ranges]
        return min(fits, key=lambda fit: fit[0])[1]


class Pairs:
    """Pairs of distinct sites at all distances up to a third of the survey's width.

    With `parts`, a number for each site, only sites of the same part are paired.
    """

    def __init__(self, points: np.ndarray, parts: np.ndarray | None = None) -> None:
        one, other = _candidate_pairs(points)
        metres = np.hypot(*(points[one] - points[other]).T)
        usable = metres > 0
        if parts is not None:
            usable &= parts[one] == parts[other]
        shortest_first = np.flatnonzero(usable)[metres[usable].argsort(kind="stable")]
        width = np.hypot(*np.ptp(points, axis=0))
        short = metres[shortest_first].searchsorted(width / 3)
        kept = shortest_first[: max(short, 3 * _LEAST_PAIRS)]
        self._one = one[kept]
        self._other = other[kept]
        self._metres = metres[kept]
        self._starts = _lag_starts(self._metres)

    def __len__(self) -> int:
        return len(self._metres)

    def lags(self, values: np.ndarray) -> Lags:
        halves = np.subtract(values[self._one], values[self._other], dtype=float) ** 2 / 2
        counts = np.diff(self._starts, append=len(halves))
        metres = np.add.reduceat(self._metres, self._starts) / counts
        semivariance = np.add.reduceat(halves, self._starts) / counts
        return Lags(metres, semivariance, counts)


def _candidate_pairs(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Random pairs are nearly all far apart, so pair sites with neighbours in ever thinner sets."""
    if len(points) <= _MOST_SITES_FOR_ALL_PAIRS:
        one, other = np.triu_indices(len(points), 1)
        return one, other
    rng = np.random.default_rng(0)
    pairs = []
    thinned = rng.permutation(len(points))
    while len(thinned) > 4 * _PARTNER_SITES:
        anchors = rng.choice(len(points), min(_ANCHOR_SITES, len(points)), replace=False)
        tree = cKDTree(points[thinned], balanced_tree=False)
        found = tree.query(points[anchors], _PARTNER_SITES)[1]
        pairs.append([anchors.repeat(_PARTNER_SITES), thinned[found].ravel()])
        thinned = thinned[: len(thinned) // 4]
    one, other = np.concatenate(pairs, axis=1)
    return one, other


def _lag_starts(metres: np.ndarray) -> np.ndarray:
    """Where each lag starts among sorted distances. Short lags, which matter most, are narrow."""
    starts = [0]
    if len(metres):
        edges = metres[-1] * np.linspace(0, 1, _MOST_LAGS + 1)[1:-1] ** 2.5
        for start in metres.searchsorted(edges):
            if starts[-1] + _LEAST_PAIRS <= start <= len(metres) - _LEAST_PAIRS:
                starts.append(start)
    return np.array(starts)
