"""Bands made again from the samples that they carry, less those that were taken at mines."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from ..errors import UserError
from ..raster import Band, Raster, Source, select, stack, write_raster
from ..raster.aligning import aligned
from ..raster.lineage import Lineage, Process
from ..runtime import progress
from ..runtime.text import tr
from ..space.grid import Grid, Window, carried
from .catchments import Catchments
from .interpolation import interpolate
from .kriging import Kriging
from .logratios import Composition, ratio_of
from .mine_samples import without_mine_samples
from .singularity import singularity
from .survey import Survey


def remade(evidence: Raster, deposits: np.ndarray, folder: Path) -> Raster:
    """The evidence itself, unless samples crowd at the `deposits`, given in its grid's metres.

    `folder` is scratch space, needed for as long as the result is read.
    """
    remaking = _Remaking(evidence.grid, deposits)
    lineages = {index: band.lineage for index, band in enumerate(evidence.bands) if band.lineage}
    bands, parts = list(evidence.bands), []
    for number, process in enumerate(dict.fromkeys(each.process for each in lineages.values())):
        indexes = [index for index, each in lineages.items() if each.process is process]
        try:
            if not remaking.changes(process):
                continue
            raster = select(remaking.raster(process), [lineages[n].output for n in indexes])
            source = _stored(raster, folder / f"remade {number}.tif")
        except (LookupError, TypeError, ValueError) as error:
            message = tr("“{name}” cannot be made again from its samples ({reason}). Grid it anew.")
            raise UserError(message.format(name=bands[indexes[0]].name, reason=error)) from error
        parts.append((indexes, aligned(source, evidence.grid)))
        for index, band in zip(indexes, raster.bands):
            bands[index] = replace(bands[index], sites=band.sites, lineage=band.lineage)
    if not parts:
        return evidence

    def read(window: Window) -> np.ndarray:
        values = evidence.read(window)
        for indexes, part in parts:  # what the user has blanked stays blank
            values[indexes] = np.where(np.isnan(values[indexes]), np.nan, part.read(window))
        return values

    return Raster(evidence.grid, tuple(bands), read)


def _stored(raster: Raster, path: Path) -> Source:
    bare = replace(raster, bands=tuple(Band(name) for name in raster.names))
    with progress.stage(0, 0):
        write_raster(bare, path, compress=False)
    return Source(path)


@dataclass
class _Remaking:
    grid: Grid
    deposits: np.ndarray  # in its metres
    _surveys: dict[Process, Survey] = field(default_factory=dict)

    def survey(self, process: Process) -> Survey:
        """The samples that are left to a process that grids samples."""
        if process not in self._surveys:
            deposits = carried(self.deposits, self.grid, process.grid)
            whole, cell_size = Survey.behind(process), process.grid.cell_size
            self._surveys[process] = without_mine_samples(whole, deposits, cell_size)
        return self._surveys[process]

    def changes(self, process: Process) -> bool:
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


def _inverse_distance(remaking: _Remaking, process: Process) -> Raster:
    return interpolate(remaking.survey(process), process.grid, **process.settings["method"])


def _kriging(remaking: _Remaking, process: Process) -> Raster:
    method = dict(process.settings["method"])
    max_distance, error = method.pop("max_distance"), method.pop("error")
    kriging = Kriging.fit(remaking.survey(process), **method)
    return (kriging.error if error else kriging.estimate)(process.grid, max_distance)


def _catchments(remaking: _Remaking, process: Process) -> Raster:
    survey, method = remaking.survey(process), process.settings["method"]
    return Catchments.behind(process).gridded(survey, process.grid, **method)


def _singularity(remaking: _Remaking, process: Process) -> Raster:
    return singularity(remaking.inputs(process), **process.settings)


def _log_ratio(remaking: _Remaking, process: Process) -> Raster:
    """With the same loadings, so that the band means what its report says."""
    return Composition.of_rasters(remaking.inputs(process)).raster(ratio_of(process.settings))


REMAKERS: dict[str, Callable[[_Remaking, Process], Raster]] = {
    "inverse distance": _inverse_distance,
    "kriging": _kriging,
    "catchments": _catchments,
    "singularity": _singularity,
    "log-ratio": _log_ratio,
}
