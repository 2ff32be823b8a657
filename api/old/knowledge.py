"""From a fuzzy overlay to a map, targets with reasons, and a report of its assumptions."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

import numpy as np

from ...core.fuzzy.overlay import Criterion, Overlay
from ...core.plans.deposit_types import group_titles
from ...core.plans.plan import Plan
from ...core.reasons.phrases import phrase
from ...core.report.dossier import Dossier
from ...core.runtime import progress
from ...core.runtime.files import AnyPath, staged
from ...core.runtime.text import tr
from ...core.targets.explaining import Explainer, Reason
from ...core.targets.rules import TargetRules
from ...core.validation.verdict import Verdict
from .products import MapResult, announce, check_outputs, ranked, write_maps

OVERLAY_FILES = ("OUTPUT", "CLASSES", "REPORT")
_MOST_OF_A_GROUP = 2  # reasons: the rest are kept for other parts of the system


def map_overlay(
    overlay: Overlay,
    outputs: Mapping[str, AnyPath],
    *,
    targets: TargetRules | bool = False,
    dossier: Dossier | None = None,
    plan: Plan | None = None,
) -> MapResult:
    """Write a fuzzy overlay's map. Nothing tests it, and its verdict says so.

    outputs: a path for OUTPUT, and for CLASSES and REPORT if they are wanted.
    targets: whether to rank targets, or the rules to rank them by.
    dossier: the report's title and the layers to draw on its map.
    plan: that built the evidence, for the report.
    """
    check_outputs(outputs, OVERLAY_FILES)
    dossier, verdict, best = dossier or Dossier(), _untested(overlay, plan), None
    with progress.stage(0, 1) as notes, staged(outputs) as paths:
        with progress.stage(0, 0.6):
            written = write_maps({"OUTPUT": overlay.raster()}, paths)
        if targets or "REPORT" in paths:
            explain = Explainer(overlay.evidence, partial(_reasons, overlay))
            with progress.stage(0.6, 0.8):
                best = ranked(written, targets, dossier.deposits, explain)
        if "REPORT" in paths:
            from ...core.report.pages.overlay import (
                write_overlay_report,  # matplotlib is slow to load
            )

            with progress.stage(0.8, 1):
                write_overlay_report(
                    paths["REPORT"], overlay, plan, verdict, written, best, dossier, notes
                )
        announce(verdict, warning=True)
    return MapResult(verdict, best, dossier, plan)


def _untested(overlay: Overlay, plan: Plan | None) -> Verdict:
    headline = tr(
        "This map is untested: it follows from assumptions, and no deposit has checked it."
    )
    details = [
        tr(
            "It ranks the ground; it is not the chance of a mine. The report lists every "
            "assumption, and one that is wrong makes the map wrong."
        )
    ]
    if plan:
        present = {criterion.group for criterion in overlay.criteria}
        if absent := [title for group, title in group_titles().items() if group not in present]:
            message = tr("No layer stands for these parts of the mineral system: {names}.")
            details.append(message.format(names=", ".join(absent)))
    return Verdict("caution", headline, details)


def _reasons(overlay: Overlay, rows: np.ndarray) -> list[list[Reason]]:
    """At each peak, what lifts it most above what typical values would give.

    A group's lift goes to its best bands, or the metal would lose by being spread over many.
    """
    grades, criteria = overlay.grades(rows), overlay.criteria
    typical = np.array([[criterion.typical] for criterion in criteria])
    above = (grades - typical) * [[criterion.weight] for criterion in criteria]
    lifts = np.zeros_like(grades)
    for group in overlay.groups:
        without = grades.copy()
        without[group] = typical[group]
        lift = np.maximum(overlay.favourability(grades) - overlay.favourability(without), 0)
        for peak in np.flatnonzero(lift):
            best = _best_bands(criteria, group, above[:, peak])
            lifts[best, peak] = lift[peak] * above[best, peak] / above[best, peak].sum()
    return [
        [
            Reason(_phrase(criteria[index], row[index]), lift[index] / lift.sum())
            for index in np.argsort(-lift, kind="stable")[: np.count_nonzero(lift)]
        ]
        for row, lift in zip(rows, lifts.T)
    ]


def _best_bands(criteria: list[Criterion], group: list[int], above: np.ndarray) -> list[int]:
    """Those farthest `above` their typical score. An element and its singularity count once."""
    by_subject: dict[str, int] = {}
    for index in sorted(group, key=lambda index: -above[index]):
        if above[index] > 0:
            by_subject.setdefault(criteria[index].band.subject or criteria[index].band.name, index)
    return list(by_subject.values())[:_MOST_OF_A_GROUP]


def _phrase(criterion: Criterion, value: float) -> str:
    return phrase(criterion.band, value, float(np.interp(value, *criterion.ranks)))
