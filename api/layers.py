"""Vector layers and tables, in and out."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.assays import importing
from ..core.assays.survey import one_row_a_sample
from ..core.geometry import LINE, POINT, POLYGON, Expected
from ..core.plans.district import LayerLike
from ..core.runtime import progress
from ..core.runtime.files import AnyPath
from ..core.space.crs import parse
from ..core.targets.for_the_field import placemarks, waypoints
from ..core.vector import Layer
from ..core.vector.labels import dimension_of, without_labels
from ..core.vector.layer import require_features
from ..core.vector.reading import fitting_layer, read_features
from ..core.vector.writing import matching_rows, refuse_unwritable, write_features
from .arguments import as_path, existing, is_path, listed, wrong
from .job import job
from .tracing import traced_layer

if TYPE_CHECKING:
    from ..core.targets.ranking import Targets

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
    found = _read(path, Expected.ANY, layer, where, crs)
    if where:
        require_features(found, filtered=True)
    return without_labels(found, Expected.ANY, beside=[LINE])  # beside polygons they may be sites


def import_assays(
    path: AnyPath,
    crs: str = "",
    x: str = "",
    y: str = "",
    sheet: str = "",
    decimal: str = "",
    encoding: str = "",
) -> importing.Imported:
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
    points, summary = importing.import_assays(path, crs, x, y, sheet, decimal, encoding)
    return importing.Imported(traced_layer(points, path), traced_layer(summary, path))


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
        raise wrong("Layer | Targets", layer)
    with job({"OUTPUT": as_path(path)}, layer) as run:
        refuse_unwritable(Path(path))
        save_layer(layer, run.paths["OUTPUT"])


def save_layer(layer: Layer, path: Path, dimension: int | None = None) -> None:
    """To a path that is already staged. `dimension` is that of its geometries, if it has none."""
    ending = path.suffix.lower()
    if layer.geometries:
        dimension = dimension_of(layer.geometries[0])
    if ending == ".gpx" and (dimension == POLYGON or "reasons" in layer.columns):
        layer, dimension = waypoints(layer), POINT
    elif ending == ".kml":
        layer = placemarks(layer)
    write_features(layer, path, dimension)


def is_table(path: AnyPath) -> bool:
    """Whether it is for our own reader of tables: not a CSV file that GDAL or QGIS has saved."""
    if Path(path).suffix.lower() not in _TABLES or not Path(path).is_file():
        return False
    with Path(path).open("rb") as file:
        return file.read(4) != b"WKT,"


def read_table(path: AnyPath, expected: Expected, crs: str = "", sheet: str = "") -> Layer:
    """As points. A deposit's grade of 0 is no assay below detection, so it is left as written."""
    as_written = expected is Expected.SITES
    imported = importing.import_assays(path, crs, sheet=sheet, as_written=as_written)
    return traced_layer(imported.points, path)


def as_layer(given: LayerLike, expected: Expected = Expected.ANY) -> Layer:
    """What every operation does with a layer or a path that it is given."""
    if not (isinstance(given, Layer) or is_path(given)):
        raise wrong("Layer | path", given)
    layer = given if isinstance(given, Layer) else require_features(_read(given, expected))
    if expected.takes_tables and layer.count and not any(layer.geometries):
        layer = replace(importing.table_points(layer), files=layer.files)
    return without_labels(layer, expected)


def as_layers(given: object, expected: Expected = Expected.ANY) -> list[Layer]:
    return [as_layer(each, expected) for each in listed(given)]


def optional_layer(given: LayerLike | None, expected: Expected = Expected.ANY) -> Layer | None:
    return None if given is None else as_layer(given, expected)


def as_samples(given: LayerLike) -> Layer:
    return one_row_a_sample(as_layer(given, Expected.POINTS))


def _read(
    path: AnyPath, expected: Expected, name: str = "", where: str = "", crs: str = ""
) -> Layer:
    file, _, named = os.fspath(as_path(path)).partition("|layername=")
    name = name or named
    if not is_table(existing(file)):
        layer = read_features(file, name or fitting_layer(file, expected), where)
        return replace(layer, crs=parse(crs).wkt) if crs else layer
    layer = read_table(file, expected, crs, name)
    if where:
        with progress.reporting(progress.Feedback()):  # its notes have been given
            as_written = read_table(file, Expected.SITES, crs, name)
        layer = layer.rows(matching_rows(as_written, where))
    return layer
