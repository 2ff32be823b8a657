"""Make a study grid from an outline or an extent."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np
from osgeo import ogr

from ..errors import UserError
from ..raster import Band, Kind, Raster
from ..runtime import progress
from ..runtime.gdal_errors import damaged, gdal_errors
from ..runtime.text import length, tr
from ..space import crs as crs_
from ..space.grid import Grid, round_length
from ..vector import Layer, shapes_on
from ..vector.polygons import covers_centres, outline, require_polygons
from ..vector.shapes import flatten
from ..vector.sites import Footprints, nearest_spacing

_USUAL_CELL_COUNT = 200_000  # a suggested grid has between a quarter and twice as many
_LONGEST_EDGE = 2  # degrees: a longer side of an outline is visibly curved once projected


def grid_around(
    xy: np.ndarray,
    source_crs: str,
    name: str,
    crs: str = "",
    cell_size: float | None = None,
    deposits: Layer | None = None,
    finest: float = 0.0,
) -> Grid:
    """Cells that cover the points, in `crs` or a fitting one.

    A suggested cell is no finer than `finest` metres, and small enough to part most `deposits`.
    """
    if crs:
        crs_.require(source_crs, xy, name, crs)
    target = crs or crs_.fitting(source_crs, xy, name)
    xy = crs_.transform(xy, source_crs, target)
    if not np.isfinite(xy).all() or not np.ptp(xy, axis=0).all():
        message = tr("“{name}” covers no ground in {crs}.")
        raise UserError(message.format(name=name, crs=crs_.describe(target)))
    if not crs_.is_true_length(target, xy):
        if not crs:
            raise crs_.too_wide(name)
        message = tr("{crs} is not in true lengths here. Choose a projected CRS, or none.")
        raise UserError(message.format(crs=crs_.describe(target)))
    if not cell_size:
        usual = math.sqrt(np.ptp(xy, axis=0).prod() / _USUAL_CELL_COUNT) * crs_.unit_length(target)
        if deposits:
            parting = _deposit_spacing(deposits, Grid.around(xy, target, usual)) / 2 or usual
            usual = float(np.clip(parting, usual / math.sqrt(2), usual * 2))
        cell_size = round_length(max(usual, finest))
    grid = Grid.around(xy, target, cell_size)
    message = tr("The grid has {width:,} × {height:,} cells of {size}, in {crs}.")
    facts = {"size": length(cell_size), "crs": crs_.describe(target)}
    progress.note(message.format(width=grid.width, height=grid.height, **facts))
    return grid


def grid_over(
    area: Layer, crs: str = "", cell_size: float | None = None, deposits: Layer | None = None
) -> Grid:
    """As `grid_around`, with the cells outside the polygons outside the study area."""
    if crs_.is_geographic(area.crs):
        with gdal_errors(damaged(area.name)):
            geometries = [wkb and _with_short_edges(wkb) for wkb in area.geometries]
        area = replace(area, geometries=geometries)
    vertices = flatten(area).vertices
    grid = grid_around(vertices, area.crs, area.name, crs, cell_size, deposits)
    return within(grid, area)


def within(grid: Grid, area: Layer) -> Grid:
    """The grid, with these polygons as its study area."""
    edges = outline(require_polygons(shapes_on(area, grid)))
    return replace(grid, mask=lambda window: covers_centres(edges, grid, window))


def as_raster(grid: Grid) -> Raster:
    """1 in the study area, and no data outside it."""
    band = Band("Study area", Kind.AREA)
    return Raster(grid, (band,), lambda window: np.ones((1, *window.shape), np.float32))


def _with_short_edges(wkb: bytes) -> bytes:
    shape = ogr.CreateGeometryFromWkb(wkb)
    west, east = shape.GetEnvelope()[:2]
    if east - west < 180:  # else an edge may cross the 180th meridian, the short way
        shape.Segmentize(_LONGEST_EDGE)
    return bytes(shape.ExportToIsoWkb())


def _deposit_spacing(deposits: Layer, grid: Grid) -> float:
    points = Footprints.of(deposits, grid).xy
    return nearest_spacing(np.unique(points[grid.locate(points) >= 0], axis=0))
