"""What a model must beat, and evidence that gives the answer away."""

from __future__ import annotations

import numpy as np

from ..runtime.ranks import rank_among
from ..runtime.thinning import thinned
from ..training.cell_table import CellTable, ranks_with_gaps

_COMPARED_CELLS = 5000
_LEARNED_SHARE = 0.25  # of the deposits: more than a map of another kind would share with them


class BestLayer:
    """The band that ranks the training deposits best, either way up."""

    def __init__(self, ground: CellTable) -> None:
        self._ground = ground
        cells = ground.comparable(np.flatnonzero(ground.training), _COMPARED_CELLS)
        self._cells = ground.values[cells].T
        deposits = ground.values[ground.deposit].T
        self._ranks = np.array(list(map(ranks_with_gaps, deposits, self._cells)))

    def __call__(self, training: np.ndarray, rows: np.ndarray) -> tuple[str, np.ndarray]:
        """Its name, and its scores at the rows."""
        ground = self._ground
        known = ground.values[training & ground.deposit]
        lifts = self._ranks[:, training[ground.deposit]].mean(axis=1) - 0.5
        signs = np.where(lifts < 0, -1, 1)
        for band in ground.categorical:  # classes rank by how common they are among the deposits
            codes, cells = known[:, band], self._cells[band]
            at_deposits = _enrichment(codes, codes, cells, leave_one_out=True)
            at_cells = _enrichment(cells, codes, cells)
            lifts[band] = ranks_with_gaps(at_deposits, at_cells).mean() - 0.5
            signs[band] = 1
        best = int((signs * lifts).argmax())
        scores, cells = ground.values[rows, best], self._cells[best]
        if best in ground.categorical:
            scores = _enrichment(scores, known[:, best], cells)
            cells = _enrichment(cells, known[:, best], cells)
        median = 0.0 if np.isnan(cells).all() else float(np.nanmedian(cells))
        return ground.bands[best].name, signs[best] * np.where(np.isnan(scores), median, scores)


def made_from_deposits(ground: CellTable, layer: str) -> list[str]:
    """The bands that we made from the deposits' own `layer`, or learned from them."""
    cells = ground.values[ground.drawn & ~ground.deposit]
    found = []
    for index, band in enumerate(ground.bands):
        at_deposits = ground.values[ground.deposit, index]
        # Another layer may have the same name.
        same_layer = band.subject == layer and _separation(at_deposits, cells[:, index]) > 0.3
        learned = ground.deposits_at(band.learned).sum()
        if same_layer or learned > _LEARNED_SHARE * len(at_deposits):
            found.append(band.name)
    return found


def _separation(deposits: np.ndarray, cells: np.ndarray) -> float:
    """1 for values that part the deposits from all else, and 0 for chance."""
    return abs(2 * ranks_with_gaps(deposits, cells).mean() - 1)


def likely_leaks(ground: CellTable) -> list[str]:
    """Bands that single out the deposits, or only tell how far one is."""
    rows = thinned(np.flatnonzero(ground.drawn & ~ground.deposit), _COMPARED_CELLS)
    metres = ground.metres_to_deposit(rows)
    # Thirty rings round the deposits, narrowest near them.
    ring = (np.sqrt(rank_among(metres, metres)) * 30).astype(int)
    leaks = []
    for band, values in zip(ground.bands, ground.values.T):
        separation = _separation(values[ground.deposit], values[rows])
        ranks = ranks_with_gaps(values[rows], values[rows])
        means = np.bincount(ring, ranks) / np.maximum(np.bincount(ring), 1)
        explained = 1 - (ranks - means[ring]).var() / (ranks.var() or 1)
        # `explained` is 1 for a band that follows from the distance to the deposits.
        if separation > 0.99 or (separation > 0.7 and explained > 0.85):
            leaks.append(band.name)
    return leaks


def _enrichment(
    codes: np.ndarray, deposits: np.ndarray, cells: np.ndarray, leave_one_out: bool = False
) -> np.ndarray:
    """The deposits in each code's class, over those that its area predicts; each plus one."""

    def count(rows: np.ndarray) -> np.ndarray:
        ordered = np.sort(rows)
        return ordered.searchsorted(codes, "right") - ordered.searchsorted(codes)

    expected = count(cells) / len(cells) * len(deposits)
    found = count(deposits) - 1 if leave_one_out else count(deposits)
    return np.where(np.isnan(codes), np.nan, (found + 1) / (expected + 1))
