"""Coordinate reference systems, each given as text (WKT or `EPSG:…`); empty means none.

This uses GDAL, not pyproj, which from 3.7 crashes when QGIS reuses one of its own threads.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from osgeo import gdal, osr

from ..errors import UserError
from ..runtime import progress
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr
from .datums import CoordinateOperation, DatumChoices, chosen

LONGITUDE_LATITUDE = "EPSG:4326"
_GEOCENTRIC = "EPSG:4978"
_SCALE_TOLERANCE = 0.05  # continental conic projections stay within this; Mercator does not
_EDGE_TOLERANCE = 0.1  # the same, away from the middle of the points
_WIDEST_UTM = 10  # degrees of longitude
_POINTS_AT_ONCE = 100_000


class CrsProperties(NamedTuple):
    name: str
    wkt: str
    geographic: bool
    local: bool
    unit: float  # metres, if it is projected
    area: tuple[float, ...] | None  # west, south, east and north of where it is meant for


def _reference(crs: str) -> osr.SpatialReference:
    """A new one each time: they are not safe to share between threads."""
    reference = osr.SpatialReference()
    if reference.SetFromUserInput(crs):
        raise UserError(tr("“{crs}” is not a known CRS.").format(crs=crs))
    reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return reference


@lru_cache(maxsize=64)
def parse(crs: str) -> CrsProperties:
    with gdal_errors(tr("“{crs}” is not a known CRS.").format(crs=crs)):
        system = _reference(crs)
        use, area = system.GetAreaOfUse(), None
        if use and use.west_lon_degree >= -180:  # GDAL gives -1000 if it is not known
            area = (
                use.west_lon_degree,
                use.south_lat_degree,
                use.east_lon_degree,
                use.north_lat_degree,
            )
        return CrsProperties(
            name=system.GetName(),
            wkt=system.ExportToWkt(["FORMAT=WKT2_2019"]),
            geographic=bool(system.IsGeographic()),
            local=bool(system.IsLocal()),
            unit=system.GetLinearUnits(),
            area=area,
        )


def describe(crs: str) -> str:
    return parse(crs).name if crs else tr("no CRS")


def known(crs: str) -> str:
    """Empty in place of the stand-ins that a GeoPackage has for no CRS."""
    return "" if re.match(r'\w+\["Undefined[ _](geographic|cartesian|SRS)', crs, re.I) else crs


def is_geographic(crs: str) -> bool:
    return bool(crs) and parse(crs).geographic


def is_local(crs: str) -> bool:
    """Whether it is a mine grid or the like, with no known place on the Earth."""
    return not crs or parse(crs).local


def unit_length(crs: str) -> float:
    """Metres in one unit of a projected CRS."""
    return parse(crs).unit if crs else 1.0


@lru_cache(maxsize=64)
def same(first: str, second: str) -> bool:
    if first == second or not (first and second):
        return first == second
    with gdal_errors(_cannot_convert(first, second)):
        options = ["IGNORE_DATA_AXIS_TO_SRS_AXIS_MAPPING=YES"]
        return bool(_reference(first).IsSame(_reference(second), options))


def could_be_degrees(xy: np.ndarray) -> bool:
    return bool((np.abs(xy) <= (360, 90)).all())


def wrapped(degrees: Any) -> Any:
    """Longitudes, or their differences, from −180 up to 180."""
    return (degrees + 180) % 360 - 180


def require(crs: str, xy: np.ndarray, name: str, others: str) -> None:
    """Refuse a layer with no CRS, unless the `others` lack one too and it isn't in degrees."""
    if bool(crs) != bool(others) or (not crs and could_be_degrees(xy)):
        message = (
            tr("“{name}” has a CRS, but the grid or another input has none.")
            if crs
            else tr("“{name}” has no CRS.")
        )
        advice = tr("Assign one in the layer's Properties > Source, or with Assign projection.")
        raise UserError(f"{message.format(name=name)} {advice}")


def _cannot_convert(source: str, target: str) -> str:
    message = tr("Coordinates cannot be converted from {source} to {target}.")
    return message.format(source=describe(source), target=describe(target))


def transform(xy: np.ndarray, source: str, target: str) -> np.ndarray:
    """Points (n, 2) in another CRS; infinite where it cannot hold them."""
    for leg in route(source, target):
        xy = _converted(xy, *leg)[:, :2]
    return xy


def route(source: str, target: str) -> tuple[CoordinateOperation, ...]:
    """The steps from one CRS to another, through any datum transformation that was chosen."""
    return () if same(source, target) else _route(source, target, chosen.get())


@lru_cache(maxsize=64)
def _route(
    source: str, target: str, choices: DatumChoices | None
) -> tuple[CoordinateOperation, ...]:
    legs = [CoordinateOperation(source, target)]
    if choices and choices.operations and not (is_local(source) or is_local(target)):
        legs = choices.route(source, target, _same_datum)
    return tuple(leg for leg in legs if not same(leg.source, leg.target))


def _same_datum(first: str, second: str) -> bool:
    with gdal_errors(_cannot_convert(first, second)):
        options = ["CRITERION=EQUIVALENT_EXCEPT_AXIS_ORDER_GEOGCRS"]
        options.append("IGNORE_DATA_AXIS_TO_SRS_AXIS_MAPPING=YES")
        return bool(
            _reference(first).CloneGeogCS().IsSame(_reference(second).CloneGeogCS(), options)
        )


def _transformation(source: str, target: str, pipeline: str) -> osr.CoordinateTransformation:
    ends = _reference(source), _reference(target)
    options = osr.CoordinateTransformationOptions()
    if pipeline:
        options.SetOperation(pipeline)
        for end in ends:  # the pipeline takes east first already, so GDAL must not swap the axes
            end.SetAxisMappingStrategy(osr.OAMS_AUTHORITY_COMPLIANT)
    return osr.CreateCoordinateTransformation(*ends, options)


def _converted(xy: np.ndarray, source: str, target: str, pipeline: str = "") -> np.ndarray:
    result = np.full((len(xy), 3), np.inf)
    rows = np.flatnonzero(np.isfinite(xy).all(axis=1))
    with gdal_errors(_cannot_convert(source, target)):
        convert = _transformation(source, target, pipeline).TransformPoints
        gdal.PushErrorHandler("CPLQuietErrorHandler")  # a point out of reach is no failure
        try:
            for start in range(0, len(rows), _POINTS_AT_ONCE):
                progress.check()
                batch = rows[start : start + _POINTS_AT_ONCE]
                result[batch] = convert(xy[batch].tolist())
        finally:
            gdal.PopErrorHandler()
    return result


def ground_lengths(starts: np.ndarray, ends: np.ndarray, crs: str) -> np.ndarray:
    """Metres on the ground between pairs of points that lie close together."""
    places = transform(np.r_[starts, ends], crs, LONGITUDE_LATITUDE)
    first, second = np.split(_converted(places, LONGITUDE_LATITUDE, _GEOCENTRIC), 2)
    with np.errstate(invalid="ignore"):
        return np.linalg.norm(first - second, axis=1)


def is_true_length(crs: str, xy: np.ndarray) -> bool:
    """Whether map lengths are ground lengths among these points, stray ones aside."""
    if is_local(crs):
        return True
    if is_geographic(crs) or re.search("(Pseudo|Web).Mercator", describe(crs)):
        return False
    # A step of a metre east and one north: at the points' median, then towards two corners.
    places = np.repeat(np.percentile(xy, [50, 10, 90], axis=0), 2, axis=0)
    steps = np.tile(np.eye(2), (3, 1)) / unit_length(crs)
    error = np.abs(ground_lengths(places, places + steps, crs) - 1)
    return bool(error[:2].max() < _SCALE_TOLERANCE and error.max() < _EDGE_TOLERANCE)


def too_wide(name: str) -> UserError:
    message = tr("“{name}” spans too much of the Earth for one grid. Clip it to the study area.")
    return UserError(message.format(name=name))


def fitting(crs: str, xy: np.ndarray, name: str) -> str:
    """`crs` if it is in true lengths here; else the UTM zone, or if wide an equal-area CRS."""
    require(crs, xy, name, crs)
    if is_true_length(crs, xy):
        return crs
    longitude, latitude = transform(xy, crs, LONGITUDE_LATITUDE).T
    if not (np.abs(latitude) <= 90).all():
        message = tr("The coordinates of “{name}” cannot be in {crs}. Assign its true CRS.")
        raise UserError(message.format(name=name, crs=describe(crs)))
    middle = np.degrees(np.angle(np.exp(1j * np.radians(longitude)).mean()))  # the circular mean
    offsets = wrapped(longitude - middle)  # whole across the 180th meridian
    east = (middle + (offsets.min() + offsets.max()) / 2 + 180) % 360  # from 180° west
    north = (latitude.min() + latitude.max()) / 2
    if np.ptp(offsets) <= _WIDEST_UTM and abs(north) < 80:
        zone_1 = 32601 if north >= 0 else 32701
        return parse(f"EPSG:{zone_1 + int(east // 6)}").wkt
    definition = f"+proj=laea +lat_0={north:.1f} +lon_0={east - 180:.1f} +datum=WGS84 +units=m"
    return parse(definition).wkt.replace('"unknown"', f'"{definition}"', 1)
