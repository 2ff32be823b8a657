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
from .leaving_out import Lattice
from .nearness import Nearness
from .oblivious import Panels

_CELLS_PER_LAYOUT = 1500  # of background
_MOST_DEPOSITS = 2000  # more are resampled, as finding their camps grows with the square
_LIGHT_TREES = 12  # in a panel, where one layout must stand for them all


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
        deposits = data.X[data.y]
        others = np.flatnonzero(~data.y)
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
            lattice = None
            if self.side and not self.nearness:
                lattice, seen = Lattice.over(deposits[:, -2:], self.side, rng)
                trees = self.trees
            else:  # nothing is left out: one panel serves, with as many trees as four corners have
                seen = np.ones((1, len(deposits)))
                trees = 4 * self.trees
            cells = data.X[rng.permutation(others)[:_CELLS_PER_LAYOUT]]
            at_deposits = self._columns(filled(deposits, cells, rng))
            at_cells = self._columns(filled(cells, cells, rng))
            panels = Panels.grow(at_deposits, at_cells, seen * weights, trees, rng)
            self.layouts_.append((lattice, panels))

    def _columns(self, X: np.ndarray) -> np.ndarray:
        """The table (columns, rows) that the trees see: no positions, and one for each class."""
        table = np.ascontiguousarray(X.T[:-2] if self.side else X.T)
        if not self.codes_:
            return table
        classes = [
            np.where(np.isnan(table[c]), np.float32("nan"), table[c] == codes[:, None])
            for c, codes in self.codes_.items()
        ]
        return np.concatenate([np.delete(table, list(self.codes_), axis=0), *classes], dtype="f4")

    def _compare(self, X: np.ndarray, every: bool) -> dict[str, np.ndarray]:
        table = self._columns(X)
        has_gaps = bool(np.isnan(table.min()))
        xy = np.nan_to_num(X[:, -2:])
        total = np.zeros(len(X))
        for lattice, panels in self.layouts_:
            if not lattice:
                total += panels(table, np.arange(len(X)), np.array([0]), has_gaps)[0]
                continue
            squares, corner_weights = lattice.squares(xy)
            for square in np.flatnonzero(np.bincount(squares)).tolist():
                rows = np.flatnonzero(squares == square)
                corners = panels(table, rows, lattice.panels(square), has_gaps)
                total[rows] += (corners * corner_weights[:, rows]).sum(axis=0)
        probability = total / self.layouts
        if self.nearness_:
            probability = expit(logit(probability) + self.nearness_(xy))
        return {self.name: probability}
