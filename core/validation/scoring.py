"""Score a finished map, from any tool, against deposits that it did not learn from."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..raster import Raster
from ..training.cell_table import LEAST_DEPOSITS, CellTable
from ..training.folds import block_design, blocks
from ..vector import Layer
from .own_ground import own_ground_bands
from .skill import Skill
from .verdict import Verdict, judge_given_map

_SCORED_CELLS = 1_000_000
_SAME_SET = 0.9  # of the deposits that a map learned: given again, they stand for all of them


@dataclass(frozen=True)
class MapScore:
    """A map against some deposits.

    auc, capture10: on those that it did not learn from. If it learned from just these, the figures
        of its own test on hidden ground. None if there are neither.
    skill: the former, with intervals.
    """

    verdict: Verdict
    auc: float | None
    capture10: float | None
    skill: Skill | None
    ground: CellTable


def score_map(scores: Raster, deposits: Layer) -> MapScore:
    """Higher values must mean better ground."""
    band = scores.bands[0]
    given = CellTable.sample(scores, deposits, least_cells=_SCORED_CELLS)
    learned = given.deposits_at(band.learned)
    ground = replace(given, deposit=given.deposit & ~learned)
    if ground.deposit.sum() >= LEAST_DEPOSITS:
        skill = score_ground(ground, np.arange(len(ground.numbers)), ground.values[:, 0])
        own_ground = bool(own_ground_bands(scores, ground))
        verdict = judge_given_map(band, skill, int(learned.sum()), own_ground)
        return MapScore(verdict, skill.auc, skill.capture10, skill, ground)
    same_set = band.learned and learned.sum() >= _SAME_SET * len(band.learned.on(given.grid))
    auc, capture10 = band.hidden_skill if same_set and band.hidden_skill else (None, None)
    verdict = judge_given_map(band, skill=None, learned=int(learned.sum()))
    return MapScore(verdict, auc, capture10, skill=None, ground=given)


def score_ground(ground: CellTable, rows: np.ndarray, scores: np.ndarray) -> Skill:
    """Rank the deposits among these rows, given the rows' scores."""
    xy, deposit = ground.xy[rows], ground.deposit[rows]
    side, _ = block_design(xy, deposit)
    _, block = blocks(xy, side, np.random.default_rng(0))
    cells = rows.searchsorted(ground.comparable(rows, len(rows)))
    skill = Skill.of(scores[deposit], scores[cells], block[deposit], ground.weights[rows][deposit])
    return replace(skill, mines=ground.mines(rows[deposit]))
