"""The report of anomalies: each element's distribution, thresholds, precision and map."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy.special import ndtri

from ...geochemistry.anomalies import Anomalies, Background
from ...geochemistry.background import below_detection
from ...geochemistry.fractal import FractalClasses
from ...raster.palettes import DISTINCT
from ...runtime import progress
from ...runtime.files import AnyPath
from ...runtime.text import tr
from ...space.grid import Grid
from ..figures import element_charts as charts
from ..figures.charts import plain
from ..page import Block, Heading, Table, picture, write_page
from ..wording import three_figures

_BLUE = DISTINCT[0]
_ORANGE = DISTINCT[5]
_GREY = "#bbbbbb"
_MOST_MARKED_SAMPLES = 2000  # on a map: the strongest anomalies


def write_anomalies_report(
    path: AnyPath, anomalies: Anomalies, grid: Grid, record: Sequence[Block] = ()
) -> None:
    """`grid` is the one that the survey was read on."""
    survey = anomalies.survey
    maps = charts.gridded_logarithms(survey, grid)
    classes = [_concentration_area(np.exp(logs)) for logs in maps]
    blocks: list[Block] = [
        tr(
            "A sample is anomalous where it is above the threshold: the median plus two scaled "
            "median absolute deviations (MAD) of the element's logarithms. The concentration–area "
            "(C-A) breaks of the gridded element are a second opinion, and select no samples."
        ),
        _summary(anomalies, classes),
    ]
    if any(background.by_percentile for background in anomalies.backgrounds.values()):
        blocks.append(
            tr(
                "* Most values are below detection, or equal, so the MAD tells nothing. The "
                "threshold is the 97.7th percentile, where it would lie in a lognormal background."
            )
        )
    if any(background.duplicates for background in anomalies.backgrounds.values()):
        blocks.append(
            tr(
                "Precision is the coefficient of variation of field duplicates: samples taken at "
                "one place, and both detected. Lower is better."
            )
        )
    else:
        blocks.append(tr("No two samples share a place, so their precision is not known."))
    caption = tr(
        "Grey: below detection. Orange line: the threshold. Dotted lines: the C-A breaks. White "
        "dots on the map: the anomalous samples."
    )
    for index, name in charts.charted(survey.names):
        figure = _element(anomalies, index, grid, maps[index], classes[index])
        blocks += [Heading(name), picture(figure, caption)]
    title = tr("Anomalies in {name}").format(name=survey.name)
    write_page(path, title, [*blocks, *charts.uncharted(survey.names), *record])


def _concentration_area(values: np.ndarray) -> FractalClasses:
    """With as many breaks as the plot really has, up to three: one more would raise a warning."""
    for count in (4, 3, 2):
        with progress.reporting(progress.Feedback()), progress.stage(0, 1) as warnings:
            classes = FractalClasses.fit(values, count)
        if not warnings:
            return classes
    return replace(classes, breaks=np.empty(0))


def _summary(anomalies: Anomalies, classes: Sequence[FractalClasses]) -> Table:
    header = [
        tr("Element"),
        tr("Samples"),
        tr("Below detection"),
        tr("Median"),
        tr("Threshold"),
        tr("Anomalous"),
        tr("C-A breaks"),
        tr("Duplicate pairs"),
        tr("Precision"),
    ]
    rows = [
        [
            name,
            f"{background.samples:,}",
            f"{background.below / background.samples:.0%}",
            three_figures(background.median),
            three_figures(background.threshold) + ("*" if background.by_percentile else ""),
            f"{np.count_nonzero(strength):,}",
            "; ".join(map(three_figures, fit.breaks)) or "–",
            f"{background.duplicates:,}",
            f"{background.precision:.0%}" if background.duplicates else "–",
        ]
        for (name, background), strength, fit in zip(
            anomalies.backgrounds.items(), anomalies.strength, classes
        )
    ]
    return Table(header, rows, numeric=range(1, len(header)))


def _element(
    anomalies: Anomalies, index: int, grid: Grid, gridded: np.ndarray, classes: FractalClasses
) -> Figure:
    figure = charts.page_wide_figure(height=3.8)
    histogram = charts.add_chart(figure, left=0.65, bottom=2.45, width=3.9, height=1.25)
    probability = charts.add_chart(figure, left=0.65, bottom=0.45, width=1.7, height=1.5)
    area = charts.add_chart(figure, left=2.95, bottom=0.45, width=1.6, height=1.5)
    where = charts.add_chart(figure, left=4.8, bottom=0.3, width=3.4, height=3.4)
    key = charts.add_chart(figure, left=8.3, bottom=1.0, width=0.12, height=2.0)
    survey = anomalies.survey
    name = survey.names[index]
    known = ~np.isnan(survey.values[index])
    logs = survey.values[index][known]
    below = below_detection(survey, name)[known]
    _distribution(histogram, probability, logs, below, anomalies.backgrounds[name])
    levels = np.log(classes.levels)
    area.plot(levels, np.log(100 * classes.shares), color=_BLUE)
    area.set_ylabel(tr("Area at or above (%)"), labelpad=0)
    charts.label_logarithms(area.yaxis)
    for ax in (histogram, probability, area):
        charts.label_logarithms(ax.xaxis, most=7 if ax is histogram else 4)
        ax.set_xlabel(plain(survey.units.get(name, "")), labelpad=1)
    for level in np.log(classes.breaks):
        for ax in (histogram, area):
            ax.axvline(level, color="#333333", lw=0.8, ls=":")

    charts.draw_map(where, grid, gridded, np.nanpercentile(gridded, [1, 99]), key)
    strength = anomalies.strength[index]
    marked = np.argsort(-strength)[: min(np.count_nonzero(strength), _MOST_MARKED_SAMPLES)]
    style = {"ms": 2.5, "mew": 0.5, "mfc": "white", "mec": "black", "rasterized": True}
    where.plot(*survey.points[marked].T, "o", **style)
    return figure


def _distribution(
    histogram: Axes, probability: Axes, logs: np.ndarray, below: np.ndarray, background: Background
) -> None:
    """On the probability plot a lognormal background is a straight line."""
    counts, edges = np.histogram(logs.astype(float), 40)
    histogram.stairs(counts, edges, fill=True, color=_BLUE)
    histogram.stairs(np.histogram(logs[below], edges)[0], edges, fill=True, color=_GREY)
    histogram.set_ylabel(tr("Samples"))
    order = logs.argsort()
    scores = ndtri((np.arange(len(logs)) + 0.5) / len(logs))
    # Evenly along the scale of scores: every sample in the tails, and few in the middle.
    shown = np.unique(scores[:-1].searchsorted(np.linspace(scores[0], scores[-1], 150)))
    for colour, which in ((_BLUE, ~below), (_GREY, below)):
        ranks = shown[which[order[shown]]]
        probability.plot(logs[order[ranks]], scores[ranks], ".", color=colour, ms=2.5)
    percents = np.array([1, 16, 50, 84, 99])
    probability.set_yticks(ndtri(percents / 100), map(str, percents))
    probability.set_ylabel(tr("Samples below (%)"))
    for ax in (histogram, probability):
        ax.axvline(np.log(background.threshold), color=_ORANGE, lw=1.2)
