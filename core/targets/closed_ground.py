"""The cells that no target may touch: near known deposits, or excluded by the user."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
from scipy import ndimage

from ..raster import Source
from ..raster.aligning import aligned, require_overlap
from ..raster.combining import pixel_size
from ..runtime import parallel, progress
from ..space.grid import Grid, Window
from ..vector import Layer, Shapes, shapes_on
from ..vector.polygons import covers_share, outline, require_polygons
from ..vector.segments import along, counted, lengths, reaching, segments_of

_STRIP_ROWS = 64  # worked at once
_GRAZE = 1e-6  # of a cell: an outline along a cell's edge does not close it


def near(deposits: Shapes, metres: float, grid: Grid) -> np.ndarray:
    """The cells of which any part is within `metres` of a deposit, or of its outline."""
    edges = segments_of(deposits.lines + deposits.polygons)[0]
    edges = edges[reaching(edges, np.full(2, -metres), grid.size + metres)]
    # Lines and outlines become points, a quarter of a cell apart.
    steps = np.ceil(4 * lengths(edges) / grid.cell_size).astype(int)
    edge, step = counted(steps + 1)
    points = np.r_[deposits.points, along(edges[edge], step / steps[edge])]
    closed = np.concatenate([_in_discs(points, metres, grid, strip) for strip in _strips(grid)])
    if deposits.polygons:
        closed |= _touched(outline(deposits.polygons), grid)
    return closed


def camps(known: np.ndarray, metres: float, grid: Grid) -> np.ndarray:
    """Morphological closing of gaps under `metres`: a lane between mines is not new ground."""
    side = 2 * round(metres / grid.cell_size / 2) + 1
    return ndimage.minimum_filter(ndimage.maximum_filter(known, side), side)


def excluded(layer: Layer | Source, grid: Grid) -> np.ndarray:
    """The cells that the polygons touch, or that hold any value of the raster other than 0."""
    if isinstance(layer, Layer):
        if not any(layer.geometries):
            return np.zeros(grid.whole.shape, bool)
        return _touched(outline(require_polygons(shapes_on(layer, grid))), grid)

    if pixel_size(layer) < 1.05 * grid.cell_size:
        # Averaged even if they are codes, so that one closed pixel closes its cell.
        numbers = layer.described_as([replace(band, categories=None) for band in layer.bands])
        views = [aligned(numbers, grid)]
    else:  # interpolating would spread large pixels, so look just inside each cell's corners
        shifts = product((-0.48 * grid.dx, 0.48 * grid.dx), (-0.48 * grid.dy, 0.48 * grid.dy))
        corners = [replace(grid, west=grid.west + x, north=grid.north + y) for x, y in shifts]
        views = [aligned(layer.as_stored(), corner) for corner in corners]
    require_overlap(layer, grid)
    closed = np.zeros(grid.whole.shape, bool)

    def close(tile: Window) -> None:
        for view in views:
            closed[tile.within(grid.whole)] |= (np.abs(view.read(tile)) > _GRAZE).any(axis=0)

    list(parallel.each(close, grid.tiles()))
    return closed


def _strips(grid: Grid) -> Iterator[Window]:
    for row in range(0, grid.height, _STRIP_ROWS):
        progress.check()
        yield Window(row, 0, min(_STRIP_ROWS, grid.height - row), grid.width)


def _touched(edges: np.ndarray, grid: Grid) -> np.ndarray:
    return np.concatenate([covers_share(edges, grid, strip) > _GRAZE for strip in _strips(grid)])


def _in_discs(points: np.ndarray, radius: float, grid: Grid, strip: Window) -> np.ndarray:
    """A disc cuts each row in one span, so the cost does not grow with the disc's area."""
    width, height = grid.cell
    x, y = points.T
    first_row = np.clip(np.floor((y - radius) / height) - strip.row, 0, strip.height).astype(int)
    end_row = np.clip(np.ceil((y + radius) / height) - strip.row, 0, strip.height).astype(int)
    point, step = counted(end_row - first_row)  # an item for each span
    x, y = points[point].T
    row = first_row[point] + step
    to_row = np.maximum(np.abs(y - (strip.row + row + 0.5) * height) - height / 2, 0)
    half_chord = np.sqrt(np.maximum(radius**2 - to_row**2, 0))

    def count_at(columns: np.ndarray) -> np.ndarray:
        cells = row * (grid.width + 1) + np.clip(columns, 0, grid.width).astype(int)
        return np.bincount(cells, minlength=strip.height * (grid.width + 1))

    # A running sum along each row gains 1 where a span starts, and loses it where the span ends.
    starts = count_at(np.floor((x - half_chord) / width))
    ends = count_at(np.ceil((x + half_chord) / width))
    return (starts - ends).reshape(strip.height, -1).cumsum(axis=1)[:, :-1] > 0
