"""A CSV, text or spreadsheet file as rows of text."""

from __future__ import annotations

import csv
import io
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes
from osgeo import gdal, ogr

from .. import limits, progress
from ..errors import UserError
from ..gdal_errors import gdal_errors
from ..text import tr

_SPREADSHEETS = {".xlsx": "XLSX", ".xlsm": "XLSX", ".xls": "XLS", ".ods": "ODS"}
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030"]


class Rows(NamedTuple):
    cells: list[list[str]]
    delimiter: str  # empty for a spreadsheet


def read_rows(path: Path, sheet: str = "") -> Rows:
    """The rows that are not empty."""
    if not path.is_file():
        raise UserError(tr("There is no file “{path}”.").format(path=path))
    limits.enforce(path.stat().st_size, limits.TABLE_BYTES, tr("Bytes in the table"))
    if path.suffix.lower() in _SPREADSHEETS:
        return Rows(_collect(_sheet_rows(path, sheet)), "")
    decoded = from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=1).best()
    text = str(decoded or "")
    try:
        delimiter = max(";\t,| ", key=lambda mark: _regularity(text, mark))
        return Rows(_collect(_split(text, delimiter)), delimiter)
    except csv.Error as error:
        message = tr("“{name}” is not a table that can be read: {reason}")
        raise UserError(message.format(name=path.name, reason=error)) from error


def _split(text: str, delimiter: str, strict: bool = True) -> Iterator[list[str]]:
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="")
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    for row in rows:
        if strict and any(cell.count("\n") > 50 for cell in row if len(cell) > 200):
            raise csv.Error(
                tr("a quotation mark is left open before line {line}.").format(line=rows.line_num)
            )
        yield row


def _regularity(text: str, delimiter: str) -> tuple[int, int]:
    """How many rows this delimiter cuts into the commonest number of cells, and that number."""
    rows = islice(_split(text[:100_000], delimiter, strict=False), 200)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _collect(rows: Iterable[list[str]]) -> list[list[str]]:
    kept = []
    for number, row in enumerate(rows):
        if number % 5000 == 0:
            progress.check()
            limits.enforce(number, limits.FEATURES, tr("Rows"))
        cells = [sys.intern(cell.strip()) for cell in row]  # assays repeat: store each text once
        if any(cells):
            kept.append(cells)
    return kept


def _sheet_rows(path: Path, sheet: str) -> Iterator[list[str]]:
    driver = _SPREADSHEETS[path.suffix.lower()]
    options = {f"OGR_{driver}_HEADERS": "DISABLE", f"OGR_{driver}_FIELD_TYPES": "STRING"}
    earlier = {key: gdal.GetThreadLocalConfigOption(key, None) for key in options}
    try:
        for key, value in options.items():
            gdal.SetThreadLocalConfigOption(key, value)
        with gdal_errors(tr("“{name}” cannot be read as a spreadsheet.").format(name=path.name)):
            book = gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR, [driver])
            sheets = [book.GetLayer(n) for n in range(book.GetLayerCount())]
            chosen = _choose_sheet(sheets, sheet, path.name)
            columns = range(chosen.GetLayerDefn().GetFieldCount())
            for row in chosen:
                yield [row.GetFieldAsString(column) for column in columns]
    finally:
        for key, value in earlier.items():
            gdal.SetThreadLocalConfigOption(key, value)


def _choose_sheet(sheets: list[ogr.Layer], name: str, file: str) -> ogr.Layer:
    """The named sheet, or else the one with most cells."""
    names = [sheet.GetName() for sheet in sheets]
    matches = [s for s in sheets if not name or s.GetName().casefold() == name.casefold()]
    if not matches:
        message = tr("“{file}” has no sheet called “{name}”. Its sheets are: {names}.")
        raise UserError(message.format(file=file, name=name, names=", ".join(names)))
    chosen = max(matches, key=lambda s: s.GetFeatureCount() * s.GetLayerDefn().GetFieldCount())
    if len(matches) > 1:
        message = tr("Of the sheets {names}, the largest is read: “{name}”.")
        progress.note(message.format(names=", ".join(names), name=chosen.GetName()), warning=True)
    return chosen
