"""A drawing's text labels are stored as points among its features, but are none of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from osgeo import gdal, ogr

from ..geometry import LINE, POINT, POLYGON, Expected
from ..runtime import progress
from ..runtime.gdal_errors import damaged, gdal_errors
from ..runtime.text import tr
from .layer import Layer

DRAWINGS = {"DXF", "DGN", "CAD", "MapInfo File"}  # GDAL's drivers that mark text as text
_PLACEMARKS = {"KML", "LIBKML"}  # in these, a label is a point like any other


def text_ids(features: ogr.Layer, name: str) -> set[int]:
    """The ids of the features that are text; none if text is all that there is."""
    is_text = {
        feature.GetFID(): (feature.GetStyleString() or "").startswith("LABEL(")
        for feature in features
    }
    texts = set() if all(is_text.values()) else {key for key, text in is_text.items() if text}
    _note_labels(name, len(texts))
    return texts


def text_ids_in(path: str, table: str, name: str) -> set[int]:
    with gdal_errors(damaged(name)):
        dataset = gdal.OpenEx(path, gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR)
        return text_ids(dataset.GetLayer(table or 0), name)


def without_labels(
    layer: Layer, expected: Expected, beside: Sequence[int] = (LINE, POLYGON)
) -> Layer:
    """Less its points, if they are only labels `beside` geometries of these dimensions."""
    hung_on_points = layer.driver in _PLACEMARKS and LINE in expected.value
    if POINT in expected.value and not hung_on_points:
        return layer
    with gdal_errors(damaged(layer.name)):
        dimensions = np.array([dimension_of(wkb) for wkb in layer.geometries])
        if not np.isin(dimensions, beside).any():
            return layer
        kept = layer.rows(np.flatnonzero(dimensions != POINT))
        geometries = list(map(_without_anchor, kept.geometries))
    _note_labels(layer.name, layer.count - kept.count)
    return replace(kept, geometries=geometries)


def _note_labels(name: str, count: int) -> None:
    if count:
        message = tr("“{name}”: {count:,} labels or other points are left out.")
        progress.note(message.format(name=name, count=count))


def _type(wkb: bytes) -> int:
    """Without Z and M, in whichever way they are flagged."""
    return (int.from_bytes(wkb[1:5], "little" if wkb[:1] == b"\1" else "big") & 0xFFFF) % 1000


def dimension_of(wkb: bytes) -> int:
    """-1 for no geometry."""
    if ogr.wkbPoint <= _type(wkb) <= ogr.wkbMultiPolygon:
        return (_type(wkb) - 1) % 3  # point, line, polygon; then the same in the plural
    return ogr.CreateGeometryFromWkb(wkb).GetDimension() if wkb else -1


def _without_anchor(wkb: bytes) -> bytes:
    """KML hangs a line's or a polygon's label on a point in the same feature."""
    if _type(wkb) != ogr.wkbGeometryCollection:
        return wkb
    shape = ogr.CreateGeometryFromWkb(wkb)
    for index in reversed(range(shape.GetGeometryCount())):
        if not shape.GetGeometryRef(index).GetDimension():
            shape.RemoveGeometry(index)
    return bytes(shape.ExportToIsoWkb())
