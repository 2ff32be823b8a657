"""Evidence from samples."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..core.assays.survey import read_survey
from ..core.geochemistry import logratios
from ..core.geochemistry import singularity as singularities
from ..core.gridding import inverse_distance as interpolation
from ..core.gridding.kriging import Kriging
from ..core.gridding.variograms import SHAPES, Shape
from ..core.raster import Raster
from ..core.runtime.files import AnyPath
from ..core.vector import Layer
from . import arguments as a
from .job import job

_MOST_DOTS = 3000  # in the chart of the components' scores


class Kriged(NamedTuple):
    estimate: Raster
    error: Raster


class Components(NamedTuple):
    raster: Raster
    loadings: Layer
    scores: Layer | None  # of the samples


def interpolate(
    samples: a.LayerLike,
    grid: a.GridLike,
    elements: a.Names = (),
    *,
    power: float = 2,
    neighbours: int = interpolation.NEIGHBOURS,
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
    a.require_positive(power=power, neighbours=neighbours, max_distance=max_distance)
    samples, grid = a.as_layer(samples), a.as_grid(grid)
    survey = read_survey(samples, grid, a.names(elements), signed)
    raster = interpolation.interpolate(survey, grid, power, neighbours, max_distance)
    return a.traced(raster, samples)


def krige(
    samples: a.LayerLike,
    grid: a.GridLike,
    elements: a.Names = (),
    *,
    variogram: Shape = "spherical",
    nugget: float | None = None,
    sill: float | None = None,
    range: float | None = None,
    neighbours: int = interpolation.NEIGHBOURS,
    max_distance: float | None = None,
    signed: bool = False,
    report: AnyPath | None = None,
) -> Kriged:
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
    a.one_of(variogram, SHAPES)
    a.require_positive(range=range, neighbours=neighbours, max_distance=max_distance)
    samples, grid = a.as_layer(samples), a.as_grid(grid)
    with job({"REPORT": report}, samples) as run:
        survey = read_survey(samples, grid, a.names(elements), signed)
        fitted = Kriging.fit(survey, variogram, nugget, sill, range, neighbours)
        if report:
            from ..core.report.pages.gridding import write_gridding_report

            write_gridding_report(run.paths["REPORT"], fitted, record=run.record())
    maps = fitted.estimate(grid, max_distance), fitted.error(grid, max_distance)
    return Kriged(*(a.traced(raster, samples) for raster in maps))


def singularity(raster: a.RasterLike, windows: Sequence[int] = (), *, fit: bool = False) -> Raster:
    """The singularity index of each band: below 2 is enrichment, and above it depletion.

    Parameters
    ----------
    raster
        Concentrations.
    windows
        Their sides in cells, odd numbers; by default from the samples' spacing.
    fit
        Give the power law's r² instead.

    Examples
    --------
    >>> enriched = singularity(interpolate("demo/samples.gpkg", grid, "Au"), [3, 5, 7])
    """
    return a.traced(singularities.singularity(a.as_raster(raster), windows, fit), raster)


def balance(
    samples: a.LayerLike | Raster,
    grid: a.GridLike,
    numerator: a.Names,
    denominator: a.Names = (),
) -> Raster:
    """The log-ratio of one group of elements to another.

    Parameters
    ----------
    samples, grid
        Points with a column for each element, and the cells to fill. A `Raster` of elements serves
        too, and keeps its own cells.
    numerator, denominator
        The elements. The denominator is by default all the others.

    Examples
    --------
    >>> ore = balance("demo/samples.gpkg", grid, ["Au", "As", "Sb"])
    """
    above, below = a.names(numerator), a.names(denominator)
    found = _composition(samples, grid, (), above + below)
    ratio = logratios.Balance.fit(found.logs, found.names, above, below)
    return a.traced(found.raster(ratio), samples)


def principal_components(
    samples: a.LayerLike | Raster,
    grid: a.GridLike,
    elements: a.Names = (),
    count: int = 3,
    *,
    report: AnyPath | None = None,
) -> Components:
    """Principal components of centred log-ratios: a `raster`, `loadings` and the samples' `scores`.

    Parameters
    ----------
    samples, grid
        As in `balance`.
    elements
        Of the samples; by default all.
    count
        How many components.
    report
        An HTML file to write.

    Examples
    --------
    >>> len(principal_components("demo/samples.gpkg", grid, count=2).raster.bands)
    2
    """
    a.require_positive(count=count)
    with job({"REPORT": report}, samples) as run:
        found = _composition(samples, grid, a.names(elements))
        fitted = logratios.Components.fit(found.logs, found.names, count)
        if report:
            from ..core.report.pages.short import write_components_report

            drawn = fitted.scores(found.logs[:: len(found.logs) // _MOST_DOTS + 1])
            write_components_report(run.paths["REPORT"], fitted, drawn, run.record())
    scores = None if isinstance(samples, Raster) else a.traced_layer(found.points(fitted), samples)
    loadings = a.traced_layer(fitted.table(), samples)
    return Components(a.traced(found.raster(fitted), samples), loadings, scores)


def _composition(
    samples: a.LayerLike | Raster, grid: a.GridLike, fields: Sequence[str], also: Sequence[str] = ()
) -> logratios.Composition:
    if isinstance(samples, Raster):
        return logratios.Composition.of_rasters(samples)
    grid = a.as_grid(grid)
    survey = read_survey(a.as_layer(samples), grid, fields, also=also)
    return logratios.Composition.of_samples(survey, grid)
