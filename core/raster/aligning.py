"""Read any raster file on any grid."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from osgeo import gdal

from .. import crs, limits, progress
from ..errors import UserError
from ..gdal_errors import gdal_errors
from ..grid import Grid, Window
from ..text import tr
from .lazy import Raster, blank, has_data
from .source import Source

_SLACK = 0.01  # of a cell: grids that differ by less are the same
_MOST_PIXELS = 8_000_000  # values read at once for resampling


def aligned(source: Source, grid: Grid) -> Raster:
    """`source` on `grid`: averaged where finer, and never interpolated where categorical."""
    bands = source.bands
    limits.enforce(len(bands), limits.BANDS, tr("Bands"))
    own = source.grid
    crs.require(source.crs, own.lattice(own.whole), source.name, grid.crs)
    offset = _offset(source, grid)
    if offset:
        return Raster(grid, bands, lambda w: source.read(_shifted(w, *offset), range(len(bands))))

    finer = pixels_per_cell(source, grid) > 1.1
    methods = [("bilinear", "average"), ("near", "mode")]
    groups = {
        methods[categorical][finer]: [
            i for i, b in enumerate(bands) if b.categorical == categorical
        ]
        for categorical in (False, True)
    }

    def read(window: Window) -> np.ndarray:
        result = blank(len(bands), window)
        for method, indices in groups.items():
            if indices:
                result[indices] = _resample(source, indices, grid, window, method)
        return result

    return Raster(grid, bands, read)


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


def pixels_per_cell(source: Source, grid: Grid) -> float:
    """How many of the source's pixels one cell in the middle of the grid covers."""
    pixels = _pixels(source, grid, Window(grid.height // 2, grid.width // 2, 1, 1))
    if not np.isfinite(pixels).all():
        return 1.0
    return float(abs(np.linalg.det(pixels[[16, -17]] - pixels[0])))


def _shifted(window: Window, rows: int, columns: int) -> Window:
    return window._replace(row=window.row + rows, column=window.column + columns)


def _offset(source: Source, grid: Grid) -> tuple[int, int] | None:
    """The source's row and column at the grid's corner, if their cells coincide."""
    if not crs.same(source.crs, grid.crs):
        return None
    corners = _pixels(source, grid, grid.whole)[[0, 16, -1]]
    offsets = corners - [(0, 0), (grid.width, 0), (grid.width, grid.height)]
    column, row = np.round(offsets[0])
    return (int(row), int(column)) if (np.abs(offsets - (column, row)) < _SLACK).all() else None


def _pixels(source: Source, grid: Grid, window: Window) -> np.ndarray:
    """The source's (column, row) at the window's lattice of points."""
    xy = crs.transform(grid.lattice(window), grid.crs, source.crs)
    x0, xx, xy_, y0, yx, yy = source.transform
    with np.errstate(invalid="ignore"):
        if crs.is_geographic(source.crs) and not crs.same(source.crs, grid.crs):
            middle = x0 + xx * source.width / 2
            xy[:, 0] = middle + (xy[:, 0] - middle + 180) % 360 - 180
        return (xy - (x0, y0)) @ np.linalg.inv([[xx, yx], [xy_, yy]])


def _resample(
    source: Source, bands: list[int], grid: Grid, window: Window, method: str
) -> np.ndarray:
    """Clean the source's pixels first, so that no sentinel is averaged in; then let GDAL warp."""
    progress.check()
    result = blank(len(bands), window)
    points = _pixels(source, grid, window.grown(1))
    points = points[np.isfinite(points).all(axis=1)]
    if not len(points):
        return result
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    pixels = Window(int(top), int(left), int(bottom - top), int(right - left)).grown(3)
    pixels = pixels.clipped(source.height, source.width)
    if not (pixels.height and pixels.width):
        return result
    if pixels.height * pixels.width * len(bands) > _MOST_PIXELS and max(window.shape) > 1:
        for half in _halves(window):
            result[half.within(window)] = _resample(source, bands, grid, half, method)
        return result

    pixels = pixels.grown(1)
    x0, y0 = gdal.ApplyGeoTransform(source.transform, pixels.column, pixels.row)
    transform = (x0, *source.transform[1:3], y0, *source.transform[4:])
    values = source.read(pixels, bands)
    with gdal_errors(source.failure):
        target = in_memory(result, grid.geotransform(window), grid.crs)
        gdal.Warp(
            target,
            in_memory(values, transform, source.crs),
            resampleAlg=method,
            # An exact transform and a fixed kernel make the result independent of the tiling.
            errorThreshold=0,
            warpOptions=["XSCALE=1", "YSCALE=1", "UNIFIED_SRC_NODATA=NO"],
        )
        return target.ReadAsArray().reshape(result.shape)


def _halves(window: Window) -> tuple[Window, Window]:
    row, column, height, width = window
    if height > width:
        cut = height // 2
        return Window(row, column, cut, width), Window(row + cut, column, height - cut, width)
    cut = width // 2
    return Window(row, column, height, cut), Window(row, column + cut, height, width - cut)


def in_memory(values: np.ndarray, transform: tuple[float, ...], wkt: str) -> gdal.Dataset:
    count, height, width = values.shape
    dataset = gdal.GetDriverByName("MEM").Create("", width, height, count, gdal.GDT_Float32)
    dataset.SetGeoTransform(transform)
    dataset.SetProjection(wkt)
    dataset.WriteRaster(0, 0, width, height, values.tobytes())
    for number in range(count):
        dataset.GetRasterBand(number + 1).SetNoDataValue(np.nan)
    return dataset
