"""A column as numbers, with one decimal mark and one unit."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..raster.no_data import missing_assays, missing_numbers
from ..runtime.text import tr
from .cells import Column, TextCells
from .spellings import ABOVE, BELOW, COMMA, GROUPED, POINT, TWO_WAYS
from .units import in_ppm, unit_in, usual_unit

NOTATION_ROWS = 500  # these show a table's decimal mark
_MARKS = {".": POINT, ",": COMMA, "": 0}


class Numbers(NamedTuple):
    """A column: NaN where missing. A value below detection holds its limit, or 0 if unknown."""

    values: np.ndarray
    below: np.ndarray
    above: np.ndarray
    unread: Sequence[str] = ()  # some of the texts that are neither numbers nor known codes
    unit: str = ""
    limits: np.ndarray | None = None  # of detection, for each row, where the table gives them


class Notation(NamedTuple):
    """What a whole table says about `1,234` and `1.234`."""

    decimal: str = ""  # its mark, which counts where a column shows none of its own
    certain: bool = False  # the user gave that mark, so it always counts
    spreadsheet: bool = False  # stored numbers have points, whatever the typed text has

    def shown_by(self, columns: Iterable[Column]) -> Notation:
        """With the one decimal mark that these columns show, if none is known yet."""
        marks = 0
        for column in columns:
            marks |= _marks_shown(TextCells.of(column[:NOTATION_ROWS]).meanings(), self)
        return self._replace(decimal=self.decimal or {POINT: ".", COMMA: ","}.get(marks, ""))


def read_numbers(
    column: Column,
    name: str,
    notation: Notation | None = None,
    unit: str = "",
    row_ppm: np.ndarray | None = None,
) -> Numbers:
    """Read numbers or text, and bring them to `unit`: by default that in the name.

    `row_ppm` is the size of each row's unit, or 0. A unit in the cell itself counts before it.
    """
    if isinstance(column, np.ndarray) and column.dtype.kind in "fiub":
        values = column.astype(float)
        bounds = np.zeros(len(column), "i1")
        unit_ppm = np.zeros(len(column))
        unread = []
    else:
        cells = TextCells.of(column)
        meanings = cells.meanings()
        values, bounds, unit_ppm = meanings["value"].copy(), meanings["bound"], meanings["ppm"]
        thousands = _in_thousands(cells, meanings, name, notation or Notation())
        values[thousands] = np.round(values[thousands] * 1000)
        unread = cells[meanings["unread"]].distinct_texts()[:3]
    values = without_codes(values)
    if row_ppm is not None:
        unit_ppm = np.where(unit_ppm > 0, unit_ppm, row_ppm)
    unit = unit or unit_in(name)
    if unit_ppm.any():
        unit = unit or _only_unit(values, unit_ppm, bounds, name)
        _convert(values, unit_ppm, in_ppm(unit))
    over = (bounds == ABOVE) & (values == 0)  # with no limit given, the most that was measured
    if over.any():
        values[over] = values[values > 0].max(initial=0) or np.nan
    return Numbers(values, below=bounds == BELOW, above=bounds == ABOVE, unread=unread, unit=unit)


def without_codes(values: np.ndarray) -> np.ndarray:
    """With NaN for −9999 and the like, and 0 for what is too small to compute with."""
    values = np.where(missing_numbers(values), np.nan, values)
    values[np.abs(values) < 1e-300] *= 0  # −0 keeps its sign, for −0° 30′
    return values


def _marks_shown(meanings: np.ndarray, notation: Notation) -> int:
    """The decimal marks that some cell plainly has, as bits."""
    marks, doubts = meanings["mark"], meanings["doubt"]
    stored = (marks == POINT) & (doubts != GROUPED) & notation.spreadsheet
    return int(np.bitwise_or.reduce(marks[(doubts != TWO_WAYS) & ~stored]))


def _in_thousands(
    cells: TextCells, meanings: np.ndarray, name: str, notation: Notation
) -> np.ndarray:
    """Which of the cells like `1,234` and `1.234` are in thousands."""
    values, doubts, bounds = meanings["value"], meanings["doubt"], meanings["bound"]
    decimal = _MARKS[notation.decimal]
    if not notation.certain:
        decimal = _marks_shown(meanings, notation) or decimal
    thousands_mark = POINT if decimal == COMMA else COMMA
    doubtful = (doubts == TWO_WAYS) & (meanings["mark"] == thousands_mark)
    points_group = decimal == COMMA and (doubts == GROUPED).any()  # as in 1.234,5
    if notation.spreadsheet and decimal == COMMA and not points_group:
        maybe_stored = doubtful & (bounds == 0)
        # A stored number never ends in 0, so one that does shows them to be typed.
        if not any(text.endswith("0") for text in cells[maybe_stored].written()):
            doubtful &= ~maybe_stored
    # Among decimal commas, 1.234 is as likely typed by habit as grouped.
    if not (notation.certain or decimal == POINT or points_group):
        upper_limits = (bounds == ABOVE) & (values == np.round(values))  # >10,000
        ambiguous = cells[doubtful & ~upper_limits]
        if len(ambiguous):
            message = tr(
                "In the column “{name}”, {text} can be read two ways. Import the table with "
                "Import assays and set its decimal mark."
            )
            raise UserError(message.format(name=name, text=ambiguous.written()[0]))
    return doubtful


def _only_unit(values: np.ndarray, unit_ppm: np.ndarray, bounds: np.ndarray, name: str) -> str:
    """The unit for a column that names none. Bare numbers beside `1.2%` could be in any."""
    stated = unit_ppm > 0
    levels, counts = np.unique(unit_ppm[stated], return_counts=True)
    bare = (values[~stated] > 0).any()
    if bare and (len(levels) > 1 or (stated & (bounds != BELOW)).any()):
        message = tr(
            "The values of “{name}” are not all in one unit. Add the unit of its bare numbers to "
            "its name, as in Cu_ppm."
        )
        raise UserError(message.format(name=name))
    return usual_unit(levels[counts.argmax()])


def _convert(values: np.ndarray, unit_ppm: np.ndarray, ppm: float) -> None:
    """Bring the values whose unit is known to one of `ppm` parts per million."""
    rows = np.flatnonzero((unit_ppm > 0) & (unit_ppm != ppm) & (values != 0) & ~np.isnan(values))
    # A negative in a list of codes for missing, such as -99, would be none once it is scaled.
    rows = rows[~missing_assays(values[rows])]
    levels, which = np.unique(values[rows] * unit_ppm[rows] / ppm, return_inverse=True)
    # Rounded, so that <0.07 ppm and <70 ppb are one limit.
    values[rows] = np.array([float(f"{level:.14g}") for level in levels.tolist()])[which]
