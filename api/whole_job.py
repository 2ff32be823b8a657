"""The whole job in one call: from a district's raw layers to a map, targets and a report."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ..core import estimators
from ..core.errors import UserError
from ..core.geometry import Expected
from ..core.plans.allowed_ground import allowed_ground
from ..core.plans.building import Built, fit_and_build
from ..core.plans.deposit_types import DEPOSIT_TYPES, DepositType
from ..core.plans.district import District, LayerLike
from ..core.plans.methods import METHODS, PAPER_DRAWS, Method, Paper
from ..core.plans.mineral_system import mineral_system
from ..core.plans.plan import Plan
from ..core.raster import Source, write_raster
from ..core.raster.aligning import native
from ..core.runtime import progress
from ..core.runtime.text import split_names, tr
from ..core.targets.rules import TargetRules
from ..core.training.options import Options
from ..core.vector.sites import Footprints
from .arguments import one_of, require_positive
from .districts import district_grid, opened, with_district
from .grids import GridLike, optional_grid
from .layers import optional_layer
from .learning import TRAINED_FILES, learn, opened_options
from .map_job import MAP_FILES, MapJob, MapResult, Outputs, map_job
from .overlay import map_overlay

if TYPE_CHECKING:
    from ..core.report.page import Block


def make_map(
    district: District,
    outputs: Outputs,
    *,
    deposits: LayerLike | None = None,
    deposit_type: str = "",
    method: str = "ensemble",
    nearness: bool = False,
    area: LayerLike | None = None,
    cell_size: float | None = None,
    grid: GridLike | None = None,
    options: Options | None = None,
    draws: int | None = None,
    targets: TargetRules | bool = True,
    title: str = "",
) -> MapResult:
    """All that “Make a prospectivity map” does. Gives the `verdict`, `skill` and `targets`.

    Parameters
    ----------
    district
        The raw layers.
    outputs
        As in `prospect`, and STACK for the evidence that was built.
    deposits
        Points, or polygons that are one deposit each. Without them, the map is untested.
    deposit_type
        Such as "orogenic gold" or "porphyry copper". It is needed if there are no deposits.
    method
        "ensemble", "beishan", "lhasa" or "weights".
    nearness
        Look near the known deposits, instead of for new ground.
    area, cell_size
        The polygons to map, and metres; by default both follow from the data.
    grid
        The cells to map, in place of those two.
    options, targets, title
        As in `prospect`.
    draws
        How many draws of non-deposits a paper's map averages; by default five.

    Examples
    --------
    >>> district = District(faults="demo/faults.gpkg", samples="demo/samples.gpkg", elements="Au")
    >>> result = make_map(district, "map.tif", deposit_type="orogenic gold", cell_size=2000)
    >>> result.verdict.level
    'caution'
    """
    require_positive(cell_size=cell_size, draws=draws)
    how = METHODS[one_of(method.lower(), METHODS)]
    kind = DEPOSIT_TYPES[one_of(deposit_type.lower(), DEPOSIT_TYPES)] if deposit_type else None
    allowed, inputs = (*TRAINED_FILES, "STACK"), [district, area, grid, options]
    with map_job(outputs, allowed, inputs, targets=targets, deposits=deposits, title=title) as run:
        district = opened(district, run.job.folder)
        _check_choices(how, kind, nearness, bool(run.deposits), run.paths)
        options = opened_options(options, run.job.folder)
        outline = _outline(how, kind, bool(run.deposits))
        building_time = 0.25 if run.deposits else 0.5
        with progress.stage(0, building_time):
            polygons = optional_layer(area, Expected.POLYGONS)
            cells = district_grid(district, optional_grid(grid), polygons, cell_size, run.deposits)
            with progress.stage(0.05, 0.25):
                built = fit_and_build(outline, district, cells, Footprints.of(run.deposits, cells))
            with progress.stage(0.25, 1):
                built = built._replace(evidence=native(run.store(built)))
        run.dossier = with_district(run.dossier, district, built.plan.pathfinders)
        with progress.stage(building_time, 1):
            if kind and not run.deposits:
                pathfinders = split_names(district.pathfinders) or outline.pathfinders
                with progress.stage(0, 0.2):
                    overlay = mineral_system(built.evidence, built.plan, kind, pathfinders)
                with progress.stage(0.2, 1):
                    result = map_overlay(run, overlay, built.plan)
            else:
                options = replace(options, draws=draws or options.draws)
                if how.paper:
                    options = _by_the_paper(options, how.paper, built, run)
                estimator = getattr(estimators, how.learner)().configured(nearness=nearness)
                appendix = partial(_appendix, built, how)
                result = learn(run, built.evidence, estimator, options, built.plan, appendix)
        return run.hand_over(result)


def _check_choices(
    how: Method, kind: DepositType | None, nearness: bool, deposits: bool, outputs: Collection[str]
) -> None:
    is_ensemble = how is METHODS["ensemble"]
    if nearness and not is_ensemble:
        raise UserError(tr("Only the recommended ensemble can use closeness to deposits."))
    if deposits:
        return
    if not kind:
        raise UserError(tr("Give the known deposits. If there are none, choose a deposit type."))
    if nearness or not is_ensemble:
        message = tr("That method, or looking near known deposits, needs deposits. Give them.")
        raise UserError(message)
    if learned := sorted(set(outputs) - {*MAP_FILES, "STACK"}):
        message = tr("Without deposits no model is trained, so there can be no {names}.")
        raise UserError(message.format(names=", ".join(learned)))


def _outline(how: Method, kind: DepositType | None, deposits: bool) -> Plan:
    if not kind:
        return how.plan
    return replace(how.plan, pathfinders=kind.plan.pathfinders) if deposits else kind.plan


def _by_the_paper(options: Options, paper: Paper, built: Built, run: MapJob) -> Options:
    """With its draws, and its ground for non-deposits, unless the user has given her own."""
    options = replace(options, draws=options.draws or PAPER_DRAWS)
    if options.non_deposits or options.rules.allowed:
        return options
    with progress.stage(0, 0):
        if not (allowed := allowed_ground(paper, built)):
            return options
        write_raster(allowed, path := run.job.folder / "allowed.tif", compress=False)
    return replace(options, rules=replace(options.rules, allowed=Source(path)))


def _appendix(built: Built, how: Method) -> Iterator[Block]:
    from ..core.report.sections.plan import paper_figures, plan_section  # it loads matplotlib

    yield from plan_section(built.plan)
    if how.paper:
        yield from paper_figures(built)
