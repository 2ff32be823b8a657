"""A sheet of a workbook as rows of text."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile, is_zipfile

from osgeo import gdal, ogr

from ..errors import UserError
from ..runtime import limits, progress
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr
from .header import names_coordinates
from .percent_cells import ods_percent_cells, xlsx_percent_cells
from .rows import TextRows

DRIVERS = {".xlsx": "XLSX", ".xlsm": "XLSX", ".xls": "XLS", ".ods": "ODS"}


def sheet_rows(path: Path, sheet: str) -> TextRows:
    """Of the named sheet, or else the largest of those with coordinates."""
    driver = DRIVERS[path.suffix.lower()]
    failure = tr("“{name}” cannot be read as a spreadsheet.").format(name=path.name)
    zipped = driver != "XLS" and is_zipfile(path)  # an .xls may hold its theme as a ZIP
    try:
        if zipped:
            _limit_unpacked_size(path)
        with _all_as_text(driver), gdal_errors(failure):
            book = gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR, [driver])
            sheets = [book.GetLayer(n) for n in range(book.GetLayerCount())]
            chosen = _choose_sheet(sheets, sheet, path.name)
            percentages = _percent_columns(path, driver, chosen.GetName()) if zipped else {}
            return TextRows.of(_as_typed(chosen, percentages))
    except UserError:
        raise
    except (BadZipFile, ExpatError, KeyError, ValueError) as error:
        raise UserError(f"{failure} ({error})") from error


def _limit_unpacked_size(path: Path) -> None:
    with ZipFile(path) as book:
        size = sum(part.file_size for part in book.infolist())
    limits.enforce(size, limits.TABLE_BYTES, tr("Bytes in the table"))


@contextmanager
def _all_as_text(driver: str) -> Iterator[None]:
    """Keep GDAL from guessing at a header, and at the columns' types."""
    options = {f"OGR_{driver}_HEADERS": "DISABLE", f"OGR_{driver}_FIELD_TYPES": "STRING"}
    with ExitStack() as stack:
        for key, value in options.items():
            earlier = gdal.GetThreadLocalConfigOption(key, None)
            stack.callback(gdal.SetThreadLocalConfigOption, key, earlier)
            gdal.SetThreadLocalConfigOption(key, value)
        yield


def _choose_sheet(sheets: list[ogr.Layer], name: str, file: str) -> ogr.Layer:
    names = ", ".join(sheet.GetName() for sheet in sheets)
    wanted = name.strip().casefold()
    matches = [sheet for sheet in sheets if wanted in ("", sheet.GetName().strip().casefold())]
    if not matches:
        message = tr("“{file}” has no sheet called “{name}”. Its sheets are: {names}.")
        raise UserError(message.format(file=file, name=name, names=names))

    def rank(sheet: ogr.Layer) -> tuple[bool, int]:
        size = sheet.GetFeatureCount() * sheet.GetLayerDefn().GetFieldCount()
        return names_coordinates(_as_stored(sheet)), size

    chosen = max(matches, key=rank)
    if len(matches) > 1:
        message = tr("Of the sheets {names}, only “{name}” is read. Set Sheet to read another.")
        progress.note(message.format(names=names, name=chosen.GetName()), warning=True)
    return chosen


def _percent_columns(path: Path, driver: str, sheet: str) -> dict[int, list[int]]:
    """By row, the columns that are formatted as percentages. An old .xls does not tell."""
    columns: dict[int, list[int]] = {}
    percent_cells = ods_percent_cells if driver == "ODS" else xlsx_percent_cells
    with ZipFile(path) as book:
        for row, column in percent_cells(book, sheet):
            columns.setdefault(row, []).append(column)
    return columns


def _as_stored(sheet: ogr.Layer) -> Iterator[list[str]]:
    columns = range(sheet.GetLayerDefn().GetFieldCount())
    sheet.ResetReading()
    while (row := sheet.GetNextFeature()) is not None:
        yield [row.GetFieldAsString(column) for column in columns]


def _as_typed(sheet: ogr.Layer, percentages: dict[int, list[int]]) -> Iterator[list[str]]:
    """With 2.5% for 0.025."""
    for index, row in enumerate(_as_stored(sheet)):
        for column in percentages.get(index, ()):
            if column < len(row) and row[column]:  # an empty cell may have the format too
                row[column] = f"{100 * float(row[column]):.12g}%"
        yield row
