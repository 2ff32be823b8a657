"""Let the water out of a DEM's pits, each by its lowest pass.

The passes are a minimum spanning tree of the pits' basins. Nothing is filled: the path from a pass
down to its pit is turned round, so a stream keeps to its valley floor.
"""

from __future__ import annotations

import numpy as np
from scipy.sparse import csgraph, csr_matrix

from ..runtime import parallel, progress
from ..runtime.text import tr
from .d8 import beside, neighbour_offsets, path_ends, strips

# A hollow that would hold a lake this wide and this deep is no flaw of the DEM, but a desert basin.
_CLOSED_KM2 = 100
_CLOSED_METRES_DEEP = 50


def breach_pits(heights: np.ndarray, receiver: np.ndarray, cell_km2: float) -> None:
    """Change `receiver` so that all the land drains outside; a closed basin, straight to cell 0."""
    height = heights.ravel()
    pits = np.flatnonzero((receiver == np.arange(len(height), dtype=np.int32)) & ~np.isnan(height))
    if not len(pits):
        return
    pits = np.r_[0, pits].astype(np.int32)  # basin 0 is the outside, with all that drains to it
    basins = np.zeros(len(height), np.int32)
    basins[pits] = np.arange(len(pits))
    basins = basins[path_ends(receiver)]
    passes = _passes(heights, basins)
    closed = 0
    while True:
        ways_out = _ways_out(passes, basins, len(pits))
        sinks = _closed_basins(heights, basins, pits, ways_out, cell_km2)
        if not len(sinks):
            break
        drains = np.array([sinks, np.zeros_like(sinks)])  # passes from them straight to cell 0
        passes = _lowest(np.hstack([drains, passes]), height, basins)
        closed += len(sinks)
    if closed:
        message = tr("Closed basins, which are wide and deep and keep their water: {count:,}.")
        progress.note(message.format(count=closed))
    # Walk from every pass down to its pit, and turn each step round.
    cell, onward = ways_out[:, 1:]
    while len(cell):
        progress.check()
        below = receiver[cell]
        receiver[cell] = onward
        above_pit = below != cell
        onward = cell[above_pit]
        cell = below[above_pit]


def _passes(heights: np.ndarray, basins: np.ndarray) -> np.ndarray:
    """The two cells (2, passes) of the lowest crossing between each two basins, lowest first."""
    height = heights.ravel()
    forward = neighbour_offsets(heights.shape[1])[::2]  # to the neighbours of higher number

    def crossings(strip: slice) -> np.ndarray:
        found = []
        for offset in forward:
            cells = np.flatnonzero(basins[strip] != beside(basins, strip, offset)) + strip.start
            found.append(np.array([cells, cells + offset], np.int32))
        return _lowest(np.concatenate(found, axis=1), height, basins)

    # Each pair is met from its earlier cell, which may be in the rim's first row.
    parts = parallel.each(crossings, [slice(0, heights.shape[1] + 1), *strips(heights)])
    return _lowest(np.concatenate(list(parts), axis=1), height, basins)


def _lowest(pairs: np.ndarray, heights: np.ndarray, basins: np.ndarray) -> np.ndarray:
    """Of pairs of cells, the lowest between each two basins. A pair is as high as its higher."""
    pairs = pairs[:, np.fmax(*heights[pairs]).argsort(kind="stable")]
    progress.check()
    one, other = basins[pairs]
    border = np.minimum(one, other).astype(np.int64) * len(basins) + np.maximum(one, other)
    first_on_border = np.unique(border, return_index=True)[1]
    return pairs[:, np.sort(first_on_border)]


def _ways_out(passes: np.ndarray, basins: np.ndarray, count: int) -> np.ndarray:
    """For each basin (2, count), its cell at the pass that it spills by, and the cell beyond."""
    # An edge weighs its rank in height, which also tells which pass it is.
    ranks = np.arange(1.0, passes.shape[1] + 1)
    tree = csgraph.minimum_spanning_tree(csr_matrix((ranks, tuple(basins[passes])), (count, count)))
    progress.check()
    spills_into = csgraph.breadth_first_order(tree, 0, directed=False)[1]
    used = passes[:, tree.data.astype(int) - 1]
    leads_out = spills_into[basins[used[0]]] == basins[used[1]]
    used = np.where(leads_out, used, used[::-1])
    ways_out = np.zeros((2, count), np.int32)
    ways_out[:, basins[used[0]]] = used
    return ways_out


def _closed_basins(
    heights: np.ndarray, basins: np.ndarray, pits: np.ndarray, ways_out: np.ndarray, cell_km2: float
) -> np.ndarray:
    """The deepest cell of each hollow that is too large to be breached."""
    height = heights.ravel()
    onward = basins[ways_out[1]]
    # Water would stand at the highest pass on its way outside: found by pointer jumping.
    level = np.fmax(*height[ways_out])
    ahead = onward
    while ahead.any():
        level = np.fmax(level, level[ahead])
        ahead = ahead[ahead]
    deep = np.flatnonzero(level - height[pits] >= _CLOSED_METRES_DEEP)
    if not len(deep):
        return deep
    lake = path_ends(np.where(level[onward] == level, onward, np.arange(len(pits))))
    flooded = []  # the lake of each cell that would be under water
    for strip in strips(heights):
        basin = basins[strip]
        flooded.append(lake[basin[height[strip] < level[basin]]])
    km2 = np.bincount(np.concatenate(flooded), minlength=len(pits)) * cell_km2
    closed = deep[km2[lake[deep]] >= _CLOSED_KM2]
    deepest_first = closed[height[pits[closed]].argsort(kind="stable")]
    first_in_lake = np.unique(lake[deepest_first], return_index=True)[1]
    return pits[deepest_first[first_in_lake]]
