"""A raster file: what its bands are, and their real values in its own pixels."""

from __future__ import annotations

import copy
import json
import os
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..errors import UserError
from ..files import AnyPath
from ..gdal_errors import gdal_errors
from ..grid import Grid, Window
from ..text import tr
from .lazy import Band, blank

METADATA_KEY = "PROSPECTIVITY"  # a band's description of itself, as JSON
_SENTINELS = (-999, -9999, -32767, -32768, -99999, -999999, -9999999, -2147483648)
_HUGE = 9e29  # 1e30, ±3.4e38, infinity and their like stand for no data
_WEB_DRIVERS = {"WMS", "WMTS", "WCS"}


class Source:
    """An open raster. `crs` overrides the file's; `nodata` adds ranges, by band number."""

    def __init__(
        self,
        path: AnyPath,
        name: str = "",
        crs: str = "",
        nodata: Mapping[int, Sequence[tuple[float, float]]] | None = None,
    ) -> None:
        self.path = os.fspath(path)
        self.name = name or Path(self.path).stem
        self._nodata = nodata or {}
        self._lock = threading.Lock()
        self.failure = tr("“{name}” cannot be read. It may be damaged or cut short.").format(
            name=self.name
        )
        with gdal_errors(self.failure):
            self._dataset = gdal.Open(self.path)
            self.crs = crs or self._dataset.GetProjection()
            self.transform = self._dataset.GetGeoTransform(can_return_null=True)
            self.height, self.width = self._dataset.RasterYSize, self._dataset.RasterXSize
            every = [self._dataset.GetRasterBand(n + 1) for n in range(self._dataset.RasterCount)]
            self._alphas = [band for band in every if _colour(band) == gdal.GCI_AlphaBand]
            self._bands = [band for band in every if _colour(band) != gdal.GCI_AlphaBand]
            self.bands = tuple(self._describe(band) for band in self._bands)
            picture = any(_colour(band) == gdal.GCI_RedBand for band in every)
            web = self._dataset.GetDriver().ShortName in _WEB_DRIVERS
        if picture or web or not self.transform or not self.bands:
            raise not_data(self.name)

    def _describe(self, band: gdal.Band) -> Band:
        unnamed = self.name if len(self._bands) == 1 else f"{self.name} {band.GetBand()}"
        facts = json.loads(band.GetMetadataItem(METADATA_KEY) or "{}")
        names = facts.get("categories") or dict(enumerate(band.GetCategoryNames() or []))
        return Band(
            band.GetDescription() or unnamed,
            facts.get("kind", ""),
            facts.get("subject", ""),
            {int(code): name for code, name in names.items() if name} or None,
            facts.get("loadings", {}),
        )

    def described_as(self, bands: Sequence[Band]) -> Source:
        """The same file, with other descriptions of its bands."""
        twin = copy.copy(self)
        twin.bands = tuple(bands)
        return twin

    def as_stored(self) -> Source:
        """The same file, to be resampled without ever blending two values."""
        return self.described_as([replace(b, categories=b.categories or {}) for b in self.bands])

    @property
    def rotated(self) -> bool:
        return bool(self.transform[2] or self.transform[4])

    @property
    def grid(self) -> Grid:
        """Its own cells, north up; if it is rotated, cells as large that cover it."""
        x0, xx, xy, y0, yx, yy = self.transform
        x = [x0 + xx * c + xy * r for c in (0, self.width) for r in (0, self.height)]
        y = [y0 + yx * c + yy * r for c in (0, self.width) for r in (0, self.height)]
        dx, dy = float(np.hypot(xx, yx)), float(np.hypot(xy, yy))
        height, width = round((max(y) - min(y)) / dy), round((max(x) - min(x)) / dx)
        return Grid(self.crs, min(x), max(y), dx, dy, height, width)

    def read(self, pixels: Window, bands: Sequence[int]) -> np.ndarray:
        """Real values, with NaN for every kind of no data and beyond the edge."""
        result = blank(len(bands), pixels)
        part = pixels.clipped(self.height, self.width)
        if not (part.height and part.width):
            return result
        box = part.column, part.row, part.width, part.height
        with self._lock, gdal_errors(self.failure):
            hidden = [alpha.ReadAsArray(*box) == 0 for alpha in self._alphas]
            for values, index in zip(result[part.within(pixels)], bands):
                band = self._bands[index]
                stored = band.ReadAsArray(*box)
                scale, offset = band.GetScale() or 1, band.GetOffset() or 0
                real = stored if (scale, offset) == (1, 0) else stored * float(scale) + offset
                missing = [_missing(stored, band.GetNoDataValue()), *hidden]
                for low, high in self._nodata.get(band.GetBand(), ()):
                    missing.append((real >= low) & (real <= high))
                if band.GetMaskFlags() == gdal.GMF_PER_DATASET:
                    missing.append(band.GetMaskBand().ReadAsArray(*box) == 0)
                np.copyto(values, real, "unsafe", where=~np.logical_or.reduce(missing))
        return result

    def glance(self) -> np.ndarray:
        """Some of the first band's values from all over it, for choosing a legend."""
        rows, columns = (
            np.unique(np.linspace(0, (n - 1) // 256, 8).astype(int))
            for n in (self.height, self.width)
        )
        tiles = [
            self.read(Window(256 * r, 256 * c, 256, 256), [0])[0, ::3, ::3]
            for r in rows.tolist()
            for c in columns.tolist()
        ]
        return np.compress(np.isfinite(tiles).ravel(), tiles)


def not_data(name: str) -> UserError:
    message = tr(
        "“{name}” is a picture, a web map or has no position: it holds no measurements on the "
        "ground. Use the grid of values that it was drawn from."
    )
    return UserError(message.format(name=name))


def _colour(band: gdal.Band) -> int:
    """GDAL calls any three bands of bytes red, green and blue, so named bands are no colours."""
    colour = band.GetColorInterpretation()
    named = band.GetDescription() and band.GetDescription().lower() not in ("red", "alpha")
    if named or (colour == gdal.GCI_RedBand and band.DataType != gdal.GDT_Byte):
        return gdal.GCI_Undefined
    return colour


def _missing(stored: np.ndarray, declared: float | None) -> np.ndarray:
    if stored.dtype.kind == "f":
        missing = ~(np.abs(stored) < _HUGE)
        if declared is not None and abs(declared) < _HUGE:
            missing |= stored == stored.dtype.type(declared)
    else:
        if stored.dtype == np.uint8 and declared is not None and -128 <= declared < 0:
            declared += 256  # signed bytes, which GDAL before 3.7 reads as unsigned
        missing = stored == declared if declared is not None else np.zeros(stored.shape, bool)
    low = stored <= max(_SENTINELS)
    if low.any():
        missing[low] |= np.isin(stored[low], _SENTINELS)
    return missing
