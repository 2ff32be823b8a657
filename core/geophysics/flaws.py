"""What other programs leave in a grid, and a derivative would magnify."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from ..runtime import progress
from ..runtime.thinning import thinned
from .gaps import widened

_LEAST_PATCH_CELLS = 25  # so many zeros, three cells thick, are no coincidence
_CLIFF = 5  # times the step beside it: a step down to zero that no field makes
_ROUNDING = 3  # of the values' last digit: a field this near zero may really round to it
_SAMPLED_LINES = 200  # rows or columns that are enough to judge a grid by
_CHANCE_REPEATS = 0.1  # of neighbours: more than this are not equal by chance


def zero_fill(values: np.ndarray) -> np.ndarray:
    """Which zeros stand for no data: those that the field does not pass through smoothly."""
    zero = values == 0
    if not zero.any():
        return zero
    patches, count = ndimage.label(zero)
    measured = ~zero & ~np.isnan(values)
    digit = _last_digit(values[measured])
    owners, rim, step = _rims(values, patches, measured)

    sides = np.bincount(owners, minlength=count + 1)

    def rim_mean(amounts: np.ndarray) -> np.ndarray:
        return np.bincount(owners, amounts, count + 1) / np.maximum(sides, 1)

    # Each of these has a value for each patch. Patch 0 is the ground that is not zero.
    drop = rim_mean(np.abs(rim))
    large = np.bincount(patches[zero], minlength=count + 1) >= _LEAST_PATCH_CELLS
    interior = ~widened(~zero, 1)
    large &= np.bincount(patches[interior], minlength=count + 1) > 0
    usual = _usual_step(thinned(values, _SAMPLED_LINES))
    cliff = drop > _CLIFF * np.maximum(rim_mean(step), usual)
    # Rounding alone would make zero no commoner than the values next to it.
    too_many = zero.sum() > (np.abs(values[measured]) <= _ROUNDING * digit).sum()
    pit = too_many & (np.abs(rim_mean(np.sign(rim))) == 1)  # the field does not cross zero here
    fill = (drop > _ROUNDING * digit) & (large | cliff | pit)
    fill[1:] |= (sides[1:] == 0) & large[1:]  # nothing was measured beside it
    return zero & fill[patches]


def _rims(values: np.ndarray, patches: np.ndarray, measured: np.ndarray) -> list[np.ndarray]:
    """For each measured cell beside a patch: the patch, its value, and the step to the next."""
    found = []
    for turns in range(4):
        progress.check()
        turned, patch, data = (np.rot90(array, turns) for array in (values, patches, measured))
        row, column = np.nonzero((patch[:-2] > 0) & data[1:-1] & data[2:])
        rim = turned[row + 1, column]
        found.append((patch[row, column], rim, np.abs(turned[row + 2, column] - rim)))
    return [np.concatenate(parts) for parts in zip(*found)]


def terrace_width(values: np.ndarray) -> float:
    """In cells, of the steps that resampling by nearest neighbour leaves; 0 if there are none."""
    widths = [0.0]
    for lines in (values, values.T):
        sample = thinned(lines, _SAMPLED_LINES)
        steps = np.abs(np.diff(sample))
        flat, rising = steps == 0, steps > 0
        # A terrace ends in a step. Ground that is simply flat, or rounded, is not terraced.
        ends = flat[:, :-1] & (steps[:, 1:] > _ROUNDING * _last_digit(sample[~np.isnan(sample)]))
        if ends.sum() > _CHANCE_REPEATS * rising.sum() and rising.any():
            widths.append(1 + flat.sum() / rising.sum())
    return float(max(widths))


def _usual_step(values: np.ndarray) -> float:
    """Between neighbours that differ."""
    steps = np.abs(np.diff(np.where(values == 0, np.nan, values)))
    return float(np.median(steps[steps > 0])) if (steps > 0).any() else 0.0


def _last_digit(values: np.ndarray) -> float:
    """The step that the values were rounded to, judged from a sample of them."""
    levels = np.unique(thinned(values, 100_000))
    if len(levels) < 2:
        return 0.0
    return float(max(np.diff(levels).min(), 1e-6 * np.ptp(levels)))  # single precision's, at least
