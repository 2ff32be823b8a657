"""Which deposits each panel of trees learns from, so that no ground is scored from its own.

The panels are set out on a square lattice, in a pattern that repeats. Each is blind to the deposits
round its own nodes, and a place is scored by the panels at the four nodes round it. Their weights
are bilinear, fading to nothing at the next node, so the map has no seams.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.spatial.distance import cdist

_PERIOD = 4  # nodes each way before the pattern repeats
_NODES_PER_SIDE = 14
_BLIND_REACH = 0.9  # spacings each way from a node
_CAMP_WIDTH = 0.3  # spacings: the Gaussian width within which deposits are one camp
_CAMP_POWER = 12  # a deposit's weight is the share of its camp that is in view, to this power
_LEAST_SEEN = 0.08  # of the deposits, by any panel
_CORNERS = np.array(list(product((0, 1), repeat=2)))


@dataclass(frozen=True)
class Lattice:
    axes: np.ndarray  # from metres to spacings
    origin: np.ndarray

    @classmethod
    def over(
        cls, deposits: np.ndarray, side: float, rng: np.random.Generator
    ) -> tuple[Lattice, np.ndarray]:
        """A lattice at a random angle, and each panel's weights (panels, deposits).

        `side` is that of a square as large as the area. Where the deposits are all but one camp,
        the lattice shrinks until every panel sees some of them.
        """
        angle = rng.uniform(0, np.pi / 2)
        origin = rng.uniform(0, _PERIOD, 2)
        rotation = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        for spacing in side / _NODES_PER_SIDE / 1.5 ** np.arange(12):
            lattice = cls(rotation / spacing, origin)
            seen = lattice._seen(deposits)
            if seen.sum(axis=1).min() >= _LEAST_SEEN * len(deposits):
                break
        return lattice, seen + 1e-3  # never none at all

    def _seen(self, deposits: np.ndarray) -> np.ndarray:
        place = deposits @ self.axes + self.origin
        nodes = np.array(list(product(range(_PERIOD), repeat=2)))[:, None]
        # To the nearest of each panel's nodes, as the pattern repeats.
        offsets = (place - nodes + _PERIOD / 2) % _PERIOD - _PERIOD / 2
        in_view = (np.abs(offsets).max(axis=2) > _BLIND_REACH).astype(np.float32)
        squares = cdist(place, place, "sqeuclidean").astype(np.float32)
        same_camp = np.exp(squares / (-2 * _CAMP_WIDTH**2))
        camp_in_view = in_view @ same_camp / same_camp.sum(axis=0)
        return in_view * camp_in_view**_CAMP_POWER

    def squares(self, xy: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The square of the pattern that each place lies in, and its four corners' weights."""
        place = self.axes.T @ xy.T + self.origin[:, None]
        corner = np.floor(place)
        across, down = (place - corner).astype(np.float32)
        weights = [a * b for a, b in product((1 - across, across), (1 - down, down))]
        column, row = corner.astype(np.int64) % _PERIOD
        return column * _PERIOD + row, np.array(weights)

    @staticmethod
    def panels(square: int) -> np.ndarray:
        """The panels at a square's corners."""
        column, row = ((divmod(square, _PERIOD) + _CORNERS) % _PERIOD).T
        return column * _PERIOD + row
