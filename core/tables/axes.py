"""Recognise a pair of coordinate columns by their names."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import product

from .units import folded

LONGITUDE = "longitude|longitudine|longitud|longit|long|lon|lng|länge|laenge|经度|东经|西经|долгота"
LATITUDE = "latitude|latitudine|latitud|latit|lat|breite|纬度|北纬|南纬|широта"
# A lone E or N must stand apart from other letters, or Fe and Fn would be a pair.
_APART = r"(?:(?<![a-z])|(?<=utm)|(?<=mga)|(?<=amg)|(?<=gda)|(?<=^m)){}(?![a-z])"
# The words for x and y, the plainest first; and whether they mean degrees (None: either).
_WORDS = [
    (LONGITUDE, LATITUDE, True),
    (
        "eastings?|east|leste|este|est|ostwert|ost|rechtswert|rechts|东|横",
        "northings?|north|norte|nordwert|nord|hochwert|hoch|北|纵",
        False,
    ),
    ("x", "y", None),
    (_APART.format("e"), _APART.format("n"), False),
]
_ASIDES = re.compile(r"\b([xyensw]|m[en]?|met(er|re)s|ft|dd?|deg|degrees)\b|^(d|deg)$| ")
# What one name of a pair may say though the other does not, as in X_UTM and Y.
_SYSTEM = re.compile(r"(utm|mga|amg|gda|wgs|nad|gps|coords?|grid|proj|map|local|zone|z|\d)*")
_FINER = re.compile(r"(min|sec|seg)(ut|ond|und)?[eo]?s?$| [ms]$|[分秒'′\"″]$")  # parts of an angle
_MAX_NAME_LENGTH = 60


def coordinate_pairs(names: Sequence[str], geographic: bool = False) -> list[tuple[str, str]]:
    """Names that differ only in saying x or y, such as `XCOO` and `YCOO`; the likeliest first."""
    texts = {name: words(name) for name in names if len(name) <= _MAX_NAME_LENGTH}
    ranked = []
    for order, (x_word, y_word, degrees) in enumerate(_WORDS):
        ys = [(y, stem) for y, text in texts.items() for stem in _stems(text, y_word)]
        if not ys:
            continue
        xs = [(x, stem) for x, text in texts.items() for stem in _stems(text, x_word)]
        unsuited = degrees is not None and degrees != geographic
        lone_letters = order == len(_WORDS) - 1
        for (x, x_stems), (y, y_stems) in product(xs, ys):
            stems_differ = x_stems != y_stems
            if x == y or (stems_differ and (lone_letters or not _only_systems(x_stems + y_stems))):
                continue
            faults = (  # the gravest first
                unsuited,
                stems_differ,
                lone_letters,
                _names_minutes_or_seconds(x) or _names_minutes_or_seconds(y),
                any(x_stems),
                order,
                x.isupper() != y.isupper(),
                abs(len(x) - len(y)),
            )
            ranked.append((faults, (x, y)))
    ranked.sort(key=lambda entry: entry[0])
    return list(dict.fromkeys(pair for _, pair in ranked))


def names_degrees(pair: tuple[str, str]) -> bool:
    return all(re.search(word, words(name)) for word, name in zip((LONGITUDE, LATITUDE), pair))


def words(name: str) -> str:
    """In lower case, with a space between them."""
    return re.sub(r"[\W_]+", " ", folded(name)).strip()


def _stems(text: str, word: str) -> list[tuple[str, str]]:
    """What stands before and after the word, wherever it does, less units and axis letters."""
    return [
        (_ASIDES.sub("", text[: match.start()]), _ASIDES.sub("", text[match.end() :]))
        for match in re.finditer(word, text)
    ]


def _names_minutes_or_seconds(name: str) -> bool:
    return bool(_FINER.search(folded(name).replace("_", " ")))


def _only_systems(stems: Sequence[str]) -> bool:
    return all(_SYSTEM.fullmatch(stem) and not stem.isdigit() for stem in stems)
