"""What a layer spans, without features that lie far off, as one with a mistyped position does."""

from __future__ import annotations

import numpy as np

from ..runtime import progress
from ..runtime.text import tr
from ..space import crs
from ..vector import Layer
from ..vector.shapes import flatten
from ..vector.strays import far_features


def vertices_less_strays(layer: Layer) -> np.ndarray:
    """The strays are counted in a warning."""
    shapes = flatten(layer)
    parts = shapes.lines + shapes.polygons
    counts = [sum(map(len, part.paths)) for part in parts]
    features = np.r_[shapes.point_features, np.repeat([part.feature for part in parts], counts)]
    xy = shapes.vertices
    strays = far_features(features, xy, geographic=crs.is_geographic(layer.crs))
    if len(strays):
        message = tr(
            "“{name}”: {count:,} features lie far from all the others, and are left out of the "
            "study area. Check their coordinates."
        )
        progress.note(message.format(name=layer.name, count=len(strays)), warning=True)
    return xy[~np.isin(features, strays)]
