"""UTM and Gauss-Krüger zones: the same projection, around one meridian after another."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from osgeo import osr

from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr
from ..space import crs as crs_

_UTM_SCALE = 0.9996
_FALSE_EASTING, _SOUTHERN_FALSE_NORTHING = 500_000, 10_000_000
ZONE_PREFIX = 1_000_000  # an easting of 17,740,100 is 740,100 in zone 17


class Belt(NamedTuple):
    """One zone, on whichever datum."""

    meridian: float = 0
    scale: float = _UTM_SCALE
    south: bool = False
    prefix: int = 0  # the zone's number, if eastings start with it

    @property
    def is_utm(self) -> bool:
        return self.scale == _UTM_SCALE

    def meridian_of(self, zone: int) -> float:
        """Gauss-Krüger zones are 6° or 3° wide; the numbers of one region don't overlap."""
        choices = [6 * zone - 183] if self.is_utm else [6 * zone - 3, 3 * zone]
        return min(((choice + 180) % 360 - 180 for choice in choices), key=self._apart)

    def degrees_to(self, zone: int) -> float:
        return self._apart(self.meridian_of(zone))

    def _apart(self, meridian: float) -> float:
        return abs((meridian - self.meridian + 180) % 360 - 180)

    def on(self, crs: str) -> str:
        """This zone as a CRS, on the datum of `crs`."""
        with gdal_errors(tr("“{crs}” is not a known CRS.").format(crs=crs_.describe(crs))):
            system = _reference(crs).CloneGeogCS()
            datum = system.GetName()
            if self.is_utm and not self.prefix:
                zone = round((self.meridian + 183) / 6)
                system.SetProjCS(f"{datum} / UTM zone {zone}{'S' if self.south else 'N'}")
                system.SetUTM(zone, not self.south)
            else:
                system.SetProjCS(f"{datum} / Transverse Mercator {self.meridian:g}°")
                easting = self.prefix * ZONE_PREFIX + _FALSE_EASTING
                northing = self.south * _SOUTHERN_FALSE_NORTHING
                system.SetTM(0, self.meridian, self.scale, easting, northing)
            return system.ExportToWkt(["FORMAT=WKT2_2019"])


@lru_cache(maxsize=64)
def belt_of(crs: str) -> Belt | None:
    """None if the CRS is no such zone."""
    if crs_.is_local(crs) or crs_.is_geographic(crs) or crs_.unit_length(crs) != 1:
        return None
    with gdal_errors(""):
        system = _reference(crs)
        if system.GetAttrValue("PROJECTION") != "Transverse_Mercator":
            return None
        keys = "central_meridian scale_factor latitude_of_origin false_easting false_northing"
        meridian, scale, origin, easting, northing = map(system.GetProjParm, keys.split())
    prefix, rest = divmod(easting, ZONE_PREFIX)
    regular = meridian % 6 == 3 if scale == _UTM_SCALE else scale == 1 and meridian % 3 == 0
    if regular and (origin, rest) == (0, _FALSE_EASTING):
        south = northing == _SOUTHERN_FALSE_NORTHING
        return Belt(meridian, scale, south, int(prefix)) if south or not northing else None
    return None


def geographic_of(crs: str) -> str:
    """Longitudes and latitudes on the same datum."""
    if crs_.is_geographic(crs):
        return crs
    with gdal_errors(tr("“{crs}” is not a known CRS.").format(crs=crs_.describe(crs))):
        return _reference(crs).CloneGeogCS().ExportToWkt(["FORMAT=WKT2_2019"])


def _reference(crs: str) -> osr.SpatialReference:
    return osr.SpatialReference(crs_.parse(crs).wkt)
