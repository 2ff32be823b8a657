"""Hide deposits, learn everything again without them, and rank them among the hidden ground."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..estimators.base import Classifier
from ..runtime import parallel, progress
from ..runtime.cluster import offload
from ..training.cell_table import CellTable
from ..training.fitting import draw_training_cells, train
from ..training.folds import BlockKFold, Folds
from ..training.options import Options
from ..training.related_bands import related_bands
from .baselines import BestLayer
from .decoys import against_decoys
from .importance import BandFamily, permutation_importance
from .skill import Skill, effective_count

_RANKED_AMONG_CELLS = 1500  # for each fold's deposits
_IMPORTANCE_REPEATS = 2  # it is measured in only the first repeats


@dataclass(frozen=True)
class Validation:
    folds: Folds  # of the first repeat
    repeats: int
    among_known: bool  # deposits were hidden at random, and not by blocks
    models: dict[str, Skill]
    baselines: dict[str, Skill]
    p_value: float
    decoys: int
    best_layers: list[str]  # the one chosen in each fold
    importance: dict[str, np.ndarray] = field(default_factory=dict)  # for each model, by band
    groups: list[BandFamily] = field(default_factory=list)  # the mapped model's, best first


class _FoldResult(NamedTuple):
    deposits: np.ndarray  # the hidden rows
    models: dict[str, Skill]
    baselines: dict[str, Skill]
    importance: dict[str, np.ndarray]  # by family of bands; then by band, if that is asked for
    best_layer: str


def validate(
    ground: CellTable, estimator: Classifier, options: Options, full: bool
) -> Validation | None:
    """None if the deposits lie too close together. A `full` run adds importance, and the models
    that the mapped one is compared with."""
    repeats = _repeated_folds(ground, estimator, options)
    if not repeats:
        return None
    families = related_bands(ground.values[ground.drawn], ground.bands) if full else []
    test = _FoldTest(ground, estimator, options, repeats, full, BestLayer(ground), families)
    jobs = [(repeat, fold) for repeat, folds in enumerate(repeats) for fold in range(folds.count)]
    with progress.stage(0, 0.7):
        results = list(parallel.each(lambda job: test.run(*job), jobs))

    deposits = np.flatnonzero(ground.training_deposit)
    blocks = repeats[0].block[ground.deposit[ground.training]]
    with progress.stage(0.7, 1):
        p_value, decoys = against_decoys(ground, blocks)

    hidden = np.concatenate([result.deposits for result in results])
    weights = ground.weights[deposits]
    mines = ground.mines(deposits)

    def pooled(by_fold: Sequence[dict[str, Skill]]) -> dict[str, Skill]:
        return {
            name: Skill.pooled([fold[name] for fold in by_fold], hidden, blocks, weights, mines)
            for name in by_fold[0]
        }

    baselines = pooled([result.baselines for result in results])
    baselines["decoy"] = decoys
    if ground.effort:
        effort = ground.effort.score
        cells = ground.drawn & ground.training
        baselines["effort"] = Skill.of(effort[deposits], effort[cells], blocks, weights)
    importance, groups = _mean_importance(results, families, estimator.name)
    return Validation(
        folds=repeats[0],
        repeats=len(repeats),
        among_known=estimator.looks_near_deposits,
        models=pooled([result.models for result in results]),
        baselines=baselines,
        p_value=p_value,
        decoys=decoys.repeats,
        best_layers=[result.best_layer for result in results],
        importance=importance,
        groups=groups,
    )


def _repeated_folds(ground: CellTable, estimator: Classifier, options: Options) -> list[Folds]:
    """Several splits of the training area's rows; none if the deposits lie too close together."""
    deposit = ground.deposit[ground.training]
    splitter = BlockKFold(
        ground.xy[ground.training],
        deposit,
        ground.grid.cell_size,
        n_splits=options.folds,
        among_known=estimator.looks_near_deposits,
    )
    first = splitter.split(options.seed)
    if not first:
        return []
    # The fewer camps there are, the more the split matters. So repeat it until enough are hidden.
    camps_to_hide, most_repeats = (120, 40) if estimator.quick else (20, 3)
    camps = effective_count(first.block[deposit], ground.weights[ground.training_deposit])
    count = min(math.ceil(camps_to_hide / camps), most_repeats)
    others = [splitter.split(options.seed, repeat) for repeat in range(1, count)]
    return [first, *(folds for folds in others if folds)]


@dataclass(frozen=True)
class _FoldTest:
    """Trains without one fold, and ranks that fold's deposits by each model and each baseline."""

    ground: CellTable
    estimator: Classifier
    options: Options
    repeats: list[Folds]
    full: bool
    best_layer: BestLayer
    families: list[list[int]]  # of related bands

    def run(self, repeat: int, fold: int) -> _FoldResult:
        ground, folds = self.ground, self.repeats[repeat]
        seed = int(np.random.default_rng([self.options.seed, repeat, fold]).integers(2**31))
        area = np.flatnonzero(ground.training)  # the folds are of these rows
        visible = np.zeros_like(ground.training)
        visible[area] = folds.training(fold)
        hidden = area[folds.fold == fold]

        estimator = self.estimator.lightened().configured(random_state=seed)
        training = draw_training_cells(ground, visible, estimator, self.options, seed)
        fitted = train(estimator, training)

        deposits = hidden[ground.deposit[hidden]]
        cells = ground.comparable(hidden, _RANKED_AMONG_CELLS, seed)
        rows = np.r_[deposits, cells]

        def skill(scores: np.ndarray) -> Skill:
            return Skill.of(scores[: len(deposits)], scores[len(deposits) :])

        by_model = offload(fitted.compare, ground.table[rows], self.full)
        best_layer, by_layer = self.best_layer(visible, rows)
        by_nearness = -ground.metres_to_deposit(rows, known=visible)
        importance = {}
        if self.full and repeat < _IMPORTANCE_REPEATS:
            importance = self._importance(fitted, deposits, cells, seed)
        return _FoldResult(
            deposits=deposits,
            models={name: skill(scores) for name, scores in by_model.items()},
            baselines={"nearness": skill(by_nearness), "best_layer": skill(by_layer)},
            importance=importance,
            best_layer=best_layer,
        )

    def _importance(
        self, fitted: Classifier, deposits: np.ndarray, cells: np.ndarray, seed: int
    ) -> dict[str, np.ndarray]:
        ground, shuffled = self.ground, self.families
        if self.estimator.ranks_each_band:
            # The paper's figure is of each band by itself, though its relatives then cover for it.
            shuffled = shuffled + [[band] for band in range(len(ground.bands))]
        tables = ground.table[deposits], ground.table[cells]
        return offload(permutation_importance, fitted, *tables, ground.column_bands, shuffled, seed)


def _mean_importance(
    results: Sequence[_FoldResult], families: list[list[int]], mapped: str
) -> tuple[dict[str, np.ndarray], list[BandFamily]]:
    """For each model by band, and for the mapped one by family.

    Unless each band was shuffled alone too, it has an even share of its family's.
    """
    results = [result for result in results if result.importance]
    if not results:
        return {}, []
    weights = [len(result.deposits) for result in results]
    sizes = [len(family) for family in families]
    band_order = np.argsort(np.concatenate(families))
    by_family, by_band = {}, {}
    for name in results[0].importance:
        falls = np.average([result.importance[name] for result in results], axis=0, weights=weights)
        by_family[name], alone = np.split(falls, [len(families)])
        shared = np.repeat(by_family[name] / sizes, sizes)[band_order]
        by_band[name] = alone if len(alone) else shared
    groups = map(BandFamily, families, by_family[mapped].tolist())
    return by_band, sorted(groups, key=lambda group: -group.importance)
