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
from ..runtime import limits, progress
from ..runtime.ranks import rank_among, resample
from ..runtime.text import tr
from ..space.grid import Grid
from ..tables.numbers import read_numbers
from ..vector import Layer, shapes_on
from ..vector.sites import site_features, sites

LEAST_DEPOSITS = 5
_MOST_SITES = 0.75  # with a smaller share on the map, suspect the CRS or the coverage
_SAMPLED_CELLS = 40_000  # enough for a background, and for ranks within a percent
_MOST_TABLE_VALUES = 20_000_000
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
    numbers: np.ndarray  # of the cells on the grid, ascending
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
        *,
        non_deposits: Layer | None = None,
        seed: int = 0,
        least_cells: int = 0,
        columns_per_band: int = 1,
        training_area: Grid | None = None,
        weight_field: str = "",
    ) -> CellTable:
        """At least `least_cells` are drawn, if memory allows for `columns_per_band`.

        A training area gets a sample of its own, however small a part of the grid it is.
        `weight_field` says how much each deposit counts.
        """
        grid = evidence.grid
        deposit_cells, deposit_weights = _cells_of(deposits, grid, weight_field)
        barren_cells, _ = _cells_of(non_deposits, grid)
        room = max(_MOST_TABLE_VALUES // (columns_per_band * len(evidence.bands)), 10_000)
        count = min(max(least_cells, _SAMPLED_CELLS), room)

        wanted = np.r_[deposit_cells, barren_cells]
        inner = None
        if training_area:
            inside = replace(grid, mask=lambda w: grid.inside(w) & training_area.inside(w))
            with progress.stage(0, 0):
                inner = sample_cells(replace(evidence, grid=inside), count, seed, wanted)
            wanted = np.r_[wanted, inner.numbers]
        numbers, table, drawn, total = sample_cells(evidence, count, seed, wanted)
        training = np.ones(len(numbers), bool)
        if inner:
            training = np.isin(numbers, inner.numbers)
            drawn[training] = inner.drawn

        deposit = np.isin(numbers, deposit_cells)
        barren = np.isin(numbers, barren_cells) & ~deposit
        _account_for(deposits.name, deposit_cells, numbers, least=LEAST_DEPOSITS)
        if non_deposits:
            _account_for(non_deposits.name, barren_cells, numbers[barren], least=2)
        return cls(
            grid=grid,
            bands=evidence.bands,
            total=total,
            numbers=numbers,
            table=table,
            drawn=drawn,
            deposit=deposit,
            barren=barren,
            allowed=np.ones(len(numbers), bool),
            training=training,
            training_total=inner.total if inner else total,
            column_bands=np.arange(len(evidence.bands)),
            weights=_by_cell(numbers, deposit_cells, deposit_weights),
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

    @property
    def categorical(self) -> list[int]:
        """The columns that hold codes."""
        return [index for index, band in enumerate(self.bands) if band.categorical]

    @property
    def training_deposit(self) -> np.ndarray:
        """Whether each row is a deposit that the model may learn from."""
        return self.deposit & self.training

    @property
    def is_uneven(self) -> bool:
        """Whether the deposits' ground was explored more than the rest."""
        return self.effort is not None and self.effort.weights is not None

    def draw_chances(self, rows: np.ndarray) -> np.ndarray:
        """The chance of drawing each row, for ground as well explored as the deposits'."""
        by_effort = self.effort.weights if self.effort else None
        weights = np.ones(len(rows)) if by_effort is None else by_effort[rows]
        return weights / weights.sum()

    def comparable(self, rows: np.ndarray, most: int, seed: int = 0) -> np.ndarray:
        """Up to `most` of the rows to rank their deposits among: equally explored ground."""
        if self.drawn[rows].any():  # only the random sample stands for the ground
            rows = rows[self.drawn[rows]]
        rng = np.random.default_rng(seed)
        return rows[resample(self.draw_chances(rows), min(most, len(rows)), rng)]

    def metres_to_deposit(self, rows: np.ndarray, known: np.ndarray | None = None) -> np.ndarray:
        """From each of the rows to the nearest deposit; or to the nearest in the mask `known`."""
        deposits = self.deposit if known is None else self.deposit & known
        return cKDTree(self.xy[deposits]).query(self.xy[rows])[0]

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

    def informative(self) -> tuple[CellTable, list[int]]:
        """Without the bands that are constant or empty; and which bands are left."""
        varies = np.fmax.reduce(self.values) > np.fmin.reduce(self.values)
        if not varies.any():
            raise UserError(tr("Every band of the evidence is constant over the study area."))
        if not varies.all():
            names = ", ".join(band.name for band, kept in zip(self.bands, varies) if not kept)
            message = tr("Constant or empty, and left out: {names}.")
            progress.note(message.format(names=names), warning=True)
        kept = np.flatnonzero(varies).tolist()
        bands = tuple(self.bands[index] for index in kept)
        ground = replace(
            self, bands=bands, table=self.table[:, kept], column_bands=np.arange(len(kept))
        )
        return ground, kept


def ranks_with_gaps(values: np.ndarray, sample: np.ndarray) -> np.ndarray:
    """Each value's place in the sample, from 0 to 1. A gap is in the middle."""
    known = sample[~np.isnan(sample)]
    return np.where(np.isnan(values), 0.5, rank_among(values, known) if len(known) else 0.5)


def _cells_of(layer: Layer | None, grid: Grid, field: str = "") -> tuple[np.ndarray, np.ndarray]:
    """Each site's cell, and its weight. Those that weigh nothing are left out."""
    if not layer:
        return np.zeros(0, np.int64), np.zeros(0)
    shapes = shapes_on(layer, grid)
    cells = grid.locate(sites(shapes))
    limits.enforce(len(np.unique(cells)), limits.DEPOSITS, layer.name)
    if not field:
        return cells, np.ones(len(cells))
    weights = _weights(layer, field)[site_features(shapes)]
    return cells[weights > 0], weights[weights > 0]


def _weights(layer: Layer, field: str) -> np.ndarray:
    """A deposit whose size is not recorded is most likely a small one."""
    numbers = read_numbers(layer.column(field), field)
    weights = numbers.values
    missing = np.isnan(weights)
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
    greatest = np.zeros(len(numbers))
    used = np.isin(cells, numbers)
    np.maximum.at(greatest, numbers.searchsorted(cells[used]), weights[used])
    return np.where(greatest > 0, greatest / greatest.max(), 1)


def _account_for(name: str, cells: np.ndarray, with_evidence: np.ndarray, least: int) -> None:
    """Log what became of a layer's sites, and stop if too few can be used."""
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
    progress.note(message, warning=len(inside) < _MOST_SITES * len(cells))
