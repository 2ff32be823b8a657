"""Work on the samples themselves: their catchments, their levels and their anomalies."""

from __future__ import annotations

from typing import NamedTuple

from ..core.assays.sample_layers import grid_of_samples
from ..core.assays.survey import one_row_a_sample, read_survey
from ..core.errors import UserError
from ..core.evidence.geology import Geology
from ..core.geochemistry import levelling
from ..core.geochemistry.anomalies import DUPLICATE_METRES, find_anomalies
from ..core.hydrology.basins import match_basins
from ..core.hydrology.streams import Streams
from ..core.raster import Raster
from ..core.runtime.files import AnyPath
from ..core.runtime.text import tr
from ..core.vector import Layer, shapes_on
from . import arguments as a
from .job import job


class Catchments(NamedTuple):
    polygons: Layer
    values: Raster
    streams: Layer | None  # of a DEM


def catchments(
    samples: a.LayerLike,
    grid: a.GridLike,
    elements: a.Names = (),
    *,
    dem: a.RasterLike | None = None,
    basins: a.LayerLike | None = None,
    snap: float | None = None,
    stream_km2: float | None = None,
    undilute: bool = False,
) -> Catchments:
    """The ground that drains to each stream sediment: `polygons`, `values` and `streams`.

    Parameters
    ----------
    samples, grid, elements
        As in `interpolate`, for which `values` stands in.
    dem, basins
        Raw heights; or else polygons that are already drawn.
    snap
        The most metres that a sample is moved, onto a stream or into its basin.
    stream_km2
        The least area that a stream drains; by default from the samples.
    undilute
        Take out what each sample owes to the catchments above its own.

    Examples
    --------
    >>> catchments("demo/samples.gpkg", grid, "Au", dem="demo/dem.tif").values.names
    ['Au_ppm']
    """
    if (dem is None) == (basins is None):
        raise UserError(tr("Give either a DEM or basins."))
    samples, grid = one_row_a_sample(layer := a.as_layer(samples)), a.as_grid(grid)
    with job({}, layer, dem, basins) as run:
        places, lines = shapes_on(samples, grid), None
        survey = read_survey(samples, grid, a.names(elements))
        if dem is not None:
            streams = Streams.of(a.as_source(dem, run.folder), places.points, grid, stream_km2)
            found = streams.catchments(places.points, grid, snap)
            lines = a.traced_layer(streams.lines(), run.files)
        elif basins is not None:
            found = match_basins(a.as_layer(basins), samples, grid, snap)
    values = found.gridded(survey, grid, undilute)
    polygons = a.traced_layer(found.layer(samples, places.point_features), run.files)
    return Catchments(polygons, a.traced(values, run.files), lines)


def level(
    samples: a.LayerLike,
    by: str = "",
    elements: a.Names = (),
    *,
    geology: a.LayerLike | None = None,
    geology_field: str = "",
    report: AnyPath | None = None,
) -> Layer:
    """The same samples, in the same units, without the steps between surveys or rock units.

    Parameters
    ----------
    samples, elements
        As in `interpolate`.
    by
        The field that names each sample's survey, laboratory or year.
    geology, geology_field
        Polygons, and the field that names their units, to give each unit the same background.
    report
        An HTML file to write.

    Examples
    --------
    >>> even = level("demo/samples.gpkg", geology="demo/geology.gpkg", geology_field="unit")
    """
    if not (by or geology):
        raise UserError(tr("Choose the field that names the surveys, or give rock units."))
    if geology and not geology_field:
        raise UserError(tr("Choose the field that names the rock units."))
    with job({"REPORT": report}, samples, geology) as run:
        samples = one_row_a_sample(a.as_layer(samples))
        grid, surveys, units = grid_of_samples(samples), None, None
        survey = read_survey(samples, grid, a.names(elements))
        if by:
            surveys = levelling.level_surveys(survey, samples.column(by))
            survey = surveys.after
        if geology:
            rocks = Geology.read(a.as_layer(geology), geology_field, grid)
            units = levelling.level_units(survey, rocks)
            survey = units.after
        if report:
            from ..core.report.pages.levelling import write_levelling_report

            write_levelling_report(run.paths["REPORT"], surveys, units, grid, run.record())
    return a.traced_layer(levelling.levelled_layer(samples, survey), run.files)


def anomalies(
    samples: a.LayerLike,
    elements: a.Names = (),
    *,
    duplicate_distance: float = DUPLICATE_METRES,
    report: AnyPath | None = None,
) -> Layer:
    """The samples that stand above an element's background, the strongest first.

    Parameters
    ----------
    samples, elements
        As in `interpolate`.
    duplicate_distance
        Samples within this many metres of each other are field duplicates.
    report
        An HTML file to write.

    Examples
    --------
    >>> write_layer(anomalies("demo/samples.gpkg", "Au,As"), "anomalies.gpkg")
    """
    with job({"REPORT": report}, samples) as run:
        samples = one_row_a_sample(a.as_layer(samples))
        grid = grid_of_samples(samples)
        found = find_anomalies(read_survey(samples, grid, a.names(elements)), duplicate_distance)
        if report:
            from ..core.report.pages.anomalies import write_anomalies_report

            write_anomalies_report(run.paths["REPORT"], found, grid, run.record())
    return a.traced_layer(found.layer(samples), run.files)
