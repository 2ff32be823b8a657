"""Bands made again from the samples that they carry, less those that were taken at mines."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from ..assays.survey import Survey
from ..errors import UserError
from ..gridding.inverse_distance import interpolate
from ..gridding.kriging import Kriging
from ..hydrology.catchments import CatchmentNetwork
from ..raster import Band, Raster, Source, select, stack, write_raster
from ..raster.aligning import aligned
from ..raster.lineage import Lineage, Process
from ..runtime import progress
from ..runtime.text import tr
from ..space.grid import Grid, Window
from ..vector.sites import Footprints
from .fractal import classed
from .logratios import Composition, ratio_of
from .mine_samples import crowd_radius, without_mine_samples
from .singularity import singularity

# To tell whether a band was edited, it is compared with what its samples give in one window.
_COMPARED_CELLS = 24  # from that window's middle to its edge
_TOLERANCE_DEVIATIONS = 0.1  # of the standard deviation there


def remade(evidence: Raster, deposits: Footprints, folder: Path) -> Raster:
    """The evidence itself, unless samples crowd at the `deposits`, given in its grid's metres.

    `folder` is scratch space, needed for as long as the result is read.
    """
    remaking = _Remaking(evidence.grid, deposits)
    bands = list(evidence.bands)
    parts: list[tuple[list[int], Raster]] = []  # the bands that are replaced, and by what
    for process, indexes in _by_process(evidence).items():
        try:
            raster = remaking.bands_of(select(evidence, indexes), process)
            if raster is None:
                continue
            source = _stored(raster, folder / f"remade {len(parts)}.tif")
        except (LookupError, TypeError, ValueError) as error:
            message = tr("“{name}” cannot be made again from its samples ({reason}). Grid it anew.")
            raise UserError(message.format(name=bands[indexes[0]].name, reason=error)) from error
        parts.append((indexes, aligned(source, evidence.grid)))
        for index, band in zip(indexes, raster.bands):
            bands[index] = replace(bands[index], sites=band.sites, lineage=band.lineage)
    _warn_of_those_left(bands, evidence.grid, deposits)
    if not parts:
        return evidence

    def read(window: Window) -> np.ndarray:
        values = evidence.read(window)
        for indexes, part in parts:  # what the user has blanked stays blank
            values[indexes] = np.where(np.isnan(values[indexes]), np.nan, part.read(window))
        return values

    return Raster(evidence.grid, tuple(bands), read)


def _by_process(evidence: Raster) -> dict[Process, list[int]]:
    """The bands that each process gave."""
    indexes = defaultdict(list)
    for index, band in enumerate(evidence.bands):
        if band.lineage:
            indexes[band.lineage.process].append(index)
    return indexes


def _warn_of_those_left(bands: Sequence[Band], grid: Grid, deposits: Footprints) -> None:
    """A band may know its sites and not its assays, as one from version 2.0 does."""
    surveys = {band.sites: band.name for band in reversed(bands) if band.sites}
    for sites, name in surveys.items():
        if not sites.set_aside and crowd_radius(sites.on(grid), deposits, grid.cell_size):
            message = tr(
                "“{name}” holds samples that were taken at the known deposits, and they cannot be "
                "set aside. Grid the samples again with this plugin, and leave the file as it is."
            )
            progress.note(message.format(name=name), warning=True)


def _stored(raster: Raster, path: Path) -> Source:
    bare = tuple(replace(band, sites=None, lineage=None) for band in raster.bands)
    with progress.stage(0, 0):
        write_raster(replace(raster, bands=bare), path, compress=False)
    return Source(path)


@dataclass
class _Remaking:
    """Runs recorded processes again, without the samples that crowd at the deposits."""

    grid: Grid
    deposits: Footprints  # in its metres
    _surveys: dict[Process, Survey] = field(default_factory=dict)

    def survey(self, process: Process) -> Survey:
        """The samples that are left to a process that grids samples."""
        if process not in self._surveys:
            deposits = self.deposits.carried(self.grid, process.grid)
            whole = Survey.from_process(process)
            self._surveys[process] = without_mine_samples(whole, deposits, process.grid.cell_size)
        return self._surveys[process]

    def bands_of(self, given: Raster, process: Process) -> Raster | None:
        """The given bands again; None if no sample goes, or if their values were since changed."""
        outputs = [band.lineage.output for band in given.bands if band.lineage]
        if not self._loses_samples(process):
            return None
        if process.grid.has_cells_of(given.grid):
            with progress.reporting(progress.Feedback()):
                as_it_was = _Remaking(self.grid, Footprints()).raster(process)
            samples = self.survey(next(process.history())).points
            if not _alike(given, select(as_it_was, outputs), samples):
                return None
        return select(self.raster(process), outputs)

    def _loses_samples(self, process: Process) -> bool:
        return any(
            len(self.survey(step).points) < len(step.arrays["points"])
            for step in process.history()
            if not step.inputs
        )

    def raster(self, process: Process) -> Raster:
        return REMAKERS[process.name](self, process)

    def inputs(self, process: Process) -> Raster:
        """The bands that a process drew on, in its order."""
        earlier = list(dict.fromkeys(lineage.process for lineage in process.inputs))
        rasters = [self.raster(step) for step in earlier]
        every = [
            Lineage(step, output)
            for step, raster in zip(earlier, rasters)
            for output in range(len(raster.bands))
        ]
        return select(stack(rasters), [every.index(lineage) for lineage in process.inputs])


def _alike(first: Raster, second: Raster, samples: np.ndarray) -> bool:
    """Compared round the middlemost sample. Roughly, as a file has no values beyond its edge."""
    grid = first.grid
    middlemost = np.abs(samples - grid.size / 2).sum(axis=1).argmin()
    cell = max(int(grid.locate(samples[[middlemost]])[0]), 0)
    row, column = divmod(cell, grid.width)
    window = Window(row, column, 1, 1).grown(_COMPARED_CELLS)
    for one, other in zip(first.read(window), second.read(window)):
        both = ~np.isnan(one + other)
        if both.any():
            tolerance = _TOLERANCE_DEVIATIONS * other[both].std() + 1e-6
            if np.isclose(one, other, rtol=1e-4, atol=tolerance)[both].mean() < 0.5:
                return False
    return True


def _inverse_distance(remaking: _Remaking, process: Process) -> Raster:
    return interpolate(remaking.survey(process), process.grid, **process.settings["method"])


def _kriging(remaking: _Remaking, process: Process) -> Raster:
    method = process.settings["method"]
    kriging = Kriging.fit(remaking.survey(process), **method["fit"])
    if method["error"]:
        return kriging.error(process.grid, method["max_distance"])
    return kriging.estimate(process.grid, method["max_distance"])


def _catchments(remaking: _Remaking, process: Process) -> Raster:
    network = CatchmentNetwork.from_process(process)
    return network.gridded(remaking.survey(process), process.grid, **process.settings["method"])


def _singularity(remaking: _Remaking, process: Process) -> Raster:
    return singularity(remaking.inputs(process), **process.settings)


def _log_ratio(remaking: _Remaking, process: Process) -> Raster:
    """With the same loadings, so that the band means what its report says."""
    return Composition.of_rasters(remaking.inputs(process)).raster(ratio_of(process.settings))


def _classes(remaking: _Remaking, process: Process) -> Raster:
    return classed(remaking.inputs(process), **process.settings)


REMAKERS: dict[str, Callable[[_Remaking, Process], Raster]] = {
    "inverse distance": _inverse_distance,
    "kriging": _kriging,
    "catchments": _catchments,
    "singularity": _singularity,
    "log-ratio": _log_ratio,
    "classes": _classes,
}
