"""Words and numbers for people to read."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

_PLAIN_NAME = r"(?:\([^()]*\)|[^,;])+"
_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """`text` in the user's language. Give it a literal, so that the catalogues can find it."""
    return _translate(text)


def set_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def length(metres: float) -> str:
    """A length to three figures.

    >>> length(400), length(12_480)
    ('400 m', '12.5 km')
    """
    rounded = float(f"{metres:.3g}")
    return f"{rounded / 1000:g} km" if rounded >= 1000 else f"{rounded:g} m"


def split_names(texts: str | Iterable[str], known: Iterable[str] = ()) -> list[str]:
    """Names that are parted by commas or semicolons. Brackets, and `known` names, stay whole.

    >>> split_names("Au; Faults (a, b), skarn, calcic", ["Skarn, calcic"])
    ['Au', 'Faults (a, b)', 'skarn, calcic']
    """
    known = sorted(known, key=len, reverse=True)
    whole = [rf"{re.escape(name)}(?=\s*(?:[,;]|$))" for name in known if re.search("[,;]", name)]
    one_name = re.compile(rf"\s*({'|'.join([*whole, _PLAIN_NAME])})", re.IGNORECASE)
    names = []
    for text in [texts] if isinstance(texts, str) else texts:
        names += [text] if text in known else [name.strip() for name in one_name.findall(text)]
    return [name for name in names if name]


def unique_names(names: Iterable[str], pattern: str = "{} ({})") -> list[str]:
    """Number the later of any names that differ only in case.

    >>> unique_names(["Au", "AU", "As"])
    ['Au', 'AU (2)', 'As']
    """
    names = list(names)
    given, taken, result = {name.casefold() for name in names}, set(), []
    for name in names:
        choice, number = name, 1
        while choice.casefold() in taken or (number > 1 and choice.casefold() in given):
            number += 1
            choice = pattern.format(name, number)
        taken.add(choice.casefold())
        result.append(choice)
    return result
