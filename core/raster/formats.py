"""What GDAL leaves undone or unsaid for some formats of grid."""

from __future__ import annotations

import re
from pathlib import Path

from osgeo import gdal

from ..errors import UserError
from ..runtime.gdal_errors import damaged
from ..runtime.text import tr
from ..space import crs

_WEB_MAPS = {"WMS", "WMTS"}
# By ER Mapper's name for a datum: the EPSG code of its degrees, and the one before its zone 1.
_ER_MAPPER_DATUMS = {
    "AGD66": (4202, 20200),
    "AGD84": (4203, 20300),
    "GDA94": (4283, 28300),
    "GDA2020": (7844, 7800),
    "WGS84": (4326, 32600),
}


def not_data(name: str) -> UserError:
    message = tr(
        "“{name}” is a picture, a web map or has no position: it holds no measurements on the "
        "ground. Use the grid of values that it was drawn from."
    )
    return UserError(message.format(name=name))


def crs_of(dataset: gdal.Dataset) -> str:
    """GDAL knows ER Mapper's names only from a file that some of its builds lack."""
    if known := crs.known(dataset.GetProjection()):
        return known
    header = dataset.GetMetadata("ERS") or {}
    if header.get("DATUM") not in _ER_MAPPER_DATUMS:
        return ""
    degrees, zones = _ER_MAPPER_DATUMS[header["DATUM"]]
    if header.get("PROJ") == "GEODETIC":
        return crs.parse(f"EPSG:{degrees}").wkt
    pattern = r"([NS])UTM(\d\d)" if degrees == 4326 else r"(MGA|MGA2020_|TMAMG)(49|5[0-6])"
    if zone := re.fullmatch(pattern, header.get("PROJ", "")):
        southern = 100 if zone[1] == "S" else 0
        return crs.parse(f"EPSG:{zones + southern + int(zone[2])}").wkt
    return ""


def refuse_geosoft(path: str) -> None:
    """Geosoft's grids share their suffix with Surfer's and GMT's, which GDAL does read."""
    if path.lower().endswith(".grd") and gdal.VSIStatL(path) and not gdal.IdentifyDriver(path):
        message = tr(
            "“{name}” seems to be a Geosoft grid, which QGIS cannot open. Convert it first with "
            "Import Geosoft grid (prospectivity:importgrid)."
        )
        raise UserError(message.format(name=Path(path).name))


def refuse_unreadable(dataset: gdal.Dataset, name: str) -> None:
    if dataset.GetDriver().ShortName in _WEB_MAPS:
        raise not_data(name)
    if _cut_short(dataset):
        raise UserError(damaged(name))
    if not dataset.RasterCount and (held := dataset.GetSubDatasets()):
        message = tr("“{name}” holds several rasters. Give one of them: {names}.")
        raise UserError(message.format(name=name, names=", ".join(path for path, _ in held)))


def _cut_short(dataset: gdal.Dataset) -> bool:
    """Other drivers fail on reading past the end of a file; ENVI's gives zeros."""
    if dataset.GetDriver().ShortName != "ENVI":
        return False
    if dataset.GetMetadataItem("file_compression", "ENVI") not in (None, "0"):
        return False
    values = dataset.RasterCount * dataset.RasterXSize * dataset.RasterYSize
    bits = gdal.GetDataTypeSize(dataset.GetRasterBand(1).DataType)
    return gdal.VSIStatL(dataset.GetDescription()).size < values * bits // 8
