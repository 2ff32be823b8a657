"""Evidence from faults, geology and geophysics."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.evidence import correlation as correlations
from ..core.evidence import density as densities
from ..core.evidence import distance as distances
from ..core.evidence import geology as geologies
from ..core.evidence import intersections as junctions
from ..core.geophysics import edges as ridges
from ..core.geophysics import filters as fourier
from ..core.geophysics.measured import measured_field
from ..core.geophysics.pole import decimal_year
from ..core.raster import Raster
from ..core.runtime.files import AnyPath, scratch
from ..core.vector import Layer, point_layer, shapes_on
from . import arguments as a
from .job import job


def distance(
    layer: a.LayerLike,
    grid: a.GridLike,
    *,
    boundary: bool = False,
    strike: float | None = None,
    tolerance: float = 22.5,
) -> Raster:
    """Metres from each cell's centre to the nearest point, line or polygon.

    Parameters
    ----------
    layer, grid
        The features, in any CRS, and the cells to fill.
    boundary
        Measure to the polygons' edges. Otherwise it is 0 inside them.
    strike, tolerance
        Count only lines within `tolerance` degrees of this many, clockwise from grid north.

    Examples
    --------
    >>> distance(read_layer("demo/faults.gpkg"), grid, strike=90).names
    ['Distance to faults (strike 90° ± 22.5°)']
    """
    layer, grid, along = a.as_layer(layer), a.as_grid(grid), a.as_strike(strike, tolerance)
    return a.traced(distances.distance(shapes_on(layer, grid), grid, boundary, along), layer)


def density(
    layer: a.LayerLike,
    grid: a.GridLike,
    radius: float | None = None,
    *,
    quartic: bool = False,
    weight: str = "",
    strike: float | None = None,
    tolerance: float = 22.5,
) -> Raster:
    """Km of line, or else the number of points, per km² round each cell.

    Parameters
    ----------
    layer, grid
        The features, in any CRS, and the cells to fill.
    radius
        In metres; by default about twice the features' spacing.
    quartic
        Fade with distance. Otherwise all within the radius counts alike.
    weight
        A numeric field by which each feature is multiplied.
    strike, tolerance
        As in `distance`.

    Examples
    --------
    >>> density("demo/faults.gpkg", grid, 5000).to_array().shape
    (1, 40, 50)
    """
    a.require_positive(radius=radius)
    layer, grid, along = a.as_layer(layer), a.as_grid(grid), a.as_strike(strike, tolerance)
    weights = densities.read_weights(layer, weight) if weight else None
    raster = densities.density(shapes_on(layer, grid), grid, radius, quartic, weights, along)
    return a.traced(raster, layer)


def intersections(faults: a.LayerLike | Sequence[a.LayerLike], grid: a.GridLike) -> Layer:
    """The points where lines cross or meet, for `density` or `distance`.

    Parameters
    ----------
    faults
        One layer of lines, or several.
    grid
        The points are in its CRS.

    Examples
    --------
    >>> crossings = density(intersections("demo/faults.gpkg", grid), grid, 5000)
    """
    layers, grid = [a.as_layer(layer) for layer in a.listed(faults)], a.as_grid(grid)
    found = junctions.intersections([shapes_on(layer, grid) for layer in layers])
    return a.traced_layer(point_layer(found.name, grid.to_crs(found.points), grid.crs), layers)


def rock_units(geology: a.LayerLike, grid: a.GridLike, field: str) -> Raster:
    """The unit at each cell's centre, as a band of codes.

    Parameters
    ----------
    geology, grid
        The polygons of a geological map, and the cells to fill.
    field
        It names each polygon's unit. Empty means unmapped.

    Examples
    --------
    >>> rock_units("demo/geology.gpkg", grid, "unit").bands[0].categories[1]
    'Gneiss'
    """
    layer = a.as_layer(geology)
    return a.traced(geologies.units(geologies.Geology.read(layer, field, a.as_grid(grid))), layer)


def entropy(geology: a.LayerLike, grid: a.GridLike, field: str, window: int = 1) -> Raster:
    """How mixed the rock units are round each cell, from 0 to 100.

    Parameters
    ----------
    geology, grid, field
        As in `rock_units`.
    window
        Its side in cells, an odd number.

    Examples
    --------
    >>> mixed = entropy("demo/geology.gpkg", grid, "unit", window=3)
    """
    a.require_positive(window=window)
    layer = a.as_layer(geology)
    units = geologies.Geology.read(layer, field, a.as_grid(grid))
    return a.traced(geologies.entropy(units, window), layer)


def potential_field(
    raster: a.RasterLike,
    filters: a.Names = (),
    *,
    date: str | float = "",
    inclination: float | None = None,
    declination: float | None = None,
    height: float | None = None,
    smoothing: float = 0,
    band: str = "",
) -> Raster:
    """Filter a magnetic or gravity grid. Derivatives are per metre, and tilt is in radians.

    Parameters
    ----------
    raster, band
        The field as measured, and its band's name if there are several.
    filters
        Any of "pole", "vertical_derivative", "horizontal_gradient", "analytic_signal", "tilt",
        "upward" and "residual"; by default all but the first. With "pole", the others apply to
        the reduced field.
    date
        Of the survey, such as "2015-06-30" or 2015. "pole" takes that day's field from the IGRF.
    inclination, declination
        In degrees, in place of the IGRF's.
    height
        Metres of upward continuation; by default about ten cells.
    smoothing
        Metres to continue a noisy field upward by, before every filter.

    Examples
    --------
    >>> len(potential_field("demo/magnetics.tif", ["pole", "tilt"], date=2015).bands)
    2
    """
    known, wanted = {f.name.lower(): f for f in fourier.Filter}, a.names(filters)
    chosen = [known[a.one_of(name, known)] for name in wanted] or fourier.USUAL_FILTERS
    year = decimal_year(str(date)) if date else None
    field = _measured(raster, band)
    found = fourier.potential_field(
        field, chosen, height, year, inclination, declination, smoothing
    )
    return a.traced(found, raster)


def edges(raster: a.RasterLike, heights: Sequence[float] = (), *, band: str = "") -> Layer:
    """Lines along a field's steepest gradients (worms), fit to give as faults.

    Parameters
    ----------
    raster, band
        Gravity, or magnetics reduced to the pole; and its band's name if there are several.
    heights
        Metres to continue it upward by; by default 2, 4, 8 and 16 cells.

    Examples
    --------
    >>> list(edges("demo/magnetics.tif", [2000]).columns)
    ['height', 'strength']
    """
    return a.traced_layer(ridges.edges(_measured(raster, band), a.listed(heights)), raster)


def correlation(
    evidence: a.Rasters, threshold: float = 0.8, *, report: AnyPath | None = None
) -> Layer:
    """A table of the rank correlation of each pair of bands, the strongest first.

    Parameters
    ----------
    evidence
        A raster, or a list of them.
    threshold
        A pair at or above it, either way, is marked as redundant.
    report
        An HTML file to write.

    Examples
    --------
    >>> len(correlation(["demo/magnetics.tif", "demo/dem.tif"]).column("redundant"))
    1
    """
    with job({"REPORT": report}, evidence) as run:
        names, rho = correlations.spearman(a.as_evidence(evidence, run.folder))
        table = correlations.pairs(names, rho, threshold)
        if report:
            from ..core.report.pages.short import write_correlation_report

            write_correlation_report(run.paths["REPORT"], names, rho, table, run.record())
    return a.traced_layer(table, evidence)


def _measured(raster: a.RasterLike, band: str) -> Raster:
    with scratch() as folder:
        source = a.as_source(raster, folder)
        field = measured_field(source, a.band_index([b.name for b in source.bands], band))
        return Raster.from_array(field.to_array(), field.grid, field.bands)  # the folder will go
