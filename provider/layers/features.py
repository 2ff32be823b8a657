"""QGIS's vector layers as core's. They are only copied here: `api` makes sense of them."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

import numpy as np
from qgis import core as q
from qgis.PyQt.QtCore import QDate, QDateTime, QTime

from ...api.layers import is_table, read_table
from ...core.errors import UserError
from ...core.runtime import limits, progress
from ...core.runtime.gdal_errors import damaged, gdal_errors
from ...core.runtime.text import tr
from ...core.space.crs import known
from ...core.vector import Layer, labels
from ...core.vector.layer import no_such_field, require_features
from .copies import VectorCopy
from .sinks import features_of, fields_of

_BATCH = 5000  # features
_DATES = {QDate: QDate.toPyDate, QDateTime: QDateTime.toPyDateTime, QTime: QTime.toPyTime}
_DOUBLE = 6  # a field's type, in both QVariant and QMetaType


def crs_text(crs: q.QgsCoordinateReferenceSystem) -> str:
    variant = q.QgsCoordinateReferenceSystem.WktVariant.WKT2_2019
    return known(crs.toWkt(variant)) if crs.isValid() else ""


def read_layer(
    source: VectorCopy, fields: bool = False, named: Sequence[str] = (), where: str = ""
) -> Layer:
    """The features that pass the expression `where`; with `fields`, all of those too.

    A GeoPackage's row numbers are a field only if they are `named`, as an output has its own.
    """
    is_points = source.expected.takes_tables and not source.has_geometry
    if is_points and source.is_whole_file and is_table(source.origin.path):
        layer = _table(source, where)  # QGIS misreads titles and rows of units
    else:
        names = source.fields.names() if fields or is_points else []
        if source.storage == "GPKG" and "fid" not in named:
            names = [name for name in names if name != "fid"]
        layer = _copied(source, names, where)
    return require_features(layer, filtered=bool(where.strip()))


def _table(source: VectorCopy, where: str) -> Layer:
    layer = read_table(source.origin.path, source.expected, crs_text(source.crs))
    layer = replace(layer, name=source.name)
    if not where.strip():
        return layer
    schema = fields_of(layer, list(layer.columns))
    expression = _prepared(where, source, schema)
    features = chain.from_iterable(features_of(layer, schema))
    return layer.rows(np.flatnonzero([_passes(expression, each, source) for each in features]))


def _copied(source: VectorCopy, names: list[str], where: str) -> Layer:
    limits.enforce(source.count, limits.FEATURES, source.name)
    indexes = [source.fields.indexOf(name) for name in names]
    features = _features(source, indexes, where)
    geometries: list[bytes] = []
    # Numbers grow in place: joining pieces would hold millions of them twice.
    columns: list[array[float] | list[object]] = [
        array("d") if _is_real(source.fields.at(index)) else [] for index in indexes
    ]
    while batch := _next_batch(features, source.name):
        progress.check()
        geometries += [feature.geometry().asWkb().data() for feature in batch]
        limits.enforce(len(geometries), limits.FEATURES, source.name)
        if names:
            cells = list(zip(*(feature.attributes() for feature in batch)))
            for column, index in zip(columns, indexes):
                _extend(column, cells[index])
    arrays = (np.frombuffer(c) if isinstance(c, array) else np.array(c, object) for c in columns)
    return Layer(
        source.name,
        crs_text(source.crs),
        geometries,
        dict(zip(names, arrays)),
        files=(source.origin.path,) if source.origin.path else (),
        driver=source.storage,
    )


def _features(source: VectorCopy, indexes: list[int], where: str) -> Iterator[q.QgsFeature]:
    own, wanted = (
        _prepared(text, source, source.fields) if text.strip() else None
        for text in (source.filter, where)
    )
    needed = set(indexes)
    for expression in filter(None, (own, wanted)):
        needed.update(expression.referencedAttributeIndexes(source.fields))
    request = q.QgsFeatureRequest().setSubsetOfAttributes(sorted(needed))
    if source.selected is not None:
        request.setFilterFids(source.selected)
    features = iter(source.features.getFeatures(request))
    if source.storage in labels.DRAWINGS:
        texts = labels.text_ids_in(source.origin.path, source.origin.table, source.name)
        features = (feature for feature in features if feature.id() not in texts)
    if own:
        features = (feature for feature in features if _passes(own, feature, source))
    if source.limit >= 0:
        features = islice(features, source.limit)
    if wanted:
        features = (feature for feature in features if _passes(wanted, feature, source))
    return features


def _next_batch(features: Iterator[q.QgsFeature], name: str) -> list[q.QgsFeature]:
    """At a damaged record QGIS just stops, or gives no geometry. Only GDAL tells."""
    with gdal_errors(damaged(name)):
        return list(islice(features, _BATCH))


def _is_real(field: q.QgsField) -> bool:
    return getattr(field.type(), "value", field.type()) == _DOUBLE


def _extend(column: array[float] | list[object], cells: Sequence[Any]) -> None:
    """NULL arrives as a QVariant or as None, by the version of Qt."""
    if isinstance(column, array):
        column.fromlist([cell if type(cell) in (float, int) else np.nan for cell in cells])
    else:
        column += [cell if isinstance(cell, (str, int, float)) else _other(cell) for cell in cells]


def _other(cell: Any) -> object:
    """A date or a time as Python's; a list or a map as text."""
    if type(cell) in _DATES:
        return _DATES[type(cell)](cell) if cell.isValid() else None
    return str(cell) if isinstance(cell, (list, dict)) else None


def _prepared(where: str, source: VectorCopy, fields: q.QgsFields) -> q.QgsExpression:
    expression = q.QgsExpression(where)
    source.expressions.setFields(fields)
    if expression.hasParserError():
        raise _bad_filter(expression.parserErrorString())
    for field in expression.referencedColumns() - {q.QgsFeatureRequest.ALL_ATTRIBUTES}:
        if fields.lookupField(field) < 0:
            raise no_such_field(field, source.name, fields.names())
    expression.prepare(source.expressions)
    return expression


def _passes(expression: q.QgsExpression, feature: q.QgsFeature, source: VectorCopy) -> bool:
    source.expressions.setFeature(feature)
    value = expression.evaluate(source.expressions)
    if expression.hasEvalError():
        raise _bad_filter(expression.evalErrorString())
    return bool(value)


def _bad_filter(reason: str) -> UserError:
    return UserError(tr("The filter cannot be used: {reason}").format(reason=reason.strip()))
