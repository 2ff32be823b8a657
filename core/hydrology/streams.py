"""The streams of a DEM, and the catchments of the samples on them."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..errors import UserError
from ..raster import Source
from ..raster.aligning import in_memory
from ..runtime import limits, progress
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr
from ..space import crs
from ..space.grid import Grid, carried
from ..vector import Layer
from ..vector.layer import line_wkb
from ..vector.polygons import polygonize
from .catchments import NONE, Catchments, as_multipolygon
from .d8 import path_ends
from .drainage import Drainage
from .snapping import cells_under, smallest_stream, snapped
from .terrain import land_heights, terrain_grid


@dataclass(frozen=True)
class Streams:
    """The drainage of a DEM. Its `grid` has a rim of one cell round the DEM's."""

    name: str
    grid: Grid
    drainage: Drainage
    stream_km2: float | None  # the least that a stream drains, if the user chose it

    @classmethod
    def of(
        cls, dem: Source, points: np.ndarray, grid: Grid, stream_km2: float | None = None
    ) -> Streams:
        """`points` are the samples, in the metres of `grid`. A stream drains `stream_km2`."""
        inner = terrain_grid(dem)
        crs.require(dem.crs, dem.footprint, dem.name, grid.crs)
        with_rim = replace(
            inner,
            west=inner.west - inner.dx,
            north=inner.north + inner.dy,
            height=inner.height + 2,
            width=inner.width + 2,
        )
        cells = cells_under(carried(points, grid, with_rim), with_rim)
        if not cells.any():
            raise _no_samples_on(dem.name)
        with progress.stage(0, 0.2):
            heights = land_heights(dem, inner, cells[cells > 0])
        with progress.stage(0.2, 1):
            drainage = Drainage.of(heights, with_rim.cell)
        return cls(dem.name, with_rim, drainage, stream_km2)

    def catchments(self, points: np.ndarray, grid: Grid, snap: float | None = None) -> Catchments:
        """Of samples at `points`, in the metres of `grid`, each moved at most `snap` metres."""
        dem_grid = self.grid  # the result keeps this, and not the whole drainage
        receiver = self.drainage.receiver
        points = carried(points, grid, dem_grid)
        cells, moved = snapped(points, dem_grid, self.drainage.upstream, snap, self.stream_km2)
        outlets = np.unique(cells[cells > 0])
        if not len(outlets):
            raise _no_samples_on(self.name)
        # Each cell takes the number of the first outlet that its water reaches.
        numbers = np.full(len(receiver), NONE, np.int32)
        numbers[outlets] = np.arange(len(outlets))
        stopping_at_outlets = receiver.copy()
        stopping_at_outlets[outlets] = outlets
        numbers = numbers[path_ends(stopping_at_outlets)]
        self._note_cut_short(numbers)
        downstream = numbers[receiver[outlets]]
        cells_upstream = self.drainage.upstream[outlets]
        cells_of_others = np.bincount(downstream + 1, cells_upstream, len(outlets) + 1)[1:]
        return Catchments(
            grid=dem_grid,
            catchment_at=lambda places: numbers[cells_under(places, dem_grid)],
            points=points,
            of_sample=numbers[cells],
            downstream=downstream,
            area_km2=(cells_upstream - cells_of_others) * dem_grid.cell_km2,
            upstream_km2=cells_upstream * dem_grid.cell_km2,
            moved=moved,
            outlines=lambda: _outlines(numbers, dem_grid),
        )

    def lines(self) -> Layer:
        """A line from each source or junction to the next, with the area that it drains."""
        receiver = self.drainage.receiver
        upstream = self.drainage.upstream
        least_km2 = self.stream_km2 or smallest_stream(self.grid)
        cells = np.flatnonzero(upstream >= least_km2 / self.grid.cell_km2)
        limits.enforce(len(cells), limits.FEATURES, tr("Cells on streams"))
        # These index `cells`. A line is known by its last cell, just above a junction or the sea.
        stays_on_land = upstream[receiver[cells]] > 0
        below = cells.searchsorted(np.where(stays_on_land, receiver[cells], cells))
        is_junction = np.bincount(below[stays_on_land], minlength=len(cells)) > 1
        line = path_ends(np.where(is_junction[below], np.arange(len(cells)), below))
        order = np.lexsort((upstream[cells], line))  # the area grows downstream
        last, starts = np.unique(line[order], return_index=True)
        geometries = []
        for path in np.split(cells[order], starts)[1:]:
            progress.check()
            # Cell 0 takes the water of closed basins, wherever they are, so no line goes there.
            end = receiver[path[-1]] or path[-1]
            xy = self.grid.to_crs(self.grid.positions(np.append(path, [end])))
            geometries.append(line_wkb(xy))
        km2 = (upstream[cells[last]] * self.grid.cell_km2).round(6)
        return Layer(tr("Streams"), self.grid.crs, geometries, {"upstream_km2": km2})

    def _note_cut_short(self, numbers: np.ndarray) -> None:
        table = numbers.reshape(self.grid.whole.shape)
        edge = np.r_[table[[1, -2]].ravel(), table[:, [1, -2]].ravel()]
        if count := len(np.unique(edge[edge != NONE])):
            message = tr("{count:,} catchments reach the DEM's edge, and may go on beyond it.")
            progress.note(message.format(count=count))


def trace_catchments(dem: Source, points: np.ndarray, grid: Grid) -> Catchments:
    """The ground that drains to each of the samples at `points`, in the metres of `grid`."""
    with progress.stage(0, 0.9):
        streams = Streams.of(dem, points, grid)
    return streams.catchments(points, grid)


def _outlines(numbers: np.ndarray, grid: Grid) -> list[bytes]:
    """Each catchment as a multipolygon, from its number in each of the grid's cells."""
    patches: list[list[bytes]] = [[] for _ in range(numbers.max() + 1)]
    codes = np.add(numbers, 1, dtype=np.float32).reshape(1, *grid.whole.shape)  # 0 is left out
    with gdal_errors(tr("The patches could not be outlined.")):
        for code, patch in polygonize(in_memory(codes, grid.geotransform(grid.whole), grid.crs)):
            patches[code - 1].append(patch)
    return [as_multipolygon(own) for own in patches]


def _no_samples_on(name: str) -> UserError:
    message = tr("No sample lies on the land of “{name}”. Check the CRS of each.")
    return UserError(message.format(name=name))
