"""Core's layers into QGIS's feature sinks, and their styles beside them."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFeature,
    QgsFeatureSink,
    QgsFields,
    QgsGeometry,
    QgsProcessingContext,
    QgsVectorFileWriter,
    QgsWkbTypes,
)
from qgis.PyQt.QtXml import QDomDocument

from ...core.errors import UserError
from ...core.runtime import progress
from ...core.runtime.gdal_errors import gdal_errors
from ...core.runtime.text import tr, unique_names
from ...core.space.crs import LONGITUDE_LATITUDE, is_local, parse
from ...core.targets.for_the_field import placemarks, waypoints
from ...core.vector import Layer
from ...core.vector.layer import contents
from . import fields

_BATCH = 250  # features: few enough to stay in the cache, and be freed before the collector runs
_RESERVED = ["fid", "geom"]  # GeoPackage's own columns
_CONTAINERS = (".gpkg", ".sqlite", ".xlsx", ".ods")
_RASTERS = {".tif", ".tiff", ".vrt", ".asc", ".img", ".ers", ".grd", ".nc"}
_VECTORS = {".gpkg", ".shp", ".geojson", ".fgb", ".sqlite", ".tab", ".kml", ".gml"}
_IN_DEGREES = {"GeoJSON", "GeoJSONSeq", "KML", "LIBKML", "GPX"}  # their standards know no other CRS
_Wkb = QgsWkbTypes.Type


def write_features(
    layer: Layer,
    geometry_type: QgsWkbTypes.Type,
    open_sink: Callable[..., QgsFeatureSink],
    driver: str = "",
) -> int:
    """Gives the count. `open_sink` takes fields, geometry type and CRS; `driver` is a file's."""
    names = unique_names([*_RESERVED, *layer.columns], "{}_{}")[len(_RESERVED) :]
    schema = QgsFields()
    for name, column in zip(names, layer.columns.values()):
        schema.append(fields.field(name, column, driver))
    sink = open_sink(schema, geometry_type, _qgis_crs(layer.crs))
    count = max([len(layer.geometries), *map(len, layer.columns.values())])
    for start in range(0, count, _BATCH):
        progress.check()
        part = slice(start, start + _BATCH)
        features = [QgsFeature(schema) for _ in range(count)[part]]
        columns = [fields.values(column[part], driver) for column in layer.columns.values()]
        for feature, row in zip(features, zip(*columns)):
            feature.setAttributes(list(row))
        for feature, wkb in zip(features, layer.geometries[part]):
            feature.setGeometry(_geometry(wkb))
        if not sink.addFeatures(features, QgsFeatureSink.Flag.FastInsert):
            raise _cannot_write(layer.name, sink.lastError())
    return count


def write_file(
    layer: Layer, geometry_type: QgsWkbTypes.Type, path: Path, context: QgsProcessingContext
) -> None:
    """In the format that its name implies."""
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = driver = QgsVectorFileWriter.driverForExtension(path.suffix)
    options.fileEncoding, options.layerName = "UTF-8", _layer_name(path)
    polygons = geometry_type == _Wkb.MultiPolygon
    if driver in _IN_DEGREES and geometry_type != _Wkb.NoGeometry:
        layer = _in_degrees(layer, path, context)
    if driver == "CSV" and geometry_type != _Wkb.NoGeometry:
        # Polygons cannot be placed by a pair of columns, so they take their CRS and types along.
        options.layerOptions = ["GEOMETRY=AS_WKT", *["CREATE_CSVT=YES"] * polygons]
    elif driver == "GeoJSON":
        options.layerOptions = ["COORDINATE_PRECISION=9"]  # a tenth of a millimetre
    elif driver.endswith("KML"):
        layer = placemarks(layer)
    elif driver == "GPX":
        options.datasourceOptions = ["GPX_USE_EXTENSIONS=YES"]  # or it takes only its own fields
        if polygons:
            layer, geometry_type = waypoints(layer), _Wkb.Point

    def open_sink(*schema: object) -> QgsFeatureSink:
        writer = QgsVectorFileWriter.create(str(path), *schema, context.transformContext(), options)
        if writer.hasError():
            raise _cannot_write(path.name, writer.errorMessage())
        return writer

    with gdal_errors(str(_cannot_write(path.name, ""))):  # such as an index that did not fit
        count = write_features(layer, geometry_type, open_sink, driver)
    confirm(path, count)


def _qgis_crs(crs: str) -> QgsCoordinateReferenceSystem:
    return QgsCoordinateReferenceSystem.fromWkt(crs and parse(crs).wkt)


def _geometry(wkb: bytes) -> QgsGeometry:
    geometry = QgsGeometry()
    geometry.fromWkb(wkb)
    return geometry


def _in_degrees(layer: Layer, path: Path, context: QgsProcessingContext) -> Layer:
    if is_local(layer.crs):
        message = tr(
            "“{name}” must be in longitude and latitude, but the layers have no place on the "
            "Earth. Assign their CRS, or save it as a GeoPackage."
        )
        raise UserError(message.format(name=path.name))
    own, degrees = _qgis_crs(layer.crs), _qgis_crs(LONGITUDE_LATITUDE)
    transform = QgsCoordinateTransform(own, degrees, context.transformContext())

    def moved(wkb: bytes) -> bytes:
        progress.check()
        geometry = _geometry(wkb)
        geometry.transform(transform)
        return geometry.asWkb().data()

    return replace(layer, crs=LONGITUDE_LATITUDE, geometries=list(map(moved, layer.geometries)))


def confirm(path: Path, count: int, table: str = "") -> None:
    """QGIS hides failures on closing a file, so count the rows that reached it."""
    found = contents(path)
    if (found.get(table, 0) if table else sum(found.values())) < count:
        raise _cannot_write(path.name, "")


def check_replaceable(path: Path) -> None:
    """A file is replaced whole, so it must hold nothing but an earlier result."""
    if not QgsVectorFileWriter.driverForExtension(path.suffix):
        message = tr("The format of “{path}” is not known. End it in .gpkg, .shp, .csv or .xlsx.")
        raise UserError(message.format(path=path))
    held = contents(path) if path.suffix.lower() in _CONTAINERS and path.is_file() else {}
    if others := [name for name in held if _plain(name) != _plain(_layer_name(path))]:
        message = tr(
            "“{path}” holds other layers ({names}), which would be lost. Choose another file, or "
            "add a layer to a GeoPackage with Save to GeoPackage."
        )
        raise UserError(message.format(path=path, names=", ".join(others)))


def _layer_name(path: Path) -> str:
    """Spreadsheets allow 31 letters, and GeoPackage keeps some prefixes for itself."""
    name = path.stem[:31] if path.suffix.lower() == ".xlsx" else path.stem
    return f"_{name}" if name.startswith(("gpkg", "sqlite_")) else name


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def style_beside(target: Path, style: str, earlier: str | None = None) -> str | None:
    """What to keep in the .qml of `target`, which is also that of any layer with the same stem.

    A raster and a vector layer can share one. `earlier` is another output's, from the same run.
    """
    suffix, file = target.suffix.lower(), target.with_suffix(".qml")
    if suffix == ".gpx":  # it holds the peaks, not the polygons that the style is for
        return earlier
    alike, unlike = (_RASTERS, _VECTORS) if suffix in _RASTERS else (_VECTORS, _RASTERS)
    if earlier is None and file.is_file():
        if _beside(target, alike - {suffix}):
            message = tr("“{style}” may style another file, so “{name}” is saved without a style.")
            progress.note(message.format(style=file.name, name=target.name), warning=True)
            return None
        if _beside(target, unlike):
            earlier = file.read_text("utf-8", "replace")
    if earlier is None:
        return style
    return _merged(earlier, style)


def _beside(path: Path, suffixes: set[str]) -> bool:
    # Unlike pathlib's, this test does not fail on a name too long to exist.
    return any(map(os.path.isfile, map(path.with_suffix, suffixes)))


def _merged(earlier: str, style: str) -> str:
    """`style`, with those parts of an earlier one that it lacks."""
    old, new = QDomDocument(), QDomDocument()
    old.setContent(earlier)
    new.setContent(style)
    root, part = new.documentElement(), old.documentElement().firstChildElement()
    while not part.isNull():
        if root.firstChildElement(part.tagName()).isNull():
            root.appendChild(new.importNode(part, True))
        part = part.nextSiblingElement()
    root.setAttribute("styleCategories", "AllStyleCategories")
    if not root.hasAttribute("labelsEnabled"):
        root.setAttribute("labelsEnabled", old.documentElement().attribute("labelsEnabled", "0"))
    return new.toString()


def _cannot_write(name: str, reason: str) -> UserError:
    message = tr("“{name}” cannot be written. Is the disk full?").format(name=name)
    return UserError(f"{message} {reason}".strip())
