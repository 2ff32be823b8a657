"""A district's raw layers, as a script gives them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Union

from ..core.assays.survey import one_row_a_sample
from ..core.plans import district as core
from . import arguments as a

Layers = Union[a.LayerLike, Sequence[a.LayerLike]]


@dataclass(frozen=True)
class District:
    """Whatever raw layers there are, in any CRS, for `make_map` and `predict`.

    Parameters
    ----------
    faults, fault_field
        One or several layers of lines, and the field that tells their kinds apart.
    intrusions, features
        One or several layers of intrusions or dykes; and of anything else that ore may lie near.
    geology, geology_field
        The polygons of a geological map, and the field that names their units.
    samples, elements, survey_field
        Points with assays; the elements to use, by default all; and a field to level them by.
    dem
        Heights. With it, the samples are stream sediments and speak for their catchments.
    magnetics, gravity
        One grid each, as measured.
    rasters, categorical
        Any others, whose bands are used as they are; and those bands that hold codes.
    pathfinders
        The elements for singularity and the balance, in place of the deposit type's.
    strike, tolerance
        Of the faults that matter most, in degrees clockwise from grid north.

    Examples
    --------
    >>> district = District(faults="demo/faults.gpkg", magnetics=read_raster("demo/magnetics.tif"))
    """

    faults: Layers = ()
    fault_field: str = ""
    intrusions: Layers = ()
    features: Layers = ()
    geology: a.LayerLike | None = None
    geology_field: str = ""
    samples: a.LayerLike | None = None
    elements: a.Names = ()
    survey_field: str = ""
    dem: a.RasterLike | None = None
    magnetics: a.RasterLike | None = None
    gravity: a.RasterLike | None = None
    rasters: a.Rasters = ()
    categorical: a.Names = ()
    pathfinders: a.Names = ()
    strike: float | None = None
    tolerance: float = 22.5

    @property
    def files(self) -> tuple[str, ...]:
        layers = self.faults, self.intrusions, self.features, self.geology, self.samples
        return a.files_in(*layers, self.dem, self.magnetics, self.gravity, self.rasters)

    def opened(self, folder: Path) -> core.District:
        """With its files read, and its computed rasters written to the scratch `folder`."""
        faults, intrusions, features = (
            [a.as_layer(layer) for layer in a.listed(layers)]
            for layers in (self.faults, self.intrusions, self.features)
        )
        dem, magnetics, gravity = (
            None if raster is None else a.as_source(raster, folder)
            for raster in (self.dem, self.magnetics, self.gravity)
        )
        samples = a.optional_layer(self.samples)
        return core.District(
            faults=faults,
            fault_field=self.fault_field,
            intrusions=intrusions,
            features=features,
            geology=a.optional_layer(self.geology),
            geology_field=self.geology_field,
            samples=samples and one_row_a_sample(samples),
            elements=a.names(self.elements),
            survey_field=self.survey_field,
            dem=dem,
            magnetics=magnetics,
            gravity=gravity,
            rasters=a.as_sources(self.rasters, folder),
            categorical=a.names(self.categorical),
            pathfinders=a.names(self.pathfinders),
            strike=a.as_strike(self.strike, self.tolerance),
        )
