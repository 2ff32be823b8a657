"""The test against chance: does the evidence fit the deposits better than it does when misplaced?

Deposits cluster and evidence is smooth, so no formula gives the luck that a model can have. Decoys
keep both, and lose only the link between them.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..estimators import Ensemble
from ..runtime import parallel, progress
from ..runtime.cluster import offload
from ..runtime.ranks import resample
from ..training.cell_table import CellTable
from ..training.context import local_columns
from ..training.folds import area_side
from .skill import Skill
from .sliding import Slides

_MOST_DECOYS = 199
_WINS = 10  # decoys that do as well, after which the evidence has failed (Besag and Clifford)
_ENOUGH = 39  # decoys, if none does as well
_ROUND = 13  # decoys between looks at the tally
_CELLS, _DEPOSITS = 1000, 400
# This share of the cells lies in the deposits' own districts. Whether a camp falls on unusual
# ground is one throw of the dice, but where its deposits lie within it is many.
_LOCAL, _DISTRICT = 0.5, 1 / 14
_TREES = 6  # in a panel of the small ensemble that judges the real evidence and the decoys alike


class DecoyTest(NamedTuple):
    p_value: float
    decoys: Skill  # each is one repeat


def against_decoys(ground: CellTable, blocks: np.ndarray) -> DecoyTest:
    """`blocks` are those of the training area's deposits. No seed has a say in the result."""
    rng, area = np.random.default_rng(0), ground.training
    deposits = np.flatnonzero(ground.deposit & area)
    kept = np.sort(rng.permutation(len(deposits))[:_DEPOSITS])
    cells = np.flatnonzero(ground.drawn & area & ~ground.deposit)
    weights = ground.matching(cells)
    side = area_side(ground.xy[area])
    near = weights * _density(ground.xy[deposits[kept]], ground.xy[cells], side * _DISTRICT)
    weights = _LOCAL * near / near.sum() + (1 - _LOCAL) * weights
    rows = np.r_[deposits[kept], cells[resample(weights, _CELLS, rng)]]
    xy, deposit = ground.xy[rows], np.arange(len(rows)) < len(kept)
    categorical = [index for index, band in enumerate(ground.bands) if band.categorical]
    judge = Ensemble(False, side, 1, _TREES, categorical)
    # Wide layers are most extreme at the edges of the area, which a slide does not keep.
    columns, slides = local_columns(ground), Slides(ground)

    def skill(number: int) -> Skill:
        """Number 0 is the real evidence. The judge scores no deposit from its own camp."""
        donors = slides.donors(xy, np.random.default_rng(number)) if number else rows
        table = np.c_[ground.table[np.ix_(donors, columns)], xy.astype(np.float32)]
        scores = offload(_scores, judge.configured(), table, deposit, ground.weights[rows])
        return Skill.of(
            scores[deposit], scores[~deposit], blocks[kept], ground.weights[rows][deposit]
        )

    real, decoys = skill(0).auc, list[Skill]()
    while True:
        numbers = range(len(decoys) + 1, min(len(decoys) + _ROUND, _MOST_DECOYS) + 1)
        with progress.stage(len(decoys) / _MOST_DECOYS, numbers[-1] / _MOST_DECOYS):
            decoys += parallel.each(skill, numbers)
        wins = np.cumsum([decoy.auc >= real for decoy in decoys])
        if wins[-1] >= _WINS:
            count = int(wins.searchsorted(_WINS)) + 1
            return DecoyTest((_WINS + 1) / (count + 1), Skill.repeated(decoys[:count]))
        if len(decoys) >= (_MOST_DECOYS if wins[-1] else _ENOUGH):
            return DecoyTest(float(wins[-1] + 1) / (len(decoys) + 1), Skill.repeated(decoys))


def _density(deposits: np.ndarray, cells: np.ndarray, width: float) -> np.ndarray:
    total = np.full(len(cells), 1e-12)
    for deposit in deposits[:: len(deposits) // 100 + 1]:
        total += np.exp(((cells - deposit) ** 2).sum(axis=1) / (-2 * width**2))
    return total


def _scores(
    judge: Ensemble, table: np.ndarray, deposit: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    return judge.fit(table, deposit, None, weights).probability(table)
