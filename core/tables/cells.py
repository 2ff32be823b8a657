"""Many cells, held as indexes into their different texts.

Assays repeat, so each text is stored once and understood once, however many cells hold it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Union

import numpy as np

from ..runtime import progress
from .spellings import Meaning, parse

_MEANING = np.dtype(list(zip(Meaning._fields, ["f8", "i1", "i1", "i1", "f8", "?"])), align=True)
_TEXTS_AT_ONCE = 50_000


class Vocabulary:
    """Gives each different text an index, as it first appears."""

    def __init__(self) -> None:
        self._indexes: dict[object, int] = defaultdict(count().__next__)

    def indexes(self, texts: Iterable[object]) -> np.ndarray:
        return np.fromiter(map(self._indexes.__getitem__, texts), np.int32)

    def cells(self, indexes: np.ndarray) -> TextCells:
        """The cells that hold these texts, each tidied and parsed."""
        given = list(self._indexes)
        texts = [_tidy(text) for text in given]
        if texts != given:  # some may be the same now
            tidied = Vocabulary()
            indexes = tidied.indexes(texts)[indexes]
            texts = list(tidied._indexes)
        meanings = np.zeros(len(texts), _MEANING)
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            progress.check()
            batch = slice(start, start + _TEXTS_AT_ONCE)
            meanings[batch] = [parse(text) for text in texts[batch]]
        return TextCells(np.array(texts, object), meanings, indexes)


@dataclass(frozen=True)
class TextCells:
    texts: np.ndarray  # each different text; a layer's column may hold stored numbers too
    text_meanings: np.ndarray  # for each of those, the fields of `Meaning`
    indexes: np.ndarray  # for each cell, its text

    @classmethod
    def of(cls, column: Column | Sequence[object]) -> TextCells:
        if isinstance(column, TextCells):
            return column
        vocabulary = Vocabulary()
        cells = column.tolist() if isinstance(column, np.ndarray) else column
        return vocabulary.cells(vocabulary.indexes(cells))

    def __len__(self) -> int:
        return len(self.indexes)

    def __getitem__(self, rows: np.ndarray | slice) -> TextCells:
        return replace(self, indexes=self.indexes[rows])

    def meanings(self) -> np.ndarray:
        """For each cell, the fields of `Meaning`."""
        return self.text_meanings.take(self.indexes)

    def written(self) -> np.ndarray:
        """Each cell's text."""
        return self.texts[self.indexes]

    def distinct_texts(self) -> list[str]:
        return self.distinct()[0]

    def distinct(self) -> tuple[list[str], np.ndarray]:
        """The texts that occur here, and which of them each cell holds."""
        used, which = np.unique(self.indexes, return_inverse=True)
        return [t if isinstance(t, str) else f"{t:.15g}" for t in self.texts[used]], which

    def map(self, function: Callable[[str], object], dtype: type = float) -> np.ndarray:
        """The function of each cell's text."""
        texts, which = self.distinct()
        return np.array([function(text) for text in texts], dtype)[which]


Column = Union[np.ndarray, TextCells]  # a layer's, or a file's


def group_rows(columns: Iterable[np.ndarray], rows: int) -> tuple[np.ndarray, np.ndarray]:
    """Group the rows that agree in every column: each group's first row, and each row's group."""
    groups = np.zeros(rows, np.int64)
    for column in columns:
        levels, which = np.unique(column, return_inverse=True)
        groups = np.unique(groups * len(levels) + which, return_inverse=True)[1]
    firsts = np.unique(groups, return_index=True)[1]
    order = firsts.argsort()  # keep the order of the file
    return firsts[order], order.argsort()[groups]


def _tidy(cell: object) -> object:
    """Without the space around a text. None and NaN are empty."""
    if isinstance(cell, str):
        return cell.strip()
    is_nan = cell != cell
    return "" if cell is None or is_nan else cell
