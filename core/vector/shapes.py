"""Any geometry as flat, single points, lines and polygons in a CRS of one's choice."""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from osgeo import ogr

from ..errors import UserError
from ..raster.no_data import HUGE
from ..runtime import progress
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import length, tr
from ..space import crs
from ..space.grid import Grid
from .layer import POINT_WKB, Layer
from .strays import near_origin, null_island_radius

_NOWHERE_NEAR_METRES = 20_000  # from the grid, if that is also over two of its diagonals


class Part(NamedTuple):
    feature: int
    paths: list[np.ndarray]  # a line's vertices; or a polygon's outer ring, then its holes


@dataclass(frozen=True)
class Shapes:
    name: str
    points: np.ndarray
    point_features: np.ndarray
    lines: list[Part]
    polygons: list[Part]

    @property
    def vertices(self) -> np.ndarray:
        paths = [path for part in self.lines + self.polygons for path in part.paths]
        return np.concatenate([self.points, *paths])

    def moved(self, move: Callable[[np.ndarray], np.ndarray]) -> Shapes:
        """With every vertex moved, less the parts that land at infinity."""
        vertices = move(self.vertices)
        finite = np.isfinite(vertices).all(axis=1)
        all_finite = finite.all()
        if not all_finite:
            message = tr("“{name}”: features that cannot be placed in the grid's CRS are left out.")
            progress.note(message.format(name=self.name), warning=True)
        lines: list[Part] = []
        polygons: list[Part] = []
        end = count = len(self.points)
        for parts, moved_parts in (self.lines, lines), (self.polygons, polygons):
            for part in parts:
                start = end
                paths = []
                for path in part.paths:
                    paths.append(vertices[end : end + len(path)])
                    end += len(path)
                if all_finite or finite[start:end].all():
                    moved_parts.append(Part(part.feature, paths))
        kept = finite[:count]
        return Shapes(self.name, vertices[:count][kept], self.point_features[kept], lines, polygons)


def flatten(layer: Layer) -> Shapes:
    """The layer's shapes in its own CRS, without Z, M, curves or empty parts."""
    simple, simple_xy = _single_points(layer.geometries)
    pending = np.fromiter(map(len, layer.geometries), int, len(layer.geometries)) > 0
    pending[simple] = False
    geographic = crs.is_geographic(layer.crs)
    by_dimension: list[list[Part]] = [[], [], []]
    with gdal_errors(tr("“{name}” holds a damaged geometry.").format(name=layer.name)):
        for feature in np.flatnonzero(pending).tolist():
            progress.check()
            geometry = ogr.CreateGeometryFromWkb(layer.geometries[feature])
            if geometry.HasCurveGeometry():
                geometry = geometry.GetLinearGeometry(1)
            for dimension, paths in single_parts(_rejoined(geometry) if geographic else geometry):
                by_dimension[dimension].append(Part(feature, paths))
    other_points, lines, polygons = by_dimension
    points = np.concatenate([simple_xy, *(part.paths[0] for part in other_points)])
    features = np.r_[simple, [part.feature for part in other_points]].astype(int)
    placed = (np.abs(points) < HUGE).all(axis=1)  # shapefiles write -1.8e308 for no position
    shapes = Shapes(layer.name, points[placed], features[placed], lines, polygons)
    found = np.zeros(len(layer.geometries), bool)
    found[shapes.point_features] = True
    found[[part.feature for part in lines + polygons]] = True
    if not found.any():
        message = tr(
            "“{name}” has no features with a position. Check its filter and selection; give a "
            "table positions with Import assays, or Add Delimited Text Layer."
        )
        raise UserError(message.format(name=layer.name))
    if not found.all():
        message = tr("“{name}”: {count:,} features without geometry are left out.")
        progress.note(message.format(name=layer.name, count=int((~found).sum())))
    return _without_origin(shapes)


def _single_points(geometries: Sequence[bytes]) -> tuple[np.ndarray, np.ndarray]:
    """The features that are one point, and their positions. There can be millions: skip OGR."""
    sizes = np.fromiter(map(len, geometries), int, len(geometries))
    size = POINT_WKB.itemsize
    features = np.flatnonzero(np.isin(sizes, (size, size + 8, size + 16)))  # with Z and M
    records = np.frombuffer(b"".join(geometries[n][:size] for n in features.tolist()), POINT_WKB)
    flat_type = (records["type"].astype(int) & 0xFFFF) % 1000  # less either way to mark Z and M
    little_endian = records["order"] == 1
    is_point = little_endian & (flat_type == ogr.wkbPoint)
    return features[is_point], records["xy"][is_point]


def _without_origin(shapes: Shapes) -> Shapes:
    """Less the features at 0, 0, which stands for no position if the rest lie far from there."""
    radius = null_island_radius(shapes.vertices)
    if not radius:
        return shapes
    kept = ~near_origin(shapes.points, radius)
    lines = [part for part in shapes.lines if not near_origin(part.paths[0], radius).any()]
    polygons = [part for part in shapes.polygons if not near_origin(part.paths[0], radius).any()]
    remaining = kept.sum() + len(lines) + len(polygons)
    if remaining < 2:  # too few to call the others strays
        return shapes
    count = len(shapes.points) + len(shapes.lines) + len(shapes.polygons) - remaining
    message = tr("“{name}”: {count:,} features at 0, 0, far from the rest, are left out.")
    progress.note(message.format(name=shapes.name, count=count), warning=True)
    return Shapes(shapes.name, shapes.points[kept], shapes.point_features[kept], lines, polygons)


def single_parts(geometry: ogr.Geometry) -> Iterator[tuple[int, list[np.ndarray]]]:
    """The dimension and paths of each point, line and polygon in it."""
    kind = ogr.GT_Flatten(geometry.GetGeometryType())
    if kind in (ogr.wkbPoint, ogr.wkbLineString):
        if points := geometry.GetPoints(2):
            dimension = 1 if len(points) > 1 else 0
            yield dimension, [np.array(points)]
        return
    members = [geometry.GetGeometryRef(n) for n in range(geometry.GetGeometryCount())]
    if kind not in (ogr.wkbPolygon, ogr.wkbTriangle):
        for member in members:
            yield from single_parts(member)
    elif members and members[0].GetPointCount() > 2:
        geometry.CloseRings()
        yield 2, [np.array(ring.GetPoints(2)) for ring in members if ring.GetPointCount() > 2]


def ogr_polygon(rings: list[np.ndarray]) -> ogr.Geometry:
    body = b"".join(struct.pack("<I", len(ring)) + ring.astype("<f8").tobytes() for ring in rings)
    return ogr.CreateGeometryFromWkb(struct.pack("<BII", 1, ogr.wkbPolygon, len(rings)) + body)


def _rejoined(geometry: ogr.Geometry) -> ogr.Geometry:
    """A multipolygon that was cut at the 180th meridian, without the cut: that is no contact."""
    several = ogr.GT_Flatten(geometry.GetGeometryType()) == ogr.wkbMultiPolygon
    if not several or geometry.GetEnvelope()[:2] != (-180, 180):
        return geometry
    whole = ogr.Geometry(ogr.wkbPolygon)
    for _, rings in single_parts(geometry):
        if np.ptp(rings[0][:, 0]) >= 180:
            return geometry
        turn = (360, 0) if rings[0][0, 0] < 0 else (0, 0)
        whole = whole.Union(ogr_polygon([ring + turn for ring in rings]).MakeValid())
    return whole


def shapes_on(layer: Layer, grid: Grid) -> Shapes:
    """The layer's shapes in grid metres. Those beyond the grid's edge are kept."""
    shapes = flatten(layer)
    crs.require(layer.crs, shapes.vertices, layer.name, grid.crs)
    shapes = shapes.moved(lambda xy: grid.to_metres(crs.transform(xy, layer.crs, grid.crs)))
    vertices = shapes.vertices
    low, high = vertices.min(axis=0, initial=np.inf), vertices.max(axis=0, initial=-np.inf)
    gap = np.hypot(*np.maximum(np.maximum(low - grid.size, -high), 0))
    if gap > max(_NOWHERE_NEAR_METRES, 2 * np.hypot(*grid.size)):
        message = tr("“{name}” is nowhere near the study area ({gap} away). Check its CRS.")
        raise UserError(message.format(name=layer.name, gap=length(min(gap, 2e7))))
    return shapes
