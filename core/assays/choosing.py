"""Which of a layer's columns to grid: one for each element, if it was detected often enough."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

import numpy as np

from ..runtime.text import tr
from .censoring import Assay
from .elements import element, find_element

# To be chosen by default, an element is detected in this share of its samples, or in this many:
# in a large survey, gold is found in few and those few are what matters.
_LEAST_DETECTED_SHARE = 0.1
_ENOUGH_DETECTED_SAMPLES = 500
_LEAST_PILE = 10  # samples of one value


def columns_by_band(
    every: list[str], elements: list[str], fields: Sequence[str], also: Sequence[str]
) -> tuple[list[list[str]], list[list[str]]]:
    """For each band, the columns that could be meant; and those of them that were asked for."""
    asked = [candidates(field, every, elements) for field in fields]

    def is_new(names: list[str]) -> bool:
        return set(names).isdisjoint(chain.from_iterable(asked))

    for wanted in also:
        if is_new(names := candidates(wanted, every, elements)):
            asked.append(names)
    if fields:
        return asked, asked
    found: dict[str | None, list[str]] = {}
    for name in elements:
        found.setdefault(element(name), []).append(name)
    others = [names for names in found.values() if is_new(names)]
    return sorted(others + asked, key=lambda names: every.index(names[0])), asked


def candidates(field: str, every: list[str], elements: list[str]) -> list[str]:
    """The column of that name; or, for an element's symbol, all of its columns."""
    alike = [name for name in elements if (element(name) or "").lower() == field.lower()]
    return alike if alike and field not in every else [every[find_element(field, every)]]


def best_column(assays: dict[str, Assay]) -> str:
    """The best detected of an element's columns; of equals, the most plainly named."""
    names = sorted(assays, key=lambda name: (len(name), name))
    if len(names) == 1:
        return names[0]
    return max(names, key=lambda name: (not assays[name].misread, _truly_detected(assays[name])))


def _truly_detected(assay: Assay) -> int:
    """How many values were detected. A pile of one value may be half a limit, already filled in."""
    levels, counts = np.unique(assay.values[~np.isnan(assay.values)], return_counts=True)
    pile = counts.max(initial=0)
    at_lowest = counts[:1].sum()
    if at_lowest >= max(_LEAST_PILE, 0.1 * counts.sum()):
        # Once imported, the estimates under higher limits pile up just over half the lowest.
        pile = max(pile, counts[(levels < 1.25 * levels[0]) & (counts >= _LEAST_PILE)].sum())
    return min(assay.tally.detected, int(counts.sum() - (pile if pile > 1 else 0)))


def objection(assay: Assay, asked_for: bool) -> str:
    """Why the column cannot be used; empty if it can."""
    if assay.misread:
        return tr("its many negative values look like signed measurements; choose that option")
    known = assay.values[~np.isnan(assay.values)]
    if not len(known):
        return tr("empty")
    if asked_for:
        return ""
    if np.ptp(known) == 0 and assay.tally.detected:
        return tr("constant")
    if _truly_detected(assay) < min(_LEAST_DETECTED_SHARE * len(known), _ENOUGH_DETECTED_SAMPLES):
        return tr("nearly all below detection")
    return ""
