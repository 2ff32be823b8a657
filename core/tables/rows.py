"""A file's rows, of whatever lengths; and which of them have slipped from under their names."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, islice

import numpy as np

from ..errors import UserError
from ..runtime import limits, progress
from ..runtime.text import tr
from ..runtime.thinning import thinned
from .cells import TextCells, Vocabulary

_ROWS_AT_ONCE = 250  # few enough to be freed before Python's collector looks at them
_SAMPLED_ROWS = 200  # these show whether a column holds numbers
_TRIMMED_SHARE = 0.05  # so many short rows are a habit of the program that wrote them, not slips


@dataclass(frozen=True)
class TextRows:
    cells: TextCells  # row after row, behind one empty cell
    starts: np.ndarray  # each row's first cell
    lengths: np.ndarray
    filled: np.ndarray  # its length, up to the last cell that is not empty
    number_counts: np.ndarray  # how many of its cells are numbers
    row_numbers: np.ndarray  # in the file, from 1

    @classmethod
    def of(cls, source: Iterable[list[str]]) -> TextRows:
        """The rows that are not empty."""
        vocabulary = Vocabulary()
        # An empty row goes first, so the empty text has index 0 and the file's rows start at 1.
        indexes = [vocabulary.indexes([""])]
        row_lengths = [1]
        rows = (row or [""] for row in source)
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            progress.check()
            indexes.append(vocabulary.indexes(chain.from_iterable(batch)))
            row_lengths += map(len, batch)
            limits.enforce(len(row_lengths) - 1, limits.FEATURES, tr("Rows"))
        cells = vocabulary.cells(np.concatenate(indexes))
        lengths = np.array(row_lengths)
        starts = lengths.cumsum() - lengths
        is_number = ~np.isnan(cells.text_meanings["value"])
        number_counts = np.add.reduceat(is_number[cells.indexes], starts, dtype=np.int32)
        filled = _filled_lengths(cells, starts, lengths)
        row_numbers = np.arange(len(lengths))
        return cls(cells, starts, lengths, filled, number_counts, row_numbers)[filled > 0]

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, rows: np.ndarray | slice) -> TextRows:
        by_row = "starts", "lengths", "filled", "number_counts", "row_numbers"
        return replace(self, **{name: getattr(self, name)[rows] for name in by_row})

    def row(self, index: int) -> list[str]:
        start = self.starts[index]
        return self.cells[start : start + self.lengths[index]].written().tolist()

    def column(self, index: int) -> TextCells:
        """Empty in the rows that are too short."""
        return self.cells[np.where(index < self.lengths, self.starts + index, 0)]


def _filled_lengths(cells: TextCells, starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Each row's length without the empty cells at its end."""
    filled = lengths.copy()
    rows = np.arange(len(lengths))
    while len(rows):
        ends_empty = cells.indexes[starts[rows] + filled[rows] - 1] == 0
        rows = rows[ends_empty & (filled[rows] > 0)]
        filled[rows] -= 1
    return filled


def refuse_slipped(rows: TextRows, width: int, named: int, delimiter: str) -> None:
    """Refuse a row whose cells may stand under the wrong names.

    The header has `width` cells, of which the last that holds a name is number `named`.
    """
    rows = rows[rows.number_counts >= 2]  # the others are notes
    if not delimiter or not len(rows):
        return
    slipped = rows.filled > width
    if delimiter == " ":  # an empty cell leaves no trace
        slipped |= rows.lengths < named
    elif not slipped.any():
        slipped = _lacks_or_gains(rows, named)
    if slipped.any():
        index = int(slipped.argmax())
        message = tr(
            "Row {number} has not as many cells as the header has names: {row}… Look for a stray "
            "or missing separator."
        )
        row = " | ".join(rows.row(index)[:6])
        raise UserError(message.format(number=rows.row_numbers[index], row=row))


def _lacks_or_gains(rows: TextRows, named: int) -> np.ndarray:
    """Rows of an unusual length, unless they only leave off or add empty cells at the end."""
    counts = np.bincount(rows.lengths)
    usual = max(named, int(np.flatnonzero(counts == counts.max())[-1]))
    short = rows.lengths < usual
    odd = rows.lengths != usual
    if not odd.any():
        return odd
    ends_empty = rows.filled < rows.lengths
    in_minority = counts[rows.lengths] < len(rows) / 2
    slipped = short & ends_empty & in_minority
    # Some programs never write a row's last empty cells.
    many_short = short.sum() >= max(3, _TRIMMED_SHARE * len(rows))
    several_lack_two = counts[: usual - 1].sum() >= 2
    if (many_short or several_lack_two) and not ends_empty.any():
        return slipped
    sampled = thinned(rows, _SAMPLED_ROWS)
    for index in range(named):
        meanings = sampled.column(index).meanings()
        holds_numbers = (~np.isnan(meanings["value"])).sum() > 2 * meanings["unread"].sum()
        if holds_numbers:  # so a row that stops short of it, or has words in it, has slipped
            slipped |= (rows.lengths <= index) & (rows.lengths.max() > index)
            slipped[odd] |= rows[odd].column(index).meanings()["unread"]
    return slipped
