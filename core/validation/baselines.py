"""What a model must beat, and evidence that gives the answer away."""

from __future__ import annotations

import numpy as np
from scipy.spatial import cKDTree

from ..runtime.ranks import rank_among
from ..training.cell_table import CellTable

_ROWS = 5000
_LEARNED = 0.25  # of the deposits: more than a map of another kind would share with them


def nearness(ground: CellTable, training: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The nearer to a training deposit, the higher."""
    return -cKDTree(ground.xy[training & ground.deposit]).query(ground.xy[rows])[0]


class BestLayer:
    """The band that ranks the training deposits best, either way up."""

    def __init__(self, ground: CellTable) -> None:
        self._ground = ground
        self._cells = ground.values[ground.comparable(np.flatnonzero(ground.training), _ROWS)].T
        deposits = ground.values[ground.deposit].T
        self._ranks = np.array([_ranked(*values) for values in zip(deposits, self._cells)])

    def __call__(self, training: np.ndarray, rows: np.ndarray) -> tuple[str, np.ndarray]:
        """Its name, and its scores at the rows."""
        ground = self._ground
        lifts = self._ranks[:, training[ground.deposit]].mean(axis=1) - 0.5
        signs, known = np.where(lifts < 0, -1, 1), ground.values[training & ground.deposit]
        classed = [index for index, band in enumerate(ground.bands) if band.categorical]
        for index in classed:  # by how common each class is among the deposits, each left out
            codes, cells = known[:, index], self._cells[index]
            own, usual = _enrichment(codes, codes, cells, True), _enrichment(cells, codes, cells)
            lifts[index], signs[index] = _ranked(own, usual).mean() - 0.5, 1
        best = int((signs * lifts).argmax())
        scores, cells = ground.values[rows, best], self._cells[best]
        if best in classed:
            scores, cells = (_enrichment(v, known[:, best], cells) for v in (scores, cells))
        scores = np.where(np.isnan(scores), _median(cells), scores)
        return ground.bands[best].name, signs[best] * scores


def made_from_deposits(ground: CellTable, layer: str) -> list[str]:
    """The bands that we made from the deposits' own `layer`, or learned from them."""
    cells, found = ground.values[ground.drawn & ~ground.deposit], []
    for index, band in enumerate(ground.bands):
        at_deposits = ground.values[ground.deposit, index]
        # Another layer may have the same name.
        same_layer = band.subject == layer and _separation(at_deposits, cells[:, index]) > 0.3
        if same_layer or ground.deposits_at(band.learned).sum() > _LEARNED * len(at_deposits):
            found.append(band.name)
    return found


def _separation(deposits: np.ndarray, cells: np.ndarray) -> float:
    """1 for values that part the deposits from all else, and 0 for chance."""
    return abs(2 * _ranked(deposits, cells).mean() - 1)


def likely_leaks(ground: CellTable) -> list[str]:
    """Bands that single out the deposits, or only tell how far one is."""
    rows = _thinned(np.arange(len(ground.drawn)), ground.drawn & ~ground.deposit)
    gaps = -nearness(ground, ground.deposit, rows)
    ring = (np.sqrt(rank_among(gaps, gaps)) * 30).astype(int)  # narrow near the deposits
    leaks = []
    for band, values in zip(ground.bands, ground.values.T):
        separation = _separation(values[ground.deposit], values[rows])
        ranks = _ranked(values[rows], values[rows])
        means = np.bincount(ring, ranks) / np.maximum(np.bincount(ring), 1)
        explained = 1 - (ranks - means[ring]).var() / (ranks.var() or 1)
        # `explained` is 1 for a band that follows from the distance to the deposits.
        if separation > 0.99 or (separation > 0.7 and explained > 0.85):
            leaks.append(band.name)
    return leaks


def _thinned(table: np.ndarray, where: np.ndarray) -> np.ndarray:
    rows = np.flatnonzero(where)
    return table[rows[:: len(rows) // _ROWS + 1]]


def _ranked(values: np.ndarray, sample: np.ndarray) -> np.ndarray:
    """Ranks in the sample, with gaps in the middle."""
    known = sample[~np.isnan(sample)]
    return np.where(np.isnan(values), 0.5, rank_among(values, known) if len(known) else 0.5)


def _median(sample: np.ndarray) -> float:
    return 0.0 if np.isnan(sample).all() else float(np.nanmedian(sample))


def _enrichment(
    codes: np.ndarray, deposits: np.ndarray, cells: np.ndarray, own: bool = False
) -> np.ndarray:
    def count(rows: np.ndarray) -> np.ndarray:
        ordered = np.sort(rows)
        return ordered.searchsorted(codes, "right") - ordered.searchsorted(codes)

    expected = count(cells) / len(cells) * len(deposits)
    return np.where(np.isnan(codes), np.nan, (count(deposits) - own + 1) / (expected + 1))
