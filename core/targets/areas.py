"""Rank the user's own polygons, such as licences, by how much of the best ground they hold."""

from __future__ import annotations

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from osgeo import ogr

from ..raster import Raster, sample_cells
from ..raster.sampling import no_data
from ..runtime import progress
from ..runtime.gdal_errors import damaged, gdal_errors
from ..runtime.text import tr, unique_names
from ..space.grid import Grid, Window
from ..vector import Layer, shapes_on
from ..vector.polygons import area, covers_share, outline, require_polygons
from ..vector.shapes import Part, ogr_polygon
from ..vector.sites import Footprints
from .fields import rounded_km2, rounded_scores
from .labels import flagged

_BEST_SHARE = 0.05  # of the map
_SAMPLED_CELLS = 1_000_000  # from which a very large map's best ground is found
_MOST_CELLS_IN_MEMORY = 30_000_000  # a smaller map is read once, and not again for each polygon
_GRAZE = 1e-6  # of a cell: less is an outline along its edge


class _BestGround(NamedTuple):
    """All above the threshold, and a share of what ties with it."""

    threshold: float
    tied_share: float

    @classmethod
    def of(cls, values: np.ndarray) -> _BestGround:
        count = _BEST_SHARE * len(values)
        threshold = np.partition(values, -int(count) - 1)[-int(count) - 1]
        if threshold == values.min():  # though it covers nearly all the map, it is not the best
            return cls(threshold, tied_share=0.0)
        above = np.count_nonzero(values > threshold)
        tied = np.count_nonzero(values == threshold)
        return cls(threshold, tied_share=(count - above) / tied)


class _ZonalStatistics(NamedTuple):
    """Of one polygon. The defaults are those of one that lies off the map."""

    covered: float = 0.0  # the share of it that is mapped
    best_cells: float = 0.0
    mean: float = np.nan
    peak: float = np.nan


def rank_areas(scores: Raster, areas: Layer, deposits: Layer | None = None) -> Layer:
    """The polygons with their own fields and what the map says of each, the best first.

    scores: one band, on a grid in true lengths; higher is better.
    areas: polygons in any CRS. They may overlap, and a cell counts by the part of it inside.
    deposits: the known ones, to count in each polygon.
    """
    grid, count = scores.grid, len(areas.geometries)
    verdict = scores.bands[0].verdict
    polygons = require_polygons(shapes_on(areas, grid))
    points = Footprints.of(deposits, grid).xy
    with progress.stage(0, 0.3):
        scores, sample = _in_memory(scores)
    best = _BestGround.of(sample)
    statistics = np.tile(_ZonalStatistics(), (count, 1))
    known = np.zeros(count, int) if deposits else np.ma.masked_all(count, int)
    for feature, group in groupby(polygons, attrgetter("feature")):
        progress.advance(0.3 + 0.7 * feature / count)
        parts = list(group)
        statistics[feature] = _zonal_statistics(scores, outline(parts, dissolve=True), best)
        if deposits:
            known[feature] = _count_inside(parts, points, areas.name)
    covered, best_cells, mean, peak = statistics.T
    if not covered.any():
        message = tr("No polygon of “{name}” lies on the map. Check its CRS.")
        progress.note(message.format(name=areas.name), warning=True)
    # Summing leaves noise in the last digits, which must not break ties.
    order = np.lexsort((-np.nan_to_num(mean, nan=-np.inf), -best_cells.round(6)))
    largest = np.abs(sample).max()
    ours = {
        "rank": order.argsort() + 1,
        "best_km2": rounded_km2(best_cells, grid),
        "mean_score": rounded_scores(mean, largest),
        "max_score": rounded_scores(peak, largest),
        "covered": covered.round(3),
        "known_deposits": known,
        "verdict": np.full(count, verdict or None, object),
    }
    # If the polygons have a `rank` of their own, it is theirs that is renamed.
    theirs = unique_names([*ours, *areas.columns], "{}_{}")[len(ours) :]
    columns = {**dict(zip(theirs, areas.columns.values())), **ours}
    with gdal_errors(damaged(areas.name)):
        shapes = [_as_multipolygon(areas.geometries[index]) for index in order]
    title = flagged(tr("{name}, ranked").format(name=areas.name), verdict)
    return Layer(title, areas.crs, shapes, {name: c[order] for name, c in columns.items()})


def _in_memory(scores: Raster) -> tuple[Raster, np.ndarray]:
    """The map in memory, and all its scores; or if it is too large, as it is, and a sample."""
    if scores.grid.height * scores.grid.width > _MOST_CELLS_IN_MEMORY:
        return scores, sample_cells(scores, _SAMPLED_CELLS).values[:, 0]
    values = scores.to_array()
    mapped = values[~np.isnan(values)]
    if not len(mapped):
        raise no_data(scores)
    return Raster.from_array(values, scores.grid, scores.bands), mapped


def _zonal_statistics(scores: Raster, edges: np.ndarray, best: _BestGround) -> _ZonalStatistics:
    """Within an outline. Each cell counts by the share of it that is inside."""
    if not len(edges):
        return _ZonalStatistics()
    grid = scores.grid
    mapped_cells = total = best_cells = 0.0
    peak = -np.inf
    for tile in grid.tiles(part=_window(edges, grid)):
        progress.check()
        shares = covers_share(edges, grid, tile)
        values = scores.read_inside(tile)[0]
        inside = (shares > _GRAZE) & ~np.isnan(values)
        shares, values = shares[inside], values[inside]
        mapped_cells += shares.sum()
        total += shares @ values
        best_cells += shares[values > best.threshold].sum()
        best_cells += best.tied_share * shares[values == best.threshold].sum()
        peak = values.max(initial=peak)
    if not mapped_cells:
        return _ZonalStatistics()
    covered = min(mapped_cells * grid.cell.prod() / area(edges), 1)
    return _ZonalStatistics(covered, best_cells, mean=total / mapped_cells, peak=peak)


def _window(edges: np.ndarray, grid: Grid) -> Window:
    """The grid's cells under the outline's bounding box."""
    left, top = np.floor(edges.min(axis=(0, 1)) / grid.cell).astype(int).tolist()
    right, bottom = np.ceil(edges.max(axis=(0, 1)) / grid.cell).astype(int).tolist()
    return Window(top, left, bottom - top, right - left).clipped(grid.height, grid.width)


def _count_inside(parts: list[Part], points: np.ndarray, name: str) -> int:
    """How many of the points lie in the polygons."""
    held: set[int] = set()
    x, y = points.T
    for _, rings in parts:
        left, top = rings[0].min(axis=0)
        right, bottom = rings[0].max(axis=0)
        boxed = np.flatnonzero((x >= left) & (x <= right) & (y >= top) & (y <= bottom))
        if not len(boxed):
            continue
        with gdal_errors(damaged(name)):
            shape, point = ogr_polygon(rings), ogr.Geometry(ogr.wkbPoint)
            for index in boxed.tolist():
                progress.check()
                point.SetPoint_2D(0, x[index], y[index])
                if shape.Intersects(point):
                    held.add(index)
    return len(held)


def _as_multipolygon(wkb: bytes) -> bytes:
    if not wkb:
        return wkb
    shape = ogr.CreateGeometryFromWkb(wkb).GetLinearGeometry()
    shape.FlattenTo2D()
    return bytes(ogr.ForceToMultiPolygon(shape).ExportToIsoWkb())
