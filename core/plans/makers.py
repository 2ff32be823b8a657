"""How each step of a plan is made.

As with an estimator, `fit` chooses the settings from the first district's data, and `apply` builds
the bands by those settings, there or in any other district.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ..evidence import geology
from ..evidence.density import density, suggest_radius
from ..evidence.distance import distance
from ..evidence.intersections import intersections
from ..geochemistry.logratios import Balance, Components, well_sampled
from ..geochemistry.singularity import singularity, suggest_windows
from ..geophysics.evidence import Derivation, derived_evidence, reduced_field
from ..gridding.neighbours import spacing
from ..raster import Kind, Raster, select
from ..raster.combining import aligned_all
from ..vector import Shapes
from ..vector.segments import Strike, segments_of
from .inputs import Inputs
from .plan import Settings, Step


def _as_planned(inputs: Inputs, step: Step) -> Settings | None:
    return {}


class Maker(NamedTuple):
    apply: Callable[[Inputs, Step], Raster | list[Raster]]
    # Gives the settings to add to the step's own; or None, if the layer does not lend itself.
    fit: Callable[[Inputs, Step], Settings | None] = _as_planned


# Faults, intrusions and other features


def _distance(inputs: Inputs, step: Step, boundary: bool = False) -> Raster:
    strike = Strike(*step.settings["strike"]) if "strike" in step.settings else None
    return distance(inputs.shapes(step), inputs.grid, boundary, strike)


def _fit_edges(inputs: Inputs, step: Step) -> Settings | None:
    return {} if inputs.shapes(step).polygons else None  # a dyke's line is its own edge


def _fit_strike(inputs: Inputs, step: Step) -> Settings | None:
    district = inputs.district
    if district.strike is not None:
        return {"strike": [district.strike, district.tolerance]}
    return {} if "strike" in step.settings else None


def _density(inputs: Inputs, step: Step, quartic: bool) -> Raster:
    return density(inputs.shapes(step), inputs.grid, step.settings["radius"], quartic)


def _fit_radius(inputs: Inputs, step: Step) -> Settings | None:
    shapes = inputs.shapes(step)
    segments = segments_of(shapes.lines + shapes.polygons)[0]
    return _radius(segments, inputs) if len(segments) else _radius_of_points(shapes, inputs)


def _crossings(inputs: Inputs, step: Step) -> Raster:
    return density(_junctions(inputs, step), inputs.grid, step.settings["radius"], quartic=True)


def _fit_crossings(inputs: Inputs, step: Step) -> Settings | None:
    junctions = _junctions(inputs, step)
    return _radius_of_points(junctions, inputs) if len(junctions.points) else None


def _junctions(inputs: Inputs, step: Step) -> Shapes:
    merged = len(inputs.district.given("faults")) > 1
    return inputs.once(step.make + step.layer, lambda: intersections([inputs.shapes(step)], merged))


def _radius_of_points(shapes: Shapes, inputs: Inputs) -> Settings:
    return _radius(np.stack([shapes.points, shapes.points], axis=1), inputs)


def _radius(segments: np.ndarray, inputs: Inputs) -> Settings:
    return {"radius": suggest_radius(segments, inputs.grid)}


# Geology


def _units(inputs: Inputs, step: Step) -> Raster:
    return geology.units(inputs.geology)


def _contacts(inputs: Inputs, step: Step) -> Raster:
    return geology.contacts(inputs.geology)


def _entropy(inputs: Inputs, step: Step) -> Raster:
    [side] = _sides(inputs, step)
    return geology.entropy(inputs.geology, side, step.settings["units"])


def _fit_entropy(inputs: Inputs, step: Step) -> Settings | None:
    metres = geology.suggest_window(inputs.geology) * inputs.grid.cell_size
    return {"windows": [metres], "units": len(inputs.geology.outlines)}


def _sides(inputs: Inputs, step: Step) -> list[int]:
    """The step's windows, as the nearest odd numbers of cells."""
    return [2 * int(side / inputs.grid.cell_size / 2) + 1 for side in step.settings["windows"]]


# Samples


def _elements(inputs: Inputs, step: Step) -> Raster:
    return inputs.gridding(inputs.survey, inputs.grid)


def _pathfinders(inputs: Inputs, step: Step) -> Raster:
    return inputs.gridding(inputs.pathfinders, inputs.grid)


def _fit_pathfinders(inputs: Inputs, step: Step) -> Settings | None:
    return {} if inputs.pathfinders.names else None


def _singularity(inputs: Inputs, step: Step) -> Raster:
    return singularity(_pathfinders(inputs, step), _sides(inputs, step))


def _fit_singularity(inputs: Inputs, step: Step) -> Settings | None:
    if not inputs.pathfinders.names:
        return None
    cell_size = inputs.grid.cell_size
    sides = suggest_windows(spacing(inputs.survey.points), cell_size)
    return {"windows": [side * cell_size for side in sides]}


def _balance(inputs: Inputs, step: Step) -> Raster:
    balance = replace(_pathfinders_balance(inputs), centre=np.array(step.settings["centre"]))
    return inputs.composition.raster(balance)


def _fit_balance(inputs: Inputs, step: Step) -> Settings | None:
    if not 0 < len(inputs.pathfinders.names) < len(inputs.survey.names):
        return None
    return {"centre": _pathfinders_balance(inputs).centre.tolist()}


def _pathfinders_balance(inputs: Inputs) -> Balance:
    """Against all the other elements."""
    whole = inputs.composition
    return Balance.fit(whole.logs, whole.names, inputs.pathfinders.names)


def _components(inputs: Inputs, step: Step) -> Raster:
    return inputs.composition.raster(Components.from_settings(step.settings))


def _fit_components(inputs: Inputs, step: Step) -> Settings | None:
    whole = inputs.composition
    if well_sampled(whole.logs).sum() < 3:
        return None
    return Components.fit(whole.logs, whole.names, step.settings["count"]).settings


# Rasters


def _as_measured(inputs: Inputs, step: Step) -> Raster:
    [raster] = aligned_all([inputs.source(step)], inputs.grid)
    return select(raster, [0])


def _reduced(inputs: Inputs, step: Step) -> Raster:
    return reduced_field(inputs.source(step), inputs.grid, Derivation(**step.settings))


def _filters(inputs: Inputs, step: Step, kind: Kind | None = None) -> Raster:
    """What is derived from magnetics or gravity: all of it, or the band of one `kind`."""
    source, settings = inputs.source(step), Derivation(**step.settings)
    derive = partial(derived_evidence, source, inputs.grid, settings)
    every = inputs.once(("filters", step.role), derive)
    return select(every, [n for n, band in enumerate(every.bands) if kind in (None, band.kind)])


def _fit_filters(inputs: Inputs, step: Step) -> Settings | None:
    field = "magnetic" if step.role == "magnetics" else "gravity"
    return asdict(Derivation.fit(field, inputs.source(step)))


def _as_given(inputs: Inputs, step: Step) -> list[Raster]:
    return inputs.rasters(step)


def _fit_as_given(inputs: Inputs, step: Step) -> Settings | None:
    sources = inputs.district.given(step.role)
    return {
        "names": [band.name for source in sources for band in source.bands],
        "categorical": [band.categorical for r in inputs.rasters(step) for band in r.bands],
    }


# The keys are written into saved models, so they never change.
MAKERS = {
    "distance": Maker(_distance),
    "distance to edges": Maker(partial(_distance, boundary=True), _fit_edges),
    "distance by strike": Maker(_distance, _fit_strike),
    "density": Maker(partial(_density, quartic=False), _fit_radius),
    "kernel density": Maker(partial(_density, quartic=True), _fit_radius),
    "crossings": Maker(_crossings, _fit_crossings),
    "units": Maker(_units),
    "contacts": Maker(_contacts),
    "entropy": Maker(_entropy, _fit_entropy),
    "elements": Maker(_elements),
    "pathfinders": Maker(_pathfinders, _fit_pathfinders),
    "singularity": Maker(_singularity, _fit_singularity),
    "balance": Maker(_balance, _fit_balance),
    "components": Maker(_components, _fit_components),
    "as measured": Maker(_as_measured),
    "reduced": Maker(_reduced, _fit_filters),
    "filters": Maker(_filters, _fit_filters),
    "anomaly": Maker(partial(_filters, kind=Kind.RESIDUAL), _fit_filters),
    "edges": Maker(partial(_filters, kind=Kind.GRADIENT), _fit_filters),
    "as given": Maker(_as_given, _fit_as_given),
}
