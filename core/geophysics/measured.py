"""A magnetic or gravity grid, whole in memory, north up and in true lengths."""

from __future__ import annotations

import math

import numpy as np

from ..errors import UserError
from ..raster import Band, Raster, Source
from ..raster.aligning import require_overlap, transform_at, warped
from ..raster.combining import metric_grid, pixel_size
from ..runtime import progress
from ..runtime.text import length, tr
from ..space import crs
from ..space.grid import TILE, Grid, Window, round_length
from .flaws import zero_fill
from .gaps import bridged

MOST_CELLS = 64_000_000  # 8,000 by 8,000
_LEAST_SIDE_CELLS = 8
_SURROUNDING_CELLS = 256  # kept round a study area, whose anomalies reach into it


def measured_field(source: Source, band: int = 0, around: Grid | None = None) -> Raster:
    """One band of `source` (counted from 0), with its zero fill as no data.

    It keeps its own cells unless they are rotated or not in true lengths. With `around`, only the
    part near that grid is read.
    """
    pixels = _near(source, around) if around else Window(0, 0, source.height, source.width)
    _check_size(source, pixels)
    grid, own_cells = _true_length_cells(source, pixels, around)
    _check_size(source, grid.whole)

    values = np.empty(pixels.shape, np.float32)
    for row in range(0, pixels.height, TILE):
        progress.check()
        strip = values[row : row + TILE]
        strip[:] = source.read(Window(pixels.row + row, pixels.column, *strip.shape), [band])[0]
    fill = zero_fill(values)
    if fill.any():
        values[fill] = np.nan
        message = tr("“{name}”: {count:,} cells of zero fill are taken as no data.")
        progress.note(message.format(name=source.name, count=int(fill.sum())))
    if not own_cells and not np.isnan(values).all():
        values = _resampled(values, source, pixels, grid)
    if np.isnan(values).all():
        raise UserError(tr("“{name}” has no data to filter here.").format(name=source.name))
    return Raster.from_array(values, grid, [source.bands[band]])


def _near(source: Source, grid: Grid) -> Window:
    if not (source.crs and grid.crs):
        crs.require(source.crs, source.footprint, source.name, grid.crs)
    wider = require_overlap(source, grid).grown(_SURROUNDING_CELLS)
    inside = wider.clipped(source.height, source.width)
    return inside._replace(column=wider.column, width=wider.width) if source.wraps else inside


def _true_length_cells(source: Source, pixels: Window, around: Grid | None) -> tuple[Grid, bool]:
    """The cells to filter on, and whether they are the `pixels` themselves."""
    west, xx, _, north, _, yy = transform_at(source.transform, pixels)
    own = Grid(source.crs, west, north, xx, -yy, *pixels.shape)
    if not around:
        grid = metric_grid(source)
        return grid, grid == own
    if not source.rotated and xx > 0 and own.is_true_length:
        return own, True
    # Only the study area need be in true lengths: the source may span the Earth.
    size = round_length(pixel_size(source))
    margin = min(_SURROUNDING_CELLS * size, around.size.max() / 2 + _LEAST_SIDE_CELLS * size)
    corners = around.to_crs(np.array([(-margin, -margin), around.size + margin]))
    return Grid.around(corners, around.crs, size), False


def _check_size(source: Source, cells: Window) -> None:
    if min(cells.shape) < _LEAST_SIDE_CELLS:
        message = tr("“{name}” is too small to filter: it needs {count} cells each way.")
        raise UserError(message.format(name=source.name, count=_LEAST_SIDE_CELLS))
    count = cells.height * cells.width
    if count > MOST_CELLS:
        message = tr(
            "“{name}” has {count:,} cells to filter; the limit is {limit:,}. Clip it, or resample "
            "it by Average with Warp (reproject): a cell size of {better} would do."
        )
        # Rounding may take a sixth off a length.
        better = length(round_length(1.2 * pixel_size(source) * math.sqrt(count / MOST_CELLS)))
        raise UserError(
            message.format(name=source.name, count=count, limit=MOST_CELLS, better=better)
        )


def _resampled(values: np.ndarray, source: Source, pixels: Window, grid: Grid) -> np.ndarray:
    """By cubics, across bridged gaps: the facets of bilinear values would show in derivatives."""
    unplaced = Grid(source.crs, 0, 0, 1, 1, *pixels.shape)
    transform = transform_at(source.transform, pixels)

    def on_grid(array: np.ndarray, method: str) -> np.ndarray:
        raster = Raster.from_array(array, unplaced, [Band(source.name)])
        return warped(raster, grid, method, transform)[0]

    result = on_grid(bridged(values), "cubic")
    result[np.isnan(on_grid(values, "near"))] = np.nan
    return result
