"""Read any raster on any grid. All warping is done here, so all of it follows a chosen datum."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from osgeo import gdal

from ..errors import UserError
from ..runtime import limits, progress
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr
from ..space import crs
from ..space.grid import LATTICE_SIDE, TILE, Grid, Window
from .lazy import Raster, blank, has_data
from .source import Source

_SAME_CELLS = 0.01  # of a cell: grids that differ by less are the same
_MOST_WARPED_VALUES = 8_000_000  # in memory at once
_ASKEW = 0.15  # the tangent of the angle beyond which GDAL's own averaging misses much of a cell
_MOST_SUBSAMPLES = 8  # along the side of a cell that lies askew
# Among the points of `Grid.lattice`.
_TOP_LEFT, _TOP_RIGHT, _BOTTOM_LEFT, _BOTTOM_RIGHT = 0, LATTICE_SIDE - 1, -LATTICE_SIDE, -1


class _WarpInput(NamedTuple):
    """Bands to be warped by one method, from a file or from memory."""

    crs: str
    transform: tuple[float, ...]  # GDAL's, which may rotate them
    height: int
    width: int
    bands: int
    most_pixels: int  # of a band, to warp at once
    read: Callable[[Window], np.ndarray]
    failure: str  # the message, if GDAL fails
    padded: bool = True  # with no data beyond the edge, so that cells across it get a value too
    tolerance: float = 0  # pixels of error in positions; at 0, the tiling makes no difference


def aligned(source: Source, grid: Grid) -> Raster:
    """`source` on `grid`: averaged where finer, and never interpolated where categorical."""
    bands = source.bands
    limits.enforce(len(bands), limits.BANDS, tr("Bands"))
    if not (source.crs and grid.crs):
        crs.require(source.crs, source.footprint, source.name, grid.crs)
    if offset := _offset(source, grid):
        return Raster(grid, bands, lambda w: source.read(_shifted(w, *offset), range(len(bands))))

    sides = _cell_sides(source, grid)
    across = float(np.hypot(*sides.T).max())  # pixels along a cell's longer side
    finer = across > 1.05
    askew = finer and abs(sides[0, 1]) > _ASKEW * abs(sides[0, 0])
    subsamples = min(math.ceil(2 * across), _MOST_SUBSAMPLES) if askew else 1
    blending, picking = ("average", "mode") if finer else ("bilinear", "near")
    by_method: dict[str, list[int]] = {}
    for index, band in enumerate(bands):
        method = blending if source.blends and not band.categorical else picking
        by_method.setdefault(method, []).append(index)

    def read(window: Window) -> np.ndarray:
        result = blank(len(bands), window)
        for method, indices in by_method.items():
            # `source.read` gives NaN for every code of no data, so none is averaged in.
            pixels = _WarpInput(
                source.crs,
                source.transform,
                source.height,
                source.width,
                bands=len(indices),
                most_pixels=_MOST_WARPED_VALUES // len(indices),
                read=partial(source.read, bands=indices),
                failure=source.failure,
            )
            result[indices] = _warp_window(pixels, grid, window, method, subsamples)
        return result

    return Raster(grid, bands, read)


def warped(
    raster: Raster, grid: Grid, method: str, transform: tuple[float, ...] | None = None
) -> np.ndarray:
    """The values of `raster` on all of `grid`, by one of GDAL's resampling methods.

    GDAL's `transform` places its cells if they are rotated, which a `Grid` cannot say.
    """
    own = raster.grid
    pixels = _WarpInput(
        own.crs,
        transform or own.geotransform(own.whole),
        own.height,
        own.width,
        bands=len(raster.bands),
        # Whatever the number of bands, so that one alone has the values that it has among others.
        most_pixels=_MOST_WARPED_VALUES // 2,
        read=raster.read,
        failure=tr("The grid cannot be resampled."),
        padded=False,
        tolerance=0.001,  # five times as quick as exact positions, from degrees
    )
    return _warp_window(pixels, grid, grid.whole, method)


def native(source: Source) -> Raster:
    """`source` on its own cells."""
    return aligned(source, source.grid)


def study_grid(source: Source) -> Grid:
    """The cells of `source`; those without data are outside the study area."""
    if source.rotated or not source.grid.is_true_length:
        message = tr(
            "“{name}” cannot serve as the grid: it is rotated, or its CRS ({crs}) is not in true "
            "lengths. Make one with the Study grid algorithm (prospectivity:grid)."
        )
        raise UserError(message.format(name=source.name, crs=crs.describe(source.crs)))
    raster = native(source)
    return replace(source.grid, mask=lambda window: has_data(raster.read(window)))


def require_overlap(source: Source, grid: Grid) -> Window:
    """The pixels under the grid, as `pixels_under` gives them."""
    pixels = pixels_under(source, grid, grid.whole)
    if pixels is None:
        message = tr("“{name}” lies outside the study area. Check its CRS, or leave it out.")
        raise UserError(message.format(name=source.name))
    return pixels


def pixels_under(source: Source | _WarpInput, grid: Grid, window: Window) -> Window | None:
    """The pixels under a window and a margin, which may reach past the source; None if all do."""
    points = _lattice_in_pixels(source, grid, window.grown(1))
    points = points[np.isfinite(points).all(axis=1)]
    if not len(points):
        return None
    left, top = points.min(axis=0)
    right, bottom = points.max(axis=0)
    pixels = Window(int(top), int(left), int(bottom - top), int(right - left)).grown(4)
    return pixels if all(pixels.clipped(source.height, source.width).shape) else None


def transform_at(transform: tuple[float, ...], pixels: Window) -> tuple[float, ...]:
    """GDAL's transform for a window of the pixels that `transform` places."""
    x0, xx, xy, y0, yx, yy = transform
    x = pixels.column * xx + pixels.row * xy + x0
    y = pixels.column * yx + pixels.row * yy + y0
    return x, xx, xy, y, yx, yy


def _cell_sides(source: Source, grid: Grid) -> np.ndarray:
    """The top and left sides of a cell in the middle of the grid, in the source's pixels."""
    points = _lattice_in_pixels(source, grid, Window(grid.height // 2, grid.width // 2, 1, 1))
    if not np.isfinite(points).all():
        return np.eye(2)
    return points[[_TOP_RIGHT, _BOTTOM_LEFT]] - points[_TOP_LEFT]


def _shifted(window: Window, rows: int, columns: int) -> Window:
    return window._replace(row=window.row + rows, column=window.column + columns)


def _offset(source: Source, grid: Grid) -> tuple[int, int] | None:
    """The source's row and column at the grid's corner, if their cells coincide."""
    if not crs.same(source.crs, grid.crs):
        return None
    corners = _lattice_in_pixels(source, grid, grid.whole)[[_TOP_LEFT, _TOP_RIGHT, _BOTTOM_RIGHT]]
    offsets = corners - [(0, 0), (grid.width, 0), (grid.width, grid.height)]
    column, row = np.round(offsets[0])
    coincide = (np.abs(offsets - (column, row)) < _SAME_CELLS).all()
    return (int(row), int(column)) if coincide else None


def _lattice_in_pixels(source: Source | _WarpInput, grid: Grid, window: Window) -> np.ndarray:
    """The source's (column, row) at the window's lattice of points."""
    points = crs.transform(grid.lattice(window), grid.crs, source.crs)
    x0, xx, xy, y0, yx, yy = source.transform
    with np.errstate(invalid="ignore"):
        if crs.is_geographic(source.crs) and not crs.same(source.crs, grid.crs):
            # Keep the window in one piece, on the turn of the globe that the source is on.
            middle = _nearest_turn(points[len(points) // 2, 0], to=x0 + xx * source.width / 2)
            points[:, 0] = _nearest_turn(points[:, 0], to=middle)
        return (points - (x0, y0)) @ np.linalg.inv([[xx, yx], [xy, yy]])


def _nearest_turn(longitude: np.ndarray, to: float | np.ndarray) -> np.ndarray:
    return to + (longitude - to + 180) % 360 - 180


def _warp_window(
    source: _WarpInput, grid: Grid, window: Window, method: str, subsamples: int = 1
) -> np.ndarray:
    """With several `subsamples`, cells are first sampled that many times along each side."""
    progress.check()
    result = blank(source.bands, window)
    pixels = pixels_under(source, grid, window)
    if pixels is None:
        return result
    held = max(pixels.height * pixels.width, window.height * window.width * subsamples**2)
    too_large = held > source.most_pixels
    chosen_datum = any(leg.pipeline for leg in crs.route(grid.crs, source.crs))
    # Control points are fitted by one cubic, which is good only over a small window.
    if max(window.shape) > 1 and (too_large or (chosen_datum and max(window.shape) > TILE)):
        for half in window.halves():
            result[half.within(window)] = _warp_window(source, grid, half, method, subsamples)
        return result
    if too_large or not source.padded:
        pixels = pixels.clipped(source.height, source.width)

    values = source.read(pixels)
    with gdal_errors(source.failure):
        dataset = in_memory(values, transform_at(source.transform, pixels), source.crs)
        if chosen_datum:
            _tie_to_grid(dataset, source, pixels, grid, window)
        cells = grid.geotransform(window)
        if subsamples > 1:
            west, dx, _, north, _, dy = cells
            fine_cells = west, dx / subsamples, 0, north, 0, dy / subsamples
            fine_window = Window(0, 0, subsamples * window.height, subsamples * window.width)
            fine = in_memory(blank(source.bands, fine_window), fine_cells, grid.crs)
            dataset = _gdal_warp(dataset, fine, "near", source.tolerance)
        target = _gdal_warp(dataset, in_memory(result, cells, grid.crs), method, source.tolerance)
        return target.ReadAsArray().reshape(result.shape)


def _tie_to_grid(
    dataset: gdal.Dataset, source: _WarpInput, pixels: Window, grid: Grid, window: Window
) -> None:
    """Place the pixels by control points, as GDAL would choose its own datum transformation."""
    around = window.grown(1)
    places = _lattice_in_pixels(source, grid, around) - (pixels.column, pixels.row)
    ties = np.column_stack([grid.lattice(around), np.zeros(len(places)), places])
    points = [gdal.GCP(*tie) for tie in ties[np.isfinite(ties).all(axis=1)]]
    dataset.SetGCPs(points, crs.parse(grid.crs).wkt)


def _gdal_warp(
    dataset: gdal.Dataset, target: gdal.Dataset, method: str, tolerance: float
) -> gdal.Dataset:
    # A fixed kernel makes the result independent of the tiling. Values are not heights, whatever
    # the CRS says.
    options = f"-et {tolerance} -wo XSCALE=1 -wo YSCALE=1 -wo UNIFIED_SRC_NODATA=NO -novshiftgrid"
    if dataset.GetGCPCount():
        options += " -to SRC_METHOD=GCP_POLYNOMIAL -order 3"
    gdal.Warp(target, dataset, options=f"-r {method} {options}")
    return target


def in_memory(values: np.ndarray, transform: tuple[float, ...], wkt: str) -> gdal.Dataset:
    count, height, width = values.shape
    dataset = gdal.GetDriverByName("MEM").Create("", width, height, count, gdal.GDT_Float32)
    dataset.SetGeoTransform(transform)
    dataset.SetProjection(wkt)
    dataset.WriteRaster(0, 0, width, height, values.tobytes())
    for number in range(count):
        dataset.GetRasterBand(number + 1).SetNoDataValue(np.nan)
    return dataset
