"""Whether coordinates can be what they are said to be."""

from __future__ import annotations

import numpy as np

from ..errors import UserError
from ..runtime import progress
from ..runtime.text import tr
from ..runtime.thinning import thinned
from ..space import crs as crs_

_REFUSED_DEGREES = 30  # beyond the area that a CRS is meant for
_WARNED_DEGREES = 5
_CHECKED_POSITIONS = 20_000  # of a larger table


def check_plausible(xy: np.ndarray, crs: str, pair: tuple[str, str]) -> None:
    """Refuse coordinates that cannot be in this CRS, and warn of unlikely ones."""
    if crs_.is_local(crs):
        return
    degrees = (np.abs(xy) <= (360, 90)).all(axis=1)
    if crs_.is_geographic(crs):
        wrong = ~degrees
    else:
        # Small numbers are degrees, unless the rest run on from them, as around a grid's origin.
        apart = degrees.all() or np.abs(xy[~degrees]).max(axis=1).min() > 100_000
        wrong = (degrees & apart) | (np.abs(xy) > 1e9).any(axis=1)
    facts = {"x": pair[0], "y": pair[1], "crs": crs_.describe(crs)}
    advice = tr("Check the CRS, and that X and Y are not swapped.")
    if not wrong.any():
        xy = thinned(xy, _CHECKED_POSITIONS)
        beyond = _beyond_area(xy, crs)
        wrong = np.isinf(beyond)
        if np.median(beyond) > _REFUSED_DEGREES and not crs_.is_geographic(crs):
            wrong = beyond > _REFUSED_DEGREES
        elif np.median(beyond) > _WARNED_DEGREES and not wrong.any():
            message = tr("“{x}” and “{y}” lie outside the area that {crs} is meant for.")
            progress.note(f"{message.format(**facts)} {advice}", warning=True)
    if wrong.any():
        message = tr(
            "The columns “{x}” and “{y}” cannot be coordinates in {crs}: one row has {first:.10g}, "
            "{second:.10g}."
        )
        first, second = xy[wrong][0]
        raise UserError(f"{message.format(first=first, second=second, **facts)} {advice}")


def _beyond_area(xy: np.ndarray, crs: str) -> np.ndarray:
    """Degrees from the area that the CRS is meant for; infinite if nowhere on the Earth."""
    places = crs_.transform(xy, crs, crs_.LONGITUDE_LATITUDE)
    real = np.isfinite(places).all(axis=1)
    beyond = np.where(real, 0.0, np.inf)
    if area := crs_.parse(crs).area:
        west, south, east, north = area
        longitude, latitude = places[real].T
        half_width = ((east - west) % 360 or 360) / 2
        sideways = np.abs(crs_.wrapped(longitude - west - half_width)) - half_width
        beyond[real] = np.max([sideways, south - latitude, latitude - north], axis=0)
    return beyond
