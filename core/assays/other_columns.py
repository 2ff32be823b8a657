"""The columns of an imported table that are no elements: numbers if that loses nothing."""

from __future__ import annotations

import re

import numpy as np

from ..errors import UserError
from ..raster.no_data import HUGE
from ..tables.cells import TextCells
from ..tables.numbers import Notation, read_numbers
from ..tables.units import unit_in
from .censoring import as_measured
from .tally import Tally

# Text that only looks like a number: 007, 12E3, 100N, ND, or more digits than a number holds.
_CODE = re.compile(r"^0\d|^[<>]$|^\d{16,}$|^\d+[eE]\d+$|[^\d\s.,'<>≤≥=+−eE-]", re.MULTILINE)


def other_column(
    cells: TextCells, name: str, notation: Notation
) -> tuple[np.ndarray, Tally | None]:
    """As whole numbers, decimals or text; and the counts, if a value such as <0.1 was changed."""
    text = cells.written()
    filled = text != ""
    text[~filled] = None
    if cells.text_meanings["unread"][cells.indexes].any():
        return text, None
    try:
        assay = as_measured(read_numbers(cells, name, notation))
    except UserError:
        return text, None
    values = assay.values
    long_digits = cells.meanings()["value"] >= HUGE  # no data as a number, but it may be a name
    long_digits[long_digits] = cells[long_digits].map(str.isdigit, bool)
    written = "\n".join(cells[~np.isnan(values) | long_digits].distinct_texts())
    if not written or _CODE.search(written.replace("%", "") if unit_in(name) else written):
        return text, None
    if (values == values.round()).all() and np.abs(values).max() < 2**53:
        values = values.astype(np.int64)
    changed = assay.tally.detected < filled.sum()
    return values, assay.tally if changed else None
