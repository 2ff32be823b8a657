"""Where the water goes on a raw DEM: down the steepest slope, across flats, and out of pits."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ..runtime import parallel, progress
from .d8 import STEPS, TOUCHING, beside, neighbour_offsets, strips
from .pits import breach_pits

_NOWHERE = len(STEPS)  # the direction of a cell that has no lower neighbour


@dataclass(frozen=True)
class Drainage:
    """D8 flow directions and flow accumulation."""

    receiver: np.ndarray  # the number of the cell that each drains to; outside, its own
    upstream: np.ndarray  # how many cells drain through each, itself included; outside, 0

    @classmethod
    def of(cls, heights: np.ndarray, cell: np.ndarray) -> Drainage:
        """From heights (rows, columns) with a rim of NaN, and a cell's width and height."""
        offsets = neighbour_offsets(heights.shape[1])
        with progress.stage(0, 0.2):
            directions = _steepest(heights, cell)
        _cross_flats(heights, directions, offsets)
        receiver = np.r_[offsets, 0].astype(np.int32)[directions]
        del directions  # to spare memory
        receiver += np.arange(len(receiver), dtype=np.int32)
        with progress.stage(0.3, 0.7):
            breach_pits(heights, receiver, cell_km2=cell.prod() / 1e6)
        progress.advance(0.8)
        return cls(receiver, _accumulate(receiver, ~np.isnan(heights).ravel()))


def _steepest(heights: np.ndarray, cell: np.ndarray) -> np.ndarray:
    """Each cell's index into `STEPS`; `_NOWHERE` if no neighbour is lower."""
    height = heights.ravel()
    directions = np.full(heights.size, _NOWHERE, np.uint8)
    lengths = np.hypot(*(STEPS * cell[::-1]).T).astype(np.float32)

    def descend(strip: slice) -> None:
        steepest = np.zeros_like(height[strip])
        for index, offset in enumerate(neighbour_offsets(heights.shape[1])):
            slope = (height[strip] - beside(height, strip, offset)) / lengths[index]
            np.putmask(directions[strip], slope > steepest, index)
            np.fmax(steepest, slope, out=steepest)

    list(parallel.each(descend, strips(heights)))
    return directions


def _cross_flats(heights: np.ndarray, directions: np.ndarray, offsets: np.ndarray) -> None:
    """Lead each flat to its nearest way out or, if it has none, to one of its cells: a pit."""
    height = heights.ravel()
    waiting = (directions == _NOWHERE) & ~np.isnan(height)

    def spread(front: np.ndarray) -> None:
        """Breadth-first search through the waiting cells."""
        while len(front):
            progress.check()
            reached = []
            for index, offset in enumerate(offsets):
                cells = front + offset
                cells = cells[waiting[cells]]  # as high as the front, or one would drain the other
                waiting[cells] = False
                directions[cells] = index ^ 1  # back to the front
                reached.append(cells)
            front = np.concatenate(reached)

    cells = np.flatnonzero(waiting).astype(np.int32)
    for index, offset in reversed(list(enumerate(offsets))):
        progress.check()
        next_height = height[cells + offset]
        leaves = np.isnan(next_height) | ((next_height == height[cells]) & ~waiting[cells + offset])
        directions[cells[leaves]] = index
    exits = cells[directions[cells] != _NOWHERE]
    waiting[exits] = False
    spread(exits)

    cells = cells[waiting[cells]]
    closed = ndimage.label(waiting.reshape(heights.shape), TOUCHING)[0].ravel()[cells]
    pits = cells[np.unique(closed, return_index=True)[1]]
    waiting[pits] = False
    spread(pits)


def _accumulate(receiver: np.ndarray, land: np.ndarray) -> np.ndarray:
    """Pass the counts down from the ridges. A cell moves on once all its donors have reported."""
    donors = np.bincount(receiver, minlength=len(receiver)).astype(np.int16)
    upstream = land.astype(np.int32)
    heard = np.empty_like(receiver)
    front = np.flatnonzero((donors == 0) & land)
    while len(front):
        progress.check()
        below = receiver.take(front).astype(np.intp)  # numpy would convert it at every use
        # Where several report to one cell, one is heard and the others wait a round: no sorting.
        heard[below] = front
        served = heard.take(below) == front
        below = below[served]
        upstream[below] += upstream.take(front[served])
        left = donors.take(below) - 1
        donors[below] = left
        # A cell outside is its own donor, so it never moves on.
        front = np.concatenate([below[left == 0], front[~served]])
    upstream[~land] = 0
    return upstream
