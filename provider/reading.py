"""QGIS's layers as core's."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsExpression,
    QgsFeatureRequest,
    QgsProcessingFeatureSource,
    QgsRasterLayer,
)

from ..core import limits, progress
from ..core.errors import UserError
from ..core.raster import Source
from ..core.raster.source import not_data
from ..core.text import tr
from ..core.vector import Layer
from ..core.vector.layer import no_such_field

_BATCH = 5000


def crs_text(crs: QgsCoordinateReferenceSystem) -> str:
    return crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT2_2019) if crs.isValid() else ""


def read_raster(layer: Any) -> Source:
    """With the CRS and the extra no-data values that are set in the layer's properties."""
    if not isinstance(layer, QgsRasterLayer):
        raise UserError(tr("“{name}” is not a raster.").format(name=layer.name()))
    if layer.providerType() != "gdal":
        raise not_data(layer.name())
    provider = layer.dataProvider()
    nodata = {
        band: [
            (
                -np.inf if np.isnan(span.min()) else span.min(),
                np.inf if np.isnan(span.max()) else span.max(),
            )
            for span in provider.userNoDataValues(band)
        ]
        for band in range(1, layer.bandCount() + 1)
    }
    return Source(layer.source(), layer.name(), crs_text(layer.crs()), nodata)


def read_features(
    source: Any, fields: Sequence[str] = (), where: str = "", context: Any = None
) -> Layer:
    """Through the feature source, so that filters, selections and unsaved edits all count."""
    name, schema = source.sourceName(), source.fields()
    limits.enforce(source.featureCount(), limits.FEATURES, name)
    indices = [schema.lookupField(field) for field in fields]
    if -1 in indices:
        raise no_such_field(fields[indices.index(-1)], name, schema.names())
    request = QgsFeatureRequest().setSubsetOfAttributes(indices)
    expression = _prepared(where, source, context) if where.strip() else None
    if expression:
        request.setSubsetOfAttributes([*indices, *expression.referencedAttributeIndexes(schema)])
    unchecked = [QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks]
    features = iter(
        source.getFeatures(request, *unchecked[: isinstance(source, QgsProcessingFeatureSource)])
    )
    if expression:
        features = (feature for feature in features if _passes(expression, feature, context))

    geometries: list[bytes] = []
    parts: list[list[np.ndarray]] = [[] for _ in fields]
    while batch := list(islice(features, _BATCH)):
        progress.check()
        geometries += [feature.geometry().asWkb().data() for feature in batch]
        limits.enforce(len(geometries), limits.FEATURES, name)
        if fields:
            cells = list(zip(*(feature.attributes() for feature in batch)))
            for part, index in zip(parts, indices):
                part.append(_column(cells[index], schema.at(index).isNumeric()))
    if not geometries:
        message = (
            tr("No feature of “{name}” passes the filter.")
            if expression
            else tr("“{name}” has no features.")
        )
        raise UserError(message.format(name=name))
    columns = {field: np.concatenate(parts.pop(0)) for field in fields}
    return Layer(name, crs_text(source.sourceCrs()), geometries, columns)


def _column(cells: Sequence[Any], numeric: bool) -> np.ndarray:
    """NULL arrives as a QVariant or as None, by the version of Qt."""
    if numeric:
        return np.array([cell if type(cell) in (float, int) else np.nan for cell in cells], float)
    return np.array(
        [cell if isinstance(cell, (str, int, float)) else None for cell in cells], object
    )


def _prepared(where: str, source: Any, context: Any) -> QgsExpression:
    expression = QgsExpression(where)
    context.setFields(source.fields())
    if expression.hasParserError():
        raise _bad_filter(expression.parserErrorString())
    for field in expression.referencedColumns() - {QgsFeatureRequest.ALL_ATTRIBUTES}:
        if source.fields().lookupField(field) < 0:
            raise no_such_field(field, source.sourceName(), source.fields().names())
    expression.prepare(context)
    return expression


def _passes(expression: QgsExpression, feature: Any, context: Any) -> bool:
    context.setFeature(feature)
    value = expression.evaluate(context)
    if expression.hasEvalError():
        raise _bad_filter(expression.evalErrorString())
    return bool(value)


def _bad_filter(reason: str) -> UserError:
    return UserError(tr("The filter cannot be used: {reason}").format(reason=reason.strip()))
