"""Points with values, which is all that gridding needs to know of a survey."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

from ..raster import Band, Kind
from ..raster.lineage import Process
from ..raster.sample_sites import SampleSites
from ..space.grid import Grid

_Self = TypeVar("_Self", bound="PointValues")


@dataclass(frozen=True)
class PointValues:
    """Samples of one or more fields."""

    name: str
    points: np.ndarray  # grid metres
    features: np.ndarray  # each sample's row in its layer
    names: list[str]  # of the fields
    values: np.ndarray  # (fields, samples) float32; NaN where not measured
    logarithmic: bool  # whether they are the natural logarithms of concentrations
    units: dict[str, str] = field(default_factory=dict)  # such as "ppm"; "" if not stated
    set_aside: np.ndarray = field(default_factory=lambda: np.zeros((0, 2)))  # unused points

    def bands(self, grid: Grid) -> tuple[Band, ...]:
        """What the fields are once they are gridded."""
        kind = Kind.CONCENTRATION if self.logarithmic else Kind.UNKNOWN
        sites = SampleSites.at(self.points, grid, self.set_aside)
        return tuple(
            Band(name, kind, unit=self.units.get(name, ""), sites=sites) for name in self.names
        )

    def to_process(
        self, name: str, grid: Grid, method: Mapping[str, Any], **arrays: np.ndarray
    ) -> Process:
        """The record of how they were gridded, with the `method`'s settings and `arrays`."""
        settings = {"names": self.names, "logarithmic": self.logarithmic, "method": method}
        samples = {"points": self.points, "values": self.values, "set_aside": self.set_aside}
        return Process(name, grid, settings, {**samples, **arrays})

    @classmethod
    def from_process(cls: type[_Self], process: Process) -> _Self:
        """The samples that `to_process` recorded."""
        return cls(
            name="",
            points=process.arrays["points"],
            features=np.arange(len(process.arrays["points"])),
            names=process.settings["names"],
            values=process.arrays["values"],
            logarithmic=process.settings["logarithmic"],
            set_aside=process.arrays["set_aside"],
        )
