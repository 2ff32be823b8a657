"""The samples nearest to each cell, found once for all of a survey's fields."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.spatial import cKDTree

from ..assays.survey import Survey
from ..runtime import progress
from ..space.grid import Grid, Window
from .cell_search import nearest_to_cells

_SPARE = 6  # extra neighbours, to stand in for those that lack a field
_RING = 24  # on a regular grid, the 24th neighbour is about three spacings away
_BATCH = 150_000  # neighbours at a time
_MOST_IN_TREES = 8_000_000  # sites, over all the trees that are kept


class FieldGroup(NamedTuple):
    """Fields that are known at the same sites, and so have the same neighbours."""

    fields: list[int]  # in the survey
    known: np.ndarray  # at which sites
    means: np.ndarray  # (sites, fields): of the repeats at each


class Nearest(NamedTuple):
    """For some cells of a window, a group's sites from the nearest outward."""

    group: FieldGroup
    cells: np.ndarray  # counted along the window's rows
    metres: np.ndarray  # (cells, neighbours)
    sites: np.ndarray  # (cells, neighbours)


class Sites:
    """A survey's distinct positions, with the mean of each field at each."""

    def __init__(self, survey: Survey) -> None:
        self.points, of_sample = distinct(survey.points)
        self.groups = _grouped(survey.values, of_sample, len(self.points))
        self._tree = cKDTree(self.points, balanced_tree=False)
        self._spacing = _spacing(self._tree, 50, probes=100)
        self._own_tree = lru_cache(max(_MOST_IN_TREES // len(self.points), 2))(self._new_tree)

    def nearest(self, grid: Grid, window: Window, count: int, reach: float) -> Iterator[Nearest]:
        """Up to `count` neighbours, for the cells that have one within `reach` metres."""
        spare = 0 if all(group.known.all() for group in self.groups) else _SPARE
        shared = min(count + spare, self._tree.n)
        rows = max(_BATCH // (shared * window.width), 1)
        for top in range(0, window.height, rows):
            height = min(rows, window.height - top)
            strip = Window(window.row + top, window.column, height, window.width)
            cells, metres, sites = nearest_to_cells(
                self._tree, self._spacing, grid, strip, shared, reach
            )
            centres = grid.centres(strip)[cells] if spare else np.empty((0, 2))
            cells += top * window.width
            for number, group in enumerate(self.groups):
                progress.check()
                if group.known.all():
                    yield Nearest(group, cells, metres[:, :count], sites[:, :count])
                else:
                    wanted = min(count, int(group.known.sum()))
                    gaps, own = self._having(number, centres, metres, sites, wanted, reach)
                    near = gaps[:, 0] <= reach
                    yield Nearest(group, cells[near], gaps[near], own[near])

    def _having(
        self,
        group: int,
        centres: np.ndarray,
        metres: np.ndarray,
        sites: np.ndarray,
        count: int,
        reach: float,
    ) -> tuple[np.ndarray, np.ndarray]:
        """Pick a group's sites from the shared search, and search anew where it holds too few."""
        known = self.groups[group].known
        picked = metres[:, :count].copy(), sites[:, :count].copy()
        gaps = np.flatnonzero(~known[picked[1]].all(axis=1))
        usable = known[sites[gaps]]
        usable &= usable.cumsum(axis=1, dtype=np.int16) <= count
        enough = usable.sum(axis=1) == count
        for part, shared in zip(picked, (metres, sites)):
            part[gaps[enough]] = shared[gaps[enough]][usable[enough]].reshape(-1, count)
        if len(rest := gaps[~enough]):
            tree, members = self._own_tree(group)
            picked[0][rest, 0] = tree.query(centres[rest], distance_upper_bound=reach * 1.001)[0]
            rest = rest[np.isfinite(picked[0][rest, 0])]
            picked[0][rest], index = tree.query(centres[rest], range(1, count + 1))
            picked[1][rest] = members[index]
        return picked

    def _new_tree(self, group: int) -> tuple[cKDTree, np.ndarray]:
        members = np.flatnonzero(self.groups[group].known)
        return cKDTree(self.points[members], balanced_tree=False), members


def spacing(points: np.ndarray, percentile: float = 50) -> float:
    """The distance between samples, in a way that holds for clusters and for lines of samples."""
    return _spacing(cKDTree(distinct(points)[0], balanced_tree=False), percentile, probes=4000)


def _spacing(tree: cKDTree, percentile: float, probes: int) -> float:
    """The side of the square that each site has to itself, within a ring of its neighbours."""
    if tree.n < 2:
        return 0.0
    ring = min(_RING, tree.n - 1)
    radii = tree.query(tree.data[:: tree.n // probes + 1], [ring + 1])[0]
    return float(np.percentile(radii, percentile)) * math.sqrt(math.pi / ring)


def distinct(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The different positions, in a fixed order; and which each point is."""
    # As complex numbers, pairs sort many times as fast as rows do.
    sites, which = np.unique(points.round(6) @ (1, 1j), return_inverse=True)
    return np.column_stack([sites.real, sites.imag]), which


def _grouped(values: np.ndarray, site: np.ndarray, sites: int) -> list[FieldGroup]:
    members: dict[bytes, list[int]] = {}
    means = np.empty((len(values), sites), np.float32)
    for index, column in enumerate(values):
        progress.check()
        measured = ~np.isnan(column)
        counts = np.bincount(site[measured], minlength=sites)
        means[index] = np.bincount(site[measured], column[measured], sites) / np.maximum(counts, 1)
        if counts.any():
            members.setdefault((counts > 0).tobytes(), []).append(index)
    return [
        FieldGroup(fields, np.frombuffer(pattern, bool), np.ascontiguousarray(means[fields].T))
        for pattern, fields in members.items()
    ]
