"""The whole job in one call: from a district's raw layers to a map, targets and a report."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

import numpy as np

from ...core import estimators as models
from ...core.errors import UserError
from ...core.estimators.base import Classifier
from ...core.plans.building import Built
from ...core.plans.deposit_types import DEPOSIT_TYPES, DepositType
from ...core.plans.district import District
from ...core.plans.methods import METHODS, PAPER_DRAWS, Method
from ...core.plans.mineral_system import mineral_system
from ...core.plans.plan import Plan
from ...core.plans.preparing import prepare
from ...core.raster import Band, Source, sample_cells, select, write_raster
from ...core.runtime import progress
from ...core.runtime.files import AnyPath, scratch, staged
from ...core.runtime.text import tr
from ...core.space.grid import Grid
from ...core.targets.rules import TargetRules
from ...core.training.options import Options
from ...core.vector import Layer
from .knowledge import OVERLAY_FILES, map_overlay
from .mapping import FILES, prospect
from .products import MapResult, check_outputs, files_of

if TYPE_CHECKING:
    from ...core.report.page import Block

_Choice = TypeVar("_Choice")
_CELLS = 100_000  # sampled for a band's quantiles


def make_map(
    district: District,
    outputs: Mapping[str, AnyPath],
    *,
    deposits: Layer | None = None,
    deposit_type: str = "",
    method: str = "ensemble",
    nearness: bool = False,
    area: Layer | None = None,
    cell_size: float | None = None,
    grid: Grid | None = None,
    plan: Plan | None = None,
    options: Options | None = None,
    draws: int | None = None,
    targets: TargetRules | bool = True,
    title: str = "",
    inputs: Sequence[tuple[str, str]] = (),
) -> MapResult:
    """Build evidence from raw layers, and map it: all that “Make a prospectivity map” does.

    With deposits, a model learns from them and is tested on hidden ground. With only a deposit
    type, the map is a fuzzy overlay of that type's mineral system, and is untested.

    district: the raw layers.
    outputs: a path for OUTPUT, the map; and for any of CLASSES, REPORT and STACK, the evidence.
        With deposits also for SPREAD, NOVELTY, ALL_MODELS, METRICS and MODEL, which holds the plan.
    deposits: points, or polygons that are one deposit each. A field called `name` names them.
    deposit_type: a key of `DEPOSIT_TYPES`, such as "porphyry copper". It sets the pathfinders.
    method: "ensemble", "beishan", "lhasa" or "weights". Each paper builds its own evidence.
    nearness: look for ground near the known deposits, instead of new ground.
    area: polygons to map; by default the ground that the samples and rasters cover.
    cell_size: in metres; by default from the data.
    grid: the cells to map, in place of `area` and `cell_size`.
    plan: to build in place of the method's own, such as the `plan` of an earlier result.
    options: folds, seed, non-deposits and the like.
    draws: how many draws of non-deposits a paper's map averages; by default five.
    targets: whether to rank targets, or the rules to rank them by.
    title: heads the report.
    inputs: names and values for the report, to say how the run was made.
    """
    check_outputs(outputs, (*FILES, "STACK"))
    how = _chosen(METHODS, method)
    kind = _chosen(DEPOSIT_TYPES, deposit_type) if deposit_type else None
    _check_choices(deposits, kind, how, nearness, outputs)
    plan = plan or _outline(how, kind, deposits)
    options = options or Options()
    options = replace(options, draws=draws or (PAPER_DRAWS if how.from_paper else options.draws))
    if targets is True and nearness:
        targets = TargetRules(min_distance=0)
    read = files_of(*district.maps, district.samples, deposits, area)
    with progress.stage(0, 1), staged(outputs, read) as paths, scratch() as folder:
        stack = paths.pop("STACK", folder / "evidence.tif")
        prepared = 0.25 if deposits else 0.5  # of the whole time
        with progress.stage(0, prepared):
            where = grid, area, cell_size, deposits
            built = prepare(plan, district, stack, "STACK" in outputs, *where)
        dossier = district.dossier(built.plan.pathfinders, deposits, title, inputs)
        if not deposits:
            named = district.pathfinders or plan.pathfinders
            with progress.stage(prepared, 0.6):
                overlay = mineral_system(built.evidence, built.plan, cast(DepositType, kind), named)
            with progress.stage(0.6, 1):
                return map_overlay(
                    overlay, paths, targets=targets, dossier=dossier, plan=built.plan
                )
        with progress.stage(prepared, prepared):
            options = _with_rules(options, how, built, folder)
        with progress.stage(prepared, 1):
            result = prospect(
                built.evidence,
                deposits,
                _estimator(how, nearness),
                paths,
                options,
                targets,
                dossier=dossier,
                plan=built.plan,
                appendix=partial(_appendix, built, how),
            )
    study = result.study
    return MapResult(study.verdict, result.targets, dossier, built.plan, study.skill, study)


def _chosen(choices: Mapping[str, _Choice], key: str) -> _Choice:
    if key.lower() not in choices:
        raise UserError(
            tr("“{name}” is not one of: {names}.").format(name=key, names=", ".join(choices))
        )
    return choices[key.lower()]


def _check_choices(
    deposits: Layer | None,
    kind: DepositType | None,
    how: Method,
    nearness: bool,
    outputs: Mapping[str, AnyPath],
) -> None:
    usual = how is METHODS["ensemble"]
    if nearness and not usual:
        raise UserError(tr("Only the recommended ensemble can use closeness to deposits."))
    if deposits:
        return
    if not kind:
        raise UserError(tr("Give the known deposits. If there are none, choose a deposit type."))
    if nearness or not usual:
        message = tr("That method, or looking near known deposits, needs deposits. Give them.")
        raise UserError(message)
    if learned := sorted(set(outputs) - {*OVERLAY_FILES, "STACK"}):
        message = tr("Without deposits no model is trained, so there can be no {names}.")
        raise UserError(message.format(names=", ".join(learned)))


def _outline(how: Method, kind: DepositType | None, deposits: Layer | None) -> Plan:
    if not kind:
        return how.plan
    return replace(how.plan, pathfinders=kind.plan.pathfinders) if deposits else kind.plan


def _estimator(how: Method, nearness: bool) -> Classifier:
    return models.Ensemble(nearness=True) if nearness else getattr(models, how.learner)()


def _with_rules(options: Options, how: Method, built: Built, folder: Path) -> Options:
    """The options, with the ground where the method's non-deposits may fall."""
    limits = {
        built.evidence.names.index(step.bands[0]): (rule.lowest, rule.highest)
        for rule in how.non_deposits
        for step in built.plan.steps
        if (step.role, step.make) == (rule.role, rule.make)
    }
    if not limits or options.non_deposits or options.rules.allowed:
        return options
    bands = select(built.evidence, list(limits))
    sample = sample_cells(bands, _CELLS).values
    low, high = np.transpose([np.nanquantile(v, q) for v, q in zip(sample.T, limits.values())])
    for band, (lowest, highest) in zip(bands.bands, limits.values()):
        message = tr(
            "Non-deposits are drawn where “{name}” ranks between {low:.0%} and {high:.0%} of the "
            "ground."
        )
        progress.note(message.format(name=band.name, low=lowest, high=highest))
    # A gap in a band rules nothing out, or coverage would tell deposits from non-deposits.
    allowed = bands.mapped(lambda t: ~((t < low) | (t > high)).any(axis=1), [Band("Allowed")])
    write_raster(allowed, folder / "allowed.tif", compress=False)
    return replace(options, rules=replace(options.rules, allowed=Source(folder / "allowed.tif")))


def _appendix(built: Built, how: Method) -> Iterator[Block]:
    from ...core.report.sections.plan import (  # matplotlib is slow to load
        paper_figures,
        plan_section,
    )

    yield from plan_section(built.plan)
    if how.from_paper:
        yield from paper_figures(built)
