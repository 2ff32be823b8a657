"""Deposits and other sites as single points."""

from __future__ import annotations

import numpy as np

from .polygons import inner_points
from .shapes import Shapes


def sites(shapes: Shapes) -> np.ndarray:
    """Each point, and one point for each polygon or line feature."""
    lines = {part.feature: part.paths[0] for part in shapes.lines}.values()
    middles = np.reshape([path[len(path) // 2] for path in lines], (-1, 2))
    return np.concatenate([shapes.points, middles, inner_points(shapes.polygons)])
