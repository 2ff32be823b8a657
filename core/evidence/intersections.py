"""Where faults cross, or end against each other."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components
from scipy.spatial import cKDTree

from ..errors import UserError
from ..raster.titles import Title, title_for
from ..runtime import progress
from ..runtime.text import tr
from ..vector import Shapes
from ..vector.segments import along, counted, gap, lengths, segments_of

_SNAP = 0.5  # metres: a line that stops this near another meets it
_SAME_DIRECTION = np.radians(1)
_POINTS_AT_ONCE = 50_000
_MOST_PAIRS = 500_000  # in memory at once
_MOST_PIECES = 300_000  # that long segments are cut into
_GROUP_RATIO = 8  # between the longest and the shortest piece of a group


@dataclass(frozen=True)
class Intersections(Shapes):
    """Points that we named, with the title that their name is worded from."""

    title: Title | None = None


def title_of(shapes: Shapes) -> Title | str:
    """What to call the shapes in a band's title."""
    return title_for(shapes.name, shapes.title if isinstance(shapes, Intersections) else None)


def intersections(layers: Sequence[Shapes], merged: bool = False) -> Intersections:
    """The points that lines leave in three or more directions.

    That counts a crossing or a T-junction once, and neither a line stored twice nor two pieces that
    meet end to end. They are named after their layer; or "fault intersections", if there are
    several layers, or the one was `merged` from several.
    """
    name = layers[0].name if len(layers) == 1 else "fault"
    several = merged or len(layers) > 1
    title = Title("fault intersections") if several else Title.of("intersections", name=name)
    segments = segments_of([part for layer in layers for part in layer.lines + layer.polygons])[0]
    if not len(segments):
        raise UserError(tr("“{name}” has no lines.").format(name=name))
    snap = min(_SNAP, lengths(segments).mean() / 10)
    pieces = _PieceIndex(segments)
    candidates = [segments.reshape(-1, 2)]
    for group in pieces.groups:
        for piece, other in pieces.near(group.tree.data, group.half + snap):
            own = group.segments[piece]
            once = own < other  # each pair is found from both sides
            candidates.append(_crossings(segments[own[once]], segments[other[once]]))
    # As complex numbers, the points are sorted and told apart in one quick pass.
    distinct = np.unique(np.concatenate(candidates) @ (1, 1j))
    places = np.column_stack([distinct.real, distinct.imag])
    junctions = [np.zeros((0, 2))]
    for place, segment in pieces.near(places, 2 * snap):
        touch = gap(places[place], segments[segment]) <= snap
        junctions.append(places[_junctions(places, place[touch], segments[segment[touch]], snap)])
    points = _merged(np.concatenate(junctions), 2 * snap)
    return Intersections(str(title), points, np.arange(len(points)), [], [], title=title)


class _PieceGroup(NamedTuple):
    tree: cKDTree  # of the pieces' middles
    segments: np.ndarray  # which each piece is of
    half: float  # of the longest piece, in metres


class _PieceIndex:
    """Finds the segments near a point, by the middles of the pieces that they are cut into.

    Pieces are grouped by length, so that a short one is not sought as far away as a long one.
    """

    def __init__(self, segments: np.ndarray) -> None:
        metres = lengths(segments)
        # A piece as long as the lines are apart has only a few neighbours.
        apart = np.ptp(segments.reshape(-1, 2), axis=0).prod() / metres.sum()
        longest = max(apart, metres.sum() / max(len(segments), _MOST_PIECES))
        counts = np.ceil(metres / longest).astype(int)
        owners, step = counted(counts)
        middles = along(segments[owners], (step + 0.5) / counts[owners])
        sizes = (metres / counts)[owners]
        classes = np.log(longest / np.maximum(sizes, _SNAP)).clip(0) // np.log(_GROUP_RATIO)
        self.groups = [
            _PieceGroup(cKDTree(middles[alike]), owners[alike], sizes[alike].max() / 2)
            for alike in (classes == number for number in np.unique(classes))
        ]

    def near(self, points: np.ndarray, reach: float) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Pairs of a point and a segment that may be within reach, with a point's all together."""
        for start in range(0, len(points), _POINTS_AT_ONCE):
            yield from self._pairs(points[start : start + _POINTS_AT_ONCE], start, reach)

    def _pairs(
        self, points: np.ndarray, first: int, reach: float
    ) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        progress.check()
        tree = cKDTree(points)
        count = sum(tree.count_neighbors(group.tree, reach + group.half) for group in self.groups)
        if count > _MOST_PAIRS and len(points) > 1:
            half = len(points) // 2
            yield from self._pairs(points[:half], first, reach)
            yield from self._pairs(points[half:], first + half, reach)
            return
        found = [
            tree.sparse_distance_matrix(group.tree, reach + group.half, output_type="ndarray")
            for group in self.groups
        ]
        segments = [group.segments[pairs["j"]] for group, pairs in zip(self.groups, found)]
        yield first + np.concatenate([pairs["i"] for pairs in found]), np.concatenate(segments)


def _crossings(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    def cross(a: np.ndarray, b: np.ndarray) -> np.ndarray:
        return a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]

    u, v = first[:, 1] - first[:, 0], second[:, 1] - second[:, 0]
    between = second[:, 0] - first[:, 0]
    with np.errstate(divide="ignore", invalid="ignore"):
        s, t = cross(between, v) / cross(u, v), cross(between, u) / cross(u, v)
    meet = (s > 0) & (s < 1) & (t > 0) & (t < 1)
    return along(first[meet], s[meet])


def _junctions(
    points: np.ndarray, point: np.ndarray, segments: np.ndarray, snap: float
) -> np.ndarray:
    """The points from which the segments that touch them lead away in three directions or more."""
    leaves = (np.linalg.norm(segments - points[point, None], axis=2) > snap).ravel()
    east, south = (segments - segments[:, ::-1]).reshape(-1, 2)[leaves].T
    point, angle = np.repeat(point, 2)[leaves], np.arctan2(south, east)
    order = np.lexsort((angle, point))
    point, angle = point[order], angle[order]
    # Going round a point, each gap between one direction and the next ends an arm.
    last = np.diff(point, append=-1) != 0
    following = np.where(last, angle[np.searchsorted(point, point)] + 2 * np.pi, np.roll(angle, -1))
    touched, arms = np.unique(point[following - angle > _SAME_DIRECTION], return_counts=True)
    return touched[arms >= 3]


def _merged(points: np.ndarray, reach: float) -> np.ndarray:
    if not len(points):
        return points
    first, second = cKDTree(points).query_pairs(reach, output_type="ndarray").T
    links = coo_matrix((np.ones(len(first)), (first, second)), shape=(len(points),) * 2)
    group = connected_components(links, directed=False)[1]
    return points[np.unique(group, return_index=True)[1]]
