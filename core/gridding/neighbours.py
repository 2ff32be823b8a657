"""The samples nearest to each cell, found once for all of a survey's fields.

A *site* is a position at which one or more samples were taken.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.spatial import cKDTree

from ..runtime import progress
from ..runtime.thinning import thinned
from ..space.grid import Grid, Window
from .points import PointValues

_SPARE_NEIGHBOURS = 6  # to stand in for those that lack a field
_NEIGHBOURS_AT_ONCE = 150_000
_MOST_SITES_IN_TREES = 8_000_000  # over all the KD-trees that are kept
_SITES_IN_RING = 24  # on a regular grid, the 24th neighbour is about three spacings away
_SITES_FOR_SPACING = 4000  # at most


class FieldGroup(NamedTuple):
    """Fields that are known at the same sites, and so have the same neighbours."""

    fields: np.ndarray  # their indexes in the survey
    known: np.ndarray  # at which sites
    means: np.ndarray  # (sites, fields): of the repeats at each


class NearestSites(NamedTuple):
    """For some cells of a window, their neighbours from the nearest outward."""

    cells: np.ndarray  # counted along the window's rows
    metres: np.ndarray  # (cells, neighbours)
    sites: np.ndarray  # (cells, neighbours)


class NeighbourSearch:
    """A survey's sites in a KD-tree, with the mean of each field at each."""

    def __init__(self, survey: PointValues) -> None:
        self.sites, site_of_sample = distinct_sites(survey.points)
        self.groups = _field_groups(survey.values, site_of_sample, len(self.sites))
        self._tree = cKDTree(self.sites, balanced_tree=False)
        trees_kept = max(_MOST_SITES_IN_TREES // len(self.sites), 2)
        self._tree_of_group = lru_cache(trees_kept)(self._new_tree)

    def nearest(
        self, grid: Grid, window: Window, count: int, reach: float
    ) -> Iterator[tuple[FieldGroup, NearestSites]]:
        """Each group's `count` neighbours, for the cells that have one within `reach` metres."""
        has_gaps = not all(group.known.all() for group in self.groups)
        searched = min(count + _SPARE_NEIGHBOURS if has_gaps else count, len(self.sites))
        centres = grid.centres(window)
        in_reach = np.flatnonzero(within_reach(self._tree, centres, reach))
        step = max(_NEIGHBOURS_AT_ONCE // searched, 1)
        for start in range(0, len(in_reach), step):
            cells = in_reach[start : start + step]
            metres, sites = self._tree.query(centres[cells], range(1, searched + 1))
            for number, group in enumerate(self.groups):
                progress.check()
                if group.known.all():
                    yield group, NearestSites(cells, metres[:, :count], sites[:, :count])
                else:
                    shared = NearestSites(cells, metres, sites)
                    yield group, self._in_group(number, shared, centres, count, reach)

    def _in_group(
        self, number: int, shared: NearestSites, centres: np.ndarray, count: int, reach: float
    ) -> NearestSites:
        """Pick a group's sites from the shared search, and search anew where it holds too few."""
        known = self.groups[number].known
        count = min(count, int(known.sum()))
        metres = shared.metres[:, :count].copy()
        sites = shared.sites[:, :count].copy()

        lacking = np.flatnonzero(~known[sites].all(axis=1))
        usable = known[shared.sites[lacking]]
        usable &= usable.cumsum(axis=1, dtype=np.int16) <= count
        has_enough = usable.sum(axis=1) == count
        rows = lacking[has_enough]
        metres[rows] = shared.metres[rows][usable[has_enough]].reshape(-1, count)
        sites[rows] = shared.sites[rows][usable[has_enough]].reshape(-1, count)

        rows = lacking[~has_enough]
        if len(rows):
            tree, members = self._tree_of_group(number)
            metres[rows] = np.inf
            rows = rows[within_reach(tree, centres[shared.cells[rows]], reach)]
            metres[rows], found = tree.query(centres[shared.cells[rows]], range(1, count + 1))
            sites[rows] = members[found]
        near = metres[:, 0] <= reach
        return NearestSites(shared.cells[near], metres[near], sites[near])

    def _new_tree(self, number: int) -> tuple[cKDTree, np.ndarray]:
        members = np.flatnonzero(self.groups[number].known)
        return cKDTree(self.sites[members], balanced_tree=False), members


def spacing(points: np.ndarray, percentile: float = 50) -> float:
    """The distance between samples, in a way that holds for clusters and for lines of samples.

    It is the side of the square that each site has to itself, within a ring of its neighbours.
    """
    sites = distinct_sites(points)[0]
    if len(sites) < 2:
        return 0.0
    in_ring = min(_SITES_IN_RING, len(sites) - 1)
    some = thinned(sites, _SITES_FOR_SPACING)
    radii = cKDTree(sites, balanced_tree=False).query(some, [in_ring + 1])[0]
    return float(np.percentile(radii, percentile)) * math.sqrt(math.pi / in_ring)


def distinct_sites(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The sites, in a fixed order; and the site of each point."""
    # As complex numbers, pairs sort many times as fast as rows do.
    sites, site_of_point = np.unique(points.round(6) @ (1, 1j), return_inverse=True)
    return np.column_stack([sites.real, sites.imag]), site_of_point


def within_reach(tree: cKDTree, points: np.ndarray, reach: float) -> np.ndarray:
    """Asked first, since a search far from all sites is slow unless it is bounded."""
    return tree.query(points, distance_upper_bound=1.001 * reach)[0] <= reach


def _field_groups(values: np.ndarray, site_of_sample: np.ndarray, sites: int) -> list[FieldGroup]:
    fields_known_at: dict[bytes, list[int]] = {}
    means = np.empty((len(values), sites), np.float32)
    for index, column in enumerate(values):
        progress.check()
        measured = ~np.isnan(column)
        counts = np.bincount(site_of_sample[measured], minlength=sites)
        sums = np.bincount(site_of_sample[measured], column[measured], minlength=sites)
        means[index] = sums / np.maximum(counts, 1)
        if counts.any():
            fields_known_at.setdefault((counts > 0).tobytes(), []).append(index)
    return [
        FieldGroup(np.array(fields), np.frombuffer(known, bool), means[fields].T.copy())
        for known, fields in fields_known_at.items()
    ]
