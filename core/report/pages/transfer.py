"""The report of a saved model on new ground: how familiar that ground is."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from ...plans.plan import Plan
from ...raster import Band, CellSample, Raster, sample_cells
from ...reasons.band_titles import title
from ...runtime.text import length, tr
from ...space.grid import Grid
from ...training.familiarity import Familiarity
from ...training.trained_model import TrainedModel
from ..figures import maps
from ..page import Block, Heading, Table, picture, write_page
from ..sections.plan import plan_section

_SAMPLED_CELLS = 60_000  # for the map of novelty and the bands' ranges


def write_transfer_report(
    path: Path, plan: Plan | None, heading: str, front: Sequence[Block], record: Sequence[Block]
) -> None:
    blocks = [*front, *(plan_section(plan) if plan else ()), *record]
    write_page(path, heading or tr("A saved model on new ground"), blocks)


def familiarity_section(
    model: TrainedModel, evidence: Raster, familiar: Familiarity
) -> Iterator[Block]:
    yield Heading(tr("How familiar the ground is"))
    caption = tr(
        "How unlike the training ground each cell is. Well above 1, the model is guessing."
    )
    sample = sample_cells(evidence, _SAMPLED_CELLS)
    novelty = _coarse_map(model.novelty_of(sample.values), sample, evidence.grid)
    yield picture(maps.novelty_map(novelty), caption)
    rows = [
        (title(band), _usual(band, then), _usual(band, now), familiar.beyond[band.name])
        for band, then, now in zip(evidence.bands, model.training.background.T, sample.values.T)
    ]
    rows.sort(key=lambda row: -row[-1])
    yield tr("Each band's middle 90% of values, with the least familiar band first:")
    header = [tr("Band"), tr("In training"), tr("Here"), tr("Ground beyond the training range")]
    yield Table(header, [(*texts, f"{beyond:.0%}") for *texts, beyond in rows], numeric=[1, 2, 3])


def _coarse_map(values: np.ndarray, sample: CellSample, grid: Grid) -> Raster:
    """The sample's means, over squares large enough to hold several of its cells."""
    cells_per_sample = sample.total / len(values)
    side = math.ceil(math.sqrt(6 * cells_per_sample)) if cells_per_sample > 1 else 1
    coarse = grid.coarsened(side)
    squares = coarse.locate(grid.positions(sample.numbers))
    count = coarse.height * coarse.width
    held = np.bincount(squares, minlength=count)
    means = np.bincount(squares, values, count) / np.where(held, held, np.nan)
    return Raster.from_array(means.reshape(coarse.whole.shape), coarse, [Band("Novelty")])


def _usual(band: Band, values: np.ndarray) -> str:
    values = values[~np.isnan(values)]
    if band.categorical or not len(values):
        return ""
    low, high = (
        length(value) if band.kind.traits.metres else f"{float(f'{value:.3g}'):g}"
        for value in np.percentile(values, [5, 95])
    )
    return tr("{low} to {high}").format(low=low, high=high)
