"""The concentration–area plot, and the joined segments that fit it best."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..runtime import progress

_LEVELS = 200  # at which the area is measured
# By the number of classes: how many levels are tried as breaks, where all would be too many.
_CANDIDATES = {5: 100, 6: 50, 7: 30, 8: 24}
_LEAST_SHARE = 0.005  # of the area, in any class
# A break is real if it takes this much off the fit's error in log area, and changes the slope by
# this ratio and by this many standard errors. They are wide because the breaks were searched for.
_LEAST_GAIN = 0.01
_LEAST_BEND = 1.2
_STANDARD_ERRORS = 4


@dataclass(frozen=True)
class ConcentrationAreaCurve:
    """The share of the area at or above each level; `x` and `y` are their logarithms."""

    levels: np.ndarray
    shares: np.ndarray
    x: np.ndarray
    y: np.ndarray
    narrowing: bool  # each class must be as large as all those above it

    @classmethod
    def of(cls, ordered: np.ndarray, shift: float, narrowing: bool) -> ConcentrationAreaCurve:
        positive = ordered[ordered + shift > 0] + shift
        # The lowest cells stretch the axis, and the highest form a cliff that attracts breaks.
        # Narrowing classes have no break in the lower half, so it must not pull the first segment.
        lowest = max(len(positive) - int(0.6 * len(ordered)), 0) if narrowing else 0
        low = positive[min(max(int(0.01 * len(positive)), lowest), len(positive) - 1)]
        high = positive[-1 - int(0.001 * len(positive))]
        levels = np.geomspace(max(low, high * 1e-6), high, _LEVELS) - shift
        levels = np.unique(levels.astype(np.float32)).astype(float)
        shares = 1 - ordered.searchsorted(levels) / len(ordered)
        levels, shares = levels[shares > 0], shares[shares > 0]
        x = np.log(np.maximum(levels + shift, 1e-300))
        return cls(levels, shares, x, np.log(shares), narrowing)

    def segments(self, knots: list[int]) -> tuple[np.ndarray, np.ndarray]:
        """The fitted `y`, and each segment's slope, with breaks at these levels."""
        x = self.x
        design = np.column_stack([np.ones(len(x)), x, np.maximum(x[:, None] - x[knots], 0)])
        coefficients = np.linalg.lstsq(design, self.y, rcond=None)[0]
        return design @ coefficients, coefficients[1:].cumsum()

    def real_breaks(self, knots: list[int], cells: int) -> int:
        """How many breaks, up to as many as the best `knots`, the curve of `cells` values holds."""
        if not knots:
            return 0
        fewer = self.best_breaks(len(knots) - 1)
        fitted, slopes = self.segments(knots)
        simpler, _ = self.segments(fewer)
        gain = np.std(simpler - self.y) - np.std(fitted - self.y)
        # A power law's exponent, from n values, has a relative error of 1 / sqrt(n).
        variance = 1 / (cells * -np.diff([1, *self.shares[knots], 0]))
        needed = np.maximum(
            _STANDARD_ERRORS * np.sqrt(variance[:-1] + variance[1:]), np.log(_LEAST_BEND)
        )
        bends = np.abs(np.diff(np.log(np.abs(slopes) + 1e-9)))
        if gain > _LEAST_GAIN and (bends > needed).all():
            return len(knots)
        return self.real_breaks(fewer, cells)

    def most_breaks(self, count: int) -> list[int]:
        """The `best_breaks`, for as many of the `count` as can be placed."""
        for fewer in range(count, 0, -1):
            if knots := self.best_breaks(fewer):
                return knots
        return []

    def best_breaks(self, count: int) -> list[int]:
        """The `count` levels at which joined segments fit best; none if they cannot all be placed.

        Each break adds a hinge to the regression. Placing one leaves the others' Gram matrix with
        its part taken out, so every set of positions is tried without refitting.
        """
        x, y, shares = self.x, self.y, self.shares
        most = 0.5 if self.narrowing else 1 - _LEAST_SHARE
        candidates = np.flatnonzero((shares >= _LEAST_SHARE) & (shares <= most))
        candidates = candidates[(candidates > 0) & (candidates < len(x) - 1)]
        step = math.ceil(len(candidates) / _CANDIDATES.get(count + 1, _LEVELS))
        candidates = candidates[:: max(step, 1)]
        if not 0 < count <= len(candidates):
            return []
        line = np.linalg.qr(np.column_stack([np.ones(len(x)), x]))[0]
        hinges = np.maximum(x[:, None] - x[candidates], 0)
        hinges -= line @ (line.T @ hinges)  # less what a straight line explains
        above = shares[candidates]
        least_class = np.maximum(_LEAST_SHARE, above) if self.narrowing else _LEAST_SHARE
        may_follow = above[:, None] - above >= least_class

        def search(
            gram: np.ndarray, moments: np.ndarray, free: np.ndarray, left: int
        ) -> tuple[float, list[int]]:
            """The most that `left` of the `free` hinges take off the squared error, and which.

            `moments` are the hinges' products with `y`.
            """
            norms = np.maximum(np.diag(gram), 1e-14)
            gain = moments**2 / norms
            if left == 1:
                return gain.max(), [free[gain.argmax()]]
            if left == 2:  # every pair at once
                second_moments = moments - gram * (moments / norms)[:, None]
                second_norms = np.maximum(norms - gram**2 / norms[:, None], 1e-14)
                gains = gain[:, None] + second_moments**2 / second_norms
                gains[~may_follow[np.ix_(free, free)]] = -np.inf
                pair = np.unravel_index(gains.argmax(), gains.shape)
                return gains.max(), free[list(pair)].tolist()
            progress.check()
            best: tuple[float, list[int]] = (-np.inf, [])
            for i, position in enumerate(free):
                later = np.flatnonzero(may_follow[position, free])
                if len(later) >= left - 1:
                    along = gram[later, i] / norms[i]
                    later_gram = gram[np.ix_(later, later)] - np.outer(along, gram[i, later])
                    later_moments = moments[later] - along * moments[i]
                    more, others = search(later_gram, later_moments, free[later], left - 1)
                    best = max(best, (gain[i] + more, [position, *others]))
            return best

        gain, chosen = search(hinges.T @ hinges, hinges.T @ y, np.arange(len(candidates)), count)
        return candidates[chosen].tolist() if np.isfinite(gain) else []
