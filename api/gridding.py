"""From samples to a surface: by inverse distance, by kriging, or by their catchments."""

from __future__ import annotations

from typing import NamedTuple

from ..core.assays.naming import present
from ..core.assays.survey import read_survey
from ..core.errors import UserError
from ..core.geometry import Expected
from ..core.gridding import inverse_distance
from ..core.gridding.inverse_distance import NEIGHBOURS
from ..core.gridding.kriging import Kriging
from ..core.gridding.variograms import SHAPES, Shape
from ..core.hydrology.basins import basin_grid, match_basins
from ..core.hydrology.streams import Streams
from ..core.hydrology.terrain import terrain_grid
from ..core.plans.district import LayerLike, Names, RasterLike
from ..core.raster import Raster
from ..core.runtime import progress
from ..core.runtime.files import AnyPath
from ..core.runtime.text import split_names, tr
from ..core.vector import Layer, shapes_on
from .arguments import one_of, require_positive
from .grids import GridLike, as_grid, optional_grid
from .job import job
from .layers import as_layer, as_samples
from .rasters import as_source, of_survey
from .tracing import traced, traced_layer

METHODS = ("inverse distance", "kriging")


class Gridded(NamedTuple):
    estimate: Raster
    error: Raster | None


class Drained(NamedTuple):
    polygons: Layer
    values: Raster | None
    streams: Layer | None


def grid_samples(
    samples: LayerLike,
    grid: GridLike,
    elements: Names = (),
    *,
    method: str = "inverse distance",
    power: float = 2,
    neighbours: int = NEIGHBOURS,
    max_distance: float | None = None,
    signed: bool = False,
    variogram: Shape = "spherical",
    nugget: float | None = None,
    sill: float | None = None,
    range: float | None = None,
    skip_absent: bool = False,
    name: str = "",
    error: bool = False,
    report: AnyPath | None = None,
) -> Gridded:
    """A band for each element, as `estimate`. `interpolate` and `krige` are short for this.

    Parameters
    ----------
    samples, grid, elements, power, neighbours, max_distance, signed
        As in `interpolate`.
    method
        "inverse distance" or "kriging".
    variogram, nugget, sill, range, report
        As in `krige`.
    skip_absent
        Leave out, with a warning, those of the elements that the samples lack.
    name
        Of the survey, to add to each band's.
    error
        Whether to give kriging's standard deviation too, as `error`.

    Examples
    --------
    >>> grid_samples("demo/samples.gpkg", grid, "Au", name="soil").estimate.names
    ['Au_ppm (soil)']
    """
    kriged = one_of(method, METHODS) == "kriging"
    one_of(variogram, SHAPES)
    require_positive(neighbours=neighbours, range=range, max_distance=max_distance)
    if power != 0:  # which gives the neighbours' plain mean
        require_positive(power=power)
    with job({"REPORT": report}, samples, grid) as run:
        samples, grid = as_samples(samples), as_grid(grid)
        fields = split_names(elements, samples.columns)
        if skip_absent:
            fields = present(fields, list(samples.columns))
        survey = read_survey(samples, grid, fields, signed)
        if kriged or error or report:
            kriging = Kriging.fit(survey, variogram, nugget, sill, range, neighbours)
        if kriged:
            estimate = kriging.estimate(grid, max_distance)
        else:
            estimate = inverse_distance.interpolate(survey, grid, power, neighbours, max_distance)
        if error and not kriged:
            message = tr("The error map is kriging's. That of inverse distance is greater.")
            progress.note(message, warning=True)
        if report:
            from ..core.report.pages.gridding import write_gridding_report

            write_gridding_report(run.paths["REPORT"], kriging, power, run.record())
        estimate = traced(of_survey(estimate, name), run.files)
        if not error:
            return Gridded(estimate, None)
        errors = of_survey(kriging.error(grid, max_distance), name)
    return Gridded(estimate, traced(errors, run.files))


def interpolate(
    samples: LayerLike,
    grid: GridLike,
    elements: Names = (),
    *,
    power: float = 2,
    neighbours: int = NEIGHBOURS,
    max_distance: float | None = None,
    signed: bool = False,
) -> Raster:
    """A band for each element, in its own unit, by inverse distance.

    Parameters
    ----------
    samples, grid
        Points with a column for each element, and the cells to fill.
    elements
        Symbols or columns; by default every element.
    power, neighbours
        A cell draws on so many samples, and each weighs its distance to minus this power.
    max_distance
        Metres from the samples beyond which there is no data; by default three spacings.
    signed
        The values are no concentrations, so zero and negatives mean what they say.

    Examples
    --------
    >>> interpolate("demo/samples.gpkg", grid, ["Au", "As"]).names
    ['Au_ppm', 'As_ppm']
    """
    return grid_samples(
        samples,
        grid,
        elements,
        power=power,
        neighbours=neighbours,
        max_distance=max_distance,
        signed=signed,
    ).estimate


def krige(
    samples: LayerLike,
    grid: GridLike,
    elements: Names = (),
    *,
    variogram: Shape = "spherical",
    nugget: float | None = None,
    sill: float | None = None,
    range: float | None = None,
    neighbours: int = NEIGHBOURS,
    max_distance: float | None = None,
    signed: bool = False,
    report: AnyPath | None = None,
) -> Gridded:
    """Ordinary kriging: the `estimate` of each element, and its standard deviation as `error`.

    Parameters
    ----------
    samples, grid, elements, neighbours, max_distance, signed
        As in `interpolate`. Concentrations are kriged in natural logarithms, as is their error.
    variogram
        "spherical" or "exponential".
    nugget, sill, range
        Two variances, the sill a partial one, and metres. What is not given is fitted.
    report
        An HTML file to write, of the variograms and the cross-validation.

    Examples
    --------
    >>> krige("demo/samples.gpkg", grid, "Au").estimate.names
    ['Au_ppm']
    """
    return grid_samples(
        samples,
        grid,
        elements,
        method="kriging",
        variogram=variogram,
        nugget=nugget,
        sill=sill,
        range=range,
        neighbours=neighbours,
        max_distance=max_distance,
        signed=signed,
        error=True,
        report=report,
    )


def catchments(
    samples: LayerLike,
    grid: GridLike | None = None,
    elements: Names = (),
    *,
    dem: RasterLike | None = None,
    basins: LayerLike | None = None,
    snap: float | None = None,
    stream_km2: float | None = None,
    undilute: bool = False,
    name: str = "",
    values: bool = True,
    streams: bool | None = None,
) -> Drained:
    """The ground that drains to each stream sediment: `polygons`, `values` and `streams`.

    Parameters
    ----------
    samples, grid, elements
        As in `interpolate`, for which `values` stands in. By default the cells are the DEM's.
    dem, basins
        Raw heights; or else polygons that are already drawn.
    snap
        The most metres that a sample is moved, onto a stream or into its basin.
    stream_km2
        The least area that a stream drains; by default from the samples.
    undilute
        Take out what each sample owes to the catchments above its own.
    name
        Of the survey, to add to each band's.
    values, streams
        Whether to give those. By default there are streams if there is a DEM.

    Examples
    --------
    >>> catchments("demo/samples.gpkg", grid, "Au", dem="demo/dem.tif").values.names
    ['Au_ppm']
    """
    if (dem is None) == (basins is None):
        raise UserError(tr("Give either a DEM or basins."))
    if streams and dem is None:
        raise UserError(tr("Streams are traced on a DEM. With basins, leave that output out."))
    with job({}, samples, grid, dem, basins) as run:
        samples, grid, lines = as_samples(samples), optional_grid(grid), None
        if dem is not None:
            heights = as_source(dem, run.folder)
            grid = grid or terrain_grid(heights)
            places = shapes_on(samples, grid)
            drainage = Streams.of(heights, places.points, grid, stream_km2)
            found = drainage.catchments(places.points, grid, snap)
            lines = None if streams is False else traced_layer(drainage.lines(), run.files)
        elif basins is not None:
            basins = as_layer(basins, Expected.POLYGONS)
            grid = grid or basin_grid(basins)
            places, found = shapes_on(samples, grid), match_basins(basins, samples, grid, snap)
        polygons = traced_layer(found.layer(samples, places.point_features), run.files)
        if not (values and grid):
            return Drained(polygons, None, lines)
        survey = read_survey(samples, grid, split_names(elements, samples.columns))
        raster = of_survey(found.gridded(survey, grid, undilute), name)
    return Drained(polygons, traced(raster, run.files), lines)
