"""Core's columns as QGIS's fields and values."""

from __future__ import annotations

import datetime
import re

import numpy as np
from qgis.core import Qgis, QgsField
from qgis.PyQt import QtCore

from ...core.runtime import progress
from ...core.runtime.text import tr

_MODERN = Qgis.QGIS_VERSION_INT >= 33800  # fields take QMetaType's types, not QVariant's
_Q = "Q" * _MODERN  # and it names them by their classes
_TEXT = f"{_Q}String"
_TYPES = {
    bool: "Bool",
    int: "LongLong",
    float: "Double",
    datetime.date: f"{_Q}Date",
    datetime.datetime: f"{_Q}DateTime",
    datetime.time: f"{_Q}Time",
}
_TO_QT = {
    datetime.date: QtCore.QDate,
    datetime.datetime: QtCore.QDateTime,
    datetime.time: QtCore.QTime,
}
_SHAPEFILE_BYTES = 254  # in one text
_SHAPEFILE_DIGITS = 23


def field(name: str, column: np.ndarray, driver: str) -> QgsField:
    """A field that holds the column, in a file of this GDAL `driver`."""
    kind = {"f": "Double", "i": "LongLong"}.get(column.dtype.kind, _TEXT)
    if column.dtype == object:
        held = set(map(type, column)) - {type(None)}
        kind = _TYPES.get(held.pop(), _TEXT) if len(held) == 1 else _TEXT
    if driver.endswith("KML") and column.dtype.kind == "i" and not (abs(column) >= 2**31).any():
        kind = "Int"  # KML would make text of a longer integer
    types = QtCore.QMetaType.Type if _MODERN else QtCore.QVariant
    made = QgsField(_defused(name) if driver == "CSV" else name, getattr(types, kind))
    if driver == "ESRI Shapefile" and column.dtype.kind == "f":
        # Rounded numbers would be shown padded to 15 decimals.
        fits = (n for n in range(1, 7) if np.array_equal(column.round(n), column, equal_nan=True))
        if decimals := next(fits, 0):
            made.setLength(_SHAPEFILE_DIGITS)
            made.setPrecision(decimals)
    return made


def values(column: np.ndarray, driver: str) -> list[object]:
    """The column's values as QGIS takes them, with None where they are missing."""
    if column.dtype.kind == "f":
        cells = column.astype(object)
        cells[np.isnan(column)] = None
        return cells.tolist()
    text = {"CSV": _defused, "ESRI Shapefile": _shortened}.get(driver, str)
    convert = {**_TO_QT, str: text}
    return [convert[type(v)](v) if type(v) in convert else v for v in column.tolist()]


def _defused(text: str) -> str:
    """A spreadsheet that opens a CSV file runs any cell that starts like a formula."""
    risky = re.match(r"\s*[=+\-@]", text) and not re.fullmatch(r"[+-]?[\d.,]*", text)
    return f"'{text}" if risky else text


def _shortened(text: str) -> str:
    """A list, such as of reasons, loses whole items."""
    if len(encoded := text.encode()) <= _SHAPEFILE_BYTES:
        return text
    message = tr("A shapefile holds only short texts, so some were cut. A GeoPackage keeps them.")
    progress.note(message, warning=True)
    return encoded[:_SHAPEFILE_BYTES].decode(errors="ignore").rsplit("; ", 1)[0]
