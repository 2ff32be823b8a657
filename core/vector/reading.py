"""Layers out of files, by GDAL."""

from __future__ import annotations

import datetime
import os
from contextlib import suppress
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr

from ..errors import UserError
from ..geometry import Expected
from ..runtime import limits
from ..runtime.files import AnyPath
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr
from ..space import crs
from . import labels
from .layer import Layer

RASTER = "<raster>"  # in place of a layer's name
_STYLES = "layer_styles"  # the table in which QGIS keeps a GeoPackage's styles


def read_features(path: AnyPath, layer: str = "", where: str = "") -> Layer:
    """A file's `layer`, or its first, with all its fields. `where` is an SQL filter."""
    name = layer or Path(path).stem
    with gdal_errors(tr("“{name}” cannot be read as a vector layer.").format(name=name)):
        dataset = _opened(path)
        driver, source = dataset.GetDriver().ShortName, dataset.GetLayer(layer or 0)
        if source is None:
            raise _choose_one(path, [each.GetName() for each in _layers(dataset)])
        texts = labels.text_ids(source, name) if driver in labels.DRAWINGS else set()
        source.SetAttributeFilter(where or None)
        limits.enforce(source.GetFeatureCount(), limits.FEATURES, name)
        source.ResetReading()
        features = [feature for feature in source if feature.GetFID() not in texts]
        shapes = [feature.GetGeometryRef() for feature in features]
        reference = source.GetSpatialRef()
        return Layer(
            name,
            crs.known(reference.ExportToWkt(["FORMAT=WKT2"])) if reference else "",
            [bytes(shape.ExportToIsoWkb()) if shape else b"" for shape in shapes],
            {field.name: _column(features, n, field) for n, field in enumerate(source.schema)},
            files=(str(Path(path).absolute() if Path(path).exists() else path),),
            driver=driver,
        )


def fitting_layer(path: AnyPath, expected: Expected) -> str:
    """The name of the only layer in a file of several that has such geometries; else empty."""
    with gdal_errors(tr("“{name}” cannot be read as a vector layer.").format(name=Path(path).stem)):
        dataset = _opened(path)
        if len(layers := _layers(dataset)) < 2:
            return ""
        fitting = [layer.GetName() for layer in layers if _holds(layer, expected)]
        if len(fitting) != 1:
            raise _choose_one(path, fitting or [layer.GetName() for layer in layers])
        return fitting[0]


def contents(path: AnyPath) -> dict[str, int]:
    """The layers in a file, rasters too, each with its count of features. Empty if unreadable."""
    with suppress(UserError), gdal_errors(""):
        dataset = gdal.OpenEx(os.fspath(path), gdal.OF_VERBOSE_ERROR)
        found = {layer.GetName(): layer.GetFeatureCount() for layer in _layers(dataset)}
        if dataset.RasterCount or dataset.GetSubDatasets():
            found[RASTER] = 0
        return found
    return {}


def _opened(path: AnyPath) -> gdal.Dataset:
    """QGIS turns off GDAL's decoding of shapefiles for the whole process, so it is asked for."""
    flags = gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR
    dataset = gdal.OpenEx(os.fspath(path), flags)
    stated = dataset.GetLayer(0).GetMetadata("SHAPEFILE") if dataset.GetLayerCount() == 1 else {}
    if encoding := stated.get("ENCODING_FROM_CPG") or stated.get("ENCODING_FROM_LDID"):
        return gdal.OpenEx(os.fspath(path), flags, open_options=[f"ENCODING={encoding}"])
    return dataset


def _layers(dataset: gdal.Dataset) -> list[ogr.Layer]:
    every = (dataset.GetLayer(number) for number in range(dataset.GetLayerCount()))
    return [layer for layer in every if layer.GetName() != _STYLES]


def _holds(layer: ogr.Layer, expected: Expected) -> bool:
    if layer.GetGeomType() == ogr.wkbNone:
        return False
    shapes = (feature.geometry().GetDimension() for feature in layer if feature.geometry())
    if layer.GetGeomType() != ogr.wkbUnknown:  # the first speaks for all
        return next(shapes, None) in expected.value
    return any(dimension in expected.value for dimension in shapes)


def _choose_one(path: AnyPath, names: list[str]) -> UserError:
    message = tr(
        "“{name}” holds several layers: {names}. Say which, by adding |layername= and its name "
        "to the path."
    )
    return UserError(message.format(name=Path(path).name, names=", ".join(names)))


def _column(features: list[ogr.Feature], index: int, field: ogr.FieldDefn) -> np.ndarray:
    if field.type == ogr.OFTReal:
        # `GetField` is slow. A missing number reads as 0, so only zeros need it.
        numbers = [f.GetFieldAsDouble(index) or f.GetField(index) for f in features]
        return np.array(numbers, float)
    column = np.empty(len(features), object)
    for row, feature in enumerate(features):
        if feature.IsFieldSetAndNotNull(index):
            column[row] = _cell(feature, index, field.type)
    return column


def _cell(feature: ogr.Feature, index: int, kind: int) -> object:
    if kind not in (ogr.OFTDate, ogr.OFTTime, ogr.OFTDateTime):
        return feature.GetField(index)
    year, month, day, hour, minute, seconds, _ = feature.GetFieldAsDateTime(index)
    with suppress(ValueError):  # such as a day 0
        time = datetime.time(hour, minute, int(seconds), 1000 * round(seconds % 1 * 1000))
        if kind == ogr.OFTTime:
            return time
        date = datetime.date(year, month, day)
        return date if kind == ogr.OFTDate else datetime.datetime.combine(date, time)
    return None
