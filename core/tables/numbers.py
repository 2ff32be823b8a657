"""Numbers as people write them: decimal commas, thousands marks, `<0.2`, `bdl`, `NSS`."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..text import tr

_BELOW = re.compile(
    r"<?(bdl|bd|bld|nd|dl|lod|ldl|lld|mdl|loq|ld|lq|tr|trace|notdetected|belowdetection(limit)?)|<"
)
_MISSING = re.compile(
    r"|-+|\*+|\?+|x|na|nan|#?n/a|null|none|nodata|missing|nss|ns|is|i/s|ins|lnr|nr|#[a-z/0]+[!?]"
)
_NUMBER = re.compile(r"([<>≤≥]?)=?([+-]?)([0-9.,]*[0-9][0-9.,]*)(e[+-]?[0-9]{1,3})?")
_GROUPED = {mark: re.compile(rf"[1-9][0-9]{{0,2}}([{mark}][0-9]{{3}})+") for mark in ".,"}
_SENTINEL = re.compile(r"-9{3,}(\.9+|\.0|\.25)?")
_OTHER = {".": ",", ",": "."}


class Numbers(NamedTuple):
    """A column: NaN where missing. A value below detection holds its limit, or 0 if unknown."""

    values: np.ndarray
    below: np.ndarray
    above: np.ndarray
    unread: list[str]  # texts that are neither numbers nor known codes


class _Cell(NamedTuple):
    readings: dict[str, float]  # its value under each decimal mark that makes sense of it
    bound: str = ""


def read_numbers(
    column: np.ndarray, name: str, decimal: str = "", certain: bool = False
) -> Numbers:
    """Read a column of numbers or of text.

    `decimal` is the mark (`.` or `,`) that the rest of the table uses, if known. It settles `1,234`
    where the column itself does not; if it is `certain`, it always does.
    """
    if column.dtype.kind in "fiub":
        values = column.astype(float)
        odd = np.unique(values[(values <= -999) | (values > 9e29)])
        values[np.isin(values, [value for value in odd if _is_sentinel(value)])] = np.nan
        return Numbers(values, *np.zeros((2, len(values)), bool), [])

    index: dict[object, int] = {}
    rows = np.array([index.setdefault(cell, len(index)) for cell in column.tolist()], int)
    cells = {text: _parse(text) for text in index}
    mark = decimal if certain else _settle(cells, name, decimal)
    read = [cell or _Cell({}) for cell in cells.values()]
    values = np.array([c.readings.get(mark, next(iter(c.readings.values()), np.nan)) for c in read])
    bounds = np.array([cell.bound for cell in read], str)
    unread = [str(text) for text, cell in cells.items() if cell is None]
    return Numbers(values[rows], (bounds == "<")[rows], (bounds == ">")[rows], unread)


def decimal_mark(texts: Iterable[object]) -> str:
    """The one mark that these texts show to be decimal; empty if they show none, or both."""
    marks = _marks(_parse(text) for text in set(texts))
    return marks.pop() if len(marks) == 1 else ""


def is_number(text: str) -> bool:
    cell = _parse(text)
    return bool(cell and cell.readings)


def _is_sentinel(value: float) -> bool:
    return not abs(value) < 9e29 or bool(value <= -999 and _SENTINEL.fullmatch(f"{value:.7g}"))


def _marks(cells: Iterable[_Cell | None]) -> set[str]:
    return {mark for cell in cells if cell and len(cell.readings) == 1 for mark in cell.readings}


def _settle(cells: dict[object, _Cell | None], name: str, decimal: str) -> str:
    """The decimal mark for cells that can be read two ways."""
    marks = _marks(cells.values()) or set(decimal)
    mark = marks.pop() if len(marks) == 1 else ""
    for text, cell in cells.items():
        if not cell or len({repr(value) for value in cell.readings.values()}) < 2:
            continue
        # 1.234 is a decimal unless commas are; then it is as likely typed by habit as grouped.
        if (not mark) if "," in str(text) else (mark == "," and not _groups(cells)):
            message = tr(
                "In the column “{name}”, {text} can be read two ways. Import the table with "
                "Import assays and set its decimal mark."
            )
            raise UserError(message.format(name=name, text=text))
    return mark or "."


def _groups(cells: dict[object, _Cell | None]) -> bool:
    """Whether a column with decimal commas plainly marks thousands with points (1.234,5)."""
    return any(
        cell and "." in str(text) and set(cell.readings) == {","} for text, cell in cells.items()
    )


def _parse(value: object) -> _Cell | None:
    """None for text that means nothing here."""
    if value is None:
        return _Cell({})
    if isinstance(value, (int, float)):
        return _Cell(dict.fromkeys(".,", np.nan if _is_sentinel(value) else float(value)))
    text = unicodedata.normalize("NFKC", str(value)).casefold().replace("−", "-").replace("–", "-")
    text = re.sub(r"(?<=[0-9])[ '’](?=[0-9]{3}\b)|(?<![0-9])[\s']+|\s+(?![0-9])", "", text)
    match = _NUMBER.fullmatch(text)
    if not match:
        word = text.replace(".", "").replace("—", "-")
        if _BELOW.fullmatch(word):
            return _Cell(dict.fromkeys(".,", 0.0), "<")
        return _Cell({}) if _MISSING.fullmatch(word) else None
    bound, sign, digits, exponent = match.groups("")
    readings = {}
    for mark, other in _OTHER.items():
        whole, _, fraction = digits.partition(mark)
        regular = other not in whole or _GROUPED[other].fullmatch(whole)
        if regular and (fraction.isdigit() or not fraction):
            number = float(f"{sign}{whole.replace(other, '')}.{fraction}{exponent}")
            readings[mark] = math.nan if _is_sentinel(number) else number
    return _Cell(readings, bound.replace("≤", "<").replace("≥", ">")) if readings else None
