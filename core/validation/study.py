"""The one modelling pipeline: sample the ground, train, and validate."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator

from ..errors import UserError
from ..estimators.adapter import as_model
from ..estimators.base import Classifier
from ..evidence.study_area import within
from ..geochemistry.remaking import remade
from ..raster import Raster, select
from ..raster.sampling import values_at
from ..runtime import parallel, progress
from ..runtime.cluster import offload
from ..runtime.text import tr
from ..training.cell_table import LEAST_DEPOSITS, CellTable
from ..training.context import LAYERS, Context
from ..training.effort import measure_effort
from ..training.fitting import Training, draw_rows, train
from ..training.folds import area_side
from ..training.options import Options
from ..training.trained_model import Features, Model
from ..vector import Layer, point_layer
from ..vector.sites import deposit_points
from .doubts import Doubts, trusted_bands
from .scoring import score_ground
from .skill import Skill
from .spatial import Validation, validate
from .split import Split, area_split, random_split
from .verdict import Verdict, judge


@dataclass(frozen=True)
class Study:
    """A trained model, the ground that it learned from, and how well it did."""

    model: Model
    evidence: Raster
    features: Raster
    ground: CellTable
    doubts: Doubts
    validation: Validation | None = None
    split: Split | None = None
    outside: dict[str, Skill] = field(default_factory=dict)  # beyond the training area, by model

    @property
    def name(self) -> str:
        return self.model.estimator.name

    @property
    def skill(self) -> Skill | None:
        return self.validation.models[self.name] if self.validation else None

    @cached_property
    def verdict(self) -> Verdict:
        return judge(self.validation, self.name, self.doubts, self.outside.get(self.name))

    @property
    def non_deposits(self) -> Layer:
        """Those that the model learned from, each with its draw."""
        training, grid = self.model.training, self.ground.grid
        rows = training.only(training.draws > 0)
        columns = {"draw": rows.draws.astype(int)}
        return point_layer(tr("Non-deposits"), grid.to_crs(rows.xy), grid.crs, columns)

    def metrics(self) -> dict[str, object]:
        estimator, checked = self.model.estimator, self.validation
        models: dict[str, dict[str, object]] = {}
        for name in estimator.compare(self.ground.table[:1]):
            models[name] = {
                "spatial": checked.models[name].as_dict() if checked else None,
                "split": self.split.metrics(name) if self.split else None,
                "importance": dict(zip(self.evidence.names, checked.importance[name].tolist()))
                if checked and checked.importance
                else {},
                "parameters": settings_of(estimator, name),
            }
            if self.outside:
                models[name]["outside"] = self.outside[name].as_dict()
        return {
            "mapped": self.name,
            "deposits": int((self.ground.deposit & self.ground.training).sum()),
            "mines": len(set(self.ground.mines(self.ground.deposit & self.ground.training))),
            "deposits_outside_training_area": int(
                (self.ground.deposit & ~self.ground.training).sum()
            ),
            "verdict": self.verdict._asdict(),
            "folds": checked.folds.count if checked else 0,
            "block_size": checked.folds.side if checked else None,
            "repeats": checked.repeats if checked else 0,
            "p_value": checked.p_value if checked else None,
            "decoys": checked.decoys if checked else 0,
            "groups": [
                {"bands": [self.evidence.names[b] for b in bands], "importance": importance}
                for bands, importance in (checked.groups if checked else ())
            ],
            "models": models,
            "baselines": {name: skill.as_dict() for name, skill in checked.baselines.items()}
            if checked
            else {},
            "coverage": dict(zip(self.evidence.names, self.ground.coverage.tolist())),
            "leaks": list(self.doubts.leaks),
            "own_ground": list(self.doubts.own_ground),
        }


def settings_of(estimator: Classifier, name: str) -> dict[str, object]:
    """One model's settings; for a stack, its members'."""
    chosen = estimator.findings().settings
    return dict(chosen.get(name, {})) or {
        part: chosen[part] for part in name.split("-") if part in chosen
    }


def study(
    evidence: Raster,
    deposits: Layer,
    estimator: BaseEstimator,
    options: Options,
    folder: Path,
    full: bool,
) -> Study:
    """`folder` is scratch space. A `full` study adds importance and the papers' test."""
    estimator = as_model(estimator)
    with progress.stage(0, 0.1):
        trusted = trusted_bands(options.trusted, evidence.names)
        known = deposit_points(deposits, evidence.grid)
        evidence, ground = _survey(remade(evidence, known, folder), deposits, estimator, options)
        ground = replace(ground, effort=measure_effort(ground))
        doubts = Doubts.of(evidence, ground, deposits.name, trusted)
    context = Context.fit(ground) if estimator.uses_context else None
    sampled = any(band.sites for band in ground.bands)
    recipe = Features(
        ground.bands, ground.grid, context, estimator.uses_positions, known if sampled else None
    )
    with progress.stage(0.1, 0.18):
        features = recipe.of(evidence, folder)
    if features is not evidence:
        with progress.stage(0.18, 0.25):
            table = values_at(features, ground.numbers)
        ground = replace(ground, table=table, column_bands=recipe.column_bands)
    rules, seed, bands = options.rules, options.seed, ground.bands
    categorical = [index for index, band in enumerate(bands) if band.categorical]
    estimator = estimator.configured(
        categorical=categorical,
        side=area_side(ground.xy[ground.training]),
        random_state=estimator.random_state or seed,
    )
    training = Training.at(ground, draw_rows(ground, ground.training, estimator, options, seed))

    jobs: list[Callable[[], Any]] = [partial(train, estimator, training)]
    if options.folds and full and not ground.deposit[~ground.training].any():
        jobs.append(partial(random_split, ground, estimator, rules, seed))
    with progress.stage(0.25, 0.45 if options.folds else 1):
        fitted, *split = parallel.each(lambda job: job(), jobs)
    model = Model(fitted, recipe, training)
    result = Study(model, evidence, features, ground, doubts, None, *split)
    if not options.folds:
        return result
    with progress.stage(0.45, 1):
        result = _tested(result, estimator, options, full)
    return replace(result, model=replace(model, verdict=result.verdict.level))


def _tested(result: Study, estimator: Classifier, options: Options, full: bool) -> Study:
    """On hidden blocks, and on any deposits outside the training area."""
    ground, fitted, beyond = result.ground, result.model.estimator, ~result.ground.training
    validation = validate(ground, estimator, options, full)
    if not validation:
        message = tr("The deposits lie too close together to hide some and learn from others.")
        progress.note(message, warning=True)
    if not ground.deposit[beyond].any():
        return replace(result, validation=validation)
    scores = offload(fitted.compare, ground.table[beyond])
    outside = {
        name: score_ground(ground, np.flatnonzero(beyond), values)
        for name, values in scores.items()
    }
    split = area_split(ground, fitted, options.rules, options.seed) if full else None
    return replace(result, validation=validation, outside=outside, split=split)


def _survey(
    evidence: Raster, deposits: Layer, estimator: Classifier, options: Options
) -> tuple[Raster, CellTable]:
    layers = len(LAYERS) if estimator.uses_context else 1
    area = options.training_area and within(evidence.grid, options.training_area)
    # The same cells under every seed, so that the test against decoys is the same too.
    sizes = 0, estimator.background_cells, layers
    sampled = CellTable.sample(
        evidence, deposits, options.non_deposits, *sizes, area or None, options.deposit_weight
    )
    ground, kept = sampled.informative()
    gappy = [f"{b.name} {s:.0%}" for b, s in zip(ground.bands, ground.coverage) if s < 0.995]
    if gappy:
        message = tr("Bands that cover only part of the area: {shares}.")
        progress.note(message.format(shares="; ".join(gappy)))
    with progress.stage(1, 1):
        ground = options.rules.applied(ground)
    if (inside := int((ground.deposit & ground.training).sum())) < LEAST_DEPOSITS:
        message = tr("Only {count} deposits lie in the training area; at least {least} are needed.")
        raise UserError(message.format(count=inside, least=LEAST_DEPOSITS))
    if options.non_deposits and (barren := int(ground.barren[ground.training].sum())) < inside / 2:
        message = tr(
            "The model has only {barren} non-deposits to learn from, beside {count} deposits. Give "
            "more, inside any training area; or give none, and they are drawn."
        ).format(barren=barren, count=inside)
        if barren < 2:
            raise UserError(message)
        progress.note(message, warning=True)
    return select(evidence, kept), ground
