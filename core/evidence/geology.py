"""Evidence from a geological map: its units, their contacts, and how mixed they are."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import xlogy

from ..errors import UserError
from ..raster import Band, Kind, Raster, Title
from ..raster.lazy import blank
from ..raster.titles import with_details
from ..raster.windows import check_window, window_sums
from ..runtime import limits, parallel, progress
from ..runtime.text import tr
from ..space.grid import Grid, Window
from ..vector import Layer, shapes_on
from ..vector.garbled import legible
from ..vector.polygons import area, covers_centres, covers_share, outline, require_polygons
from ..vector.segments import lengths
from ..vector.shapes import Part
from .distance import distance_to_segments


@dataclass(frozen=True)
class Geology:
    """Each unit's dissolved outline on a grid, in order of name."""

    name: str
    field: str
    grid: Grid
    outlines: dict[str, np.ndarray]

    @classmethod
    def read(cls, layer: Layer, field: str, grid: Grid) -> Geology:
        """Polygons with no unit name are unmapped ground."""
        names = [unit_name(value) for value in layer.column(field)]
        parts: dict[str, list[Part]] = defaultdict(list)
        for part in require_polygons(shapes_on(layer, grid)):
            parts[names[part.feature]].append(part)
        if unnamed := parts.pop("", None):
            message = tr("“{name}”: {count:,} polygons have no unit name, and count as unmapped.")
            progress.note(message.format(name=layer.name, count=len(unnamed)))
        limits.enforce(len(parts), limits.CATEGORIES, tr("Units"))
        order = sorted(parts)
        edges = parallel.each(lambda unit: outline(parts[unit], dissolve=True), order)
        outlines = {unit: edge for unit, edge in zip(order, edges) if len(edge)}
        if not outlines:
            message = tr("The field “{field}” of “{name}” names no unit.")
            raise UserError(message.format(field=field, name=layer.name))
        return cls(layer.name, field, grid, outlines)

    @cached_property
    def _boxes(self) -> np.ndarray:
        return np.array([(e.min(axis=(0, 1)), e.max(axis=(0, 1))) for e in self.outlines.values()])

    def near(self, window: Window) -> Iterator[tuple[int, np.ndarray]]:
        """The code (from 1) and outline of each unit that may reach into the window."""
        low = np.array([window.column, window.row]) * self.grid.cell
        high = low + self.grid.cell * (window.width, window.height)
        touching = ((self._boxes[:, 0] < high) & (self._boxes[:, 1] > low)).all(axis=1)
        for code, edges in enumerate(self.outlines.values(), 1):
            if touching[code - 1]:
                progress.check()
                yield code, edges


def unit_name(value: object) -> str:
    """A field's value as a label: 3.0 is "3", and no value is empty."""
    if isinstance(value, float):
        return "" if math.isnan(value) else f"{value:.15g}"
    return "" if value is None else legible(str(value).strip())


def units(geology: Geology) -> Raster:
    """The unit at each cell's centre. Where units overlap, the smaller lies on top."""
    areas = [0.0, *map(area, geology.outlines.values())]

    def read(window: Window) -> np.ndarray:
        codes = blank(1, window)
        for code, edges in sorted(geology.near(window), key=lambda unit: -round(areas[unit[0]])):
            codes[0, covers_centres(edges, geology.grid, window)] = code
        return codes

    names = dict(enumerate(geology.outlines, 1))
    title = with_details(Title.of("units", name=geology.name), geology.field)
    band = Band.titled(title, Kind.UNITS, geology.name, categories=names)
    return Raster(geology.grid, (band,), read)


def contacts(geology: Geology) -> Raster:
    """Metres to the edge of a unit. A line between two polygons of one unit is no contact."""
    edges = np.concatenate(list(geology.outlines.values()))
    return distance_to_segments(edges, geology.grid, Title.of("contacts", name=geology.name))


def entropy(geology: Geology, side: int = 1, units: int | None = None) -> Raster:
    """Stratigraphic combination entropy, 0 to 100, in a window of `side` cells.

    It is −Σ p log p / log N × 100: each p is a unit's share of the window's mapped area, and N
    counts the units in the whole study area, unless their number is given as `units`.
    """
    check_window(side)
    grid = geology.grid
    units = units or count_units(geology)

    def read(window: Window) -> np.ndarray:
        wider = window.grown(side // 2)
        total, weighted = np.zeros((2, *window.shape))
        for _, edges in geology.near(wider):
            share = covers_share(edges, grid, wider)
            if share.any():
                [cover] = window_sums(share, [side])
                total += cover
                weighted += xlogy(cover, cover)
        total[total < 1e-6] = np.nan
        nats = np.log(total) - weighted / total  # −Σ p log p, with p = cover / total
        percent = (100 * nats / math.log(max(units, 2))).round(9)
        return np.clip(percent, 0, 100)[None].astype(np.float32)

    title = with_details(Title.of("entropy", name=geology.name), f"{side} × {side}")
    return Raster(grid, (Band.titled(title, Kind.ENTROPY, geology.name),), read)


def count_units(geology: Geology) -> int:
    """How many reach into the study area."""
    grid = geology.grid
    found: set[int] = set()

    def present(window: Window) -> set[int]:
        inside = grid.inside(window)
        near = (unit for unit in geology.near(window) if unit[0] not in found)
        return {code for code, edges in near if covers_share(edges, grid, window)[inside].any()}

    with progress.stage(0, 0):
        for codes in parallel.each(present, grid.tiles()):
            found |= codes
    return len(found)


def suggest_window(geology: Geology) -> int:
    """A window about as wide as the units are, so that it usually holds more than one."""
    outlines = geology.outlines.values()
    width = 4 * sum(map(area, outlines)) / sum(lengths(edges).sum() for edges in outlines)
    widest = math.sqrt(geology.grid.height * geology.grid.width) / 25
    cells = max(min(width / geology.grid.cell_size, widest, 101), 3)
    return 2 * round(cells / 2 - 0.5) + 1  # the nearest odd number
