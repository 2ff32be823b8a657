"""Polygons as directed edges, and the cells that they cover."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np
from osgeo import gdal, ogr

from ..errors import UserError
from ..runtime import progress
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr
from ..space.grid import Grid, Window
from .layer import memory_dataset
from .segments import counted, cut, reaching, segments_of
from .shapes import Part, Shapes, ogr_polygon, single_parts


def require_polygons(shapes: Shapes) -> list[Part]:
    if not shapes.polygons:
        raise UserError(tr("“{name}” has no polygons.").format(name=shapes.name))
    return shapes.polygons


def outline(polygons: Sequence[Part], dissolve: bool = False) -> np.ndarray:
    """The edges of the mended polygons, directed so that holes run against outer rings."""
    with gdal_errors(tr("A polygon could not be mended. Run Fix geometries on its layer.")):
        valid = [rings for part in polygons for rings in _mended(part.paths)]
        if dissolve and len(valid) > 1:
            together = ogr.Geometry(ogr.wkbMultiPolygon)
            for rings in valid:
                together.AddGeometry(ogr_polygon(rings))
            valid = list(_polygons(together.UnionCascaded()))
    directed = [
        ring if (_ring_area(ring) > 0) == (index == 0) else ring[::-1]
        for rings in valid
        for index, ring in enumerate(rings)
    ]
    return segments_of([Part(0, directed)])[0]


def area(edges: np.ndarray) -> float:
    """The area inside directed edges (the shoelace formula)."""
    return float(np.sum((edges[:, 0, 0] + edges[:, 1, 0]) * (edges[:, 1, 1] - edges[:, 0, 1])) / 2)


def largest_parts(polygons: Sequence[Part]) -> dict[int, list[np.ndarray]]:
    """By feature, the rings of its largest polygon."""
    by_size = sorted(polygons, key=lambda part: abs(_ring_area(part.paths[0])))
    return {part.feature: part.paths for part in by_size}


def inner_points(polygons: Sequence[Part]) -> np.ndarray:
    """One point for each feature, inside its largest polygon."""
    points = []
    with gdal_errors(tr("A polygon could not be mended. Run Fix geometries on its layer.")):
        for rings in largest_parts(polygons).values():
            valid = next(iter(_mended(rings)), None)
            points.append(
                ogr_polygon(valid).PointOnSurface().GetPoint_2D() if valid else rings[0][0]
            )
    return np.array(points).reshape(-1, 2)


def equal_area_radii(polygons: Sequence[Part]) -> np.ndarray:
    """For each feature, of the circle that is as large as its largest polygon."""
    areas = [_ring_area(rings[0]) for rings in largest_parts(polygons).values()]
    return np.sqrt(np.abs(areas) / np.pi)


def covers_centres(edges: np.ndarray, grid: Grid, window: Window) -> np.ndarray:
    """Which cells have their centre inside, by counting the edges crossed along each row."""
    (x0, y0), (x1, y1) = _in_cells(edges, grid, window).transpose(1, 2, 0)
    first, last = np.clip(np.ceil(np.sort([y0, y1], axis=0) - 0.5), 0, window.height).astype(int)
    edge, step = counted(last - first)
    row = first[edge] + step
    x = x0[edge] + (row + 0.5 - y0[edge]) * (x1 - x0)[edge] / (y1 - y0)[edge]
    column = np.clip(np.ceil(x - 0.5), 0, window.width).astype(int)
    return _swept(row, column, np.sign(y1 - y0)[edge], window) != 0


def covers_share(edges: np.ndarray, grid: Grid, window: Window) -> np.ndarray:
    """The exact share of each cell's area that is inside."""
    size = (window.width, window.height)
    pieces = np.clip(cut(_in_cells(edges, grid, window), size)[0], 0, size)
    x, y = pieces.mean(axis=1).T
    column, row = x.astype(int), np.minimum(y.astype(int), window.height - 1)
    rise, left = pieces[:, 1, 1] - pieces[:, 0, 1], x - column
    # A piece shades the part of its own cell to its right, and all the cells beyond.
    shades = np.r_[rise * (1 - left), rise * left]
    return np.abs(_swept(np.r_[row, row], np.r_[column, column + 1], shades, window)).round(9)


def polygonize(raster: gdal.Dataset) -> list[tuple[int, bytes]]:
    """The value and WKB outline of each patch of equal cells, other than 0, that join at sides."""
    with gdal_errors(tr("The patches could not be outlined.")):
        store = memory_dataset()
        layer = store.CreateLayer("patches")
        layer.CreateField(ogr.FieldDefn("value", ogr.OFTInteger))
        band = raster.GetRasterBand(1)
        gdal.Polygonize(band, band, layer, 0, callback=lambda *_: not progress.cancelled())
        progress.check()
        return [
            (patch.GetField(0), bytes(patch.GetGeometryRef().ExportToIsoWkb())) for patch in layer
        ]


def _in_cells(edges: np.ndarray, grid: Grid, window: Window) -> np.ndarray:
    """The edges that matter to a window (in it, or to its left), in cells from its corner."""
    corner = np.array([window.column, window.row])
    low, high = np.array([-np.inf, window.row]), corner + (window.width, window.height)
    return edges[reaching(edges, low * grid.cell, high * grid.cell)] / grid.cell - corner


def _swept(row: np.ndarray, column: np.ndarray, steps: np.ndarray, window: Window) -> np.ndarray:
    width = window.width + 2
    sums = np.bincount(row * width + column, steps, window.height * width)
    return sums.reshape(-1, width)[:, :-2].cumsum(axis=1)


def _ring_area(ring: np.ndarray) -> float:
    return area(np.stack([ring[:-1], ring[1:]], axis=1))


def _polygons(geometry: ogr.Geometry) -> Iterable[list[np.ndarray]]:
    return (paths for dimension, paths in single_parts(geometry) if dimension == 2)


def _mended(rings: list[np.ndarray]) -> Iterable[list[np.ndarray]]:
    progress.check()
    if len(rings[0]) < 4:
        return []
    geometry = ogr_polygon([ring for ring in rings if len(ring) > 3])
    return [rings] if geometry.IsValid() else _polygons(geometry.MakeValid())
