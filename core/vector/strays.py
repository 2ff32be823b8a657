"""Positions that are mistakes: a 0 that stands for none, and features far from all the rest."""

from __future__ import annotations

import numpy as np

from ..runtime.thinning import thinned

_ORIGIN_SHARE = 0.001  # of the way from 0, 0 to the middle of the rest
_SAMPLED_POSITIONS = 10_000  # enough to find that middle
_LEAST_FALSE_EASTING = 10_000  # metres; no angle is this large
_STRAY_RATIO = 5  # a stray is this many times as far from the middle as anything else
_FEWEST_FEATURES = 20  # with fewer, a layer has no shape to stray from
_MOST_STRAYS = 0.01  # of the features; more than this are a second district, not mistakes


def null_island_radius(xy: np.ndarray) -> float:
    """How near to 0, 0 a position must be to stand for none; 0 if no position does.

    On a mine grid, or in the Gulf of Guinea, the positions themselves reach toward the origin.
    """
    sample = thinned(xy, _SAMPLED_POSITIONS)
    sample = sample[sample.any(axis=1)]
    if not len(sample):
        return 0
    middle = np.median(sample, axis=0)
    distance = np.hypot(*middle)
    radius = _ORIGIN_SHARE * distance
    at_origin = near_origin(xy, radius).sum()
    if not at_origin:
        return 0
    rest = xy[np.hypot(*xy.T) > distance / 2]
    on_the_way = len(xy) - len(rest) - at_origin
    if on_the_way > at_origin or (np.abs(middle) < 3 * rest.std(axis=0)).all():
        return 0
    return radius


def near_origin(xy: np.ndarray, radius: float) -> np.ndarray:
    return np.abs(xy).max(axis=1) < radius


def has_position(xy: np.ndarray) -> np.ndarray:
    """Which of a table's rows have one. Tables write 0 for none, in both columns or in one."""
    known = np.isfinite(xy).all(axis=1)
    if null_island_radius(xy[known]):
        known &= xy.any(axis=1)  # only true zeros: small numbers may be degrees among metres
    for axis in xy.T:  # a lone 0 among metres, which are all further from it than from each other
        others = np.abs(axis[known & (axis != 0)])
        if len(others) and others.min() > max(np.ptp(others), _LEAST_FALSE_EASTING):
            known &= axis != 0
    return known


def far_features(features: np.ndarray, xy: np.ndarray, geographic: bool) -> np.ndarray:
    """The few features whose nearest vertex is far beyond the farthest of all the others.

    `features` gives the feature of each vertex in `xy`. Distances are from the median vertex.
    """
    numbers, which = np.unique(features, return_inverse=True)
    if len(numbers) < _FEWEST_FEATURES:
        return numbers[:0]
    places = _on_globe(xy) if geographic else xy
    distances = np.linalg.norm(places - np.median(places, axis=0), axis=1)
    nearest = np.full(len(numbers), np.inf)
    np.minimum.at(nearest, which, distances)
    farthest = np.zeros(len(numbers))
    np.maximum.at(farthest, which, distances)
    order = np.argsort(nearest)
    spanned = np.maximum.accumulate(farthest[order])[:-1]  # by all that are nearer
    gaps = np.flatnonzero((nearest[order][1:] > _STRAY_RATIO * spanned) & (spanned > 0)) + 1
    gaps = gaps[len(numbers) - gaps <= max(2, _MOST_STRAYS * len(numbers))]
    return numbers[order[gaps[0] :]] if len(gaps) else numbers[:0]


def _on_globe(degrees: np.ndarray) -> np.ndarray:
    """In three dimensions, so that the 180th meridian parts nothing."""
    east, north = np.radians(degrees).T
    return np.column_stack(
        [np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)]
    )
