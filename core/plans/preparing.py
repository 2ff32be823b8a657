"""From raw layers to a file of evidence: the first half of a job, here or in another belt."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import numpy as np

from ..errors import UserError
from ..raster import Source, write_raster
from ..raster.aligning import native
from ..runtime import progress
from ..runtime.text import length, tr
from ..space.grid import Grid
from ..vector import Layer
from ..vector.sites import deposit_points
from .building import Built, build
from .district import District
from .extent import suggest_grid
from .inputs import role_titles
from .plan import Plan, Step


def prepare(
    plan: Plan,
    district: District,
    path: Path,
    kept: bool,
    grid: Grid | None = None,
    area: Layer | None = None,
    cell_size: float | None = None,
    deposits: Layer | None = None,
    known: Callable[[Grid], np.ndarray] | None = None,
) -> Built:
    """Write the plan's evidence, compressed if the file is to be `kept`, and read it from there.

    Samples are set aside at the `deposits`, or at the places that `known` gives on the grid.
    """
    if grid and (area or cell_size):
        raise UserError(tr("Give either a study grid, or a study area and a cell size."))
    with progress.stage(0, 0.05):
        grid = grid or suggest_grid(district, deposits, area, cell_size or plan.cell_size)
    with progress.stage(0.05, 0.25):
        built = build(
            plan, district, grid, known(grid) if known else deposit_points(deposits, grid)
        )
    rows = [
        f"  {source}: {bands}" + (f" [{settings}]" if settings else "")
        for source, bands, settings in describe(built.plan)
    ]
    progress.log("\n".join([f"{plan.name}:", *rows]))
    with progress.stage(0.25, 1):
        write_raster(built.evidence, path, compress=kept)
    return built._replace(evidence=native(Source(path)))


def describe(plan: Plan) -> list[tuple[str, str, str]]:
    """For each step of a settled plan: its layer, its bands and its settings, in words."""
    titles = role_titles()
    return [
        (f"{titles[step.role]} ({step.layer})", ", ".join(step.bands), _settings(step, plan))
        for step in plan.steps
    ]


def _settings(step: Step, plan: Plan) -> str:
    settings, words = step.settings, []
    if "radius" in settings:
        words.append(tr("radius {length}").format(length=length(settings["radius"])))
    if "windows" in settings:
        sides = ", ".join(map(length, settings["windows"]))
        words.append(tr("windows of {lengths}").format(lengths=sides))
    if "height" in settings and step.make not in ("edges", "reduced"):
        height = length(settings["height"])
        words.append(tr("residual from the field {length} higher").format(length=height))
    if "loadings" in settings:
        words.append(tr("of {count} elements").format(count=len(settings["names"])))
    if step.make in ("elements", "pathfinders"):
        words.append(tr("by catchment") if plan.sediments else tr("by inverse distance"))
        words += [tr("levelled by survey")] * plan.levelled
    return "; ".join(words)
