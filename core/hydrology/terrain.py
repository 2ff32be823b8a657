"""A DEM made ready for drainage: in true lengths, with its gaps bridged and its sea taken out."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from ..errors import UserError
from ..raster import Source, select
from ..raster.aligning import aligned
from ..raster.combining import metric_grid
from ..runtime import progress
from ..runtime.text import tr
from ..space.grid import Grid
from .d8 import TOUCHING, neighbour_offsets

_MOST_DEM_CELLS = 100_000_000  # drainage needs the whole DEM in memory
_SEAM_CELLS = 7  # a narrower stripe without data is a gap, even if it runs out to the edge
# It is low land, not sea, if more than this share of the samples are on it, or this many below 0.
_MOST_SHARE_AT_SEA = 0.2
_MOST_SAMPLES_BELOW_ZERO = 2


def terrain_grid(dem: Source) -> Grid:
    """The DEM's own cells or, if they are in degrees, square ones of about their size."""
    cells = dem.height * dem.width
    if cells > _MOST_DEM_CELLS:
        message = tr(
            "“{name}” has {cells:,} cells; the limit for a DEM is {limit:,}. Clip it to the "
            "surveyed catchments, or resample it to larger cells."
        )
        raise UserError(message.format(name=dem.name, cells=cells, limit=_MOST_DEM_CELLS))
    return metric_grid(dem)


def land_heights(dem: Source, grid: Grid, samples: np.ndarray) -> np.ndarray:
    """Heights on the grid and a rim one cell wide; NaN on the rim, at sea and beyond the DEM.

    `samples` are cell numbers in that array. They tell low land from the sea.
    """
    raster = select(aligned(dem, grid), [0])
    heights = np.pad(raster.to_array()[0], 1, constant_values=np.nan)
    if not np.fmax.reduce(heights, None) > np.fmin.reduce(heights, None):
        message = tr("“{name}” is level or empty, so nothing drains. Is it a DEM?")
        raise UserError(message.format(name=dem.name))
    missing = np.isnan(heights)
    if missing[1:-1, 1:-1].any():
        _bridge_gaps(heights, missing & ~_beyond_outline(missing))
    progress.check()
    if (low := heights <= 0).any():
        sea = _joined_to_rim(low | np.isnan(heights)) & low
        at_sea = heights.ravel()[samples[sea.ravel()[samples]]]  # those samples' heights
        is_low_land = (
            len(at_sea) > _MOST_SHARE_AT_SEA * len(samples)
            or (at_sea < 0).sum() > _MOST_SAMPLES_BELOW_ZERO
        )
        if sea.any() and not is_low_land:
            heights[sea] = np.nan
            message = tr("In “{name}”, ground at or below 0 that reaches the edge is taken as sea.")
            progress.note(message.format(name=dem.name))
    return heights


def _joined_to_rim(cells: np.ndarray) -> np.ndarray:
    patches = ndimage.label(cells, TOUCHING)[0]
    return patches == patches[0, 0]


def _beyond_outline(missing: np.ndarray) -> np.ndarray:
    """The cells without data that lie outside the DEM's outline, as opposed to in a gap."""
    # A morphological opening takes out the seams.
    wide = ndimage.minimum_filter(missing, _SEAM_CELLS, mode="constant", cval=True)
    wide = ndimage.maximum_filter(wide, _SEAM_CELLS)
    wide[[0, -1]] = wide[:, [0, -1]] = True
    return _joined_to_rim(wide)


def _bridge_gaps(heights: np.ndarray, gaps: np.ndarray) -> None:
    """Fill inward, each cell from its lowest neighbour. An average would dam the valleys."""
    height = heights.ravel()
    offsets = neighbour_offsets(heights.shape[1])
    waiting = gaps.ravel()
    front = np.flatnonzero(waiting)
    if len(front):
        message = tr("{count:,} cells in gaps of the DEM are filled from their edges.")
        progress.note(message.format(count=len(front)))
    while len(front):
        progress.check()
        lowest = height[front]
        for offset in offsets:
            np.fmin(lowest, height[front + offset], out=lowest)
        height[front] = lowest
        filled = front[~np.isnan(lowest)]
        waiting[filled] = False
        around = (filled[:, None] + offsets).ravel()
        front = np.unique(around[waiting[around]])
