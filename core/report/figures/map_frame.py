"""A map in a figure: its frame, and the things that are drawn in it."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path

from ...runtime.text import length
from ...space.grid import Grid, round_length
from ...vector.shapes import Part
from .charts import few_ticks
from .label_places import spread_out

_POINTS_PER_INCH = 72
_DISC_POINTS = 13  # the width of a numbered disc
_FINEST_POINTS = 0.25  # vertices closer than this are drawn as one


class MapFrame:
    """What is drawn is given in grid metres; the axes are labelled in the grid's CRS."""

    def __init__(self, grid: Grid, ax: Axes, inches: float) -> None:
        """`inches` is the map's width."""
        self.grid, self.ax = grid, ax
        self.metres_per_point = grid.size[0] / (inches * _POINTS_PER_INCH)  # on paper
        ax.set(xlim=(0, grid.size[0]), ylim=(grid.size[1], 0), xticks=[], yticks=[])
        ax.set_autoscale_on(False)

    @classmethod
    def alone(
        cls, grid: Grid, width: float = 6.8, height: float = 6, right: float = 0.25
    ) -> MapFrame:
        """In a figure of its own, at most this many inches, with coordinates, scale and north."""
        size = fitted(grid, width, height)
        margins = np.array([(0.22, 0.2), (right, 0.22)])  # left and bottom; right and top
        whole = size + margins.sum(axis=0)
        ax = Figure(whole).add_axes((*(margins[0] / whole), *(size / whole)))
        frame = cls(grid, ax, size[0])
        frame._coordinates(size)
        frame._scale_and_north()
        return frame

    @property
    def figure(self) -> Figure:
        return self.ax.figure

    def classes(self, classes: np.ndarray, colours: Sequence[str]) -> None:
        """A picture of the whole grid, whose cells hold an index of `colours`, or -1 for none."""
        palette = (255 * to_rgba_array([*colours, "none"])).round().astype(np.uint8)
        extent = (0, *self.grid.size, 0)
        self.ax.imshow(palette[classes], extent=extent, interpolation="none", aspect="auto")

    def lines(self, parts: Sequence[Part], colour: str, width: float) -> bool:
        """Lines, or polygons' outlines. Gives whether any is on the map."""
        path = self._path(parts)
        if path:
            patch = PathPatch(path, fill=False, ec=colour, lw=width, joinstyle="round", zorder=2)
            self.ax.add_artist(patch)
        return bool(path)

    def polygons(self, parts: Sequence[Part], colour: str) -> None:
        if path := self._path(parts):
            self.ax.add_artist(PathPatch(path, fc=colour, lw=0, zorder=1))

    def points(self, xy: np.ndarray, marker: str, colour: str, edge: str) -> bool:
        """The more there are, the smaller they are drawn. Gives whether any is on the map."""
        xy = xy[np.all((xy >= 0) & (xy <= self.grid.size), axis=1)]
        size = float(np.clip(45 / np.sqrt(len(xy) + 1), 2.6, 5))
        style = {"ls": "", "marker": marker, "ms": size, "mfc": colour, "mec": edge, "mew": 0.4}
        self.ax.add_artist(Line2D(*xy.T, **style, zorder=3))
        return bool(len(xy))

    def numbers(self, numbers: Sequence[int], xy: np.ndarray, colour: str) -> None:
        """Each in a disc that touches no other, with a line to its point."""
        point = self.metres_per_point
        discs = spread_out(xy / point, _DISC_POINTS, self.grid.size / point) * point
        for number, start, disc in zip(numbers, xy, discs):
            self.ax.add_artist(Line2D(*zip(start, disc), color=colour, lw=0.8, zorder=4))
            style = {"size": 7.5, "weight": "bold", "color": "white", "zorder": 6}
            self.ax.text(*disc, str(number), ha="center", va="center_baseline", **style)
        style = {"ls": "", "marker": "o", "ms": _DISC_POINTS - 1, "mfc": colour, "mec": "white"}
        self.ax.add_artist(Line2D(*discs.T, **style, mew=0.6, zorder=5))

    def _path(self, parts: Sequence[Part]) -> Path | None:
        """One path for them all, which is far quicker to draw than one each."""
        paths = [path for part in parts for path in part.paths]
        if not paths:
            return None
        sizes = np.array([len(path) for path in paths])
        vertices = np.concatenate(paths)
        starts = np.cumsum(sizes) - sizes
        low = np.minimum.reduceat(vertices, starts)
        high = np.maximum.reduceat(vertices, starts)
        on_map = np.all((high >= 0) & (low <= self.grid.size), axis=1)
        codes = np.full(len(vertices), Path.LINETO)
        codes[starts] = Path.MOVETO
        squares = np.round(vertices / (_FINEST_POINTS * self.metres_per_point))
        moved = np.r_[True, np.any(squares[1:] != squares[:-1], axis=1)]
        keep = np.repeat(on_map, sizes) & (moved | (codes == Path.MOVETO))
        return Path(vertices[keep], codes[keep]) if keep.any() else None

    def _coordinates(self, inches: np.ndarray) -> None:
        corners = self.grid.to_crs(np.array([(0, 0), self.grid.size]))
        for index, axis in enumerate((self.ax.xaxis, self.ax.yaxis)):
            low, high = np.sort(corners[:, index])
            inset = 0.25 * (high - low) / inches[index]  # half a label, so that none runs off
            if high - low <= 2 * inset:
                continue
            values = few_ticks(low + inset, high - inset, min(int(inches[index] / 1.1), 4))
            places = self.grid.to_metres(np.column_stack([values, values]))[:, index]
            turned = {"rotation": 90, "va": "center"} if index else {}
            axis.set_ticks(places, [f"{v:.10g}" for v in values], size=7, color="#555555", **turned)
        self.ax.tick_params(length=2, pad=1.5)

    def _scale_and_north(self) -> None:
        point = self.metres_per_point
        across = self.grid.size[0]
        above = -7 * point
        bar = round_length(across / 6)
        style = {"color": "black", "clip_on": False, "solid_capstyle": "butt"}
        self.ax.add_artist(Line2D([0, bar], [above, above], lw=2.5, **style))
        self.ax.text(bar + 4 * point, above, length(bar), va="center_baseline", size=8)
        x = across + 9 * point
        tip, tail = 4 * point, 20 * point
        arrow = {"marker": "^", "markevery": [0], "ms": 5, "lw": 0.9}
        self.ax.add_artist(Line2D([x, x], [tip, tail], **arrow, **style))
        self.ax.text(x, above, "N", ha="center", va="center_baseline", size=8)


def fitted(grid: Grid, width: float, height: float) -> np.ndarray:
    """The largest width and height, within these, that keep the grid's shape."""
    return grid.size * min(width / grid.size[0], height / grid.size[1])
