"""Coordinate reference systems, each given as text (WKT or `EPSG:…`); empty means none."""

from __future__ import annotations

import re
from functools import lru_cache

import numpy as np
from pyproj import CRS, Geod, Transformer
from pyproj.exceptions import ProjError

from .errors import UserError
from .text import tr

LONGITUDE_LATITUDE = "EPSG:4326"
_SCALE_TOLERANCE = 0.05  # continental conic projections stay within this; Mercator does not
_EDGE_TOLERANCE = 0.1
_WIDEST_UTM = 10  # degrees of longitude


@lru_cache(maxsize=64)
def parse(crs: str) -> CRS:
    try:
        return CRS.from_user_input(crs)
    except ProjError as error:
        raise UserError(tr("“{crs}” is not a known CRS.").format(crs=crs)) from error


def describe(crs: str) -> str:
    return parse(crs).name if crs else tr("no CRS")


def known(crs: str) -> str:
    """Empty in place of the stand-ins that a GeoPackage has for no CRS."""
    return "" if re.match(r'\w+\["Undefined[ _](geographic|cartesian|SRS)', crs, re.I) else crs


def is_geographic(crs: str) -> bool:
    return bool(crs) and parse(crs).is_geographic


def is_local(crs: str) -> bool:
    """Whether it is a mine grid or the like, with no known place on the Earth."""
    return not crs or parse(crs).is_engineering


def unit_length(crs: str) -> float:
    """Metres in one unit of a projected CRS."""
    return parse(crs).axis_info[0].unit_conversion_factor if crs else 1.0


@lru_cache(maxsize=64)
def same(first: str, second: str) -> bool:
    if first == second or not (first and second):
        return first == second
    return parse(first).equals(parse(second), ignore_axis_order=True)


def could_be_degrees(xy: np.ndarray) -> bool:
    return bool((np.abs(xy) <= (360, 90)).all())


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


@lru_cache(maxsize=64)
def _transformer(source: str, target: str) -> Transformer:
    try:
        return Transformer.from_crs(parse(source), parse(target), always_xy=True)
    except ProjError as error:
        message = tr("Coordinates cannot be converted from {source} to {target}.")
        raise UserError(message.format(source=describe(source), target=describe(target))) from error


def transform(xy: np.ndarray, source: str, target: str) -> np.ndarray:
    """Points (n, 2) in another CRS; infinite where it cannot hold them."""
    if same(source, target):
        return xy
    # pyproj takes an array of one for a scalar, which numpy deprecates: give it two.
    x, y = np.vstack([xy, xy[:1]]).T
    return np.column_stack(_transformer(source, target).transform(x, y))[: len(xy)]


def ground_lengths(starts: np.ndarray, ends: np.ndarray, crs: str) -> np.ndarray:
    """Metres on the ground between pairs of points."""
    first, second = (transform(xy, crs, LONGITUDE_LATITUDE).T for xy in (starts, ends))
    return Geod(ellps="WGS84").inv(*first, *second)[2]


def is_true_length(crs: str, xy: np.ndarray) -> bool:
    """Whether map lengths are ground lengths among these points, stray ones aside."""
    if is_local(crs):
        return True
    if is_geographic(crs) or re.search("(Pseudo|Web).Mercator", describe(crs)):
        return False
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
    middle = np.degrees(np.angle(np.exp(1j * np.radians(longitude)).mean()))
    offsets = (longitude - middle + 180) % 360 - 180  # whole across the 180th meridian
    east = (middle + (offsets.min() + offsets.max()) / 2 + 180) % 360
    north = (latitude.min() + latitude.max()) / 2
    if np.ptp(offsets) <= _WIDEST_UTM and abs(north) < 80:
        return parse(f"EPSG:{(32601 if north >= 0 else 32701) + int(east // 6)}").to_wkt()
    definition = f"+proj=laea +lat_0={north:.1f} +lon_0={east - 180:.1f} +datum=WGS84 +units=m"
    return CRS.from_json_dict({**parse(definition).to_json_dict(), "name": definition}).to_wkt()
