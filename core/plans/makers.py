"""How each step of a plan is made.

A maker yields the step's rasters, or none if the layer does not lend itself to it. It keeps the
settings that it is given, and writes in those that it had to choose, so that the same maker serves
the first district and the next.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from functools import partial

import numpy as np

from ..evidence import geology
from ..evidence.density import density, suggest_radius
from ..evidence.distance import distance
from ..evidence.intersections import intersections
from ..geochemistry.logratios import Balance, Components, well_sampled
from ..geochemistry.singularity import singularity, suggest_windows
from ..gridding.neighbours import spacing
from ..raster import Kind, Raster, select
from ..raster.combining import aligned_all
from ..runtime import progress
from ..runtime.text import tr
from ..vector import Shapes
from ..vector.segments import Strike, segments_of
from .inputs import Placed, role_titles
from .pairing import paired
from .plan import Role, Step

Maker = Callable[[Placed, Step], Iterator[Raster]]


def _distance(placed: Placed, step: Step) -> Iterator[Raster]:
    yield distance(placed.shapes(step.role, step.layer), placed.grid)


def _distance_to_edges(placed: Placed, step: Step) -> Iterator[Raster]:
    shapes = placed.shapes(step.role, step.layer)
    if shapes.polygons or placed.plan.settled:  # a dyke's line is its own edge
        yield distance(shapes, placed.grid, boundary=True)


def _distance_by_strike(placed: Placed, step: Step) -> Iterator[Raster]:
    if placed.district.strike and not placed.plan.settled:
        step.settings["strike"] = list(placed.district.strike)
    if "strike" in step.settings:
        strike = Strike(*step.settings["strike"])
        yield distance(placed.shapes(step.role, step.layer), placed.grid, strike=strike)


def _density(placed: Placed, step: Step, quartic: bool) -> Iterator[Raster]:
    yield _density_of(placed.shapes(step.role, step.layer), placed, step, quartic)


def _crossings(placed: Placed, step: Step) -> Iterator[Raster]:
    crossings = intersections([placed.shapes(step.role, step.layer)])
    if len(placed.district.faults) > 1:
        crossings = replace(crossings, name="fault intersections")
    if len(crossings.points) or placed.plan.settled:
        yield _density_of(crossings, placed, step, quartic=True)


def _density_of(shapes: Shapes, placed: Placed, step: Step, quartic: bool) -> Raster:
    if "radius" not in step.settings:
        segments = segments_of(shapes.lines + shapes.polygons)[0]
        segments = segments if len(segments) else np.stack([shapes.points] * 2, axis=1)
        step.settings["radius"] = suggest_radius(segments, placed.grid)
    return density(shapes, placed.grid, step.settings["radius"], quartic)


def _units(placed: Placed, step: Step) -> Iterator[Raster]:
    yield geology.units(placed.geology)


def _contacts(placed: Placed, step: Step) -> Iterator[Raster]:
    yield geology.contacts(placed.geology)


def _entropy(placed: Placed, step: Step) -> Iterator[Raster]:
    units, settings = placed.geology, step.settings
    if not settings:
        side = geology.suggest_window(units)
        settings.update(windows=[side * placed.grid.cell_size], units=len(units.outlines))
    yield geology.entropy(units, _sides(placed, step)[0], settings["units"])


def _sides(placed: Placed, step: Step) -> list[int]:
    """The step's windows, as the nearest odd numbers of cells."""
    return [2 * int(side / placed.grid.cell_size / 2) + 1 for side in step.settings["windows"]]


def _elements(placed: Placed, step: Step) -> Iterator[Raster]:
    yield placed.gridding(placed.survey, placed.grid)


def _pathfinders(placed: Placed, step: Step) -> Iterator[Raster]:
    if placed.pathfinders.names:
        yield placed.gridding(placed.pathfinders, placed.grid)


def _singularity(placed: Placed, step: Step) -> Iterator[Raster]:
    if not placed.pathfinders.names:
        return
    if not step.settings:
        size = placed.grid.cell_size
        sides = suggest_windows(spacing(placed.survey.points), size)
        step.settings["windows"] = [side * size for side in sides]
    yield singularity(placed.gridding(placed.pathfinders, placed.grid), _sides(placed, step))


def _balance(placed: Placed, step: Step) -> Iterator[Raster]:
    """Of the pathfinders against all the other elements."""
    whole, above = placed.composition, placed.pathfinders.names
    if 0 < len(above) < len(whole.names):
        balance = Balance.fit(whole.logs, whole.names, above)
        centre = step.settings.setdefault("centre", balance.centre.tolist())
        yield whole.raster(replace(balance, centre=np.array(centre)))


def _components(placed: Placed, step: Step) -> Iterator[Raster]:
    whole, settings = placed.composition, step.settings
    if "loadings" not in settings:
        if well_sampled(whole.logs).sum() < 3:
            return
        fitted = Components.fit(whole.logs, whole.names, settings["count"])
        settings.update(fitted.settings)
    yield whole.raster(Components.from_settings(settings))


def _as_measured(placed: Placed, step: Step) -> Iterator[Raster]:
    [raster] = aligned_all([placed.source(step.role)], placed.grid)
    yield select(raster, [0])


def _filters(placed: Placed, step: Step, kind: Kind | None = None) -> Iterator[Raster]:
    """What is derived from magnetics or gravity: all of it, or the band of one `kind`."""
    from ..geophysics.evidence import Derivation, derived_evidence  # most maps need not load it

    source = placed.source(step.role)
    if not step.settings:
        measured = "magnetic" if step.role is Role.MAGNETICS else "gravity"
        step.settings.update(asdict(Derivation.fit(measured, source)))
    if step.role not in placed.filtered:
        derivation = Derivation(**step.settings)
        placed.filtered[step.role] = derived_evidence(source, placed.grid, derivation)
    every = placed.filtered[step.role]
    yield select(every, [n for n, band in enumerate(every.bands) if kind in (None, band.kind)])


def _as_given(placed: Placed, step: Step) -> Iterator[Raster]:
    """A raster for each of her own files."""
    sources, settings = placed.district.rasters, step.settings
    given = [band.name for source in sources for band in source.bands]
    if not placed.plan.settled:
        rasters = aligned_all(sources, placed.grid, placed.district.categorical)
        codes = [band.categorical for raster in rasters for band in raster.bands]
        settings.update(names=given, categorical=codes)
        yield from rasters
        return
    pairs = paired(settings["names"], given, role_titles()[Role.RASTERS])
    places = [(source, number) for source in sources for number in range(len(source.bands))]
    for index, codes in zip(pairs, settings["categorical"]):
        source, number = places[index]
        # Codes must be known for codes before they are resampled.
        bands = [
            replace(b, categories=(b.categories or {}) if codes else None) for b in source.bands
        ]
        yield select(aligned_all([source.described_as(bands)], placed.grid)[0], [number])
    if unused := [name for index, name in enumerate(given) if index not in pairs]:
        progress.note(
            tr("Bands that the model does not use: {names}.").format(names=", ".join(unused))
        )


# The keys are written into saved models, so they never change.
MAKERS: dict[str, Maker] = {
    "distance": _distance,
    "distance to edges": _distance_to_edges,
    "distance by strike": _distance_by_strike,
    "density": partial(_density, quartic=False),
    "kernel density": partial(_density, quartic=True),
    "crossings": _crossings,
    "units": _units,
    "contacts": _contacts,
    "entropy": _entropy,
    "elements": _elements,
    "pathfinders": _pathfinders,
    "singularity": _singularity,
    "balance": _balance,
    "components": _components,
    "as measured": _as_measured,
    "filters": _filters,
    "reduced": partial(_filters, kind=Kind.FIELD),
    "anomaly": partial(_filters, kind=Kind.RESIDUAL),
    "edges": partial(_filters, kind=Kind.GRADIENT),
    "as given": _as_given,
}
