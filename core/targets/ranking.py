"""Targets: the best open ground within an area budget, as ranked polygons."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..raster import Raster
from ..raster.sampling import no_data
from ..reasons.reason import Explainer, Reason
from ..runtime import progress
from ..runtime.text import length, tr
from ..space import crs
from ..space.grid import Grid, Window
from ..vector import Layer, Shapes, shapes_on
from ..vector.sites import sites
from . import closed_ground
from .best_ground import best_ground
from .explaining import OpenGround, explain_targets
from .fields import reason_fields, rounded_km2, rounded_scores
from .growing import MOST_TARGETS, Grown, grow
from .labels import flagged
from .outlines import distances_to_nearest, outlines
from .rules import Sizes, TargetRules, own_surroundings

_MOST_MAP_CELLS = 30_000_000  # the map is held whole, at about 14 bytes a cell


@dataclass(frozen=True)
class Targets:
    layer: Layer
    peaks: np.ndarray  # the best cell of each, in the layer's CRS
    reasons: list[list[Reason]]  # of each, the strongest first


def rank_targets(
    scores: Raster,
    rules: TargetRules | None = None,
    deposits: Layer | None = None,
    explain: Explainer | None = None,
) -> Targets:
    """Cut a map's best open ground into compact targets, the highest peak first.

    scores: one band, on a grid in true lengths; higher is better.
    rules: the budget, the targets' sizes and the closed ground.
    deposits: the known ones, which targets keep away from.
    explain: gives each target its reasons and its stability.
    """
    rules = rules or TargetRules()
    scores = _small_enough(scores)
    grid, verdict = scores.grid, scores.bands[0].verdict
    with progress.stage(0, 0.2):
        values = scores.to_array()[0]
    mapped = int(np.count_nonzero(~np.isnan(values)))
    if not mapped:
        raise no_data(scores)
    sizes = rules.sizes(grid, mapped)
    low, high = np.nanmin(values), np.nanmax(values)
    known = shapes_on(deposits, grid) if deposits else None
    with progress.stage(0.2, 0.3):
        _close_ground(values, grid, rules, known, mapped)
        open_ground = OpenGround.of(values)
    with progress.stage(0.3, 0.6):
        # The map's worst ground is no target, unless that is all there is or all was asked for.
        floor = low if low < high and sizes.budget < mapped else -np.inf
        grown = grow(values, best_ground(values, sizes, floor), sizes)
        del values
        _note_coverage(grown, sizes, grid)
        shapes = outlines(grown.ranks, grid)
    peaks = grid.to_crs(grid.positions(grown.peak_cells))
    count = len(peaks)
    with progress.stage(0.6, 1):
        reasons, stability = explain_targets(explain, grown, grid, open_ground)
    worded = reason_fields(reasons)
    longitude, latitude = _degrees(peaks, grid.crs)
    columns = {
        "rank": np.arange(1, count + 1),
        "area_km2": rounded_km2(grown.cell_counts, grid),
        "mean_score": rounded_scores(grown.mean_scores, max(-low, high)),
        "max_score": rounded_scores(grown.peak_scores, max(-low, high)),
        **_known_fields(grown, grid, known, rules.occurrences),
        "verdict": np.full(count, verdict or None, object),
        "stability": stability.round(2),
        "reasons": worded["reasons"],
        "strengths": worded["strengths"],
        "peak_x": peaks[:, 0].round(2),
        "peak_y": peaks[:, 1].round(2),
        "longitude": longitude,
        "latitude": latitude,
        "elements": worded["elements"],
    }
    layer = Layer(flagged(tr("Targets"), verdict), grid.crs, shapes, columns)
    return Targets(layer, peaks, reasons)


def _small_enough(scores: Raster) -> Raster:
    """The map; or if it is too large to hold, its means over squares that are half mapped."""
    factor = math.ceil(math.sqrt(scores.grid.height * scores.grid.width / _MOST_MAP_CELLS))
    if factor == 1:
        return scores
    grid = scores.grid.coarsened(factor)
    message = tr("The map is very large, so targets are cut from its means over cells of {size}.")
    progress.note(message.format(size=length(grid.cell_size)))

    def read(window: Window) -> np.ndarray:
        fine = scores.read_inside(Window(*(number * factor for number in window)))
        squares = fine.reshape(1, window.height, factor, window.width, factor)
        counts = (~np.isnan(squares)).sum(axis=(2, 4))
        sums = np.nansum(squares, axis=(2, 4), dtype=float)
        half_mapped = 2 * counts >= factor**2
        return (sums / np.where(half_mapped, counts, np.nan)).astype(np.float32)

    return Raster(grid, scores.bands, read)


def _close_ground(
    values: np.ndarray, grid: Grid, rules: TargetRules, deposits: Shapes | None, mapped: int
) -> None:
    """Blank the ground that targets may not take."""
    if deposits and rules.min_distance != 0:
        metres = rules.min_distance or own_surroundings(sites(deposits), grid, mapped)
        known = closed_ground.near(deposits, metres, grid)
        if rules.min_distance is None:
            known = closed_ground.camps(known, metres, grid)
        values[known] = np.nan
        message = tr("Targets lie at least {distance} from the known deposits.")
        progress.note(message.format(distance=length(metres)))
    elif rules.min_distance:
        message = tr("No known deposits were given, so the distance from them is not used.")
        progress.note(message, warning=True)
    for layer in rules.exclude:
        closed = closed_ground.excluded(layer, grid)
        share = np.count_nonzero(closed & ~np.isnan(values)) / mapped
        values[closed] = np.nan
        message = tr("“{name}” closes a further {share:.1%} of the map to targets.")
        progress.note(message.format(name=layer.name, share=share))


def _note_coverage(grown: Grown, sizes: Sizes, grid: Grid) -> None:
    spent = grown.cell_counts.sum()
    if not spent:
        message = tr(
            "There are no targets: the good ground is all closed, or under the least area."
        )
        progress.note(message, warning=True)
        return
    message = tr("{count:,} targets of at most {largest:,g} km² cover {area:,g} km².")
    largest, area = rounded_km2(np.array([sizes.largest, spent]), grid)
    progress.note(message.format(count=len(grown.cell_counts), largest=largest, area=area))
    if spent < 0.9 * sizes.budget and len(grown.cell_counts) < MOST_TARGETS:
        message = tr(
            "The targets use only {share:.0%} of the area budget. The rest of the map is closed, "
            "has the lowest score, or is in pieces under the least area."
        )
        progress.note(message.format(share=spent / sizes.budget), warning=True)


def _known_fields(
    grown: Grown, grid: Grid, deposits: Shapes | None, occurrences: Layer | None
) -> dict[str, np.ndarray]:
    """The fields that say what is already known in and near each target."""
    count = len(grown.cell_counts)
    if not deposits:
        unknown = np.ma.masked_all(count, int)
        return {
            "known_deposits": unknown,
            "other_kind": unknown,
            "nearest_km": np.full(count, np.nan),
        }

    def count_inside(points: np.ndarray) -> np.ndarray:
        cells = grid.locate(points)
        return np.bincount(grown.ranks.flat[cells[cells >= 0]], minlength=count + 1)[1:]

    points = sites(deposits)
    sought = count_inside(points)
    known = sought
    if occurrences:
        known = np.maximum(count_inside(sites(shapes_on(occurrences, grid))), sought)
    metres = np.where(sought > 0, 0, distances_to_nearest(grown.ranks, grid, points))
    return {
        "known_deposits": known,
        "other_kind": known - sought,
        "nearest_km": np.round(metres / 1000, 3),
    }


def _degrees(xy: np.ndarray, system: str) -> np.ndarray:
    """Longitudes and latitudes, to about 10 cm; NaN on a local grid."""
    if crs.is_local(system):
        return np.full((2, len(xy)), np.nan)
    return crs.transform(xy, system, crs.LONGITUDE_LATITUDE).T.round(6)
