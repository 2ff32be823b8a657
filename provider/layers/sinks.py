"""Core's layers as QGIS's features, for where no file can serve: memory, databases and filters."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterator
from typing import Any

from qgis import core as q
from qgis.PyQt import QtCore

from ...core.runtime import progress
from ...core.space.crs import parse
from ...core.vector import Layer
from ...core.vector.writing import cannot_write, field_names, value_type, values_of

_BATCH = 250  # features: few enough to stay in the cache, and be freed before the collector runs
_Wkb = q.QgsWkbTypes.Type
_GEOMETRY_TYPES = {0: _Wkb.Point, 1: _Wkb.LineString, 2: _Wkb.MultiPolygon, None: _Wkb.NoGeometry}
_MODERN = q.Qgis.QGIS_VERSION_INT >= 33800  # fields take QMetaType's types, not QVariant's
_CLASS = "Q" if _MODERN else ""  # and it names some by their classes
_FIELD_TYPES = {
    bool: "Bool",
    int: "LongLong",
    float: "Double",
    str: f"{_CLASS}String",
    datetime.date: f"{_CLASS}Date",
    datetime.datetime: f"{_CLASS}DateTime",
    datetime.time: f"{_CLASS}Time",
}
_TO_QT = {
    str: str,
    datetime.date: QtCore.QDate,
    datetime.datetime: QtCore.QDateTime,
    datetime.time: QtCore.QTime,
}


def fill_sink(open_sink: Callable[..., Any], layer: Layer, dimension: int | None) -> str:
    """`open_sink` takes fields, a geometry type and a CRS; and gives a sink and its id."""
    schema = fields_of(layer, field_names(layer))
    system = q.QgsCoordinateReferenceSystem.fromWkt(layer.crs and parse(layer.crs).wkt)
    sink, identifier = open_sink(schema, _GEOMETRY_TYPES[dimension], system)
    for batch in features_of(layer, schema):
        if not sink.addFeatures(batch, q.QgsFeatureSink.Flag.FastInsert):
            raise cannot_write(layer.name, sink.lastError())
    return identifier


def fields_of(layer: Layer, names: list[str]) -> q.QgsFields:
    schema, types = q.QgsFields(), QtCore.QMetaType.Type if _MODERN else QtCore.QVariant
    for name, column in zip(names, layer.columns.values()):
        schema.append(q.QgsField(name, getattr(types, _FIELD_TYPES[value_type(column)])))
    return schema


def features_of(layer: Layer, schema: q.QgsFields) -> Iterator[list[q.QgsFeature]]:
    """In batches. They are numbered from 1."""
    converters = [_TO_QT.get(value_type(column)) for column in layer.columns.values()]
    for start in range(0, layer.count, _BATCH):
        progress.check()
        rows = slice(start, start + _BATCH)
        features = [q.QgsFeature(schema, row + 1) for row in range(layer.count)[rows]]
        columns = [values_of(column[rows]) for column in layer.columns.values()]
        for cells, convert in zip(columns, converters):
            if convert:
                cells[:] = [None if cell is None else convert(cell) for cell in cells]
        for feature, attributes in zip(features, zip(*columns)):
            feature.setAttributes(list(attributes))
        for feature, wkb in zip(features, layer.geometries[rows]):
            geometry = q.QgsGeometry()
            geometry.fromWkb(wkb)
            feature.setGeometry(geometry)
        yield features
