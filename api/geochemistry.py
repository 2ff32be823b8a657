"""What concentrations show: their levels, anomalies, singularity and log-ratios."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..core.assays.naming import present
from ..core.assays.sample_layers import grid_of_samples
from ..core.assays.survey import read_survey
from ..core.errors import UserError
from ..core.evidence.geology import Geology
from ..core.evidence.study_area import grid_around
from ..core.geochemistry import levelling
from ..core.geochemistry import singularity as singularities
from ..core.geochemistry.anomalies import DUPLICATE_METRES, find_anomalies
from ..core.geochemistry.logratios import Balance, Components, Composition
from ..core.geometry import Expected
from ..core.plans.district import LayerLike, Names, RasterLike
from ..core.raster import Raster, Source
from ..core.raster.combining import combine
from ..core.runtime.files import AnyPath
from ..core.runtime.text import split_names, tr
from ..core.runtime.thinning import thinned
from ..core.vector import Layer
from ..core.vector.shapes import flatten
from .arguments import require_positive
from .grids import GridLike, optional_grid
from .job import job
from .layers import as_layer, as_samples
from .rasters import as_raster, of_survey, renamed
from .tracing import traced, traced_layer

_MOST_DOTS = 3000  # in the chart of the components' scores


class Associations(NamedTuple):
    raster: Raster
    loadings: Layer
    scores: Layer | None  # of the samples


def level(
    samples: LayerLike,
    by: str = "",
    elements: Names = (),
    *,
    geology: LayerLike | None = None,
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
        samples = as_samples(samples)
        grid, by_survey, by_unit = grid_of_samples(samples), None, None
        survey = read_survey(samples, grid, split_names(elements, samples.columns))
        if by:
            by_survey = levelling.level_surveys(survey, samples.column(by))
            survey = by_survey.after
        if geology:
            rocks = Geology.read(as_layer(geology, Expected.POLYGONS), geology_field, grid)
            by_unit = levelling.level_units(survey, rocks)
            survey = by_unit.after
        levelled = levelling.levelled_layer(samples, survey)
        if report:
            from ..core.report.pages.levelling import write_levelling_report

            write_levelling_report(run.paths["REPORT"], by_survey, by_unit, grid, run.record())
    return traced_layer(levelled, run.files)


def anomalies(
    samples: LayerLike,
    elements: Names = (),
    *,
    duplicate_distance: float | None = None,
    report: AnyPath | None = None,
) -> Layer:
    """The samples that stand above an element's background, the strongest first.

    Parameters
    ----------
    samples, elements
        As in `interpolate`.
    duplicate_distance
        Samples within this many metres of each other are field duplicates; by default 1.
    report
        An HTML file to write.

    Examples
    --------
    >>> write_layer(anomalies("demo/samples.gpkg", "Au,As"), "anomalies.gpkg")
    """
    with job({"REPORT": report}, samples) as run:
        samples = as_samples(samples)
        grid = grid_of_samples(samples)
        survey = read_survey(samples, grid, split_names(elements, samples.columns))
        apart = DUPLICATE_METRES if duplicate_distance is None else duplicate_distance
        found = find_anomalies(survey, apart)
        anomalous = found.layer(samples)
        if report:
            from ..core.report.pages.anomalies import write_anomalies_report

            write_anomalies_report(run.paths["REPORT"], found, grid, run.record())
    return traced_layer(anomalous, run.files)


def singularity(raster: RasterLike, windows: Sequence[int] = (), *, fit: bool = False) -> Raster:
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
    return traced(singularities.singularity(as_raster(raster), windows, fit), raster)


def balance(
    samples: LayerLike | Raster | Sequence[Source],
    grid: GridLike | None,
    numerator: Names,
    denominator: Names = (),
    *,
    elements: Names = (),
    skip_absent: bool = False,
    name: str = "",
) -> Raster:
    """The log-ratio of one group of elements to another.

    Parameters
    ----------
    samples, grid
        Points with a column for each element, and the cells to fill; with None, cells are chosen.
        A `Raster` of elements serves too, and keeps its own cells.
    numerator, denominator
        The elements. The denominator is by default all the others.
    elements
        Of the samples, for the default denominator; by default all.
    skip_absent
        Leave out, with a warning, the named elements that are not there.
    name
        Of the band; by default from its elements.

    Examples
    --------
    >>> ore = balance("demo/samples.gpkg", grid, ["Au", "As", "Sb"])
    """
    above, below = split_names(numerator), split_names(denominator)
    whole = _composition(samples, grid, elements, above + below, skip_absent)
    if skip_absent:
        above, below = present(above, whole.names), present(below, whole.names)
    raster = whole.raster(Balance.fit(whole.logs, whole.names, above, below))
    return traced(renamed(raster, name), samples)


def principal_components(
    samples: LayerLike | Raster | Sequence[Source],
    grid: GridLike | None,
    elements: Names = (),
    count: int = 3,
    *,
    name: str = "",
    scores: bool | None = None,
    report: AnyPath | None = None,
) -> Associations:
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
    name
        Of the survey, to add to each band's.
    scores
        Whether to give those; by default, if there are samples.

    Examples
    --------
    >>> len(principal_components("demo/samples.gpkg", grid, count=2).raster.bands)
    2
    """
    require_positive(count=count)
    with job({"REPORT": report}, samples, grid) as run:
        whole = _composition(samples, grid, elements)
        fitted = Components.fit(whole.logs, whole.names, count)
        raster = of_survey(whole.raster(fitted), name)
        wanted = not isinstance(whole.source, Raster) if scores is None else scores
        points = traced_layer(whole.points(fitted), samples) if wanted else None
        if report:
            from ..core.report.pages.short import write_components_report

            drawn = fitted.scores(thinned(whole.logs, _MOST_DOTS))
            write_components_report(run.paths["REPORT"], fitted, drawn, run.record())
    return Associations(traced(raster, samples), traced_layer(fitted.table(), samples), points)


def _composition(
    given: LayerLike | Raster | Sequence[Source],
    grid: GridLike | None,
    elements: Names,
    also: Sequence[str] = (),
    skip_absent: bool = False,
) -> Composition:
    """`also` are read even where the default choice of elements would leave them out."""
    if isinstance(given, Raster):
        return Composition.of_rasters(given)
    if isinstance(given, (list, tuple)) and all(isinstance(each, Source) for each in given):
        return Composition.of_rasters(combine(given, optional_grid(grid)))
    samples = as_samples(given)  # type: ignore[arg-type]
    cells = optional_grid(grid) or grid_around(flatten(samples).vertices, samples.crs, samples.name)
    if skip_absent:
        also = present(also, list(samples.columns))
    survey = read_survey(samples, cells, split_names(elements, samples.columns), also=also)
    return Composition.of_samples(survey, cells)
