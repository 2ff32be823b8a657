"""Skill that lives only at the deposits' own cells.

A surface from another program may hold samples from the mines' dumps, and faults are mapped in
more detail round mines. Without the samples' sites, only the shape of the surface can tell:

- on fine cells, the deposits sit on the very tops of bull's-eyes;
- on coarse cells, what sets them apart is gone a few cells away;
- however smooth or off-centre the anomalies are, each of the strongest has its mine.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import compress, product

import numpy as np

from ..raster import Band, Raster
from ..raster.sampling import values_at
from ..runtime import progress
from ..runtime.ranks import rank_among
from ..runtime.thinning import thinned
from ..training.cell_table import CellTable

_RADII = (1, 2, 3, 6)  # cells
_FAR_RING = _RADII.index(3)  # the ring that counts as a few cells away
_EXAMINED_DEPOSITS = 300
_EXAMINED_CELLS = 2000
_RANK_CLASSES = (0.5, 0.75, 0.9, 0.95)  # within which cells count as equally high
_STANDARD_ERRORS = 4  # many, as every band is tried at every radius and either way up
_LEAST_EXCESS = 0.25  # of the deposits, on tops that their values do not explain
_LEAST_KEPT = 0.25  # of the deposits' lead in rank, a few cells away
_BESIDE_SHARE = 0.15  # of the ground: so much of it, the nearest, is beside a deposit
_ANOMALIES = (12, 100)  # the fewest and the most that are examined
_NEARLY_ALL = 0.9  # of them. In ten real regions, at most two thirds were beside a deposit


def own_ground_bands(evidence: Raster, ground: CellTable) -> list[int]:
    """The bands that favour the deposits' own cells more than geology would explain."""
    measured = [index for index, band in enumerate(ground.bands) if band.is_ordered]
    uncleared = [index for index in measured if not _is_cleared(ground.bands[index])]
    # Samples that were taken a little way from the mines are not set aside, so all are tried here.
    suspect = set(_mined_out(ground, measured))
    if uncleared:
        suspect |= set(_sharp(evidence, ground, measured)) & set(uncleared)
    return sorted(suspect)


def _mined_out(ground: CellTable, bands: list[int]) -> Iterator[int]:
    """Those of the bands whose strongest anomalies nearly all lie beside a known deposit."""
    xy = ground.xy[ground.drawn]
    metres = ground.metres_to_deposit(ground.drawn)
    reach = np.quantile(metres, _BESIDE_SHARE)
    count = int(np.clip(len(set(ground.mines(ground.deposit))) // 2, *_ANOMALIES))
    needed = math.ceil(_NEARLY_ALL * count)
    for band, sign in product(bands, (1, -1)):
        progress.check()
        beside = elsewhere = 0
        for peak in _peaks(sign * ground.values[ground.drawn, band], xy, apart=2 * reach):
            if metres[peak] <= reach:
                beside += 1
            else:
                elsewhere += 1
            if beside == needed or elsewhere > count - needed:
                break
        if beside == needed:
            yield band


def _peaks(values: np.ndarray, xy: np.ndarray, apart: float) -> Iterator[int]:
    """The rows of the peaks in the highest fifth, from the top (non-maximum suppression)."""
    known = values[~np.isnan(values)]
    rows = np.flatnonzero(values >= np.quantile(known, 0.8)) if len(known) else np.zeros(0, int)
    places = xy[rows] @ (1, 1j)  # as complex numbers, whose `abs` is a length
    while len(rows):
        top = values[rows].argmax()
        yield rows[top]
        beyond = np.abs(places - places[top]) > apart
        rows, places = rows[beyond], places[beyond]


def _sharp(evidence: Raster, ground: CellTable, bands: list[int]) -> list[int]:
    """Those of the bands that top out at the deposits' cells, or fade a few cells from them."""
    deposits = thinned(np.flatnonzero(ground.deposit), _EXAMINED_DEPOSITS)
    # Not matched by effort: the best sampled ground is the very bull's-eyes that are sought.
    cells = np.flatnonzero(ground.drawn)
    rows = np.r_[deposits, np.random.default_rng(0).permutation(cells)[:_EXAMINED_CELLS]]
    deposit = np.arange(len(rows)) < len(deposits)
    centres = ground.values[rows].T
    rings = _rings(evidence, ground.numbers[rows])
    peaked = [
        index
        for index in bands
        if any(_on_tops(sign * centres[index], sign * rings[index], deposit) for sign in (1, -1))
    ]
    vanishing = _vanishing(centres[bands], rings[bands, :, _FAR_RING], deposit)
    return [*peaked, *compress(bands, vanishing)]


def _is_cleared(band: Band) -> bool:
    """Whether it was gridded without the samples that were taken at the mines."""
    return bool(band.lineage and band.sites and band.sites.set_aside)


def _rings(evidence: Raster, numbers: np.ndarray) -> np.ndarray:
    """The values (bands, cells, radii, 8 directions) round the numbered cells."""
    grid = evidence.grid
    angles = np.arange(8) * np.pi / 4
    steps = np.rint(np.multiply.outer(_RADII, np.c_[np.cos(angles), np.sin(angles)])) * grid.cell
    places = grid.positions(numbers)[:, None, None] + steps
    values = values_at(evidence, grid.locate(places.reshape(-1, 2)))
    return values.T.reshape(-1, *places.shape[:-1])


def _on_tops(centres: np.ndarray, rings: np.ndarray, deposit: np.ndarray) -> bool:
    """Whether more deposits top all of a ring than other cells do that are as high."""
    known = ~np.isnan(centres)
    centres, rings, deposit = centres[known], rings[known], deposit[known]
    if deposit.all() or not deposit.any():
        return False
    tops = centres[:, None] > np.fmax.reduce(rings, axis=2)
    classes = np.digitize(rank_among(centres, centres[~deposit]), _RANK_CLASSES)
    # How often an ordinary cell of each class is a top, at each radius.
    members = classes == np.arange(len(_RANK_CLASSES) + 1)[:, None]
    ordinary = members[:, ~deposit].astype(float)
    rates = ordinary @ tops[~deposit] / np.maximum(ordinary.sum(axis=1, keepdims=True), 1)
    expected = rates[classes[deposit]].mean(axis=0)
    excess = tops[deposit].mean(axis=0) - expected
    count = deposit.sum()
    error = np.sqrt((expected * (1 - expected) + 1 / count) / count)
    return bool((excess > np.maximum(_LEAST_EXCESS, _STANDARD_ERRORS * error)).any())


def _vanishing(centres: np.ndarray, rings: np.ndarray, deposit: np.ndarray) -> np.ndarray:
    """Which bands set the deposits apart, if together they no longer do so on the ring."""
    leads = np.array([_lead(values, deposit) for values in centres])
    telling = np.abs(leads) > _STANDARD_ERRORS * np.sqrt(1 / 12 / deposit.sum())
    kept = np.zeros(len(leads))
    for band in np.flatnonzero(telling):
        # The best way through, so that a fault or a dyke keeps its lead along its length.
        facing = (np.sign(leads[band]) * rings[band]).reshape(-1, 2, 4)
        lower_end = np.fmin.reduce(facing, axis=1)  # of each of the four lines through the cell
        kept[band] = _lead(np.fmax.reduce(lower_end, axis=1), deposit)
    weights = np.where(telling, np.abs(leads), 0)  # as a model would weigh them
    on_the_ring = weights @ kept
    at_the_deposits = weights @ np.abs(leads)
    return telling & (on_the_ring < _LEAST_KEPT * at_the_deposits)


def _lead(values: np.ndarray, deposit: np.ndarray) -> float:
    """How far the deposits' mean rank among the other cells is above the middle."""
    known = ~np.isnan(values)
    at, among = values[known & deposit], values[known & ~deposit]
    if not (len(at) and len(among)):
        return 0.0
    return float((rank_among(at, among) - 0.5).sum() / deposit.sum())
