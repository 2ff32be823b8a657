"""One cell as people write it: decimal commas, thousands marks, `<0.2`, `bdl`, `NSS`, `5 ppb`."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from .units import UNIT, folded, in_ppm

POINT, COMMA = 1, 2  # decimal marks, as bits
BELOW, ABOVE = -1, 1
TWO_WAYS, GROUPED = 1, 2  # see `Meaning.doubt`
MAX_NUMBER_LENGTH = 100  # characters; the patterns would be slow on a long note

# Most cells are like these, and need no other pattern. 1.234 is not: it may be in thousands.
_PLAIN_NUMBER = re.compile(r"(?!-?[0-9]{1,3}\.[0-9]{3}$)-?[0-9]+(\.[0-9]+)?")
_LIMIT = r"dl|lod|ldl|lld|mdl|loq|lor|ld|lq|idl|rl|detection(?:limit)?"
_NOT_DETECTED = (
    rf"(?:<|below)?(?:{_LIMIT})|<?(?:bdl|bd|bld|bql|nd|n/d|nn|tr|traces?|nil|notdetected|未检出)|<"
)
_ABOVE = re.compile(rf">({_LIMIT}|udl|uld|ul|max)?|adl|over(range|limit)")
_MISSING = re.compile(
    r"|[-_/*?]+|na|nan|#?n/a|null|none|nodata|missing|nss|n/?s|i/?s|ins|insuf\w*|lnr|snr|nr|nb"
    r"|nosample|not(analy[sz]ed|assayed|sampled|received)|[+-]?inf(inity)?|#[a-z/0]+[!?]"
)
_NUMBER = re.compile(
    rf"([<>]?)=?([+-]?)([.,]?[0-9][0-9.,]*)(e[+-]?[0-9]{{1,3}})? ?(?:({UNIT})|([lnugj*]))?"
)
# A code with its limit: N(10), G(5000), ND<5, <LOD: 12.
_WITH_LIMIT = re.compile(rf"(?:{_NOT_DETECTED}|[nl]|(g))[(:<]<?([0-9.,]+)\)?")
# Spaces and apostrophes mean nothing between thousands, or beside anything but a digit.
_SPACES = re.compile(r"(?<=[0-9])[ '’](?=[0-9]{3}(?![0-9]))|(?<![0-9])[\s']+|\s+(?![0-9])")
_SIGNS = str.maketrans(
    {**dict.fromkeys("−–—‐", "-"), **dict.fromkeys("≤⩽", "<"), **dict.fromkeys("≥⩾", ">")}
)
_THOUSANDS = {
    mark: re.compile(rf"[1-9][0-9]{{0,2}}([{mark}][0-9]{{2,3}})*[{mark}][0-9]{{3}}")
    for mark in ".,"
}
# As the USGS and environmental laboratories qualify a number: less, not detected, undetected;
# greater.
_BOUNDS = {**dict.fromkeys(["<", "l", "n", "u"], BELOW), **dict.fromkeys([">", "g"], ABOVE)}
_QUALIFIERS = {
    **_BOUNDS,
    **dict.fromkeys(["<=", "lt", "uj", "below", "lessthan", "non-detect", "nondetect"], BELOW),
    **dict.fromkeys([">=", "gt", "above", "greaterthan"], ABOVE),
}


class Meaning(NamedTuple):
    value: float  # NaN if missing; beyond a limit it is that limit, or 0 if unknown
    mark: int = 0  # the decimal mark that this reading takes
    doubt: int = 0  # TWO_WAYS if that mark may be one of thousands; GROUPED if both marks show
    bound: int = 0  # BELOW or ABOVE a limit
    ppm: float = 0  # the size of the unit that is written beside it
    unread: bool = False  # text that means nothing here


_UNREAD = Meaning(math.nan, unread=True)


def parse(cell: object) -> Meaning:
    """What a text, or a stored number, says as a measurement."""
    if not isinstance(cell, str):
        return Meaning(float(cell) if isinstance(cell, (int, float)) else math.nan)
    if len(cell) > MAX_NUMBER_LENGTH:
        return _UNREAD
    if match := _PLAIN_NUMBER.fullmatch(cell):
        return Meaning(float(cell), POINT if match[1] else 0)
    text = _normalised(cell)
    if match := _WITH_LIMIT.fullmatch(text):
        text = (">" if match[1] else "<") + match[2]
    if text.endswith("-") and text[0].isdigit():  # as old databases put the sign
        text = f"-{text[:-1]}"
    if match := _NUMBER.fullmatch(text):
        return _number(match)
    word = text.replace(".", "")
    if _MISSING.fullmatch(word):
        return Meaning(math.nan)
    if re.fullmatch(_NOT_DETECTED, word):
        return Meaning(0, bound=BELOW)
    return Meaning(0, bound=ABOVE) if _ABOVE.fullmatch(word) else _UNREAD


def is_number(text: str) -> bool:
    return text.replace(".", "", 1).isdecimal() or not math.isnan(parse(text).value)


def qualifies(text: str) -> int:
    """BELOW or ABOVE, if this text says so of a number in another cell; else 0."""
    return _QUALIFIERS.get(_normalised(text[:MAX_NUMBER_LENGTH])) or parse(text).bound


def _normalised(text: str) -> str:
    return _SPACES.sub("", folded(text).translate(_SIGNS))


def _number(match: re.Match[str]) -> Meaning:
    """Try each decimal mark. If both fit, take the reading without thousands, and doubt it."""
    bound, sign, digits, exponent, unit, flag = match.groups("")
    readings = []
    for mark, decimal, thousands in (POINT, ".", ","), (COMMA, ",", "."):
        whole, _, fraction = digits.partition(decimal)
        grouped = thousands in whole
        if fraction and not fraction.isdigit():
            continue
        if grouped and (exponent or not _THOUSANDS[thousands].fullmatch(whole)):
            continue
        value = float(f"{sign}{whole.replace(thousands, '')}.{fraction}{exponent}")
        readings.append((grouped, value, mark if grouped or fraction else 0))
    if not readings:
        return _UNREAD
    grouped, value, mark = min(readings)
    doubt = 0
    if grouped:
        doubt = GROUPED
    elif mark and len(readings) == 2:
        doubt = TWO_WAYS
    return Meaning(value, mark, doubt, bound=_BOUNDS.get(bound or flag, 0), ppm=in_ppm(unit))
