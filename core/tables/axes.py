"""Recognise a pair of coordinate columns by their names."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .units import folded

# A lone E or N must stand apart from other letters, or Fe and Fn would be a pair.
_APART = r"(?:(?<![a-z])|(?<=utm)|(?<=mga)|(?<=amg)|(?<=gda)|(?<=^m)){}(?![a-z])"
# The words for x and y, the plainest first; and whether they mean degrees (None: either).
_WORDS = [
    (
        "longitude|longitud|longit|long|lon|lng|länge|经度|долгота",
        "latitude|latitud|latit|lat|breite|纬度|широта",
        True,
    ),
    (
        "eastings?|east|leste|este|est|ostwert|ost|rechtswert|rechts|东|横",
        "northings?|north|norte|nordwert|nord|hochwert|hoch|北|纵",
        False,
    ),
    ("x", "y", None),
    (_APART.format("e"), _APART.format("n"), False),
]
_ASIDES = re.compile(r"\b([xyensw]|m[en]?|met(er|re)s|ft|dd|deg|degrees)\b| ")
_LONGEST = 60


def coordinate_pairs(names: Sequence[str], geographic: bool = False) -> list[tuple[str, str]]:
    """Names that differ only in saying x or y, such as `XCOO` and `YCOO`; the likeliest first."""
    texts = {name: _words(name) for name in names if len(name) <= _LONGEST}
    found = []
    for order, (x_word, y_word, degrees) in enumerate(_WORDS):
        ys = [(y, stem) for y, text in texts.items() for stem in _stems(text, y_word)]
        xs = [(x, stem) for x, text in texts.items() if ys for stem in _stems(text, x_word)]
        unsuited = degrees is not None and degrees != geographic
        for x, stem in xs:
            for y in (y for y, other in ys if other == stem and y != x):
                lone = order == len(_WORDS) - 1
                unlike = x.isupper() != y.isupper(), abs(len(x) - len(y))
                found.append(((unsuited, lone, any(stem), order, unlike), (x, y)))
    return list(dict.fromkeys(pair for _, pair in sorted(found, key=lambda entry: entry[0])))


def counts_backwards(name: str) -> bool:
    """Whether it is named as degrees west or south, as in `Longitude (W)`."""
    return bool(re.fullmatch(r"lon.* (w|west)|lat.* (s|south)", _words(name)))


def _words(name: str) -> str:
    return re.sub(r"[\W_]+", " ", folded(name)).strip()


def _stems(text: str, word: str) -> list[tuple[str, str]]:
    """What stands before and after the word, wherever it does, less units and axis letters."""
    return [
        (_ASIDES.sub("", text[: match.start()]), _ASIDES.sub("", text[match.end() :]))
        for match in re.finditer(word, text)
    ]
