"""Inverse-distance weighting, and what every way of gridding samples shares."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_matrix
from scipy.spatial import cKDTree

from ..assays.elements import element
from ..assays.survey import Survey
from ..raster import Band, Kind, Raster
from ..raster.lazy import blank, made_by
from ..raster.sample_sites import SampleSites
from ..runtime import progress
from ..runtime.text import length, tr
from ..space.grid import Grid, Window
from .neighbours import Sites, spacing

Gridding = Callable[[Survey, Grid], Raster]  # such as `interpolate` or `Catchments.gridded`
NEIGHBOURS = 12
ON_SAMPLE = 1e-3  # metres: a cell's centre this near a sample takes its value


def interpolate(
    survey: Survey,
    grid: Grid,
    power: float = 2,
    neighbours: int = NEIGHBOURS,
    max_distance: float | None = None,
) -> Raster:
    """A band for each field, by inverse distance from the nearest samples that have it.

    Args:
        survey: The samples, from `read_survey` on this grid. Repeats at one place are averaged.
        grid: The cells to fill.
        power: A sample weighs its distance to minus this power.
        neighbours: How many samples each cell draws on.
        max_distance: Ground farther than this many metres from all of a field's samples has no
            data. By default, three sample spacings.
    """
    reach, sites = max_distance or usual_reach(survey, grid), Sites(survey)

    def read(window: Window) -> np.ndarray:
        result = blank(len(survey.names), window)
        table = result.reshape(len(result), -1)
        for group, cells, metres, found in sites.nearest(grid, window, neighbours, reach):
            starts = np.arange(len(cells) + 1, dtype=np.int32) * found.shape[1]
            weights = inverse_distance(metres, power).ravel(), found.ravel(), starts
            means = csr_matrix(weights, (len(cells), len(sites.points))) @ group.means
            if len(cells) and cells[-1] - cells[0] == len(cells) - 1:  # a slice is filled faster
                table[group.fields, cells[0] : cells[-1] + 1] = means.T
            else:
                table[np.array(group.fields)[:, None], cells] = means.T
        return np.exp(result, out=result) if survey.logarithmic else result

    method = {"power": power, "neighbours": neighbours, "max_distance": max_distance}
    process = survey.gridded_by("inverse distance", grid, method)
    return Raster(grid, made_by(process, survey_bands(survey, grid)), read)


def inverse_distance(metres: np.ndarray, power: float) -> np.ndarray:
    """Weights that sum to 1 along each row of distances, which starts with the least."""
    metres = np.maximum(metres, np.float32(1e-9), dtype=np.float32)
    weights = metres[:, :1] / metres  # at most 1, so that no power overflows
    weights **= power
    weights[metres[:, 0] < ON_SAMPLE, 1:] = 0
    weights /= np.einsum("ij->i", weights)[:, None]  # quicker than `sum`, on short rows
    return weights


def survey_bands(survey: Survey, grid: Grid) -> tuple[Band, ...]:
    """What the survey's fields are once they are gridded."""
    kind = Kind.CONCENTRATION if survey.logarithmic else Kind.UNKNOWN
    sites = SampleSites.at(survey.points, grid, survey.set_aside)
    return tuple(
        Band(name, kind, unit=survey.units.get(name, ""), sites=sites, element=element(name) or "")
        for name in survey.names
    )


def coverage(survey: Survey, grid: Grid) -> Raster:
    """1 on the ground that `interpolate` fills by default."""
    reach, tree = usual_reach(survey, grid), cKDTree(survey.points, balanced_tree=False)

    def read(window: Window) -> np.ndarray:
        near = tree.query(grid.centres(window), distance_upper_bound=reach)[0] <= reach
        return np.where(near, 1, np.nan).astype(np.float32).reshape(1, *window.shape)

    return Raster(grid, (Band(survey.name),), read)


def usual_reach(survey: Survey, grid: Grid) -> float:
    """Three spacings where the samples are sparse: past lines of samples, but not empty ground."""
    reach = max(3 * spacing(survey.points, 90), grid.cell_size)
    message = tr("Ground more than {distance} from a sample is left without geochemistry.")
    progress.note(message.format(distance=length(reach)))
    return reach
