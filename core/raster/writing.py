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

_LONGEST_FILE_NAME = 255  # bytes
_VALUES_BETWEEN_FLUSHES = 4_000_000
_MOST_VALUES_TO_COMPRESS_POORLY = 25_000_000  # they take 100 MB


def write_raster(raster: Raster, path: AnyPath, compress: bool = True) -> None:
    """Compute a raster and save it as a GeoTIFF at `path`: whole, or not at all.

    The values are whole numbers if every band is categorical. A raster without data is refused, as
    is a `path` that it is read from. Without `compress`, the file is larger and quicker to write.
    Magnetic and gravity filters of over 100 MB are never compressed.
    """
    with staged({"raster": path}) as paths:
        _write(raster, paths["raster"], compress and _worth_compressing(raster))


def _worth_compressing(raster: Raster) -> bool:
    """On a field's filters, compression saves a fifth, and takes longer than all the filters."""
    count = len(raster.bands) * raster.grid.height * raster.grid.width
    small = count <= _MOST_VALUES_TO_COMPRESS_POORLY
    return small or any(band.kind.traits.compresses for band in raster.bands)


def _write(raster: Raster, path: Path, compress: bool) -> None:
    as_codes = all(map(_fits_unsigned_codes, raster.bands))

    def compute(window: Window) -> tuple[Window, bytes, bool]:
        values = raster.read_inside(window).astype(np.float32, copy=False)
        stored = np.nan_to_num(values).astype(np.uint16) if as_codes else values
        return window, stored.tobytes(), not np.isnan(values).all()

    failure = tr("“{name}” cannot be written. Is the disk full?").format(name=path.name)
    with gdal_errors(failure):
        dataset = _create(raster, path, as_codes, compress)
    try:
        has_data, cached = False, 0
        for window, data, tile_has_data in parallel.each(compute, raster.tiles()):
            has_data |= tile_has_data
            cached += window.height * window.width * len(raster.bands)
            with gdal_errors(failure):
                dataset.WriteRaster(window.column, window.row, window.width, window.height, data)
                if cached > _VALUES_BETWEEN_FLUSHES:
                    dataset.FlushCache()
                    cached = 0
    finally:
        with gdal_errors(failure):
            dataset.FlushCache()
            del dataset
    if not has_data:
        raise no_data(raster)


def _fits_unsigned_codes(band: Band) -> bool:
    """Whether it holds codes that fit in 16 bits, with 0 left over for no data."""
    codes = band.categories
    return min(codes) > 0 and max(codes) < 2**16 if codes else False


def _create(raster: Raster, path: Path, as_codes: bool, compress: bool) -> gdal.Dataset:
    """The file with all its metadata, but no values yet."""
    options = ["TILED=YES", "INTERLEAVE=BAND", "BIGTIFF=IF_SAFER"]
    if compress:
        options += ["COMPRESS=DEFLATE", "ZLEVEL=1", f"NUM_THREADS={parallel.threads.get()}"]
        options.append("PREDICTOR=2" if as_codes else "PREDICTOR=3")
    grid, bands = raster.grid, raster.bands
    data_type = gdal.GDT_UInt16 if as_codes else gdal.GDT_Float32
    driver = gdal.GetDriverByName("GTiff")
    dataset = driver.Create(str(path), grid.width, grid.height, len(bands), data_type, options)
    dataset.SetGeoTransform(grid.geotransform(grid.whole))
    dataset.SetProjection(grid.crs)
    if lineages := pack([band.lineage for band in bands], grid):
        dataset.SetMetadataItem(LINEAGE_KEY, lineages, LINEAGE_DOMAIN)
    # Bands often share their sites, so each set is written once, under a key.
    distinct = dict.fromkeys(sites for b in bands for sites in (b.sites, b.learned) if sites)
    site_keys = {sites: str(number) for number, sites in enumerate(distinct, 1)}
    if site_keys:
        described = {key: asdict(sites) for sites, key in site_keys.items()}
        dataset.SetMetadataItem(SITES_KEY, _as_json(described))
    sidecar_fits = len(os.fsencode(f"{path.name}.aux.xml")) <= _LONGEST_FILE_NAME
    for number, band in enumerate(bands, 1):
        target = dataset.GetRasterBand(number)
        target.SetDescription(band.name)
        target.SetNoDataValue(0 if as_codes else np.nan)
        if facts := _band_facts(band, site_keys):
            target.SetMetadataItem(METADATA_KEY, _as_json(facts))
        # For other programs. GDAL keeps these in a sidecar, which gets lost; so `facts` has them.
        names = band.categories
        if sidecar_fits and names and min(names) >= 0 and max(names) < 2**16:
            target.SetCategoryNames([names.get(code, "") for code in range(max(names) + 1)])
    return dataset


def _as_json(facts: object) -> str:
    """GDAL garbles an ampersand in a GeoTIFF's metadata."""
    return json.dumps(facts).replace("&", "\\u0026")


def _band_facts(band: Band, site_keys: dict[SampleSites, str]) -> dict[str, object]:
    """What `describe_bands` reads back. The name and the lineage are kept elsewhere."""
    apart = ("name", "lineage", "sites")
    facts = {key: value for key, value in vars(band).items() if value and key not in apart}
    if band.categorical:  # codes without names are codes still
        facts["categories"] = band.categories
    if band.sites:
        facts["survey"] = site_keys[band.sites]
    if band.learned:
        facts["learned"] = site_keys[band.learned]
    if band.title:
        facts["title"] = asdict(band.title)
    return facts
