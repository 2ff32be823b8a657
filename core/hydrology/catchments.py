"""A stream sediment speaks for the ground upstream: its catchment, from a DEM or already drawn."""

from __future__ import annotations

import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from osgeo import ogr
from scipy.spatial import cKDTree

from ..assays.sample_layers import rows_of
from ..gridding.points import PointValues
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
_LEAST_SHARE_KEPT = 0.1  # of a measured value, where the assays' error leaves a negative load
_ROWS_AT_ONCE = 64


@dataclass(frozen=True)
class CatchmentNetwork:
    """What gridding by catchment needs, and what a gridded file keeps.

    A catchment is the ground that drains to a sample, less what drains to another sample first.
    Samples at one place share one.
    """

    grid: Grid
    catchment_at: Callable[[np.ndarray], np.ndarray]  # from points in the grid's metres to numbers
    # For each sample:
    points: np.ndarray  # where it was taken, in the grid's metres
    of_sample: np.ndarray  # its catchment's number
    # For each catchment:
    downstream: np.ndarray  # the number of the next one
    area_km2: np.ndarray
    upstream_km2: np.ndarray  # with all the catchments above it
    # What `_run_length_encoded` has found, by grid.
    _runs: dict[Grid, np.ndarray] = field(default_factory=dict, init=False, repr=False)

    def gridded(self, survey: PointValues, grid: Grid, undilute: bool = False) -> Raster:
        """A band for each field, with each catchment at its sample's value.

        It stands in for `interpolate`. `survey` is of these samples, or some of them, on `grid`.
        Ground that drains to no sample with the field has no data. To `undilute` is to take out
        what each sample owes to the catchments above its own.
        """
        means = self._means(self._undiluted(survey, grid) if undilute else survey, grid)
        for values in means:
            values[:] = values[self._next_known(values)]
        table = (np.exp(means) if survey.logarithmic else means).astype(np.float32)
        process = survey.to_process(
            "catchments",
            grid,
            {"undilute": undilute},
            of_sample=self._catchments_of(survey, grid),
            downstream=self.downstream,
            area_km2=self.area_km2,
            upstream_km2=self.upstream_km2,
            runs=self._run_length_encoded(grid),
        )
        bands = made_by(process, survey.bands(grid))
        return Raster(grid, bands, lambda window: table[:, self._numbers_in(grid, window)])

    @staticmethod
    def from_process(process: Process) -> CatchmentNetwork:
        """The network that `gridded` recorded, as it lay on that grid."""
        run_starts, run_numbers = process.arrays["runs"]

        def catchment_at(points: np.ndarray) -> np.ndarray:
            cells = process.grid.locate(points)
            runs = run_starts.searchsorted(cells, "right") - 1
            return np.where(cells < 0, NONE, run_numbers[runs])

        return CatchmentNetwork(
            grid=process.grid,
            catchment_at=catchment_at,
            points=process.arrays["points"],
            of_sample=process.arrays["of_sample"],
            downstream=process.arrays["downstream"],
            area_km2=process.arrays["area_km2"],
            upstream_km2=process.arrays["upstream_km2"],
        )

    def _numbers_in(self, grid: Grid, window: Window) -> np.ndarray:
        """The catchment at the centre of each cell of any grid."""
        centres = carried(grid.centres(window), grid, self.grid)
        return self.catchment_at(centres).reshape(window.shape)

    def _run_length_encoded(self, grid: Grid) -> np.ndarray:
        """The first cell and the catchment (2, runs) of each run of cells along the grid's rows."""
        if grid not in self._runs:
            runs = []
            for row in range(0, grid.height, _ROWS_AT_ONCE):
                progress.check()
                strip = Window(row, 0, min(_ROWS_AT_ONCE, grid.height - row), grid.width)
                numbers = self._numbers_in(grid, strip).ravel()
                starts = np.flatnonzero(np.diff(numbers, prepend=NONE - 1))
                runs.append(np.array([row * grid.width + starts, numbers[starts]], np.int32))
            self._runs[grid] = np.hstack(runs)
        return self._runs[grid]

    def _undiluted(self, survey: PointValues, grid: Grid) -> PointValues:
        """The concentrations that each sample's own catchment sheds, if all ground erodes alike.

        A sample's load (concentration × area upstream) less the loads of the samples next above
        it, over the area that is left. None falls below a tenth of what was measured.
        """
        of_sample = self._catchments_of(survey, grid)
        area = np.append(self.upstream_km2, [np.nan])
        values = survey.values.copy()
        for logs, means in zip(values, self._means(survey, grid)):
            progress.check()
            known = ~np.isnan(means)
            next_sampled = self._next_known(means)[self.downstream[known[:-1]]]
            measured = np.exp(means)
            load = measured * area
            own_load = load - np.bincount(next_sampled, load[known], minlength=len(area))
            own_area = area - np.bincount(next_sampled, area[known], minlength=len(area))
            corrected = known & (own_area >= _LEAST_OWN_SHARE * area)
            shed = own_load / np.where(corrected, own_area, 1)
            shed = np.maximum(shed, _LEAST_SHARE_KEPT * measured)
            logs += np.where(corrected, np.log(shed) - means, 0)[of_sample]
        message = tr(
            "Values are corrected for the sediment from samples upstream, but for {count:,} "
            "catchments that are less than {share:.0%} of the area that they drain."
        )
        small = int((self.area_km2 < _LEAST_OWN_SHARE * self.upstream_km2).sum())
        progress.note(message.format(count=small, share=_LEAST_OWN_SHARE))
        return replace(survey, values=values)

    def _catchments_of(self, survey: PointValues, grid: Grid) -> np.ndarray:
        """The catchment of each of the survey's samples, which are known by their positions."""
        points = carried(survey.points, grid, self.grid)
        if np.array_equal(points, self.points):
            return self.of_sample
        return self.of_sample[cKDTree(self.points).query(points)[1]]

    def _means(self, survey: PointValues, grid: Grid) -> np.ndarray:
        """(fields, catchments + 1). The last column is NaN, for `NONE` to index."""
        size = len(self.downstream) + 1
        columns = self._catchments_of(survey, grid) % size
        sums = np.array([np.bincount(columns, np.nan_to_num(row), size) for row in survey.values])
        counts = np.array([np.bincount(columns, ~np.isnan(row), size) for row in survey.values])
        counts[:, NONE] = 0
        return sums / np.where(counts, counts, np.nan)

    def _next_known(self, means: np.ndarray) -> np.ndarray:
        """For each catchment, the first at or below it that has a value; else the last index."""
        onward = np.append(self.downstream, [NONE]) % len(means)
        return path_ends(np.where(np.isnan(means), onward, np.arange(len(means))))


@dataclass(frozen=True)
class Catchments(CatchmentNetwork):
    """A network that was traced on a DEM or matched to basins, and so can be drawn too."""

    moved: np.ndarray  # each sample's metres to its stream or basin
    outlines: Callable[[], list[bytes]]  # gives each catchment as a multipolygon, in WKB

    def layer(self, samples: Layer, rows: np.ndarray) -> Layer:
        """A polygon for each sample that has a catchment. `rows` are the points' in `samples`."""
        kept = self.of_sample != NONE
        numbers = self.of_sample[kept]
        added = {
            "area_km2": self.area_km2[numbers].round(6),
            "upstream_km2": self.upstream_km2[numbers].round(6),
            "moved_m": self.moved[kept].round(1),
        }
        columns = rows_of(samples, rows[kept], added).columns
        outlines = self.outlines()
        return Layer(tr("Catchments"), self.grid.crs, [outlines[n] for n in numbers], columns)


def as_multipolygon(polygons: Sequence[bytes]) -> bytes:
    return struct.pack("<BII", 1, ogr.wkbMultiPolygon, len(polygons)) + b"".join(polygons)
