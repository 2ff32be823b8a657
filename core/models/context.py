"""Each band's surroundings, as features: a deposit answers to more than the value in its own cell."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from scipy.special import ndtri

from .. import progress
from ..grid import Window
from ..ranks import normal_scores, rank_among
from ..raster import Band, Raster, Source, write_raster
from ..raster.lazy import blank
from .encoding import Encoder

LAYERS = ("value", "anomaly", "roughness", "variety", "district", "region")
_NEAR, _AROUND, _DISTRICT, _REGION = _SCALES = (2, 6, 12, 30)  # Gaussian widths, in steps
_WIDEST_FINE = 6.5  # cells: wider filters run on sums over blocks
# What is averaged: whether there is data; the normal score, the standard score and their squares.
_COVER, _NORMAL, _NORMAL2, _STANDARD, _STANDARD2 = _MOMENTS = range(5)


@dataclass(frozen=True)
class Context:
    """`curves` turn each band's values (first row) into normal and standard scores (the others)."""

    step: float  # metres
    curves: list[np.ndarray]

    @classmethod
    def fit(cls, sample: np.ndarray, bands: Sequence[Band], step: float) -> Context:
        return cls(
            step, [_curve(values, band.categorical) for values, band in zip(sample.T, bands)]
        )

    def features(self, evidence: Raster, folder: Path) -> Raster:
        """All the bands' first layer, then all their second, and so on. `folder` holds block sums."""
        widths = {scale: scale * self.step / evidence.grid.cell for scale in _SCALES}
        fine = [scale for scale in _SCALES if widths[scale].max() <= _WIDEST_FINE]
        halo = max((int(3 * widths[scale].max() + 0.5) for scale in fine), default=0)
        wide = [widths[scale] for scale in _SCALES if scale not in fine] or [np.array([3.0])]
        block = max(int(wide[0].min() / 3), 1)
        reach = int(3.5 * wide[-1].max() / block) + 1
        write_raster(self._block_sums(evidence, block), folder / "context.tif", compress=False)
        sums = Source(folder / "context.tif")

        def read(window: Window) -> np.ndarray:
            wider = window.grown(halo)
            top, left = window.row // block, window.column // block
            blocks = Window(top, left, window.height // block + 2, window.width // block + 2).grown(
                reach
            )
            blocks = blocks.clipped(sums.height, sums.width)
            blurs = {
                scale: _blur(
                    window, *((wider, 1) if scale in fine else (blocks, block)), widths[scale]
                )
                for scale in _SCALES
            }
            result = blank(len(LAYERS) * len(self.curves), window)
            layers = result.reshape(len(LAYERS), -1, *window.shape)
            for index, values in enumerate(evidence.read_inside(wider)):
                progress.check()
                own = values[window.within(wider)]
                if not np.isnan(own).all():
                    near = _moments(values, self.curves[index])
                    far = np.nan_to_num(
                        sums.read(blocks, [index * len(_MOMENTS) + m for m in _MOMENTS])
                    )
                    layers[:, index] = (
                        own,
                        *_surroundings(
                            lambda scale, moments: blurs[scale](
                                (near if scale in fine else far)[moments]
                            )  # noqa: B023
                        ),
                    )
                    np.copyto(layers[:, index], np.nan, where=np.isnan(own))
            return result

        extra = [Band(f"{name} {layer}") for layer in LAYERS[1:] for name in evidence.names]
        return Raster(evidence.grid, (*evidence.bands, *extra), read)

    def _block_sums(self, evidence: Raster, block: int) -> Raster:
        grid, count = evidence.grid, len(self.curves) * len(_MOMENTS)

        def read(blocks: Window) -> np.ndarray:
            sums = np.zeros((len(self.curves), len(_MOMENTS), *blocks.shape))
            cells = Window(*(number * block for number in blocks)).clipped(grid.height, grid.width)
            for tile in grid.tiles(len(self.curves), cells):
                rows = np.arange(tile.row, tile.row + tile.height) // block - blocks.row
                columns = np.arange(tile.column, tile.column + tile.width) // block - blocks.column
                down = (np.unique(rows)[:, None] == rows).astype(float)
                across = (columns[:, None] == np.unique(columns)).astype(float)
                part = sums[..., rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
                for total, values, curve in zip(part, evidence.read_inside(tile), self.curves):
                    progress.check()
                    total += down @ _moments(values, curve) @ across
            return (sums.reshape(count, *blocks.shape) / block**2).astype(np.float32)

        return Raster(grid.coarsened(block), (Band("sum"),) * count, read)


def _surroundings(blurred: Callable[[int, list[int]], np.ndarray]) -> tuple[np.ndarray, ...]:
    """The layers after the first. Means are over the cells that have data."""

    def means(scale: int, *moments: int) -> np.ndarray:
        cover, *sums = blurred(scale, [_COVER, *moments])
        return np.array(sums) / np.maximum(cover, 1e-9)

    def spread(mean: np.ndarray, mean_square: np.ndarray) -> np.ndarray:
        return np.sqrt(np.maximum(mean_square - mean * mean, 0))

    near, *standard = means(_NEAR, _NORMAL, _STANDARD, _STANDARD2)
    district = means(_DISTRICT, _NORMAL, _NORMAL2)
    anomaly = near - means(_AROUND, _NORMAL)[0]
    return anomaly, spread(*standard), spread(*district), district[0], means(_REGION, _NORMAL)[0]


def _curve(values: np.ndarray, categorical: bool) -> np.ndarray:
    """Classes have no order, so each is scored by how rare it is."""
    values = values[~np.isnan(values)]
    if not len(values):
        return np.zeros((3, 1))
    if categorical:
        knots, counts = np.unique(values, return_counts=True)
        normal = ndtri(rank_among(-counts, -np.repeat(counts, counts)))
        return np.array([knots, normal, normal])
    knots, normal = normal_scores(values)
    standard = Encoder.fit(values[:, None], values[:0, None])(knots[:, None])[:, 0]
    return np.array([knots, normal, np.clip(standard, -6, 6)])


def _moments(values: np.ndarray, curve: np.ndarray) -> np.ndarray:
    moments = np.zeros((len(_MOMENTS), *values.shape))
    moments[_COVER] = known = ~np.isnan(values)
    scores = np.interp(values[known], curve[0], curve[1] + 1j * curve[2])
    moments[_NORMAL][known], moments[_STANDARD][known] = scores.real, scores.imag
    np.square(moments[_NORMAL::2], out=moments[_NORMAL2::2])
    return moments


def _blur(
    window: Window, source: Window, block: int, width: np.ndarray
) -> Callable[[np.ndarray], np.ndarray]:
    """A Gaussian filter from `source`'s blocks to `window`'s cells, as two matrix products."""
    down = _gaussian(window.height, source.height, source.row * block - window.row, block, width[1])
    across = _gaussian(
        window.width, source.width, source.column * block - window.column, block, width[0]
    )
    return lambda values: down @ values @ across.T


@lru_cache(maxsize=64)
def _gaussian(cells: int, blocks: int, offset: int, block: int, width: float) -> np.ndarray:
    apart = np.abs(np.arange(cells)[:, None] + 0.5 - offset - (np.arange(blocks) + 0.5) * block)
    return np.where(apart <= 3 * width + 0.5, np.exp(-0.5 * (apart / width) ** 2), 0)
