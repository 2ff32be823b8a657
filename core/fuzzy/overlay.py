"""Fuzzy overlay: a map from knowledge alone, for ground with no known deposit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..raster import Band, Kind, Raster, Title, sample_cells, select
from ..raster.combining import no_such_band
from ..runtime import progress
from ..runtime.text import tr
from .memberships import Membership, MembershipCurve, fit_curve, ranks

OPERATORS = ("gamma", "and", "or", "sum", "product")
_MOST_SAMPLED_CELLS = 100_000  # to fit the curves
_MOST_SAMPLED_VALUES = 5_000_000
_LEAST_DEFAULT_GRADE = 0.001  # at 0, a density would veto all ground beyond its radius


class Criterion(NamedTuple):
    """One band's part in an overlay."""

    band: Band
    curve: MembershipCurve
    weight: float
    group: str
    floor: float
    typical: float  # the median membership, which stands in where the band has a gap
    ranks: tuple[np.ndarray, np.ndarray]  # of its values among the ground

    def grades(self, values: np.ndarray) -> np.ndarray:
        grades = np.maximum(self.curve(values.astype(float)), self.floor)
        return np.where(np.isnan(grades), self.typical, grades)


@dataclass(frozen=True)
class Overlay:
    """Memberships that were fitted to some evidence, and the way that they are combined."""

    evidence: Raster  # a band for each criterion
    criteria: list[Criterion]
    left_out: dict[str, str]  # bands, each with the reason
    operator: str
    gamma: float

    @classmethod
    def fit(
        cls,
        evidence: Raster,
        memberships: Sequence[Membership] = (),
        operator: str = "gamma",
        gamma: float = 0.9,
    ) -> Overlay:
        """A band without a membership takes the default. `gamma` 0 is a product, and 1 a sum."""
        given = {membership.band: membership for membership in memberships}
        if unknown := sorted(set(given) - set(evidence.names)):
            raise no_such_band(unknown[0], evidence.names)
        count = min(_MOST_SAMPLED_CELLS, _MOST_SAMPLED_VALUES // len(evidence.bands))
        sample = sample_cells(evidence, count).values
        criteria, left_out = {}, {}
        for index, (band, column) in enumerate(zip(evidence.bands, sample.T)):
            membership = given.get(band.name, Membership(band.name))
            values = column[~np.isnan(column)].astype(float)
            if reason := _reason_to_leave_out(membership, band, values):
                left_out[band.name] = reason
                note = tr("“{name}” is left out: {reason}.").format(name=band.name, reason=reason)
                progress.note(note, warning=membership.weight > 0)
            else:
                criteria[index] = _criterion(membership, band, values)
        if not criteria:
            raise UserError(tr("No band is left to combine."))
        used = select(evidence, list(criteria))
        return cls(used, list(criteria.values()), left_out, operator, gamma)

    @property
    def groups(self) -> list[list[int]]:
        """The criteria that are averaged together. One without a group stands alone."""
        members: dict[str | int, list[int]] = {}
        for index, criterion in enumerate(self.criteria):
            members.setdefault(criterion.group or index, []).append(index)
        return list(members.values())

    def grades(self, table: np.ndarray) -> np.ndarray:
        """The memberships (criteria, cells) of a table (cells, criteria)."""
        return np.array([c.grades(column) for c, column in zip(self.criteria, table.T)])

    def favourability(self, grades: np.ndarray) -> np.ndarray:
        """A group weighs as much as its mean band, however many it has."""
        weights = np.array([criterion.weight for criterion in self.criteria])
        groups = self.groups
        means = np.array([np.average(grades[g], axis=0, weights=weights[g]) for g in groups])
        powers = np.array([weights[group].mean() for group in groups])
        return combine(means, self.operator, self.gamma, powers)

    def raster(self) -> Raster:
        # A model's map may be among the evidence.
        learned = next((band.learned for band in self.evidence.bands if band.learned), None)
        band = Band.titled(Title("favourability"), Kind.FAVOURABILITY, learned=learned)
        return self.evidence.mapped(lambda table: self.favourability(self.grades(table)), [band])


def combine(grades: np.ndarray, operator: str, gamma: float, weights: np.ndarray) -> np.ndarray:
    """Along the first axis. Gamma is sum^γ × product^(1−γ).

    A weight is a power: in a sum or a product, a weight of 2 is the same band given twice.
    """
    powers = weights[:, None]
    if operator == "and":
        return (grades**powers).min(axis=0)
    if operator == "or":
        return (1 - (1 - grades) ** powers).max(axis=0)
    gamma = {"sum": 1.0, "product": 0.0}.get(operator, gamma)
    total = 1 - np.prod((1 - grades) ** powers, axis=0)
    return total**gamma * np.prod(grades ** (powers * (1 - gamma)), axis=0)


def _reason_to_leave_out(membership: Membership, band: Band, values: np.ndarray) -> str:
    if not 0 <= membership.weight <= 100:
        message = tr("The weight of “{name}” must be from 0 to 100.")
        raise UserError(message.format(name=band.name))
    if not membership.weight:
        return tr("its weight is 0")
    if not len(values):
        return tr("it has no data here")
    if band.categorical and not (membership.scores or membership.function):
        return tr("its units were given no scores")
    if membership.midpoint is None and not (membership.scores or np.ptp(values)):
        return tr("it is the same everywhere")
    return ""


def _criterion(membership: Membership, band: Band, values: np.ndarray) -> Criterion:
    curve = fit_curve(membership, band, values)
    if curve.table is None:
        message = tr(
            "“{name}”: membership {function}, midpoint {midpoint:.4g}, spread {spread:.4g}."
        )
        progress.note(message.format(name=band.name, **curve._asdict()))
    user_defined = membership.scores or (membership.midpoint, membership.spread) != (None, None)
    floor = 0.0 if user_defined else _LEAST_DEFAULT_GRADE
    typical = max(float(np.median(curve(values))), floor)
    group = membership.group.strip().casefold()
    return Criterion(band, curve, membership.weight, group, floor, typical, ranks(values))
