"""Stream a raster into a tiled, compressed GeoTIFF."""

from __future__ import annotations

import json
import os
from dataclasses import asdict
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..runtime import parallel
from ..runtime.files import AnyPath, staged
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr
from ..space.grid import Window
from .bands import LINEAGE_DOMAIN, LINEAGE_KEY, METADATA_KEY, SITES_KEY
from .lazy import Band, Raster
from .lineage import pack
from .sample_sites import SampleSites
from .sampling import no_data

_LONGEST_NAME = 255  # bytes, of a file
_OPTIONS = ["TILED=YES", "INTERLEAVE=BAND", "BIGTIFF=IF_SAFER"]
_MOST_CACHED = 4_000_000  # values written between flushes


def write_raster(raster: Raster, path: AnyPath, compress: bool = True) -> None:
    """Compute a raster and save it as a GeoTIFF at `path`: whole, or not at all.

    The values are whole numbers if every band is categorical. A raster without data is refused, as
    is a `path` that it is read from. Without `compress`, the file is larger and quicker to write.
    """
    with staged({"raster": path}) as paths:
        _write(raster, paths["raster"], compress)


def _write(raster: Raster, path: Path, compress: bool) -> None:
    grid, count = raster.grid, len(raster.bands)
    codes = [code for band in raster.bands for code in band.categories or [-1]]
    whole = min(codes) > 0 and max(codes) < 2**16
    kind, nodata, predictor = (gdal.GDT_UInt16, 0, 2) if whole else (gdal.GDT_Float32, np.nan, 3)
    packing = (
        f"COMPRESS=DEFLATE ZLEVEL=1 PREDICTOR={predictor} NUM_THREADS={parallel.threads.get()}"
    )
    options = _OPTIONS + packing.split() * compress

    def compute(window: Window) -> tuple[Window, bytes, bool]:
        values = raster.read_inside(window).astype(np.float32, copy=False)
        stored = np.nan_to_num(values).astype(np.uint16) if whole else values
        return window, stored.tobytes(), not np.isnan(values).all()

    failure = tr("“{name}” cannot be written. Is the disk full?").format(name=path.name)
    with gdal_errors(failure):
        driver = gdal.GetDriverByName("GTiff")
        dataset = driver.Create(os.fspath(path), grid.width, grid.height, count, kind, options)
        dataset.SetGeoTransform(grid.geotransform(grid.whole))
        dataset.SetProjection(grid.crs)
        if lineages := pack([band.lineage for band in raster.bands], grid):
            dataset.SetMetadataItem(LINEAGE_KEY, lineages, LINEAGE_DOMAIN)
        sites = dict.fromkeys(s for band in raster.bands for s in (band.sites, band.learned) if s)
        surveys = {survey: str(number) for number, survey in enumerate(sites, 1)}
        if surveys:
            described = {key: asdict(survey) for survey, key in surveys.items()}
            dataset.SetMetadataItem(SITES_KEY, _as_json(described))
        for number, band in enumerate(raster.bands, 1):
            _describe(dataset.GetRasterBand(number), band, nodata, surveys, path)
    try:
        filled, cached = False, 0
        for window, data, any_value in parallel.each(compute, raster.tiles()):
            filled, cached = filled or any_value, cached + window.height * window.width * count
            with gdal_errors(failure):
                dataset.WriteRaster(window.column, window.row, window.width, window.height, data)
                if cached > _MOST_CACHED:
                    dataset.FlushCache()
                    cached = 0
    finally:
        with gdal_errors(failure):
            dataset.FlushCache()
            del dataset
    if not filled:
        raise no_data(raster)


def _as_json(facts: object) -> str:
    """GDAL garbles an ampersand in a GeoTIFF's metadata."""
    return json.dumps(facts).replace("&", "\\u0026")


def _describe(
    target: gdal.Band, band: Band, nodata: float, surveys: dict[SampleSites, str], path: Path
) -> None:
    target.SetDescription(band.name)
    target.SetNoDataValue(nodata)
    # GDAL keeps category names in a sidecar, which gets lost; the metadata travels in the file.
    facts = {key: value for key, value in vars(band).items() if value}
    for key in ("name", "lineage"):  # these are kept elsewhere
        facts.pop(key, None)
    if band.categorical:  # codes without names are codes still
        facts["categories"] = band.categories
    if sites := facts.pop("sites", None):
        facts["survey"] = surveys[sites]
    if band.learned:
        facts["learned"] = surveys[band.learned]
    if band.title:
        facts["title"] = asdict(band.title)
    if facts:
        target.SetMetadataItem(METADATA_KEY, _as_json(facts))
    sidecar_fits = len(os.fsencode(f"{path.name}.aux.xml")) <= _LONGEST_NAME
    if (
        sidecar_fits
        and band.categories
        and 0 <= min(band.categories) <= max(band.categories) < 2**16
    ):
        codes = range(max(band.categories) + 1)
        target.SetCategoryNames([band.categories.get(code, "") for code in codes])
