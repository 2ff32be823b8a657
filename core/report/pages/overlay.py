"""The report of a map from knowledge alone: every assumption that it rests on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from ...fuzzy.memberships import UNSCORED
from ...fuzzy.overlay import Criterion, Overlay
from ...plans.deposit_types import group_titles
from ...plans.plan import Plan
from ...reasons.band_titles import title
from ...runtime.text import length, tr
from ..figures import charts
from ..page import Block, Heading, Items, Table, picture, write_page
from ..sections.plan import plan_section

_CURVES_ON_A_PAGE = 12


def write_overlay_report(
    path: Path,
    overlay: Overlay,
    plan: Plan | None,
    heading: str,
    front: Sequence[Block],
    record: Sequence[Block],
) -> None:
    blocks = [*front, *_assumptions(overlay), *(plan_section(plan) if plan else ()), *record]
    usual = tr("{type}: mineral system").format(type=plan.name) if plan else tr("Fuzzy overlay")
    write_page(path, heading or usual, blocks)


def _assumptions(overlay: Overlay) -> Iterator[Block]:
    yield Heading(tr("What the map assumes"))
    operators = {
        "gamma": tr("fuzzy gamma of {gamma:g}, where 0 is their product and 1 their sum"),
        "and": tr("the least of them"),
        "or": tr("the greatest of them"),
        "sum": tr("their fuzzy sum"),
        "product": tr("their product"),
    }
    yield tr(
        "Each band is scored from 0 to 1, as below. The bands of a group are averaged by weight. "
        "The groups, each with its mean weight, and any bands outside them are then combined by "
        "{operator}. Where a band has no data, its median score stands in."
    ).format(operator=operators[overlay.operator].format(gamma=overlay.gamma))
    groups = group_titles()
    # Our own groups come first, in their order; then the user's, by name.
    place = {group: index for index, group in enumerate(groups)}
    criteria = sorted(overlay.criteria, key=lambda c: (place.get(c.group, len(place)), c.group))
    header = [tr("Group"), tr("Band"), tr("Favourable"), tr("Score"), tr("Weight")]
    rows = [
        (groups.get(c.group, c.group), title(c.band), *_in_words(c), f"{c.weight:g}")
        for c in criteria
    ]
    yield Table(header, rows, numeric=[4])
    curves = {title(c.band): _curve(c) for c in criteria}
    for start in range(0, len(curves), _CURVES_ON_A_PAGE):
        some = dict(islice(curves.items(), start, start + _CURVES_ON_A_PAGE))
        figure = charts.small_curves(some, tr("Score"))
        yield picture(figure, tr("The score of each band's values. Distances are in metres."))
    if overlay.left_out:
        yield Heading(tr("What the map leaves out"))
        by_reason: dict[str, list[str]] = {}
        for name, reason in overlay.left_out.items():
            by_reason.setdefault(reason, []).append(name)
        yield Items([f"{', '.join(names)}: {reason}." for reason, names in by_reason.items()])


def _in_words(criterion: Criterion) -> tuple[str, str]:
    """Which values are favourable, and how they are scored."""
    curve, band = criterion.curve, criterion.band
    if curve.function == "units" and curve.table is not None:
        codes, scores = curve.table
        best = [
            f"{band.label(code)} {score:g}"
            for code, score in zip(codes, scores)
            if score > min(scores)
        ]
        rest = tr("other units {score:g}").format(score=min(scores, default=UNSCORED))
        return tr("these units"), ", ".join([*best, rest])
    metres = band.kind.traits.metres and curve.midpoint >= 0
    middle = length(curve.midpoint) if metres else f"{curve.midpoint:.4g}"
    if curve.function == "near":
        return tr("values near {value}").format(value=middle), tr("1 at that value")
    rising = curve.spread > 0 if curve.function == "linear" else curve.function in ("large", "high")
    if band.kind.traits.metres:
        way = tr("far") if rising else tr("near")
    else:
        way = tr("high values") if rising else tr("low values")
    if curve.function in ("high", "low"):
        share = 1 - 0.5 ** (1 / curve.spread)
        how = tr("by rank: over 0.5 on the best {share:.0%} of the ground")
        return way, how.format(share=share)
    return way, tr("0.5 at {value}").format(value=middle)


def _curve(criterion: Criterion) -> tuple[list[str] | np.ndarray, np.ndarray]:
    levels, shares = criterion.ranks
    if criterion.band.categorical:
        return list(map(criterion.band.label, levels)), criterion.grades(levels)
    low, high = np.interp([0.005, 0.995], shares, levels)
    values = np.linspace(low, high, 100)
    return values, criterion.grades(values)
