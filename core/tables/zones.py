"""The CRS of each row, where a table gives zones, datums or EPSG codes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import reduce

import numpy as np

from ..errors import UserError
from ..runtime.text import tr
from ..space import crs as crs_
from .axes import words
from .cells import Column, TextCells, group_rows
from .crs_names import StatedCrs, stated_in
from .zone_systems import ZONE_PREFIX, MercatorZone, geographic_of, zone_of

_FILLER = (
    r"(utm|mga|amg|gda|wgs|nad|grid|map|proj[a-z]*|coord[a-z]*|gps|nat|geodetic|horizontal|id"
    r"|code|name|no|num|number|\d| )*"
)
# The names of columns that say something of the CRS, and a phrase that gives their cells sense.
_CRS_COLUMNS = {
    "(zone ?|lat ?|latitude ?)?(letter|band)": "zone 0{}",
    "zon[ea]|[fh]uso|fuseau|зона|带号|utm ?z?|zn utm": "zone {}",
    "epsg|srid|crs|srs": "epsg {}",
    "hemi[a-z]*|n ?s": "hemisphere {}",
    "datum|grid|proj|projection|sys|system|坐标系": "{}",
}
_PLAINLY_A_SYSTEM = re.compile("utm|mga|amg|gda|wgs|nad|[fh]uso|fuseau|带号", re.IGNORECASE)
_BAND_S_NORTHINGS = 3.5e6, 4.5e6  # the northings of 32° to 40° N, whose band has the letter S
_NEAR_DEGREES = 12  # from the CRS's meridian, where a number that may be a zone is taken for one
_MOST_ZONES = 12  # in one survey
_SAMPLED_ROWS = 20
_LAST_ZONE = 120  # of Gauss-Krüger's 3° zones
_LEAST_UTM_PREFIX = 10  # under this, it is rather a northing in the easting's place


def row_systems(
    columns: Mapping[str, Column], xy: np.ndarray, crs: str, whole: StatedCrs, angles: bool
) -> Iterator[tuple[str, np.ndarray]]:
    """Each CRS that some rows are in, and those rows; it is empty where it cannot be told.

    What a row leaves unsaid comes from `whole`, which holds for all the table, or else from `crs`.
    `angles` says that the columns are named as longitude and latitude.
    """
    crs_zone = zone_of(crs)
    statements = list(_statements(columns, None if angles else crs_zone))
    prefixes = _prefixes(xy[:, 0], crs_zone)
    firsts, groups = group_rows([prefixes, *(which for _, which in statements)], len(xy))
    said = []  # by each group of rows, in all its columns together
    for row in firsts:
        by_column = (stated[which[row]] for stated, which in statements)
        said.append(reduce(StatedCrs.completed_by, by_column, StatedCrs()))
    zones = {stated.zone for stated in said} - {0}
    if len(zones) == 1:  # it holds for the rows that leave it blank too
        whole = next(stated for stated in said if stated.zone).completed_by(whole)
    for group, (stated, first) in enumerate(zip(said, firsts)):
        rows = np.flatnonzero(groups == group)
        stated = stated.completed_by(whole)
        prefix = int(prefixes[first])
        degrees = angles or crs_.could_be_degrees(xy[rows])
        if stated.code and crs_.is_geographic(f"EPSG:{stated.code}") == degrees:
            yield f"EPSG:{stated.code}", rows
        elif degrees:
            yield _in_degrees(stated, crs, angles), rows
        elif crs and not (crs_zone or crs_.is_geographic(crs) or _plainly_utm(stated, xy[rows])):
            yield crs, rows  # a national or a mine's grid, which has no zones
        elif len(zones) > 1 and not (stated.zone or prefix):
            yield "", rows
        else:
            yield _in_zone(stated, prefix, crs, xy[rows, 1]), rows


def _plainly_utm(stated: StatedCrs, xy: np.ndarray) -> bool:
    fits = (xy > (100_000, 0)).all() and (xy < (900_000, 10_000_000)).all()
    return bool(stated.zone and (stated.letter or stated.datum) and fits)


def _datum(stated: StatedCrs, crs: str) -> str:
    code = stated.code or stated.datum
    return f"EPSG:{code}" if code else crs or crs_.LONGITUDE_LATITUDE


def _in_degrees(stated: StatedCrs, crs: str, angles: bool) -> str:
    """Small numbers under X and Y may as well be a local grid's."""
    if crs_.is_geographic(crs) or (not crs and (angles or stated.datum)):
        return geographic_of(_datum(stated, crs))
    return crs


def _in_zone(stated: StatedCrs, prefix: int, crs: str, northings: np.ndarray) -> str:
    crs_zone = zone_of(crs)
    number = prefix or stated.zone
    if not (crs_zone or number):
        return crs
    like = crs_zone or MercatorZone()
    datum = _datum(stated, crs)
    south = like.is_utm and _is_south(stated, crs_zone, datum, northings)
    if south is None:
        message = tr(
            "The table gives the UTM zone {zone}, but does not tell north from south. Import it "
            "with Import assays, and choose that zone as its CRS."
        )
        raise UserError(message.format(zone=f"{number}{stated.letter}"))
    meridian = like.meridian_of(number) if number else like.meridian
    zone = MercatorZone(meridian, like.scale, south=south, prefix=prefix)
    same = zone == crs_zone and crs_.same(geographic_of(datum), geographic_of(crs))
    return crs if same else zone.as_crs(datum)


def _is_south(
    stated: StatedCrs, crs_zone: MercatorZone | None, datum: str, northings: np.ndarray
) -> bool | None:
    """After a zone, S is either the southern hemisphere or a band of the northern."""
    if stated.hemisphere:
        return stated.hemisphere == "S"
    may_be_band = _BAND_S_NORTHINGS[0] < northings.min() and northings.max() < _BAND_S_NORTHINGS[1]
    if stated.letter and not (stated.letter == "S" and may_be_band):
        return stated.letter == "S" or stated.letter < "N"
    if crs_zone:
        return crs_zone.south
    _, south, _, north = crs_.parse(datum).area or (0, -90, 0, 90)
    if south < 0 < north:
        return None
    return north <= 0


def _prefixes(eastings: np.ndarray, crs_zone: MercatorZone | None) -> np.ndarray:
    """The zone that each easting starts with, or 0."""
    millions = np.clip(eastings // ZONE_PREFIX, 0, _LAST_ZONE + 1).astype(int)
    if not crs_zone:
        return np.zeros_like(millions)
    least = _LEAST_UTM_PREFIX if crs_zone.is_utm else 2
    numbers = range(least, _LAST_ZONE + 1)
    near = [number for number in numbers if crs_zone.degrees_to(number) <= 2 * _NEAR_DEGREES]
    return np.where(np.isin(millions, near), millions, 0)


def _statements(
    columns: Mapping[str, Column], crs_zone: MercatorZone | None
) -> Iterator[tuple[list[StatedCrs], np.ndarray]]:
    """For each column about the CRS, what its different texts say, and which each row has."""
    for name, column in columns.items():
        if phrase := _phrase(name, column, crs_zone):
            texts, which = TextCells.of(column).distinct()
            said = [stated_in(_in_phrase(text, phrase)) for text in texts]
            plain = _PLAINLY_A_SYSTEM.search(" ".join([name, *texts]))
            zones = [stated.zone for stated in said if stated.zone]
            if not zones or (max(zones) <= 60 and (plain or _are_zones(zones, name, crs_zone))):
                yield said, which


def _phrase(name: str, column: Column, crs_zone: MercatorZone | None) -> str:
    """That of `_CRS_COLUMNS`; empty if the column is not about the CRS."""
    for pattern, phrase in _CRS_COLUMNS.items():
        if re.fullmatch(f"{_FILLER}({pattern}){_FILLER}", words(name)):
            return phrase
    if re.search("orig|source|old|map|sheet|file", words(name)):  # not of these coordinates
        return ""
    # Under any other name, the cells must leave no doubt.
    texts = [text for text in TextCells.of(column[:_SAMPLED_ROWS]).distinct_texts() if text]
    if "zone" in words(name) and crs_zone:
        numbers = [stated_in(f"zone {text}").zone for text in texts]
        all_near = all(number and crs_zone.degrees_to(number) <= 6 for number in numbers)
        return "zone {}" if texts and all_near else ""
    all_name_a_crs = all(
        re.match("utm|epsg|wgs|[mg][gd]a|nad", text.lower()) and any(stated_in(text))
        for text in texts
    )
    return "{}" if texts and all_name_a_crs else ""


def _in_phrase(text: str, phrase: str) -> str:
    text = re.sub(r"\.0+$", "", text)  # 47.0, from a column of numbers with gaps
    if phrase == "zone {}" and re.fullmatch(r"\d{5}", text):
        return f"epsg {text}"
    return phrase.format(re.sub(r"^([NS]) ?(\d\d?)$", r"\2\1", text))


def _are_zones(zones: list[int], name: str, crs_zone: MercatorZone | None) -> bool:
    """A column called Zone may also number ore zones, or parts of a survey."""
    counts_from_one = min(zones) == 1 and not (crs_zone and crs_zone.degrees_to(1) <= _NEAR_DEGREES)
    if counts_from_one or (max(zones) - min(zones) > _MOST_ZONES and min(zones) > 1):
        return False
    if crs_zone and min(map(crs_zone.degrees_to, zones)) > _NEAR_DEGREES:
        message = tr(
            "The column “{name}” gives the zone {zone}, which is far from that of the CRS. Choose "
            "a CRS in that zone or, if the column means something else, rename it."
        )
        raise UserError(message.format(name=name, zone=zones[0]))
    return True
