"""The cells of a workbook that are formatted as percentages.

Typing 2.5% stores 0.025 and a format. GDAL gives no formats, so the unit would be lost.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from ..runtime import progress

_BUILT_IN_PERCENT_FORMATS = {"9", "10"}  # XLSX's 0% and 0.00%
_LITERAL_TEXT = re.compile(r'".*?"|\\.')  # in a format; a % there scales nothing


def xlsx_percent_cells(book: ZipFile, sheet: str) -> Iterator[tuple[int, int]]:
    """The row and column of each, from 0, as GDAL counts them."""
    styles = _percent_styles(book)
    if not styles:
        return
    row_number = 0
    for row in _elements(book, _sheet_part(book, sheet), "row"):
        row_number = int(row.get("r", row_number + 1))
        column = -1
        for cell in row.iterfind("{*}c"):
            column = _column_index(cell.attrib["r"]) if "r" in cell.attrib else column + 1
            if cell.get("s") in styles and cell.get("t", "n") == "n":  # not a text, or an error
                yield row_number - 1, column


def ods_percent_cells(book: ZipFile, sheet: str) -> Iterator[tuple[int, int]]:
    """The row and column of each, from 0, as GDAL counts them."""
    if b'"percentage"' not in book.read("content.xml"):
        return
    for table in _elements(book, "content.xml", "table"):
        if _attribute(table, "name") != sheet:
            continue
        for rows, row in _repeated(table.findall(".//{*}table-row"), "number-rows-repeated"):
            for columns, cell in _repeated(list(row), "number-columns-repeated"):
                if _attribute(cell, "value-type") == "percentage":
                    yield from ((down, across) for down in rows for across in columns)


def _percent_styles(book: ZipFile) -> set[str]:
    """The numbers of an XLSX's cell styles that show a hundred times the stored value."""
    if "xl/styles.xml" not in book.namelist():
        return set()
    root = ElementTree.fromstring(book.read("xl/styles.xml"))
    formats = _BUILT_IN_PERCENT_FORMATS | {
        custom.get("numFmtId")
        for custom in root.iterfind("{*}numFmts/{*}numFmt")
        if "%" in _LITERAL_TEXT.sub("", custom.get("formatCode", ""))
    }
    styles = root.iterfind("{*}cellXfs/{*}xf")
    return {str(number) for number, style in enumerate(styles) if style.get("numFmtId") in formats}


def _sheet_part(book: ZipFile, name: str) -> str:
    """The file within an XLSX that holds this sheet."""
    sheets = _elements(book, "xl/workbook.xml", "sheet")
    ids = {sheet.get("name"): _attribute(sheet, "id") for sheet in sheets}
    links = _elements(book, "xl/_rels/workbook.xml.rels", "Relationship")
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    target = targets[ids[name]]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _column_index(reference: str) -> int:
    """0 for A7, and 26 for AA7."""
    number = 0
    for letter in reference.rstrip("0123456789"):
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def _repeated(elements: list[Element], count: str) -> Iterator[tuple[range, Element]]:
    """Each with the indexes that it fills: an ODS stores a run of equal rows or cells once."""
    start = 0
    for element in elements:
        merged = element.tag.endswith("}covered-table-cell")  # GDAL takes a run of these for one
        end = start + (1 if merged else int(_attribute(element, count) or 1))
        yield range(start, end), element
        start = end


def _elements(book: ZipFile, part: str, tag: str) -> Iterator[Element]:
    """In any namespace. Each is emptied after its turn, as a sheet may be large."""
    with book.open(part) as file:
        for _, element in ElementTree.iterparse(file):
            if element.tag.rpartition("}")[2] == tag:
                progress.check()
                yield element
                element.clear()


def _attribute(element: Element, name: str) -> str:
    """In any namespace; empty if there is none."""
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")
