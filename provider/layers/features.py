"""QGIS's vector layers as core's."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsExpression,
    QgsExpressionContext,
    QgsFeature,
    QgsFeatureRequest,
    QgsField,
)
from qgis.PyQt.QtCore import QDate, QDateTime, QTime

from ...core.errors import UserError
from ...core.runtime import limits, progress
from ...core.runtime.gdal_errors import damaged, gdal_errors
from ...core.runtime.text import tr
from ...core.space.crs import known
from ...core.vector import Layer, labels
from ...core.vector.garbled import note_garbled
from ...core.vector.layer import no_such_field
from .copies import VectorCopy

_BATCH = 5000
_TABLES = {".csv", ".txt", ".tsv", ".dat", ".xlsx", ".xls", ".ods"}
_DATES = {QDate: QDate.toPyDate, QDateTime: QDateTime.toPyDateTime, QTime: QTime.toPyTime}


def crs_text(crs: QgsCoordinateReferenceSystem) -> str:
    variant = QgsCoordinateReferenceSystem.WktVariant.WKT2_2019
    return known(crs.toWkt(variant)) if crs.isValid() else ""


def read_features(
    source: VectorCopy,
    fields: Sequence[str] = (),
    where: str = "",
    own_types: bool = False,
) -> Layer:
    """The features that pass the expression `where`, with the given `fields`.

    Numbers are read as floats, unless all are to keep their `own_types`, to be written back.
    """
    name, schema = source.name, source.fields
    limits.enforce(source.count, limits.FEATURES, name)
    indices = [schema.lookupField(field) for field in fields]
    if -1 in indices:
        raise no_such_field(fields[indices.index(-1)], name, schema.names())
    features = _features(source, indices, where)
    geometries: list[bytes] = []
    # Numbers grow in place: joining pieces would hold millions of them twice.
    columns: list[array[float] | list[object]] = [
        array("d") if _as_floats(schema.at(index), own_types) else [] for index in indices
    ]
    while batch := _next_batch(features, name):
        progress.check()
        geometries += [feature.geometry().asWkb().data() for feature in batch]
        limits.enforce(len(geometries), limits.FEATURES, name)
        if fields:
            cells = list(zip(*(feature.attributes() for feature in batch)))
            for column, index in zip(columns, indices):
                _extend(column, cells[index])
    if not geometries:
        message = (
            tr("No feature of “{name}” passes the filter.")
            if where.strip()
            else tr("“{name}” has no features.")
        )
        raise UserError(message.format(name=name))
    arrays = (np.frombuffer(c) if isinstance(c, array) else np.array(c, object) for c in columns)
    files = (source.origin.path,) if source.origin.path else ()
    layer = Layer(name, crs_text(source.crs), geometries, dict(zip(fields, arrays)), files)
    note_garbled(name, layer.columns)
    placemarks = source.storage in labels.PLACEMARKS and 1 in source.dimensions
    return labels.without_points(layer) if placemarks or 0 not in source.dimensions else layer


def read_table(source: VectorCopy, where: str = "", own_types: bool = False) -> Layer:
    """A table of samples or deposits as points, with all its fields."""
    from ...core.assays.importing import table_points

    crs, origin = crs_text(source.crs), source.origin
    whole = source.selected is None and source.limit < 0 and not (source.filter or where.strip())
    # QGIS misreads titles and rows of units, so a plain file goes through our own reader.
    if (
        whole
        and not source.edited
        and origin.uri == origin.path
        and Path(origin.path).suffix.lower() in _TABLES
    ):
        points = table_points(origin.path, crs)
    else:
        points = table_points(read_features(source, source.fields.names(), where, own_types), crs)
    return replace(points, name=source.name, files=(origin.path,) if origin.path else ())


def _features(source: VectorCopy, indices: list[int], where: str) -> Iterator[QgsFeature]:
    chosen, wanted = _prepared(source.filter, source), _prepared(where, source)
    needed = set(indices)
    for expression in filter(None, (chosen, wanted)):
        needed.update(expression.referencedAttributeIndexes(source.fields))
    request = QgsFeatureRequest().setSubsetOfAttributes(sorted(needed))
    if source.selected is not None:
        request.setFilterFids(source.selected)
    features = iter(source.features.getFeatures(request))
    if source.storage in labels.DRAWINGS:
        texts = labels.text_ids_in(source.origin.path, source.origin.table, source.name)
        labels.note_labels(source.name, len(texts))
        features = (feature for feature in features if feature.id() not in texts)
    if chosen:
        features = (f for f in features if _passes(chosen, f, source.expressions))
    if source.limit >= 0:
        features = islice(features, source.limit)
    if wanted:
        features = (f for f in features if _passes(wanted, f, source.expressions))
    return features


def _next_batch(features: Iterator[QgsFeature], name: str) -> list[QgsFeature]:
    """At a damaged record QGIS just stops, or gives no geometry. Only GDAL tells."""
    with gdal_errors(damaged(name)):
        return list(islice(features, _BATCH))


def _as_floats(field: QgsField, own_types: bool) -> bool:
    double = 6  # in both QVariant and QMetaType
    return (
        getattr(field.type(), "value", field.type()) == double if own_types else field.isNumeric()
    )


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


def _prepared(where: str, source: VectorCopy) -> QgsExpression | None:
    if not where.strip():
        return None
    expression = QgsExpression(where)
    source.expressions.setFields(source.fields)
    if expression.hasParserError():
        raise _bad_filter(expression.parserErrorString())
    for field in expression.referencedColumns() - {QgsFeatureRequest.ALL_ATTRIBUTES}:
        if source.fields.lookupField(field) < 0:
            raise no_such_field(field, source.name, source.fields.names())
    expression.prepare(source.expressions)
    return expression


def _passes(expression: QgsExpression, feature: QgsFeature, context: QgsExpressionContext) -> bool:
    context.setFeature(feature)
    value = expression.evaluate(context)
    if expression.hasEvalError():
        raise _bad_filter(expression.evalErrorString())
    return bool(value)


def _bad_filter(reason: str) -> UserError:
    return UserError(tr("The filter cannot be used: {reason}").format(reason=reason.strip()))
