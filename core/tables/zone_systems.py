"""UTM and Gauss-Krüger zones: the same projection, around one meridian after another."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from osgeo import osr

from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr
from ..space import crs as crs_

_UTM_SCALE = 0.9996
_FALSE_EASTING = 500_000
_SOUTHERN_FALSE_NORTHING = 10_000_000
ZONE_PREFIX = 1_000_000  # an easting of 17,740,100 is 740,100 in zone 17


class MercatorZone(NamedTuple):
    """A UTM or Gauss-Krüger zone, on whichever datum."""

    meridian: float = 0
    scale: float = _UTM_SCALE
    south: bool = False
    prefix: int = 0  # the zone's number, if eastings start with it

    @property
    def is_utm(self) -> bool:
        return self.scale == _UTM_SCALE

    def meridian_of(self, number: int) -> float:
        """Gauss-Krüger zones are 6° or 3° wide; the numbers of one region don't overlap."""
        choices = [6 * number - 183] if self.is_utm else [6 * number - 3, 3 * number]
        return min(map(crs_.wrapped, choices), key=self._apart)

    def degrees_to(self, number: int) -> float:
        return self._apart(self.meridian_of(number))

    def _apart(self, meridian: float) -> float:
        return abs(crs_.wrapped(meridian - self.meridian))

    def as_crs(self, crs: str) -> str:
        """On the datum of `crs`."""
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
                northing = _SOUTHERN_FALSE_NORTHING if self.south else 0
                system.SetTM(0, self.meridian, self.scale, easting, northing)
            return system.ExportToWkt(["FORMAT=WKT2_2019"])


@lru_cache(maxsize=64)
def zone_of(crs: str) -> MercatorZone | None:
    """None if the CRS is no such zone."""
    if crs_.is_local(crs) or crs_.is_geographic(crs) or crs_.unit_length(crs) != 1:
        return None
    with gdal_errors(""):
        system = _reference(crs)
        if system.GetAttrValue("PROJECTION") != "Transverse_Mercator":
            return None
        meridian = system.GetProjParm("central_meridian")
        scale = system.GetProjParm("scale_factor")
        origin = system.GetProjParm("latitude_of_origin")
        prefix, easting = divmod(system.GetProjParm("false_easting"), ZONE_PREFIX)
        northing = system.GetProjParm("false_northing")
    utm = scale == _UTM_SCALE and meridian % 6 == 3
    gauss_kruger = scale == 1 and meridian % 3 == 0
    usual_origin = origin == 0 and easting == _FALSE_EASTING
    if (utm or gauss_kruger) and usual_origin and northing in (0, _SOUTHERN_FALSE_NORTHING):
        return MercatorZone(meridian, scale, south=northing != 0, prefix=int(prefix))
    return None


def geographic_of(crs: str) -> str:
    """Longitudes and latitudes on the same datum."""
    if crs_.is_geographic(crs):
        return crs
    with gdal_errors(tr("“{crs}” is not a known CRS.").format(crs=crs_.describe(crs))):
        return _reference(crs).CloneGeogCS().ExportToWkt(["FORMAT=WKT2_2019"])


def _reference(crs: str) -> osr.SpatialReference:
    return osr.SpatialReference(crs_.parse(crs).wkt)
