"""The highest assays in and around a target, in the laboratory's own units."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..assays.elements import element
from ..assays.survey import Survey, read_survey
from ..errors import UserError
from ..gridding.neighbours import spacing
from ..reasons.band_titles import without_unit
from ..runtime import progress
from ..runtime.text import length, tr
from ..space.grid import round_length
from .backdrop import Backdrop
from .target_facts import Target
from .wording import three_figures

# A high value of these tells of the rock, not of ore. They are shown only when asked for.
_ROCK_FORMING = {"Si", "Al", "Ca", "Mg", "Na", "K"}
_MOST_ASKED_ELEMENTS = 4  # so that there is always room for an anomaly that nobody expected


class BestAssay(NamedTuple):
    """A value below detection is NaN: what stands in for it was never measured."""

    column: str
    value: float
    median: float  # of the whole survey
    top: float  # the share of the survey's samples that are as high
    unit: str

    @property
    def element(self) -> str:
        return without_unit(self.column)


def amount(value: float, unit: str) -> str:
    """To three figures.

    >>> amount(12345.6, "ppm"), amount(0.01667, "pct"), amount(5, "")
    ('12,300 ppm', '0.0167 %', '5')
    """
    if math.isnan(value):
        return tr("not detected")
    unit = {"pct": "%", "mgkg": "mg/kg", "ugkg": "µg/kg"}.get(unit, unit)
    return f"{three_figures(value)} {unit}".strip()


@dataclass(frozen=True)
class Assays:
    survey: Survey
    asked: list[int]  # the survey's columns that the dossier names, in its order
    reach: float  # metres: how far to look for samples around a target that has none

    @classmethod
    def of(cls, backdrop: Backdrop) -> Assays | None:
        """None without samples, or if they have no column of an element."""
        dossier, grid = backdrop.dossier, backdrop.grid
        if not dossier.samples:
            return None
        try:
            survey = read_survey(dossier.samples, grid)
        except UserError as error:
            message = tr("The sheets give no assays. {reason}")
            progress.note(message.format(reason=error), warning=True)
            return None
        columns = {element(name): index for index, name in enumerate(survey.names)}
        symbols = dict.fromkeys(map(element, dossier.elements))
        asked = [columns[symbol] for symbol in symbols if symbol in columns]
        reach = round_length(max(grid.cell_size, spacing(survey.points)))
        return cls(survey, asked[:_MOST_ASKED_ELEMENTS], reach)

    def near(self, target: Target) -> tuple[np.ndarray, str]:
        """Which samples speak for a target, and that in words.

        Those around it count only if it has none: they may be from a known mine next door.
        """
        metres = target.distances(self.survey.points, self.reach)
        if (inside := metres == 0).any():
            return inside, tr("Samples in the target: {count:,}").format(count=int(inside.sum()))
        around = np.isfinite(metres)
        message = tr("No sample is in the target. Within {distance} of it: {count:,}")
        return around, message.format(distance=length(self.reach), count=int(around.sum()))

    def best(self, near: np.ndarray, count: int) -> list[BestAssay]:
        """Among the `near` samples: the elements asked for, then the most anomalous others."""
        every = {index: self._best_of(index, near) for index in range(len(self.survey.names))}
        found = {index: assay for index, assay in every.items() if assay}
        others = [
            index
            for index, assay in found.items()
            if index not in self.asked
            and assay.top < 1
            and element(assay.column) not in _ROCK_FORMING
        ]
        order = [*self.asked, *sorted(others, key=lambda index: found[index].top)]
        return [found[index] for index in order if index in found][:count]

    def _best_of(self, index: int, near: np.ndarray) -> BestAssay | None:
        name = self.survey.names[index]
        logs = self.survey.values[index]
        known, below = ~np.isnan(logs), self.survey.below[name]
        if not (near & known).any():
            return None
        highest = np.fmax.reduce(logs[near & ~below], initial=np.nan)
        median = np.median(logs[known]) if below[known].mean() < 0.5 else np.nan
        as_high = (logs >= highest) & ~below
        return BestAssay(
            column=name,
            value=math.exp(highest),
            median=math.exp(median),
            top=1 if np.isnan(highest) else float(as_high[known].mean()),
            unit=self.survey.units[name],
        )

    def values(self, column: str) -> np.ndarray:
        return np.exp(self.survey.values[self.survey.names.index(column)].astype(float))
