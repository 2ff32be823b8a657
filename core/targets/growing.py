"""Cut the best ground into compact targets, each grown from the highest cell that is left."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from ..runtime import progress
from ..runtime.text import tr
from .patches import TOUCHING, around, joined
from .rules import Sizes

MOST_TARGETS = 5000
# These two are distances from a target's peak, in sides of a square of the largest area.
_GROWTH = 1.2  # how far it grows, so that a thin belt is cut up too
_REACH = 1.8  # how far it looks, to find the scraps that it would leave
_FIRST_REACH_CELLS = 32  # a small patch must not cost a large window
_SCRAP_SHARE = 0.25  # of the largest area: a target leaves no smaller scrap beside it


class Grown(NamedTuple):
    """A raster of ranks, 0 outside the targets; then an item for each target, the best first."""

    ranks: np.ndarray
    cell_counts: np.ndarray
    mean_scores: np.ndarray
    peak_scores: np.ndarray
    peak_cells: np.ndarray


def grow(scores: np.ndarray, chosen: np.ndarray, sizes: Sizes) -> Grown:
    """Share the `chosen` cells out among targets. It uses up `scores`, to save a copy."""
    scores[~chosen] = -np.inf  # and so is each cell, once a target has it
    ranks = np.zeros(scores.shape, np.uint16)
    best_in_row = scores.max(axis=1)
    found: list[tuple[int, float, float, int]] = []
    while (peak := best_in_row.max()) > -np.inf:
        progress.check()
        if len(found) == MOST_TARGETS:
            message = tr("Only the best {count:,} targets are kept. Allow larger ones.")
            progress.note(message.format(count=MOST_TARGETS), warning=True)
            break
        row = int(best_in_row.argmax())
        column = int(scores[row].argmax())
        window, piece = _target(scores, row, column, sizes)
        near = scores[window]
        values = near[piece]
        if len(values) >= (sizes.smallest or 0):
            down, across = _middle(piece & (near == peak)) + [side.start for side in window]
            cell = down * scores.shape[1] + across
            found.append((len(values), values.mean(dtype=float), peak, cell))
            ranks[window][piece] = len(found)
        near[piece] = -np.inf
        rows = window[0].start + np.flatnonzero(piece.any(axis=1))
        best_in_row[rows] = scores[rows[0] : rows[-1] + 1].max(axis=1)  # no row is skipped
    cell_counts, means, peaks, peak_cells = np.reshape(found, (-1, 4)).T
    return Grown(ranks, cell_counts.astype(int), means, peaks, peak_cells.astype(int))


def _target(
    scores: np.ndarray, row: int, column: int, sizes: Sizes
) -> tuple[tuple[slice, slice], np.ndarray]:
    """A window round a peak, and the target in it: the peak's whole patch if that fits."""
    farthest = math.ceil(_REACH * math.sqrt(sizes.largest))
    reach = _FIRST_REACH_CELLS
    while True:
        reach = min(reach, farthest)
        window, peak = around(row, column, reach)
        patch = joined(scores[window] > -np.inf, peak)
        if np.count_nonzero(patch) <= sizes.largest and not _rim(patch, peak, reach).any():
            return window, patch
        if reach == farthest:
            return window, _piece(patch, peak, reach, sizes)
        reach *= 4


def _piece(patch: np.ndarray, peak: tuple[int, int], reach: int, sizes: Sizes) -> np.ndarray:
    """The patch's cells nearest the peak, with the scraps that they would cut off."""
    cells = np.flatnonzero(patch)
    rows, columns = np.divmod(cells, patch.shape[1])
    squared_distance = (rows - peak[0]) ** 2 + (columns - peak[1]) ** 2
    within = squared_distance <= _GROWTH**2 * sizes.largest
    nearest = cells[within][np.argsort(squared_distance[within], kind="stable")]
    scrap_cells = max(_SCRAP_SHARE * sizes.largest, sizes.smallest or 0)
    count = min(sizes.largest, len(nearest))
    while True:
        piece = np.zeros_like(patch)
        piece.flat[nearest[:count]] = True
        piece = joined(piece, peak)
        rest = ndimage.label(patch & ~piece, TOUCHING)[0]
        is_scrap = np.bincount(rest.flat[cells], minlength=1) < scrap_cells
        is_scrap[0] = False  # the label of all that is not in the rest
        is_scrap[_rim(rest, peak, reach)] = False  # these go on beyond the window
        with_scraps = piece | is_scrap[rest]
        excess = int(with_scraps.sum()) - sizes.largest
        if excess <= 0:
            return with_scraps
        if count == 1:  # the patch cannot be cut without a scrap
            piece.flat[nearest[: sizes.largest]] = True
            return joined(piece, peak)
        # Make room for the scraps, by a twentieth to a fifth at a time.
        count -= min(max(excess, count // 20), max(count // 5, 1))


def _rim(window: np.ndarray, peak: tuple[int, int], reach: int) -> np.ndarray:
    """The window's outermost cells, on the sides where the map goes on."""
    height, width = window.shape
    rows = [row for row in (peak[0] - reach, peak[0] + reach) if 0 <= row < height]
    columns = [column for column in (peak[1] - reach, peak[1] + reach) if 0 <= column < width]
    return np.concatenate([window[rows].ravel(), window[:, columns].ravel()])


def _middle(cells: np.ndarray) -> np.ndarray:
    """Of the cells that tie for the peak, the one nearest their centre."""
    places = np.argwhere(cells)
    return places[((places - places.mean(axis=0)) ** 2).sum(axis=1).argmin()]
