"""Why a fuzzy overlay likes a place: the criteria that lift its score, the strongest first."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from ..fuzzy.overlay import Criterion, Overlay
from .reason import Explainer, Reason

_MOST_REASONS_OF_A_GROUP = 2  # the rest are kept for other parts of the mineral system


def explain_overlay(overlay: Overlay) -> Explainer:
    """What `rank_targets` needs to give the reasons of an overlay's targets."""
    return Explainer(overlay.evidence, partial(_reasons, overlay))


def _reasons(overlay: Overlay, rows: np.ndarray) -> list[list[Reason]]:
    reasons = []
    for values, lifts in zip(rows, _lifts(overlay, rows).T):
        strongest_first = np.argsort(-lifts, kind="stable")[: np.count_nonzero(lifts)]
        reasons.append(
            [
                _reason(overlay.criteria[index], values[index], lifts[index] / lifts.sum())
                for index in strongest_first
            ]
        )
    return reasons


def _reason(criterion: Criterion, value: float, strength: float) -> Reason:
    rank = float(np.interp(value, *criterion.ranks))
    return Reason(band=criterion.band, value=value, rank=rank, strength=strength)


def _lifts(overlay: Overlay, rows: np.ndarray) -> np.ndarray:
    """(criteria, places): how far each lifts the score above what typical values would give.

    A group's lift goes to its best bands, or the metal would lose by being spread over many.
    """
    grades = overlay.grades(rows)
    scores = overlay.favourability(grades)
    typical = np.array([[criterion.typical] for criterion in overlay.criteria])
    weights = np.array([[criterion.weight] for criterion in overlay.criteria])
    above_typical = (grades - typical) * weights
    lifts = np.zeros_like(grades)
    for group in overlay.groups:
        without_group = grades.copy()
        without_group[group] = typical[group]
        group_lift = np.maximum(scores - overlay.favourability(without_group), 0)
        for place in np.flatnonzero(group_lift):
            above = above_typical[:, place]
            best = _best_bands(overlay.criteria, group, above)
            lifts[best, place] = group_lift[place] * above[best] / above[best].sum()
    return lifts


def _best_bands(criteria: Sequence[Criterion], group: list[int], above: np.ndarray) -> list[int]:
    """Those farthest `above` their typical score. An element and its singularity count once."""
    by_subject: dict[str, int] = {}
    for index in sorted(group, key=lambda index: -above[index]):
        band = criteria[index].band
        if above[index] > 0:
            by_subject.setdefault(band.subject or band.name, index)
    return list(by_subject.values())[:_MOST_REASONS_OF_A_GROUP]
