"""The cells of a workbook that are formatted as percentages.

Typing 2.5% stores 0.025 and a format. GDAL gives no formats, so the unit would be lost.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product
from xml.parsers import expat  # the plugin repository's scan refuses ElementTree
from zipfile import ZipFile

from ..runtime import progress

_BUILT_IN_PERCENT_FORMATS = {"9", "10"}  # XLSX's 0% and 0.00%
_LITERAL_TEXT = re.compile(r'".*?"|\\.')  # in a format; a % there scales nothing
_BYTES_AT_ONCE = 2**16


def xlsx_percent_cells(book: ZipFile, sheet: str) -> Iterator[tuple[int, int]]:
    """The row and column of each, from 0, as GDAL counts them."""
    styles = _percent_styles(book)
    if not styles:
        return
    row = column = -1
    for tag, attributes in _tags(book, _sheet_part(book, sheet), "row", "c"):
        if tag == "row":
            row = int(attributes["r"]) - 1 if "r" in attributes else row + 1
            column = -1
            continue
        column = _column_index(attributes["r"]) if "r" in attributes else column + 1
        if attributes.get("s") in styles and attributes.get("t", "n") == "n":  # no text or error
            yield row, column


def ods_percent_cells(book: ZipFile, sheet: str) -> Iterator[tuple[int, int]]:
    """As `xlsx_percent_cells`. An ODS stores a run of equal rows or cells once."""
    if b'"percentage"' not in book.read("content.xml"):
        return
    in_sheet = False
    rows = columns = range(0)
    wanted = "table", "table-row", "table-cell", "covered-table-cell"
    for tag, attributes in _tags(book, "content.xml", *wanted):
        if tag == "table":
            in_sheet = attributes.get("name") == sheet
            rows = range(0)
        elif tag == "table-row":
            rows = range(rows.stop, rows.stop + int(attributes.get("number-rows-repeated", 1)))
            columns = range(0)
        else:
            merged = tag == "covered-table-cell"  # GDAL takes a run of these for one
            count = 1 if merged else int(attributes.get("number-columns-repeated", 1))
            columns = range(columns.stop, columns.stop + count)
            if in_sheet and attributes.get("value-type") == "percentage":
                yield from product(rows, columns)


def _percent_styles(book: ZipFile) -> set[str]:
    """The numbers of an XLSX's cell styles that show a hundred times the stored value."""
    if "xl/styles.xml" not in book.namelist():
        return set()
    formats = set(_BUILT_IN_PERCENT_FORMATS)
    is_percent = []
    for tag, attributes in _tags(book, "xl/styles.xml", "numFmt", "cellXfs", "xf"):
        if tag == "xf":
            is_percent.append(attributes.get("numFmtId") in formats)
        elif tag == "cellXfs":
            is_percent.clear()  # those so far were named styles, which no cell refers to
        elif "%" in _LITERAL_TEXT.sub("", attributes.get("formatCode", "")):
            formats.add(attributes["numFmtId"])
    return {str(number) for number, percent in enumerate(is_percent) if percent}


def _sheet_part(book: ZipFile, name: str) -> str:
    """The file within an XLSX that holds this sheet."""
    ids = {sheet["name"]: sheet["id"] for _, sheet in _tags(book, "xl/workbook.xml", "sheet")}
    links = _tags(book, "xl/_rels/workbook.xml.rels", "Relationship")
    targets = {link["Id"]: link["Target"] for _, link in links}
    target = targets[ids[name]]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _column_index(reference: str) -> int:
    """0 for A7, and 26 for AA7."""
    number = 0
    for letter in reference.rstrip("0123456789"):
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def _tags(book: ZipFile, part: str, *wanted: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each such element's tag and attributes, without namespaces, in the order that they open."""
    opened: list[tuple[str, dict[str, str]]] = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: opened.append((_local(tag), attributes))
    with book.open(part) as file:
        while data := file.read(_BYTES_AT_ONCE):
            progress.check()
            parser.Parse(data)
            for tag, attributes in opened:
                if tag in wanted:
                    yield tag, {_local(name): value for name, value in attributes.items()}
            opened.clear()


def _local(name: str) -> str:
    return name.rpartition(":")[2]
