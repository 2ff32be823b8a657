"""The test against chance: does the evidence fit the deposits better than it does when misplaced?

Deposits cluster and evidence is smooth, so no formula gives the luck that a model can have. Decoys
keep both, and lose only the link between them.
"""

from __future__ import annotations

import numpy as np

from ..estimators import Ensemble
from ..runtime import parallel, progress
from ..runtime.cluster import offload
from ..runtime.ranks import resample
from ..runtime.thinning import thinned
from ..training.cell_table import CellTable
from ..training.context import local_columns
from ..training.folds import area_side
from .skill import Skill
from .sliding import ToroidalShift

_MOST_DECOYS = 199
_FAILING_WINS = 10  # decoys that do as well, after which the test stops (Besag and Clifford)
_ENOUGH_DECOYS = 39  # if none does as well
_DECOYS_PER_ROUND = 13  # between looks at the tally
_JUDGED_CELLS = 1000
_JUDGED_DEPOSITS = 400  # at most
_JUDGE_TREES = 6  # in a panel of the small ensemble that scores the evidence and the decoys alike
# This share of the cells lies in the deposits' own districts. Whether a camp falls on unusual
# ground is one throw of the dice, but where its deposits lie within it is many.
_LOCAL_SHARE = 0.5
_DISTRICT_WIDTH = 1 / 14  # of the area's side


def against_decoys(ground: CellTable, blocks: np.ndarray) -> tuple[float, Skill]:
    """The p-value, and the decoys' skill with a repeat for each. They depend on no seed.

    `blocks` are those of the training area's deposits.
    """
    rng = np.random.default_rng(0)
    side = area_side(ground.xy[ground.training])
    kept = np.sort(rng.permutation(len(blocks))[:_JUDGED_DEPOSITS])
    deposits = np.flatnonzero(ground.training_deposit)[kept]
    rows = np.r_[deposits, _draw_cells(ground, deposits, side * _DISTRICT_WIDTH, rng)]
    deposit = np.arange(len(rows)) < len(deposits)
    xy, weights = ground.xy[rows], ground.weights[rows]
    # Wide layers are most extreme at the edges of the area, which a slide does not keep.
    columns = local_columns(ground)
    shift = ToroidalShift(ground)

    def skill(donors: np.ndarray) -> Skill:
        """With the evidence of those rows. The judge scores no deposit from its own camp."""
        judge = Ensemble(side=side, layouts=1, trees=_JUDGE_TREES, categorical=ground.categorical)
        table = np.c_[ground.table[np.ix_(donors, columns)], xy.astype(np.float32)]
        scores = offload(_fit_and_score, judge, table, deposit, weights)
        return Skill.of(scores[deposit], scores[~deposit], blocks[kept], weights[deposit])

    def decoy_skill(number: int) -> Skill:
        return skill(shift.donors(xy, np.random.default_rng(number)))

    real_auc = skill(rows).auc
    decoys: list[Skill] = []
    while True:
        last = min(len(decoys) + _DECOYS_PER_ROUND, _MOST_DECOYS)
        with progress.stage(len(decoys) / _MOST_DECOYS, last / _MOST_DECOYS):
            decoys += parallel.each(decoy_skill, range(len(decoys) + 1, last + 1))
        wins = np.cumsum([decoy.auc >= real_auc for decoy in decoys])
        if wins[-1] >= _FAILING_WINS:
            count = int(wins.searchsorted(_FAILING_WINS)) + 1
            return (_FAILING_WINS + 1) / (count + 1), Skill.repeated(decoys[:count])
        if len(decoys) >= (_MOST_DECOYS if wins[-1] else _ENOUGH_DECOYS):
            return float(wins[-1] + 1) / (len(decoys) + 1), Skill.repeated(decoys)


def _draw_cells(
    ground: CellTable, deposits: np.ndarray, width: float, rng: np.random.Generator
) -> np.ndarray:
    """Equally explored rows to rank the deposits among, with a share from their own districts."""
    cells = np.flatnonzero(ground.drawn & ground.training & ~ground.deposit)
    xy = ground.xy[cells]
    density = np.full(len(cells), 1e-12)
    for deposit in thinned(ground.xy[deposits], 100):
        density += np.exp(((xy - deposit) ** 2).sum(axis=1) / (-2 * width**2))
    anywhere = ground.draw_chances(cells)
    local = anywhere * density
    chances = _LOCAL_SHARE * local / local.sum() + (1 - _LOCAL_SHARE) * anywhere
    return cells[resample(chances, _JUDGED_CELLS, rng)]


def _fit_and_score(
    judge: Ensemble, table: np.ndarray, deposit: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    return judge.fit(table, deposit, weights=weights).probability(table)
