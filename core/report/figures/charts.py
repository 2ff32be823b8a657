"""Charts of scores and of evidence."""

from __future__ import annotations

import math
import textwrap
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ...geochemistry.fractal import FractalClasses
from ...geochemistry.logratios import Components
from ...raster.palettes import DISTINCT, DIVERGING, HEAT, ramp
from ...reasons.band_titles import without_unit
from ...runtime.text import tr
from ...runtime.thinning import thinned
from ...validation.skill import Skill

_GREY = "#777777"
_DASHES = ("--", "-.", (0, (5, 1, 1, 1, 1, 1)), (0, (2, 1)))
_MOST_CLASS_NAMES = 20  # in a small chart
_TITLE_LETTERS = 34
_PAGE_INCHES = 7  # between an A4 page's margins


def plain(text: str, most: int = 44) -> str:
    """Users' text as matplotlib should show it: short, printable, and never as a formula."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    short = text if len(text) <= most else text[: most // 2] + "…" + text[-most // 2 :]
    return short.replace("$", r"\$")


def _panels(
    count: int = 1,
    *,
    columns: int = 1,
    height: float,
    width: float = _PAGE_INCHES,
    left: float = 0.55,
    bottom: float = 0.45,
    right: float = 0.12,
    top: float = 0.1,
) -> tuple[Figure, list[Axes]]:
    """A figure of `count` charts, each `height` tall with its four margins. All are in inches.

    To have matplotlib work the margins out would draw the figure three times.
    """
    rows = math.ceil(count / columns)
    figure = Figure((width, height * rows))
    whole = figure.get_size_inches()
    cell = np.array([width / columns, height])
    size = (cell - (left, bottom) - (right, top)) / whole
    axes = []
    for index in range(count):
        row, column = divmod(index, columns)
        corner = (cell * (column, rows - 1 - row) + (left, bottom)) / whole
        ax = figure.add_axes((*corner, *size))
        ax.spines[["top", "right"]].set_visible(False)
        ax.tick_params(labelsize=7.5, length=2.5)
        for axis in (ax.xaxis, ax.yaxis):
            axis.label.set_size(8.5)
        axes.append(ax)
    return figure, axes


def few_ticks(low: float, high: float, most: int) -> np.ndarray:
    """Round values in the range. Ticks are most of a chart's cost, so charts have few."""
    values = MaxNLocator(max(most, 1), steps=[1, 2, 2.5, 5, 10]).tick_values(low, high)
    return values[(values >= low) & (values <= high)]


def capture_curves(name: str, skill: Skill, baselines: Mapping[str, Skill]) -> Figure:
    """The area's axis is stretched at its start, where the decision lies."""
    figure, [ax] = _panels(height=2.9, right=2.3)
    x = np.linspace(0, 1, 61)
    areas = x**2
    marked = np.array([0, 1, 5, 10, 25, 50, 100])
    band = np.array([skill.capture_interval(area) for area in areas]).T
    ax.fill_between(x, *(100 * band), color=DISTINCT[0], alpha=0.15, lw=0)
    ax.plot(x, 100 * skill.capture(areas), color=DISTINCT[0], lw=2.2, label=plain(name, 28))
    for (label, other), colour, dashes in zip(baselines.items(), DISTINCT[1:], cycle(_DASHES)):
        ax.plot(x, 100 * other.capture(areas), color=colour, ls=dashes, lw=1.3, label=label)
    ax.plot(x, 100 * areas, ":", color=_GREY, label=tr("Chance"))
    ax.axvline(0.1**0.5, color=_GREY, lw=0.5)
    ax.set_xticks(np.sqrt(marked / 100), list(map(str, marked)))
    ax.set(xlim=(0, 1), ylim=(0, 100), yticks=range(0, 101, 25))
    ax.set(xlabel=tr("Best ground (% of the area)"), ylabel=tr("Deposits captured (%)"))
    _legend_beside(ax)
    return figure


def roc_curves(curves: Mapping[str, tuple[np.ndarray, np.ndarray]]) -> Figure:
    figure, [ax] = _panels(height=2.6, width=4.8, right=2.1)
    colours = ["#000000" if colour == DISTINCT[6] else colour for colour in DISTINCT]  # no yellow
    for (label, curve), colour, dashes in zip(curves.items(), colours, cycle(("-", "--", "-."))):
        ax.plot(*curve, color=colour, ls=dashes, lw=1.2, label=plain(label, 28))
    ax.plot([0, 1], [0, 1], ":", color=_GREY)
    ax.set(xlabel=tr("False positive rate"), ylabel=tr("True positive rate"))
    ax.set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    _legend_beside(ax)
    return figure


def small_curves(
    curves: Mapping[str, tuple[np.ndarray | list[str], np.ndarray]],
    label: str,
    marks: Sequence[float] = (),
) -> Figure:
    """A chart for each band: a line over its values, or bars over the names of its classes."""
    figure, axes = _panels(
        len(curves), columns=3, height=1.65, left=0.5, bottom=0.25, right=0.15, top=0.4
    )
    values = np.concatenate([y for _, y in curves.values()])
    if any(isinstance(x, list) for x, _ in curves.values()):  # bars stand on 0
        values = np.r_[values, 0]
    low, high = np.nanmin(values), np.nanmax(values)
    margin = 0.05 * (high - low) or 0.05
    high += margin
    if low != 0:
        low -= margin
    ticks = few_ticks(low, high, 3)
    for ax, (name, (x, y)) in zip(axes, curves.items()):
        ax.set(ylim=(low, high), yticks=ticks)
        if isinstance(x, list):
            _named_bars(ax, x, y)
        else:
            _curve(ax, x, y)
        ax.set_title(_two_lines(name), size=8, y=1, pad=4)  # with `y`, no room is searched for
    for ax, mark in zip(axes, marks):
        ax.axvline(mark, color=DISTINCT[5], lw=1, ls="--")
    for ax in axes[::3]:
        ax.set_ylabel(label, size=8)
    return figure


def _named_bars(ax: Axes, names: list[str], heights: np.ndarray) -> None:
    """The names stand on the bars, where long ones have room."""
    ax.bar(range(len(names)), heights, color="#9ecae1")
    ax.set_xticks([])
    low, high = ax.get_ylim()
    foot = low + 0.03 * (high - low)
    for place, name in enumerate(names[:_MOST_CLASS_NAMES]):
        ax.text(place, foot, plain(name, 18), rotation=90, ha="center", va="bottom", size=7)


def _curve(ax: Axes, x: np.ndarray, y: np.ndarray) -> None:
    ax.plot(x, y, color=DISTINCT[0])
    if len(x) and x[0] > 0 and x[-1] > 150 * x[0]:
        ax.set_xscale("log")
        _label_log_scale(ax.xaxis)
    else:
        left, right = ax.get_xlim()
        _label(ax.xaxis, few_ticks(left, right, 3))


def convergence(histories: Mapping[str, Sequence[float]]) -> Figure:
    figure, [ax] = _panels(height=2.4, width=5.5, left=0.7, right=1.5)
    for (name, history), colour, marker in zip(histories.items(), DISTINCT, cycle("os^")):
        ax.plot(range(1, len(history) + 1), history, color=colour, marker=marker, ms=4, label=name)
    ax.set(xlabel=tr("Step of the swarm"), ylabel=tr("Best cross-validated AUC"))
    ax.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    _legend_beside(ax)
    return figure


def concentration_area(classes: FractalClasses, name: str) -> Figure:
    figure, [ax] = _panels(height=2.3, width=4.8)
    shown = classes.levels + classes.shift > 0
    x = classes.levels[shown] + classes.shift
    breaks = classes.breaks + classes.shift
    ax.plot(x, 100 * classes.shares[shown], ".", color="#333333", ms=3)
    ax.plot(x, 100 * classes.fitted[shown], color=DISTINCT[0], lw=1.2)
    edges = [min([x[0], *breaks]), *breaks, max([x[-1], *breaks])]
    for low, high, colour in zip(edges, edges[1:], ramp(HEAT, len(edges) - 1)):
        ax.axvspan(low, high, color=colour, alpha=0.3, lw=0)
    label = plain(name) + (f" + {classes.shift:.4g}" if classes.shift else "")
    ax.set(xscale="log", yscale="log", xlabel=label, ylabel=tr("Area at or above (%)"))
    _label_log_scale(ax.xaxis)
    _label_log_scale(ax.yaxis)
    return figure


def biplot(components: Components, scores: np.ndarray) -> Figure:
    """The first two components, and beside them the scree plot."""
    figure, (ax, scree) = _panels(2, columns=2, height=4.2)
    ax.set_position((0.08, 0.11, 0.55, 0.86))
    scree.set_position((0.73, 0.11, 0.26, 0.86))
    shares = 100 * components.variance / (components.variance.sum() or 1)
    if len(components.loadings) > 1:
        points = thinned(scores, 3000)[:, :2]
        arrows = components.loadings[:2].T * np.sqrt(components.variance[:2])
        arrows *= np.nanpercentile(np.abs(points), 99.5) / (np.abs(arrows).max() or 1)
        ax.scatter(*points.T, s=3, color="#aaaaaa", lw=0, rasterized=True)
        for name, (x, y) in zip(components.names, arrows):
            ax.plot([0, x], [0, y], color=DISTINCT[5], lw=0.7)
            label = plain(without_unit(name), 12)
            ax.text(1.06 * x, 1.06 * y, label, size=7.5, ha="center", va="center")
        ax.set(xlabel=f"PC1 ({shares[0]:.0f}%)", ylabel=f"PC2 ({shares[1]:.0f}%)")
    first_shares = shares[:12]
    numbers = range(1, len(first_shares) + 1)
    scree.bar(numbers, first_shares, color=DISTINCT[0])
    scree.set(xlabel=tr("Component"), ylabel=tr("Variance explained (%)"), xticks=numbers)
    return figure


def correlation_matrix(names: Sequence[str], rho: np.ndarray) -> Figure:
    figure, [ax] = _panels(height=6.3, left=1.7, bottom=1.7, right=0.8)
    colours = LinearSegmentedColormap.from_list("", DIVERGING)
    image = ax.imshow(rho, cmap=colours, vmin=-1, vmax=1, interpolation="none")
    if len(names) <= 90:  # more could not be read
        labels = [plain(name, 30) for name in names]
        size = min(7.5, 280 / len(names))
        ax.set_xticks(range(len(names)), labels, rotation=90, size=size)
        ax.set_yticks(range(len(names)), labels, size=size)
    bar = figure.colorbar(image, figure.add_axes((0.9, 0.45, 0.015, 0.4)), ticks=[-1, 0, 1])
    bar.set_label(tr("Spearman's rho"), size=8.5)
    return figure


def _legend_beside(ax: Axes) -> None:
    ax.legend(fontsize=8, frameon=False, loc="lower left", bbox_to_anchor=(1.01, 0))


def _two_lines(name: str) -> str:
    """A small chart's title. Its ends are kept, since they tell related bands apart."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in name)  # twice a letter
    width = int(_TITLE_LETTERS * len(name) / max(len(name) + wide, 1)) or 1
    if len(name) <= width:
        return plain(name)
    first, *others = textwrap.wrap(name, width) or [""]
    rest = " ".join(others)
    if len(rest) > width:
        rest = "…" + rest[1 - width :]
    return f"{plain(first)}\n{plain(rest)}"


def _label(axis: Axis, values: np.ndarray) -> None:
    axis.set_ticks(values, [f"{value:.8g}" for value in values])


def _label_log_scale(axis: Axis) -> None:
    """With plain numbers: powers of ten are set as formulas, which is slow."""
    low, high = axis.get_view_interval()
    powers = 10.0 ** np.arange(np.floor(np.log10(low)), np.log10(high))
    values = powers if high > 150 * low else np.outer(powers, (1, 2, 5)).ravel()
    values = values[(values >= low) & (values <= high)]
    axis.set_ticks([], minor=True)
    if len(values) > 1:
        _label(axis, thinned(values, 6))
    else:
        _label(axis, few_ticks(low, high, 3))
