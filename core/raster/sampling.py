"""One seeded sample of a raster's cells, whatever the tiling."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..runtime import parallel
from ..runtime.text import tr
from ..space.grid import Window
from .lazy import Raster, has_data


class CellSample(NamedTuple):
    """A sample of a raster's cells, with their values."""

    numbers: np.ndarray  # of the cells, ascending
    values: np.ndarray  # (cells, bands)
    drawn: np.ndarray  # in the sample; the others are here only because they were asked for
    total: int  # cells with data in the whole raster


def sample_cells(
    raster: Raster, count: int, seed: int = 0, also: np.ndarray | None = None
) -> CellSample:
    """Up to `count` random cells with data, and `also` these numbered ones if they have any.

    This is bottom-k sampling: each cell has a random key, and those with the lowest are drawn.
    """
    wanted = np.zeros(0, np.int64) if also is None else also
    cutoff = np.iinfo(np.uint64).max  # falls as cells are seen, so that tiles give ever fewer

    def candidates(window: Window) -> tuple[np.ndarray, np.ndarray, int]:
        numbers = raster.grid.numbers(window).ravel()
        values = raster.read_inside(window).reshape(len(raster.bands), -1)
        known = has_data(values)
        low = _random_keys(numbers, seed) <= np.uint64(cutoff)
        keep = known & (low | np.isin(numbers, wanted))
        return numbers[keep], values.compress(keep, axis=1).T, int(known.sum())

    def lowest(parts: list[tuple[np.ndarray, np.ndarray]], total: int) -> CellSample:
        nonlocal cutoff
        numbers, values = map(np.concatenate, zip(*parts))
        keys = _random_keys(numbers, seed)
        if len(numbers) > count:
            cutoff = int(np.partition(keys, count - 1)[count - 1])
        drawn = keys <= np.uint64(cutoff)
        keep = np.flatnonzero(drawn | np.isin(numbers, wanted))
        keep = keep[np.argsort(numbers[keep], kind="stable")]
        return CellSample(numbers[keep], values[keep], drawn[keep], total)

    parts: list[tuple[np.ndarray, np.ndarray]] = []
    total = held = 0
    for numbers, values, known in parallel.each(candidates, raster.tiles()):
        parts.append((numbers, values))
        total += known
        held += len(numbers)
        if held > 1.5 * count:
            parts = [lowest(parts, total)[:2]]
            held = count
    if not total:
        raise no_data(raster)
    return lowest(parts, total)


def values_at(raster: Raster, numbers: np.ndarray) -> np.ndarray:
    """The table (cells, bands) of the numbered cells. Cell -1, off the grid, has no data."""
    rows, columns = np.divmod(numbers, raster.grid.width)
    table = np.full((len(numbers), len(raster.bands)), np.nan, np.float32)

    def fill(window: Window) -> None:
        down, across = rows - window.row, columns - window.column
        here = (down >= 0) & (down < window.height) & (across >= 0) & (across < window.width)
        if here.any():
            table[here] = raster.read(window)[:, down[here], across[here]].T

    list(parallel.each(fill, raster.tiles()))
    return table


def overview(raster: Raster, side: int) -> np.ndarray:
    """The first band, thinned to at most `side` cells each way."""
    step = math.ceil(max(raster.grid.whole.shape) / side)
    picture = np.empty(raster.grid.coarsened(step).whole.shape, np.float32)

    def fill(window: Window) -> None:
        part = raster.read(window)[0, -window.row % step :: step, -window.column % step :: step]
        top, left = math.ceil(window.row / step), math.ceil(window.column / step)
        picture[top : top + part.shape[0], left : left + part.shape[1]] = part

    list(parallel.each(fill, raster.tiles()))
    return picture


def no_data(raster: Raster) -> UserError:
    message = tr(
        "“{name}” has no value anywhere in the study area. Check that the layers overlap and that "
        "each has the right CRS."
    )
    return UserError(message.format(name=raster.bands[0].name))


def _random_keys(numbers: np.ndarray, seed: int) -> np.ndarray:
    """A random-looking key for each cell, no two alike (the SplitMix64 finaliser)."""
    key = numbers.astype(np.uint64) + np.uint64((seed + 1) * 0x9E3779B97F4A7C15 % 2**64)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        key = (key ^ (key >> np.uint64(shift))) * np.uint64(factor)
    return key ^ (key >> np.uint64(31))
