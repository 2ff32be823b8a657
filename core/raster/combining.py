"""Several raster files as one stack of evidence."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..errors import UserError
from ..runtime import limits, parallel, progress
from ..runtime.text import length, tr
from ..space import crs
from ..space.grid import Grid, Window, round_length
from .aligning import aligned, native, require_overlap
from .lazy import Band, Raster, has_data, select, stack
from .source import Source

_FEW_PIXELS = 500_000  # a raster with fewer can afford cells finer than its pixels


def combine(
    sources: Sequence[Source], grid: Grid | None = None, categorical: Sequence[str] = ()
) -> Raster:
    """Every band of the sources, in order of name.

    Without a `grid`, they lie on the cells of the source that covers most ground, wherever at least
    half of the sources have data.
    """
    if not sources:
        raise UserError(tr("No evidence was given. Choose at least one raster."))
    sources = sorted(sources, key=lambda source: (source.name, source.path))
    cells = grid or metric_grid(_widest(sources))
    rasters = aligned_all(sources, cells, categorical)
    whole = stack(rasters)
    if len(rasters) > 1 and not grid:
        starts = np.cumsum([len(raster.bands) for raster in rasters])[:-1]
        read_all = whole.read

        def read(window: Window) -> np.ndarray:
            values = read_all(window)
            values[:, ~mostly_covered(np.split(values, starts))] = np.nan
            return values

        whole = replace(whole, read=read)
    return select(whole, sorted(range(len(whole.bands)), key=whole.names.__getitem__))


def mostly_covered(parts: Sequence[np.ndarray]) -> np.ndarray:
    """The cells where at least half of the arrays have data."""
    return 2 * np.sum([has_data(part) for part in parts], axis=0) >= len(parts)


def aligned_all(
    sources: Sequence[Source], grid: Grid, categorical: Sequence[str] = ()
) -> list[Raster]:
    """Each source on the grid. A band whose name another file uses too gains its layer's name."""
    limits.enforce(sum(len(source.bands) for source in sources), limits.BANDS, tr("Bands"))
    uses = Counter(name for source in sources for name in {band.name for band in source.bands})
    unknown = set(categorical)

    def described(band: Band, source: Source) -> Band:
        shared = uses[band.name] > 1 and band.name != source.name
        name = f"{band.name} ({source.name})" if shared else band.name
        declared = {name, band.name} & set(categorical)
        unknown.difference_update(declared)
        categories = {} if declared and not band.categorical else band.categories
        return replace(band, name=name, categories=categories)

    rasters = []
    for source in sources:
        bands = [described(band, source) for band in source.bands]
        rasters.append(aligned(source.described_as(bands), grid))
    for source in sources:
        require_overlap(source, grid)
    if unknown:
        raise no_such_band(min(unknown), list(uses))
    return rasters


def no_such_band(name: str, names: Sequence[str]) -> UserError:
    message = tr("There is no band called “{name}”. The bands are: {names}.")
    return UserError(message.format(name=name, names=", ".join(names)))


def in_true_lengths(source: Source) -> Raster:
    """`source` on its own cells or, if those are not in true lengths, on finer ones that are.

    Finer, so that no pixel is skipped and each keeps its value and about its area.
    """
    parts = np.clip(math.sqrt(_FEW_PIXELS / (source.height * source.width)), 1, 4)
    grid = metric_grid(source, _pixel_sides(source).min() / parts)
    return aligned(source.as_stored(), grid)


def metric_grid(source: Source, size: float | None = None) -> Grid:
    """Its own grid if that is in true lengths; else a fitting one, with cells of about `size`."""
    fitting = crs.fitting(source.crs, source.footprint, source.name)
    if fitting == source.crs:
        return source.grid
    points = crs.transform(source.footprint, source.crs, fitting)
    points = points[np.isfinite(points).all(axis=1)]
    if not crs.is_true_length(fitting, points):
        raise crs.too_wide(source.name)
    size = round_length(size or pixel_size(source))
    message = tr("“{name}” is not in true lengths, so it is resampled to cells of {size} in {crs}.")
    progress.note(message.format(name=source.name, size=length(size), crs=crs.describe(fitting)))
    return Grid.around(points, fitting, size)


def pixel_size(source: Source) -> float:
    """The side in metres of a square as large as one of its middle pixels."""
    return math.sqrt(_pixel_sides(source).prod())


def _pixel_sides(source: Source) -> np.ndarray:
    middle = np.array([[source.width, source.height]] * 2) / 2
    starts = source.to_crs(middle - np.eye(2) / 2)
    ends = source.to_crs(middle + np.eye(2) / 2)
    if _is_true_length(source):
        return np.hypot(*(ends - starts).T) * crs.unit_length(source.crs)
    return crs.ground_lengths(starts, ends, source.crs)


def _is_true_length(source: Source) -> bool:
    return crs.fitting(source.crs, source.footprint, source.name) == source.crs


def _widest(sources: Sequence[Source]) -> Source:
    """The source with data on most ground; of those that tie, the finest in true lengths."""
    if all(source.grid == sources[0].grid for source in sources):
        return sources[0]
    sizes = [pixel_size(source) for source in sources]
    with progress.stage(0, 0):
        areas = [_count_cells(native(s)) * size**2 for s, size in zip(sources, sizes)]
    widest = [index for index, area in enumerate(areas) if area >= 0.99 * max(areas)]
    best = min(widest, key=lambda i: (not _is_true_length(sources[i]), round(sizes[i], 2)))
    return sources[best]


def _count_cells(raster: Raster) -> int:
    return sum(parallel.each(lambda tile: int(has_data(raster.read(tile)).sum()), raster.tiles()))
