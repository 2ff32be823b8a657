"""Trace the lines along which an array is zero: marching squares, joined as a graph."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from scipy.sparse import coo_matrix, csgraph

from ..runtime import progress


def zero_lines(
    values: np.ndarray, usable: np.ndarray, carried: np.ndarray, least: int
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Each line's (column, row) places, and the `carried` array's values at them.

    Lines pass only between `usable` cells, and have at least `least` vertices. A ring ends on its
    first vertex.
    """
    width = values.shape[1]
    positive = values > 0
    # A vertex lies between a cell and the next one east, or the next one south.
    eastward, southward = np.zeros((2, *values.shape), bool)
    eastward[:, :-1] = (positive[:, :-1] != positive[:, 1:]) & usable[:, :-1] & usable[:, 1:]
    southward[:-1] = (positive[:-1] != positive[1:]) & usable[:-1] & usable[1:]
    southward[:, 0] = False  # the square to its west would be the last of the row above
    east, south = np.flatnonzero(eastward), np.flatnonzero(southward)
    near, far = np.r_[east, south], np.r_[east + 1, south + width]
    if not len(near):
        return
    share = values.take(near) / (values.take(near) - values.take(far))
    places = np.column_stack([near % width, near // width]).astype(float)
    places[: len(east), 0] += share[: len(east)]
    places[len(east) :, 1] += share[len(east) :]
    amounts = carried.take(near) * (1 - share) + carried.take(far) * share

    # Each vertex borders two squares of four cells, named by their top-left cell. A square with
    # two vertices joins them; one with four is a saddle, where lines end.
    squares = np.r_[near, east - width, south - 1]
    order = np.argsort(squares, kind="stable")
    _, starts, counts = np.unique(squares[order], return_index=True, return_counts=True)
    first, second = (order[starts[counts == 2] + n] % len(near) for n in (0, 1))
    for line in _chains(first, second, len(near), least):
        yield places[line], amounts[line]


def _chains(first: np.ndarray, second: np.ndarray, count: int, least: int) -> Iterator[np.ndarray]:
    """The vertices of each chain in order, from links that give no vertex more than two."""
    links = coo_matrix((np.ones(len(first)), (first, second)), (count, count))
    _, chain = csgraph.connected_components(links, directed=False)
    sizes = np.bincount(chain)
    ring = np.bincount(chain[first], minlength=len(sizes)) == sizes
    opened = csgraph.minimum_spanning_tree(links).tocoo()  # less one link of each ring
    ends = np.flatnonzero(np.bincount(np.r_[opened.row, opened.col], minlength=count) < 2)
    heads = ends[np.unique(chain[ends], return_index=True)[1]]
    # One search, from an added vertex that leads to the head of each, walks all chains at once.
    starts = np.r_[opened.row, np.full(len(heads), count)]
    stops = np.r_[opened.col, heads]
    rooted = coo_matrix((np.ones(len(starts)), (starts, stops)), (count + 1, count + 1))
    walk = csgraph.breadth_first_order(rooted, count, directed=False, return_predecessors=False)[1:]
    walk = walk[np.argsort(chain[walk], kind="stable")]
    finishes = np.cumsum(sizes)
    for index in np.flatnonzero(sizes >= least):
        progress.check()
        line = walk[finishes[index] - sizes[index] : finishes[index]]
        yield np.r_[line, line[0]] if ring[index] else line
