"""The head of a report. Page one is the decision: how far to trust the map, and where to go."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...levels import Level
from ...raster import Raster
from ...runtime.text import tr
from ...space import crs
from ...targets.ranking import Targets
from ...validation.verdict import Verdict
from ..backdrop import Backdrop
from ..dossier import Dossier
from ..figures import maps
from ..page import Block, Front, Heading, Items, Plain, Table
from ..target_facts import Target, host_rocks, nearest_deposits, number_field, read_targets
from ..wording import area, grid_caption

_TARGETS_ON_PAGE_ONE = 5
_TARGETS_LISTED = 10
_NAME_LETTERS = 30  # of a deposit, on page one


class _Column(NamedTuple):
    header: str
    cells: list[str]
    numeric: bool = False


def decision(
    verdict: Verdict, scores: Raster, targets: Targets | None, dossier: Dossier
) -> Iterator[Block]:
    """A report's first blocks. A map whose verdict is bad is grey, and has no targets."""
    failed = verdict.level == Level.BAD
    backdrop = Backdrop(dossier, scores.grid)
    best = []
    if targets and not failed:
        rows = range(min(len(targets.peaks), _TARGETS_LISTED))
        best = read_targets(targets.layer, rows, scores.grid, targets.reasons)
    caption = f"{tr('The ground, from best to poorest.')} {grid_caption(scores.grid)}"
    front: list[Plain] = [
        verdict._replace(details=verdict.details[:1]),
        maps.decision_map(scores, backdrop, best, failed, caption),
    ]
    rocks = [host_rocks(target, backdrop) for target in best]
    if failed:
        front += [Heading(tr("What to do instead")), Items(_advice())]
    elif targets and best:
        front += [Heading(tr("Where to look")), _summary(targets)]
        front.append(_brief_table(best[:_TARGETS_ON_PAGE_ONE], backdrop))
    yield Front(front)

    if best:
        yield Heading(tr("The best {count} targets").format(count=len(best)))
        yield _full_table(best, rocks)
    if backdrop.units and not failed:
        yield maps.geology_map(backdrop, best, hosts=[found[0][0] for found in rocks if found])
    if verdict.details[1:]:
        yield Heading(tr("How far to trust it"))
        yield Items(verdict.details[1:])


def _advice() -> list[str]:
    return [
        tr("Do not peg, drop or drill ground by this map. No targets are listed here."),
        tr("If a band was made from the deposits themselves, remove it and run again."),
        tr("Use only deposits of one kind: different kinds have different controls."),
        tr("Add evidence that bears on that kind, or widen the area to take in more deposits."),
    ]


def _summary(targets: Targets) -> str:
    known = number_field(targets.layer, "known_deposits")
    message = tr("Targets: {count:,}, covering {area}. With no known deposit: {new:,}.")
    if np.isnan(known).any():
        message = tr("Targets: {count:,}, covering {area}.")
    total = area(targets.layer.columns["area_km2"].sum())
    return message.format(count=len(known), area=total, new=np.count_nonzero(known == 0))


def _brief_table(targets: Sequence[Target], backdrop: Backdrop) -> Table:
    return _table(
        targets,
        _coordinates(targets) if crs.is_local(backdrop.grid.crs) else _degrees(targets),
        _areas(targets),
        _Column(tr("Nearest deposit"), [_nearest_deposit(target, backdrop) for target in targets]),
        _Column(tr("Main reason"), [target.main_reason for target in targets]),
    )


def _nearest_deposit(target: Target, backdrop: Backdrop) -> str:
    nearest = nearest_deposits(target, backdrop, count=1)
    if not nearest:
        return ""
    name, where = nearest[0].name, nearest[0].where
    if len(name) > _NAME_LETTERS:
        name = name[: _NAME_LETTERS - 1] + "…"
    return tr("{name} ({details})").format(name=name, details=where) if name else where


def _full_table(targets: Sequence[Target], rocks: Sequence[list[tuple[str, float]]]) -> Table:
    place = _coordinates(targets)
    degrees = _degrees(targets)
    if any(degrees.cells):  # both, one above the other
        cells = [f"{above}\n{below}" for above, below in zip(degrees.cells, place.cells)]
        place = _Column(f"{degrees.header}\n{place.header}", cells, numeric=True)
    stabilities = ["" if math.isnan(t.stability) else f"{t.stability:.0%}" for t in targets]
    hosts = ["{} {:.0%}".format(*found[0]) if found else "" for found in rocks]
    reasons = ["\n".join(reason.text for reason in target.reasons) for target in targets]
    return _table(
        targets,
        place,
        _areas(targets),
        _Column(tr("Stability"), stabilities, numeric=True),
        _Column(tr("Host rock"), hosts),
        _Column(tr("Why"), reasons),
    )


def _areas(targets: Sequence[Target]) -> _Column:
    return _Column(tr("Area"), [area(target.km2) for target in targets], numeric=True)


def _degrees(targets: Sequence[Target]) -> _Column:
    return _Column(tr("Latitude, longitude"), [target.degrees for target in targets], numeric=True)


def _coordinates(targets: Sequence[Target]) -> _Column:
    cells = [target.coordinates for target in targets]
    return _Column(tr("Easting, northing"), cells, numeric=True)


def _table(targets: Sequence[Target], *columns: _Column) -> Table:
    """Their ranks, and those of the columns that are not empty."""
    ranks = _Column(tr("Rank"), [str(target.rank) for target in targets], numeric=True)
    shown = [column for column in (ranks, *columns) if any(column.cells)]
    return Table(
        [column.header for column in shown],
        list(zip(*(column.cells for column in shown))),
        numeric=[index for index, column in enumerate(shown) if column.numeric],
    )
