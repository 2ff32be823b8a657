"""Features that lie far from all the rest of their layer, as one with a mistyped position does."""

from __future__ import annotations

import numpy as np

from ..runtime import progress
from ..runtime.text import tr
from ..space import crs
from ..vector import Layer
from ..vector.shapes import flatten

_FAR = 5  # a stray is this many times as far from the layer's middle as anything else in it
_FEWEST = 20  # features, below which a layer has no shape to stray from
_MOST = 0.01  # of the features; more than this are a second district, not mistakes


def vertices_less_strays(layer: Layer) -> np.ndarray:
    """What a layer spans. The strays are counted in a warning."""
    shapes = flatten(layer)
    parts = shapes.lines + shapes.polygons
    counts = [sum(map(len, part.paths)) for part in parts]
    features = np.r_[shapes.point_features, np.repeat([part.feature for part in parts], counts)]
    xy = shapes.vertices
    places = _on_globe(xy) if crs.is_geographic(layer.crs) else xy
    strays = _far_features(features, np.linalg.norm(places - np.median(places, axis=0), axis=1))
    if len(strays):
        message = tr(
            "“{name}”: {count:,} features lie far from all the others, and are left out of the "
            "study area. Check their coordinates."
        )
        progress.note(message.format(name=layer.name, count=len(strays)), warning=True)
    return xy[~np.isin(features, strays)]


def _far_features(features: np.ndarray, reach: np.ndarray) -> np.ndarray:
    """The few features whose nearest vertex is far beyond the farthest of all the others."""
    numbers, which = np.unique(features, return_inverse=True)
    if len(numbers) < _FEWEST:
        return numbers[:0]
    nearest, farthest = np.full(len(numbers), np.inf), np.zeros(len(numbers))
    np.minimum.at(nearest, which, reach)
    np.maximum.at(farthest, which, reach)
    order = np.argsort(nearest)
    spanned = np.maximum.accumulate(farthest[order])[:-1]
    gaps = np.flatnonzero((nearest[order][1:] > _FAR * spanned) & (spanned > 0)) + 1
    gaps = gaps[len(numbers) - gaps <= max(2, _MOST * len(numbers))]
    return numbers[order[gaps[0] :]] if len(gaps) else numbers[:0]


def _on_globe(degrees: np.ndarray) -> np.ndarray:
    """In three dimensions, so that the 180th meridian parts nothing."""
    east, north = np.radians(degrees).T
    return np.column_stack(
        [np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)]
    )
