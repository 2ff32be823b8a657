"""Whether new evidence is of the kind, and the ground of the sort, that a model learned from."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..raster import Band, Kind, Raster, sample_cells
from ..raster.sampling import values_at
from ..runtime import progress
from ..runtime.ranks import rank_among
from ..runtime.text import tr
from ..space.grid import carried
from .trained_model import Model

_CELLS = 4000
_NOVEL = 1.5  # times the novelty that holds 95% of the training ground
_NEARLY_EMPTY = 0.5  # of the share of the ground that a band covered in training
_TELLING = 0.1  # of the ground: less that is unfamiliar is no news
# We make these in fixed units, so they can be unfamiliar but never in the wrong ones.
_OWN_UNITS = {Kind.DISTANCE, Kind.DENSITY, Kind.ENTROPY, Kind.SINGULARITY, Kind.SINGULARITY_FIT}
_OWN_UNITS |= {Kind.COMPONENT, Kind.BALANCE, Kind.TILT}


class Familiarity(NamedTuple):
    unfamiliar: float  # the share of the ground that is unlike any training ground
    beyond: dict[str, float]  # for each band, the share of the ground outside its training range
    nearly_empty: dict[str, float]  # the bands that cover little of it, and how much


def familiarity(model: Model, evidence: Raster) -> Familiarity:
    """Refuse a band that is empty or in other units, and note how much ground is unfamiliar."""
    bands = model.features.bands
    new, old = sample_cells(evidence, _CELLS).values, model.training.table[:, : len(bands)]
    beyond = {band.name: _beyond(band, *values) for band, *values in zip(bands, new.T, old.T)}
    unfamiliar = float(np.mean(model.novelty_of(new) > _NOVEL))
    worst = sorted(beyond, key=beyond.__getitem__, reverse=True)[:5]
    if worst := [f"{name} {beyond[name]:.0%}" for name in worst if beyond[name] > _TELLING]:
        message = tr("Ground with values beyond those that the model learned from: {shares}.")
        progress.note(message.format(shares="; ".join(worst)), warning=True)
    message = tr("{share:.0%} of the ground is unfamiliar: unlike any that the model learned from.")
    progress.note(message.format(share=unfamiliar), warning=unfamiliar > _TELLING)
    here, there = (1 - np.isnan(values).mean(axis=0) for values in (new, old))
    nearly_empty = {
        band.name: float(now)
        for band, now, then in zip(bands, here, there)
        if now < _NEARLY_EMPTY * then
    }
    return Familiarity(unfamiliar, beyond, nearly_empty)


def _beyond(band: Band, new: np.ndarray, old: np.ndarray) -> float:
    new, old = new[~np.isnan(new)], old[~np.isnan(old)]
    if not len(old):
        return 0.0
    if not len(new):
        message = tr("“{name}” has no values in this area, and the model needs it.")
        raise UserError(message.format(name=band.name))
    if band.categorical:
        return float(np.mean(~np.isin(new, old)))
    ours, theirs = (np.quantile(values, [0.005, 0.5, 0.995]) for values in (old, new))
    share = float(np.mean((new < ours[0]) | (new > ours[2])))
    # Units differ by powers of ten, which is more than belts do. Such a factor moves most values
    # out of the old range, or, where they lie about zero, shrinks or swells their spread.
    level, spread = _factor(ours[1], theirs[1]), _factor(np.ptp(ours), np.ptp(theirs))
    # A laboratory's limit may move the median too, but not both ends.
    ends = min(_factor(ours[0], theirs[0]) if ours[0] else np.inf, _factor(ours[2], theirs[2]))
    moved = share > 0.95 or (share > 0.5 and level > 8 and ends > 3)
    rescaled = spread > 200 and (ours[0] <= 0 or level > 200)
    if band.kind not in _OWN_UNITS and (moved or rescaled):
        message = tr(
            "“{name}” runs from {low:.4g} to {high:.4g} here, but ran from {was_low:.4g} to "
            "{was_high:.4g} where the model was trained. Give it in the same units and from the "
            "same base level."
        )
        ranges = {"low": theirs[0], "high": theirs[2], "was_low": ours[0], "was_high": ours[2]}
        raise UserError(message.format(name=band.name, **ranges))
    return share


def _factor(first: float, second: float) -> float:
    small, large = sorted((abs(first), abs(second)))
    return large / small if small else 1.0


def carried_to(model: Model, evidence: Raster) -> Model:
    """The model for this evidence. Closeness to deposits is never carried to another area."""
    if not model.estimator.looks_near_deposits or _is_own_ground(model, evidence):
        return model
    message = tr(
        "This is not the ground that the model was trained on, so closeness to its deposits is "
        "left out."
    )
    progress.note(message, warning=True)
    return replace(model.refitted(nearness=False), verdict="")


def _is_own_ground(model: Model, evidence: Raster) -> bool:
    """The evidence covers some of the training rows, and says of them much what it said."""
    cells = evidence.grid.locate(carried(model.training.xy, model.features.grid, evidence.grid))
    new, old = values_at(evidence, cells[cells >= 0]), model.training.table[cells >= 0]
    likeness = []
    for now, then in zip(new.T, old.T):
        both = ~np.isnan(now + then)
        if both.sum() > 20 and np.ptp(now[both]) and np.ptp(then[both]):
            ranks = [rank_among(values[both], values[both]) for values in (now, then)]
            likeness.append(np.corrcoef(ranks)[0, 1])
    return bool(likeness) and np.median(likeness) > 0.7
