"""Catchments that are already drawn, such as those published with a survey."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from osgeo import ogr
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import min_weight_full_bipartite_matching
from scipy.spatial import cKDTree

from ..errors import UserError
from ..evidence.geology import unit_name
from ..evidence.study_area import grid_around
from ..gridding.neighbours import distinct
from ..runtime import progress
from ..runtime.gdal_errors import damaged, gdal_errors
from ..runtime.text import length, tr
from ..space.grid import Grid, Window, carried
from ..vector import Layer, Shapes, shapes_on
from ..vector.containing import PolygonIndex
from ..vector.polygons import outline, require_polygons
from ..vector.shapes import Part, flatten, ogr_polygon, single_parts
from .catchments import NONE, Catchments, as_multipolygon

_SNAP = 500  # metres, by default: a sample is at its basin's outlet, and often just beyond it
_AGREEING = 0.8  # of the samples that a shared field pairs must lie at their basins


def basin_grid(basins: Layer) -> Grid:
    """Cells that cover the basins, for when no study grid is given."""
    return grid_around(flatten(basins).vertices, basins.crs, basins.name)


def match_basins(
    basins: Layer, samples: Layer, grid: Grid, snap: float | None = None
) -> Catchments:
    """Give each sample one of the polygons as its catchment.

    They are paired by a field that both layers have, if that puts the samples at their basins; else
    by position, each taking a basin of its own where it can. A basin that holds smaller ones is
    downstream of them. Basins that lie side by side are taken as not draining into each other.

    Args:
        basins: Polygons in any CRS.
        samples: Points in any CRS.
        grid: The study grid.
        snap: How far outside its basin a sample may lie, in metres. By default 500.
    """
    snap = _SNAP if snap is None else snap
    places, parts = shapes_on(samples, grid), defaultdict(list)
    for part in require_polygons(shapes_on(basins, grid)):
        parts[part.feature].append(part)
    with gdal_errors(damaged(basins.name)):
        drawn = {feature: _merged(own) for feature, own in parts.items()}
        drawn = {feature: shape for feature, shape in drawn.items() if shape.GetArea() > 0}
        paired = _by_field(basins, samples, drawn, places, snap)
        features = _by_position(drawn, places.points, snap) if paired is None else paired
        used = np.unique(features[features != NONE])
        if not len(used):
            message = tr("No sample lies in or near a polygon of “{name}”. Check the CRS of each.")
            raise UserError(message.format(name=basins.name))
        moved = _distances(drawn, features, places.points)
        whole = [drawn[feature] for feature in used]
        own, downstream = _unnested(whole)
        areas = [np.array([shape.GetArea() for shape in shapes]) / 1e6 for shapes in (own, whole)]
        polygons = [_polygons(shape) for shape in own]
    _note_matching(moved, downstream)
    index = PolygonIndex(outline(pieces) if pieces else np.empty(0) for pieces in polygons)
    of_sample = np.where(features == NONE, NONE, used.searchsorted(features))
    shapes = _DrawnShapes(grid, polygons, index)
    return Catchments(grid, places.points, of_sample, moved, downstream, areas[0], areas[1], shapes)


@dataclass(frozen=True)
class _DrawnShapes:
    grid: Grid
    polygons: list[list[Part]]  # of each catchment, in the grid's metres
    index: PolygonIndex

    def on(self, grid: Grid, window: Window) -> np.ndarray:
        centres = carried(grid.centres(window), grid, self.grid)
        return self.index.containing(centres).reshape(window.shape)

    def outlines(self) -> list[bytes]:
        def placed(part: Part) -> bytes:
            rings = [self.grid.to_crs(ring) for ring in part.paths]
            return bytes(ogr_polygon(rings).ExportToIsoWkb())

        with gdal_errors(tr("The patches could not be outlined.")):
            return [as_multipolygon([placed(part) for part in parts]) for parts in self.polygons]


def _merged(parts: list[Part]) -> ogr.Geometry:
    shape = ogr.Geometry(ogr.wkbPolygon)
    for part in parts:
        progress.check()
        if len(part.paths[0]) > 3:
            # A buffer of nothing drops the lines that mending can leave.
            rings = [ring for ring in part.paths if len(ring) > 3]
            shape = shape.Union(ogr_polygon(rings).MakeValid().Buffer(0))
    return shape


def _polygons(shape: ogr.Geometry) -> list[Part]:
    return [Part(0, rings) for dimension, rings in single_parts(shape) if dimension == 2]


def _distances(
    drawn: dict[int, ogr.Geometry], features: np.ndarray, points: np.ndarray
) -> np.ndarray:
    """From each point to its feature; NaN if it has none."""
    metres, place = np.full(len(points), np.nan), ogr.Geometry(ogr.wkbPoint)
    for index in np.flatnonzero(features != NONE):
        progress.check()
        place.SetPoint_2D(0, *points[index])
        metres[index] = drawn[features[index]].Distance(place)
    return metres


def _by_field(
    basins: Layer, samples: Layer, drawn: dict[int, ogr.Geometry], places: Shapes, snap: float
) -> np.ndarray | None:
    """Each sample's feature, if a field names each basin and most samples' too."""
    sample_fields = {name.casefold(): name for name in samples.columns}
    for name, column in basins.columns.items():
        named = {unit_name(column[feature]): feature for feature in drawn}
        if name.casefold() not in sample_fields or len(named) < len(drawn) or "" in named:
            continue
        labels = samples.columns[sample_fields[name.casefold()]][places.point_features]
        features = np.array([named.get(unit_name(label), NONE) for label in labels])
        metres = _distances(drawn, features, places.points)[features != NONE]
        if 2 * len(metres) > len(features) and (metres <= snap).mean() >= _AGREEING:
            progress.note(tr("Samples and basins are paired by “{field}”.").format(field=name))
            return features
    return None


def _by_position(drawn: dict[int, ogr.Geometry], points: np.ndarray, snap: float) -> np.ndarray:
    """Each sample's feature. The basin that a sample lies in is often the next one down, which
    has a sample of its own; so as many as can be are paired one to one."""
    sites, of_sample = distinct(points)
    tree, pairs = cKDTree(sites), []
    for number, shape in drawn.items():
        low, high = np.reshape(shape.GetEnvelope(), (2, 2)).T
        near = tree.query_ball_point((low + high) / 2, (high - low).max() / 2 + snap, np.inf)
        pairs += [(index, number, shape.GetArea()) for index in near]
    site, feature, size = np.array(pairs, np.int64).reshape(-1, 3).T
    metres = _distances(drawn, feature, sites[site])
    site, feature, size, metres = (a[metres <= snap] for a in (site, feature, size, metres))
    chosen, count = np.full(len(sites), NONE), max(drawn, default=0) + 1
    # From 1 to 3: nearer is better, and of basins that hold one another, the smaller.
    cost = 1 + metres / max(snap, 1) + size / max(float(size.max(initial=0)), 1)
    order = np.argsort(-cost)
    chosen[site[order]] = feature[order]  # for those left over, to share
    # A last, dearer choice for each site stands for no basin of its own.
    spare = np.arange(len(sites))
    edges = np.r_[site, spare], np.r_[feature, count + spare]
    matrix = csr_matrix((np.r_[cost, np.full(len(sites), 10.0)], edges))
    matched = min_weight_full_bipartite_matching(matrix)[1]
    return np.where(matched < count, matched, chosen)[of_sample]


def _unnested(whole: list[ogr.Geometry]) -> tuple[list[ogr.Geometry], np.ndarray]:
    """Each basin less the smaller ones in it; and the smallest that holds most of each."""
    sizes = np.array([shape.GetArea() for shape in whole])
    order, own, downstream = sizes.argsort(), list(whole), np.full(len(whole), NONE)
    left, right, top, bottom = np.array([whole[index].GetEnvelope() for index in order]).T
    for rank, inner in enumerate(order):
        place = whole[inner].PointOnSurface()
        x, y = place.GetPoint_2D()
        around = np.flatnonzero((left <= x) & (x <= right) & (top <= y) & (y <= bottom))
        for outer in order[around[around > rank]]:
            progress.check()
            shape = whole[outer]
            if shape.Contains(place) and 2 * shape.Intersection(whole[inner]).Area() > sizes[inner]:
                own[outer], downstream[inner] = own[outer].Difference(whole[inner]), outer
                break
    return own, downstream


def _note_matching(moved: np.ndarray, downstream: np.ndarray) -> None:
    if (moved > 0).any():
        message = tr("{count:,} samples lie outside their basins, by {most} at most.")
        progress.note(message.format(count=int((moved > 0).sum()), most=length(np.nanmax(moved))))
    if lost := int(np.isnan(moved).sum()):
        progress.note(tr("{count:,} samples have no basin.").format(count=lost), warning=True)
    if (downstream == NONE).all():
        progress.note(tr("No basin holds another, so none is taken to drain into another."))
