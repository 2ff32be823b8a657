"""Each band's surroundings, as features: a deposit answers to more than its own cell."""

from __future__ import annotations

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
from .normal_scores import ScoreLookup, score_curve

LAYERS = ("value", "anomaly", "roughness", "variety", "district", "region", "peak", "residual")
_LOCAL_LAYERS = ("value", "anomaly", "roughness", "peak")
_NEAR, _AROUND, _DISTRICT, _REGION = 2, 6, 12, 30  # Gaussian widths, in steps
_WIDE_CELL = 4  # steps: the three wider Gaussians need no finer cells
_STEPS_ACROSS = 500  # the area's side, at most: finer steps would only see noise
_MOST_VALUES_IN_MEMORY = 16_000_000  # a larger table of means goes to a scratch file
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
        deposits = ground.xy[ground.training_deposit]
        needed = min(np.sqrt(ground.km2) * 1000 / _STEPS_ACROSS, nearest_spacing(deposits) / 4)
        columns = zip(ground.values[ground.drawn].T, ground.bands)
        curves = [score_curve(values, band.categorical) for values, band in columns]
        sampled = [band.sites is not None for band in ground.bands]
        return cls(float(max(ground.grid.cell_size, needed)), curves, sampled)

    def features(self, evidence: Raster, folder: Path) -> Raster:
        """All the bands' first layer, then all their second, and so on. `folder` is scratch."""
        surroundings = _Surroundings(self, evidence, folder)
        near, wide = surroundings.near(), surroundings.wide()
        close_rasters()  # or the moments, which are done with, would stay in GDAL's cache

        def read(window: Window) -> np.ndarray:
            value = evidence.read_inside(window)
            mean, roughness, peak = np.split(enlarged(near, surroundings.fine, window), 3)
            around, variety, district, region = np.split(
                enlarged(wide, surroundings.coarse, window), 4
            )
            anomaly = mean - around
            residual = mean - region
            every = [value, anomaly, roughness, variety, district, region, peak, residual]
            layers = np.array(every[: self.layers], np.float32)
            if (gaps := np.isnan(value)).any():
                np.copyto(layers, np.nan, where=gaps)
            return layers.reshape(-1, *window.shape)

        names = [f"{name} {layer}" for layer in LAYERS[1 : self.layers] for name in evidence.names]
        return Raster(evidence.grid, (*evidence.bands, *map(Band, names)), read)


def local_columns(ground: CellTable) -> np.ndarray:
    """The columns of its table that look no farther than a few steps."""
    layers = np.flatnonzero(ground.column_bands >= 0) // len(ground.bands)
    return np.flatnonzero(np.isin(np.take(LAYERS, layers), _LOCAL_LAYERS))


class _Surroundings:
    """The means and spreads behind the layers, each on cells as coarse as its width allows."""

    def __init__(self, context: Context, evidence: Raster, folder: Path) -> None:
        self._context = context
        self._evidence = evidence
        self._folder = folder
        self._scores = [
            ScoreLookup(curve, band.categorical)
            for curve, band in zip(context.curves, evidence.bands)
        ]
        cells = context.step / evidence.grid.cell_size * 1.001  # in a step
        self.fine = max(int(cells), 1)  # cells along a side of the near layers' cells
        self.coarse = self.fine * max(min(int(_WIDE_CELL * cells), _WIDE_CELL), 1)  # the wide ones'

    def _moments(self, band: int, values: np.ndarray) -> np.ndarray:
        moments = np.empty((len(_MOMENTS), *values.shape), np.float32)
        moments[_COVER] = ~np.isnan(values)
        moments[_NORMAL], moments[_STANDARD] = self._scores[band](values)
        np.square(moments[_NORMAL], out=moments[_NORMAL2])
        np.square(moments[_STANDARD], out=moments[_STANDARD2])
        return moments

    def _stored(self, raster: Raster, name: str) -> Raster:
        if len(raster.bands) * raster.grid.height * raster.grid.width <= _MOST_VALUES_IN_MEMORY:
            return Raster.from_array(raster.to_array(), raster.grid, raster.bands)
        write_raster(raster, self._folder / f"{name}.tif", compress=False)
        return Raster(raster.grid, raster.bands, native(Source(self._folder / f"{name}.tif")).read)

    def _sigma(self, steps: int, block: int) -> np.ndarray:
        """In blocks. Averaging into them and enlarging again already add a quarter in variance."""
        sigma = steps * self._context.step / (block * self._evidence.grid.cell)
        added = 0.25 if block > 1 else 0
        return np.sqrt(np.maximum(sigma**2 - added, sigma**2 / 2))

    @cached_property
    def _fine_moments(self) -> Raster:
        means = block_means(self._evidence, self.fine, len(_MOMENTS), self._moments)
        return self._stored(means, "fine moments")

    def near(self) -> Raster:
        """Each band's near mean, then each one's roughness, then each one's peak."""
        sampled = self._context.sampled
        sigma = self._sigma(_NEAR, self.fine)
        halo = reach(sigma)
        fine = self._fine_moments if self.fine > 1 else None

        def read(window: Window) -> np.ndarray:
            layers = np.zeros((3, len(sampled), *window.shape), np.float32)
            mean, roughness, peak = layers
            wider = window.grown(halo)
            source = _by_band(fine, wider) if fine else self._evidence.read_inside(wider)
            for band, values in enumerate(source):
                progress.check()
                moments = values if fine else self._moments(band, values)
                if sampled[band]:
                    mean[band] = _means(moments, [_NORMAL], sigma, halo)[0]
                    continue
                wanted = [_NORMAL, _STANDARD, _STANDARD2]
                mean[band], standard, square = _means(moments, wanted, sigma, halo)
                roughness[band] = _spread(standard, square)
                with np.errstate(invalid="ignore"):  # NaN where there is no data
                    scores = moments[_NORMAL] / moments[_COVER]
                peak[band] = np.fmax(highest_near(scores, round(sigma.mean()), halo), -4)
            return layers.reshape(-1, *window.shape)

        grid = self._evidence.grid.coarsened(self.fine)
        near = Raster(grid, (Band("Near"),) * (3 * len(sampled)), read)
        return self._stored(near, "near") if fine else near

    def wide(self) -> Raster:
        """Each band's mean around, then its variety, its district's mean and its region's."""
        sampled = self._context.sampled
        block = self.coarse // self.fine
        if self.fine > 1:
            means = block_means(self._fine_moments, block, 1, lambda _, fine: np.nan_to_num(fine))
        else:
            means = block_means(self._evidence, block, len(_MOMENTS), self._moments)
        coarse = self._stored(means, "coarse moments")
        sigma = {steps: self._sigma(steps, self.coarse) for steps in (_AROUND, _DISTRICT, _REGION)}
        halo = reach(sigma[_REGION])

        def read(window: Window) -> np.ndarray:
            layers = np.zeros((4, len(sampled), *window.shape), np.float32)
            around, variety, district, region = layers
            for band, moments in enumerate(_by_band(coarse, window.grown(halo))):
                progress.check()
                around[band] = _means(moments, [_NORMAL], sigma[_AROUND], halo)[0]
                mean, square = _means(moments, [_NORMAL, _NORMAL2], sigma[_DISTRICT], halo)
                district[band] = mean
                if not sampled[band]:
                    variety[band] = _spread(mean, square)
                region[band] = _means(moments, [_NORMAL], sigma[_REGION], halo)[0]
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
