"""The streams of a DEM, and the catchments of the samples on them."""

from __future__ import annotations

import struct
from dataclasses import dataclass, replace

import numpy as np
from osgeo import ogr

from ..errors import UserError
from ..raster import Source
from ..raster.aligning import in_memory
from ..runtime import limits, progress
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr
from ..space import crs
from ..space.grid import Grid, Window, carried
from ..vector import Layer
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
        west, north = inner.west - inner.dx, inner.north + inner.dy
        own = replace(inner, west=west, north=north, height=inner.height + 2, width=inner.width + 2)
        cells = cells_under(carried(points, grid, own), own)
        if not cells.any():
            raise _no_samples_on(dem.name)
        with progress.stage(0, 0.2):
            heights = land_heights(dem, inner, cells[cells > 0])
        with progress.stage(0.2, 1):
            drainage = Drainage.of(heights, own.cell)
        return cls(dem.name, own, drainage, stream_km2)

    def catchments(self, points: np.ndarray, grid: Grid, snap: float | None = None) -> Catchments:
        """Of samples at `points`, in the metres of `grid`, each moved at most `snap` metres."""
        receiver, own = self.drainage.receiver, self.grid
        points = carried(points, grid, own)
        cells, moved = snapped(points, own, self.drainage.upstream, snap, self.stream_km2)
        outlets = np.unique(cells[cells > 0])
        if not len(outlets):
            raise _no_samples_on(self.name)
        numbers = np.full(len(receiver), NONE, np.int32)
        numbers[outlets] = np.arange(len(outlets))
        of_sample, stopped = numbers[cells], receiver.copy()
        stopped[outlets] = outlets
        numbers = numbers[path_ends(stopped)]
        self._note_cut_short(numbers)
        downstream = numbers[receiver[outlets]]
        upstream = self.drainage.upstream[outlets]
        nested = np.bincount(downstream + 1, upstream, len(outlets) + 1)[1:]
        return Catchments(
            own,
            points,
            of_sample,
            moved,
            downstream,
            (upstream - nested) * own.cell_km2,
            upstream * own.cell_km2,
            _CellShapes(own, numbers, len(outlets)),
        )

    def lines(self) -> Layer:
        """A line from each source or junction to the next, with the area that it drains."""
        receiver, upstream = self.drainage.receiver, self.drainage.upstream
        least = self.stream_km2 or smallest_stream(self.grid)
        cells = np.flatnonzero(upstream >= least / self.grid.cell_km2)
        limits.enforce(len(cells), limits.FEATURES, tr("Cells on streams"))
        on_land = upstream[receiver[cells]] > 0
        below = cells.searchsorted(np.where(on_land, receiver[cells], cells))
        junction = np.bincount(below[on_land], minlength=len(cells)) > 1
        reach = path_ends(np.where(junction[below], np.arange(len(cells)), below))
        order = np.lexsort((upstream[cells], reach))  # the area grows downstream
        last, starts = np.unique(reach[order], return_index=True)
        paths = np.split(cells[order], starts[1:])
        geometries = []
        for path, end in zip(paths, receiver[cells[last]]):
            progress.check()
            # Cell 0 takes the water of closed basins, wherever they are.
            xy = self.grid.to_crs(self.grid.positions(np.append(path, [end or path[-1]])))
            header = struct.pack("<BII", 1, ogr.wkbLineString, len(xy))
            geometries.append(header + xy.astype("<f8").tobytes())
        km2 = (upstream[cells[last]] * self.grid.cell_km2).round(6)
        return Layer(tr("Streams"), self.grid.crs, geometries, {"upstream_km2": km2})

    def _note_cut_short(self, numbers: np.ndarray) -> None:
        table = numbers.reshape(self.grid.whole.shape)
        edge = np.r_[table[[1, -2]].ravel(), table[:, [1, -2]].ravel()]
        if count := len(np.unique(edge[edge != NONE])):
            message = tr("{count:,} catchments reach the DEM's edge, and may go on beyond it.")
            progress.note(message.format(count=count))


def trace_catchments(
    dem: Source,
    points: np.ndarray,
    grid: Grid,
    snap: float | None = None,
    stream_km2: float | None = None,
) -> Catchments:
    """The ground that drains to each sample.

    Args:
        dem: Raw heights in any CRS. Pits, flats, gaps and sea need no preparing.
        points: The samples in the metres of `grid`, such as a `Survey`'s points.
        grid: The study grid.
        snap: The farthest that a sample is moved onto a stream, in metres. By default 250 m, or
            3 of the DEM's cells if that is more.
        stream_km2: The least area that a stream drains. By default 0.25 km², or 12 cells, or 3% of
            what the samples' lower quartile drains, whichever is most.
    """
    with progress.stage(0, 0.9):
        streams = Streams.of(dem, points, grid, stream_km2)
    return streams.catchments(points, grid, snap)


@dataclass(frozen=True)
class _CellShapes:
    """Catchments as a number in each of the DEM's cells."""

    grid: Grid
    numbers: np.ndarray
    count: int

    def on(self, grid: Grid, window: Window) -> np.ndarray:
        centres = carried(grid.centres(window), grid, self.grid)
        return self.numbers[cells_under(centres, self.grid)].reshape(window.shape)

    def outlines(self) -> list[bytes]:
        grid = self.grid
        parts: list[list[bytes]] = [[] for _ in range(self.count)]
        codes = np.add(self.numbers, 1, dtype=np.float32).reshape(1, *grid.whole.shape)
        with gdal_errors(tr("The patches could not be outlined.")):
            dataset = in_memory(codes, grid.geotransform(grid.whole), grid.crs)
            for code, patch in polygonize(dataset):
                parts[code - 1].append(patch)
        return [as_multipolygon(patches) for patches in parts]


def _no_samples_on(name: str) -> UserError:
    message = tr("No sample lies on the land of “{name}”. Check the CRS of each.")
    return UserError(message.format(name=name))
