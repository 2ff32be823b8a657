"""Magnetic and gravity grids: importing them, filtering them and tracing their edges."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.geophysics import edges as ridges
from ..core.geophysics import filters as fourier
from ..core.geophysics import geosoft
from ..core.geophysics.measured import measured_field
from ..core.geophysics.pole import decimal_year
from ..core.plans.district import Names, RasterLike
from ..core.raster import Raster
from ..core.runtime.files import AnyPath, scratch
from ..core.runtime.text import split_names
from ..core.vector import Layer
from .arguments import listed, one_of
from .job import job
from .rasters import BandChoice, as_source, band_index, require_geotiff
from .tracing import traced, traced_layer


def import_geosoft(path: AnyPath, output: AnyPath, crs: str = "") -> None:
    """Copy a Geosoft .grd file to a GeoTIFF, cell for cell, for `read_raster`.

    Parameters
    ----------
    path, output
        The grid, and the GeoTIFF to write.
    crs
        Such as "EPSG:28350"; by default from the .xml file beside the grid.

    Examples
    --------
    >>> import_geosoft("survey.grd", "survey.tif", "EPSG:32633")
    """
    with job({"OUTPUT": output}, path) as run:
        require_geotiff(output)
        geosoft.import_geosoft(path, run.paths["OUTPUT"], crs)


def potential_field(
    raster: RasterLike,
    filters: Names = (),
    *,
    date: str | float = "",
    inclination: float | None = None,
    declination: float | None = None,
    height: float | None = None,
    smoothing: float = 0,
    band: BandChoice = "",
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
    known = {each.name.lower(): each for each in fourier.Filter}
    chosen = [known[one_of(name, known)] for name in split_names(filters)]
    year = decimal_year(str(date)) if date else None
    filtered = fourier.potential_field(
        _measured(raster, band),
        chosen or fourier.USUAL_FILTERS,
        height=height,
        year=year,
        inclination=inclination,
        declination=declination,
        smoothing=smoothing,
    )
    return traced(filtered, raster)


def edges(raster: RasterLike, heights: Sequence[float] = (), *, band: BandChoice = "") -> Layer:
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
    return traced_layer(ridges.edges(_measured(raster, band), listed(heights)), raster)


def _measured(raster: RasterLike, band: BandChoice) -> Raster:
    """It is held in memory, so it outlasts the scratch folder."""
    with scratch() as folder:
        source = as_source(raster, folder)
        return measured_field(source, band_index([each.name for each in source.bands], band))
