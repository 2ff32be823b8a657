"""What a raster file's bands hold: measurements, codes, transparency, or only a picture."""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any
from zipfile import BadZipFile

from osgeo import gdal

from .codes import categories_of
from .kinds import Kind
from .lazy import Band
from .lineage import Lineage, unpack
from .sample_sites import SampleSites
from .titles import read_title

METADATA_KEY = "PROSPECTIVITY"  # a band's description of itself, as JSON
SITES_KEY = "PROSPECTIVITY_SAMPLE_SITES"  # of each survey in the file, as JSON
# The bands' lineage has a domain of its own. Other programs then leave it out of their copies,
# whose values may differ, and QGIS does not list it.
LINEAGE_KEY, LINEAGE_DOMAIN = "SAMPLES", "PROSPECTIVITY"
_STOCK_NAME = re.compile(r"(Band|Layer)[_ ]\d+|Pseudo Layer")  # ArcGIS, ERDAS and ER Mapper's
_COLOURS = (gdal.GCI_RedBand, gdal.GCI_GreenBand, gdal.GCI_BlueBand)


def sort_bands(dataset: gdal.Dataset) -> tuple[list[int], list[int], bool]:
    """The numbers of the bands of values and of transparency, and whether it is only a picture."""
    bands = {n: dataset.GetRasterBand(n) for n in range(1, dataset.RasterCount + 1)}
    roles = dict(zip(bands, _colour_roles(list(bands.values()))))
    alphas = [n for n in bands if roles[n] == gdal.GCI_AlphaBand]
    values = [n for n in bands if n not in alphas]
    drawn = [n for n in values if roles[n] in _COLOURS and bands[n].DataType == gdal.GDT_Byte]
    # A MapInfo grid holds its values behind a picture of them.
    if drawn and (measured := [n for n in values if bands[n].DataType != gdal.GDT_Byte]):
        values, drawn = measured, []
    return values, alphas, bool(drawn)


def describe_bands(dataset: gdal.Dataset, numbers: Sequence[int], layer: str) -> tuple[Band, ...]:
    """A band without a name of its own takes the `layer`'s."""
    path = dataset.GetDescription()
    surveys = json.loads(dataset.GetMetadataItem(SITES_KEY) or "{}")
    sites = {
        key: SampleSites(**_known_fields(facts, SampleSites)) for key, facts in surveys.items()
    }
    lineages = dict(enumerate(_lineages(dataset), 1))

    def described(number: int) -> Band:
        band = dataset.GetRasterBand(number)
        name = band.GetDescription()
        alone = len(numbers) == 1
        if not name or (alone and _STOCK_NAME.fullmatch(name)):
            name = layer if alone else f"{layer} {number}"
        facts = json.loads(band.GetMetadataItem(METADATA_KEY) or "{}")
        own = {int(code): name for code, name in facts.get("categories", {}).items()}
        return replace(
            Band(name, **_known_fields(facts, Band)),
            kind=Kind(facts.get("kind", "")),
            categories=own if "categories" in facts else categories_of(band, path),
            unit=facts.get("unit") or band.GetUnitType(),
            sites=sites.get(facts.get("survey")),
            learned=sites.get(facts.get("learned")),
            lineage=lineages.get(number),
            title=read_title(facts.get("title")),
        )

    return tuple(map(described, numbers))


def _known_fields(facts: Mapping[str, Any], cls: type) -> dict[str, Any]:
    """A file from another release may hold facts that this one has no place for."""
    return {field.name: facts[field.name] for field in fields(cls) if field.name in facts}


def _lineages(dataset: gdal.Dataset) -> list[Lineage | None]:
    """A damaged lineage is none: the band is then a surface like any other program's."""
    if packed := dataset.GetMetadataItem(LINEAGE_KEY, LINEAGE_DOMAIN):
        with suppress(LookupError, TypeError, ValueError, EOFError, zlib.error, BadZipFile):
            return unpack(packed, dataset.GetGeoTransform())
    return []


def _colour_roles(bands: Sequence[gdal.Band]) -> list[int]:
    """GDAL calls any three or four bands of bytes colours, so those with other names are not."""
    roles = [band.GetColorInterpretation() for band in bands]
    if gdal.GCI_RedBand in roles:
        name = bands[roles.index(gdal.GCI_RedBand)].GetDescription()
        if name and not _STOCK_NAME.fullmatch(name) and not re.match(r"r(ed)?\b", name.lower()):
            return [gdal.GCI_Undefined] * len(bands)
    return roles
