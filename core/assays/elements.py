"""Recognise elements and oxides, and what is said of them, in the names of columns and bands."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..errors import UserError
from ..runtime.text import tr
from ..tables.axes import coordinate_pairs
from ..tables.units import UNIT_IN_NAME

# Those that surveys report: not gases, nor the ones too rare to find.
_REPORTED_SYMBOLS = """
    Li Be B C N F Na Mg Al Si P S Cl K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Rb Sr Y Zr
    Nb Mo Ru Rh Pd Ag Cd In Sn Sb Te I Cs Ba La Ce Pr Nd Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W
    Re Os Ir Pt Au Hg Tl Pb Bi Th U
"""
_SPELLED_OUT = """
    gold:Au silver:Ag copper:Cu lead:Pb zinc:Zn nickel:Ni cobalt:Co arsenic:As antimony:Sb
    mercury:Hg bismuth:Bi tin:Sn tungsten:W molybdenum:Mo uranium:U lithium:Li iron:Fe
    manganese:Mn chromium:Cr barium:Ba platinum:Pt palladium:Pd tellurium:Te cadmium:Cd
    selenium:Se thallium:Tl thorium:Th vanadium:V titanium:Ti niobium:Nb tantalum:Ta
    beryllium:Be boron:B aluminium:Al aluminum:Al calcium:Ca magnesium:Mg sodium:Na potassium:K
    phosphorus:P sulphur:S sulfur:S strontium:Sr rubidium:Rb zirconium:Zr yttrium:Y lanthanum:La
    cerium:Ce scandium:Sc gallium:Ga germanium:Ge indium:In caesium:Cs cesium:Cs rhenium:Re
    fluorine:F silicon:Si chlorine:Cl bromine:Br iodine:I hafnium:Hf neodymium:Nd samarium:Sm
    praseodymium:Pr europium:Eu gadolinium:Gd terbium:Tb dysprosium:Dy holmium:Ho erbium:Er
    thulium:Tm ytterbium:Yb lutetium:Lu rhodium:Rh ruthenium:Ru iridium:Ir osmium:Os
    oro:Au plata:Ag cobre:Cu plomo:Pb ouro:Au prata:Ag chumbo:Pb zinco:Zn
    金:Au 银:Ag 铜:Cu 铅:Pb 锌:Zn 镍:Ni 钴:Co 砷:As 锑:Sb 汞:Hg 铋:Bi 锡:Sn 钨:W 钼:Mo 锂:Li
"""
_SYMBOLS = {symbol.lower(): symbol for symbol in _REPORTED_SYMBOLS.split()}
_NAMES = dict(re.findall(r"(\w+):(\w+)", _SPELLED_OUT))
_OXIDE = re.compile(r"t?(fe)(\d?o\d?)t?|([a-z]{1,2}?)(\d?o\d{0,2})(?:t|tot)?")  # T is for total
_NOT_OXIDES = {"no", "po", "bo", "io", "so", "yo", "fo", "lao", "geo", "bio", "pro"}

# Words that make a column say something about a measurement, and not be one. Of several in a
# name, the first here counts: Detect_Flag says whether it was detected.
_ROLES = {
    "undetected": "cen|cens|censor|censored|censoring|bdl|nondetects?|below|lt",
    "detected": "detect|detected",
    "qualifier": "q|ql|qual|qualifiers?|qlf|flags?|flg|sign|prefix|op|operator|mod|modifier|rmk"
    "|condition",
    "limit": "lod|dl|mdl|ldl|lld|lor|rl|loq|lim|limit|detlim|detection|detectionlimit",
    "unit": "units?|uom|unidade?|单位",
    "method": "method|technique|scheme|metodo|método",
    "error": r"err\w*|sd|std\w*|stdev|sigma|[123]s[de]?|[123]sig\w*|unc|uncert\w*|rsd|prec\w*",
}
_METHOD = (
    r"p?xrf\w*|icp\w*|inaa?|(aas?|fa|ms|oes|aes|ar|og|me|gra|mmi|bleg)(\d+[a-z]?)?"
    r"|total|tot|best|final|(in)?org\w*|leco|ir\d+"
)
_MEDIUM = (
    r"[abco]|[abco]?hor\w*|(top|sub|bot)\w*|\w*soils?|sed\w*|stream|ss|till|rock|humus|moss|lake"
    r"|hmc|pan|fine|coarse|bulk|tos|bos|conc\w*|assay|grade|ley|teor|avg|mean|\d+([cmμu]m)?"
)
_NOT_ASSAYS = (
    r"id|no|nr|num|number|code|name|type|date|time|year|weight|mass|kg|m|km|ft|deg|dd|coord\w*"
    r"|utm\w*|batch|sites?|counts?|cps|class|rank|score|ratio|to|vs|over|situ|eq|equiv\w*|log\w*"
    r"|ln|clr|singularity|balance|index|oz|[mk]oz|mt|tonnes|tons|prod\w*|reserves?|resources?|of"
    r"|dist\w*|density|compound|udl|uld|accuracy|recovery|has|is|near|pc\d+|percentile"
    r"|fs|feld\w*"
)
_NOT_WITHOUT_UNIT = {"lab", "sample", "samples", "depth", "upper"}


class ColumnName(NamedTuple):
    """What a name says. Each part is empty if it does not."""

    symbol: str = ""
    formula: str = ""  # as the symbol, or an oxide
    role: str = ""  # one of `_ROLES`; empty for the measurement itself


def element(name: str) -> str | None:
    """The element that a column measures, if it is one.

    >>> [element(name) for name in ("AU_PPB", "Top5_As", "Fe2O3_pct", "Cu +/-", "Sample_ID")]
    ['Au', 'As', 'Fe', None, None]
    """
    said = parse_name(name)
    return None if said.role else said.symbol or None


@lru_cache(maxsize=10_000)
def parse_name(name: str) -> ColumnName:
    """Find one element among whatever method, unit and medium stand around it."""
    text = unicodedata.normalize("NFKC", name)
    text = re.sub(r"\+ ?/? ?-|±|σ", " error ", text)
    text = re.sub(r"^[wω](?=\()", "", text)  # w(Cu) is Cu
    text = re.sub(r"(?<=^[A-Z][a-z][_ ])ND$", "BDL", text)  # Au_ND is no ratio to neodymium
    text = re.sub(r"(?<![A-Za-z])GE_(?=[A-Z]{3}\d\d)", "", text)  # GE_ICP40 is no germanium
    text, has_unit = re.subn(UNIT_IN_NAME, " 0 ", text, flags=re.IGNORECASE)  # 0 keeps the place
    words = [part for word in re.findall(r"[^\W_]+", text) for part in _split_suffix(word)]
    lower = [word.lower() for word in words]
    parts = re.sub(r"(?<=[a-z]{3})(?=[A-Z])", " ", " ".join(words)).lower().split()  # UnitCode
    role = next((role for role, word in _ROLES.items() if _any_matches(word, parts)), "")
    if role == "method" and has_unit and not _any_matches(_ROLES[role], parts[-1:]):
        role = ""  # Cu_ppm_method_A holds copper
    place = _element_place(words, slash="/" in text)
    if place is None:
        return ColumnName(role=role)
    symbol, formula = _substance(words[place], first=place == 0)
    others = lower[:place] + lower[place + 1 :]
    plain = _is_plainly_element(words, place) and _NOT_WITHOUT_UNIT.isdisjoint(others)
    measured = (has_unit or plain) and not _any_matches(_NOT_ASSAYS, others)
    return ColumnName(symbol, formula, role) if role or measured else ColumnName()


def _any_matches(pattern: str, words: list[str]) -> bool:
    return any(re.fullmatch(pattern, word) for word in words)


def _split_suffix(word: str) -> list[str]:
    """AuFA, CuError and AUQ are two words each."""
    symbol, rest = word[:2], word[2:]
    methods = [_METHOD, "t"] if symbol.istitle() and rest[:1].isupper() else []
    known = "|".join([*methods, *_ROLES.values()])
    if symbol.lower() in _SYMBOLS and re.fullmatch(known, rest.lower()):
        return [symbol, rest]
    return [word]


def _substance(word: str, first: bool) -> tuple[str, str]:
    """The symbol and the formula that a word gives, or nothing."""
    text = word.lower()
    if symbol := _SYMBOLS.get("fe" if text == "tfe" else text) or _NAMES.get(text):
        return symbol, symbol
    if (oxide := _OXIDE.fullmatch(text)) and text not in _NOT_OXIDES:
        metal, oxygen = filter(None, oxide.groups())
        if symbol := _SYMBOLS.get(metal):
            return symbol, symbol + oxygen.upper()
    # Au1 and Au2 are repeats, Cu63 and 63Cu isotopes; but TL43 after an element is its method.
    numbered = re.fullmatch(r"\d{2,3}([A-Za-z]{2})|([A-Za-z]{2})(?:[1-3]|\d{2,3})", word)
    letters = numbered and (numbered[1] or numbered[2])
    if letters and (letters.istitle() or (first and len(word) == 3)):
        symbol = _SYMBOLS.get(letters.lower())
    return symbol or "", symbol or ""


def _element_place(words: list[str], slash: bool) -> int | None:
    """The place of the word that names the element. A ratio or a sum of two has none."""
    found = {
        place: symbol
        for place, word in enumerate(words)
        if (symbol := _substance(word, first=place == 0)[0])
        and not (word in ("in", "as") and 0 < place < len(words) - 1)
    }
    if not found:
        return None
    first, *later = found
    if later and first + 1 < later[-1] and re.fullmatch(r"[A-Z]{2,}\d\d+\w*", words[first + 1]):
        return later[-1]  # Au-ICP21_Pt: the method is named for another element
    if not later or not (slash or later[0] == first + 1):
        return first
    one, other = words[first], words[later[0]]
    if found[first] == found[later[0]]:  # Copper (Cu), but not Pb206/Pb204
        return None if slash or (one[-1].isdigit() and other[-1].isdigit()) else later[0]
    if slash or (one + other).upper() == "CN":
        return None
    # B and C are also horizons of soil.
    if one.upper() in "BC":
        return later[0]
    return first if other.upper() in "BC" else None


def _is_plainly_element(words: list[str], place: int) -> bool:
    """With no unit to vouch for it, a symbol may be a word or an initial: B horizon, Zone N."""
    word = words[place]
    unknown = [
        (number, other)
        for number, other in enumerate(map(str.lower, words))
        if number != place
        and not re.fullmatch(f"{_METHOD}|{_MEDIUM}|content|result", other)
        and not _substance(other, first=False)[0]
    ]
    doubtful = len(word) == 1 or word.lower() == "in"
    if any(number < place for number, _ in unknown):
        return not doubtful and word != "Co" and (word.istitle() or len(word) > 2)
    if word.upper() in "BC":  # alone, they are as often horizons: C_Quartz
        return not unknown and not _any_matches("hor.*", [other.lower() for other in words])
    return not (doubtful and any(re.search("[a-z]{5}", other) for _, other in unknown))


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
