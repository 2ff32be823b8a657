"""Smoothing and resampling as matrix products, which BLAS does faster than any filter."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from ..runtime import progress
from ..space.grid import Window
from .lazy import Band, Raster


def reach(sigma: np.ndarray) -> int:
    """The halo, in cells, that a Gaussian of these widths needs."""
    return int(3 * sigma.max() + 0.5)


def blurred(values: np.ndarray, sigma: np.ndarray, halo: int) -> np.ndarray:
    """Unnormalised Gaussian sums over the last two axes, less their halo. `sigma` is (x, y)."""
    down, across = (_gaussian(size, halo, s) for size, s in zip(values.shape[-2:], sigma[::-1]))
    return down @ values @ across.T


def highest_near(values: np.ndarray, radius: int, halo: int) -> np.ndarray:
    """The highest value in a square round each cell, less the halo. NaN is passed over."""
    height, width = (size - 2 * halo for size in values.shape)
    starts = range(halo - radius, halo + radius + 1)
    rows = np.fmax.reduce([values[start : start + height] for start in starts])
    return np.fmax.reduce([rows[:, start : start + width] for start in starts])


def block_means(
    raster: Raster, block: int, layers: int, expand: Callable[[int, np.ndarray], np.ndarray]
) -> Raster:
    """On cells `block` times as wide: the means of the `layers` that each band is expanded into."""
    grid, count = raster.grid, len(raster.bands)

    def read(blocks: Window) -> np.ndarray:
        means = np.zeros((count, layers, *blocks.shape), np.float32)
        cells = Window(*(number * block for number in blocks)).clipped(grid.height, grid.width)
        for tile in grid.tiles(count, cells):
            rows = np.arange(tile.row, tile.row + tile.height) // block - blocks.row
            columns = np.arange(tile.column, tile.column + tile.width) // block - blocks.column
            down = (np.unique(rows)[:, None] == rows).astype(np.float32) / block
            across = (columns[:, None] == np.unique(columns)).astype(np.float32) / block
            part = means[..., rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            for index, values in enumerate(raster.read_inside(tile)):
                progress.check()
                part[index] += down @ expand(index, values) @ across
        return means.reshape(-1, *blocks.shape)

    return Raster(grid.coarsened(block), (Band("Mean"),) * (count * layers), read)


def enlarged(coarse: Raster, block: int, window: Window) -> np.ndarray:
    """Bilinear values in a window of cells `block` times finer."""
    if block == 1:
        return coarse.read(window)
    height, width = coarse.grid.whole.shape
    top, down = _bilinear(window.row, window.height, block, height)
    left, across = _bilinear(window.column, window.width, block, width)
    values = coarse.read(Window(top, left, down.shape[1], across.shape[1]))
    # All the bands' rows in one product, which is quicker than a product for each band.
    widened = values.reshape(-1, across.shape[1]) @ across.T
    return down @ widened.reshape(len(values), -1, window.width)


@lru_cache(maxsize=64)
def _gaussian(size: int, halo: int, sigma: float) -> np.ndarray:
    apart = np.abs(np.arange(halo, size - halo)[:, None] - np.arange(size))
    return np.where(apart <= 3 * sigma + 0.5, np.exp(-0.5 * (apart / sigma) ** 2), 0).astype("f4")


def _bilinear(start: int, cells: int, block: int, blocks: int) -> tuple[int, np.ndarray]:
    """Along one axis: the first block that is needed, and the weights (cells, blocks)."""
    places = (np.arange(start, start + cells) + 0.5) / block - 0.5
    # Beyond the outermost blocks' centres, the slope carries on.
    before = np.clip(np.floor(places), 0, max(blocks - 2, 0)).astype(int)
    after = np.minimum(before + 1, blocks - 1)
    share = np.clip(places - before, -0.5, 1.5)
    weights = np.zeros((cells, after[-1] - before[0] + 1), np.float32)
    weights[np.arange(cells), before - before[0]] = 1 - share
    weights[np.arange(cells), after - before[0]] += share
    return int(before[0]), weights
