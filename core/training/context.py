"""Each band's surroundings, as features: a deposit answers to more than its own cell."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from ..raster import Band, Raster, Source, write_raster
from ..raster.aligning import native
from ..raster.filters import block_means, blurred, enlarged, highest_near, reach
from ..runtime import progress
from ..runtime.datasets import close_rasters
from ..space.grid import Window
from ..vector.sites import nearest_spacing
from .cell_table import CellTable
from .normal_scores import Scores, score_curve

LAYERS = ("value", "anomaly", "roughness", "variety", "district", "region", "peak", "residual")
_LOCAL = ("value", "anomaly", "roughness", "peak")
_NEAR, _AROUND, _DISTRICT, _REGION = 2, 6, 12, 30  # Gaussian widths, in steps
_WIDE_CELL = 4  # steps: the last three need no finer cells
_STEPS_ACROSS = 500  # the area's side: finer ones would only see noise
_MOST_IN_MEMORY = 16_000_000  # values; a larger table of means goes to a scratch file
# What is averaged: whether there is data; the normal score, the standard score and their squares.
_COVER, _NORMAL, _NORMAL2, _STANDARD, _STANDARD2 = _MOMENTS = range(5)


@dataclass(frozen=True)
class Context:
    step: float  # metres
    curves: list[np.ndarray]  # each band's `score_curve`
    # A surface gridded from samples is rougher and peakier where they are denser. Such a band
    # gets no roughness, variety or peak, which would measure the effort.
    sampled: list[bool]
    layers: int = len(LAYERS)  # how many of them

    @classmethod
    def fit(cls, ground: CellTable) -> Context:
        """The step is a cell, unless both the area and the deposits call for coarser ones."""
        deposits = ground.xy[ground.deposit & ground.training]
        needed = min(np.sqrt(ground.km2) * 1000 / _STEPS_ACROSS, nearest_spacing(deposits) / 4)
        columns = zip(ground.values[ground.drawn].T, ground.bands)
        curves = [score_curve(values, band.categorical) for values, band in columns]
        sampled = [band.sites is not None for band in ground.bands]
        return cls(float(max(ground.grid.cell_size, needed)), curves, sampled)

    def features(self, evidence: Raster, folder: Path) -> Raster:
        """All the bands' first layer, then all their second, and so on. `folder` is scratch."""
        surroundings = _Surroundings(self, evidence, folder)
        near, wide, count = surroundings.near, surroundings.wide, len(evidence.bands)
        close_rasters()  # or the moments, which are done with, would stay in GDAL's cache

        def read(window: Window) -> np.ndarray:
            own = evidence.read_inside(window)
            layers = np.empty((len(LAYERS), *own.shape), np.float32)
            mean, layers[2], layers[6] = np.split(enlarged(near, surroundings.fine, window), 3)
            around, layers[3], layers[4], layers[5] = np.split(
                enlarged(wide, surroundings.coarse, window), 4
            )
            layers[0], layers[1], layers[7] = own, mean - around, mean - layers[5]
            if (gaps := np.isnan(own)).any():
                np.copyto(layers, np.nan, where=gaps)
            return layers[: self.layers].reshape(count * self.layers, *window.shape)

        names = [f"{name} {layer}" for layer in LAYERS[1 : self.layers] for name in evidence.names]
        return Raster(evidence.grid, (*evidence.bands, *map(Band, names)), read)


def local_columns(ground: CellTable) -> np.ndarray:
    """The columns of its table that look no farther than a few steps."""
    layers = np.flatnonzero(ground.column_bands >= 0) // len(ground.bands)
    return np.flatnonzero(np.isin(np.take(LAYERS, layers), _LOCAL))


class _Surroundings:
    """The means and spreads behind the layers, each on cells as coarse as its width allows."""

    def __init__(self, context: Context, evidence: Raster, folder: Path) -> None:
        self._context, self._evidence, self._folder = context, evidence, folder
        self._scores = [Scores(c, b.categorical) for c, b in zip(context.curves, evidence.bands)]
        cells = context.step / evidence.grid.cell_size * 1.001  # in a step
        self.fine = max(int(cells), 1)  # cells along a side of the near layers' cells
        self.coarse = self.fine * max(min(int(_WIDE_CELL * cells), _WIDE_CELL), 1)

    def _moments(self, band: int, values: np.ndarray) -> np.ndarray:
        moments = np.empty((len(_MOMENTS), *values.shape), np.float32)
        moments[_COVER] = ~np.isnan(values)
        moments[_NORMAL], moments[_STANDARD] = self._scores[band](values)
        np.square(moments[_NORMAL::2], out=moments[_NORMAL2::2])
        return moments

    def _stored(self, raster: Raster, name: str) -> Raster:
        if len(raster.bands) * raster.grid.height * raster.grid.width <= _MOST_IN_MEMORY:
            return Raster.from_array(raster.to_array(), raster.grid, raster.bands)
        write_raster(raster, self._folder / f"{name}.tif", compress=False)
        return Raster(raster.grid, raster.bands, native(Source(self._folder / f"{name}.tif")).read)

    def _sigma(self, steps: int, block: int) -> np.ndarray:
        """In blocks. Averaging into them and enlarging again already add a quarter in variance."""
        sigma = steps * self._context.step / (block * self._evidence.grid.cell)
        return np.sqrt(np.maximum(sigma**2 - (block > 1) / 4, sigma**2 / 2))

    @cached_property
    def _fine_moments(self) -> Raster:
        means = block_means(self._evidence, self.fine, len(_MOMENTS), self._moments)
        return self._stored(means, "fine moments")

    @cached_property
    def near(self) -> Raster:
        """Each band's near mean, then each one's roughness, then each one's peak."""
        sigma, sampled = self._sigma(_NEAR, self.fine), self._context.sampled
        halo = reach(sigma)
        fine = self._fine_moments if self.fine > 1 else None

        def read(window: Window) -> np.ndarray:
            layers = np.zeros((3, len(sampled), *window.shape), np.float32)
            wider = window.grown(halo)
            source = _by_band(fine, wider) if fine else self._evidence.read_inside(wider)
            for band, values in enumerate(source):
                progress.check()
                moments = values if fine else self._moments(band, values)
                wanted = [_NORMAL] if sampled[band] else [_NORMAL, _STANDARD, _STANDARD2]
                layers[0, band], *standard = _means(moments, wanted, sigma, halo)
                if standard:
                    with np.errstate(invalid="ignore"):  # NaN where there is no data
                        scores = moments[_NORMAL] / moments[_COVER]
                    peak = highest_near(scores, round(sigma.mean()), halo)
                    layers[1, band], layers[2, band] = _spread(*standard), np.fmax(peak, -4)
            return layers.reshape(-1, *window.shape)

        grid = self._evidence.grid.coarsened(self.fine)
        near = Raster(grid, (Band("Near"),) * (3 * len(sampled)), read)
        return self._stored(near, "near") if fine else near

    @cached_property
    def wide(self) -> Raster:
        """Each band's mean around, then its variety, its district's mean and its region's."""
        expand: Callable[[int, np.ndarray], np.ndarray] = self._moments
        source, layers = self._evidence, len(_MOMENTS)
        if self.fine > 1:
            source, layers, expand = self._fine_moments, 1, lambda _, means: np.nan_to_num(means)
        means = block_means(source, self.coarse // self.fine, layers, expand)
        coarse, sampled = self._stored(means, "coarse moments"), self._context.sampled
        around, district, region = (
            self._sigma(steps, self.coarse) for steps in (_AROUND, _DISTRICT, _REGION)
        )
        halo = reach(region)

        def read(window: Window) -> np.ndarray:
            layers = np.zeros((4, len(sampled), *window.shape), np.float32)
            for band, moments in enumerate(_by_band(coarse, window.grown(halo))):
                progress.check()
                layers[0, band] = _means(moments, [_NORMAL], around, halo)[0]
                mean, square = _means(moments, [_NORMAL, _NORMAL2], district, halo)
                layers[1:3, band] = _spread(mean, square) * (not sampled[band]), mean
                layers[3, band] = _means(moments, [_NORMAL], region, halo)[0]
            return layers.reshape(-1, *window.shape)

        return self._stored(Raster(coarse.grid, (Band("Wide"),) * (4 * len(sampled)), read), "wide")


def _by_band(moments: Raster, window: Window) -> np.ndarray:
    """(bands, moments, rows, columns), with 0 beyond the grid."""
    values = moments.read(window)
    np.copyto(values, 0, where=np.isnan(values))
    return values.reshape(-1, len(_MOMENTS), *window.shape)


def _means(moments: np.ndarray, wanted: list[int], sigma: np.ndarray, halo: int) -> np.ndarray:
    """Gaussian means over the cells that have data."""
    sums = blurred(moments[[_COVER, *wanted]], sigma, halo)
    return sums[1:] / np.maximum(sums[0], 1e-9)


def _spread(mean: np.ndarray, mean_square: np.ndarray) -> np.ndarray:
    """The standard deviation. What single precision leaves of a flat surface's is taken off."""
    return np.sqrt(np.maximum(mean_square * np.float32(1 - 1e-5) - mean * mean, 0))
