"""Layers into files, by GDAL."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr, osr

from ..errors import UserError
from ..geometry import POLYGON
from ..runtime import limits, progress
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr, unique_names
from ..space import crs
from .garbled import note_garbled
from .labels import dimension_of
from .layer import Layer, memory_dataset
from .reading import RASTER, contents

_BATCH = 1000  # rows
_SHAPEFILE = "ESRI Shapefile"
# Where several drivers claim an ending.
_DRIVERS = {".json": "GeoJSON", ".geojson": "GeoJSON", ".kml": "KML", ".sqlite": "SQLite"}
_LAYER_OPTIONS = {
    _SHAPEFILE: ["ENCODING=UTF-8"],
    "GeoJSON": ["COORDINATE_PRECISION=9"],  # a tenth of a millimetre
    "MapInfo File": ["ENCODING=UTF-8"] if int(gdal.VersionInfo()) >= 3_100_000 else [],
}
_CSV_WITH_GEOMETRY = ["GEOMETRY=AS_WKT", "CREATE_CSVT=YES"]  # the latter writes its CRS too
_IN_DEGREES = ("GeoJSON", "GeoJSONSeq", "KML", "GPX")  # their standards know no other CRS
_SHORT_INTEGERS = ("KML", "MapInfo File")  # they have none of 64 bits
_GPX_FIELDS = 75  # with more of our own, GDAL cannot read the file
_CONTAINERS = (".gpkg", ".sqlite", ".xlsx", ".ods")
_RESERVED = ["fid", "geom"]  # GeoPackage's own columns
_FIELD_TYPES = {
    bool: ogr.OFTInteger,
    int: ogr.OFTInteger64,
    float: ogr.OFTReal,
    str: ogr.OFTString,
    datetime.date: ogr.OFTDate,
    datetime.time: ogr.OFTTime,
    datetime.datetime: ogr.OFTDateTime,
}
_SHAPEFILE_BYTES, _SHAPEFILE_DIGITS = 254, 23  # in one text, and in one number


def refuse_unwritable(path: Path) -> None:
    """A file is replaced whole, so it must hold nothing but an earlier result."""
    _driver(path)
    held = contents(path) if path.suffix.lower() in _CONTAINERS and path.is_file() else {}
    own = _plain(_layer_name(path))
    if others := [name for name in held if name == RASTER or _plain(name) != own]:
        others = [tr("a raster") if name == RASTER else name for name in others]
        message = tr(
            "“{path}” holds other layers ({names}), which would be lost. Choose another file, or "
            "add a layer to a GeoPackage with Save to GeoPackage."
        )
        raise UserError(message.format(path=path, names=", ".join(others)))


def write_features(layer: Layer, path: Path, dimension: int | None = None) -> None:
    """In the format that its ending implies. `dimension` is for a layer that may be empty."""
    driver = _driver(path)
    if path.suffix.lower() == ".shp" and dimension is None and not layer.geometries:
        message = tr("“{name}” is a table without shapes. End it in .gpkg, .csv or .xlsx.")
        raise UserError(message.format(name=path.name))
    in_degrees = driver.ShortName in _IN_DEGREES and bool(layer.geometries)
    if in_degrees and crs.is_local(layer.crs):
        message = tr(
            "“{name}” must be in longitude and latitude, but the layers have no place on the "
            "Earth. Assign their CRS, or save it as a GeoPackage."
        )
        raise UserError(message.format(name=path.name))
    options = []
    if driver.ShortName == "GPX":
        limits.enforce(len(layer.columns), _GPX_FIELDS, tr("Fields in a GPX file"))
        options = ["GPX_USE_EXTENSIONS=YES"]  # for our fields
    with gdal_errors(str(cannot_write(path.name))):
        dataset = driver.Create(str(path), 0, 0, 0, gdal.GDT_Unknown, options)
        try:
            _copy(layer, dataset, _layer_name(path), dimension)
        finally:
            del dataset  # which closes it
    confirm(path, layer.count)


def matching_rows(layer: Layer, where: str) -> np.ndarray:
    """The numbers of the features that pass an SQL filter."""
    with gdal_errors(tr("The filter cannot be used: {reason}").format(reason=where)):
        dataset = memory_dataset()
        _copy(layer, dataset, "layer", None)
        dataset.GetLayer(0).SetAttributeFilter(where)
        return np.array([feature.GetFID() for feature in dataset.GetLayer(0)], int)


def confirm(path: Path, count: int, table: str = "") -> None:
    """Some drivers hide a failure on closing a file, so count the rows that reached it."""
    found = contents(path)
    if (found.get(table, 0) if table else sum(found.values())) < count:
        raise cannot_write(path.name)


def cannot_write(name: str, reason: str = "") -> UserError:
    message = tr("“{name}” cannot be written. Is the disk full?").format(name=name)
    return UserError(f"{message} {reason}".strip())


def field_names(layer: Layer) -> list[str]:
    """Its columns' names, such that any file can hold them."""
    return unique_names([*_RESERVED, *layer.columns], "{}_{}")[len(_RESERVED) :]


def value_type(column: np.ndarray) -> type:
    """The one type that holds all of a column's values; text if no other does."""
    if column.dtype != object:
        return {"b": bool, "i": int, "u": int, "f": float}.get(column.dtype.kind, str)
    held = set(map(type, column)) - {type(None)}
    if held == {int, float}:
        return float
    return held.pop() if len(held) == 1 and held <= set(_FIELD_TYPES) else str


def values_of(column: np.ndarray) -> list[object]:
    """With None where they are missing."""
    if column.dtype.kind != "f":
        return column.tolist()
    cells = column.astype(object)
    cells[np.isnan(column)] = None
    return cells.tolist()


def _driver(path: Path) -> gdal.Driver:
    ending = path.suffix.lower()
    if driver := gdal.GetDriverByName(_DRIVERS.get(ending, "")):
        return driver
    for driver in map(gdal.GetDriver, range(gdal.GetDriverCount())):
        facts = driver.GetMetadataItem
        endings = (facts(gdal.DMD_EXTENSIONS) or "").split()
        if ending[1:] in endings and facts(gdal.DCAP_VECTOR) and facts(gdal.DCAP_CREATE):
            return driver
    message = tr("The format of “{path}” is not known. End it in .gpkg, .shp, .csv or .xlsx.")
    raise UserError(message.format(path=path))


def _layer_name(path: Path) -> str:
    """Spreadsheets allow 31 letters, and GeoPackage keeps some prefixes for itself."""
    name = path.stem[:31] if path.suffix.lower() == ".xlsx" else path.stem
    return f"_{name}" if name.startswith(("gpkg", "sqlite_")) else name


def _plain(name: str) -> str:
    """Some formats change the marks and the case in a layer's name."""
    return re.sub(r"[\W_]", "", name).casefold()


def _copy(layer: Layer, dataset: gdal.Dataset, name: str, dimension: int | None) -> None:
    driver = dataset.GetDriver().ShortName
    target_crs = crs.LONGITUDE_LATITUDE if driver in _IN_DEGREES else layer.crs
    kind = _geometry_type(layer, dimension)
    options = _LAYER_OPTIONS.get(driver, [])
    if driver == "CSV" and kind != ogr.wkbNone:
        options = _CSV_WITH_GEOMETRY
    reference = None
    if target_crs and kind != ogr.wkbNone:
        reference = osr.SpatialReference(crs.parse(target_crs).wkt)
        reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    table = dataset.CreateLayer(name, reference, kind, options)
    columns = dict(zip(field_names(layer), layer.columns.values()))
    types = {field: value_type(column) for field, column in columns.items()}
    indexes = [_add_field(table, field, columns[field], types[field], driver) for field in columns]
    for field, column in columns.items():
        note_garbled(layer.name, field, column)

    table.StartTransaction()
    for start in range(0, layer.count, _BATCH):
        progress.check()
        rows = slice(start, start + _BATCH)
        features = [ogr.Feature(table.GetLayerDefn()) for _ in range(layer.count)[rows]]
        for index, (field, column) in zip(indexes, columns.items()):
            for feature, cell in zip(features, _cells(column[rows], types[field], driver)):
                feature.SetField(index, cell)  # None too, or GeoJSON would lose an empty field
        for feature, shape in zip(features, _shapes(layer.geometries[rows], layer.crs, target_crs)):
            if shape and kind != ogr.wkbNone:
                feature.SetGeometry(shape if kind == ogr.wkbUnknown else ogr.ForceTo(shape, kind))
        for feature in features:
            table.CreateFeature(feature)
    table.CommitTransaction()


def _geometry_type(layer: Layer, dimension: int | None) -> int:
    # One geometry of each type will do, and WKB begins with its type.
    examples = {wkb[:5]: wkb for wkb in layer.geometries if wkb}.values()
    dimensions = {dimension_of(wkb) for wkb in examples}
    if not dimensions and dimension is not None:
        dimensions = {dimension}
    if not dimensions:
        return ogr.wkbUnknown if layer.crs and not layer.count else ogr.wkbNone
    types = [ogr.CreateGeometryFromWkb(wkb).GetGeometryType() for wkb in examples]
    flat = set(map(ogr.GT_Flatten, types))
    if len(dimensions) > 1 or max(flat, default=0) > ogr.wkbMultiPolygon:
        return ogr.wkbUnknown
    kind = ogr.wkbPoint + dimensions.pop()
    if kind == ogr.wkbPoint + POLYGON or flat - {kind}:
        kind = ogr.GT_GetCollection(kind)
    return ogr.GT_SetModifier(kind, any(map(ogr.GT_HasZ, types)), any(map(ogr.GT_HasM, types)))


def _add_field(table: ogr.Layer, name: str, column: np.ndarray, kind: type, driver: str) -> int:
    """Gives its index. KML and GPX have some fields already, and a shapefile cuts names."""
    schema = table.GetLayerDefn()
    if driver in ("KML", "GPX") and schema.GetFieldIndex(name) >= 0:
        return schema.GetFieldIndex(name)
    field = ogr.FieldDefn(_defused(name) if driver == "CSV" else name, _FIELD_TYPES[kind])
    if kind is bool:
        field.SetSubType(ogr.OFSTBoolean)
    elif kind is int and driver in _SHORT_INTEGERS:
        fits = all(abs(cell) < 2**31 for cell in column if cell is not None)
        field.SetType(ogr.OFTInteger if fits else ogr.OFTString)
    elif driver == _SHAPEFILE and kind in (datetime.time, datetime.datetime):
        field.SetType(ogr.OFTString)
    elif driver == _SHAPEFILE and column.dtype.kind == "f":
        for decimals in range(1, 7):  # rounded numbers would be shown padded to 15
            if np.array_equal(column.round(decimals), column, equal_nan=True):
                field.SetWidth(_SHAPEFILE_DIGITS)
                field.SetPrecision(decimals)
                break
    table.CreateField(field)
    return table.GetLayerDefn().GetFieldCount() - 1


def _cells(column: np.ndarray, kind: type, driver: str) -> list[object]:
    """As GDAL takes them."""
    cells = values_of(column)
    if kind in (int, float):
        return cells
    if kind is bool:
        return [None if cell is None else int(bool(cell)) for cell in cells]
    as_text = {"CSV": _defused, _SHAPEFILE: _shortened}.get(driver, str)
    return [None if cell is None else as_text(str(cell)) for cell in cells]


def defused(layer: Layer) -> Layer:
    """For a CSV file that another writer adds it to."""
    texts = {name: column for name, column in layer.columns.items() if value_type(column) is str}
    safe = {name: np.array(_cells(column, str, "CSV"), object) for name, column in texts.items()}
    return replace(layer, columns=layer.columns | safe)


def _defused(text: str) -> str:
    """A spreadsheet that opens a CSV file runs any cell that starts like a formula."""
    risky = re.match(r"\s*[=+\-@]", text) and not re.fullmatch(r"[+-]?[\d.,]*", text)
    return f"'{text}" if risky else text


def _shortened(text: str) -> str:
    """A list, such as of reasons, loses whole items."""
    if len(encoded := text.encode(errors="replace")) <= _SHAPEFILE_BYTES:
        return text
    message = tr("A shapefile holds only short texts, so some were cut. A GeoPackage keeps them.")
    progress.note(message, warning=True)
    return encoded[:_SHAPEFILE_BYTES].decode(errors="ignore").rsplit("; ", 1)[0]


def _shapes(geometries: Sequence[bytes], source: str, target: str) -> list[ogr.Geometry | None]:
    """In the target CRS, by way of `crs.transform`, which knows the chosen datum shifts."""
    shapes = [ogr.CreateGeometryFromWkb(wkb) if wkb else None for wkb in geometries]
    if source == target:
        return shapes
    paths = [path for shape in shapes if shape for path in _paths(shape)]
    vertices = [(path, n) for path in paths for n in range(path.GetPointCount())]
    xy = np.reshape([path.GetPoint_2D(n) for path, n in vertices], (-1, 2))
    for (path, n), (x, y) in zip(vertices, crs.transform(xy, source, target).tolist()):
        if path.Is3D():
            path.SetPoint(n, x, y, path.GetZ(n))
        else:
            path.SetPoint_2D(n, x, y)
    return shapes


def _paths(shape: ogr.Geometry) -> Iterator[ogr.Geometry]:
    """The points, lines and rings that it is made of."""
    if not shape.GetGeometryCount():
        yield shape
    for number in range(shape.GetGeometryCount()):
        yield from _paths(shape.GetGeometryRef(number))
