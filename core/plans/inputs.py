"""A district's layers on the study grid, as a plan's steps ask for them. Each is read once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from ..assays.elements import element, find_element
from ..assays.survey import Survey, read_survey
from ..errors import UserError
from ..evidence.geology import Geology, unit_name
from ..geochemistry.levelling import level_surveys
from ..geochemistry.logratios import Composition
from ..geochemistry.mine_samples import without_mine_samples
from ..gridding.inverse_distance import Gridding, interpolate
from ..hydrology.streams import trace_catchments
from ..raster import Raster, Source, select
from ..raster.combining import aligned_all
from ..runtime import progress
from ..runtime.text import split_names, tr, unique_names
from ..space.grid import Grid
from ..vector import Layer, Shapes, shapes_on
from ..vector.segments import lengths, segments_of
from ..vector.shapes import Part
from ..vector.sites import Footprints
from .district import ROLES, District
from .pairing import paired, survey_like
from .plan import FAULT_KINDS, MERGED, Plan, Step, role_label

_Kept = TypeVar("_Kept")
_MOST_KINDS = 8  # of fault; each adds two bands, and a field with more is seldom a classification


@dataclass
class Inputs:
    """Of the district that a plan is fitted to."""

    district: District
    grid: Grid
    plan: Plan
    deposits: Footprints  # in the grid's metres: the samples that were taken there are set aside
    _kept: dict[object, Any] = field(default_factory=dict)

    def once(self, key: object, make: Callable[[], _Kept]) -> _Kept:
        """What several steps share, or what a step needs both to fit and to apply."""
        if key not in self._kept:
            self._kept[key] = make()
        return self._kept[key]

    def names(self, role: str) -> list[str]:
        """Of the layers in a role, each of which gets steps of its own."""
        if role in MERGED or role == FAULT_KINDS or role in self._drawn:
            return [shapes.name for shapes in self._shapes_in(role)]
        # Rasters are paired band by band, so they count as one.
        names = [layer.name for layer in self.district.given(role)]
        return [", ".join(names)] if names else []

    def shapes(self, step: Step) -> Shapes:
        if step.role not in (*MERGED, FAULT_KINDS, *self._drawn):  # a role of one layer
            return shapes_on(self.district.given(step.role)[0], self.grid)
        return self._among(self._shapes_in(step.role), step)

    def _among(self, given: list[Shapes], step: Step) -> Shapes:
        return next(shapes for shapes in given if shapes.name == step.layer)

    def source(self, step: Step) -> Source:
        """Of a role that takes one raster."""
        return self.district.given(step.role)[0]

    def rasters(self, step: Step) -> list[Raster]:
        """Of a role that takes several: one for each file."""
        sources = self.district.given(step.role)
        bands = [band.name for source in sources for band in source.bands]
        codes = split_names(self.district.categorical, bands)
        return self.once(step.role, lambda: aligned_all(sources, self.grid, codes))

    @cached_property
    def _drawn(self) -> dict[str, list[Shapes]]:
        """Of the roles that take several layers, with no two under one name."""
        roles = [role for role in self.district.maps if ROLES[role].several]
        layers = [(role, layer) for role in roles for layer in self.district.given(role)]
        drawn: dict[str, list[Shapes]] = {role: [] for role in roles}
        for (role, layer), name in zip(layers, unique_names(layer.name for _, layer in layers)):
            drawn[role].append(replace(shapes_on(layer, self.grid), name=name))
        return drawn

    def _shapes_in(self, role: str) -> list[Shapes]:
        if role in MERGED:
            return _merged(self._drawn[MERGED[role]], MERGED[role])
        return self._fault_kinds if role == FAULT_KINDS else self._drawn[role]

    @cached_property
    def _fault_kinds(self) -> list[Shapes]:
        district = self.district
        if not district.fault_field:
            return []
        return _by_kind(district.given("faults"), self._drawn["faults"], district.fault_field)

    @cached_property
    def geology(self) -> Geology:
        [layer] = self.district.given("geology")
        if not self.district.geology_field:
            message = tr("Choose the field of “{name}” that names its units.")
            raise UserError(message.format(name=layer.name))
        return Geology.read(layer, self.district.geology_field, self.grid)

    @cached_property
    def survey(self) -> Survey:
        [samples] = self.district.given("samples")
        survey = without_mine_samples(self._assays(samples), self.deposits, self.grid.cell_size)
        if self.district.survey_field:
            return level_surveys(survey, samples.column(self.district.survey_field)).after
        return survey

    def _assays(self, samples: Layer) -> Survey:
        elements = split_names(self.district.elements, samples.columns)
        pathfinders = split_names(self.district.pathfinders)
        return read_survey(samples, self.grid, elements, also=pathfinders)

    @cached_property
    def gridding(self) -> Gridding:
        """Stream sediments speak for their catchments; other samples for the ground round them."""
        if dem := self._dem():
            return trace_catchments(dem, self.survey.points, self.grid).gridded
        return interpolate

    def _dem(self) -> Source | None:
        return next(iter(self.district.given("dem")), None)

    @cached_property
    def composition(self) -> Composition:
        return Composition.of_samples(self.survey, self.grid, self.gridding)

    @cached_property
    def pathfinders(self) -> Survey:
        every = self.survey
        found = [find_element(name, every.names) for name in self._pathfinders()]
        chosen = list(dict.fromkeys(found))
        return replace(every, names=[every.names[n] for n in chosen], values=every.values[chosen])

    def _pathfinders(self) -> Sequence[str]:
        """Those that the user named; else those of the plan's that the samples have."""
        if named := split_names(self.district.pathfinders):
            return named
        columns = {element(name): name for name in reversed(self.survey.names)}
        found = [columns[symbol] for symbol in self.plan.pathfinders if symbol in columns]
        if absent := [symbol for symbol in self.plan.pathfinders if symbol not in columns]:
            message = tr("Pathfinders that the samples lack, and that are left out: {names}.")
            progress.note(message.format(names=", ".join(absent)), warning=not found)
        return found


class PairedInputs(Inputs):
    """Of another district, whose layers, bands and columns stand in for a fitted plan's."""

    def _among(self, given: list[Shapes], step: Step) -> Shapes:
        wanted = list(dict.fromkeys(s.layer for s in self.plan.steps if s.role == step.role))
        by_order = step.role != FAULT_KINDS  # kinds come in no order that the user chose
        if by_order and len(wanted) == 1:
            given = _merged(given, step.layer)
        pairs = paired(wanted, [shapes.name for shapes in given], role_label(step.role), by_order)
        return replace(given[pairs[wanted.index(step.layer)]], name=step.layer)

    def rasters(self, step: Step) -> list[Raster]:
        """One for each band that the plan has."""
        sources = self.district.given(step.role)
        places = [(source, number) for source in sources for number in range(len(source.bands))]
        given = [source.bands[number].name for source, number in places]
        pairs = paired(step.settings["names"], given, role_label(step.role))
        if unused := [name for index, name in enumerate(given) if index not in pairs]:
            message = tr("Bands that the model does not use: {names}.")
            progress.note(message.format(names=", ".join(unused)))
        rasters = []
        for index, holds_codes in zip(pairs, step.settings["categorical"]):
            source, number = places[index]
            # Codes must be known for codes before they are resampled.
            bands = [
                replace(band, categories=(band.categories or {}) if holds_codes else None)
                for band in source.bands
            ]
            [whole] = aligned_all([source.described_as(bands)], self.grid)
            rasters.append(select(whole, [number]))
        return rasters

    def _assays(self, samples: Layer) -> Survey:
        if self.plan.levelled and not self.district.survey_field:
            message = tr(
                "The model's samples were levelled by survey. If these come from several surveys, "
                "give their survey field too."
            )
            progress.note(message, warning=True)
        return survey_like(self.plan.elements, samples, self.grid)

    def _dem(self) -> Source | None:
        if self.district.dem and not self.plan.sediments:
            message = tr("The model's samples were not gridded by catchment, so the DEM is unused.")
            progress.note(message, warning=True)
            return None
        return super()._dem()

    def _pathfinders(self) -> Sequence[str]:
        return self.plan.pathfinders


def _merged(layers: list[Shapes], name: str) -> list[Shapes]:
    """Several layers as one, under this name. A single layer keeps its own."""
    if len(layers) < 2:
        return layers
    points = np.concatenate([shapes.points for shapes in layers])
    features = np.concatenate([shapes.point_features for shapes in layers])
    lines = [part for shapes in layers for part in shapes.lines]
    polygons = [part for shapes in layers for part in shapes.polygons]
    return [Shapes(name, points, features, lines, polygons)]


def _by_kind(layers: Sequence[Layer], faults: list[Shapes], field: str) -> list[Shapes]:
    """The lines of each kind, longest first. A layer without the field adds none."""
    kinds: dict[str, list[Part]] = defaultdict(list)
    for layer, shapes in zip(layers, faults):
        if field.casefold() in map(str.casefold, layer.columns):
            # `Thrust` and `THRUST` are one kind.
            labels = [unit_name(value).lower() for value in layer.column(field)]
            for part in shapes.lines:
                kinds[labels[part.feature]].append(part)
    kinds.pop("", None)
    if not kinds:
        message = tr("No fault has a kind in a field called “{field}”.")
        raise UserError(message.format(field=field))
    found = []
    for kind in sorted(kinds, key=lambda kind: (-lengths(segments_of(kinds[kind])[0]).sum(), kind)):
        name = kind if "fault" in kind else f"{kind} faults"
        found.append(Shapes(name, np.zeros((0, 2)), np.zeros(0, int), kinds[kind], []))
    return found


def longest_kinds(names: list[str]) -> list[str]:
    if len(names) > _MOST_KINDS:
        message = tr("Of {count:,} kinds of fault, the {most} longest get bands of their own.")
        progress.note(message.format(count=len(names), most=_MOST_KINDS), warning=True)
    return names[:_MOST_KINDS]
