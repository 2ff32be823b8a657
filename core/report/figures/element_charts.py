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
from ..wording import three_figures

_MOST_ELEMENTS = 80  # with charts; the tables hold them all


def charted(names: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The elements to draw, with progress."""
    shown = names[:_MOST_ELEMENTS]
    for index, name in enumerate(shown):
        progress.advance(index / len(shown))
        yield index, name


def uncharted(names: Sequence[str]) -> Iterator[str]:
    if len(names) > _MOST_ELEMENTS:
        yield tr("Only the first {count} elements are drawn.").format(count=_MOST_ELEMENTS)


def page_wide_figure(height: float) -> Figure:
    return Figure((9, height))


def add_chart(figure: Figure, left: float, bottom: float, width: float, height: float) -> Axes:
    """In inches. Fixed places draw twice as fast as a layout that is solved."""
    across, down = figure.get_size_inches()
    ax = figure.add_axes((left / across, bottom / down, width / across, height / down))
    ax.spines[["top", "right"]].set_visible(False)
    ax.tick_params(labelsize=8)
    ax.xaxis.label.set_fontsize(8)
    ax.yaxis.label.set_fontsize(8)
    return ax


def label_logarithms(axis: Axis, most: int = 5) -> None:
    """Mark an axis of natural logarithms with round concentrations."""
    low, high = axis.get_view_interval()
    decades = 10.0 ** np.arange(np.floor(low / np.log(10)), np.ceil(high / np.log(10)) + 1)
    finest_first = [
        np.outer(decades, (1, 2, 5)).ravel(),
        np.outer(decades, (1, 3)).ravel(),
        decades,
        decades[::2],
        decades[::5],
    ]
    for ticks in finest_first:
        ticks = ticks[(np.log(ticks) >= low) & (np.log(ticks) <= high)]
        if len(ticks) <= most:
            break
    if len(ticks) < 2:
        ticks = MaxNLocator(3).tick_values(np.exp(low), np.exp(high))
        ticks = ticks[(ticks >= np.exp(low)) & (ticks <= np.exp(high))]
    axis.set_ticks(np.log(ticks))
    axis.set_major_formatter(FuncFormatter(lambda log, _: three_figures(np.exp(log))))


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
    bar = round_length(across / 5)
    below = down + 0.03 * max(across, down)
    ax.plot([0, bar], [below, below], "k", lw=2, solid_capstyle="butt", clip_on=False)
    ax.text(1.1 * bar, below, length(bar), size=8, va="center")
    ax.set(xlim=(0, across), ylim=(down, 0))
    ax.set_axis_off()
    if key:
        colour_bar = ax.figure.colorbar(image, key)
        colour_bar.solids.set_rasterized(True)
        label_logarithms(key.yaxis)
