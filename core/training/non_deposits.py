"""Draw the cells that deposits are set against: non-deposits and background."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..errors import UserError
from ..evidence.distance import distance
from ..raster import Source
from ..raster.aligning import aligned
from ..raster.sampling import values_at
from ..runtime.ranks import resample
from ..runtime.text import length, tr
from ..vector import Layer, point_layer, shapes_on
from ..vector.sites import nearest_spacing
from .cell_table import CellTable


@dataclass(frozen=True)
class Rules:
    """Where non-deposits may fall, and how many are drawn.

    Parameters
    ----------
    buffer
        Metres to keep from any deposit; by default the deposits' own spacing.
    ratio
        Non-deposits for each deposit.
    avoid, avoid_distance
        Features to keep away from, and the metres; by default the nearest quarter of the ground.
    allowed
        A raster that is not 0 where they may fall.

    Examples
    --------
    >>> Rules(buffer=2000, ratio=3).ratio
    3
    """

    buffer: float | None = None
    ratio: float = 1.0
    avoid: Layer | None = None
    avoid_distance: float | None = None
    allowed: Source | None = None

    def applied(self, ground: CellTable) -> CellTable:
        """The ground, knowing which of its cells the layers rule out."""
        allowed = ground.allowed
        if self.allowed:
            mask = values_at(aligned(self.allowed.as_stored(), ground.grid), ground.numbers)[:, 0]
            allowed = allowed & (np.nan_to_num(mask) != 0)
        if self.avoid:
            distances = distance(shapes_on(self.avoid, ground.grid), ground.grid)
            metres = values_at(distances, ground.numbers)[:, 0]
            least = self.avoid_distance
            if least is None:
                least = np.quantile(metres, 0.25)
            allowed = allowed & (metres > least)
        return replace(ground, allowed=allowed)


def draw_non_deposits(
    ground: CellTable, where: np.ndarray, rules: Rules, rng: np.random.Generator
) -> np.ndarray:
    """The known barren sites among the rows `where`; if none were given, random cells."""
    if ground.barren.any():
        found = np.flatnonzero(ground.barren & where)
        if len(found) < 2:
            raise UserError(
                tr(
                    "The non-deposits lie too close together to validate on. Give more, or set "
                    "the folds to 0."
                )
            )
        return found
    deposits = ground.xy[ground.deposit & where]
    free = np.flatnonzero(ground.drawn & ground.allowed & where & ~ground.deposit)
    metres = ground.metres_to_deposit(free, known=where)
    # A deposit may lie anywhere in its cell.
    margin = np.hypot(*ground.grid.cell) / 2
    buffer = rules.buffer
    if buffer is None:  # the deposits' own spacing, unless that takes over a third of the ground
        spacing = nearest_spacing(deposits)
        buffer = min(spacing, np.quantile(metres, 1 / 3) - 1.001 * margin) if len(metres) else 0
    free = free[metres >= buffer + margin]
    wanted = max(round(rules.ratio * len(deposits)), 2)
    if len(free) < min(wanted, max(len(deposits) // 4, 5)):
        message = tr(
            "There is room for only {count:,} non-deposits, with a buffer of {buffer}. Make the "
            "buffer or the distance to avoid smaller, or allow more ground."
        )
        raise UserError(message.format(count=len(free), buffer=length(max(buffer, 0))))
    chances = ground.draw_chances(free) if ground.is_uneven else None
    return np.sort(rng.choice(free, min(wanted, len(free)), replace=False, p=chances))


def draw_background(
    ground: CellTable, where: np.ndarray, count: int, rng: np.random.Generator
) -> np.ndarray:
    free = np.flatnonzero(ground.drawn & where & ~ground.deposit)
    if len(free) < 2:
        raise UserError(tr("Nearly every cell holds a deposit. Use smaller cells or a wider area."))
    count = min(count, len(free))
    if not ground.is_uneven:
        return rng.choice(free, count, replace=False)
    return rng.permutation(free[resample(ground.draw_chances(free), count, rng)])


def sample_layer(ground: CellTable, rules: Rules, seed: int) -> Layer:
    """Deposits and non-deposits, with their evidence."""
    rng = np.random.default_rng(seed)
    others = draw_non_deposits(rules.applied(ground), ground.training, rules, rng)
    rows = np.r_[np.flatnonzero(ground.deposit), others]
    columns = {"label": ground.deposit[rows].astype(int)}
    for band, values in zip(ground.bands, ground.values[rows].T):
        if band.categories:
            labels = [None if np.isnan(code) else band.label(code) for code in values]
            values = np.array(labels, object)
        columns["label_" if band.name == "label" else band.name] = values
    grid = ground.grid
    return point_layer(tr("Training samples"), grid.to_crs(ground.xy[rows]), grid.crs, columns)
