"""The points nearest to every cell, faster than asking a KD-tree about each.

Cells that lie together have nearly the same neighbours. So the tree gives candidates for the middle
of each block of cells, and a cell only sorts those. Where that could be wrong, the tree is asked.
"""

from __future__ import annotations

import numpy as np
from scipy.spatial import cKDTree

from ..space.grid import Grid, Window

_SMALLEST, _LARGEST = 3, 16  # a block's side, in cells
_MOST_CANDIDATES = 64  # their places fit in a float32's last bits, and leave five digits
_MARGIN = 1.0001  # for the digits that are lost


def nearest_to_cells(
    tree: cKDTree, spacing: float, grid: Grid, window: Window, count: int, reach: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The window's cells that have a point within `reach` metres; and for each of them the
    distances and indexes (cells, count) of its nearest points, which are about `spacing` apart."""
    size = window.height * window.width
    # By trial: twice the neighbours and some more settle most cells of a block this wide.
    side, candidates = min(int(1.7 * spacing / grid.cell.max()), _LARGEST), 2 * count + 8
    if side >= _SMALLEST and candidates <= min(_MOST_CANDIDATES, tree.n):
        metres, points, doubtful = _by_blocks(tree, grid, window, side, candidates, count, reach)
    else:
        metres, points = np.empty((size, count), np.float32), np.empty((size, count), np.int32)
        doubtful = np.arange(size)
    rows, columns = np.divmod(doubtful, window.width)
    centres = np.column_stack([columns + window.column + 0.5, rows + window.row + 0.5]) * grid.cell
    # Far from all points a search is slow, unless it is bounded.
    near = tree.query(centres, distance_upper_bound=reach * _MARGIN)[0] <= reach
    metres[doubtful[near]], points[doubtful[near]] = tree.query(centres[near], range(1, count + 1))
    within = metres[:, 0] <= reach
    within[doubtful] = near
    if within.all():
        return np.arange(size), metres, points
    return np.flatnonzero(within), metres[within], points[within]


def _by_blocks(
    tree: cKDTree, grid: Grid, window: Window, side: int, candidates: int, count: int, reach: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Distances and indexes (cells, count), and the cells for which they may be wrong."""
    blocks = Window(0, 0, -(-window.height // side), -(-window.width // side))
    middles = grid.centres(blocks) * side + (window.column, window.row) * grid.cell
    across, down = ((np.arange(side) - (side - 1) / 2)[:, None] * grid.cell).T.astype(np.float32)
    bound = _MARGIN * (reach + side * grid.cell.max())
    near = tree.query(middles, distance_upper_bound=bound)[0] < bound
    radii, found = np.zeros((len(middles), candidates)), np.zeros((len(middles), candidates), "i4")
    radii[near], found[near] = tree.query(middles[near], candidates)
    x, y = (tree.data[found] - middles[:, None]).transpose(2, 0, 1).astype(np.float32)

    # Arrays are (rows of blocks, rows in a block, columns of blocks, columns in a block, ...).
    shape = (blocks.height, 1, blocks.width, 1, candidates)
    x, y = x.reshape(shape) - across[:, None], y.reshape(shape) - down[:, None, None, None]
    # Positive floats sort as their bits do. With its place written over its last bits, a squared
    # distance carries that along, and a plain sort does the work of a much slower argsort.
    place_bits = np.int32(2 ** (candidates - 1).bit_length() - 1)
    keys = (x * x + y * y).view(np.int32)
    keys &= ~place_bits
    keys |= np.arange(candidates, dtype=np.int32)
    keys.sort()
    firsts = np.arange(0, found.size, candidates).reshape(*shape[:-1], 1)
    points = found.take(firsts + (keys[..., :count] & place_bits))
    metres = np.sqrt((keys[..., : count + 1] & ~place_bits).view(np.float32))

    # A point that is no candidate is at least this far from the cell.
    clear = radii[:, -1].reshape(shape[:-1]) - np.hypot(across, down[:, None, None])
    doubtful = metres[..., count - 1] * _MARGIN >= clear
    doubtful |= metres[..., count - 1] * _MARGIN >= metres[..., count]  # ties are the tree's
    doubtful |= np.abs(metres[..., 0] - reach) < reach * (_MARGIN - 1)
    doubtful &= near.reshape(shape[:-1])

    def by_cell(values: np.ndarray) -> np.ndarray:
        table = values.reshape(blocks.height * side, blocks.width * side, -1)
        return table[: window.height, : window.width].reshape(window.height * window.width, -1)

    return by_cell(metres)[:, :count], by_cell(points), np.flatnonzero(by_cell(doubtful))
