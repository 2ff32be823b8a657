"""Distance from each cell's centre to the nearest geometry."""

from __future__ import annotations

import numpy as np
from scipy.spatial import cKDTree

from .. import progress
from ..grid import Grid, Window
from ..raster import Band, Raster
from ..vector import Shapes
from ..vector.polygons import covers_centres, outline
from ..vector.segments import Strike, gap, lengths, segments_of, stations

_TOLERANCE = 0.01  # of a cell: the most by which a distance can be too long
_MOST_STATIONS = 2_000_000
_BATCH = 100_000
_NO_EDGES = np.zeros((0, 2, 2))


def distance(
    shapes: Shapes, grid: Grid, boundary: bool = False, strike: Strike | None = None
) -> Raster:
    """Metres to the shapes: 0 inside a polygon, unless its `boundary` or a `strike` is asked for."""
    segments = segments_of(shapes.lines + shapes.polygons)[0]
    if strike:
        segments = segments[strike.keeps(segments, shapes.name)]
    else:
        points = shapes.points if len(segments) else shapes.vertices
        segments = np.concatenate([segments, np.stack([points, points], axis=1)])
    filled = _NO_EDGES if boundary or strike else outline(shapes.polygons)
    subject = f"{shapes.name} contacts" if boundary and shapes.polygons else shapes.name
    subject += f" ({strike})" if strike else ""
    return distance_to_segments(segments, grid, subject, filled)


def distance_to_segments(
    segments: np.ndarray, grid: Grid, subject: str, filled: np.ndarray = _NO_EDGES
) -> Raster:
    """A KD-tree of stations along the segments proposes; the exact distance to each decides."""
    from_middle = gap(grid.size / 2, segments)
    segments = segments[from_middle <= from_middle.min() + np.hypot(*grid.size)]
    spacing = max(grid.cell_size / 2, lengths(segments).sum() / _MOST_STATIONS)
    points, owners = stations(segments, spacing)
    tree = cKDTree(points, balanced_tree=False, compact_nodes=True)

    def nearest(centres: np.ndarray, count: int) -> np.ndarray:
        reach, found = tree.query(centres, range(1, min(count, tree.n) + 1))
        best = gap(centres[:, None], segments[owners[found]]).min(axis=1)
        # No segment that was not tried can be nearer than this.
        floor = np.sqrt(np.maximum(reach[:, -1] ** 2 - spacing**2 / 4, 0))
        unsure = np.flatnonzero(best - floor > _TOLERANCE * grid.cell_size)
        if len(unsure) and count < tree.n:
            for batch in np.array_split(unsure, len(unsure) * count // _BATCH + 1):
                progress.check()
                best[batch] = nearest(centres[batch], 4 * count)
        return best

    def read(window: Window) -> np.ndarray:
        metres = np.zeros(window.shape, np.float32)
        outside = ~covers_centres(filled, grid, window)
        metres[outside] = nearest(grid.centres(window)[outside.ravel()], 1)
        return metres[None]

    return Raster(grid, (Band(f"Distance to {subject}", "distance", subject),), read)
