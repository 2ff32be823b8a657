"""What the geochemical reports share: a row of small charts for each element, and its map."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from ...assays.survey import Survey
from ...gridding.inverse_distance import interpolate
from ...gridding.neighbours import spacing
from ...raster.palettes import SEQUENTIAL
from ...runtime import progress
from ...runtime.text import length, tr
from ...space.grid import Grid, round_length

MOST_ELEMENTS = 80  # with charts; the tables hold them all
Box = tuple[float, float, float, float]  # left, bottom, width and height, in inches


def charted(names: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The elements to draw, with progress."""
    shown = names[:MOST_ELEMENTS]
    for index, name in enumerate(shown):
        progress.advance(index / len(shown))
        yield index, name


def uncharted(names: Sequence[str]) -> Iterator[str]:
    if len(names) > MOST_ELEMENTS:
        yield tr("Only the first {count} elements are drawn.").format(count=MOST_ELEMENTS)


def laid_out(height: float, boxes: Sequence[Box]) -> tuple[Figure, list[Axes]]:
    """A figure as wide as the page. Fixed places draw twice as fast as a layout that is solved."""
    figure = Figure((9, height))
    axes = [figure.add_axes(tuple(np.divide(box, (9, height) * 2))) for box in boxes]
    for ax in axes:
        ax.spines[["top", "right"]].set_visible(False)
        ax.tick_params(labelsize=8)
        ax.xaxis.label.set_fontsize(8)
        ax.yaxis.label.set_fontsize(8)
    return figure, axes


def figures(value: float) -> str:
    """Three of them.

    >>> figures(0.012345), figures(12345), figures(float("nan"))
    ('0.0123', '12,300', '–')
    """
    return "–" if np.isnan(value) else f"{float(f'{value:.3g}'):,.10g}"


def label_logarithms(axis: Axis, most: int = 5) -> None:
    """Mark an axis of natural logarithms with round concentrations."""
    low, high = axis.get_view_interval()
    decades = 10.0 ** np.arange(np.floor(low / np.log(10)), np.ceil(high / np.log(10)) + 1)
    choices = [np.outer(decades, steps).ravel() for steps in ((1, 2, 5), (1, 3))]
    choices += [decades, decades[::2], decades[::5]]
    within = [ticks[(np.log(ticks) >= low) & (np.log(ticks) <= high)] for ticks in choices]
    ticks = next((ticks for ticks in within if len(ticks) <= most), within[-1])
    if len(ticks) < 2:
        ticks = MaxNLocator(3).tick_values(np.exp(low), np.exp(high))
        ticks = ticks[(ticks >= np.exp(low)) & (ticks <= np.exp(high))]
    axis.set_ticks(np.log(ticks))
    axis.set_major_formatter(FuncFormatter(lambda log, _: figures(np.exp(log))))


def gridded_logarithms(survey: Survey, grid: Grid) -> np.ndarray:
    """(fields, rows, columns), by inverse distance, close round the samples."""
    reach = max(1.5 * spacing(survey.points, 90), grid.cell_size)
    with progress.stage(0, 0):
        return np.log(interpolate(survey, grid, max_distance=reach).to_array())


def draw_map(ax: Axes, grid: Grid, logs: np.ndarray, limits: np.ndarray, key: Axes | None) -> None:
    """In grid metres, north up, with a scale bar; and in `key`, the colours between `limits`."""
    across, down = grid.size
    low, high = limits[0] - 1e-3, limits[1] + 1e-3  # a constant element has no range
    colours = LinearSegmentedColormap.from_list("", SEQUENTIAL, 64)
    extent = (0, across, down, 0)
    image = ax.imshow(logs, colours, vmin=low, vmax=high, extent=extent, interpolation="none")
    bar, below = round_length(across / 5), down + 0.03 * max(across, down)
    ax.plot([0, bar], [below, below], "k", lw=2, solid_capstyle="butt", clip_on=False)
    ax.text(1.1 * bar, below, length(bar), size=8, va="center")
    ax.set(xlim=(0, across), ylim=(down, 0))
    ax.set_axis_off()
    if key:
        colour_bar = ax.figure.colorbar(image, key)
        colour_bar.solids.set_rasterized(True)
        label_logarithms(key.yaxis)
