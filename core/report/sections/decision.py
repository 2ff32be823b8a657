"""The head of a report. Page one is the decision: how far to trust the map, and where to go."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...raster import Raster
from ...runtime.text import tr
from ...space import crs
from ...targets.ranking import Targets
from ...validation.verdict import Verdict
from ..backdrop import Backdrop
from ..dossier import Dossier
from ..figures import maps
from ..page import Block, Front, Heading, Items, Plain, Table
from ..target_facts import Neighbour, Target, column, host_rocks, nearest_deposits, read_targets
from ..wording import area, grid_caption

_ON_PAGE_ONE, _LISTED = 5, 10
_LETTERS = 30  # of a deposit's name, on page one


class _Column(NamedTuple):
    header: str
    cells: list[str]
    numeric: bool = False


def decision(
    verdict: Verdict, scores: Raster, targets: Targets | None, dossier: Dossier
) -> Iterator[Block]:
    """A report's first blocks. A map whose verdict is bad is grey, and has no targets."""
    failed, backdrop = verdict.level == "bad", Backdrop(dossier, scores.grid)
    best = []
    if targets and not failed:
        best = read_targets(targets.layer, range(len(targets.peaks))[:_LISTED], scores.grid)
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
        front.append(_brief_table(best[:_ON_PAGE_ONE], backdrop))
    yield Front(front)

    if best:
        yield Heading(tr("The best {count} targets").format(count=len(best)))
        yield _full_table(best, rocks)
    if backdrop.units and not failed:
        yield maps.geology_map(backdrop, best, [name for found in rocks for name, _ in found[:1]])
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
    columns, known = targets.layer.columns, column(targets.layer, "known_deposits")
    message = tr("Targets: {count:,}, covering {area}.")
    if all(known):
        message = tr("Targets: {count:,}, covering {area}. With no known deposit: {new:,}.")
    total = area(columns["area_km2"].sum())
    return message.format(count=len(known), area=total, new=known.count("0"))


def _brief_table(targets: Sequence[Target], backdrop: Backdrop) -> Table:
    nearest = [nearest_deposits(target, backdrop, 1)[:1] for target in targets]
    neighbours = ["".join(map(_named_and_placed, found)) for found in nearest]
    reasons = ["".join(reason.text for reason in target.reasons[:1]) for target in targets]
    local = crs.is_local(backdrop.grid.crs)
    return _table(
        targets,
        _coordinates(targets) if local else _degrees(targets),
        _areas(targets),
        _Column(tr("Nearest deposit"), neighbours),
        _Column(tr("Main reason"), reasons),
    )


def _named_and_placed(deposit: Neighbour) -> str:
    if not deposit.name:
        return deposit.where
    name = deposit.name if len(deposit.name) <= _LETTERS else deposit.name[: _LETTERS - 1] + "…"
    return tr("{name} ({details})").format(name=name, details=deposit.where)


def _full_table(targets: Sequence[Target], rocks: Sequence[list[tuple[str, float]]]) -> Table:
    shares = [target.number("stability") for target in targets]
    places = [column for column in (_degrees(targets), _coordinates(targets)) if any(column.cells)]
    place = _Column(
        "\n".join(column.header for column in places),
        ["\n".join(cells) for cells in zip(*(column.cells for column in places))],
        True,
    )
    hosts = ["".join(f"{name} {share:.0%}" for name, share in found[:1]) for found in rocks]
    return _table(
        targets,
        place,
        _areas(targets),
        _Column(tr("Stability"), ["" if math.isnan(s) else f"{s:.0%}" for s in shares], True),
        _Column(tr("Host rock"), hosts),
        _Column(tr("Why"), ["\n".join(r.text for r in target.reasons) for target in targets]),
    )


def _areas(targets: Sequence[Target]) -> _Column:
    return _Column(tr("Area"), [area(target.km2) for target in targets], True)


def _degrees(targets: Sequence[Target]) -> _Column:
    return _Column(tr("Latitude, longitude"), [target.degrees for target in targets], True)


def _coordinates(targets: Sequence[Target]) -> _Column:
    return _Column(tr("Easting, northing"), [target.coordinates for target in targets], True)


def _table(targets: Sequence[Target], *columns: _Column) -> Table:
    """Their ranks, and those of the columns that are not empty."""
    ranks = _Column(tr("Rank"), [str(target.rank) for target in targets], True)
    shown = [column for column in (ranks, *columns) if any(column.cells)]
    return Table(
        [column.header for column in shown],
        list(zip(*(column.cells for column in shown))),
        [index for index, column in enumerate(shown) if column.numeric],
    )
