"""Recognise elements and oxides by the names of columns and bands."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

from ..errors import UserError
from ..tables.coordinates import coordinate_pairs
from ..text import tr

# Those that surveys report: not gases, nor the ones too rare to find.
_SYMBOLS = {
    symbol.lower(): symbol
    for symbol in """Li Be B C N F Na Mg Al Si P S Cl K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se
    Br Rb Sr Y Zr Nb Mo Ru Rh Pd Ag Cd In Sn Sb Te I Cs Ba La Ce Pr Nd Sm Eu Gd Tb Dy Ho Er Tm Yb Lu
    Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Th U""".split()
}
_NAMES = dict(
    pair.split(":")
    for pair in """gold:Au silver:Ag copper:Cu lead:Pb zinc:Zn nickel:Ni cobalt:Co arsenic:As
    antimony:Sb mercury:Hg bismuth:Bi tin:Sn tungsten:W molybdenum:Mo uranium:U lithium:Li iron:Fe
    manganese:Mn chromium:Cr barium:Ba platinum:Pt palladium:Pd tellurium:Te""".split()
)
_UNIT = r"ppm|ppb|ppt|pct|percent|perc|per|pc|wt ?%|%|[mμun]g ?/? ?k?g|g ?/? ?t|gpt|oz ?/? ?t"
_METHOD = r"xrf|pxrf|icp\w*|inaa|aas?|fa|ms|oes|aes|ar|me|total|tot"
_NOT_ASSAYS = re.compile(
    r"id|no|nr|num|number|code|name|type|date|time|year|weight|mass|kg|m|km|ft|deg|dd|coord\w*|utm\w*"
    r"|err\w*|sd|std\w*|sigma|[12]s[de]?|lod|dl|mdl|limit|flag|qual\w*|method|units?|lab|batch|sites?"
    r"|count|samples?|class|rank|score|ratio|value|situ|eq|log\w*|ln|clr|singularity"
)
_OXIDE = re.compile(r"([a-z]{1,2}?)(\d?o\d{0,2})(t|tot)?")
_NOT_OXIDES = {"no", "po", "bo", "io", "so", "yo", "fo", "lao", "geo", "bio", "pro"}


def element(name: str) -> str | None:
    """The element that a column measures, if it is one.

    >>> [element(name) for name in ("AU_PPB", "Au (ppm)", "Fe2O3_pct", "ICP_Cu", "Sample_ID")]
    ['Au', 'Au', 'Fe', 'Cu', None]
    """
    text = unicodedata.normalize("NFKC", name).casefold()
    text = re.sub(rf"(?:\b|_)(?:{_UNIT})(?![a-z])|pp[mb]|pct|%", " ppm ", text)
    words = [word for word in re.split(r"[\W_]+", text) if word]
    words = [word for word in words if not re.fullmatch(rf"ppm|{_METHOD}", word)]
    if not words or any(_NOT_ASSAYS.fullmatch(word) or word in _SYMBOLS for word in words[1:]):
        return None
    if simple := _SYMBOLS.get(words[0]) or _NAMES.get(words[0]):
        return simple
    oxide = _OXIDE.fullmatch(words[0])
    return _SYMBOLS.get(oxide[1]) if oxide and words[0] not in _NOT_OXIDES else None


def is_unit(text: str) -> bool:
    text = unicodedata.normalize("NFKC", text).casefold().strip("()[] ")
    return bool(re.fullmatch(_UNIT, text))


def element_columns(names: Sequence[str]) -> list[str]:
    """The names that are elements or oxides. A `Y` that pairs with an `X` is a coordinate."""
    taken: set[str] = set()
    for pair in coordinate_pairs(names):
        if not taken & set(pair):
            taken |= set(pair)
    return [name for name in names if name not in taken and element(name)]


def find_element(wanted: str, names: Sequence[str]) -> int:
    """The index of a name, given whole or as its element: `Au` finds `Au_ppb`."""
    for matches in (
        [name == wanted for name in names],
        [name.casefold() == wanted.casefold() for name in names],
        [wanted.lower() in _SYMBOLS and element(name) == element(wanted) for name in names],
    ):
        if sum(matches) == 1:
            return matches.index(True)
    message = tr("“{name}” is not one of these, or could mean several: {names}.")
    raise UserError(message.format(name=wanted, names=", ".join(names)))
