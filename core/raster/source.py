"""A raster file: what its bands are, and their real values in its own pixels."""

from __future__ import annotations

import copy
import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..runtime import limits, progress
from ..runtime.claims import AnyPath, protect
from ..runtime.datasets import RasterFile
from ..runtime.gdal_errors import damaged
from ..runtime.text import tr
from ..space import crs as crs_
from ..space.grid import LATTICE_SIDE, TILE, Grid, Window
from .bands import describe_bands, sort_bands
from .codes import LARGEST_EXACT, numbered
from .formats import crs_of, not_data, refuse_geosoft, refuse_unreadable
from .lazy import Band, blank, has_data
from .no_data import missing_values

_WIDE_TYPES = {"Int32", "UInt32", "Int64", "UInt64", "Float64"}  # these can hold large codes


class Source:
    """A raster file, turned north up unless it is rotated.

    `name` is for its bands and for messages, and `crs` overrides the file's. By band number,
    `nodata` adds ranges, and `unmasked` bands take their declared no-data value as real. A
    `picture` is refused unless it is allowed. `options` are GDAL's open options, as `KEY=value`.

    The file is opened when it is read, and closed when a job that writes files ends, or by `close`.
    """

    def __init__(
        self,
        path: AnyPath,
        name: str = "",
        crs: str = "",
        nodata: Mapping[int, Sequence[tuple[float, float]]] | None = None,
        unmasked: Collection[int] = (),
        picture: bool = False,
        options: Sequence[str] = (),
    ) -> None:
        self.path = os.fspath(path)
        self.name = name or Path(self.path).stem
        self._nodata = nodata or {}
        self._unmasked = unmasked
        self.failure = damaged(self.name)
        refuse_geosoft(self.path)
        self._file = RasterFile(self.path, self.name, options).shared()
        try:
            with self._file.opened() as dataset:
                self.crs = crs or crs_of(dataset)
                transform = dataset.GetGeoTransform(can_return_null=True)
                self.height, self.width = dataset.RasterYSize, dataset.RasterXSize
                self._numbers, self._alphas, drawn = sort_bands(dataset)
                bands = describe_bands(dataset, self._numbers, self.name)
                if crs and any(b.sites for b in bands) and _is_moved_by(dataset, crs):
                    bands = tuple(replace(b, sites=None, lineage=None) for b in bands)
                types = [dataset.GetRasterBand(number).DataType for number in self._numbers]
                refuse_unreadable(dataset, self.name)
        finally:
            self.close()
        drawn |= any(map(gdal.DataTypeIsComplex, types))
        if (drawn and not picture) or not transform or not bands:
            raise not_data(self.name)
        x0, xx, xy, y0, yx, yy = transform
        if not xx * yy - xy * yx:
            raise not_data(self.name)
        self.rotated = abs(xy) + abs(yx) > 1e-9 * abs(xx)
        self._south_up = yy > 0 and not self.rotated
        self.transform = (x0, xx, 0, y0 + yy * self.height, 0, -yy) if self._south_up else transform
        # Whether its columns go all round the Earth, so that the last lies next to the first.
        self.wraps = crs_.is_geographic(self.crs) and abs(xx * self.width - 360) < xx / 2
        self.blends = True  # whether resampling may average the bands that are not codes
        # The bands that may hold large codes, and have not been searched for them.
        self._unchecked = {i for i, t in enumerate(types) if gdal.GetDataTypeName(t) in _WIDE_TYPES}
        self._large_codes: dict[int, np.ndarray] = {}
        self._take_bands(bands)

    def close(self) -> None:
        """Let go of the file, so that it can be moved or deleted. A later read opens it again."""
        self._file.close()

    def described_as(self, bands: Sequence[Band]) -> Source:
        """The same file, with other descriptions of its bands."""
        twin = copy.copy(self)
        twin._take_bands(bands)
        return twin

    def as_stored(self) -> Source:
        """The same file, to be resampled without ever blending two values."""
        twin = copy.copy(self)
        twin.blends = False
        return twin

    def _take_bands(self, bands: Sequence[Band]) -> None:
        """Codes that single precision would run together are read as numbers from 1."""
        bands = list(bands)
        coded = {index for index, band in enumerate(bands) if band.categorical}
        self._large_codes = {i: codes for i, codes in self._large_codes.items() if i in coded}
        for index in self._unchecked & coded:
            codes = self._codes(index)
            if np.abs(codes).max(initial=0) > LARGEST_EXACT:
                self._large_codes[index] = codes
                names = numbered(codes, bands[index].categories or {})
                bands[index] = replace(bands[index], categories=names)
        self.bands = tuple(bands)
        self._unchecked = self._unchecked - coded  # a new set, as a twin shares the old one

    def _codes(self, index: int) -> np.ndarray:
        codes = np.zeros(0)
        for tile in self._tiles():
            progress.check()
            values = np.full((1, *tile.shape), np.nan)
            self._fill(values, tile, [index])
            codes = np.union1d(codes, values[~np.isnan(values)])
            what = tr("Categories of “{name}”").format(name=self.name)
            limits.enforce(len(codes), limits.CATEGORIES, what)
        self.close()
        return codes

    def _tiles(self) -> list[Window]:
        return Grid("", 0, 0, 1, 1, self.height, self.width).tiles()

    def to_crs(self, pixels: np.ndarray) -> np.ndarray:
        """Where each (column, row) lies."""
        x0, xx, xy, y0, yx, yy = self.transform
        return pixels @ np.array([[xx, yx], [xy, yy]]) + (x0, y0)

    @cached_property
    def footprint(self) -> np.ndarray:
        """Points all over it, in its CRS; if it wraps, only over the columns that have data."""
        columns = np.linspace(0, self.width, LATTICE_SIDE)
        if self.wraps:
            filled = np.zeros(self.width + 1, bool)
            for tile in self._tiles():
                progress.check()
                found = np.flatnonzero(has_data(self.read(tile, range(len(self.bands)))).any(0))
                filled[tile.column + np.r_[found, found + 1]] = True
            columns = np.flatnonzero(filled) if filled.any() else columns
        pixels = np.meshgrid(columns, np.linspace(0, self.height, LATTICE_SIDE))
        points = self.to_crs(np.stack(pixels, axis=-1).reshape(-1, 2))
        if crs_.is_geographic(self.crs) and np.abs(points[:, 1]).max() < 91:
            points[:, 1] = points[:, 1].clip(-90, 90)  # pixels centred on a pole reach past it
        return points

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
        protect(self._file.path)
        result = blank(len(bands), pixels)
        for turn in (0, -self.width, self.width) if self.wraps else (0,):
            window = pixels._replace(column=pixels.column + turn)
            part = window.clipped(self.height, self.width)
            if part.height and part.width:
                self._fill(result[part.within(window)], part, bands)
        return result

    def _fill(self, result: np.ndarray, part: Window, bands: Sequence[int]) -> None:
        top = self.height - part.row - part.height if self._south_up else part.row
        box = part.column, top, part.width, part.height
        with self._file.opened(range(top, top + part.height)) as dataset:
            hidden = [dataset.GetRasterBand(n).ReadAsArray(*box) == 0 for n in self._alphas]
            for values, index in zip(result[:, ::-1] if self._south_up else result, bands):
                number = self._numbers[index]
                band = dataset.GetRasterBand(number)
                stored = band.ReadAsArray(*box)
                declared = None if number in self._unmasked else band.GetNoDataValue()
                missing = [*missing_values(stored, declared, self.name), *hidden]
                scale, offset = band.GetScale() or 1, band.GetOffset() or 0
                if (scale, offset) != (1, 0):
                    stored = np.where(np.any(missing, axis=0), 0, stored)  # lest it overflow
                    stored = stored.astype(float) * scale + offset
                for low, high in self._nodata.get(number, ()):
                    missing.append((stored >= low) & (stored <= high))
                if band.GetMaskFlags() in (0, gdal.GMF_PER_DATASET):
                    missing.append(band.GetMaskBand().ReadAsArray(*box) == 0)
                if (codes := self._large_codes.get(index)) is not None:
                    stored = np.where(np.isnan(stored), np.nan, np.searchsorted(codes, stored) + 1)
                known = ~np.any(missing, axis=0) if missing else True
                np.copyto(values, stored, casting="unsafe", where=known)

    def glance(self) -> np.ndarray:
        """Some of the first band's values from all over it, for choosing a legend."""

        def starts(side: int) -> list[int]:
            """Of up to 8 tiles, evenly along one side."""
            return (TILE * np.unique(np.linspace(0, (side - 1) // TILE, 8).astype(int))).tolist()

        corners = product(starts(self.height), starts(self.width))
        tiles = [self.read(Window(row, column, TILE, TILE), [0])[0] for row, column in corners]
        values = np.array(tiles)[:, ::3, ::3]
        return values[np.isfinite(values)]


def _is_moved_by(dataset: gdal.Dataset, crs: str) -> bool:
    """Whether a CRS in place of the file's own parts it from the samples that it carries."""
    own = crs_of(dataset)
    west, side, _, north, _, _ = dataset.GetGeoTransform()
    if crs_.is_local(own) or crs_.is_local(crs):
        return not crs_.same(own, crs)
    corner = np.array([[west, north]])
    return not np.allclose(crs_.transform(corner, own, crs), corner, rtol=0, atol=abs(side))
