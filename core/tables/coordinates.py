"""Find a table's pair of coordinate columns, and check them against a CRS."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from .. import crs as crs_
from ..errors import UserError
from ..text import tr

# The words for x and y, the plainest first; and whether they mean degrees (None: either).
_WORDS = [
    ("longitude|longitud|long|lon|lng|经度", "latitude|latitud|lat|纬度", True),
    ("eastings?|east|leste|este", "northings?|north|norte", False),
    ("x", "y", None),
    ("e", "n", False),
]
_MARGIN = 30  # degrees beyond the area that a CRS is meant for


def coordinate_pairs(names: Sequence[str], geographic: bool = False) -> list[tuple[str, str]]:
    """Names that differ only in saying x or y, such as `XCOO` and `YCOO`; the likeliest first."""
    found = []
    for order, (x_word, y_word, degrees) in enumerate(_WORDS):
        for x in names:
            for stem in _stems(x, x_word):
                for y in names:
                    if y != x and stem in _stems(y, y_word):
                        unsuited = degrees is not None and degrees != geographic
                        case = x.isupper() != y.isupper()
                        found.append(
                            ((order == 3, unsuited, bool(stem[0] or stem[1]), case), (x, y))
                        )
    return list(dict.fromkeys(pair for _, pair in sorted(found, key=lambda entry: entry[0])))


def _stems(name: str, word: str) -> list[tuple[str, str]]:
    """What stands before and after the word, wherever it does in the name."""
    text = re.sub(r"[\W_]+", " ", name.casefold()).strip()
    # A lone E or N must stand apart from other letters, or Fe and Fn would be a pair.
    pattern = rf"(?:(?<![a-z])|(?<=utm)|(?<=mga)){word}(?![a-z])" if word in "en" else word
    text = re.sub(r" [nsew]$", "", text) if len(word) > 1 else text
    return [(text[: m.start()], text[m.end() :]) for m in re.finditer(pattern, text)]


def placed(xy: np.ndarray) -> np.ndarray:
    """Which rows have a position. Tables write 0, 0 for none, where the rest lie far from there."""
    known = np.isfinite(xy).all(axis=1)
    zero = (xy == 0).all(axis=1)
    rest = xy[known & ~zero]
    if len(rest) and (np.abs(np.median(rest, axis=0)) > 3 * rest.std(axis=0)).any():
        return known & ~zero
    return known


def check_coordinates(xy: np.ndarray, crs: str, pair: tuple[str, str]) -> None:
    """Refuse coordinates that cannot be in this CRS."""
    if crs_.is_geographic(crs):
        wrong = ~(np.abs(xy) <= (360, 90)).all(axis=1)
    elif crs_.is_local(crs):
        wrong = np.zeros(len(xy), bool)
    else:
        longitude, latitude = crs_.transform(xy, crs, crs_.LONGITUDE_LATITUDE).T
        wrong = ~np.isfinite(latitude) | crs_.could_be_degrees(xy)
        if not wrong.any() and (use := crs_.parse(crs).area_of_use):
            eastward = (longitude - use.west + _MARGIN) % 360
            wrong = eastward > ((use.east - use.west) % 360 or 360) + 2 * _MARGIN
            wrong |= (latitude < use.south - _MARGIN) | (latitude > use.north + _MARGIN)
            wrong &= wrong.mean() > 0.5
    if wrong.any():
        message = tr(
            "The columns “{x}” and “{y}” cannot be coordinates in {crs}: one row has {first:.10g}, "
            "{second:.10g}. Check the CRS, and that X and Y are not swapped."
        )
        first, second = xy[wrong][0]
        facts = {"crs": crs_.describe(crs), "first": first, "second": second}
        raise UserError(message.format(x=pair[0], y=pair[1], **facts))
