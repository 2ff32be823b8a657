"""Fit a plan to a district, and build its evidence from that district's layers or another's."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..assays.survey import Survey
from ..errors import UserError
from ..gridding.inverse_distance import coverage
from ..raster import Raster, select, stack
from ..raster.combining import mostly_covered
from ..raster.lazy import blank
from ..runtime import progress
from ..runtime.text import tr
from ..space.grid import Grid, Window
from ..vector.sites import Footprints
from .district import EVIDENCE, District
from .inputs import Inputs, PairedInputs, longest_kinds
from .makers import MAKERS
from .plan import FAULT_KINDS, MERGED, Plan, Step, damaged_plan, role_label


class Built(NamedTuple):
    """Unless the grid has a study area, the evidence is cut to the ground that at least half of
    the surveys and rasters cover. Its bands are in order of name."""

    plan: Plan  # fitted
    evidence: Raster
    survey: Survey | None  # the assays, as they were used


def fit_and_build(outline: Plan, district: District, grid: Grid, deposits: Footprints) -> Built:
    """Samples that were taken at the `deposits`, given in the grid's metres, are set aside."""
    inputs = Inputs(district, grid, outline, deposits)
    _warn_of_unused(inputs)
    with progress.stage(0, 0.4):
        plan = replace(outline, steps=tuple(_fitted_steps(inputs)), cell_size=grid.cell_size)
    if not plan.steps:
        message = tr("{plan}: none of it can be built from the layers given.")
        raise UserError(message.format(plan=plan.name))
    with progress.stage(0.4, 1):
        parts = _apply(plan, inputs)
    whole, survey = _stacked(plan, parts, inputs)
    names = iter(whole.names)
    steps = [
        replace(step, bands=tuple(next(names) for raster in rasters for _ in raster.bands))
        for step, rasters in zip(plan.steps, parts)
    ]
    plan = replace(plan, steps=tuple(steps))
    if survey:
        plan = replace(
            plan,
            pathfinders=tuple(inputs.pathfinders.names),
            elements={name: survey.units.get(name, "") for name in survey.names},
            sediments=bool(district.dem),
            levelled=bool(district.survey_field),
        )
    return Built(plan, _in_order(whole), survey)


def build_again(plan: Plan, district: District, grid: Grid, deposits: Footprints) -> Built:
    """A fitted plan's bands in another district, under the names that they had in the first."""
    inputs = PairedInputs(district, grid, plan, deposits)
    absent = [role_label(step.role) for step in plan.steps if not inputs.names(step.role)]
    if plan.sediments and not district.dem:
        absent.append(tr("DEM"))
    if absent:
        message = tr("The model was trained on layers that were not given: {names}.")
        raise UserError(message.format(names=", ".join(dict.fromkeys(absent))))
    try:
        parts = _apply(plan, inputs)
    except UserError:
        raise
    except (LookupError, TypeError, ValueError) as error:  # the plan came from a file
        raise damaged_plan(error) from error
    whole, survey = _stacked(plan, parts, inputs)
    names = [name for step in plan.steps for name in step.bands]
    if len(names) != len(whole.bands):
        raise damaged_plan(ValueError("its steps give other bands than it names"))
    bands = tuple(replace(band, name=name) for band, name in zip(whole.bands, names))
    return Built(plan, _in_order(replace(whole, bands=bands)), survey)


def _warn_of_unused(inputs: Inputs) -> None:
    planned = {MERGED.get(step.role, step.role) for step in inputs.plan.steps}
    given = [role for role in (*EVIDENCE, FAULT_KINDS) if inputs.names(role)]
    if unused := [role_label(role) for role in given if role not in planned]:
        message = tr("{plan} has no use for these layers, so they are left out: {names}.")
        progress.note(message.format(plan=inputs.plan.name, names=", ".join(unused)), warning=True)


def _fitted_steps(inputs: Inputs) -> Iterator[Step]:
    """The outline's steps, once for each layer in their role that lends itself."""
    for done, planned in enumerate(inputs.plan.steps):
        progress.advance(done / len(inputs.plan.steps))
        names = inputs.names(planned.role)
        for name in longest_kinds(names) if planned.role == FAULT_KINDS else names:
            step = replace(planned, layer=name)
            with progress.stage(0, 0):
                chosen = MAKERS[step.make].fit(inputs, step)
            if chosen is not None:
                yield replace(step, settings={**step.settings, **chosen})


def _apply(plan: Plan, inputs: Inputs) -> list[list[Raster]]:
    """Each step's rasters."""
    parts = []
    for done, step in enumerate(plan.steps):
        with progress.stage(done / len(plan.steps), (done + 1) / len(plan.steps)):
            made = MAKERS[step.make].apply(inputs, step)
        parts.append([made] if isinstance(made, Raster) else made)
    return parts


def _stacked(plan: Plan, parts: list[list[Raster]], inputs: Inputs) -> tuple[Raster, Survey | None]:
    grid, roles = inputs.grid, [step.role for step, made in zip(plan.steps, parts) for _ in made]
    rasters = [raster for made in parts for raster in made]
    whole = replace(stack(rasters), grid=grid)
    survey = inputs.survey if "samples" in roles else None
    # Each of the user's own files shows where it has data, as does a survey's first raster.
    measured = [
        index
        for index, role in enumerate(roles)
        if role in inputs.district.grids and (EVIDENCE[role].several or index == roles.index(role))
    ]
    if grid.mask or not (measured or survey):
        return whole, survey
    sampled = [coverage(survey, grid)] if survey else []

    def read(window: Window) -> np.ndarray:
        known = {index: rasters[index].read(window) for index in measured}
        covered = mostly_covered([*known.values(), *(raster.read(window) for raster in sampled)])
        if not covered.any():
            return blank(len(whole.bands), window)
        values = np.concatenate(
            [known[n] if n in known else raster.read(window) for n, raster in enumerate(rasters)]
        )
        values[:, ~covered] = np.nan
        return values

    return replace(whole, read=read), survey


def _in_order(raster: Raster) -> Raster:
    return select(raster, sorted(range(len(raster.bands)), key=raster.names.__getitem__))
