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
from ..training.fitting import Training, draw_rows, train
from ..training.folds import Dealer, Folds
from ..training.options import Options
from ..training.related_bands import related_bands
from . import baselines
from .decoys import against_decoys
from .importance import Group, permutation_importance
from .skill import Skill, effective_count

# The fewer camps there are, the more the dealing matters. It is repeated until this many have been
# hidden, or this many times: for a quick model, and for the others.
_CAMPS, _MOST_REPEATS = {True: 120, False: 20}, {True: 40, False: 3}
_CELLS = 1500  # that a fold's deposits are ranked among


@dataclass(frozen=True)
class Validation:
    folds: Folds  # the first dealing
    repeats: int
    among_known: bool  # deposits were hidden at random, and not by blocks
    models: dict[str, Skill]
    baselines: dict[str, Skill]
    p_value: float
    decoys: int
    best_layers: list[str]  # the one chosen in each fold
    importance: dict[str, np.ndarray] = field(default_factory=dict)  # for each model, by band
    groups: list[Group] = field(default_factory=list)  # the mapped model's, best first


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
    area, among_known = np.flatnonzero(ground.training), estimator.looks_near_deposits
    deposit, seed = ground.deposit[area], options.seed
    dealer = Dealer(ground.xy[area], deposit, ground.grid.cell_size, options.folds, among_known)
    if not (first := dealer.deal(seed)):
        return None
    blocks, weights = first.block[deposit], ground.weights[area][deposit]
    wanted = math.ceil(_CAMPS[estimator.quick] / effective_count(blocks, weights))
    others = (dealer.deal(seed, n) for n in range(1, min(wanted, _MOST_REPEATS[estimator.quick])))
    dealings = [first, *filter(None, others)]
    families = related_bands(ground.values[ground.drawn], ground.bands) if full else []
    # The paper's figure is of each band by itself, though its relatives then cover for it.
    each_alone = full and estimator.ranks_each_band
    singles = [[band] for band in range(len(ground.bands))] if each_alone else []
    best_layer = baselines.BestLayer(ground)

    def run(job: tuple[int, int]) -> _FoldResult:
        folds, own_seed = dealings[job[0]], int(np.random.default_rng([seed, *job]).integers(2**31))
        training = np.zeros(len(ground.training), bool)
        training[area[folds.training(job[1])]] = True
        hidden = area[folds.fold == job[1]]
        deposits = hidden[ground.deposit[hidden]]
        rows = np.r_[deposits, ground.comparable(hidden, _CELLS, own_seed)]

        def skill(scores: np.ndarray) -> Skill:
            return Skill.of(*np.split(scores, [len(deposits)]))

        drawn = draw_rows(ground, training, estimator, options, own_seed)
        learner = estimator.lightened().configured(random_state=own_seed)
        fitted, table = train(learner, Training.at(ground, drawn)), ground.table[rows]
        models = {name: skill(s) for name, s in offload(fitted.compare, table, full).items()}
        layer, by_layer = best_layer(training, rows)
        simple = {"nearness": baselines.nearness(ground, training, rows), "best_layer": by_layer}
        shuffled = (
            fitted,
            *np.split(table, [len(deposits)]),
            ground.column_bands,
            families + singles,
            own_seed,
        )
        importance = offload(permutation_importance, *shuffled) if full and job[0] < 2 else {}
        simpler = {name: skill(scores) for name, scores in simple.items()}
        return _FoldResult(deposits, models, simpler, importance, layer)

    jobs = [(n, fold) for n, folds in enumerate(dealings) for fold in range(folds.count)]
    with progress.stage(0, 0.7):
        results = list(parallel.each(run, jobs))
    with progress.stage(0.7, 1):
        test = against_decoys(ground, blocks)

    deposits = np.concatenate([result.deposits for result in results])
    mines = ground.mines(area[deposit])

    def pooled(parts: Sequence[dict[str, Skill]]) -> dict[str, Skill]:
        return {
            name: Skill.pooled([part[name] for part in parts], deposits, blocks, weights, mines)
            for name in parts[0]
        }

    simpler = {**pooled([result.baselines for result in results]), "decoy": test.decoys}
    if ground.effort:
        scores = ground.effort.score[area]
        simpler["effort"] = Skill.of(scores[deposit], scores[ground.drawn[area]], blocks, weights)
    return Validation(
        first,
        len(dealings),
        among_known,
        pooled([result.models for result in results]),
        simpler,
        test.p_value,
        test.decoys.repeats,
        [result.best_layer for result in results],
        *_importance(results, families, estimator.name),
    )


def _importance(
    results: Sequence[_FoldResult], families: list[list[int]], mapped: str
) -> tuple[dict[str, np.ndarray], list[Group]]:
    """For each model by band, and for the mapped one by family.

    Unless each band was shuffled alone too, it has an even share of its family's.
    """
    if not (results := [result for result in results if result.importance]):
        return {}, []
    weights, sizes = [len(result.deposits) for result in results], list(map(len, families))
    by_family, by_band = {}, {}
    order = np.argsort(np.concatenate(families))
    for name in results[0].importance:
        falls = np.average([result.importance[name] for result in results], 0, weights)
        by_family[name], alone = np.split(falls, [len(families)])
        by_band[name] = alone if len(alone) else np.repeat(by_family[name] / sizes, sizes)[order]
    groups = map(Group, families, by_family[mapped].tolist())
    return by_band, sorted(groups, key=lambda group: -group.importance)
