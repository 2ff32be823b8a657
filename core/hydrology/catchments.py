"""A stream sediment speaks for the ground upstream: its catchment, from a DEM or already drawn."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

import numpy as np
from osgeo import ogr
from scipy.spatial import cKDTree

from ..assays.sample_layers import rows_of
from ..assays.survey import Survey
from ..gridding.inverse_distance import survey_bands
from ..raster import Raster
from ..raster.lazy import made_by
from ..raster.lineage import Process
from ..runtime import progress
from ..runtime.text import tr
from ..space.grid import Grid, Window, carried
from ..vector import Layer
from .d8 import path_ends

NONE = -1  # in place of a catchment's number
# Of the area upstream. Unmixing divides the assays' error by this share, so below it the result
# would be mostly error.
_LEAST_OWN_SHARE = 0.25
_STRIP = 64  # rows worked at once
_LEAST_KEPT = 0.1  # of a measured value, where the assays' error leaves a load of less than none


class CatchmentShapes(Protocol):
    def on(self, grid: Grid, window: Window) -> np.ndarray:
        """The number of the catchment at each cell's centre."""

    def outlines(self) -> list[bytes]:
        """Each catchment as a multipolygon, in WKB."""


class _Runs(NamedTuple):
    """Catchments on one grid, as runs of cells along its rows: small enough to travel in a file."""

    starts: np.ndarray  # each run's first cell
    numbers: np.ndarray  # its catchment

    def on(self, grid: Grid, window: Window) -> np.ndarray:
        found, part = np.full(window.shape, NONE), window.clipped(grid.height, grid.width)
        runs = self.starts.searchsorted(grid.numbers(part), "right") - 1
        found[part.within(window)] = self.numbers[runs]
        return found

    def outlines(self) -> list[bytes]:
        raise NotImplementedError("a file keeps no outlines")


@dataclass(frozen=True)
class Catchments:
    """Each is the ground that drains to a sample, less what drains to another sample first.

    Samples at one place share a catchment.
    """

    grid: Grid
    # For each sample:
    points: np.ndarray  # where it was taken, in the grid's metres
    of_sample: np.ndarray  # its catchment's number
    moved: np.ndarray  # metres, to reach its stream or basin
    # For each catchment:
    downstream: np.ndarray  # the number of the next one
    area_km2: np.ndarray
    upstream_km2: np.ndarray  # with all the catchments above it
    shapes: CatchmentShapes
    _runs: dict[Grid, np.ndarray] = field(default_factory=dict, repr=False)

    def gridded(self, survey: Survey, grid: Grid, undilute: bool = False) -> Raster:
        """A band for each field, with each catchment at its sample's value.

        It stands in for `interpolate`. `survey` is of these samples, or some of them, on `grid`.
        Ground that drains to no sample with the field has no data. To `undilute` is to take out
        what each sample owes to the catchments above its own.
        """
        means = self._means(self.undiluted(survey, grid) if undilute else survey, grid)
        for values in means:
            values[:] = values[self._next_known(values)]
        table = (np.exp(means) if survey.logarithmic else means).astype(np.float32)
        process = survey.gridded_by(
            "catchments",
            grid,
            {"undilute": undilute},
            of_sample=self._of(survey, grid),
            downstream=self.downstream,
            km2=np.array([self.area_km2, self.upstream_km2]),
            runs=self._runs_on(grid),
        )
        bands = made_by(process, survey_bands(survey, grid))
        return Raster(grid, bands, lambda window: table[:, self.shapes.on(grid, window)])

    @classmethod
    def behind(cls, process: Process) -> Catchments:
        """Those that `gridded` recorded, as they lay on its grid."""
        arrays = process.arrays
        return cls(
            process.grid,
            arrays["points"],
            arrays["of_sample"],
            np.zeros(len(arrays["points"])),
            arrays["downstream"],
            area_km2=arrays["km2"][0],
            upstream_km2=arrays["km2"][1],
            shapes=_Runs(*arrays["runs"]),
        )

    def _runs_on(self, grid: Grid) -> np.ndarray:
        """The fields of `_Runs`, as two rows."""
        if grid not in self._runs:
            runs = []
            for row in range(0, grid.height, _STRIP):
                progress.check()
                strip = Window(row, 0, min(_STRIP, grid.height - row), grid.width)
                numbers = self.shapes.on(grid, strip).ravel()
                starts = np.flatnonzero(np.diff(numbers, prepend=NONE - 1))
                runs.append(np.array([row * grid.width + starts, numbers[starts]], np.int32))
            self._runs[grid] = np.hstack(runs)
        return self._runs[grid]

    def undiluted(self, survey: Survey, grid: Grid) -> Survey:
        """The concentrations that each sample's own catchment sheds, if all ground erodes alike.

        A sample's load (concentration × area upstream) less the loads of the samples next above
        it, over the area that is left. None falls below a tenth of what was measured.
        """
        own, size = self._of(survey, grid), len(self.downstream) + 1
        area, values = np.append(self.upstream_km2, [np.nan]), survey.values.copy()
        for logs, means in zip(values, self._means(survey, grid)):
            progress.check()
            known = np.flatnonzero(~np.isnan(means))
            below = self._next_known(means)[self.downstream[known]]
            measured = np.exp(means)
            load_above = np.bincount(below, (measured * area)[known], size)
            left = area - np.bincount(below, area[known], size)
            able = left >= _LEAST_OWN_SHARE * area
            shed = (measured * area - load_above) / np.where(able, left, 1)
            shed = np.maximum(shed, _LEAST_KEPT * measured)
            logs += np.where(able & ~np.isnan(means), np.log(shed) - means, 0)[own]
        message = tr(
            "Values are corrected for the sediment from samples upstream, but for {count:,} "
            "catchments that are less than {share:.0%} of the area that they drain."
        )
        small = int((self.area_km2 < _LEAST_OWN_SHARE * self.upstream_km2).sum())
        progress.note(message.format(count=small, share=_LEAST_OWN_SHARE))
        return replace(survey, values=values)

    def layer(self, samples: Layer, rows: np.ndarray) -> Layer:
        """A polygon for each sample that has a catchment. `rows` are the points' in `samples`."""
        kept = self.of_sample != NONE
        own, outlines = self.of_sample[kept], self.shapes.outlines()
        added = {
            "area_km2": self.area_km2[own].round(6),
            "upstream_km2": self.upstream_km2[own].round(6),
            "moved_m": self.moved[kept].round(1),
        }
        columns = rows_of(samples, rows[kept], added).columns
        return Layer(tr("Catchments"), self.grid.crs, [outlines[n] for n in own], columns)

    def _of(self, survey: Survey, grid: Grid) -> np.ndarray:
        """The catchment of each of the survey's samples, which are known by their positions."""
        points = carried(survey.points, grid, self.grid)
        if np.array_equal(points, self.points):
            return self.of_sample
        return self.of_sample[cKDTree(self.points).query(points)[1]]

    def _means(self, survey: Survey, grid: Grid) -> np.ndarray:
        """(fields, catchments + 1). The last column is NaN, for `NONE` to index."""
        size = len(self.downstream) + 1
        own = self._of(survey, grid) % size
        sums = np.array([np.bincount(own, np.nan_to_num(row), size) for row in survey.values])
        counts = np.array([np.bincount(own, ~np.isnan(row), size) for row in survey.values])
        counts[:, NONE] = 0
        return sums / np.where(counts, counts, np.nan)

    def _next_known(self, means: np.ndarray) -> np.ndarray:
        """For each catchment, the first at or below it that has a value; else the last index."""
        onward = np.append(self.downstream, [NONE]) % len(means)
        return path_ends(np.where(np.isnan(means), onward, np.arange(len(means))))


def as_multipolygon(polygons: Sequence[bytes]) -> bytes:
    return struct.pack("<BII", 1, ogr.wkbMultiPolygon, len(polygons)) + b"".join(polygons)
