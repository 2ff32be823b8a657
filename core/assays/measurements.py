"""Read a table's measurements, each with its qualifiers, units and limits applied."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import UserError
from ..runtime import progress
from ..runtime.text import tr
from ..tables.cells import TextCells
from ..tables.numbers import Notation, Numbers, read_numbers
from ..tables.spellings import ABOVE, BELOW, qualifies
from ..tables.table import RawTable
from ..tables.units import in_ppm, unit_in, usual_unit
from .attributes import NO, YES, find_attributes
from .elements import parse_name

_NOT_MEASURED = ("B", "H")  # beside a 0, the USGS's “no data” and “interference”


@dataclass(frozen=True)
class Measurements:
    table: RawTable
    notation: Notation
    attributes: dict[str, dict[str, str]]  # of each measured column: the column for each role

    @classmethod
    def of(cls, table: RawTable, measured: Sequence[str], notation: Notation) -> Measurements:
        return cls(table, notation, find_attributes(table, measured))

    def columns_for(self, *roles: str) -> list[str]:
        found = (own.get(role) for own in self.attributes.values() for role in roles)
        return list(dict.fromkeys(name for name in found if name))

    def read(self, name: str) -> Numbers:
        """In one unit, with each value below detection at its limit where that is known."""
        progress.check()
        unit, row_ppm = self._units(name)
        numbers = read_numbers(self.table.columns[name], name, self.notation, unit, row_ppm)
        if flags := self._attribute(name, "qualifier"):
            numbers = _with_qualifiers(numbers, flags, self.attributes[name]["qualifier"])
        if stated := self._attribute(name, "limit") or self.table.by_row(self.table.limits, name):
            limits = read_numbers(stated, name, self.notation, numbers.unit, row_ppm).values
            numbers = _with_limits(numbers, np.abs(limits), TextCells.of(self.table.columns[name]))
        return numbers

    def _attribute(self, name: str, role: str) -> TextCells | None:
        column = self.attributes.get(name, {}).get(role)
        return TextCells.of(self.table.columns[column]) if column else None

    def _units(self, name: str) -> tuple[str, np.ndarray | None]:
        """The unit to give the column in, if that is known; and the size of each row's own."""
        unit = unit_in(name) or next(iter(self.table.units.get(name, ())), "")
        headed = self.table.by_row(self.table.units, name)
        row_ppm = headed.map(in_ppm) if headed and len(headed.texts) > 1 else None
        stated = self._attribute(name, "unit")
        if not stated or not (by_row := stated.map(in_ppm)).any():
            return unit, row_ppm
        valued = ~np.isnan(TextCells.of(self.table.columns[name]).meanings()["value"])
        unknown = stated[valued & (by_row == 0) & stated.meanings()["unread"]]
        if len(unknown):
            message = tr(
                "Some values of “{name}” are in “{unit}”, which is no known concentration."
            )
            raise UserError(message.format(name=name, unit=unknown.written()[0]))
        levels, counts = np.unique(by_row[by_row > 0], return_counts=True)
        if len(levels) == 1 and not unit:  # it is often written only once
            by_row[:] = levels[0]
        row_ppm = by_row if row_ppm is None else np.where(by_row > 0, by_row, row_ppm)
        if not unit and row_ppm[valued].all():
            unit = usual_unit(levels[counts.argmax()])
        return unit, row_ppm


def _with_qualifiers(numbers: Numbers, flags: TextCells, name: str) -> Numbers:
    """`name` is that of the flags, which tells what their yes and no mean."""
    role = parse_name(name).role

    def bound(text: str) -> int:
        if role in ("detected", "undetected") and text.lower() in YES | NO:
            says_undetected = NO if role == "detected" else YES
            return BELOW if text.lower() in says_undetected else 0
        return qualifies(text)

    bounds = flags.map(bound, int)
    values = numbers.values
    values[(values == 0) & flags.map(lambda text: text.upper() in _NOT_MEASURED, bool)] = np.nan
    values[np.isnan(values) & (bounds == BELOW)] = 0  # the limit is not known
    return numbers._replace(
        below=numbers.below | (bounds == BELOW), above=numbers.above | (bounds == ABOVE)
    )


def _with_limits(numbers: Numbers, limits: np.ndarray, cells: TextCells) -> Numbers:
    """Where a limit is given, some laboratories write X for anything under it."""
    crossed = cells.meanings()["unread"] & (limits > 0)
    crossed[crossed] = cells[crossed].map(lambda text: text.upper() == "X", bool)
    below = numbers.below | crossed
    unstated = crossed | (below & (numbers.values == 0) & (limits > 0))
    unread = cells[cells.meanings()["unread"] & ~crossed].distinct_texts()[:3]
    values = np.where(unstated, limits, numbers.values)
    return numbers._replace(values=values, below=below, unread=unread, limits=limits)
