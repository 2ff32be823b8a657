"""The recommended model: randomised trees that score no ground from its own deposits."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.special import expit, logit

from ..errors import UserError
from ..runtime.ranks import resample
from ..runtime.text import tr
from .base import Classifier, TrainingSet
from .encoding import filled, leading_classes
from .leaving_out import PANELS, Lattice
from .nearness import Nearness
from .oblivious import Panels

_CELLS = 1500  # of background, for each layout
_MOST_DEPOSITS = 2000  # more are resampled, as finding their camps grows with the square
_LIGHT_TREES = 12  # in a panel, where one layout must stand for them all
_CORNERS = 4  # panels that score a place, in each layout


class Ensemble(Classifier):
    """The recommended model: deposits against random background cells, with nothing to tune.

    Parameters
    ----------
    nearness
        False looks for new ground: each place is scored by trees that never saw the deposits round
        it. True looks near known deposits, and counts closeness to them.
    side
        The side in metres of a square as large as the area. With it, the last two columns are
        positions in metres. `prospect` sets it.
    layouts, trees
        How many lattices of panels are averaged, and the trees in each panel.
    categorical
        The columns that hold codes.
    random_state
        The seed.

    Examples
    --------
    >>> X = np.arange(40.0)[:, None]
    >>> Ensemble().fit(X, X[:, 0] > 30).predict([[5], [35]]).tolist()
    [False, True]
    """

    name = "Ensemble"
    draws_non_deposits = False
    background_cells = 6000
    uses_context = uses_positions = weighs_deposits = quick = True

    def __init__(
        self,
        nearness: bool = False,
        side: float | None = None,
        layouts: int = 6,
        trees: int = 8,
        categorical: Sequence[int] = (),
        random_state: int = 0,
    ) -> None:
        self.nearness = nearness
        self.side = side
        self.layouts = layouts
        self.trees = trees
        self.categorical = categorical
        self.random_state = random_state

    @property
    def looks_near_deposits(self) -> bool:
        return self.nearness

    def lightened(self) -> Classifier:
        return self.configured(layouts=1, trees=max(self.trees, _LIGHT_TREES))

    def _fit(self, data: TrainingSet) -> None:
        if not (0 < self.layouts <= 100 and 0 < self.trees <= 1000):
            raise UserError(tr("The ensemble takes 1 to 100 layouts, of 1 to 1,000 trees a panel."))
        rng = np.random.default_rng(self.random_state)
        deposits, others = data.X[data.y], np.flatnonzero(~data.y)
        weights = np.ones(len(deposits)) if data.weights is None else data.weights[data.y]
        if len(deposits) > _MOST_DEPOSITS:
            kept, weights = np.unique(resample(weights, _MOST_DEPOSITS, rng), return_counts=True)
            deposits = deposits[kept]
        self.codes_ = {
            c: leading_classes(data.X[others, c], deposits[:, c])[0] for c in self.categorical
        }
        self.nearness_ = None
        if self.side and self.nearness:
            cells = rng.permutation(data.background[:, -2:])
            self.nearness_ = Nearness.fit(deposits[:, -2:], weights, cells, self.side)
        self.layouts_: list[tuple[Lattice | None, Panels]] = []
        for _ in range(self.layouts):
            # With nothing to leave out, one panel serves, with as many trees as score a place.
            lattice, seen, trees = None, np.ones((1, len(deposits))), _CORNERS * self.trees
            if self.side and not self.nearness:
                (lattice, seen), trees = Lattice.over(deposits[:, -2:], self.side, rng), self.trees
            cells = data.X[rng.permutation(others)[:_CELLS]]
            ore, ground = (self._columns(filled(rows, cells, rng)) for rows in (deposits, cells))
            self.layouts_.append((lattice, Panels.grow(ore, ground, seen * weights, trees, rng)))

    def _columns(self, X: np.ndarray) -> np.ndarray:
        """The table (columns, rows) that the trees see: no positions, and one for each class."""
        table = np.ascontiguousarray(X.T[: -2 if self.side else None])
        if not self.codes_:
            return table
        classes = [
            np.where(np.isnan(table[c]), np.float32("nan"), table[c] == codes[:, None])
            for c, codes in self.codes_.items()
        ]
        return np.concatenate([np.delete(table, list(self.codes_), axis=0), *classes], dtype="f4")

    def _compare(self, X: np.ndarray, every: bool) -> dict[str, np.ndarray]:
        table, total = self._columns(X), np.zeros(len(X))
        gaps, xy = bool(np.isnan(table.min())), np.nan_to_num(X[:, -2:])
        for lattice, panels in self.layouts_:
            if not lattice:
                total += panels(table, np.arange(len(X)), np.zeros(1, int), gaps)[0]
                continue
            square, say = lattice.squares(xy)
            for number in np.flatnonzero(np.bincount(square, minlength=PANELS)).tolist():
                rows = np.flatnonzero(square == number)
                corners = panels(table, rows, lattice.panels(number), gaps)
                total[rows] += (corners * say[:, rows]).sum(axis=0)
        shares = total / self.layouts
        return {self.name: expit(logit(shares) + self.nearness_(xy)) if self.nearness_ else shares}
