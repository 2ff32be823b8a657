"""Why a model likes a place: the evidence that lifts its score, the strongest first.

The search narrows in three steps: families of related bands, a family's strongest band, and that
band's strongest layer (its value, or one of its surroundings). Each is a set of feature columns.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ..raster import Band, Kind, Raster
from ..runtime.cluster import serial_blas
from ..training.cell_table import ranks_with_gaps
from ..training.context import LAYERS
from ..training.related_bands import related_bands
from ..training.trained_model import TrainedModel
from . import phrases
from .attribution import lifts, ordinary_ground
from .band_titles import leading_elements
from .reason import Explainer, Reason, element_of

_MOST_FAMILIES = 4  # looked into: one may repeat or contradict a stronger
_LEAST_LIFT = 0.2  # as a share of the strongest family's: less is no reason
_PLAINNESS_BONUS = 2  # the plainer choice is named unless another lifts this many times more
_GROUND_ROWS = 5000  # that values are ranked among
_HIGH, _LOW = 1, -1

# From rows, and masks (parts, columns) for each, the lift of every part.
_Lifts = Callable[[np.ndarray, Sequence[np.ndarray]], list[np.ndarray]]


class _Candidate(NamedTuple):
    row: int
    columns: np.ndarray  # a mask of those that may yet be named
    strength: float


def explain_model(model: TrainedModel, features: Raster) -> Explainer:
    """What `rank_targets` needs to give the reasons and stability of a model's targets."""
    bands = features.bands[: len(model.features.bands)]  # a saved model's own have no titles
    return Explainer(features, partial(model_reasons, model, bands), model.refits)


def model_reasons(
    model: TrainedModel, bands: Sequence[Band], rows: np.ndarray
) -> list[list[Reason]]:
    """For each row of features, which were made from these `bands`, what lifts its score most."""
    column_bands = model.features.column_bands
    ground = model.training.background[:_GROUND_ROWS]
    ranks = np.column_stack(list(map(ranks_with_gaps, rows.T, ground.T)))

    # A position has no band. It is a reason if closeness to deposits counts; else it only picks
    # the trees that never saw this place, and must stay as it is.
    is_position = column_bands < 0
    families = [np.isin(column_bands, family) for family in related_bands(ground, bands)]
    fixed = is_position
    if model.estimator.looks_near_deposits:
        families.append(is_position)
        fixed = np.zeros_like(is_position)
    lifts_of = partial(lifts, model.estimator.probability, ordinary_ground(ground), fixed)

    # Surroundings that are ordinary cannot be put into words; a band's own value always can.
    is_value = np.arange(len(column_bands)) < len(bands)
    is_unusual = np.abs(ranks - 0.5) >= 0.5 - phrases.TAIL_SHARE
    is_unusual[:, : len(bands)] |= [band.categorical for band in bands]
    has_words = (is_unusual | is_value | is_position) & ~np.isnan(rows)

    is_measured = np.array([band.kind not in (Kind.COMPONENT, Kind.BALANCE) for band in bands])
    band_bonus = np.broadcast_to(_bonus(is_measured[column_bands]), rows.shape)
    layer_bonus = _bonus(is_value) * _bonus(is_unusual)
    with serial_blas:
        found = list(_leading_families(lifts_of, rows, np.array(families), has_words))
        found = _narrowed(found, lifts_of, rows, column_bands, band_bonus)
        found = _narrowed(found, lifts_of, rows, np.arange(len(column_bands)), layer_bonus)

    reasons: list[list[Reason]] = [[] for _ in rows]
    for row, columns, strength in found:
        column = int(columns.argmax())
        if is_position[column]:
            reasons[row].append(Reason(strength=strength))
            continue
        index = column_bands[column]
        reason = Reason(
            strength=strength,
            band=bands[index],
            value=rows[row, index],
            rank=ranks[row, index],
            layer=LAYERS[column // len(bands)],
            layer_rank=ranks[row, column],
        )
        reasons[row].append(reason)
    return [list(_consistent(own, bands, own_ranks)) for own, own_ranks in zip(reasons, ranks)]


def _bonus(is_plain: np.ndarray) -> np.ndarray:
    return np.where(is_plain, _PLAINNESS_BONUS, 1)


def _leading_families(
    lifts_of: _Lifts, rows: np.ndarray, families: np.ndarray, has_words: np.ndarray
) -> Iterator[_Candidate]:
    """Row by row, the strongest first. `families` are masks (families, columns)."""
    for row, lift in enumerate(lifts_of(rows, [families for _ in rows])):
        columns = families & has_words[row]
        lift = np.where(columns.any(axis=1), np.maximum(lift, 0), 0)
        for family in np.argsort(-lift, kind="stable")[:_MOST_FAMILIES]:
            if lift[family] > _LEAST_LIFT * lift.max():
                yield _Candidate(row, columns[family], strength=lift[family] / lift.sum())


def _narrowed(
    candidates: list[_Candidate],
    lifts_of: _Lifts,
    rows: np.ndarray,
    group_of_column: np.ndarray,
    bonus: np.ndarray,
) -> list[_Candidate]:
    """Each with only that group of its columns whose lift, times its `bonus`, is largest."""
    contests = {}  # masks (groups, columns), by the index of a candidate that has several groups
    for index, (_, columns, _) in enumerate(candidates):
        groups = np.unique(group_of_column[columns])
        if len(groups) > 1:
            contests[index] = columns & (group_of_column == groups[:, None])
    if not contests:
        return candidates
    own_rows = [candidates[index].row for index in contests]
    all_lifts = lifts_of(rows[own_rows], list(contests.values()))
    narrowed = candidates.copy()
    for (index, masks), row, lift in zip(contests.items(), own_rows, all_lifts):
        first_columns = masks.argmax(axis=1)
        winner = np.argmax(lift * bonus[row, first_columns])
        narrowed[index] = candidates[index]._replace(columns=masks[winner])
    return narrowed


def _consistent(
    reasons: Sequence[Reason], bands: Sequence[Band], ranks: np.ndarray
) -> Iterator[Reason]:
    """One place's reasons, less any that would repeat or contradict a stronger one.

    A component names only those of its elements that are in fact high, or low, there.
    """
    measured = {
        _topic(band): np.sign(rank - 0.5)
        for band, rank in zip(bands, ranks)
        if band.kind in (Kind.CONCENTRATION, Kind.UNKNOWN)
    }
    said: dict[str, int] = {}  # whether each topic has been called high or low
    covered: set[str] = set()  # the topics that have a reason of their own

    def agreeing(symbols: list[str], side: int) -> list[str]:
        return [s for s in symbols if measured.get(s, side) == side and said.get(s, side) == side]

    for reason in reasons:
        band = reason.band
        if band is None:
            yield reason
            continue
        topic = _topic(band)
        side = _HIGH if reason.layer_rank >= 0.5 else _LOW
        if band.kind.traits.low_is_favourable:  # a low singularity means much of the element
            side = -side
        if topic in covered or said.get(topic, side) != side:
            continue
        covered.add(topic)
        said[topic] = side
        if band.loadings and reason.layer in phrases.COMPONENT_LAYERS:
            rich = agreeing(leading_elements(band.loadings, side), _HIGH)
            poor = agreeing(leading_elements(band.loadings, -side), _LOW)
            said.update(dict.fromkeys(rich, _HIGH))
            said.update(dict.fromkeys(poor, _LOW))
            reason = replace(reason, rich=rich, poor=poor)
        yield reason


def _topic(band: Band) -> str:
    """What a band speaks of: bands of one element, or of one layer of faults, share it."""
    if band.categorical or band.kind is Kind.GRADIENT:  # an edge may be on a high, or in a low
        return band.name
    return element_of(band) or band.subject or band.name
