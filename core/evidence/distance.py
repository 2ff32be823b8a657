"""Distance from each cell's centre to the nearest geometry."""

from __future__ import annotations

import numpy as np

from ..raster import Band, Kind, Raster, Title
from ..raster.titles import with_details
from ..runtime import progress
from ..space.grid import Grid, Window
from ..vector import Shapes
from ..vector.polygons import covers_centres, outline
from ..vector.segments import SegmentIndex, Strike, gap, segments_of
from .intersections import title_of

_TOLERANCE = 0.001  # of a cell: a segment that can be nearer by no more than this is passed over
_QUARTERS = np.array([[0, 1, 0, 1], [0, 0, 1, 1]], np.int32)[..., None]  # (axis, quarter, 1)
_NO_EDGES = np.zeros((0, 2, 2))


def distance(
    shapes: Shapes, grid: Grid, boundary: bool = False, strike: Strike | None = None
) -> Raster:
    """Metres from each cell's centre to the nearest point, line or polygon.

    It is 0 inside a polygon, unless it is to be measured to the `boundary`. `strike` keeps only the
    segments of line that run that way.
    """
    segments = segments_of(shapes.lines + shapes.polygons)[0]
    if strike:
        segments = segments[strike.keeps(segments, shapes.name)]
    else:
        points = shapes.points if len(segments) else shapes.vertices
        segments = np.concatenate([segments, np.stack([points, points], axis=1)])
    filled = _NO_EDGES if boundary or strike or not shapes.polygons else outline(shapes.polygons)
    subject = title_of(shapes)
    if boundary and shapes.polygons:
        subject = Title.of("contacts", name=subject)
    if strike:
        subject = with_details(subject, str(strike))
    return distance_to_segments(segments, grid, subject, filled)


def distance_to_segments(
    segments: np.ndarray, grid: Grid, subject: Title | str, filled: np.ndarray = _NO_EDGES
) -> Raster:
    """The cells inside the `filled` outline are at 0."""
    index = SegmentIndex(segments)

    def read(window: Window) -> np.ndarray:
        metres = _nearest(segments, index, grid.cell, window)
        if len(filled):
            metres[covers_centres(filled, grid, window)] = 0
        return metres[None]

    return Raster(grid, (distance_band(subject),), read)


def distance_band(subject: Title | str) -> Band:
    return Band.titled(Title.of("distance", name=subject), Kind.DISTANCE, subject)


def _nearest(
    segments: np.ndarray, index: SegmentIndex, cell: np.ndarray, window: Window
) -> np.ndarray:
    """Branch and bound on a quadtree: quarter the window again and again, down to single cells.

    Each square keeps only the segments that can be the nearest somewhere in it, and hands them to
    its quarters. `table` has a column for each such pair, and the pairs of one square are together.
    """
    side = 2 ** max((max(window.shape) - 1).bit_length(), 1)
    middle = (np.array([window.column, window.row]) + side / 2) * cell
    diagonal = side * np.hypot(*cell)
    cell = cell.astype(np.float32)
    table = _trimmed_table(middle, segments[index.near(middle, diagonal)], diagonal)
    squares = np.zeros((2, 1), np.int32)  # the column and row of each one's first cell
    counts = np.array([table.shape[1]])  # of each square's segments
    origin = side / 2
    while True:
        progress.check()
        side //= 2
        squares = squares[:, None] + side * _QUARTERS
        centres = (squares.astype(np.float32) + (side / 2 - origin)) * cell[:, None, None]
        square = np.arange(len(counts)).repeat(counts)  # of each pair
        east, south = _offsets(centres.take(square, axis=2), table)
        squared = east * east + south * south
        starts = np.cumsum(counts) - counts
        least = np.minimum.reduceat(squared, starts, axis=1)
        within = (squares[0] < window.width) & (squares[1] < window.height)
        if side == 1:
            metres = np.empty(window.shape, np.float32)
            metres[squares[1][within], squares[0][within]] = np.sqrt(least[within])
            return metres
        half = (side - 1) / 2 * cell
        keep = _contenders(
            east, south, squared, least, square=square, starts=starts, half=half, cell=cell.min()
        )
        keep &= within.take(square, axis=1)
        table = table.take(np.concatenate([np.flatnonzero(row) for row in keep]), axis=1)
        squares = squares[:, within]
        counts = np.add.reduceat(keep, starts, axis=1, dtype=np.int32)[within]


def _trimmed_table(middle: np.ndarray, segments: np.ndarray, diagonal: float) -> np.ndarray:
    """The parts of the segments that matter to a square, measured from its middle.

    So trimmed, they are small enough numbers for single precision. The table's rows are the start's
    x and y, the step's x and y, and one over its squared length.
    """
    gaps = gap(middle, segments)
    near = segments[gaps <= gaps.min() + diagonal] - middle
    start, step = near[:, 0], near[:, 1] - near[:, 0]
    length = np.maximum(np.hypot(*step.T), 1e-9)
    foot = np.clip(-(start * step).sum(axis=1) / length**2, 0, 1)
    first, last = np.clip([foot - diagonal / length, foot + diagonal / length], 0, 1)
    start, step = start.T + first * step.T, (last - first) * step.T
    return np.array([*start, *step, (length * (last - first)) ** -2], np.float32)


def _offsets(points: np.ndarray, table: np.ndarray) -> np.ndarray:
    """From the nearest point of each segment to its points, which are overwritten."""
    points -= table[:2, None]
    along = points[0] * table[2]
    along += points[1] * table[3]
    along *= table[4]
    np.clip(along, 0, 1, out=along)
    points -= along * table[2:4, None]
    return points


def _contenders(
    east: np.ndarray,
    south: np.ndarray,
    squared: np.ndarray,
    least: np.ndarray,
    square: np.ndarray,
    starts: np.ndarray,
    half: np.ndarray,
    cell: float,
) -> np.ndarray:
    """Which segments can beat their square's best, at cells up to `half` from its centre.

    Distance is convex, so a rival's lies above its tangent plane. The best's lies below its own
    tangent plane plus a known curvature. A rival is dropped if the two cannot cross.
    """
    gaps = np.sqrt(squared) + 1e-12
    east, south = east / gaps, south / gaps
    places = np.arange(squared.size, dtype=np.int32).reshape(squared.shape)
    ties = places * (squared == least.take(square, axis=1))
    best = np.maximum.reduceat(ties, starts, axis=1)
    nearest = gaps.take(best)
    curvature = np.minimum(half @ half / (2 * nearest), 2 * np.hypot(*half))
    ceiling = nearest + curvature - _TOLERANCE * cell
    gaps -= half[0] * np.abs(east - east.take(best).take(square, axis=1))
    gaps -= half[1] * np.abs(south - south.take(best).take(square, axis=1))
    keep = gaps < ceiling.take(square, axis=1)
    keep.put(best, True)
    return keep
