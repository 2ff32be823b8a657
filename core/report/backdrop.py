"""A dossier's layers on the grid of a map: what lies under and around the targets."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..evidence.geology import unit_name
from ..space.grid import Grid
from ..vector import shapes_on
from ..vector.polygons import inner_points, largest_parts
from ..vector.shapes import Part, Shapes
from .dossier import Dossier

# Fields are guessed from these patterns, the likeliest first.
DEPOSIT_NAMES = (
    r"(dep(osit)?|site|mine|prospect|occ(urrence)?)?[_ ]?name|nombre|名称|矿[床点]名称?",
    r"deposit|site|mine|prospect|occurrence|yacimiento|矿[床点]",
    r".*(name|nombre|名称).*",
)
UNIT_NAMES = (
    r"(rock|unit|strat|lith\w*)[_ ]?(name|type)|litho?(logy)?|litolog[ií]a|rock|岩性",
    r"formation|strat(?!no).*|(map|main|geol\w*|rock)?[_ ]?unit|geology|unidad|地层.*",
)


def likely_field(fields: Sequence[str], patterns: Sequence[str]) -> str:
    """The first of the fields that fits the earliest pattern; empty if none does.

    >>> likely_field(["rept_names", "site_type", "site"], DEPOSIT_NAMES)
    'site'
    """
    fits = (name for pattern in patterns for name in fields if re.fullmatch(pattern, name, re.I))
    return next(fits, "")


def as_text(value: object) -> str:
    """A cell on one line; empty if it is missing. Whole numbers, such as codes, have no `.0`."""
    return " ".join(unit_name(value).split())


def box_of(points: np.ndarray) -> np.ndarray:
    """Their least corner and their greatest."""
    return np.array([points.min(axis=0), points.max(axis=0)])


@dataclass(frozen=True)
class Backdrop:
    """All in grid metres. Each layer is converted once, when it is first wanted."""

    dossier: Dossier
    grid: Grid

    @cached_property
    def faults(self) -> list[Shapes]:
        return [shapes_on(layer, self.grid) for layer in self.dossier.faults]

    @cached_property
    def outlines(self) -> list[Shapes]:
        return [shapes_on(layer, self.grid) for layer in self.dossier.outlines]

    @cached_property
    def units(self) -> list[tuple[str, Part]]:
        """Each polygon of the geological map that has a unit, with the unit's name."""
        geology = self.dossier.geology
        field = self.dossier.geology_field
        if not (geology and field):
            return []
        names = [as_text(value) for value in geology.column(field)]
        polygons = shapes_on(geology, self.grid).polygons
        return [(names[part.feature], part) for part in polygons if names[part.feature]]

    def units_reaching(self, box: np.ndarray) -> list[tuple[str, Part]]:
        """Those whose own box meets this one."""
        least, greatest = self._unit_boxes.transpose(1, 0, 2)
        meets = np.all((least <= box[1]) & (greatest >= box[0]), axis=1)
        return [self.units[index] for index in np.flatnonzero(meets)]

    @cached_property
    def _unit_boxes(self) -> np.ndarray:
        return np.reshape([box_of(part.paths[0]) for _, part in self.units], (-1, 2, 2))

    @cached_property
    def deposits(self) -> tuple[np.ndarray, list[str]]:
        """A point for each deposit, and its name, which may be empty."""
        layer = self.dossier.deposits
        if not layer:
            return np.zeros((0, 2)), []
        shapes = shapes_on(layer, self.grid)
        points = np.r_[shapes.points, inner_points(shapes.polygons)]
        features = [*shapes.point_features, *largest_parts(shapes.polygons)]
        names = layer.columns.get(self.dossier.deposit_field, [None] * len(layer.geometries))
        return points, [as_text(names[row]) for row in features]
