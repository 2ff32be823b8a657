"""A CSV or text file as rows of text."""

from __future__ import annotations

import csv
import io
import math
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from charset_normalizer import from_bytes

from ..errors import UserError
from ..runtime import progress
from ..runtime.text import tr
from .header import HEADER_SEARCH_ROWS, names_coordinates
from .spellings import is_number

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # with more, a lone µ or é is taken for Chinese
_DELIMITERS = "\t;|, "  # the least likely to be mere punctuation first
_SNIFFED_CHARACTERS = 130_000  # just under the longest cell that csv takes
_PROGRESS_LINES = 5000


def read_text(path: Path, encoding: str = "") -> str:
    encodings = [encoding] if encoding else _ENCODINGS
    try:
        readings = from_bytes(path.read_bytes(), cp_isolation=encodings, threshold=math.inf)
    except OSError as error:
        raise unreadable(path.name, error.strerror) from error
    # Valid UTF-8 is no accident. The library's own `best` takes Fe₂O₃ for Windows-1252.
    decoded = min(readings, key=lambda r: "utf_8" not in r.could_be_from_charset, default=None)
    if decoded is None:
        raise unreadable(path.name, tr("save it as UTF-8, or name its encoding."))
    return str(decoded).replace("\0", "")


def unreadable(name: str, reason: object) -> UserError:
    message = tr("“{name}” is not a table that can be read: {reason}")
    return UserError(message.format(name=name, reason=reason))


def find_delimiter(text: str) -> str:
    """The first that sets apart the names of coordinates, or else the most regular."""
    regularity = {}
    for delimiter in _DELIMITERS:
        lines = io.StringIO(text[:_SNIFFED_CHARACTERS], newline="")
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        rows = list(islice(reader, HEADER_SEARCH_ROWS))
        if names_coordinates(rows):
            return delimiter
        widths = Counter(len(row) for row in rows if len(row) > 1)
        regularity[delimiter] = max(widths.values(), default=0)
    return max(regularity, key=regularity.__getitem__)


def text_rows(data: bytes, delimiter: str, name: str) -> Iterator[list[str]]:
    """`data` is UTF-8, which takes a quarter of the memory of a stream of text."""
    stream = io.BytesIO(data)
    lines = io.TextIOWrapper(stream, "utf-8", newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 0  # the last one of the row before
    width = 2  # of the last row that had cells
    try:
        for row in reader:
            if reader.line_num > line + 1 and _swallows_rows(row, delimiter, width):
                reason = tr("a quotation mark is left open on line {line}.")
                raise unreadable(name, reason.format(line=line + 1))
            line = reader.line_num
            width = len(row) or width
            if line % _PROGRESS_LINES == 0:
                progress.advance(stream.tell() / len(data))
            if delimiter == " ":  # without the mark of a comment, or spaces at the line's end
                row = row[1:] if row[:1] in (["#"], ["/"]) else row
                row = row[:-1] if row[-1:] == [""] else row
            yield row
    except csv.Error as error:
        reason = tr("line {line} is too long, or a quotation mark is left open there.")
        raise unreadable(name, reason.format(line=line + 1)) from error


def _swallows_rows(row: list[str], delimiter: str, width: int) -> bool:
    """Whether a cell of several lines holds what are really further rows."""
    for number, cell in enumerate(row, 1):
        for line in cell.splitlines()[1:]:
            cells = line.split(delimiter)
            # A whole row, or one as far as a second stray mark in the same column.
            if (len(cells) >= width or len(cells) == number) and sum(map(is_number, cells)) >= 2:
                return True
    return False
