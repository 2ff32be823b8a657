"""The demo district's landscape, whose streams run through its samples."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from ..hydrology.drainage import Drainage
from ..space.grid import Grid

_VALLEY_SLOPE = 0.12  # steeper than the regional relief, so that water keeps to the valleys


def valleys(relief: np.ndarray, grid: Grid, stations: np.ndarray) -> np.ndarray:
    """Cut streams into smooth `relief`, from each station to the neighbour that it drains to.

    `stations` are a lattice (rows, columns, 2) of positions in grid metres.
    """
    at_stations = relief.ravel()[grid.locate(stations.reshape(-1, 2))].reshape(stations.shape[:2])
    heights = np.pad(at_stations.astype(np.float32), 1, constant_values=np.nan)
    with_rim = np.pad(stations, ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd")
    starts = with_rim.reshape(-1, 2)
    ends = starts[Drainage.of(heights, np.ones(2)).receiver]
    sources = starts - 0.3 * (ends - starts)  # a stream rises some way above its first sample
    cells = grid.locate(np.linspace(sources, ends, 40).reshape(-1, 2))
    dry = np.ones(relief.shape, bool)
    dry.ravel()[cells[cells >= 0]] = False
    return relief + _VALLEY_SLOPE * ndimage.distance_transform_edt(dry, grid.cell_size)
