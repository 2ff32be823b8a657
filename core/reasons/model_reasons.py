"""Why a model likes a place: the evidence that lifts its score, the strongest first."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from ..assays.elements import element
from ..raster import Band, Kind, Raster
from ..runtime.cluster import serial_blas
from ..runtime.ranks import rank_among
from ..training.context import LAYERS
from ..training.related_bands import related_bands
from ..training.trained_model import Model
from . import phrases
from .attribution import lifts, ordinary_ground
from .band_titles import leading_elements
from .reason import Explainer, Reason

_CANDIDATES = 4  # families looked into: one may repeat or contradict a stronger
_WEAK = 0.2  # of the strongest family's lift: less is no reason
_PLAIN = 2  # a measured value is named unless a derived one lifts the score this many times more
_GROUND = 5000  # rows that values are ranked among


def explain_model(model: Model, features: Raster) -> Explainer:
    """What `rank_targets` needs to give the reasons and stability of a model's targets."""
    return Explainer(features, partial(model_reasons, model), model.refits)


def model_reasons(model: Model, rows: np.ndarray) -> list[list[Reason]]:
    """For each row of features, the families of related bands that lift its score most.

    Each family is named by its strongest band, and that band by its strongest layer.
    """
    bands, column_bands = model.features.bands, model.features.column_bands
    ground = model.training.background[:_GROUND]
    families, near = related_bands(ground, bands), model.estimator.looks_near_deposits
    # A position has no band. It is a reason if closeness to deposits counts; else it only picks
    # the trees that never saw this place, and must stay as it is.
    masks = np.array([np.isin(column_bands, family) for family in families + [[-1]] * near])
    fixed = (column_bands < 0) & (not near)
    lift = partial(lifts, model.estimator.probability, ordinary_ground(ground), fixed)
    ranks, is_value = _ranks(rows, ground), np.arange(len(column_bands)) < len(bands)
    # Surroundings that are ordinary cannot be put into words; a band's own value always can.
    telling = np.abs(ranks - 0.5) >= 0.5 - phrases.TELLING
    telling[:, : len(bands)] |= [band.categorical for band in bands]
    sayable = (telling | is_value | (column_bands < 0)) & ~np.isnan(rows)
    measured = np.array([band.kind not in (Kind.COMPONENT, Kind.BALANCE) for band in bands])

    found: list[list[tuple[int, float]]] = [[] for _ in rows]
    with serial_blas:
        candidates = list(_leading(lift(rows, [masks] * len(rows)), masks, sayable))
        if candidates:
            at, columns, shares = map(np.array, zip(*candidates))
            columns = _strongest(
                lift, rows[at], columns, column_bands, _PLAIN ** measured[column_bands]
            )
            favour = _PLAIN**is_value * _PLAIN ** telling[at]
            columns = _strongest(lift, rows[at], columns, np.arange(len(column_bands)), favour)
            for row, column, share in zip(at, columns.argmax(axis=1), shares):
                found[row].append((column, share))
    return [list(_worded(bands, column_bands, *place)) for place in zip(rows, ranks, found)]


def _leading(
    gains: Sequence[np.ndarray], families: np.ndarray, sayable: np.ndarray
) -> Iterator[tuple[int, np.ndarray, float]]:
    """Each row's strongest families: the row, the columns that may be named, and their share."""
    for row, gain in enumerate(gains):
        columns = families & sayable[row]
        gain = np.where(columns.any(axis=1), np.maximum(gain, 0), 0)
        for family in np.argsort(-gain, kind="stable")[:_CANDIDATES]:
            if gain[family] > _WEAK * gain.max():
                yield row, columns[family], gain[family] / gain.sum()


def _ranks(rows: np.ndarray, ground: np.ndarray) -> np.ndarray:
    """Each value's place among the ground, from 0 to 1; the middle if it is missing."""
    ranks = np.full(rows.shape, 0.5)
    for column, (here, there) in enumerate(zip(rows.T, ground.T)):
        if len(known := there[~np.isnan(there)]):
            ranks[:, column] = np.where(np.isnan(here), 0.5, rank_among(here, known))
    return ranks


def _strongest(
    lift: Callable[[np.ndarray, list[np.ndarray]], list[np.ndarray]],
    rows: np.ndarray,
    columns: np.ndarray,
    groups: np.ndarray,
    favour: np.ndarray,
) -> np.ndarray:
    """Narrow each row's mask of `columns` to the group of them that lifts most, times `favour`."""
    parts = [mask & (groups == np.unique(groups[mask])[:, None]) for mask in columns]
    gains = lift(rows, [masks if len(masks) > 1 else masks[:0] for masks in parts])
    favour = np.broadcast_to(favour, columns.shape)
    return np.array(
        [
            masks[np.argmax(gain * weights[masks.argmax(axis=1)]) if len(gain) else 0]
            for masks, gain, weights in zip(parts, gains, favour)
        ]
    )


def _worded(
    bands: Sequence[Band],
    column_bands: np.ndarray,
    values: np.ndarray,
    ranks: np.ndarray,
    columns: Sequence[tuple[int, float]],
) -> Iterator[Reason]:
    """One place's reasons, less any that would repeat or contradict a stronger one."""
    plain = (Kind.CONCENTRATION, Kind.UNKNOWN)
    measured = {_subject(b): np.sign(r - 0.5) for b, r in zip(bands, ranks) if b.kind in plain}
    subjects: set[str] = set()
    said: dict[str, float] = {}  # 1 where a subject was called high, and -1 where low
    for column, share in columns:
        if (index := column_bands[column]) < 0:
            yield Reason(strength=share)
            continue
        band, value, rank = bands[index], values[index], ranks[column]
        layer, subject = LAYERS[column // len(bands)], _subject(band)
        sign = 1 if (rank >= 0.5) != band.kind.traits.low_is_favourable else -1
        if subject in subjects or said.get(subject, sign) != sign:
            continue
        subjects.add(subject)
        said[subject] = sign
        rich, poor = [], []
        if band.loadings and layer in phrases.COMPONENT_LAYERS:
            # Only those of its elements that are in fact high, or low, here.
            rich, poor = (
                [
                    name
                    for name in leading_elements(band.loadings, side * sign)
                    if measured.get(name, side) == side == said.get(name, side)
                ]
                for side in (1, -1)
            )
            said.update({**dict.fromkeys(rich, 1), **dict.fromkeys(poor, -1)})
        yield Reason(
            band=band,
            strength=share,
            value=value,
            rank=ranks[index],
            layer=layer,
            layer_rank=rank,
            rich=rich,
            poor=poor,
        )


def _subject(band: Band) -> str:
    """What a band speaks of: bands of one element, or of one layer of faults, share it."""
    name = band.subject or band.name
    if band.categorical or band.kind is Kind.GRADIENT:  # an edge may be on a high, or in a low
        return band.name
    return element(name) or name
