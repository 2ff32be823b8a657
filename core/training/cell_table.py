"""The ground as one table: a seeded sample of cells, and the cells of known sites."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.sparse.csgraph import connected_components
from scipy.spatial import cKDTree

from ..errors import UserError
from ..raster import Band, Raster, sample_cells
from ..raster.sample_sites import SampleSites
from ..raster.sampling import values_at
from ..runtime import limits, progress
from ..runtime.ranks import resample
from ..runtime.text import tr
from ..space.grid import Grid
from ..tables.numbers import read_numbers
from ..vector import Layer, shapes_on
from ..vector.sites import site_features, sites

LEAST_DEPOSITS = 5
_CELLS = 40_000  # sampled: enough for a background, and for ranks within a percent
_MOST_VALUES = 20_000_000  # in the table
_MINE_CELLS = 4  # between the workings of one mine
_MINES_ACROSS = 20  # the area's side is at least so many times that distance


class Effort(NamedTuple):
    """How hard each row's ground was looked at."""

    score: np.ndarray  # higher where deposits are likelier, by sampling and coverage alone
    # Weights that make cells as well explored as the deposits; None if they already are.
    weights: np.ndarray | None


@dataclass(frozen=True)
class CellTable:
    """Each array has a row for each cell. The first columns of `table` are the bands' values."""

    grid: Grid
    bands: tuple[Band, ...]
    total: int  # cells with evidence, sampled or not
    numbers: np.ndarray
    table: np.ndarray
    drawn: np.ndarray  # in the random sample
    deposit: np.ndarray
    barren: np.ndarray  # known non-deposits
    allowed: np.ndarray  # where non-deposits may be drawn
    training: np.ndarray  # where the model may learn
    training_total: int  # cells with evidence there
    column_bands: np.ndarray  # the band behind each column of the table; -1 for a position
    weights: np.ndarray  # how much each deposit counts; 1 elsewhere
    effort: Effort | None = None

    @classmethod
    def sample(
        cls,
        evidence: Raster,
        deposits: Layer,
        non_deposits: Layer | None = None,
        seed: int = 0,
        cells: int = 0,
        layers: int = 1,
        area: Grid | None = None,
        weight: str = "",
    ) -> CellTable:
        """At least `cells` are drawn, if memory allows for `layers` columns a band.

        A training `area` gets a sample of its own, however small a part of the grid it is.
        `weight` is the deposits' field that says how much each counts.
        """
        grid = evidence.grid
        (cells_known, weights), (cells_barren, _) = (
            _cells_of(deposits, grid, weight),
            _cells_of(non_deposits, grid),
        )
        known = cells_known, cells_barren
        count = min(max(cells, _CELLS), max(_MOST_VALUES // (layers * len(evidence.bands)), 10_000))
        wanted, inner = np.concatenate(known), None
        if area:
            inside = replace(grid, mask=lambda w: grid.inside(w) & area.inside(w))
            with progress.stage(0, 0):
                inner = sample_cells(replace(evidence, grid=inside), count, seed, wanted)
            wanted = np.r_[wanted, inner.numbers]
        numbers, table, drawn, total = sample_cells(evidence, count, seed, wanted)
        training = np.isin(numbers, inner.numbers if inner else numbers)
        if inner:
            drawn[training] = inner.drawn
        deposit, barren = (np.isin(numbers, cells) for cells in known)
        _account_for(deposits.name, known[0], numbers, LEAST_DEPOSITS)
        if non_deposits:
            barren &= ~deposit
            _account_for(non_deposits.name, known[1], numbers[barren], 2)
        everywhere, column_bands = np.ones(len(numbers), bool), np.arange(len(evidence.bands))
        return cls(
            grid,
            evidence.bands,
            total,
            numbers,
            table,
            drawn,
            deposit,
            barren,
            everywhere,
            training,
            inner.total if inner else total,
            column_bands,
            _by_cell(numbers, cells_known, weights) if weight else np.ones(len(numbers)),
        )

    @cached_property
    def xy(self) -> np.ndarray:
        """The cells' centres, in grid metres."""
        return self.grid.positions(self.numbers)

    @property
    def values(self) -> np.ndarray:
        return self.table[:, : len(self.bands)]

    @property
    def km2(self) -> float:
        return self.total * self.grid.cell_km2

    @property
    def coverage(self) -> np.ndarray:
        """The share of the ground where each band has data."""
        return 1 - np.isnan(self.values[self.drawn]).mean(axis=0)

    def reference(self, rows: np.ndarray) -> np.ndarray:
        """Which of the rows stand for their ground: the sampled ones, or all if there are none."""
        return self.drawn[rows] | ~self.drawn[rows].any()

    @property
    def is_uneven(self) -> bool:
        """Whether the deposits' ground was explored more than the rest."""
        return self.effort is not None and self.effort.weights is not None

    def matching(self, rows: np.ndarray) -> np.ndarray:
        """The chance of drawing each row, for ground as well explored as the deposits'."""
        even = self.effort.weights if self.effort else None
        weights = np.ones(len(rows)) if even is None else even[rows]
        return weights / weights.sum()

    def comparable(self, rows: np.ndarray, most: int, seed: int = 0) -> np.ndarray:
        """Up to `most` of the rows to rank their deposits among: equally explored ground."""
        rows = rows[self.reference(rows)]
        return rows[
            resample(self.matching(rows), min(most, len(rows)), np.random.default_rng(seed))
        ]

    def deposits_at(self, sites: SampleSites | None) -> np.ndarray:
        """The deposits' rows that lie at one of the sites, or in the next cell to one."""
        found = np.zeros(len(self.numbers), bool)
        if sites:
            cell = max(self.grid.cell_size, sites.cell_size)
            metres = cKDTree(sites.on(self.grid)).query(self.xy[self.deposit])[0]
            found[self.deposit] = metres < 1.5 * cell
        return found

    def mines(self, rows: np.ndarray) -> np.ndarray:
        """Which mine each of these deposits is of: a chain of shafts a few cells apart is one."""
        # On coarse cells, a few of them would join whole districts.
        cells = np.clip(np.sqrt(self.total) / _MINES_ACROSS, 1.5, _MINE_CELLS)
        tree = cKDTree(self.xy[rows])
        links = tree.sparse_distance_matrix(tree, 1.001 * cells * self.grid.cell_size)
        return connected_components(links, directed=False)[1]

    def where(self, raster: Raster) -> np.ndarray:
        """The rows at which a raster has a value other than 0."""
        return np.nan_to_num(values_at(raster, self.numbers)[:, 0]) != 0

    def informative(self) -> tuple[CellTable, list[int]]:
        """Without the bands that are constant or empty; and which bands are left."""
        varies = np.fmax.reduce(self.values) > np.fmin.reduce(self.values)
        if not varies.any():
            raise UserError(tr("Every band of the evidence is constant over the study area."))
        if not varies.all():
            names = ", ".join(band.name for band, kept in zip(self.bands, varies) if not kept)
            progress.note(tr("Constant or empty, and left out: {names}.").format(names=names), True)
        kept = np.flatnonzero(varies).tolist()
        bands = tuple(self.bands[index] for index in kept)
        return replace(
            self, bands=bands, table=self.table[:, kept], column_bands=np.arange(len(kept))
        ), kept


def _cells_of(layer: Layer | None, grid: Grid, weight: str = "") -> tuple[np.ndarray, np.ndarray]:
    """Each site's cell, and its weight. Those that weigh nothing are left out."""
    if not layer:
        return np.zeros(0, np.int64), np.zeros(0)
    shapes = shapes_on(layer, grid)
    cells = grid.locate(sites(shapes))
    limits.enforce(len(np.unique(cells)), limits.DEPOSITS, layer.name)
    if not weight:
        return cells, np.ones(len(cells))
    weights = _weights(layer, weight)[site_features(shapes)]
    return cells[weights > 0], weights[weights > 0]


def _weights(layer: Layer, field: str) -> np.ndarray:
    """A deposit whose size is not recorded is most likely a small one."""
    numbers = read_numbers(layer.column(field), field)
    weights, missing = numbers.values, np.isnan(numbers.values)
    if numbers.unread or (weights < 0).any() or not (weights > 0).any():
        message = tr("To weigh the deposits, “{name}” needs numbers: none below 0, and some above.")
        raise UserError(message.format(name=field))
    least = weights[weights > 0].min()
    if missing.any():
        message = tr("{count:,} deposits have no “{name}”, and are given the least: {least:g}.")
        progress.note(message.format(count=missing.sum(), name=field, least=least))
    return np.where(missing, least, weights)


def _by_cell(numbers: np.ndarray, cells: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """A cell counts as its greatest deposit, so that equal weights change nothing."""
    found, on = np.zeros(len(numbers)), np.isin(cells, numbers)
    np.maximum.at(found, numbers.searchsorted(cells[on]), weights[on])
    return np.where(found > 0, found / found.max(), 1)


def _account_for(name: str, cells: np.ndarray, with_evidence: np.ndarray, least: int) -> None:
    inside = cells[np.isin(cells, with_evidence)]
    used = len(np.unique(inside))
    message = tr(
        "“{name}”: {used:,} of {count:,} sites are used; {outside:,} lie outside the evidence, and "
        "{shared:,} share a cell with another."
    ).format(
        name=name,
        used=used,
        count=len(cells),
        outside=len(cells) - len(inside),
        shared=len(inside) - used,
    )
    if used < least:
        advice = tr(
            "At least {least} are needed. Check the CRS, the filter and the evidence's coverage."
        )
        raise UserError(f"{message} {advice.format(least=least)}")
    progress.note(message)
