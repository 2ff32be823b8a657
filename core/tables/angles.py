"""Longitudes and latitudes as they are written: in one cell, or spread over several columns."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping

import numpy as np

from ..runtime import progress
from ..runtime.text import tr
from .axes import LATITUDE, LONGITUDE, words
from .cells import Column, TextCells
from .numbers import without_codes
from .spellings import MAX_NUMBER_LENGTH
from .units import folded

_POSITIVE = r"north|norte|nord|east|este|leste|est|ost|北纬?|东经?|с\.? ?ш\.?|в\.? ?д\.?|[nel]"
_NEGATIVE = r"south|sur|sul|sud|west|oeste|ouest|南纬?|西经?|ю\.? ?ш\.?|з\.? ?д\.?|[swo−–-]"
_SIDE = rf"(?:{_POSITIVE}|\+|({_NEGATIVE}))?"
_PART = r"([0-9]+(?:[.,][0-9]+)?)"
# Folding has turned º into o, ″ into ′′, and ˚ and ´ into a space and an accent.
_DEGREES = r"[°o\u030a*度도:/_ -]+| ?d(?:eg)? ?"
_MINUTES = r"['′’‘`\u0301分분:/_ -]+| ?m(?:in)? ?"
_SECONDS = r"[°o\u030a度'′’`\u0301分\"”“秒분초 ]*(?:sec ?)?"
_ANGLE = re.compile(
    rf"{_SIDE} ?{_PART}(?:(?:{_DEGREES}){_PART}(?:(?:{_MINUTES}){_PART})?)?{_SECONDS}{_SIDE}"
)
_DOTTED = re.compile(r"(\d+)\.(\d\d?)\.(\d\d?)(?!\d)")  # 41.30.00
_PACKED = re.compile(r"^(\D*\d{2,3})(\d\d)(\d\d(?:[.,]\d+)?\D*)$")  # 413000N
_PACKED_MINUTES = re.compile(r"^(\D*\d{2,3})(\d\d[.,]\d+\D*)$")  # 4130.000N, from a GPS
_AXES = LONGITUDE, LATITUDE
_HEMISPHERES = "[ewol]|east|west|o?este|leste|[东西]经?", "[ns]|north|south|norte|su[rl]|[南北]纬?"
_SAMPLED_ROWS = 500
# What another column adds to an angle: its sign, or so many parts to a degree.
_SIGN = 0
_PARTS = {
    60: r"m|mm|min(ut[eo]?n?)?s?|分|'|′",
    3600: r"s|ss|se[ckg](ond|und)?[eo]?n?s?|秒|\"|′′|''",
}
_PART_NAME = "(^| )(dec(imal)? ?)?({})( ?dec(imal)?s?)?$"
_HEMISPHERE_NAME = r"hemi\w*|dir\w*|card\w*|quad\w*|ref|h|n ?s|e ?w"


def read_angles(
    columns: Mapping[str, Column], name: str, axis: int
) -> tuple[np.ndarray, list[str]]:
    """Degrees east (`axis` 0) or north (1); and the other columns that held parts of them."""
    angles = _in_degrees(columns[name], name)
    negative = np.signbit(angles)
    angles = np.abs(angles)
    used = []
    decimal = angles > np.floor(angles)
    for other, parts in _companions(columns, name, axis):
        if parts == _SIGN:
            negative |= TextCells.of(columns[other]).map(_is_negative, bool)
        else:
            amounts = np.nan_to_num(_in_degrees(columns[other], other))
            # Beside decimal degrees, Lat_min is a minimum.
            if amounts[decimal].any() or decimal.all() or (np.abs(amounts) > 60).mean() > 0.5:
                continue
            angles += np.where(np.abs(amounts) > 60, np.nan, np.abs(amounts) / parts)
            negative |= amounts < 0  # under one degree, the sign stands on the minutes
        used.append(other)
        progress.note(tr("“{part}” is read as part of “{name}”.").format(part=other, name=name))
    if _counts_backwards(name) and not (negative & ~np.isnan(angles)).any():
        progress.note(tr("“{name}” counts west or south, so it is negated.").format(name=name))
        negative[:] = True
    return np.where(negative, -angles, angles), used


def _in_degrees(column: Column, name: str) -> np.ndarray:
    """No angle has thousands, so a comma is always its decimal mark."""
    cells = TextCells.of(column)
    meanings = cells.meanings()
    angles = without_codes(meanings["value"])
    packed = (np.abs(angles) > 1000) & bool(re.search("dms|ddmm", words(name)))
    spelled = meanings["unread"] | (meanings["bound"] != 0) | packed  # 34.5N looks qualified
    german = bool(re.search("l(ä|ae)nge|ost", words(name)))
    angles[spelled] = cells[spelled].map(lambda text: degrees(text, german))
    return angles


def degrees(text: str, german: bool = False) -> float:
    """An angle in any usual spelling; NaN for other text. O is west, but in German east.

    >>> [degrees(text) for text in ("41-30-00N", "41度30分0秒", "S 41°30'", "41d30m0s", "0413000W")]
    [41.5, 41.5, -41.5, 41.5, -41.5]
    """
    if len(text) > MAX_NUMBER_LENGTH:
        return math.nan
    text = re.sub(r"O\s*$|^O", "E" if german else "W", text)
    text = re.sub(r"(m ?[\d.,]+ ?)s(?![a-z])", r"\1", text)  # seconds, where S would be south
    text = _DOTTED.sub(r"\1 \2 \3", folded(text))
    text = _PACKED_MINUTES.sub(r"\1 \2", _PACKED.sub(r"\1 \2 \3", text))
    match = _ANGLE.fullmatch(text)
    if not match:
        return math.nan
    before, *parts, after = match.groups("")
    whole, minutes, seconds = (float(part.replace(",", ".") or 0) for part in parts)
    if max(minutes, seconds) > 60:
        return math.nan
    return (whole + minutes / 60 + seconds / 3600) * (-1 if before or after else 1)


def _companions(columns: Mapping[str, Column], name: str, axis: int) -> Iterator[tuple[str, int]]:
    """The other columns of an angle, each with its parts in a degree: 60, 3600, or `_SIGN`.

    Such a column names the axis, or follows the angle's other columns directly.
    """
    names = list(columns)
    wanted = [*_PARTS, _SIGN]
    last = names.index(name)  # of the angle's columns that stand together
    for index in [*range(last + 1, len(names)), *range(last)]:
        # What the name says besides the axis and a repeat's number. “field” is a blank heading.
        text, names_axis = re.subn(_AXES[axis], "", folded(names[index]))
        text = re.sub(r"[_() /.]+", " ", re.sub(r"(?<=\w)_\d+$", "", text)).strip()
        follows = index == last + 1 and not re.search(_AXES[1 - axis], text)
        nameless = follows and text == "field"
        may_be_sign = names_axis or nameless or re.fullmatch(_HEMISPHERE_NAME, text)
        if not (follows or may_be_sign):
            continue
        parts = next(
            (n for n, unit in _PARTS.items() if re.search(_PART_NAME.format(unit), text)), None
        )
        if may_be_sign and _holds_hemispheres(columns[names[index]], axis):
            parts = _SIGN
        elif not names_axis and len(text) == 1 and [parts] != wanted[:1]:
            parts = None  # a lone S is sulphur, unless it follows the minutes
        elif nameless or (follows and names_axis and text in "23"):
            parts = next((n for n in wanted if n in _PARTS), None)  # as in Lat1, Lat2, Lat3
        if parts is not None and parts in wanted:
            wanted.remove(parts)
            if follows:
                last = index
            yield names[index], parts


def _is_negative(side: str) -> bool:
    return bool(re.fullmatch(_NEGATIVE, folded(side)))


def _holds_hemispheres(column: Column, axis: int) -> bool:
    texts = [folded(text) for text in TextCells.of(column[:_SAMPLED_ROWS]).distinct_texts() if text]
    return bool(texts) and all(re.fullmatch(_HEMISPHERES[axis], text) for text in texts)


def _counts_backwards(name: str) -> bool:
    """Whether it is named as degrees west or south, as in `Longitude (W)`."""
    return bool(re.fullmatch(r"lon.* (w|west|oeste)|lat.* (s|south|su[rl])|西经|南纬", words(name)))
