"""Hide blocks of ground, learn everything again without them, and rank their deposits."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .. import parallel
from ..cluster import offload
from ..models.base import Classifier
from ..models.training import Training, draw_rows, train
from ..ranks import rank_among
from ..sampling.drawing import Rules
from ..sampling.ground import Ground
from . import baselines
from .folds import Folds, spatial_folds
from .importance import permutation_importance
from .skill import Skill


@dataclass(frozen=True)
class Validation:
    folds: Folds
    models: dict[str, Skill]
    baselines: dict[str, Skill]
    importance: dict[str, np.ndarray]  # for each model, by band
    best_layers: list[str]  # the one chosen in each fold


class _FoldResult(NamedTuple):
    blocks: np.ndarray
    models: dict[str, np.ndarray]
    baselines: dict[str, np.ndarray]
    importance: dict[str, np.ndarray]
    best_layer: str


def validate(
    ground: Ground, estimator: Classifier, rules: Rules, count: int, seed: int, full: bool
) -> Validation | None:
    """None if the deposits lie too close together. A `full` run adds baselines and importance."""
    area = np.flatnonzero(ground.training)
    folds = spatial_folds(ground.xy[area], ground.deposit[area], ground.grid.cell_size, count, seed)
    if not folds:
        return None

    def run(fold: int) -> _FoldResult:
        training = np.zeros(len(ground.training), bool)
        training[area[folds.training(fold)]] = True
        hidden = area[folds.fold == fold]
        deposit = ground.deposit[hidden]
        cells = ground.drawn[hidden] if ground.drawn[hidden].any() else deposit

        def ranked(scores: np.ndarray) -> np.ndarray:
            return rank_among(scores[deposit], scores[cells])

        rows = draw_rows(ground, training, estimator, rules, seed + fold + 1)
        fitted, table = train(estimator, Training.at(ground, rows)), ground.table[hidden]
        models = {
            name: ranked(scores) for name, scores in offload(fitted.compare, table, full).items()
        }
        hosts = folds.block[folds.fold == fold][deposit]
        if not full:
            return _FoldResult(hosts, models, {}, {}, "")
        importance = offload(
            permutation_importance, fitted, table[deposit], table[cells], ground.owners, seed
        )
        layer, by_layer = baselines.best_layer(ground, training, hidden)
        slid = baselines.misplaced(ground, np.random.default_rng([seed, fold]))
        decoy = train(estimator.untuned(), Training.at(slid, rows))
        others = {
            "nearness": ranked(baselines.nearness(ground, training, hidden)),
            "best_layer": ranked(by_layer),
            "decoy": ranked(offload(decoy.probability, slid.table[hidden])),
        }
        return _FoldResult(hosts, models, others, importance, layer)

    results = list(parallel.each(run, range(folds.count)))
    hosts = np.concatenate([result.blocks for result in results])
    weights = [len(result.blocks) for result in results]

    def pooled(parts: list[dict[str, np.ndarray]]) -> dict[str, Skill]:
        return {
            name: Skill(np.concatenate([part[name] for part in parts]), hosts) for name in parts[0]
        }

    return Validation(
        folds,
        pooled([result.models for result in results]),
        pooled([result.baselines for result in results]),
        {
            name: np.average(
                [result.importance[name] for result in results], axis=0, weights=weights
            )
            for name in results[0].importance
        },
        [result.best_layer for result in results],
    )
