"""Deposits and other sites as single points, or as circles."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..space.grid import Grid, carried
from .layer import Layer
from .polygons import equal_area_radii, inner_points, largest_parts
from .shapes import Shapes, shapes_on


class Footprints(NamedTuple):
    """Deposits as circles, in a grid's metres. A point has no radius."""

    xy: np.ndarray = np.zeros((0, 2))
    radii: np.ndarray = np.zeros(0)

    @classmethod
    def of(cls, deposits: Layer | None, grid: Grid) -> Footprints:
        if not deposits:
            return cls()
        shapes = shapes_on(deposits, grid)
        xy, of_polygons = sites(shapes), equal_area_radii(shapes.polygons)
        return cls(xy, np.r_[np.zeros(len(xy) - len(of_polygons)), of_polygons])

    def carried(self, source: Grid, target: Grid) -> Footprints:
        return Footprints(carried(self.xy, source, target), self.radii)


def sites(shapes: Shapes) -> np.ndarray:
    """Each point, and one point for each polygon or line feature."""
    lines = {part.feature: part.paths[0] for part in shapes.lines}.values()
    middles = np.reshape([path[len(path) // 2] for path in lines], (-1, 2))
    return np.concatenate([shapes.points, middles, inner_points(shapes.polygons)])


def site_features(shapes: Shapes) -> np.ndarray:
    """Which feature each of the `sites` stands for."""
    lines = dict.fromkeys(part.feature for part in shapes.lines)
    return np.array([*shapes.point_features, *lines, *largest_parts(shapes.polygons)], int)


def nearest_spacing(points: np.ndarray) -> float:
    """The median distance from each point to the next; 0 if there is only one."""
    from scipy.spatial import cKDTree  # slow to load, and few callers need it

    return float(np.median(cKDTree(points).query(points, [2])[0])) if len(points) > 1 else 0.0
