"""The report of levelling: the factors, and each element before and after."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.axes import Axes

from ...geochemistry.levelling import Levelling
from ...raster.palettes import DISTINCT
from ...runtime.files import AnyPath
from ...runtime.text import tr
from ...space.grid import Grid
from ..figures import element_charts as charts
from ..figures.charts import plain
from ..page import Block, Heading, Table, picture, write_page

_COLUMNS = 6  # groups across a table
_MOST_BOXES = 12  # groups in a chart: the largest


def write_levelling_report(
    path: AnyPath,
    surveys: Levelling | None,
    units: Levelling | None,
    grid: Grid,
    record: Sequence[Block] = (),
) -> None:
    """Of levelling between `surveys`, by rock `units`, or first one and then the other."""
    blocks: list[Block] = []
    if surveys:
        text = tr(
            "Each survey's values were multiplied by these factors, which remove the steps where "
            "surveys meet. * marks a survey that does not meet the largest one, and was brought to "
            "its median. – marks one that was left as it is."
        )
        blocks += [Heading(tr("Between surveys")), text, *_factors(surveys, ~surveys.at_joins)]
    if units:
        text = tr(
            "Each rock unit's median was multiplied by these factors, and its spread made the "
            "usual one. – marks a unit that was left as it is."
        )
        blocks += [Heading(tr("By rock unit")), text, *_factors(units, units.at_joins)]
    steps = [step for step in (surveys, units) if step]
    before, after = steps[0].before, steps[-1].after
    maps = [charts.gridded_logarithms(survey, grid) for survey in (before, after)]
    caption = tr(
        "Left: the middle half (thick) and nine tenths (thin) of each group's samples, before in "
        "grey and after in blue. Right: the map before and after, in the same colours."
    )
    for index, name in charts.charted(before.names):
        rows = [(1.3, 0.45 + 2.9 * n, 1.9, 2.4) for n in reversed(range(len(steps)))]
        height = 2.9 * len(steps) + 0.1
        places = [(3.35, height - 2.7, 2.4, 2.4), (5.85, height - 2.7, 2.4, 2.4)]
        figure, (old, new, key, *boxes) = charts.laid_out(
            height, [*places, (8.35, height - 2.4, 0.12, 1.8), *rows]
        )
        for ax, step in zip(boxes, steps):
            _ranges(ax, step, index)
        limits = np.nanpercentile([maps[0][index], maps[1][index]], [2, 98])
        charts.draw_map(old, grid, maps[0][index], limits, None)
        charts.draw_map(new, grid, maps[1][index], limits, key)
        old.set_title(tr("Before"), size=9)
        new.set_title(tr("After"), size=9)
        blocks += [Heading(name), picture(figure, caption)]
    title = tr("Levelling of {name}").format(name=before.name)
    write_page(path, title, [*blocks, *charts.uncharted(before.names), *record])


def _factors(levelling: Levelling, starred: np.ndarray) -> Iterator[Table]:
    starred = starred & ~np.isnan(levelling.factors)
    levelled = np.flatnonzero(~np.isnan(levelling.factors).all(axis=0))  # the notes name the rest
    for start in range(0, len(levelled), _COLUMNS):
        part = levelled[start : start + _COLUMNS]
        rows = [[tr("Samples"), *(f"{size:,}" for size in _sizes(levelling)[part])]]
        for name, factors, stars in zip(levelling.before.names, levelling.factors, starred):
            cells = zip(factors[part], stars[part].tolist())
            rows.append([name, *(charts.figures(factor) + "*" * star for factor, star in cells)])
        yield Table(["", *(levelling.groups[n] for n in part)], rows, range(1, _COLUMNS + 1))


def _sizes(levelling: Levelling) -> np.ndarray:
    return np.bincount(levelling.of_sample + 1, minlength=len(levelling.groups) + 1)[1:]


def _ranges(ax: Axes, levelling: Levelling, field: int) -> None:
    shown = np.sort(np.argsort(-_sizes(levelling), kind="stable")[:_MOST_BOXES])
    states = (levelling.before, -0.17, "#999999"), (levelling.after, 0.17, DISTINCT[0])
    for survey, offset, colour in states:
        logs, levels = survey.values[field], np.full((5, len(shown)), np.nan)
        for place, group in enumerate(shown):
            if len(own := logs[(levelling.of_sample == group) & ~np.isnan(logs)]):
                levels[:, place] = np.percentile(own, [5, 25, 50, 75, 95])
        heights = np.arange(len(shown)) + offset
        ax.hlines(heights, levels[0], levels[4], colour, lw=0.8)
        ax.hlines(heights, levels[1], levels[3], colour, lw=4)
        ax.plot(levels[2], heights, "|k", ms=5)
    ax.set_yticks(range(len(shown)), [plain(levelling.groups[group], 18) for group in shown])
    ax.set_ylim(max(len(shown), 1) - 0.4, -0.6)
    ax.set_xlabel(plain(levelling.before.units.get(levelling.before.names[field], "")))
    charts.label_logarithms(ax.xaxis, most=4)
