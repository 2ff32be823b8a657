"""Features on their way in or out: a name, a CRS, geometries and columns."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from osgeo import gdal, ogr

from ..errors import UserError
from ..runtime.text import tr
from .garbled import note_garbled

POINT_WKB = np.dtype([("order", "u1"), ("type", "<u4"), ("xy", "<f8", 2)])


@dataclass(frozen=True)
class Layer:
    """Features with their fields.

    Parameters
    ----------
    name, crs
        What messages call it, and its CRS as WKT or "EPSG:28350".
    geometries
        WKB, empty where a feature has none. A plain table has none at all.
    columns
        By name, arrays of numbers (NaN where missing) or of objects (None where missing).
    files
        Those that it was read or made from, which no output may replace.
    driver
        GDAL's name for the format that it was read from.

    Examples
    --------
    >>> Layer("assays", columns={"Au": np.array([0.1, 2.5])}).column("Au").tolist()
    [0.1, 2.5]
    """

    name: str
    crs: str = ""
    geometries: Sequence[bytes] = field(default=(), repr=False)
    columns: dict[str, np.ndarray] = field(default_factory=dict, repr=False)
    files: tuple[str, ...] = field(default=(), compare=False)
    driver: str = field(default="", compare=False, repr=False)

    @property
    def count(self) -> int:
        """Of its features, or of a plain table's rows."""
        return max([len(self.geometries), *map(len, self.columns.values())])

    def column(self, name: str) -> np.ndarray:
        """As in QGIS, a field's name may be given in another case."""
        alike = [own for own in self.columns if own.casefold() == name.casefold()]
        if not alike:
            raise no_such_field(name, self.name, list(self.columns))
        name = name if name in alike else alike[0]
        note_garbled(self.name, name, self.columns[name])
        return self.columns[name]

    def rows(self, numbers: np.ndarray) -> Layer:
        """Only the features with these numbers, counted from 0."""
        geometries = [self.geometries[row] for row in numbers.tolist()] if self.geometries else ()
        columns = {name: column[numbers] for name, column in self.columns.items()}
        return replace(self, geometries=geometries, columns=columns)


def no_such_field(name: str, layer: str, names: Sequence[str]) -> UserError:
    message = tr("“{layer}” has no field called “{name}”. Its fields are: {names}.")
    return UserError(message.format(layer=layer, name=name, names=", ".join(names)))


def require_features(layer: Layer, filtered: bool = False) -> Layer:
    if not layer.count:
        nothing_passes = tr("No feature of “{name}” passes the filter.")
        message = nothing_passes if filtered else tr("“{name}” has no features.")
        raise UserError(message.format(name=layer.name))
    return layer


def table(name: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> Layer:
    """A layer without geometry, from its rows."""
    columns = [np.array([row[index] for row in rows]) for index in range(len(header))]
    return Layer(name, columns=dict(zip(header, columns)))


def point_layer(
    name: str, xy: np.ndarray, crs: str, columns: dict[str, np.ndarray] | None = None
) -> Layer:
    records = np.ones(len(xy), POINT_WKB)
    records["xy"] = xy
    return Layer(name, crs, records.view(f"V{POINT_WKB.itemsize}").tolist(), columns or {})


def line_wkb(xy: np.ndarray) -> bytes:
    return struct.pack("<BII", 1, ogr.wkbLineString, len(xy)) + xy.astype("<f8").tobytes()


def memory_dataset() -> gdal.Dataset:
    """For GDAL's layers. Its version 3.11 merged this driver into that for rasters."""
    driver = gdal.GetDriverByName("MEM" if int(gdal.VersionInfo()) >= 3_110_000 else "Memory")
    return driver.Create("", 0, 0, 0, gdal.GDT_Unknown)
