"""QGIS's raster layers as core's."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array
from qgis.core import QgsRasterBlockFeedback, QgsRasterDataProvider, QgsRectangle

from ...core.errors import UserError
from ...core.raster import Source
from ...core.raster.formats import not_data
from ...core.runtime import limits, progress
from ...core.runtime.gdal_errors import damaged, gdal_errors
from ...core.runtime.text import tr
from ...core.space.grid import Grid, Window
from .copies import LayerCopy, RasterCopy
from .features import crs_text

_PIXELS = 2_000_000  # asked of a provider at once
# By the number of QGIS's data type. The others are colours or complex numbers.
_TYPES = {1: "u1", 2: "u2", 3: "i2", 4: "u4", 5: "i4", 6: "f4", 7: "f8", 14: "i1"}


def read_raster(layer: LayerCopy, scratch: Callable[[], Path], picture: bool = False) -> Source:
    """`scratch` gives a folder for the values of a layer that is not a file."""
    if not isinstance(layer, RasterCopy):
        raise UserError(tr("“{name}” is not a raster.").format(name=layer.name))
    path, *options = layer.origin.uri.split("|option:")
    if layer.provider is not None:
        path, options = str(scratch() / "copy.tif"), []
        with progress.stage(0, 0):
            _download(layer.provider, layer.name, path)
    crs = crs_text(layer.crs)
    return Source(path, layer.name, crs, layer.nodata, layer.unmasked, picture, options)


def _download(provider: QgsRasterDataProvider, name: str, path: str) -> None:
    """Copy the pixels of a virtual, WCS or PostGIS raster into a GeoTIFF."""
    box, width, height = provider.extent(), provider.xSize(), provider.ySize()
    bands = range(1, provider.bandCount() + 1)
    types = [_TYPES.get(int(provider.dataType(band))) for band in bands]
    if not (width and height and types and all(types)):
        raise not_data(name)
    what = tr("Values of “{name}”, which is not a file").format(name=name)
    limits.enforce(width * height * len(bands), limits.VALUES_IN_MEMORY, what)
    dx, dy = box.width() / width, box.height() / height
    grid = Grid("", box.xMinimum(), box.yMaximum(), dx, dy, height, width)
    exact = np.result_type("f4", *filter(None, types))
    rows = max(_PIXELS // width, 1)
    with gdal_errors(damaged(name)):
        kind = gdal_array.NumericTypeCodeToGDALTypeCode(exact)
        copy = gdal.GetDriverByName("GTiff").Create(
            path, width, height, len(bands), kind, ["INTERLEAVE=BAND", "BIGTIFF=IF_SAFER"]
        )
        try:
            copy.SetGeoTransform(grid.geotransform(grid.whole))
            for top in range(0, height, rows):
                progress.check()
                strip = Window(top, 0, min(rows, height - top), width)
                for band in bands:
                    values = _block(provider, band, grid, strip, name).astype(exact)
                    copy.GetRasterBand(band).WriteArray(values, 0, top)
                copy.FlushCache()
        finally:
            del copy


def _block(
    provider: QgsRasterDataProvider, band: int, grid: Grid, window: Window, name: str
) -> np.ndarray:
    corners = grid.lattice(window)
    box, feedback = QgsRectangle(*corners.min(0), *corners.max(0)), QgsRasterBlockFeedback()
    block = provider.block(band, box, window.width, window.height, feedback)
    if not block.isValid() or feedback.errors():
        raise UserError(" ".join([damaged(name), *feedback.errors()]))
    values = np.frombuffer(bytes(block.data()), _TYPES[int(block.dataType())])
    if block.hasNoDataValue():
        missing = values == np.array(block.noDataValue()).astype(values.dtype)
    elif block.hasNoData():  # in a bitmap, which QGIS shows only a cell at a time
        missing = np.fromiter(map(block.isNoData, range(len(values))), bool)
    else:
        missing = np.zeros(len(values), bool)
    return np.where(missing, np.nan, values).reshape(window.shape)
