"""Build a plan's evidence from a district's layers."""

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
from .district import District
from .inputs import Placed, commonest_kinds, role_titles
from .makers import MAKERS
from .plan import Plan, Role, Step, damaged_plan


class Built(NamedTuple):
    plan: Plan  # settled
    evidence: Raster
    survey: Survey | None  # the assays, as they were used


def build(plan: Plan, district: District, grid: Grid, deposits: np.ndarray) -> Built:
    """Every band of the plan, in order of name, and the plan as it was settled.

    Unless the grid has a study area, the evidence is cut to the ground that at least half of the
    surveys and rasters cover. Samples taken at the `deposits`, in the grid's metres, are not used.
    """
    placed = Placed(district, grid, plan, deposits)
    made: list[tuple[Step, list[Raster]]] = []
    steps = list(_checked(placed) if plan.settled else _for_each_layer(placed))
    for done, step in enumerate(steps):
        with progress.stage(done / len(steps), (done + 1) / len(steps)):
            step = replace(step, settings=dict(step.settings))  # for the maker to complete
            if rasters := _make(placed, step):
                made.append((step, rasters))
    if not made:
        message = tr("{plan}: none of it can be built from the layers given.")
        raise UserError(message.format(plan=plan.name))

    survey = placed.survey if any(step.role is Role.SAMPLES for step, _ in made) else None
    whole = _stacked(made, survey, grid)
    if plan.settled:
        names = [name for step in plan.steps for name in step.bands]
        if len(names) != len(whole.bands):
            raise damaged_plan(ValueError("its steps give other bands than it names"))
        whole = replace(whole, bands=tuple(replace(b, name=n) for b, n in zip(whole.bands, names)))
    else:
        plan = _settled(placed, made, whole.names, survey)
    order = sorted(range(len(whole.bands)), key=whole.names.__getitem__)
    return Built(plan, select(whole, order), survey)


def _make(placed: Placed, step: Step) -> list[Raster]:
    try:
        return list(MAKERS[step.make](placed, step))
    except (LookupError, TypeError, ValueError) as error:
        if placed.plan.settled:  # it came from a file
            raise damaged_plan(error) from error
        raise


def _for_each_layer(placed: Placed) -> Iterator[Step]:
    """An outline's steps, once for each layer in their role."""
    titles = role_titles()
    planned = {titles[step.role] for step in placed.plan.steps}
    given = dict.fromkeys(titles[role] for role in Role if placed.names(role))
    if unused := [title for title in given if title not in planned]:
        message = tr("{plan} has no use for these layers, so they are left out: {names}.")
        progress.note(message.format(plan=placed.plan.name, names=", ".join(unused)), warning=True)
    for step in placed.plan.steps:
        names = placed.names(step.role)
        for name in commonest_kinds(names) if step.role is Role.FAULT_KINDS else names:
            yield replace(step, layer=name)


def _checked(placed: Placed) -> tuple[Step, ...]:
    """A settled plan's steps, if the district has all that they need."""
    plan, titles = placed.plan, role_titles()
    absent = [titles[step.role] for step in plan.steps if not placed.names(step.role)]
    absent += [tr("DEM")] * (plan.sediments and not placed.district.dem)
    if absent:
        message = tr("The model was trained on layers that were not given: {names}.")
        raise UserError(message.format(names=", ".join(dict.fromkeys(absent))))
    return plan.steps


def _stacked(made: list[tuple[Step, list[Raster]]], survey: Survey | None, grid: Grid) -> Raster:
    rasters = [raster for _, several in made for raster in several]
    whole = replace(stack(rasters), grid=grid)
    # The first raster of the magnetics or gravity shows where it has data, as do her own files.
    roles = [step.role for step, several in made for _ in several]
    measured = [roles.index(role) for role in (Role.MAGNETICS, Role.GRAVITY) if role in roles]
    measured += [index for index, role in enumerate(roles) if role is Role.RASTERS]
    if grid.mask or not (measured or survey):
        return whole
    sampled = [coverage(survey, grid)] if survey else []

    def read(window: Window) -> np.ndarray:
        parts = {index: rasters[index].read(window) for index in measured}
        covered = mostly_covered([*parts.values(), *(raster.read(window) for raster in sampled)])
        if not covered.any():
            return blank(len(whole.bands), window)
        values = np.concatenate(
            [parts[n] if n in parts else raster.read(window) for n, raster in enumerate(rasters)]
        )
        values[:, ~covered] = np.nan
        return values

    return replace(whole, read=read)


def _settled(
    placed: Placed, made: list[tuple[Step, list[Raster]]], names: list[str], survey: Survey | None
) -> Plan:
    left = iter(names)
    steps = [
        replace(step, bands=tuple(next(left) for raster in rasters for _ in raster.bands))
        for step, rasters in made
    ]
    plan = replace(placed.plan, steps=tuple(steps), cell_size=placed.grid.cell_size)
    if not survey:
        return plan
    return replace(
        plan,
        pathfinders=tuple(placed.pathfinders.names),
        elements={name: survey.units.get(name, "") for name in survey.names},
        sediments=bool(placed.district.dem),
        levelled=bool(placed.district.survey_field),
    )
