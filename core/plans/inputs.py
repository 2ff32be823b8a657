"""A district's layers on the study grid, by their role in a plan. Each is read once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import cast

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
from ..raster import Raster, Source
from ..runtime import progress
from ..runtime.text import tr, unique_names
from ..space.grid import Grid
from ..vector import Layer, Shapes, shapes_on
from ..vector.segments import lengths, segments_of
from ..vector.shapes import Part
from .district import District
from .pairing import paired, survey_like
from .plan import Plan, Role

_MOST_KINDS = 8  # of fault; each adds two bands, and a field with more is seldom a classification


def role_titles() -> dict[Role, str]:
    """As the dialog calls them."""
    return {
        **dict.fromkeys((Role.FAULTS, Role.ALL_FAULTS), tr("Faults")),
        Role.FAULT_KINDS: tr("Kinds of fault"),
        **dict.fromkeys((Role.INTRUSIONS, Role.ALL_INTRUSIONS), tr("Intrusions")),
        Role.FEATURES: tr("Other features"),
        Role.GEOLOGY: tr("Geology"),
        Role.SAMPLES: tr("Samples"),
        Role.MAGNETICS: tr("Magnetics"),
        Role.GRAVITY: tr("Gravity"),
        Role.RASTERS: tr("Other rasters"),
    }


@dataclass
class Placed:
    district: District
    grid: Grid
    plan: Plan
    deposits: np.ndarray  # in the grid's metres
    filtered: dict[Role, Raster] = field(default_factory=dict)  # potential fields, once derived

    def names(self, role: Role) -> list[str]:
        """Of the layers in a role."""
        if role in self._shapes:
            return [shapes.name for shapes in self._shapes[role]]
        if role is Role.RASTERS:  # they are paired band by band, so they count as one
            return [", ".join(s.name for s in self.district.rasters)] * bool(self.district.rasters)
        layer = getattr(self.district, role.value)
        return [layer.name] if layer else []

    def shapes(self, role: Role, name: str) -> Shapes:
        """The layer that has this name in the plan."""
        given = self._shapes[role]
        if not self.plan.settled:
            return given[self.names(role).index(name)]
        wanted = list(dict.fromkeys(step.layer for step in self.plan.steps if step.role is role))
        by_order = role is not Role.FAULT_KINDS  # kinds come in no order that the user chose
        if by_order and len(wanted) == 1:
            given = _merged(given, name)
        pairs = paired(wanted, [s.name for s in given], role_titles()[role], by_order)
        return replace(given[pairs[wanted.index(name)]], name=name)

    def source(self, role: Role) -> Source:
        """The magnetics or the gravity."""
        return getattr(self.district, role.value)

    @cached_property
    def _shapes(self) -> dict[Role, list[Shapes]]:
        district = self.district
        groups = district.faults, district.intrusions, district.features
        names = iter(unique_names(layer.name for layers in groups for layer in layers))
        faults, intrusions, features = (
            [replace(shapes_on(layer, self.grid), name=next(names)) for layer in layers]
            for layers in groups
        )
        return {
            Role.FAULTS: faults,
            Role.ALL_FAULTS: _merged(faults, "faults"),
            Role.FAULT_KINDS: _by_kind(district.faults, faults, district.fault_field),
            Role.INTRUSIONS: intrusions,
            Role.ALL_INTRUSIONS: _merged(intrusions, "intrusions"),
            Role.FEATURES: features,
        }

    @cached_property
    def geology(self) -> Geology:
        layer = cast(Layer, self.district.geology)  # a step exists only if its layer does
        if not self.district.geology_field:
            message = tr("Choose the field of “{name}” that names its units.")
            raise UserError(message.format(name=layer.name))
        return Geology.read(layer, self.district.geology_field, self.grid)

    @cached_property
    def survey(self) -> Survey:
        district, samples = self.district, cast(Layer, self.district.samples)
        if self.plan.settled:
            survey = survey_like(self.plan.elements, samples, self.grid)
        else:
            also = district.pathfinders
            survey = read_survey(samples, self.grid, district.elements, also=also)
        survey = without_mine_samples(survey, self.deposits, self.grid.cell_size)
        if district.survey_field:
            return level_surveys(survey, samples.column(district.survey_field)).after
        if self.plan.levelled:
            message = tr(
                "The model's samples were levelled by survey. If these come from several surveys, "
                "give their survey field too."
            )
            progress.note(message, warning=True)
        return survey

    @cached_property
    def gridding(self) -> Gridding:
        """Stream sediments speak for their catchments; other samples for the ground round them."""
        dem = self.district.dem
        if dem and (self.plan.sediments or not self.plan.settled):
            return trace_catchments(dem, self.survey.points, self.grid).gridded
        if dem:
            message = tr("The model's samples were not gridded by catchment, so the DEM is unused.")
            progress.note(message, warning=True)
        return interpolate

    @cached_property
    def composition(self) -> Composition:
        return Composition.of_samples(self.survey, self.grid, self.gridding)

    @cached_property
    def pathfinders(self) -> Survey:
        """Those that she named; else those of the plan's that the samples have."""
        names, wished = self.survey.names, self.plan.pathfinders
        if named := wished if self.plan.settled else self.district.pathfinders:
            chosen = list(dict.fromkeys(find_element(name, names) for name in named))
        else:
            columns = {element(name): index for index, name in reversed(list(enumerate(names)))}
            chosen = [columns[symbol] for symbol in wished if symbol in columns]
            if absent := [symbol for symbol in wished if symbol not in columns]:
                message = tr("Pathfinders that the samples lack, and that are left out: {names}.")
                progress.note(message.format(names=", ".join(absent)), warning=not chosen)
        values = self.survey.values[chosen]
        return replace(self.survey, names=[names[index] for index in chosen], values=values)


def _merged(layers: list[Shapes], name: str) -> list[Shapes]:
    """Several layers as one, under this name. A single layer keeps its own."""
    if len(layers) < 2:
        return layers
    points = np.concatenate([shapes.points for shapes in layers])
    features = np.concatenate([shapes.point_features for shapes in layers])
    lines = [part for shapes in layers for part in shapes.lines]
    return [Shapes(name, points, features, lines, [p for s in layers for p in s.polygons])]


def _by_kind(layers: Sequence[Layer], faults: list[Shapes], field: str) -> list[Shapes]:
    """The lines of each kind, longest first. A layer without the field adds none."""
    if not field:
        return []
    kinds: dict[str, list[Part]] = defaultdict(list)
    for layer, shapes in zip(layers, faults):
        if field in layer.columns:
            # `Thrust` and `THRUST` are one kind.
            labels = [unit_name(value).lower() for value in layer.columns[field]]
            for part in shapes.lines:
                kinds[labels[part.feature]].append(part)
    kinds.pop("", None)
    if not kinds:
        message = tr("No fault has a kind in a field called “{field}”.")
        raise UserError(message.format(field=field))
    order = sorted(kinds, key=lambda kind: (-lengths(segments_of(kinds[kind])[0]).sum(), kind))
    none = np.zeros((0, 2)), np.zeros(0, int)
    names = [kind if "fault" in kind else f"{kind} faults" for kind in order]
    return [Shapes(name, *none, kinds[kind], []) for name, kind in zip(names, order)]


def commonest_kinds(names: list[str]) -> list[str]:
    if len(names) > _MOST_KINDS:
        message = tr("Of {count:,} kinds of fault, the {most} longest get bands of their own.")
        progress.note(message.format(count=len(names), most=_MOST_KINDS), warning=True)
    return names[:_MOST_KINDS]
