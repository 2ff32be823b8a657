"""A synthetic district whose sediments are carried downstream from hidden deposits."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy import ndimage, stats

from ..core.assays.survey import Survey
from ..core.hydrology.drainage import Drainage
from ..core.raster import Band, Raster
from ..core.space import crs
from ..core.space.grid import Grid


class SedimentDistrict(NamedTuple):
    dem: Raster  # as a user has it: with errors, and in whole metres
    survey: Survey  # of gold
    deposits: np.ndarray  # cell numbers


def grid_of(height: int, width: int, cell: float) -> Grid:
    return Grid(crs.parse("EPSG:32647").wkt, 400_000, 4_600_000, cell, cell, height, width)


def hills(grid: Grid, rng: np.random.Generator) -> np.ndarray:
    """Rough at every scale up to 6 km, on a slope of 1%; full of pits, as it was never eroded."""
    height, width = grid.whole.shape
    ground = np.zeros((height, width), np.float32)
    ground += 500 + 0.01 * grid.dy * np.arange(height)[::-1, None]
    for step in (2**n for n in range(1, 9) if 2**n * grid.dx <= 6400):
        knots = rng.normal(0, 0.012 * step * grid.dx, (height // step + 2, width // step + 2))
        ground += ndimage.zoom(knots.astype(np.float32), step, order=1)[:height, :width]
    return ground


def make_district(seed: int, height: int = 400, width: int = 500) -> SedimentDistrict:
    """Cells of 100 m. A sample for each 5 km², on streams that drain 1 to 30 km²."""
    rng = np.random.default_rng(seed)
    grid = grid_of(height, width, 100)
    ground = hills(grid, rng)
    flow = Drainage.of(np.pad(ground, 1, constant_values=np.nan), grid.cell)
    deposits = rng.choice(ground.size, ground.size // 5000, replace=False)
    ore = np.bincount(deposits, 3000 * rng.lognormal(0, 0.7, len(deposits)), ground.size)
    rock = ndimage.gaussian_filter(rng.normal(size=ground.shape), 20)
    shed = np.exp(0.3 * rock / rock.std()) + ndimage.gaussian_filter(ore.reshape(ground.shape), 1)
    # Carry the loads down, from the cells that drain least.
    load = np.pad(shed, 1).ravel().tolist()
    receiver = flow.receiver.tolist()
    outside = (flow.upstream == 0).sum()
    for cell in np.argsort(flow.upstream)[outside:].tolist():
        load[receiver[cell]] += load[cell]

    def without_rim(values: np.ndarray) -> np.ndarray:
        return values.reshape(height + 2, width + 2)[1:-1, 1:-1].ravel()

    drained = without_rim(flow.upstream)
    concentration = without_rim(np.array(load)) / drained
    on_streams = np.flatnonzero((drained >= 100) & (drained <= 3000))
    sampled = rng.choice(on_streams, ground.size // 500, replace=False)
    logs = np.log(concentration[sampled]) + rng.normal(0, 0.3, len(sampled))  # the assays' error
    points = grid.positions(sampled) + rng.normal(0, 40, (len(sampled), 2))
    survey = Survey("", points, np.arange(len(points)), ["Au"], logs[None].astype("f4"), True)
    measured = (ground + rng.normal(0, 0.5, ground.shape)).round()
    return SedimentDistrict(Raster.from_array(measured, grid, [Band("DEM")]), survey, deposits)


def captured(raster: Raster, deposits: np.ndarray, share: float = 0.1) -> float:
    """The share of the deposits in the highest `share` of all the ground. No data is lowest."""
    values = np.nan_to_num(raster.to_array().ravel(), nan=-np.inf)
    return float((stats.rankdata(-values)[deposits] <= share * len(values)).mean())
