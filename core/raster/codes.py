"""Which bands hold codes, such as rock types, and what the codes are called."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from osgeo import gdal, ogr

LARGEST_EXACT = 2**24  # single precision runs larger whole numbers together
_MOST_COLOURS = 64  # a palette with more is a ramp over measurements


def categories_of(band: gdal.Band, path: str) -> dict[int, str] | None:
    """The names of a band's codes; empty if they have none, and None if it holds measurements."""
    names = dict(enumerate(band.GetCategoryNames() or []))
    names = names or _in_attribute_table(band.GetDefaultRAT()) or _in_esri_table(f"{path}.vat.dbf")
    if named := {code: name.strip() for code, name in names.items() if name and name.strip()}:
        return named
    palette = band.GetColorTable()
    colours = {palette.GetColorEntry(n) for n in range(palette.GetCount())} if palette else ()
    return {} if 0 < len(colours) <= _MOST_COLOURS else None


def numbered(codes: np.ndarray, names: Mapping[int, str]) -> dict[int, str]:
    """Numbers from 1 to stand for large codes, each under a name that no other has.

    >>> numbered(np.array([20000001, 20000002, 20000003]), {20000001: "Tuff", 20000002: "Tuff"})
    {1: 'Tuff (20000001)', 2: 'Tuff (20000002)', 3: '20000003'}
    """
    uses = Counter(names.values())

    def label(code: int) -> str:
        name = names.get(code)
        if not name:
            return str(code)
        return name if uses[name] == 1 else f"{name} ({code})"

    return {number: label(int(code)) for number, code in enumerate(codes, 1)}


def _in_attribute_table(table: gdal.RasterAttributeTable | None) -> dict[int, str]:
    if table is None:
        return {}
    columns, rows = range(table.GetColumnCount()), range(table.GetRowCount())
    texts = [c for c in columns if table.GetTypeOfCol(c) == gdal.GFT_String]
    texts = [c for c in texts if table.GetUsageOfCol(c) == gdal.GFU_Name] or texts
    # A table of ranges classes measurements; it does not name codes.
    if not texts or table.GetColOfUsage(gdal.GFU_Min) >= 0:
        return {}
    keys = [c for c in columns if table.GetUsageOfCol(c) == gdal.GFU_MinMax]
    keys += [c for c in columns if table.GetNameOfCol(c).casefold() == "value"]
    # Without a column of values, as in ERDAS files, the row's number is the code.
    codes = [round(table.GetValueAsDouble(row, keys[0])) for row in rows] if keys else rows
    cells = [[table.GetValueAsString(row, c) for row in rows] for c in texts]
    return _most_distinct_names(codes, cells)


def _in_esri_table(path: str) -> dict[int, str]:
    """ArcGIS keeps a GeoTIFF's table beside it, which GDAL reads only from version 3.11."""
    if gdal.VSIStatL(path) is None:
        return {}
    store = ogr.Open(path)
    table = store.GetLayer(0)
    key = table.GetLayerDefn().GetFieldIndex("Value")
    rows = list(table)
    texts = [field.name for field in table.schema if field.type == ogr.OFTString]
    if key < 0 or not texts:
        return {}
    codes = [row.GetFieldAsInteger64(key) for row in rows]
    cells = [[row.GetFieldAsString(name) for row in rows] for name in texts]
    return _most_distinct_names(codes, cells)


def _most_distinct_names(codes: Sequence[int], columns: list[list[str]]) -> dict[int, str]:
    """The names in the first of the columns that tell most rows apart."""
    best = max(columns, key=lambda names: len(set(names) - {""}))
    return dict(zip(codes, best))
