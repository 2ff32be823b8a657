"""Bridge a survey's gaps smoothly.

A Fourier filter needs a value in every cell, and rings at any step or kink among them.
"""

from __future__ import annotations

import numpy as np

from ..runtime import progress

_SOLVED_CELLS = 5  # from the data, at each scale; the rest follow a coarser scale
_ITERATIONS = 20  # enough for conjugate gradients to cross that reach
_TENSION = 0.1  # a little, so that slopes level off and are not carried far into a gap
_FRAME = 2  # cells round the array that the curvature's stencil reads


def bridged(values: np.ndarray) -> np.ndarray:
    """With every NaN replaced by a surface of least curvature that meets the data and its slope.

    It is solved from coarse to fine, and at each scale only beside the data, so the work follows
    the length of the gaps' edges more than their area.
    """
    gap = np.isnan(values)
    if not gap.any():
        return values
    progress.check()
    surface = _doubled(bridged(_halved(values, gap)))
    cells = np.s_[_FRAME : _FRAME + gap.shape[0], _FRAME : _FRAME + gap.shape[1]]
    np.copyto(surface[cells], values, where=~gap)
    free = np.zeros(surface.shape, bool)
    free[cells] = gap & widened(~gap, _SOLVED_CELLS)
    _relax(surface, free)
    return surface[cells]


def widened(mask: np.ndarray, cells: int) -> np.ndarray:
    """The mask, and all within so many rows and columns of it. Far quicker than scipy's."""
    for axis in (0, 1):
        lines = mask.swapaxes(0, axis)
        mask = mask.copy()
        wider = mask.swapaxes(0, axis)
        for shift in range(1, cells + 1):
            wider[shift:] |= lines[:-shift]
            wider[:-shift] |= lines[shift:]
    return mask


def _halved(values: np.ndarray, gap: np.ndarray) -> np.ndarray:
    """The mean of the data in each block of two by two cells; NaN if it has none."""
    shape = [(side + 1) // 2 for side in values.shape]
    total, count = np.zeros(shape, np.float32), np.zeros(shape, np.uint8)
    for row, column in np.ndindex(2, 2):
        known = ~gap[row::2, column::2]
        blocks = slice(known.shape[0]), slice(known.shape[1])
        np.add(total[blocks], values[row::2, column::2], out=total[blocks], where=known)
        count[blocks] += known
    with np.errstate(invalid="ignore"):
        return total / count


def _doubled(coarse: np.ndarray) -> np.ndarray:
    """Bilinear, with a `_FRAME`: a fine cell lies a quarter of the way to the next coarse one."""
    fine = np.pad(coarse, 1 + _FRAME // 2, "edge")
    for axis in (1, 0):
        shape = list(fine.shape)
        shape[axis] = 2 * (shape[axis] - 2)
        lines = fine.swapaxes(0, axis)
        near, far = 0.75 * lines[1:-1], 0.25 * lines
        fine = np.empty(shape, np.float32)
        halves = fine.swapaxes(0, axis)
        np.add(near, far[:-2], out=halves[::2])
        np.add(near, far[2:], out=halves[1::2])
    return fine


def _relax(surface: np.ndarray, free: np.ndarray) -> None:
    """Move the `free` cells to where ∇⁴ - tension × ∇² is zero, by conjugate gradients."""
    cells = np.flatnonzero(free)
    row = surface.shape[1]
    stencil = {  # each weight, and the offsets of the cells that have it
        20 + 4 * _TENSION: (0,),
        -8 - _TENSION: (-1, 1, -row, row),
        2: (-row - 1, -row + 1, row - 1, row + 1),
        1: (-2, 2, -2 * row, 2 * row),
    }
    corners = cells - 2 * row  # read from shifted views, so that no index is computed twice

    def bending(flat: np.ndarray) -> np.ndarray:
        total = np.zeros(len(cells), np.float32)
        for weight, offsets in stencil.items():
            total += weight * sum(flat[2 * row + offset :].take(corners) for offset in offsets)
        return total

    def dot(first: np.ndarray, second: np.ndarray) -> float:
        return float(np.multiply(first, second, dtype=float).sum())

    flat = surface.reshape(-1)
    trial = np.zeros(surface.size, np.float32)
    direction = residual = -bending(flat)
    error = dot(residual, residual)
    for _ in range(_ITERATIONS):
        progress.check()
        trial[cells] = direction
        response = bending(trial)
        stiffness = dot(direction, response)
        if error == 0 or stiffness <= 0:  # solved, as far as single precision can tell
            return
        flat[cells] += error / stiffness * direction
        residual = residual - error / stiffness * response
        before = error
        error = dot(residual, residual)
        direction = residual + error / before * direction
