"""Targets as polygons, and their distance from the known deposits."""

from __future__ import annotations

from collections import defaultdict

import numpy as np
from osgeo import gdal, ogr
from scipy import ndimage

from ..runtime import progress
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr
from ..space.grid import Grid
from ..vector.polygons import polygonize


def outlines(ranks: np.ndarray, grid: Grid) -> list[bytes]:
    """A valid multipolygon for each rank in the array of 16-bit numbers, as WKB."""
    with gdal_errors(tr("The patches could not be outlined.")):
        raster = gdal.GetDriverByName("MEM").Create("", grid.width, grid.height, 1, gdal.GDT_UInt16)
        raster.SetGeoTransform(grid.geotransform(grid.whole))
        raster.GetRasterBand(1).WriteArray(ranks)
        shapes: dict[int, ogr.Geometry] = defaultdict(lambda: ogr.Geometry(ogr.wkbMultiPolygon))
        for rank, piece in polygonize(raster):
            shapes[rank].AddGeometry(ogr.CreateGeometryFromWkb(piece))
        ranked = [shapes[rank] for rank in sorted(shapes)]
        valid = [shape if shape.IsValid() else shape.MakeValid() for shape in ranked]
        return [bytes(ogr.ForceToMultiPolygon(shape).ExportToIsoWkb()) for shape in valid]


def distances_to_nearest(ranks: np.ndarray, grid: Grid, points: np.ndarray) -> np.ndarray:
    """Metres from each target's outline to the nearest point."""
    x, y = np.unique(points, axis=0).T
    width, height = grid.cell
    squared_distances = []
    for rank, (rows, columns) in enumerate(ndimage.find_objects(ranks), 1):
        progress.check()
        inside = ranks[rows, columns] == rank
        lefts = np.arange(columns.start, columns.stop) * width
        tops = np.arange(rows.start, rows.stop) * height
        to_box = _squared_gap(x, lefts[0], lefts[-1] + width)
        to_box += _squared_gap(y, tops[0], tops[-1] + height)
        # No point is nearer to the target than to its bounding box, so few need measuring.
        least = np.inf
        while to_box.min() < least:
            point = to_box.argmin()
            to_box[point] = np.inf
            across = _squared_gap(x[point], lefts, lefts + width)
            down = _squared_gap(y[point], tops, tops + height)
            least = min(least, np.add.outer(down, across)[inside].min())
        squared_distances.append(least)
    return np.sqrt(squared_distances)


def _squared_gap(at: np.ndarray, start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """From a coordinate to a span; 0 within it."""
    return np.maximum(np.maximum(start - at, at - end), 0) ** 2
