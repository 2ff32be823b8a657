"""The report of levelling: the factors, and each element before and after."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ...geochemistry.levelling import Levelling
from ...raster.palettes import DISTINCT
from ...runtime.files import AnyPath
from ...runtime.text import tr
from ...space.grid import Grid
from ..figures import element_charts as charts
from ..figures.charts import plain
from ..page import Block, Heading, Table, picture, write_page
from ..wording import three_figures

_GROUPS_ACROSS_A_TABLE = 6
_MOST_CHARTED_GROUPS = 12  # the largest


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
        tables = _factors(surveys, starred=~surveys.at_joins)
        blocks += [Heading(tr("Between surveys")), text, *tables]
    if units:
        text = tr(
            "Each rock unit's median was multiplied by these factors, and its spread made the "
            "usual one. – marks a unit that was left as it is."
        )
        blocks += [Heading(tr("By rock unit")), text, *_factors(units, starred=units.at_joins)]
    steps = [step for step in (surveys, units) if step]
    before, after = steps[0].before, steps[-1].after
    old_maps = charts.gridded_logarithms(before, grid)
    new_maps = charts.gridded_logarithms(after, grid)
    caption = tr(
        "Left: the middle half (thick) and nine tenths (thin) of each group's samples, before in "
        "grey and after in blue. Right: the map before and after, in the same colours."
    )
    for index, name in charts.charted(before.names):
        figure = _element(steps, index, grid, old_maps[index], new_maps[index])
        blocks += [Heading(name), picture(figure, caption)]
    title = tr("Levelling of {name}").format(name=before.name)
    write_page(path, title, [*blocks, *charts.uncharted(before.names), *record])


def _element(
    steps: Sequence[Levelling], index: int, grid: Grid, old_map: np.ndarray, new_map: np.ndarray
) -> Figure:
    """A chart for each step, one above the other; and beside the first, the two maps."""
    top = 2.9 * len(steps) + 0.1
    figure = charts.page_wide_figure(height=top)
    old = charts.add_chart(figure, left=3.35, bottom=top - 2.7, width=2.4, height=2.4)
    new = charts.add_chart(figure, left=5.85, bottom=top - 2.7, width=2.4, height=2.4)
    key = charts.add_chart(figure, left=8.35, bottom=top - 2.4, width=0.12, height=1.8)
    for row, step in enumerate(steps, 1):
        bottom = 0.45 + 2.9 * (len(steps) - row)
        ax = charts.add_chart(figure, left=1.3, bottom=bottom, width=1.9, height=2.4)
        _ranges(ax, step, index)
    limits = np.nanpercentile([old_map, new_map], [2, 98])
    charts.draw_map(old, grid, old_map, limits, key=None)
    charts.draw_map(new, grid, new_map, limits, key)
    old.set_title(tr("Before"), size=9)
    new.set_title(tr("After"), size=9)
    return figure


def _factors(levelling: Levelling, starred: np.ndarray) -> Iterator[Table]:
    starred = starred & ~np.isnan(levelling.factors)
    levelled = np.flatnonzero(~np.isnan(levelling.factors).all(axis=0))  # the notes name the rest
    for start in range(0, len(levelled), _GROUPS_ACROSS_A_TABLE):
        part = levelled[start : start + _GROUPS_ACROSS_A_TABLE]
        rows = [[tr("Samples"), *(f"{size:,}" for size in _sizes(levelling)[part])]]
        for name, factors, stars in zip(levelling.before.names, levelling.factors, starred):
            cells = [three_figures(factors[n]) + ("*" if stars[n] else "") for n in part]
            rows.append([name, *cells])
        header = ["", *(levelling.groups[n] for n in part)]
        yield Table(header, rows, numeric=range(1, len(header)))


def _sizes(levelling: Levelling) -> np.ndarray:
    return np.bincount(levelling.of_sample + 1, minlength=len(levelling.groups) + 1)[1:]


def _ranges(ax: Axes, levelling: Levelling, field: int) -> None:
    shown = np.sort(np.argsort(-_sizes(levelling), kind="stable")[:_MOST_CHARTED_GROUPS])
    states = (levelling.before, -0.17, "#999999"), (levelling.after, 0.17, DISTINCT[0])
    for survey, offset, colour in states:
        logs = survey.values[field]
        levels = np.full((5, len(shown)), np.nan)
        for place, group in enumerate(shown):
            if len(own := logs[(levelling.of_sample == group) & ~np.isnan(logs)]):
                levels[:, place] = np.percentile(own, [5, 25, 50, 75, 95])
        lowest, lower, median, upper, highest = levels
        heights = np.arange(len(shown)) + offset
        ax.hlines(heights, lowest, highest, colour, lw=0.8)
        ax.hlines(heights, lower, upper, colour, lw=4)
        ax.plot(median, heights, "|k", ms=5)
    ax.set_yticks(range(len(shown)), [plain(levelling.groups[group], 18) for group in shown])
    ax.set_ylim(max(len(shown), 1) - 0.4, -0.6)
    ax.set_xlabel(plain(levelling.before.units.get(levelling.before.names[field], "")))
    charts.label_logarithms(ax.xaxis, most=4)
