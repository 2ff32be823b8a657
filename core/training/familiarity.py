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
from .trained_model import TrainedModel

_COMPARED_CELLS = 4000
_UNFAMILIAR_NOVELTY = 1.5  # times the novelty that holds 95% of the training ground
_NEARLY_EMPTY = 0.5  # of the share of the ground that a band covered in training
_NOTABLE_SHARE = 0.1  # of the ground: less that is unfamiliar is no news
# We make these in fixed units, so they can be unfamiliar but never in the wrong ones.
_OWN_UNITS = {Kind.DISTANCE, Kind.DENSITY, Kind.ENTROPY, Kind.SINGULARITY, Kind.SINGULARITY_FIT}
_OWN_UNITS |= {Kind.COMPONENT, Kind.BALANCE, Kind.TILT}


class Familiarity(NamedTuple):
    unfamiliar: float  # the share of the ground that is unlike any training ground
    beyond: dict[str, float]  # for each band, the share of the ground outside its training range
    nearly_empty: dict[str, float]  # the bands that cover little of it, and how much


def familiarity(model: TrainedModel, evidence: Raster) -> Familiarity:
    """Refuse a band that is empty or in other units, and note how much ground is unfamiliar."""
    bands = model.features.bands
    new = sample_cells(evidence, _COMPARED_CELLS).values
    old = model.training.table[:, : len(bands)]
    beyond = {band.name: _beyond(band, now, then) for band, now, then in zip(bands, new.T, old.T)}
    unfamiliar = float(np.mean(model.novelty_of(new) > _UNFAMILIAR_NOVELTY))
    worst = sorted(beyond, key=lambda name: -beyond[name])[:5]
    if shares := [f"{name} {beyond[name]:.0%}" for name in worst if beyond[name] > _NOTABLE_SHARE]:
        message = tr("Ground with values beyond those that the model learned from: {shares}.")
        progress.note(message.format(shares="; ".join(shares)), warning=True)
    message = tr("{share:.0%} of the ground is unfamiliar: unlike any that the model learned from.")
    progress.note(message.format(share=unfamiliar), warning=unfamiliar > _NOTABLE_SHARE)
    here = 1 - np.isnan(new).mean(axis=0)
    there = 1 - np.isnan(old).mean(axis=0)
    nearly_empty = {
        band.name: float(now)
        for band, now, then in zip(bands, here, there)
        if now < _NEARLY_EMPTY * then
    }
    return Familiarity(unfamiliar, beyond, nearly_empty)


def _beyond(band: Band, new: np.ndarray, old: np.ndarray) -> float:
    """The share of the new values outside the old range. It refuses what seems another unit."""
    new, old = new[~np.isnan(new)], old[~np.isnan(old)]
    if not len(old):
        return 0.0
    if not len(new):
        message = tr("“{name}” has no values in this area, and the model needs it.")
        raise UserError(message.format(name=band.name))
    if band.categorical:
        return float(np.mean(~np.isin(new, old)))
    was_low, was_median, was_high = np.quantile(old, [0.005, 0.5, 0.995])
    low, median, high = np.quantile(new, [0.005, 0.5, 0.995])
    share = float(np.mean((new < was_low) | (new > was_high)))
    # Units differ by powers of ten, which is more than belts do. Such a factor moves most values
    # out of the old range, or, where they lie about zero, shrinks or swells their spread.
    level = _factor(was_median, median)
    spread = _factor(was_high - was_low, high - low)
    # A laboratory's limit may move the median too, but not both ends.
    ends = min(_factor(was_low, low) if was_low else np.inf, _factor(was_high, high))
    moved = share > 0.95 or (share > 0.5 and level > 8 and ends > 3)
    rescaled = spread > 200 and (was_low <= 0 or level > 200)
    if band.kind not in _OWN_UNITS and (moved or rescaled):
        message = tr(
            "“{name}” runs from {low:.4g} to {high:.4g} here, but ran from {was_low:.4g} to "
            "{was_high:.4g} where the model was trained. Give it in the same units and from the "
            "same base level."
        )
        raise UserError(
            message.format(name=band.name, low=low, high=high, was_low=was_low, was_high=was_high)
        )
    return share


def _factor(first: float, second: float) -> float:
    small, large = sorted((abs(first), abs(second)))
    return large / small if small else 1.0


def carried_to(model: TrainedModel, evidence: Raster) -> TrainedModel:
    """The model for this evidence. Closeness to deposits is never carried to another area."""
    if not model.estimator.looks_near_deposits or _is_own_ground(model, evidence):
        return model
    message = tr(
        "This is not the ground that the model was trained on, so closeness to its deposits is "
        "left out."
    )
    progress.note(message, warning=True)
    return replace(model.refitted(nearness=False), verdict="")


def _is_own_ground(model: TrainedModel, evidence: Raster) -> bool:
    """The evidence covers some of the training rows, and says of them much what it said."""
    cells = evidence.grid.locate(carried(model.training.xy, model.features.grid, evidence.grid))
    new = values_at(evidence, cells[cells >= 0])
    old = model.training.table[cells >= 0]
    likeness = []
    for now, then in zip(new.T, old.T):
        both = ~np.isnan(now + then)
        if both.sum() > 20 and np.ptp(now[both]) and np.ptp(then[both]):
            ranks = [rank_among(values[both], values[both]) for values in (now, then)]
            likeness.append(np.corrcoef(ranks)[0, 1])
    return bool(likeness) and np.median(likeness) > 0.7
