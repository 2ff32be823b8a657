"""Core's layers into QGIS's feature sinks."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsVectorFileWriter,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt import QtCore

from ..core import progress
from ..core.errors import UserError
from ..core.text import tr, unique_names
from ..core.vector import Layer

_BATCH = 5000
_RESERVED = ["fid", "geom"]  # GeoPackage's own columns


def write_features(
    layer: Layer, geometry_type: Any, open_sink: Callable[..., Any], plain_text: bool
) -> int:
    """`open_sink` takes the fields, the geometry type and the CRS. `plain_text` is for CSV. Gives the count."""
    guard = _defused if plain_text else lambda value: value
    names = unique_names([*_RESERVED, *layer.columns], "{}_{}")[len(_RESERVED) :]
    fields = QgsFields()
    for name, column in zip(names, layer.columns.values()):
        fields.append(QgsField(guard(name), _field_type(column)))
    sink = open_sink(fields, geometry_type, QgsCoordinateReferenceSystem.fromWkt(layer.crs))
    count = max([len(layer.geometries), *map(len, layer.columns.values())])
    for start in range(0, count, _BATCH):
        progress.check()
        part = slice(start, start + _BATCH)
        features = [QgsFeature(fields) for _ in range(count)[part]]
        columns = [_values(column[part], guard) for column in layer.columns.values()]
        for feature, row in zip(features, zip(*columns)):
            feature.setAttributes(list(row))
        for feature, wkb in zip(features, layer.geometries[part]):
            geometry = QgsGeometry()
            geometry.fromWkb(wkb)
            feature.setGeometry(geometry)
        if not sink.addFeatures(features, QgsFeatureSink.Flag.FastInsert):
            raise _cannot_write(layer.name, sink.lastError())
    return count


def write_file(layer: Layer, geometry_type: Any, path: Path, context: Any) -> None:
    """In the format that its name implies. QGIS hides failures on closing, so the rows are counted."""
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = QgsVectorFileWriter.driverForExtension(path.suffix)
    options.fileEncoding = "UTF-8"
    if options.driverName == "CSV" and geometry_type != QgsWkbTypes.Type.NoGeometry:
        options.layerOptions = ["GEOMETRY=AS_WKT"]

    def open_sink(*schema: Any) -> Any:
        writer = QgsVectorFileWriter.create(str(path), *schema, context.transformContext(), options)
        if writer.hasError():
            raise _cannot_write(path.name, writer.errorMessage())
        return writer

    count = write_features(layer, geometry_type, open_sink, options.driverName == "CSV")
    if (
        count
        and QgsVectorLayer(str(path), "", "ogr", QgsVectorLayer.LayerOptions(False)).featureCount()
        != count
    ):
        raise _cannot_write(path.name, "")


def _cannot_write(name: str, reason: str) -> UserError:
    message = tr("“{name}” cannot be written. Is the disk full?").format(name=name)
    return UserError(f"{message} {reason}".strip())


def _values(column: np.ndarray, guard: Callable[[Any], Any]) -> list[Any]:
    if column.dtype.kind == "f":
        cells = column.astype(object)
        cells[np.isnan(column)] = None
        return cells.tolist()
    return [guard(value) for value in column.tolist()]


def _defused(value: Any) -> Any:
    """A spreadsheet that opens a CSV file runs any cell that starts like a formula."""
    risky = (
        isinstance(value, str)
        and re.match(r"\s*[=+\-@]", value)
        and not re.fullmatch(r"[+-]?[\d.,]*", value)
    )
    return f"'{value}" if risky else value


def _field_type(column: np.ndarray) -> Any:
    modern = Qgis.QGIS_VERSION_INT >= 33800
    types = QtCore.QMetaType.Type if modern else QtCore.QVariant
    name = {"f": "Double", "i": "LongLong"}.get(
        column.dtype.kind, "QString" if modern else "String"
    )
    return getattr(types, name)
