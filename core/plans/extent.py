"""The study grid that a district's own layers suggest."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..assays.elements import element_columns
from ..errors import UserError
from ..evidence.study_area import grid_around, grid_over
from ..gridding.neighbours import spacing
from ..raster.combining import pixel_size
from ..runtime import progress
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import length, split_names, tr
from ..space import crs
from ..space.grid import Grid, round_length
from ..vector import Layer
from ..vector.polygons import covers_centres, outline
from ..vector.shapes import Part, flatten, ogr_polygon, single_parts
from ..vector.strays import far_features
from .district import ROLES, District

# To keep fine evidence, a suggested grid may grow to this many cells, and values in all its bands.
_MOST_CELLS, _MOST_VALUES = 4_000_000, 60_000_000
_BANDS_OF_A_MAP, _BANDS_OF_A_FIELD = 4, 6  # roughly, that a plan makes of one


class _Span(NamedTuple):
    """Points that bound a layer."""

    xy: np.ndarray
    crs: str
    name: str

    @classmethod
    def of(cls, layer: Layer) -> _Span:
        return cls(_vertices_less_strays(layer), layer.crs, layer.name)


def suggest_grid(
    district: District,
    deposits: Layer | None = None,
    area: Layer | None = None,
    cell_size: float | None = None,
) -> Grid:
    """Over the `area`; else where samples and rasters have data; else the other layers' hull."""
    samples = district.layer("samples")
    grids = [source for sources in district.grids.values() for source in sources]
    measured = bool(samples or grids)
    spans = [_Span(source.footprint, source.crs, source.name) for source in grids]
    pixels, spacings = [pixel_size(source) for source in grids], []
    if samples:
        spans.insert(0, _Span.of(samples))
        spacings.append(_sample_spacing(spans[0]))
    if not (measured or area):
        spans = [_Span.of(layer) for layers in district.maps.values() for layer in layers]
    finest = min(pixels + [metres / 4 for metres in spacings], default=0)
    if area:
        xy, system, name = flatten(area).vertices, area.crs, area.name
    else:
        xy, system, name = _covered(spans, measured)
    if not cell_size:
        with progress.reporting(progress.Feedback()):  # one that is only tried is not announced
            usual = grid_around(xy, system, name, "", None, deposits, finest)
        cell_size = _keeping_detail(usual, min(pixels + spacings, default=math.inf), district)
    if area:
        return grid_over(area, "", cell_size)
    grid = grid_around(xy, system, name, "", cell_size)
    return grid if measured else _in_hull(grid, xy)


def _vertices_less_strays(layer: Layer) -> np.ndarray:
    """A stray feature lies far from all the others, as one with a mistyped position does."""
    shapes = flatten(layer)
    parts = shapes.lines + shapes.polygons
    counts = [sum(map(len, part.paths)) for part in parts]
    features = np.r_[shapes.point_features, np.repeat([part.feature for part in parts], counts)]
    xy = shapes.vertices
    strays = far_features(features, xy, geographic=crs.is_geographic(layer.crs))
    if len(strays):
        message = tr(
            "“{name}”: {count:,} features lie far from all the others, and are left out of the "
            "study area. Check their coordinates."
        )
        progress.note(message.format(name=layer.name, count=len(strays)), warning=True)
    return xy[~np.isin(features, strays)]


def _sample_spacing(samples: _Span) -> float:
    own = crs.fitting(samples.crs, samples.xy, samples.name)
    metres = crs.transform(samples.xy, samples.crs, own) * crs.unit_length(own)
    return spacing(metres[np.isfinite(metres).all(axis=1)])


def _covered(spans: list[_Span], measured: bool) -> _Span:
    """The ground to map, in the CRS of the first layer by name that is in true lengths."""
    xy, first, name = min(
        spans, key=lambda span: (not crs.is_true_length(span.crs, span.xy), span.name)
    )
    target = crs.fitting(first, xy, name)
    for points, own, other in spans:
        crs.require(own, points, other, target)
    projected = [crs.transform(points, own, target) for points, own, _ in spans]
    projected = [points[np.isfinite(points).all(axis=1)] for points in projected]
    if not measured:
        return _Span(np.concatenate(projected), target, name)
    # Ground that half of the sources cover lies within the median of their bounds.
    lows = np.sort([points.min(axis=0) for points in projected], axis=0)
    highs = np.sort([points.max(axis=0) for points in projected], axis=0)
    needed = (len(projected) - 1) // 2
    return _Span(np.array([lows[needed], highs[-1 - needed]]), target, name)


def _keeping_detail(usual: Grid, detail: float, district: District) -> float:
    """The usual cell; or one as fine as the finest evidence, as far as time allows."""
    size = float(f"{usual.cell_size:.6g}")  # as it was before it went into the CRS's units
    if detail > size / 1.2:  # no rounder length lies between them
        return size
    bands = _likely_bands(district)
    cells = min(_MOST_CELLS, _MOST_VALUES / max(bands, 1))
    size = min(size, round_length(max(detail, math.sqrt(usual.size.prod() / cells))))
    if size > 1.5 * detail:
        message = tr(
            "The finest evidence has a detail of {detail}, and cells of {size} are used to save "
            "time. To keep all of it, set the cell size or a smaller study area."
        )
        progress.note(message.format(detail=length(detail), size=length(size)))
    return size


def _likely_bands(district: District) -> int:
    count = _BANDS_OF_A_MAP * sum(map(len, district.maps.values()))
    for role, sources in district.grids.items():
        as_given = ROLES[role].several
        count += sum(len(source.bands) if as_given else _BANDS_OF_A_FIELD for source in sources)
    if samples := district.layer("samples"):
        columns = list(samples.columns)
        count += len(split_names(district.elements, columns) or element_columns(columns))
    return count


def _in_hull(grid: Grid, xy: np.ndarray) -> Grid:
    points, failure = grid.to_metres(xy), tr("The layers enclose no ground. Give a study area.")
    # Any ring through all the points has their hull.
    with gdal_errors(failure):
        hull = ogr_polygon([np.r_[points, points[:1]]]).ConvexHull()
    if not hull or hull.GetDimension() < 2:
        raise UserError(failure)
    edges = outline([Part(0, rings) for _, rings in single_parts(hull)])
    return replace(grid, mask=lambda window: covers_centres(edges, grid, window))
