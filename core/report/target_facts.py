"""What there is to say about a target: its own fields, its rocks and its neighbours."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from osgeo import ogr

from ..errors import UserError
from ..reasons.reason import Reason
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import length, tr
from ..space import crs
from ..space.grid import Grid
from ..targets.fields import items_of, recorded_reasons
from ..vector import Layer, shapes_on
from ..vector.polygons import inner_points, ogr_polygon, require_polygons
from ..vector.shapes import Part
from .backdrop import Backdrop, as_text, box_of

_SHAPEFILE_LETTERS = 10  # all that it keeps of a field's name


@dataclass(frozen=True)
class Target:
    """One target, with its polygons in grid metres. A number that is not known is NaN."""

    rank: int
    parts: list[Part]
    grid: Grid
    reasons: Sequence[Reason]
    elements: Sequence[str]  # that its reasons name
    max_score: float
    stability: float
    known_deposits: float
    peak_xy: np.ndarray  # as its fields give it: in the CRS of the map that it was cut from
    peak_degrees: np.ndarray  # and as longitude and latitude

    @property
    def main_reason(self) -> str:
        return self.reasons[0].text if self.reasons else ""

    @cached_property
    def box(self) -> np.ndarray:
        """Its least corner and its greatest."""
        return box_of(np.concatenate([part.paths[0] for part in self.parts]))

    @cached_property
    def shape(self) -> ogr.Geometry:
        whole = ogr.Geometry(ogr.wkbMultiPolygon)
        with _measuring():
            for part in self.parts:
                whole.AddGeometry(ogr_polygon(part.paths))
            return whole.Buffer(0)  # mends rings that touch

    @property
    def km2(self) -> float:
        return self.shape.GetArea() / 1e6

    @cached_property
    def peak(self) -> np.ndarray:
        """Its best cell; or any point inside it, if its fields name none that is."""
        places = [self.peak_xy]
        if np.isfinite(self.peak_degrees).all() and not crs.is_local(self.grid.crs):
            places.extend(
                crs.transform(self.peak_degrees[None], crs.LONGITUDE_LATITUDE, self.grid.crs)
            )
        points = self.grid.to_metres(np.array(places))
        inside = np.isfinite(self.distances(points, within=0))
        return points[inside][0] if inside.any() else inner_points(self.parts)[0]

    @property
    def degrees(self) -> str:
        """Its peak's latitude and longitude, to ten metres; empty on a local grid."""
        if crs.is_local(self.grid.crs):
            return ""
        xy = self.grid.to_crs(self.peak[None])
        [(longitude, latitude)] = crs.transform(xy, self.grid.crs, crs.LONGITUDE_LATITUDE)
        return f"{latitude:.4f}, {longitude:.4f}"

    @property
    def coordinates(self) -> str:
        """Its peak's easting and northing."""
        return "{:.0f}, {:.0f}".format(*self.grid.to_crs(self.peak))

    def distances(self, points: np.ndarray, within: float) -> np.ndarray:
        """Metres from its edge to each point: 0 inside it, and infinite if not `within`."""
        low, high = self.box
        near = np.all((points >= low - within) & (points <= high + within), axis=1)
        metres = np.full(len(points), np.inf)
        point = ogr.Geometry(ogr.wkbPoint)
        with _measuring():
            for index in np.flatnonzero(near):
                point.SetPoint_2D(0, *points[index])
                metres[index] = self.shape.Distance(point)
        return np.where(metres <= within, metres, np.inf)


def _field(layer: Layer, name: str) -> list[object]:
    """Under its whole name or a shapefile's, in any case. All None if the layer lacks it."""
    columns = {name.lower(): values for name, values in layer.columns.items()}
    values = columns.get(name, columns.get(name[:_SHAPEFILE_LETTERS]))
    return [None] * len(layer.geometries) if values is None else values.tolist()


def text_field(layer: Layer, name: str) -> list[str]:
    return [as_text(value) for value in _field(layer, name)]


def number_field(layer: Layer, name: str) -> np.ndarray:
    """NaN where there is no number. A CSV file gives its numbers as text."""
    return np.array([_as_number(value) for value in _field(layer, name)], float)


def _as_number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError):
        return math.nan


def ranks_of(layer: Layer) -> np.ndarray:
    ranks = text_field(layer, "rank")
    if not all(rank.isdecimal() for rank in ranks) or len(set(map(int, ranks))) < len(ranks):
        message = tr(
            "“{name}” needs a field called rank, with a different whole number for each target. "
            "Ranked targets makes such a layer."
        )
        raise UserError(message.format(name=layer.name))
    return np.array(ranks, float)


def read_targets(
    layer: Layer,
    rows: Sequence[int],
    grid: Grid,
    reasons: Sequence[Sequence[Reason]] | None = None,
) -> list[Target]:
    """These rows, but for any that has no polygon. Without `reasons`, its fields give them."""
    if not len(rows):
        return []
    chosen = Layer(layer.name, layer.crs, [layer.geometries[row] for row in rows])
    parts: dict[int, list[Part]] = defaultdict(list)
    for part in require_polygons(shapes_on(chosen, grid)):
        parts[rows[part.feature]].append(part)
    if reasons is None:
        texts, strengths = text_field(layer, "reasons"), text_field(layer, "strengths")
        reasons = list(map(recorded_reasons, texts, strengths))
    ranks = number_field(layer, "rank")
    elements = text_field(layer, "elements")
    max_scores = number_field(layer, "max_score")
    stabilities = number_field(layer, "stability")
    known_deposits = number_field(layer, "known_deposits")
    xy = np.c_[number_field(layer, "peak_x"), number_field(layer, "peak_y")]
    degrees = np.c_[number_field(layer, "longitude"), number_field(layer, "latitude")]
    return [
        Target(
            rank=int(ranks[row]),
            parts=polygons,
            grid=grid,
            reasons=reasons[row],
            elements=items_of(elements[row]),
            max_score=max_scores[row],
            stability=stabilities[row],
            known_deposits=known_deposits[row],
            peak_xy=xy[row],
            peak_degrees=degrees[row],
        )
        for row, polygons in parts.items()
    ]


def host_rocks(target: Target, backdrop: Backdrop) -> list[tuple[str, float]]:
    """The units under a target, each with its share of the target's area, the largest first."""
    areas: dict[str, float] = defaultdict(float)
    with _measuring():
        for name, part in backdrop.units_reaching(target.box):
            polygon = ogr_polygon(part.paths)
            polygon = polygon if polygon.IsValid() else polygon.MakeValid().Buffer(0)
            shared = polygon.Intersection(target.shape).Buffer(0)  # without lines and points
            areas[name] += shared.GetArea()
    largest = sorted(areas, key=areas.__getitem__, reverse=True)
    shares = [(name, min(areas[name] / 1e6 / target.km2, 1)) for name in largest]
    return [(name, share) for name, share in shares if share >= 0.005]  # else it prints as 0%


class Neighbour(NamedTuple):
    """A known deposit, as seen from a target."""

    name: str
    metres: float  # from the target's edge
    azimuth: float  # degrees clockwise from grid north, from the target's peak

    @property
    def where(self) -> str:
        if not self.metres:
            return tr("inside the target")
        directions = [
            tr("{distance} north"),
            tr("{distance} north-east"),
            tr("{distance} east"),
            tr("{distance} south-east"),
            tr("{distance} south"),
            tr("{distance} south-west"),
            tr("{distance} west"),
            tr("{distance} north-west"),
        ]
        return directions[round(self.azimuth / 45) % 8].format(distance=length(self.metres))


def nearest_deposits(target: Target, backdrop: Backdrop, count: int) -> list[Neighbour]:
    """The nearest `count`, and any more that lie inside the target."""
    points, names = backdrop.deposits
    if not len(points):
        return []
    east, south = (points - target.peak).T
    from_peak = np.hypot(east, south)
    # No deposit is farther from the edge than from the peak, which bounds the search.
    metres = target.distances(points, within=np.sort(from_peak)[:count][-1])
    inside = np.count_nonzero(metres == 0)
    order = np.lexsort((from_peak, metres))[: max(count, inside)]
    azimuths = np.degrees(np.arctan2(east, -south))
    return [Neighbour(names[index], metres[index], azimuths[index]) for index in order]


def _measuring() -> AbstractContextManager[object]:
    return gdal_errors(tr("A polygon could not be mended. Run Fix geometries on its layer."))
