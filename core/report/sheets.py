"""All that the target sheets say. QGIS lays it out: see `provider/atlas`."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..levels import Level
from ..raster import Raster, sample_cells
from ..reasons.band_titles import without_unit
from ..runtime import limits, progress
from ..runtime.text import tr
from ..space.grid import Grid
from ..validation.verdict import Verdict, recorded_headline
from ..vector import Layer, point_layer
from .backdrop import Backdrop
from .best_assays import Assays, BestAssay, amount
from .dossier import Dossier
from .shading import Shading
from .target_facts import (
    Neighbour,
    Target,
    host_rocks,
    nearest_deposits,
    ranks_of,
    read_targets,
    text_field,
)

MOST_SHEETS = 200
ON_FIRST_PAGE = 10  # targets, in its table and numbered on its map
# The rows that a sheet has room for.
_ASSAY_ROWS = 6
_NEIGHBOUR_ROWS = 3
_ROCK_ROWS = 3
_SAMPLED_CELLS = 200_000  # enough to find the best 1% of the ground
_HIGH_PERCENTILE = 95


class Sheet(NamedTuple):
    target: Target
    standing: str  # new ground, or how many deposits it holds
    rocks: list[tuple[str, float]]
    neighbours: list[Neighbour]
    sampling: str  # which samples the assays are from
    assays: list[BestAssay]


class SampleDots(NamedTuple):
    """The samples as the maps draw them: larger where one element is high."""

    layer: Layer
    column: str = ""
    high: float = math.inf  # larger above this
    label: str = ""


@dataclass(frozen=True)
class Sheets:
    title: str
    verdict: Verdict
    grid: Grid
    shading: Shading
    total: int  # targets, with or without a sheet
    pages: list[Sheet]
    dots: SampleDots | None
    deposits: Layer  # as points, with their names under the dossier's field
    targets: Layer
    dossier: Dossier

    @property
    def failed(self) -> bool:
        return self.verdict.level == Level.BAD


def compose_sheets(
    targets: Layer,
    scores: Raster,
    dossier: Dossier,
    verdict: Verdict | None = None,
    count: int = 10,
) -> Sheets:
    """The facts about the `count` best targets, which are polygons with a field called `rank`.

    `scores` is the map that they were cut from, on a grid in true lengths. With no `verdict`, the
    targets' own field and the map give it.
    """
    limits.enforce(count, MOST_SHEETS, tr("Sheets"))
    rows = np.argsort(ranks_of(targets))[:count].tolist()
    verdict = verdict or _recorded_verdict(targets, scores)
    with progress.stage(0, 0.3):
        sample = sample_cells(scores, _SAMPLED_CELLS).values[:, 0]
        shading = Shading.of(sample, failed=verdict.level == Level.BAD)
    best = read_targets(targets, rows, scores.grid)
    dossier = replace(dossier, elements=dossier.elements or _most_named_elements(best))
    backdrop = Backdrop(dossier, scores.grid)
    assays = Assays.of(backdrop)
    pages: list[Sheet] = []
    for target in best:
        progress.advance(0.5 + 0.5 * len(pages) / len(rows))
        pages.append(_sheet(target, backdrop, assays))
    return Sheets(
        title=dossier.title or tr("Mineral prospectivity"),
        verdict=verdict,
        grid=scores.grid,
        shading=shading,
        total=len(targets.geometries),
        pages=pages,
        dots=_dots(dossier.samples, assays, pages, scores.grid) if dossier.samples else None,
        deposits=_deposits(backdrop),
        targets=targets,
        dossier=dossier,
    )


def _recorded_verdict(targets: Layer, scores: Raster) -> Verdict:
    """The worst in the targets' field. A map can condemn targets, but not vouch for them."""
    levels = set(text_field(targets, "verdict"))
    for level in (Level.BAD, Level.CAUTION):
        if level in levels or level == scores.bands[0].verdict:
            return Verdict(level, recorded_headline(level), [])
    if levels == {Level.GOOD}:
        return Verdict(Level.GOOD, recorded_headline(Level.GOOD), [])
    untested = tr("These targets carry no verdict, so nothing says how far to trust them.")
    return Verdict(Level.CAUTION, untested, [])


def _most_named_elements(targets: list[Target]) -> list[str]:
    """Where no pathfinders are given, those of the reasons are what matters."""
    counts = Counter(symbol for target in targets for symbol in target.elements)
    return [symbol for symbol, _ in counts.most_common()]


def _sheet(target: Target, backdrop: Backdrop, assays: Assays | None) -> Sheet:
    neighbours = nearest_deposits(target, backdrop, _NEIGHBOUR_ROWS)
    sampling = tr("No assays were given.")
    best = []
    if assays:
        near, sampling = assays.near(target)
        best = assays.best(near, _ASSAY_ROWS)
    return Sheet(
        target,
        standing=_standing(target, neighbours),
        rocks=host_rocks(target, backdrop)[:_ROCK_ROWS],
        neighbours=neighbours[:_NEIGHBOUR_ROWS],
        sampling=sampling,
        assays=best,
    )


def _standing(target: Target, neighbours: list[Neighbour]) -> str:
    """The field also counts the occurrences that a filter left out, which the maps do not show."""
    recorded = target.known_deposits
    known = sum(not neighbour.metres for neighbour in neighbours) if neighbours else recorded
    if known > 0:
        return tr("Known deposits in it: {count:,.0f}").format(count=known)
    if recorded > 0:
        return tr("Occurrences of other kinds in it: {count:,.0f}").format(count=recorded)
    return tr("New ground: it holds no known deposit") if known == 0 else ""


def _dots(samples: Layer, assays: Assays | None, pages: list[Sheet], grid: Grid) -> SampleDots:
    """The element is the one that heads the most sheets."""
    leading = Counter(page.assays[0].column for page in pages if page.assays)
    if not (assays and leading):
        return SampleDots(Layer(samples.name, samples.crs, samples.geometries))
    [(name, _)] = leading.most_common(1)
    values = assays.values(name)
    high = float(np.nanpercentile(values, _HIGH_PERCENTILE))
    label = f"{without_unit(name)} > {amount(high, assays.survey.units[name])}"
    high *= 1 + 1e-5  # past the survey's rounding, so that samples tied at a limit are not above it
    layer = point_layer(samples.name, grid.to_crs(assays.survey.points), grid.crs, {name: values})
    return SampleDots(layer, name, high, label)


def _deposits(backdrop: Backdrop) -> Layer:
    points, names = backdrop.deposits
    grid = backdrop.grid
    columns = {backdrop.dossier.deposit_field: np.array(names, object)}
    return point_layer(tr("Known deposits"), grid.to_crs(points), grid.crs, columns)
