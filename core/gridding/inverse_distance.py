"""Inverse-distance weighting, and what every way of gridding samples shares."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_matrix
from scipy.spatial import cKDTree

from ..raster import Band, Raster
from ..raster.lazy import blank, made_by
from ..runtime import progress
from ..runtime.text import length, tr
from ..space.grid import Grid, Window
from .neighbours import NeighbourSearch, spacing, within_reach
from .points import PointValues

Gridding = Callable[[PointValues, Grid], Raster]  # such as `interpolate` or `Catchments.gridded`
NEIGHBOURS = 12
ON_SAMPLE_METRES = 1e-3  # a cell's centre this near a sample takes its value


def interpolate(
    survey: PointValues,
    grid: Grid,
    power: float = 2,
    neighbours: int = NEIGHBOURS,
    max_distance: float | None = None,
) -> Raster:
    """A band for each field, by inverse distance from the nearest samples that have it.

    Repeats at one place are averaged. Ground beyond `max_distance` metres of them has no data.
    """
    reach = max_distance or usual_reach(survey, grid)
    search = NeighbourSearch(survey)

    def read(window: Window) -> np.ndarray:
        result = blank(len(survey.names), window)
        table = result.reshape(len(result), -1)  # (fields, cells)
        for group, (cells, metres, sites) in search.nearest(grid, window, neighbours, reach):
            # A sparse matrix (cells, sites) weighs all the group's fields in one product.
            weights = inverse_distance_weights(metres, power).ravel()
            row_starts = np.arange(len(cells) + 1) * sites.shape[1]
            shape = len(cells), len(search.sites)
            means = csr_matrix((weights, sites.ravel(), row_starts), shape) @ group.means
            table[np.ix_(group.fields, cells)] = means.T
        return np.exp(result, out=result) if survey.logarithmic else result

    method = {"power": power, "neighbours": neighbours, "max_distance": max_distance}
    process = survey.to_process("inverse distance", grid, method)
    return Raster(grid, made_by(process, survey.bands(grid)), read)


def inverse_distance_weights(metres: np.ndarray, power: float) -> np.ndarray:
    """Weights that sum to 1 along each row of distances, which starts with the least."""
    metres = np.maximum(metres.astype(np.float32), 1e-9)
    weights = metres[:, :1] / metres  # at most 1, so that no power overflows
    weights **= power
    weights[metres[:, 0] < ON_SAMPLE_METRES, 1:] = 0
    return weights / weights.sum(axis=1, keepdims=True)


def coverage(survey: PointValues, grid: Grid) -> Raster:
    """1 on the ground that `interpolate` fills by default."""
    reach = usual_reach(survey, grid)
    tree = cKDTree(survey.points, balanced_tree=False)

    def read(window: Window) -> np.ndarray:
        near = within_reach(tree, grid.centres(window), reach)
        return np.where(near, 1, np.nan).astype(np.float32).reshape(1, *window.shape)

    return Raster(grid, (Band(survey.name),), read)


def usual_reach(survey: PointValues, grid: Grid) -> float:
    """Three spacings where the samples are sparse: past lines of samples, but not empty ground."""
    reach = max(3 * spacing(survey.points, percentile=90), grid.cell_size)
    message = tr("Ground more than {distance} from a sample is left without geochemistry.")
    progress.note(message.format(distance=length(reach)))
    return reach
