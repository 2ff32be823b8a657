"""Made-up districts that try to fool the verdict, each with or without a planted signal."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from ..core.assays.survey import read_survey
from ..core.gridding.inverse_distance import interpolate
from ..core.plans.district import District
from ..core.raster import Band, Raster
from ..core.space import crs
from ..core.space.grid import Grid
from ..core.vector import Layer, point_layer
from .sediments import hills

_SIDE, _CELL = 120, 250.0
_ELEMENTS = ("Au", "As", "Sb", "Cu", "Pb", "Zn", "W", "Mo")
_MARGIN = 40  # a filter's edges vary more, which would tie all fields together: they are cut off
GRID = Grid(crs.known("EPSG:32633"), 500_000, 5_000_000, _CELL, _CELL, _SIDE, _SIDE)


class Trial(NamedTuple):
    evidence: Raster | District
    deposits: Layer


def _fields(rng: np.random.Generator, count: int) -> np.ndarray:
    """Smooth noise, from fine to regional."""
    noise = rng.normal(size=(count, *[_SIDE + 2 * _MARGIN] * 2))
    fields = np.array([ndimage.gaussian_filter(n, s) for n, s in zip(noise, [4, 2, 8, 6] * count)])
    fields = fields[:, _MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
    return (fields - fields.mean((1, 2), keepdims=True)) / fields.std((1, 2), keepdims=True)


def _deposits(rng: np.random.Generator, odds: np.ndarray, control: np.ndarray | None) -> np.ndarray:
    """Sixty, in grid metres. A `control` makes them five times likelier for each deviation."""
    odds = (odds * (1 if control is None else 5**control)).ravel()
    cells = rng.choice(odds.size, 60, False, odds / odds.sum())
    return GRID.positions(cells) + rng.uniform(-0.5, 0.5, (len(cells), 2)) * _CELL


def _camps(rng: np.random.Generator, count: int, width: float) -> np.ndarray:
    centres = rng.uniform(0.1, 0.9, (count, 2, 1, 1)) * _SIDE
    squares = ((np.indices((_SIDE, _SIDE)) - centres) ** 2).sum(axis=1)
    return np.exp(-squares / (2 * width**2)).sum(axis=0)


def _trial(evidence: np.ndarray | Raster, deposits: np.ndarray) -> Trial:
    if isinstance(evidence, np.ndarray):
        evidence = Raster.from_array(evidence, GRID, [Band(f"b{n}") for n in range(len(evidence))])
    return Trial(evidence, point_layer("deposits", GRID.to_crs(deposits), GRID.crs))


def clustered(rng: np.random.Generator, signal: bool) -> Trial:
    """Ten tight camps; with a signal, looser ones, as the control clusters the deposits too."""
    fields = _fields(rng, 6)
    camps = _camps(rng, 10, 10 if signal else 4)
    return _trial(fields, _deposits(rng, camps, fields[0] if signal else None))


def one_camp(rng: np.random.Generator, signal: bool) -> Trial:
    fields = _fields(rng, 6)
    return _trial(fields, _deposits(rng, _camps(rng, 1, 14), fields[0] if signal else None))


def partial_coverage(rng: np.random.Generator, signal: bool) -> Trial:
    """Four bands of six cover only the explored third, where all the deposits are."""
    fields = _fields(rng, 6)
    explored = np.indices((_SIDE, _SIDE))[1] < _SIDE // 3
    deposits = _deposits(rng, explored, fields[0] if signal else None)
    fields[:4, ~explored] = np.nan
    return _trial(fields, deposits)


def infill(rng: np.random.Generator, signal: bool) -> Trial:
    """A survey on a grid or at random, with one to five more samples at each deposit."""
    control = _fields(rng, 1)[0]
    deposits = _deposits(rng, 0.2 + _camps(rng, 10, 5), control if signal else None)
    lattice = (np.indices((24, 24)).reshape(2, -1).T + 0.5) * _SIDE * _CELL / 24
    sites = lattice if rng.random() < 0.5 else rng.uniform(0, _SIDE * _CELL, lattice.shape)
    extra = np.repeat(deposits, rng.choice([1, 3, 5]), axis=0)
    extra += rng.normal(0, rng.choice([20, 150, 400]), extra.shape)
    sites = np.clip(np.r_[sites, extra], 0, _SIDE * _CELL - 1)
    logs = rng.normal(size=(len(_ELEMENTS), len(sites)))
    logs[:2] += 1.5 * signal * control.ravel()[GRID.locate(sites)]
    samples = point_layer(
        "samples", GRID.to_crs(sites), GRID.crs, dict(zip(_ELEMENTS, np.exp(logs)))
    )
    return _trial(interpolate(read_survey(samples, GRID), GRID), deposits)


def _with_dumps(rng: np.random.Generator, signal: bool) -> tuple[Layer, Layer]:
    """A survey, with two samples twenty times as rich at each deposit; and the deposits."""
    control = _fields(rng, 1)[0]
    deposits = _deposits(rng, 0.2 + _camps(rng, 10, 5), control if signal else None)
    dumps = np.repeat(deposits, 2, axis=0)
    dumps += rng.normal(0, rng.choice([20, 60, 150]), dumps.shape)
    sites = np.clip(np.r_[rng.uniform(0, _SIDE * _CELL, (900, 2)), dumps], 0, _SIDE * _CELL - 1)
    logs = rng.normal(size=(len(_ELEMENTS), len(sites)))
    logs[:2] += 1.5 * signal * control.ravel()[GRID.locate(sites)]
    logs[:3, -len(dumps) :] += np.log(20)
    assays = dict(zip(_ELEMENTS, np.exp(logs)))
    return (
        point_layer("samples", GRID.to_crs(sites), GRID.crs, assays),
        point_layer("deposits", GRID.to_crs(deposits), GRID.crs),
    )


def dumps(rng: np.random.Generator, signal: bool) -> Trial:
    """The raw samples, for `make_map`."""
    samples, deposits = _with_dumps(rng, signal)
    return Trial(District(samples=samples), deposits)


def dumps_with_dem(rng: np.random.Generator, signal: bool) -> Trial:
    """The same as stream sediments."""
    dem = Raster.from_array(hills(GRID, rng), GRID, [Band("DEM")])
    samples, deposits = _with_dumps(rng, signal)
    return Trial(District(samples=samples, dem=dem), deposits)


def dumps_gridded_elsewhere(rng: np.random.Generator, signal: bool) -> Trial:
    """The same as surfaces that do not carry their samples. None may be called good."""
    samples, deposits = _with_dumps(rng, signal)
    values = interpolate(read_survey(samples, GRID), GRID).to_array()
    return Trial(Raster.from_array(values, GRID, list(map(Band, _ELEMENTS))), deposits)


KINDS: dict[str, Callable[[np.random.Generator, bool], Trial]] = {
    kind.__name__: kind
    for kind in (
        *(clustered, infill, partial_coverage, one_camp),
        *(dumps, dumps_with_dem, dumps_gridded_elsewhere),
    )
}
