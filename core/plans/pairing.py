"""Which of another district's layers, bands and columns stand for a fitted plan's."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..assays.elements import element, element_columns
from ..assays.survey import Survey, read_survey
from ..errors import UserError
from ..runtime import progress
from ..runtime.text import tr
from ..space.grid import Grid
from ..tables.units import folded, in_ppm
from ..vector import Layer

# What people put around an element's name when they grid it.
_GRIDDING = re.compile(r"(?<![a-z])(log(10)?|ln|idw|krig[a-z]*|grid(ded)?)(?![a-z])", re.IGNORECASE)


def gridded_element(name: str) -> str | None:
    """The element that a band holds, or holds the logarithm of.

    >>> [gridded_element(name) for name in ("log10_Au_ppm", "Idw_Li", "Faults")]
    ['Au', 'Li', None]
    """
    return element(_GRIDDING.sub("", name).strip("_ ()"))


def paired(
    wanted: Sequence[str], given: Sequence[str], label: str, by_order: bool = True
) -> list[int]:
    """For each wanted name, the index of the given one that stands for it.

    Equal names pair first, then names of one element, and the rest in order.

    >>> paired(["faults", "dykes", "Au"], ["Gold_ppm", "Dykes", "shears"], "")
    [2, 1, 0]
    """
    found: dict[int, int] = {}
    free = list(range(len(given)))
    for key in (str, str.casefold, gridded_element):
        for number, name in enumerate(wanted):
            same = [index for index in free if key(name) and key(given[index]) == key(name)]
            if same and number not in found:
                found[number] = same[0]
                free.remove(same[0])
    rest = [number for number in range(len(wanted)) if number not in found]
    # Order says nothing if there is a choice, and one element never stands for another.
    clash = any(
        gridded_element(wanted[n]) and gridded_element(given[i]) for n, i in zip(rest, free)
    )
    if rest and (clash or not by_order or len(rest) != len(free)):
        message = tr(
            "{label}: nothing stands for “{name}”. The model was trained on {wanted}, and was "
            "given {given}."
        )
        listed = {"wanted": ", ".join(wanted), "given": ", ".join(given) or tr("none")}
        raise UserError(message.format(label=label, name=wanted[rest[0]], **listed))
    found.update(zip(rest, free))
    for number, index in sorted(found.items()):
        if wanted[number] != given[index]:
            message = tr("{label}: “{given}” stands for the model's “{wanted}”.")
            text = message.format(label=label, given=given[index], wanted=wanted[number])
            progress.note(text, warning=number in rest and len(rest) > 1)
    return [found[number] for number in range(len(wanted))]


def survey_like(elements: Mapping[str, str], samples: Layer, grid: Grid) -> Survey:
    """The samples' assays under these names, in these units and in this order."""
    offered = element_columns(list(samples.columns))
    symbols = {element(name) for name in offered}
    if absent := [n for n in elements if n not in samples.columns and element(n) not in symbols]:
        message = tr(
            "The model needs {names}, which “{layer}” lacks. Train it again on the elements that "
            "both surveys have."
        )
        raise UserError(message.format(names=", ".join(absent), layer=samples.name))
    fields = [name if name in samples.columns else element(name) or name for name in elements]
    survey = read_survey(samples, grid, fields)
    shifts = []
    for (name, unit), given in zip(elements.items(), survey.names):
        if _is_oxide(name) != _is_oxide(given):
            message = tr("The model needs “{name}”, but “{given}” is not the same compound.")
            raise UserError(message.format(name=name, given=given))
        theirs, ours = in_ppm(survey.units.get(given, "")), in_ppm(unit)
        factor = theirs / ours if theirs and ours else 1
        if factor != 1:
            message = tr("“{given}” is converted to {unit}, as the model's “{name}” was.")
            progress.note(message.format(given=given, unit=unit, name=name))
        shifts.append(np.log(factor))  # the values are logarithms
    values = survey.values + np.array(shifts, np.float32)[:, None]
    below = {name: survey.below[given] for name, given in zip(elements, survey.names)}
    return replace(survey, names=list(elements), values=values, units=dict(elements), below=below)


def _is_oxide(name: str) -> bool:
    """
    >>> [_is_oxide(name) for name in ("Fe2O3_pct", "CaO", "Co_ppm", "Mo")]
    [True, True, False, False]
    """
    symbol = (element(name) or "").lower()
    return bool(symbol and re.search(rf"(?<![a-z])t?{symbol}\d?o(?![a-su-z])", folded(name)))
