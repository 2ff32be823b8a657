"""Catchments that are already drawn, such as those published with a survey."""

from __future__ import annotations

from collections import defaultdict

import numpy as np
from osgeo import ogr
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import min_weight_full_bipartite_matching
from scipy.spatial import cKDTree

from ..errors import UserError
from ..evidence.geology import unit_name
from ..evidence.study_area import grid_around
from ..gridding.neighbours import distinct_sites
from ..runtime import progress
from ..runtime.gdal_errors import damaged, gdal_errors
from ..runtime.text import length, tr
from ..space.grid import Grid
from ..vector import Layer, Shapes, shapes_on
from ..vector.containing import PolygonIndex
from ..vector.polygons import outline, require_polygons
from ..vector.shapes import Part, flatten, ogr_polygon, single_parts
from .catchments import NONE, Catchments, as_multipolygon

_SNAP_METRES = 500  # by default: a sample is at its basin's outlet, and often just beyond it
_LEAST_AGREEING_SHARE = 0.8  # of the samples that a shared field pairs must lie at their basins
_UNPAIRED_COST = 10.0  # dearer than any pairing of a sample with a basin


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
    A sample may lie `snap` metres outside its basin.
    """
    snap = _SNAP_METRES if snap is None else snap
    places = shapes_on(samples, grid)
    parts = defaultdict(list)
    for part in require_polygons(shapes_on(basins, grid)):
        parts[part.feature].append(part)
    with gdal_errors(damaged(basins.name)):
        drawn = {feature: _merged(own) for feature, own in parts.items()}
        drawn = {feature: shape for feature, shape in drawn.items() if shape.GetArea() > 0}
        features = _by_field(basins, samples, drawn, places, snap)
        if features is None:
            features = _by_position(drawn, places.points, snap)
        used = np.unique(features[features != NONE])
        if not len(used):
            message = tr("No sample lies in or near a polygon of “{name}”. Check the CRS of each.")
            raise UserError(message.format(name=basins.name))
        moved = _distances(drawn, features, places.points)
        whole = [drawn[feature] for feature in used]
        unnested, downstream = _unnested(whole)
        area_km2 = _areas(unnested) / 1e6
        upstream_km2 = _areas(whole) / 1e6
        polygons = [_polygons(shape) for shape in unnested]
    _note_matching(moved, downstream)
    index = PolygonIndex(outline(pieces) if pieces else np.empty(0) for pieces in polygons)
    return Catchments(
        grid=grid,
        catchment_at=index.containing,
        points=places.points,
        of_sample=np.where(features == NONE, NONE, used.searchsorted(features)),
        downstream=downstream,
        area_km2=area_km2,
        upstream_km2=upstream_km2,
        moved=moved,
        outlines=lambda: [_in_crs(pieces, grid) for pieces in polygons],
    )


def _in_crs(polygons: list[Part], grid: Grid) -> bytes:
    """Polygons in the grid's metres, as one multipolygon in its CRS."""
    with gdal_errors(tr("The patches could not be outlined.")):
        shapes = [ogr_polygon([grid.to_crs(ring) for ring in part.paths]) for part in polygons]
        return as_multipolygon([bytes(shape.ExportToIsoWkb()) for shape in shapes])


def _areas(shapes: list[ogr.Geometry]) -> np.ndarray:
    return np.array([shape.GetArea() for shape in shapes])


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
    metres = np.full(len(points), np.nan)
    place = ogr.Geometry(ogr.wkbPoint)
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
        if 2 * len(metres) > len(features) and (metres <= snap).mean() >= _LEAST_AGREEING_SHARE:
            progress.note(tr("Samples and basins are paired by “{field}”.").format(field=name))
            return features
    return None


def _by_position(drawn: dict[int, ogr.Geometry], points: np.ndarray, snap: float) -> np.ndarray:
    """Each sample's feature, with as many as can be paired one to one.

    The basin that a sample lies in is often the next one down, which has a sample of its own.
    """
    sites, of_sample = distinct_sites(points)
    tree = cKDTree(sites)
    candidates = []
    for number, shape in drawn.items():
        low, high = np.reshape(shape.GetEnvelope(), (2, 2)).T
        in_square = tree.query_ball_point((low + high) / 2, (high - low).max() / 2 + snap, p=np.inf)
        candidates += [(index, number, shape.GetArea()) for index in in_square]
    pairs = np.array(candidates, np.int64).reshape(-1, 3)
    metres = _distances(drawn, pairs[:, 1], sites[pairs[:, 0]])
    near = metres <= snap
    site, feature, area = pairs[near].T
    # From 1 to 3: nearer is better, and of basins that hold one another, the smaller.
    cost = 1 + metres[near] / max(snap, 1) + area / max(float(area.max(initial=0)), 1)

    # Each site may also take a stand-in, numbered after the basins, so that all can be matched.
    every_site = np.arange(len(sites))
    first_stand_in = max(drawn, default=0) + 1
    edges = np.r_[site, every_site], np.r_[feature, first_stand_in + every_site]
    costs = csr_matrix((np.r_[cost, np.full(len(sites), _UNPAIRED_COST)], edges))
    matched = min_weight_full_bipartite_matching(costs)[1]

    # A site that is left with its stand-in shares its cheapest basin.
    cheapest = np.full(len(sites), NONE)
    dearest_first = np.argsort(-cost)
    cheapest[site[dearest_first]] = feature[dearest_first]
    return np.where(matched < first_stand_in, matched, cheapest)[of_sample]


def _unnested(whole: list[ogr.Geometry]) -> tuple[list[ogr.Geometry], np.ndarray]:
    """Each basin less the smaller ones in it; and the smallest that holds most of each."""
    areas = _areas(whole)
    order = areas.argsort()
    unnested = list(whole)
    downstream = np.full(len(whole), NONE)
    left, right, top, bottom = np.array([whole[index].GetEnvelope() for index in order]).T
    for rank, inner in enumerate(order):
        place = whole[inner].PointOnSurface()
        x, y = place.GetPoint_2D()
        around = np.flatnonzero((left <= x) & (x <= right) & (top <= y) & (y <= bottom))
        for outer in order[around[around > rank]]:
            progress.check()
            shape = whole[outer]
            if shape.Contains(place) and 2 * shape.Intersection(whole[inner]).Area() > areas[inner]:
                unnested[outer] = unnested[outer].Difference(whole[inner])
                downstream[inner] = outer
                break
    return unnested, downstream


def _note_matching(moved: np.ndarray, downstream: np.ndarray) -> None:
    if (moved > 0).any():
        message = tr("{count:,} samples lie outside their basins, by {most} at most.")
        progress.note(message.format(count=int((moved > 0).sum()), most=length(np.nanmax(moved))))
    if lost := int(np.isnan(moved).sum()):
        progress.note(tr("{count:,} samples have no basin.").format(count=lost), warning=True)
    if (downstream == NONE).all():
        progress.note(tr("No basin holds another, so none is taken to drain into another."))
