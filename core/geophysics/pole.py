"""Reduction to the pole: the inducing field's direction over a grid, and the filter itself."""

from __future__ import annotations

import math
import re
from contextlib import suppress
from datetime import date

import numpy as np

from ..errors import UserError
from ..runtime import progress
from ..runtime.text import tr
from ..space import crs
from ..space.grid import Grid
from .igrf import Direction, field_direction

# Degrees. The filter's gain reaches 1 / sin² of the inclination, which is 8.5 here.
LEAST_INCLINATION = 20


def decimal_year(text: str) -> float:
    """From a date such as 2015-06-30, or from a month or a year, taken at its middle.

    >>> decimal_year("2015"), decimal_year("2015.2"), round(decimal_year("2015-04-01"), 2)
    (2015.5, 2015.2, 2015.25)
    """
    if re.fullmatch(r"\d{4}(\.\d+)?", text):
        return float(text) + (0 if "." in text else 0.5)
    if parts := re.fullmatch(r"(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?)(?:[T ].*)?)?", text):
        with suppress(ValueError):
            day = date(*map(int, parts.groups(default="15")))  # a month alone is its 15th
            return day.year + (day.timetuple().tm_yday - 1) / 365.25
    message = tr("“{text}” is not a date. Write it like 2015-06-30, or give the year alone.")
    raise UserError(message.format(text=text))


def direction_over(
    grid: Grid,
    year: float | None = None,
    inclination: float | None = None,
    declination: float | None = None,
) -> Direction:
    """The inducing field at the grid's centre, with its declination turned to the grid's north.

    An angle that is not given, in degrees and from true north, is the IGRF's in `year`.
    """
    place = _centre(grid)
    if inclination is None or declination is None:
        if year is None:
            message = tr(
                "Reduction to the pole needs the survey's date, or both the inclination and the "
                "declination of the Earth's field."
            )
            raise UserError(message)
        if place is None:
            message = tr(
                "The grid has no known place on the Earth, so the IGRF cannot be used. Assign its "
                "CRS, or give the inclination and the declination."
            )
            raise UserError(message)
        igrf = field_direction(place[0], place[1], year)
        inclination = igrf.inclination if inclination is None else inclination
        declination = igrf.declination if declination is None else declination
    message = tr(
        "Reduced to the pole from an inclination of {inclination:.1f}° and a declination of "
        "{declination:.1f}°."
    )
    progress.note(message.format(inclination=inclination, declination=declination))
    if abs(inclination) < LEAST_INCLINATION:
        message = tr(
            "This is near the magnetic equator, so reduction to the pole is stabilised: bodies "
            "that strike north–south come out too weak. Compare the analytic signal of the "
            "unreduced field."
        )
        progress.note(message, warning=True)
    return Direction(inclination, declination + (0 if place is None else _true_north(grid, place)))


def _centre(grid: Grid) -> np.ndarray | None:
    """Its longitude and latitude, if it has a place on the Earth."""
    if crs.is_local(grid.crs):
        return None
    return crs.transform(grid.to_crs(grid.size[None] / 2), grid.crs, crs.LONGITUDE_LATITUDE)[0]


def _true_north(grid: Grid, place: np.ndarray) -> float:
    """In degrees clockwise from the grid's north."""
    meridian = np.clip(place + [(0, -0.001), (0, 0.001)], (-360, -90), (360, 90))
    start, end = crs.transform(meridian, crs.LONGITUDE_LATITUDE, grid.crs)
    return math.degrees(math.atan2(*(end - start)))


def pole_response(east: np.ndarray, north: np.ndarray, field: Direction) -> np.ndarray:
    """What to multiply a spectrum by, at these wavenumbers, for bodies magnetised along `field`.

    Field and magnetisation each scale a wave by sin I + i cos I cos(its azimuth - D), so the
    filter divides by the square of that. Near the equator the phase is still undone in full, but
    the gain is that of `LEAST_INCLINATION`.
    """
    inclination, declination = map(math.radians, field)
    steeper = max(abs(inclination), math.radians(LEAST_INCLINATION))
    tiny = np.float32(1e-30)  # 0 / 0 gives 0: a wave that the survey could not see stays unseen
    along = east * math.sin(declination) + north * math.cos(declination)
    along /= np.sqrt(east * east + north * north) + tiny
    vertical, horizontal = math.sin(inclination), math.cos(inclination) * along
    power = vertical**2 + horizontal**2 + tiny
    gain = 1 / (power * (math.sin(steeper) ** 2 + (math.cos(steeper) * along) ** 2))
    response = np.empty(along.shape, np.complex64)
    response.real = gain * (vertical**2 - horizontal**2)
    response.imag = gain * (-2 * vertical * horizontal)
    return response
