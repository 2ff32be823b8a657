"""What a map can say of its targets: why each one scores, and how firmly."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..raster import Raster
from ..raster.sampling import values_at
from ..space import crs
from ..space.grid import Grid
from .growing import Grown
from .stability import OpenGround, sample_targets, stability

if TYPE_CHECKING:  # targets without a model need no scikit-learn
    from ..estimators.base import Classifier

_MOST_REASONS = 3


class Reason(NamedTuple):
    text: str
    strength: float  # its share, from 0 to 1, of all that lifts the score


@dataclass(frozen=True)
class Explainer:
    """The evidence behind a map, and how it becomes reasons.

    features: the raster that the scores were made from, on any grid.
    reasons: from its values at some places (places, bands), each one's reasons, strongest first.
    refits: gives the model again, fitted with parts of the ground left out.
    """

    features: Raster
    reasons: Callable[[np.ndarray], list[list[Reason]]]
    refits: Callable[[], Sequence[Classifier]] | None = None

    def fields(self, targets: Grown, grid: Grid, ground: OpenGround) -> dict[str, np.ndarray]:
        count, cells = len(targets.cells), targets.peak_cell
        if self.refits:
            inside = sample_targets(targets.ranks, targets.cells)
            cells = np.r_[cells, ground.sample, inside.ravel()]
        # All in one pass, as features are costly to compute.
        rows = self._at(grid.to_crs(grid.positions(cells)), grid.crs)
        at_peaks, of_ground, of_targets = np.split(rows, [count, count + len(ground.sample)])
        fields = no_explanation(count)
        for index, found in enumerate(self.reasons(at_peaks)):
            found = found[:_MOST_REASONS]
            fields["reasons"][index] = "; ".join(reason.text.replace(";", ",") for reason in found)
            fields["strengths"][index] = "; ".join(f"{reason.strength:.2f}" for reason in found)
        if self.refits:
            share = targets.cells.sum() / ground.total
            of_targets = of_targets.reshape(*inside.shape, -1)
            fields["stability"] = stability(self.refits(), of_targets, of_ground, share).round(2)
        return fields

    def _at(self, xy: np.ndarray, system: str) -> np.ndarray:
        """The features at points in a CRS; NaN beyond them."""
        grid = self.features.grid
        cells = grid.locate(grid.to_metres(crs.transform(xy, system, grid.crs)))
        rows = values_at(self.features, np.maximum(cells, 0))
        rows[cells < 0] = np.nan
        return rows


def no_explanation(count: int) -> dict[str, np.ndarray]:
    texts = {name: np.full(count, None, object) for name in ("reasons", "strengths")}
    return {"stability": np.full(count, np.nan), **texts}
