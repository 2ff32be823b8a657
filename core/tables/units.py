"""Units of concentration, in names and beside numbers."""

from __future__ import annotations

import re
import unicodedata

_PER = r"[ _/.·]{0,3}"
_PPM = {
    rf"ppm|mg{_PER}(?:kg|l)|[μu]g{_PER}g|g{_PER}t(?:onne)?|gpt": 1.0,
    rf"ppb|[μu]g{_PER}(?:kg|l)|ng{_PER}g|mg{_PER}t": 1e-3,
    rf"ppt|ng{_PER}(?:kg|l)": 1e-6,
    rf"m?g{_PER}k?g": 1e3,
    rf"(?:wt{_PER})?(?:%|pct|percent|perc|per|pc)": 1e4,
    rf"oz{_PER}t(?:on)?|opt": 34.2857,
}
UNIT = "|".join(_PPM)  # a pattern, for folded text


def folded(text: str) -> str:
    """In lower case, with wide and subscript characters in their plain form."""
    return unicodedata.normalize("NFKC", text).casefold()


def in_ppm(unit: str) -> float:
    """How many parts per million the unit is; 0 for any other text."""
    text = folded(unit).strip("()[] ")
    return next((size for pattern, size in _PPM.items() if re.fullmatch(pattern, text)), 0.0)


def unit_in(name: str) -> str:
    """The unit that a column's name gives, if any.

    >>> [unit_in(name) for name in ("AU_PPB", "Cu (mg/kg)", "Fe2O3%", "Mg")]
    ['ppb', 'mg/kg', '%', '']
    """
    match = re.search(rf"(?:(?<=[\W_])(?:{UNIT})|pp[mb]|pct|%)(?![a-z])", folded(name))
    return match[0] if match else ""
