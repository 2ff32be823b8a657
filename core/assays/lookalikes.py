"""Columns that are named like elements, but whose cells show them to be something else."""

from __future__ import annotations

import re

import numpy as np

from ..runtime import progress
from ..runtime.text import tr
from ..tables.axes import words
from ..tables.cells import TextCells
from ..tables.table import RawTable
from ..tables.units import unit_in
from .elements import element_columns

_SERIAL_NAME = re.compile(r"sn|sr|si|nb|n|i")  # serial number, in one language or another
_COMPASS_NAME = re.compile(r"[ynsw]( \d)?")
_LEAST_NORTHING = 100_000  # as ppm, these elements hardly ever reach it
_SAMPLED_ROWS = 2000


def assay_columns(table: RawTable, xy: np.ndarray) -> list[str]:
    """The columns of elements, less serial numbers and coordinates. `xy` is each row's position."""
    names = element_columns(list(table.columns))
    doubtful = [
        name
        for name in names
        if not any(table.units.get(name, ()))
        and (_is_serial(table, name, names) or _is_coordinate(table, name, xy))
    ]
    if doubtful:
        message = tr("These hold serial numbers or coordinates, and are no elements: {names}.")
        progress.note(message.format(names=", ".join(doubtful)))
    return [name for name in names if name not in doubtful]


def _is_serial(table: RawTable, name: str, elements: list[str]) -> bool:
    if not _SERIAL_NAME.fullmatch(words(name)):
        return False
    cells = TextCells.of(table.columns[name][:_SAMPLED_ROWS]).meanings()
    values = cells["value"][~np.isnan(cells["value"])]
    if not len(values) or cells["bound"].any() or (values % 1).any() or (values < 0).any():
        return False
    others = [other for other in elements if len(other) > 1 and other != name]
    # Tin would be written as the other elements are: as Sn beside Cu, or with a unit like them.
    if name == "SN" and others and all(unit_in(other) or other[1].islower() for other in others):
        return True
    rising = len(values) > 7 and (np.diff(values) > 0).all()
    all_differ = len(np.unique(values)) == len(values) > 2
    few_gaps = np.ptp(values) < (1.5 if len(values) > 10 else 1) * len(values)
    return bool(all_differ and (few_gaps or rising))


def _is_coordinate(table: RawTable, name: str, xy: np.ndarray) -> bool:
    if not _COMPASS_NAME.fullmatch(words(name)):
        return False
    values = np.abs(TextCells.of(table.columns[name][:_SAMPLED_ROWS]).meanings()["value"])
    known = ~np.isnan(values)
    same = np.isclose(values[known, None], np.abs(xy[:_SAMPLED_ROWS][known]), rtol=1e-4)
    metres = words(name)[0] != "s" and (values[known] > _LEAST_NORTHING).sum() > 0.9 * known.sum()
    return bool(metres or same.sum(axis=0).max() > 0.9 * known.sum())
