"""Memberships as three tables of text, the way that a dialog holds them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..errors import UserError
from ..raster import Band
from ..runtime.text import tr
from ..tables.numbers import read_numbers
from .memberships import FUNCTIONS, Membership, usual_function

Rows = Sequence[Sequence[str]]


def read_tables(functions: Rows, units: Rows, weights: Rows) -> list[Membership]:
    """From rows of (band, function, midpoint, spread), (band, unit, score), (band, weight, group).

    A function may be given by its number. An empty cell takes the default.
    """
    found = {row[0]: Membership(row[0]) for row in [*functions, *units, *weights]}
    by_number = {str(number): name for number, name in enumerate(FUNCTIONS)}
    for band, function, *numbers in functions:
        midpoint, spread = _numbers(band, *numbers)
        found[band] = Membership(band, by_number.get(function, function), midpoint, spread)
    for band, unit, text in units:
        if (score := _numbers(band, text)[0]) is not None:
            found[band] = found[band]._replace(scores={**(found[band].scores or {}), unit: score})
    for band, text, group in weights:
        [weight] = _numbers(band, text)
        found[band] = found[band]._replace(weight=1.0 if weight is None else weight, group=group)
    return list(found.values())


def default_tables(bands: Sequence[Band]) -> tuple[Rows, Rows, Rows]:
    """Tables that spell out the defaults, for the user to change."""
    return (
        [[band.name, usual_function(band), "", ""] for band in bands if not band.categorical],
        [[band.name, unit, ""] for band in bands for unit in (band.categories or {}).values()],
        [[band.name, "1", ""] for band in bands],
    )


def _numbers(band: str, *texts: str) -> list[float | None]:
    read = read_numbers(np.array(texts, object), band)
    if read.unread:
        message = tr("The membership of “{name}” has “{text}” where a number belongs.")
        raise UserError(message.format(name=band, text=read.unread[0]))
    return [None if np.isnan(value) else float(value) for value in read.values]
