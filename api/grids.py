"""The grid that evidence is built on."""

from __future__ import annotations

from typing import Union

import numpy as np

from ..core.errors import UserError
from ..core.evidence.study_area import grid_around, grid_over
from ..core.geometry import Expected
from ..core.plans.district import LayerLike, RasterLike
from ..core.raster import Raster, Source
from ..core.raster.aligning import study_grid
from ..core.runtime.text import tr
from ..core.space.crs import could_be_degrees, is_geographic
from ..core.space.grid import Grid
from ..core.vector.shapes import flatten
from .arguments import existing, is_path, require_positive, wrong
from .layers import as_layer, optional_layer

GridLike = Union[Grid, RasterLike]


def make_grid(
    area: LayerLike | tuple[float, float, float, float],
    cell_size: float | None = None,
    *,
    crs: str = "",
    deposits: LayerLike | None = None,
    extent_crs: str | None = None,
) -> Grid:
    """Square cells in true lengths, to build evidence on.

    Parameters
    ----------
    area
        Polygons to map; or points or lines, such as samples, for the rectangle round them. Or an
        extent (west, south, east, north) in `crs`.
    cell_size
        In metres. By default there are about 200,000 cells.
    crs
        A projected CRS; by default the layer's own, or if that is in degrees, a fitting one.
    deposits
        The default cells are then small enough to part most of them.
    extent_crs
        That of an extent, if it is not `crs`; empty if it is unknown.

    Examples
    --------
    >>> grid = make_grid("demo/area.gpkg", 2000)
    >>> grid.width, grid.height
    (50, 40)
    """
    require_positive(cell_size=cell_size)
    known = optional_layer(deposits, Expected.SITES)
    if isinstance(area, (tuple, list)):
        source, target = (crs, "") if extent_crs is None else (extent_crs, crs)
        points = _lattice(area, source)
        return grid_around(points, source or target, tr("Extent"), target, cell_size, known)
    layer = as_layer(area, Expected.POLYGONS)
    shapes = flatten(layer)
    if shapes.polygons:
        return grid_over(layer, crs, cell_size, known)
    return grid_around(shapes.vertices, layer.crs, layer.name, crs, cell_size, known)


def _lattice(extent: tuple[float, ...], crs: str) -> np.ndarray:
    """Points all over it, as its sides curve once they are projected."""
    if len(extent) != 4:
        raise UserError(tr("An extent is west, south, east and north, and needs its CRS."))
    west, south, east, north = extent
    if not crs and could_be_degrees(np.reshape(extent, (2, 2))):
        message = tr("The extent has no CRS, and may be in degrees. End it with one: [EPSG:4326]")
        raise UserError(message)
    if east < west and is_geographic(crs):  # it crosses the 180th meridian
        east += 360
    one_cell = Grid("", west, north, east - west, north - south, 1, 1)
    return one_cell.lattice(one_cell.whole)


def as_grid(given: GridLike) -> Grid:
    """Of a file, the study area is where it has data. It may be a picture."""
    if isinstance(given, Source):
        return study_grid(given)
    if not isinstance(given, (Grid, Raster)):
        if not is_path(given):
            raise wrong("Grid | Raster", given)
        return study_grid(Source(existing(given), picture=True))
    grid = given.grid if isinstance(given, Raster) else given
    if not grid.is_true_length:
        raise UserError(tr("The grid's CRS is not in true lengths. Make one with make_grid."))
    return grid


def optional_grid(given: GridLike | None) -> Grid | None:
    return None if given is None else as_grid(given)
