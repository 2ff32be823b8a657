"""Geosoft's binary grid (.grd, version 2), which GDAL cannot read.

A header of 512 bytes is followed by the grid's vectors: its rows from the south, or its columns
from the west. All numbers are little-endian.
"""

from __future__ import annotations

import math
import os
import struct
import threading
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import gdal

from ..errors import UserError
from ..raster import Band, Kind, Raster, write_raster
from ..runtime import limits, progress
from ..runtime.files import AnyPath, staged
from ..runtime.gdal_errors import damaged, gdal_errors
from ..runtime.text import tr
from ..space.grid import Grid, Window
from .geosoft_metadata import read_metadata
from .geosoft_storage import HEADER_BYTES, PackedVectors, PlainVectors

LONGEST_SIDE = 100_000  # cells
_COMPRESSED = 1024  # added to the element's size
_COLOUR = (4, 3)
_FLOAT_DUMMY = -1e31  # it is -1e32, but rounded to single precision or not
# By an element's size and sign flag: its type, and the dummy that stands for no data.
_TYPES = {
    (1, 0): ("u1", 255),
    (1, 1): ("i1", -127),
    (2, 0): ("<u2", 65535),
    (2, 1): ("<i2", -32767),
    (4, 0): ("<u4", 4294967295),
    (4, 1): ("<i4", -2147483647),
    (4, 2): ("<f4", _FLOAT_DUMMY),
    (8, 2): ("<f8", _FLOAT_DUMMY),
}


class _GridHeader(NamedTuple):
    """Its first 76 bytes, with the format's own names. The rest is optional, and often wrong."""

    element_size: int  # ES
    sign: int  # SF
    elements: int  # NE, in each vector
    vectors: int  # NV
    sense: int  # KX: 1 if vectors are rows, and -1 if they are columns
    element_spacing: float  # DE
    vector_spacing: float  # DV
    x: float  # X0 and Y0, the centre of the bottom-left cell
    y: float
    rotation: float  # ROT, in degrees anticlockwise about that centre
    base: float  # ZBASE and ZMULT: a value is stored as (value - base) × multiplier
    multiplier: float

    @property
    def element(self) -> tuple[int, int]:
        """Its size and sign flag. Eight bytes are a double, whatever the flag says."""
        size = self.element_size & ~_COMPRESSED
        return size, 2 if size == 8 else self.sign

    def grid(self, crs: str) -> Grid:
        """Its cells before they are rotated."""
        width, height = self.elements, self.vectors
        dx, dy = self.element_spacing, self.vector_spacing
        if self.sense == -1:
            width, height = height, width
            dx, dy = dy, dx
        return Grid(crs, self.x - dx / 2, self.y + (height - 0.5) * dy, dx, dy, height, width)

    def rotated(self, grid: Grid) -> tuple[float, ...]:
        """GDAL's transform for those cells once they are rotated."""
        cos, sin = math.cos(math.radians(self.rotation)), math.sin(math.radians(self.rotation))
        east, north = grid.west - self.x, grid.north - self.y
        x, y = self.x + east * cos - north * sin, self.y + east * sin + north * cos
        return x, grid.dx * cos, grid.dy * sin, y, grid.dx * sin, -grid.dy * cos


@dataclass(frozen=True)
class _ByColumns(Raster):
    """Tiled in the order of its file, so that no vector is read twice."""

    def tiles(self) -> list[Window]:
        return sorted(super().tiles(), key=lambda tile: tile.column)


def import_geosoft(path: AnyPath, output: AnyPath, crs: str = "") -> None:
    """Copy a Geosoft grid to a GeoTIFF, cell for cell: a rotated grid stays rotated.

    `crs` is WKT or `EPSG:…`; by default it comes from the .xml file beside the grid.
    """
    path = Path(path)
    header = _read_header(path)
    crs, unit = read_metadata(path, crs, rotated=header.rotation != 0)
    if not crs:
        message = tr("The CRS of “{name}” is not known, so the result has none. Give it as CRS.")
        progress.note(message.format(name=path.name), warning=True)
    raster = _raster(path, header, header.grid(crs), Band(path.stem, Kind.SURVEY, unit=unit))
    with staged({"grid": output}, [path]) as paths:
        write_raster(raster, paths["grid"])
        if header.rotation:  # our own grids are always north up, so it is turned afterwards
            with gdal_errors(damaged(Path(output).name)):
                dataset = gdal.Open(os.fspath(paths["grid"]), gdal.GA_Update)
                dataset.SetGeoTransform(header.rotated(raster.grid))
                del dataset


def _read_header(path: Path) -> _GridHeader:
    try:
        with path.open("rb") as file:
            start = file.read(HEADER_BYTES)
    except OSError as error:
        message = tr("A file could not be read or written: {reason}")
        raise UserError(message.format(reason=error)) from error
    header = _GridHeader(*struct.unpack_from("<5i7d", start.ljust(HEADER_BYTES, b"\0")))
    if header.element == _COLOUR:
        message = tr("“{name}” holds colours, not measurements. Use the grid it was drawn from.")
    elif header.element not in _TYPES:
        message = tr(
            "“{name}” is not a Geosoft binary grid. QGIS itself opens other .grd files, such as "
            "Surfer's and GMT's, and Geosoft's .gxf."
        )
    elif header.sense not in (1, -1) or not _plausible(header):
        raise UserError(damaged(path.name))
    else:
        limits.enforce(max(header.elements, header.vectors), LONGEST_SIDE, tr("Cells along a side"))
        limits.enforce(header.elements * header.vectors, limits.CELLS, tr("Cells"))
        return header
    raise UserError(message.format(name=path.name))


def _plausible(header: _GridHeader) -> bool:
    """The bounds are far wider than any survey's, and NaN is within none of them."""
    return (
        min(header.elements, header.vectors) > 0
        and all(1e-9 < side < 1e9 for side in (header.element_spacing, header.vector_spacing))
        and all(abs(place) < 1e10 for place in (header.x, header.y))
        and abs(header.rotation) <= 360
        and abs(header.base) < 1e30
        and 1e-30 < abs(header.multiplier) < 1e30
    )


def _raster(path: Path, header: _GridHeader, grid: Grid, band: Band) -> Raster:
    """It gives only windows that lie within the grid, which is all that writing it asks for."""
    kind, dummy = _TYPES[header.element]
    storage = PackedVectors if header.element_size & _COMPRESSED else PlainVectors
    vectors = storage(path, header.vectors, header.elements * np.dtype(kind).itemsize)
    # Neighbouring tiles, each on its own thread, share one strip of vectors.
    strip = lru_cache(maxsize=2)(vectors.read)
    reading = threading.Lock()
    by_rows = header.sense == 1

    def read(window: Window) -> np.ndarray:
        rows = grid.height - window.row - window.height, window.height  # from the south
        columns = window.column, window.width
        first, count = rows if by_rows else columns
        start, length = columns if by_rows else rows
        with reading:
            stored = np.frombuffer(strip(first, count), kind).reshape(count, -1)
        stored = stored[:, start : start + length]
        with np.errstate(all="ignore"):  # a damaged file may hold any number
            missing = stored <= dummy if stored.dtype.kind == "f" else stored == dummy
            values = (stored.astype(float) / header.multiplier + header.base).astype(np.float32)
        values[missing | ~np.isfinite(values)] = np.nan
        return (values if by_rows else values.T)[None, ::-1]

    return Raster(grid, (band,), read) if by_rows else _ByColumns(grid, (band,), read)
