"""Evidence from faults and geology, and how bands of evidence repeat each other."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..core.evidence import correlation as correlations
from ..core.evidence import density as densities
from ..core.evidence import distance as distances
from ..core.evidence import geology as geologies
from ..core.evidence import intersections as junctions
from ..core.geometry import Expected
from ..core.plans.district import LayerLike, Names
from ..core.raster import Raster
from ..core.runtime import progress
from ..core.runtime.files import AnyPath
from ..core.runtime.text import tr
from ..core.space.grid import Grid
from ..core.vector import Layer, Shapes, point_layer, shapes_on
from ..core.vector.segments import Strike
from .arguments import require_positive
from .grids import GridLike, as_grid
from .job import job
from .layers import as_layer, as_layers
from .rasters import Rasters, as_evidence, renamed
from .tracing import traced, traced_layer


class Junctions(NamedTuple):
    density: Raster
    points: Layer


def distance(
    layer: LayerLike,
    grid: GridLike,
    *,
    boundary: bool = False,
    strike: float | None = None,
    tolerance: float = 22.5,
    name: str = "",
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
    name
        Of the band; by default from the layer's.

    Examples
    --------
    >>> distance(read_layer("demo/faults.gpkg"), grid, strike=90).names
    ['Distance to faults (strike 90° ± 22.5°)']
    """
    layer, grid = as_layer(layer), as_grid(grid)
    raster = distances.distance(shapes_on(layer, grid), grid, boundary, _strike(strike, tolerance))
    return traced(renamed(raster, name), layer)


def density(
    layer: LayerLike,
    grid: GridLike,
    radius: float | None = None,
    *,
    quartic: bool = False,
    weight: str = "",
    strike: float | None = None,
    tolerance: float = 22.5,
    name: str = "",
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
    strike, tolerance, name
        As in `distance`.

    Examples
    --------
    >>> density("demo/faults.gpkg", grid, 5000).to_array().shape
    (1, 40, 50)
    """
    require_positive(radius=radius)
    layer, grid = as_layer(layer, Expected.POINTS_OR_LINES), as_grid(grid)
    weights = densities.read_weights(layer, weight) if weight else None
    shapes = shapes_on(layer, grid)
    raster = densities.density(shapes, grid, radius, quartic, weights, _strike(strike, tolerance))
    return traced(renamed(raster, name), layer)


def intersections(faults: LayerLike | Sequence[LayerLike], grid: GridLike) -> Layer:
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
    layers, grid = as_layers(faults, Expected.LINES), as_grid(grid)
    found = _junctions(layers, grid)
    return traced_layer(point_layer(found.name, grid.to_crs(found.points), grid.crs), layers)


def intersection_density(
    faults: LayerLike | Sequence[LayerLike],
    grid: GridLike,
    radius: float | None = None,
    *,
    quartic: bool = False,
    name: str = "",
) -> Junctions:
    """Where lines cross or meet: their `density` per km², and the `points` themselves.

    Parameters
    ----------
    faults, grid
        As in `intersections`.
    radius, quartic, name
        As in `density`.

    Examples
    --------
    >>> list(intersection_density("demo/faults.gpkg", grid, 5000).points.columns)
    ['number']
    """
    require_positive(radius=radius)
    layers, grid = as_layers(faults, Expected.LINES), as_grid(grid)
    found = _junctions(layers, grid)
    raster = renamed(densities.density(found, grid, radius, quartic), name)
    numbers = {"number": found.point_features + 1}
    points = point_layer(tr("Intersections"), grid.to_crs(found.points), grid.crs, numbers)
    return Junctions(traced(raster, layers), traced_layer(points, layers))


def rock_units(geology: LayerLike, grid: GridLike, field: str, *, name: str = "") -> Raster:
    """The unit at each cell's centre, as a band of codes.

    Parameters
    ----------
    geology, grid
        The polygons of a geological map, and the cells to fill.
    field
        It names each polygon's unit. Empty means unmapped.
    name
        As in `distance`.

    Examples
    --------
    >>> rock_units("demo/geology.gpkg", grid, "unit").bands[0].categories[1]
    'Gneiss'
    """
    layer = as_layer(geology, Expected.POLYGONS)
    units = geologies.Geology.read(layer, field, as_grid(grid))
    return traced(renamed(geologies.units(units), name), layer)


def entropy(
    geology: LayerLike, grid: GridLike, field: str, window: int = 1, *, name: str = ""
) -> Raster:
    """How mixed the rock units are round each cell, from 0 to 100.

    Parameters
    ----------
    geology, grid, field
        As in `rock_units`.
    window
        Its side in cells, an odd number.
    name
        As in `distance`.

    Examples
    --------
    >>> mixed = entropy("demo/geology.gpkg", grid, "unit", window=3)
    """
    require_positive(window=window)
    layer = as_layer(geology, Expected.POLYGONS)
    units = geologies.Geology.read(layer, field, as_grid(grid))
    return traced(renamed(geologies.entropy(units, window), name), layer)


def correlation(
    evidence: Rasters,
    threshold: float = 0.8,
    *,
    grid: GridLike | None = None,
    categorical: Names = (),
    report: AnyPath | None = None,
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
    grid, categorical
        As in `read_raster`.

    Examples
    --------
    >>> len(correlation(["demo/magnetics.tif", "demo/dem.tif"]).column("redundant"))
    1
    """
    with job({"REPORT": report}, evidence, grid) as run:
        names, rho = correlations.spearman(as_evidence(evidence, run.folder, grid, categorical))
        table = correlations.pairs(names, rho, threshold)
        if report:
            from ..core.report.pages.short import write_correlation_report

            write_correlation_report(run.paths["REPORT"], names, rho, table, run.record())
    return traced_layer(table, evidence)


def _strike(azimuth: float | None, tolerance: float) -> Strike | None:
    return None if azimuth is None else Strike(azimuth, tolerance)


def _junctions(faults: list[Layer], grid: Grid) -> Shapes:
    found = junctions.intersections([shapes_on(layer, grid) for layer in faults])
    count = len(found.points)
    progress.note(tr("Junctions found: {count:,}.").format(count=count), warning=not count)
    return found
