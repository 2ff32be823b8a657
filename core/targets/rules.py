"""What the user asks of the targets, and the defaults that follow from the map and the deposits."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..raster import Source
from ..runtime.text import tr
from ..space.grid import Grid, round_length
from ..vector import Layer
from ..vector.sites import nearest_spacing

# By default, so many targets of full size fill the budget, and each has at least so many cells.
_TARGETS_IN_BUDGET = 100
_FEWEST_TARGET_CELLS = 9


class Sizes(NamedTuple):
    """The rules' areas, in cells."""

    budget: int
    largest: int
    smallest: int | None


@dataclass(frozen=True)
class TargetRules:
    """How much ground the targets take, in what pieces, and where they may not lie.

    Parameters
    ----------
    area_percent
        The budget, as a share of the whole map. It is spent on open ground.
    min_area, max_area
        Of one target, in km². The largest is by default a 100th of the budget.
    min_distance
        In metres from the known deposits; by default from their spacing. 0 keeps known ground.
    exclude
        Closed ground, as polygon layers, or as rasters that are not 0 where it is closed.
    occurrences
        Every known site, where the deposits are only some of them. Each target counts those that
        it holds, but does not keep away from them.

    Examples
    --------
    >>> TargetRules(area_percent=2, max_area=25, min_distance=3000).max_area
    25
    """

    area_percent: float = 5
    min_area: float | None = None
    max_area: float | None = None
    min_distance: float | None = None
    exclude: Sequence[Layer | Source] = ()
    occurrences: Layer | None = None

    def __post_init__(self) -> None:
        if not 0 < self.area_percent <= 100:
            raise UserError(tr("The area budget must be above 0 and at most 100%."))
        if self.max_area is not None and self.max_area < (self.min_area or 0):
            raise UserError(tr("The least area of a target is more than its largest area."))

    def sizes(self, grid: Grid, mapped: int) -> Sizes:
        """On a map that has `mapped` cells with a score."""
        slack = 1e-6  # 0.09 km² is nine cells of 100 m, whatever the rounding
        budget = max(int(mapped * self.area_percent / 100 + slack), 1)
        smallest = None
        if self.min_area is not None:
            smallest = math.ceil(self.min_area / grid.cell_km2 - slack)
        if self.max_area is None:
            usual = round(budget / _TARGETS_IN_BUDGET)
            largest = max(usual, _FEWEST_TARGET_CELLS, 4 * (smallest or 0))
        else:
            largest = int(self.max_area / grid.cell_km2 + slack)
        if not largest:
            message = tr("A target's largest area must be at least one cell: {area:.3g} km².")
            raise UserError(message.format(area=grid.cell_km2))
        return Sizes(budget, min(largest, budget), smallest)


def own_surroundings(deposits: np.ndarray, grid: Grid, mapped: int) -> float:
    """How far, in metres, the ground round the deposits counts as known: twice their spacing."""
    side = math.sqrt(mapped) * grid.cell_size
    cells = grid.locate(deposits)
    places = grid.positions(np.unique(cells[cells >= 0]))
    wanted = max(2 * nearest_spacing(places), 2 * grid.cell_size)
    # A few scattered deposits must not close whole districts, nor very many a quarter of the map.
    farthest = min(side / 30, side / math.sqrt(4 * math.pi * max(len(places), 1)))
    return round_length(max(min(wanted, farthest), grid.cell_size))
