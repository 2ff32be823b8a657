"""Vector layers and tables, in and out."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from ..core.assays import importing as assays
from ..core.errors import UserError
from ..core.runtime.files import AnyPath, staged
from ..core.runtime.text import tr
from ..core.space.crs import parse
from ..core.targets.for_the_field import placemarks, waypoints
from ..core.targets.ranking import Targets
from ..core.vector import Layer
from ..core.vector import layer as core
from ..core.vector.saving import filtered, refuse_unwritable, save_layer
from . import arguments as a

_TABLES = (".csv", ".txt", ".tsv", ".dat", ".xlsx", ".xls", ".ods")


def read_layer(path: AnyPath, layer: str = "", where: str = "", *, crs: str = "") -> Layer:
    """Read a vector file, or a table with coordinates, with all its fields.

    Parameters
    ----------
    path
        Any vector file that GDAL reads. A CSV file or spreadsheet goes through `import_assays`.
    layer
        The layer or sheet, if the file has several.
    where
        An SQL filter, such as "commodity LIKE '%Au%'".
    crs
        Such as "EPSG:28350", in place of the file's own. A table needs it unless it states one or
        has longitudes and latitudes.

    Examples
    --------
    >>> granite = read_layer("demo/geology.gpkg", where="unit = 'Granite'")
    >>> set(granite.column("unit"))
    {'Granite'}
    """
    if Path(a.existing(path)).suffix.lower() in _TABLES and not _holds_shapes(Path(path)):
        found = import_assays(path, crs, sheet=layer).points
        found = filtered(found, where) if where else found
    else:
        found = core.read_layer(path, layer, where)
        found = replace(found, crs=parse(crs).wkt) if crs else found
    if where and not found.geometries:
        raise UserError(tr("No feature of “{name}” passes the filter.").format(name=found.name))
    return found


def import_assays(
    path: AnyPath,
    crs: str = "",
    x: str = "",
    y: str = "",
    sheet: str = "",
    decimal: str = "",
    encoding: str = "",
) -> assays.Imported:
    """Read a laboratory's table as `points` with clean numbers, and a `summary` of each element.

    Parameters
    ----------
    path
        A CSV, text, ASEG-GDF2 or spreadsheet file.
    crs
        Of the coordinates, such as "EPSG:28350". By default the table must state it.
    x, y
        The coordinates' columns; by default found by their names.
    sheet
        A workbook's sheet; by default the largest with coordinates.
    decimal
        "." or ",", where 1,234 can be read two ways.
    encoding
        A text file's, if it is not UTF-8, UTF-16 or Windows-1252.

    Examples
    --------
    >>> with open("lab.csv", "w") as file:
    ...     _ = file.write("East,North,Au_ppb\\n500100,7000100,12\\n500200,7000300,<2")
    >>> import_assays("lab.csv", "EPSG:28350").points.column("Au_ppb").tolist()
    [12.0, 1.0]
    """
    found = assays.import_assays(path, crs, x, y, sheet, decimal, encoding)
    return assays.Imported(*(a.traced_layer(layer, path) for layer in found))


def write_layer(layer: Layer | Targets, path: AnyPath) -> None:
    """Save a layer, a table or targets: whole, or not at all.

    Parameters
    ----------
    layer
        What to save.
    path
        It ends in .gpkg, .shp, .geojson, .kml, .csv or .xlsx; or for the targets' peaks, .gpx. It
        is refused if the layer was made from that file, or if the file holds other layers.

    Examples
    --------
    >>> write_layer(rank_targets("demo/magnetics.tif"), "highs.gpkg")
    >>> read_layer("highs.gpkg").column("rank")[:3].tolist()
    [1, 2, 3]
    """
    layer = getattr(layer, "layer", layer)  # of targets
    if not isinstance(layer, Layer):
        raise a.wrong("Layer | Targets", layer)
    with staged({"OUTPUT": a.as_path(path)}, layer.files) as paths:
        refuse_unwritable(Path(path))
        shaped = {".gpx": waypoints, ".kml": placemarks}.get(Path(path).suffix.lower())
        save_layer(shaped(layer) if shaped else layer, paths["OUTPUT"])


def _holds_shapes(table: Path) -> bool:
    """Whether it is a CSV file as GDAL and QGIS save a layer, with the geometry first."""
    with table.open("rb") as file:
        return file.read(4) == b"WKT,"
