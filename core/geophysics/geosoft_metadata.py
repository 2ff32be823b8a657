"""The CRS and the unit of a Geosoft grid, which are in the .xml file beside it."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from osgeo import osr

from ..errors import UserError
from ..runtime import limits
from ..runtime.gdal_errors import gdal_errors
from ..runtime.text import tr
from ..space import crs as crs_

_MOST_XML_BYTES = 50_000_000
_PROJECTION = "georeference/projection"
_WKT = "referenceSystemIdentifier/RS_Identifier/code/CharacterString"
_TRANSVERSE_MERCATOR = ("lat_origin", "lon_origin", "scale", "false_east", "false_north")


@dataclass
class _XmlElement:
    attributes: dict[str, str]
    text: list[str] = field(default_factory=list)


class _Metadata:
    """The file's elements, but for its lineage: that describes the grids this one was made from."""

    def __init__(self, path: Path) -> None:
        self._elements: dict[str, _XmlElement] = {}
        self._open: list[tuple[str, _XmlElement]] = []
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _: self._open.pop()
        parser.CharacterDataHandler = lambda text: self._open[-1][1].text.append(text)
        parser.Parse(path.read_bytes(), True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name, element = tag.rpartition(":")[2], _XmlElement(attributes)
        parent = self._open[-1][0] if self._open else ""
        path = "lineage" if "lineage" in (parent, name) else f"{parent[-200:]}/{name}"
        self._open.append((path, element))
        self._elements.setdefault(path, element)

    def find(self, ending: str) -> _XmlElement:
        found = (element for path, element in self._elements.items() if path.endswith(f"/{ending}"))
        return next(found, _XmlElement({}))

    def text(self, ending: str) -> str:
        return "".join(self.find(ending).text).strip()


def read_metadata(grid: Path, crs: str, rotated: bool) -> tuple[str, str]:
    """The grid's CRS as WKT, and its values' unit; empty if not known. A given `crs` prevails."""
    given = crs and crs_.parse(crs).wkt
    names = (f"{grid.name}.xml".casefold(), f"{grid.stem}.xml".casefold())
    beside = {path.name.casefold(): path for path in sorted(grid.parent.glob("*.[xX][mM][lL]"))}
    path = next((beside[name] for name in names if name in beside), None)
    if path is None:
        return given, ""
    unreadable = tr("The CRS cannot be read from “{name}”. Give it as CRS.").format(name=path.name)
    try:
        limits.enforce(path.stat().st_size, _MOST_XML_BYTES, path.name)
        metadata = _Metadata(path)
        unit = metadata.text("unitofmeasurement") or metadata.text("uom")
        with gdal_errors(unreadable):
            return given or _crs(metadata, rotated), unit[:40]
    except (UserError, OSError, expat.ExpatError, LookupError, ValueError) as error:
        if given:
            return given, ""
        raise UserError(unreadable) from error


def _crs(metadata: _Metadata, rotated: bool) -> str:
    projection = metadata.find(_PROJECTION).attributes
    # A rotation is recorded as a warp too. Any other warp moves the grid off its CRS's axes.
    if metadata.find(f"{_PROJECTION}/warp").attributes and not rotated:
        return ""
    units = metadata.find(f"{_PROJECTION}/units").attributes
    metres = float(units.get("unit_scale", 1))
    if not 0 < metres < math.inf:
        raise ValueError("the unit has no length")
    system = osr.SpatialReference()
    if code := int(projection.get("wellknown_epsg") or 0):
        system.ImportFromEPSG(min(code, 2**31 - 1))
    elif (wkt := metadata.text(_WKT)).startswith(("PROJCS[", "GEOGCS[")):
        system.ImportFromWkt(wkt)
        system = _as_registered(system)
    elif code := _code_of(projection.get("name", "")):
        system.ImportFromEPSG(code)
    elif projection.get("type") == "TRANSVERSE_MERCATOR" and (
        datum := _code_of(projection.get("datum", ""))
    ):
        parameters = metadata.find(f"{_PROJECTION}/parameters").attributes
        system.ImportFromEPSG(datum)
        system.SetTM(*(float(parameters[name]) for name in _TRANSVERSE_MERCATOR))
        system.SetProjCS(projection.get("name", ""))
        system = _as_registered(system)
    elif projection.get("type") == "UNKNOWN" and metres != 1:
        system.SetLocalCS("Local grid")  # so that lengths are still right
    else:
        return ""
    # Geosoft lets any projection be in any unit, such as UTM in feet.
    if units and not system.IsGeographic() and abs(metres / system.GetLinearUnits() - 1) > 1e-7:
        system.SetLinearUnitsAndUpdateParameters(units.get("name", ""), metres)
    return system.ExportToWkt(["FORMAT=WKT2_2019"])


def _code_of(name: str) -> int:
    """The EPSG code of the CRS with just this name, or 0."""
    entries = osr.GetCRSInfoListFromDatabase("EPSG") if name else ()
    codes = (int(entry.code) for entry in entries if entry.name == name and _is_flat(entry))
    return next(codes, 0)


def _is_flat(entry: osr.CRSInfo) -> bool:
    return entry.type in (osr.OSR_CRS_TYPE_GEOGRAPHIC_2D, osr.OSR_CRS_TYPE_PROJECTED)


def _as_registered(system: osr.SpatialReference) -> osr.SpatialReference:
    """EPSG's entry for the same CRS, if it has one, so that QGIS knows it by name."""
    # From 70, PROJ finds the definitions equal, whatever their names.
    equal = [match for match, confidence in system.FindMatches() if confidence >= 70]
    return next((match for match in equal if match.GetAuthorityName(None) == "EPSG"), system)
