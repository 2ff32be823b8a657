"""Samples on their way back to the user, with their own fields."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..errors import UserError
from ..runtime.text import tr, unique_names
from ..space import crs
from ..space.grid import Grid
from ..vector import Layer
from ..vector.shapes import flatten

_CELLS_ACROSS = 300  # enough for a map in a report


def grid_of_samples(samples: Layer) -> Grid:
    """A coarse grid in true lengths round the samples, for work that is given no study grid."""
    xy = flatten(samples).points
    if not len(xy):
        raise UserError(tr("“{name}” has no points.").format(name=samples.name))
    target = crs.fitting(samples.crs, xy, samples.name)
    xy = crs.transform(xy, samples.crs, target)
    xy = xy[np.isfinite(xy).all(axis=1)]
    width = max(np.ptp(xy, axis=0).max(), 1)
    corners = np.array([xy.min(axis=0) - width / 50, xy.max(axis=0) + width / 50])
    return Grid.around(corners, target, width / _CELLS_ACROSS * crs.unit_length(target))


def rows_of(
    samples: Layer, rows: np.ndarray, added: dict[str, np.ndarray], without: Sequence[str] = ()
) -> Layer:
    """Some rows of a layer, with more columns. The user's own of the same names are renamed."""
    own = {name: column[rows] for name, column in samples.columns.items() if name not in without}
    names = unique_names([*added, *own], "{}_{}")[len(added) :]
    geometries = [samples.geometries[row] for row in rows]
    return Layer(samples.name, samples.crs, geometries, dict(zip(names, own.values())) | added)
