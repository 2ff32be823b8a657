"""One cell as people write it: decimal commas, thousands marks, `<0.2`, `bdl`, `NSS`, `5 ppb`."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from .units import UNIT, folded, in_ppm

POINT, COMMA = 1, 2
BELOW, ABOVE = -1, 1
TWO_WAYS, GROUPED = 1, 2

_LIMIT = r"dl|lod|ldl|lld|mdl|loq|lor|ld|lq|idl|rl|detection(limit)?"
_BELOW = re.compile(
    rf"(<|below)?({_LIMIT})|<?(bdl|bd|bld|bql|nd|n/d|nn|tr|traces?|nil|notdetected|未检出)|<"
)
_ABOVE = re.compile(rf">({_LIMIT}|udl|uld|ul|max)?|adl|over(range|limit)")
_MISSING = re.compile(
    r"|[-_/*?]+|na|nan|#?n/a|null|none|nodata|missing|nss|n/?s|i/?s|ins|insuf\w*|lnr|snr|nr|nb"
    r"|nosample|not(analy[sz]ed|assayed|sampled|received)|[+-]?inf(inity)?|#[a-z/0]+[!?]"
)
_PLAIN = re.compile(r"-?([0-9]{1,30})(?:([.,])([0-9]+))?")
_NUMBER = re.compile(
    rf"([<>]?)=?([+-]?)([.,]?[0-9][0-9.,]*)(e[+-]?[0-9]{{1,3}})? ?(?:({UNIT})|([lnugj*]))?"
)
_SPACES = re.compile(r"(?<=[0-9])[ '’](?=[0-9]{3}(?![0-9]))|(?<![0-9])[\s']+|\s+(?![0-9])")
_SIGNS = str.maketrans(
    {**dict.fromkeys("−–—‐", "-"), **dict.fromkeys("≤⩽", "<"), **dict.fromkeys("≥⩾", ">")}
)
_THOUSANDS = {
    mark: re.compile(rf"[1-9][0-9]{{0,2}}([{mark}][0-9]{{2,3}})*[{mark}][0-9]{{3}}")
    for mark in ".,"
}
# Letters after a number, as the USGS and environmental laboratories qualify it.
_BOUNDS = {**dict.fromkeys("<lnu", BELOW), **dict.fromkeys(">g", ABOVE)}


class Cell(NamedTuple):
    value: float  # NaN if missing; beyond a limit it is that limit, or 0 if unknown
    mark: int = 0  # the decimal mark that this reading takes
    doubt: int = 0  # TWO_WAYS if that mark may be one of thousands; GROUPED if both marks show
    bound: int = 0
    ppm: float = 0  # the size of the unit that is written beside it


def parse(cell: object) -> Cell | None:
    """None for text that means nothing here."""
    if not isinstance(cell, str):
        return Cell(float(cell) if isinstance(cell, (int, float)) else math.nan)
    if plain := _PLAIN.fullmatch(cell):
        whole, mark, fraction = plain.groups()
        if not mark:
            return Cell(float(cell))
        two_ways = len(fraction) == 3 and len(whole) <= 3 and whole[0] != "0"
        return Cell(float(cell.replace(",", ".")), POINT if mark == "." else COMMA, two_ways)
    text = _SPACES.sub("", folded(cell).translate(_SIGNS))
    if match := _NUMBER.fullmatch(text):
        return _number(*match.groups(""))
    word = text.replace(".", "")
    if _MISSING.fullmatch(word):
        return Cell(math.nan)
    if _BELOW.fullmatch(word):
        return Cell(0, bound=BELOW)
    return Cell(0, bound=ABOVE) if _ABOVE.fullmatch(word) else None


def is_number(text: str) -> bool:
    cell = parse(text)
    return cell is not None and not math.isnan(cell.value)


def _number(bound: str, sign: str, digits: str, exponent: str, unit: str, flag: str) -> Cell | None:
    readings = []
    for code, mark, other in (POINT, ".", ","), (COMMA, ",", "."):
        whole, _, fraction = digits.partition(mark)
        grouped = other in whole
        if (fraction.isdigit() or not fraction) and (
            not grouped or (_THOUSANDS[other].fullmatch(whole) and not exponent)
        ):
            value = float(f"{sign}{whole.replace(other, '')}.{fraction}{exponent}")
            readings.append((grouped, value, code if grouped or fraction else 0))
    if not readings:
        return None
    grouped, value, code = min(readings)
    doubt = GROUPED if grouped else TWO_WAYS if len(readings) == 2 and code else 0
    return Cell(value, code, doubt, _BOUNDS.get(bound or flag, 0), in_ppm(unit) if unit else 0)
