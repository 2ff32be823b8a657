"""What a text says of a CRS: `EPSG:32647`, `MGA94_50`, `UTM zone 47N`, `NAD27`."""

from __future__ import annotations

import re
from typing import NamedTuple, TypeVar

_Part = TypeVar("_Part", int, str)

# Each datum's spellings, and the EPSG code of its longitudes and latitudes.
_DATUMS = {
    "WGS_(19)?84": 4326,
    "NAD_(19)?27": 4267,
    "NAD_(19)?83": 4269,
    "(GDA|MGA)_(19)?94": 4283,
    "(GDA|MGA)_(2020|20)": 7844,
    "(AGD|AMG)_(19)?66": 4202,
    "(AGD|AMG)_(19)?84": 4203,
    "NZGD_2000": 4167,
    "ETRS_(19)?89": 4258,
    "ED_(19)?50": 4230,
    "SIRGAS_2000": 4674,
    "SAD_(19)?69": 4618,
    "PSAD_(19)?56": 4248,
    "ARC_1950": 4209,
    "ARC_1960": 4210,
    "CGCS_2000": 4490,
    "(BEIJING|北京)_(19)?54": 4214,
    "(XI'?AN|西安)_(19)?80": 4610,
}
_DATUM_PATTERNS = {
    re.compile(rf"(?<![A-Z]){pattern.replace('_', '[ _-]?')}(?!\d)"): code
    for pattern, code in _DATUMS.items()
}
_CODE = re.compile(r"(?:EPSG|SRID)\W{0,3}(\d{4,5})(?!\d)")
_ZONE = re.compile(
    r"(?<![A-Z])(?:ZON[EA]|[FH]USO|UTM|MGA|AMG|Z)[ _:=/-]*?(-?\d\d?)(?![\d.]\d|\d)[ _]?([C-X]\b)?"
)
# “North Queensland” says nothing of the hemisphere.
_HEMISPHERE = re.compile(
    r"(?:\d[ ,(]*|HEMISPHERE\W*)"
    r"(?=(?:NOR|SOU|SU[DLR]\b)(?:THERN|TH|TE|D)?\W*(?:HEMI|[;,)]|$))([NS])"
    r"|HEMISPHERE\W*([NS])\b|\b([NS])(?:OR|OU)THERN HEMI"
)


class StatedCrs(NamedTuple):
    """Each part is empty if it is not stated."""

    code: int = 0  # EPSG's, of a whole CRS
    datum: int = 0  # EPSG's, of its geographic CRS
    zone: int = 0
    letter: str = ""  # after the zone: N, S, or a band of latitude
    hemisphere: str = ""  # N or S, where it is said beyond doubt

    def completed_by(self, other: StatedCrs) -> StatedCrs:
        return StatedCrs._make(own or more for own, more in zip(self, other))

    def shared_with(self, other: StatedCrs) -> StatedCrs:
        parts = zip(self, other, StatedCrs())
        return StatedCrs._make(own if own == theirs else empty for own, theirs, empty in parts)


def stated_in(text: str) -> StatedCrs:
    """A part that the text gives in two different ways counts as not stated.

    >>> stated_in("GDA94 / MGA zone 50")
    StatedCrs(code=0, datum=4283, zone=50, letter='', hemisphere='')
    """
    text = text.upper()
    datums = set()
    for pattern, code in _DATUM_PATTERNS.items():
        text, found = pattern.subn(" UTM", text)  # a number after a datum is a zone
        if found:
            datums.add(code)
    zones = _ZONE.findall(re.sub(r"(?<![\d ])-(?=\d)", " ", text))  # UTM-47 is not zone −47
    sides = {"".join(groups) for groups in _HEMISPHERE.findall(text.replace("_", " "))}
    if any(number.startswith("-") for number, _ in zones):
        sides.add("S")
    return StatedCrs(
        code=_only({int(code) for code in _CODE.findall(text)}, 0),
        datum=_only(datums, 0),
        zone=_only({abs(int(number)) for number, _ in zones}, 0),
        letter=_only({letter for _, letter in zones if letter}, ""),
        hemisphere=_only(sides, ""),
    )


def _only(found: set[_Part], default: _Part) -> _Part:
    return found.pop() if len(found) == 1 else default
