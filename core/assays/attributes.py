"""Find the columns that give a measurement's qualifier, unit and limit."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from ..errors import UserError
from ..runtime.text import tr
from ..tables.axes import words
from ..tables.cells import Column, TextCells
from ..tables.spellings import qualifies
from ..tables.table import RawTable
from ..tables.units import folded, in_ppm, unit_in
from .elements import element, parse_name

YES = {"y", "yes", "t", "true", "1"}
NO = {"n", "no", "f", "false", "0"}
_SIGNS = {"<", ">", "<=", ">=", "≤", "≥"}
_LETTERS = {"l", "n", "g", "u", "uj"}
_NEUTRAL = {"", "=", "-", "j", "b", "h"}  # these stand among qualifiers, and bound nothing
_MAY_HOLD_LETTERS = re.compile(r"(field|rem|remarks?|code)( \d+)?")
_SAMPLED_ROWS = 100


def find_attributes(table: RawTable, measured: Sequence[str]) -> dict[str, dict[str, str]]:
    """For each measured column, the column of its "qualifier", "unit" and "limit", if it has one.

    A column that is `measured` by its name may prove to hold another's qualifiers, and is dropped.
    """
    roles = {name: role for name in table.columns if (role := _role(table, name, measured))}
    attributes: dict[str, dict[str, str]] = {name: {} for name in measured if name not in roles}
    # A column that names its element counts before one for the whole row.
    for name in sorted(roles, key=lambda name: not parse_name(name).symbol):
        for owner in _owners(table, name, roles, list(attributes)):
            attributes[owner].setdefault(roles[name], name)
    return attributes


def _role(table: RawTable, name: str, measured: Sequence[str]) -> str:
    """What a column tells of a measurement, by its name and its cells; empty if nothing."""
    role = parse_name(name).role
    column = table.columns[name]
    if role == "limit":
        return "" if re.search("unit|type", words(name)) else "limit"
    if role == "unit":  # and not the rock's unit; a long table has those of pH and the like too
        cells = TextCells.of(column)
        concentrations = np.count_nonzero(cells.map(in_ppm))
        return "unit" if concentrations > np.count_nonzero(cells.written()) / 4 else ""
    if role in ("detected", "undetected"):
        is_qualifier = all(text in YES | NO or qualifies(text) for text in _texts(column) - {""})
    elif role == "qualifier":
        is_qualifier = _holds_qualifiers(_texts(column), name)
    else:
        is_qualifier = not role and _holds_only_codes(column, name, measured)
    return "qualifier" if is_qualifier else ""


def _texts(column: Column) -> set[str]:
    return set(map(folded, TextCells.of(column).distinct_texts()))


def _holds_qualifiers(texts: set[str], name: str) -> bool:
    """Beside a Y, an N is no. Letters in every row may be an operator's initials."""
    of_element = parse_name(name).symbol or words(name).startswith("q")
    if texts & YES or not (of_element or texts & (_NEUTRAL | _SIGNS)):
        return False
    return any(map(qualifies, texts)) or texts <= _NEUTRAL


def _holds_only_codes(column: Column, name: str, measured: Sequence[str]) -> bool:
    """Under any name, < and > are qualifiers. Letters are, under an element's name or none."""
    of_numbers = isinstance(column, np.ndarray) and column.dtype != object
    if of_numbers or (TextCells.of(column[:_SAMPLED_ROWS]).meanings()["value"] > 0).any():
        return False
    symbol = parse_name(name).symbol
    if symbol and not any(element(other) == symbol for other in measured if other != name):
        return False  # the element's only column
    letters = _LETTERS if symbol or _MAY_HOLD_LETTERS.fullmatch(words(name)) else set()
    codes = _texts(column) - _NEUTRAL
    return bool(codes) and codes <= _SIGNS | letters


def _owners(table: RawTable, name: str, roles: dict[str, str], measured: list[str]) -> list[str]:
    """The measured columns that an attribute's column belongs to."""
    names = list(table.columns)
    role = roles[name]
    if parse_name(name).symbol:
        return _namesake(name, measured, names)
    if len(measured) == 1 and not element(measured[0]):  # the values of a long table
        return measured
    alike = [other for other in roles if roles[other] == role and not parse_name(other).symbol]
    if role == "unit" and len(alike) == 1:  # as a portable XRF gives it, for the whole reading
        return [own for own in measured if not (unit_in(own) or any(table.units.get(own, ())))]

    def neighbour(column: str, step: int) -> str:
        """The nearest measured column on one side, with only its other attributes between."""
        for other in names[names.index(column) :: step][1:]:
            if other in alike or not (other in roles or parse_name(other).role):
                return other if other in measured else ""
        return ""

    # A table keeps all such columns on one side of their values.
    sides = [step for step in (-1, 1) if all(neighbour(other, step) for other in alike)]
    beside = [other for step in sides or (-1, 1) if (other := neighbour(name, step))]
    if len(beside) == 2 and role == "qualifier":
        return _flagged(table, name, beside)
    return beside[:1] or (measured if len(measured) == 1 else [])


def _namesake(name: str, measured: list[str], names: list[str]) -> list[str]:
    """Of its element's columns, that which shares most of its name; of those, the nearest."""
    own = set(words(name).split())

    def likeness(other: str) -> tuple[int, int, int]:
        theirs = set(words(other).split())
        return len(own & theirs), -len(theirs - own), -abs(names.index(other) - names.index(name))

    alike = [other for other in measured if element(other) == parse_name(name).symbol]
    return sorted(alike, key=likeness, reverse=True)[:1]


def _flagged(table: RawTable, name: str, beside: list[str]) -> list[str]:
    """Of the two columns beside a qualifier, that which repeats a few limits where it is set."""
    flagged = TextCells.of(table.columns[name]).map(qualifies, bool)
    if not flagged.any():
        return []
    levels = [len(_texts(table.columns[other][flagged])) for other in beside]
    if levels[0] == levels[1]:
        message = tr(
            "The column “{name}” may qualify “{left}” or “{right}”. Name it after its element, as "
            "in {left}_qualifier."
        )
        raise UserError(message.format(name=name, left=beside[0], right=beside[1]))
    return [beside[int(np.argmin(levels))]]
