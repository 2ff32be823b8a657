"""What `make_map` and `predict` share in building a district's evidence: its grid, and its file."""

from __future__ import annotations

from ..core.errors import UserError
from ..core.plans.building import Built
from ..core.plans.describing import log_plan
from ..core.plans.district import District
from ..core.plans.extent import suggest_grid
from ..core.raster import Source, write_raster
from ..core.runtime import progress
from ..core.runtime.text import tr
from ..core.space.grid import Grid
from ..core.vector import Layer
from .map_job import MapJob


def district_grid(
    district: District,
    grid: Grid | None,
    area: Layer | None,
    cell_size: float | None,
    deposits: Layer | None = None,
) -> Grid:
    """The grid that was given, or else the one that the layers suggest."""
    refuse_both(grid, area or cell_size)
    with progress.stage(0, 0.05):
        return grid or suggest_grid(district, deposits, area, cell_size)


def refuse_both(grid: Grid | None, area_or_cell_size: object) -> None:
    if grid and area_or_cell_size:
        raise UserError(tr("Give either a study grid, or a study area and a cell size."))


def stored(built: Built, run: MapJob) -> Source:
    """Its evidence, computed once: into STACK, or else a scratch file."""
    log_plan(built.plan)
    path = run.paths.get("STACK", run.job.folder / "evidence.tif")
    write_raster(built.evidence, path, compress="STACK" in run.paths)
    return Source(path)
