"""Move samples onto a DEM's streams, which never lie quite where the real ones do."""

from __future__ import annotations

import numpy as np

from ..errors import UserError
from ..runtime import progress
from ..runtime.text import length, tr
from ..space.grid import Grid, Window

# By default a stream drains this much: a gully worth sampling, and more than a rill of the DEM's.
_STREAM_KM2 = 0.25
_STREAM_CELLS = 12
# Or this share of the area that the smaller samples drain, if there are enough to tell.
_RIVER_SHARE = 0.03
_ENOUGH_SAMPLES = 10
# By default a sample moves this far: a GPS's or a map's error, or that of the DEM's own streams.
_SNAP_METRES = 250
_SNAP_CELLS = 3
_MOST_SNAP_CELLS = 100
_USUAL_DRY_SHARE = 0.02  # of the samples: any DEM misses that many streams
_CANDIDATE_CELLS_AT_ONCE = 2_000_000


def cells_under(points: np.ndarray, grid: Grid) -> np.ndarray:
    """The points' cell numbers; off the grid 0, which is a cell of the rim."""
    return grid.locate(points.clip(-1, grid.size + 1)).clip(0)


def smallest_stream(grid: Grid) -> float:
    """The km² that a stream drains, by default."""
    return max(_STREAM_KM2, _STREAM_CELLS * grid.cell_km2)


def snapped(
    points: np.ndarray,
    grid: Grid,
    upstream: np.ndarray,
    snap: float | None = None,
    stream_km2: float | None = None,
) -> tuple[np.ndarray, np.ndarray]:
    """Each sample's cell (0 if it has none), and how far it moved to reach it.

    It takes the nearest stream, so that a tributary's sample is not drawn into the river. With no
    stream in reach, it takes the cell that drains most. `upstream` counts the cells that drain
    through each.
    """
    farthest = _MOST_SNAP_CELLS * grid.cell.min()
    if snap is None:
        snap = min(max(_SNAP_METRES, _SNAP_CELLS * grid.cell.max()), farthest)
    if snap > farthest:
        message = tr("Samples can be moved at most {distance} on this DEM. Lower the distance.")
        raise UserError(message.format(distance=length(farthest)))
    stream_cells = (stream_km2 or smallest_stream(grid)) / grid.cell_km2
    cells, moved = _nearest_streams(points, grid, upstream, snap, stream_cells)
    drained = upstream[cells[cells > 0]]
    if not stream_km2 and len(drained) >= _ENOUGH_SAMPLES:
        # In a survey of rivers, a sample beside a river is not from a gully in its bank.
        river_cells = _RIVER_SHARE * np.percentile(drained, 25)
        if river_cells > stream_cells:
            stream_cells = river_cells
            cells, moved = _nearest_streams(points, grid, upstream, snap, stream_cells)
    _note_moves(upstream[cells] / stream_cells, moved, snap, stream_cells * grid.cell_km2)
    return cells, moved


def _nearest_streams(
    points: np.ndarray, grid: Grid, upstream: np.ndarray, snap: float, stream_cells: float
) -> tuple[np.ndarray, np.ndarray]:
    radius = int(snap / grid.cell.min() + 0.5)  # in cells
    offsets = grid.centres(Window(0, 0, 1, 1).grown(radius)) - grid.cell / 2
    cells = np.zeros(len(points), int)
    moved = np.full(len(points), np.nan)
    batches = len(points) * len(offsets) // _CANDIDATE_CELLS_AT_ONCE + 1
    for batch in np.array_split(np.arange(len(points)), batches):
        progress.check()
        shape = len(batch), len(offsets)
        starts = points[batch, None]
        near = cells_under((starts + offsets).reshape(-1, 2), grid)
        metres = np.linalg.norm(grid.positions(near).reshape(*shape, 2) - starts, axis=2)
        metres[:, len(offsets) // 2] = 0  # the sample's own cell
        near = near.reshape(shape)
        drained = np.where(metres <= snap, upstream[near], 0)
        # All streams are equal, then nearer is better, then larger.
        best = np.lexsort((-drained, metres, -np.minimum(drained, stream_cells)))[:, 0]
        chosen = np.arange(len(batch)), best
        cells[batch] = np.where(drained[chosen] > 0, near[chosen], 0)
        moved[batch] = np.where(drained[chosen] > 0, metres[chosen], np.nan)
    return cells, moved


def _note_moves(drained: np.ndarray, moved: np.ndarray, snap: float, stream_km2: float) -> None:
    """`drained` is each sample's area upstream, over a stream's least."""
    if (moved > 0).any():
        message = tr(
            "{count:,} of {total:,} samples were moved onto a stream, by {usual} typically and "
            "{most} at most. A stream drains at least {area:.3g} km²."
        )
        progress.note(
            message.format(
                count=int((moved > 0).sum()),
                total=len(moved),
                usual=length(np.median(moved[moved > 0])),
                most=length(np.nanmax(moved)),
                area=stream_km2,
            )
        )
    if dry := int(((drained > 0) & (drained < 1)).sum()):
        message = tr(
            "{count:,} samples have no stream within {distance}, so their catchments are small. "
            "Check their positions, or allow a longer move."
        )
        unusual = dry > _USUAL_DRY_SHARE * len(moved)
        progress.note(message.format(count=dry, distance=length(snap)), warning=unusual)
    if lost := int((drained == 0).sum()):
        message = tr("{count:,} samples lie off the DEM or at sea, and have no catchment.")
        progress.note(message.format(count=lost), warning=True)
