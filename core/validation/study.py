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
from ..training.fitting import TrainingCells, draw_training_cells, train
from ..training.folds import area_side
from ..training.options import Options
from ..training.trained_model import FeatureRecipe, TrainedModel
from ..vector import Layer, point_layer
from ..vector.sites import Footprints
from .doubts import Doubts, trusted_bands
from .scoring import score_ground
from .skill import Skill
from .spatial import Validation, validate
from .split import HoldOut, area_split, random_split
from .verdict import Verdict, judge


@dataclass(frozen=True)
class Study:
    """A trained model, the ground that it learned from, and how well it did."""

    model: TrainedModel
    evidence: Raster
    features: Raster
    ground: CellTable
    doubts: Doubts
    validation: Validation | None = None
    split: HoldOut | None = None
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
        """See docs/models.md."""
        ground, tested, names = self.ground, self.validation, self.evidence.names
        models = self.model.estimator.compare(ground.table[:1])
        baselines = tested.baselines if tested else {}
        return {
            "mapped": self.name,
            "deposits": int(ground.training_deposit.sum()),
            "mines": len(set(ground.mines(ground.training_deposit))),
            "deposits_outside_training_area": int(ground.deposit[~ground.training].sum()),
            "verdict": self.verdict._asdict(),
            "folds": tested.folds.count if tested else 0,
            "block_size": tested.folds.side if tested else None,
            "repeats": tested.repeats if tested else 0,
            "p_value": tested.p_value if tested else None,
            "decoys": tested.decoys if tested else 0,
            "groups": [
                {"bands": [names[band] for band in bands], "importance": importance}
                for bands, importance in (tested.groups if tested else ())
            ],
            "models": {name: self._metrics_of(name) for name in models},
            "baselines": {name: skill.as_dict() for name, skill in baselines.items()},
            "coverage": dict(zip(names, ground.coverage.tolist())),
            "leaks": list(self.doubts.leaks),
            "own_ground": list(self.doubts.own_ground),
        }

    def _metrics_of(self, name: str) -> dict[str, object]:
        tested, findings = self.validation, self.model.estimator.findings()
        importance = tested.importance[name].tolist() if tested and tested.importance else []
        parameters: dict[str, object] = dict(findings.settings.get(name, {}))
        for member in findings.stacks.get(name, ()):
            parameters[member] = findings.settings[member]
        metrics: dict[str, object] = {
            "spatial": tested.models[name].as_dict() if tested else None,
            "split": self.split.metrics(name) if self.split else None,
            "importance": dict(zip(self.evidence.names, importance)),
            "parameters": parameters,
        }
        if self.outside:
            metrics["outside"] = self.outside[name].as_dict()
        return metrics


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

    # Sample the evidence, without the samples that were taken at mines.
    with progress.stage(0, 0.1):
        trusted = trusted_bands(options.trusted, evidence.bands)
        footprints = Footprints.of(deposits, evidence.grid)
        evidence = remade(evidence, footprints, folder)
        evidence, ground = _sample_ground(evidence, deposits, estimator, options)
        doubts = Doubts.of(evidence, ground, deposits.name, trusted)

    # Add the columns that the estimator asks for.
    recipe = FeatureRecipe(
        bands=ground.bands,
        grid=ground.grid,
        context=Context.fit(ground) if estimator.uses_context else None,
        positions=estimator.uses_positions,
        deposits=footprints if any(band.sites for band in ground.bands) else None,
    )
    with progress.stage(0.1, 0.18):
        features = recipe.of(evidence, folder)
    if features is not evidence:
        with progress.stage(0.18, 0.25):
            table = values_at(features, ground.numbers)
        ground = replace(ground, table=table, column_bands=recipe.column_bands)

    # Train.
    estimator = estimator.configured(
        categorical=ground.categorical,
        side=area_side(ground.xy[ground.training]),
        random_state=estimator.random_state or options.seed,
    )
    training = draw_training_cells(ground, ground.training, estimator, options, options.seed)
    with progress.stage(0.25, 0.45 if options.folds else 1):
        fitted, split = _train_and_split(ground, training, estimator, options, full)
    result = Study(
        TrainedModel(fitted, recipe, training), evidence, features, ground, doubts, split=split
    )
    if not options.folds:
        return result

    # Test.
    with progress.stage(0.45, 1):
        result = _tested(result, estimator, options, full)
    return replace(result, model=replace(result.model, verdict=result.verdict.level))


def _sample_ground(
    evidence: Raster, deposits: Layer, estimator: Classifier, options: Options
) -> tuple[Raster, CellTable]:
    """The evidence without its constant bands, and its table of cells."""
    area = options.training_area
    sampled = CellTable.sample(
        evidence,
        deposits,
        non_deposits=options.non_deposits,
        seed=0,  # the same cells under every seed, so that the test against decoys is the same too
        least_cells=estimator.background_cells,
        columns_per_band=len(LAYERS) if estimator.uses_context else 1,
        training_area=within(evidence.grid, area) if area else None,
        weight_field=options.deposit_weight,
    )
    ground, kept = sampled.informative()
    coverage = zip(ground.bands, ground.coverage)
    if shares := [f"{band.name} {share:.0%}" for band, share in coverage if share < 0.995]:
        message = tr("Bands that cover only part of the area: {shares}.")
        progress.note(message.format(shares="; ".join(shares)))
    with progress.stage(1, 1):
        ground = options.rules.applied(ground)
    _require_enough_sites(ground, options)
    return select(evidence, kept), replace(ground, effort=measure_effort(ground))


def _require_enough_sites(ground: CellTable, options: Options) -> None:
    deposits = int(ground.training_deposit.sum())
    if deposits < LEAST_DEPOSITS:
        message = tr("Only {count} deposits lie in the training area; at least {least} are needed.")
        raise UserError(message.format(count=deposits, least=LEAST_DEPOSITS))
    barren = int(ground.barren[ground.training].sum())
    if options.non_deposits and barren < deposits / 2:
        message = tr(
            "The model has only {barren} non-deposits to learn from, beside {count} deposits. Give "
            "more, inside any training area; or give none, and they are drawn."
        ).format(barren=barren, count=deposits)
        if barren < 2:
            raise UserError(message)
        progress.note(message, warning=True)


def _train_and_split(
    ground: CellTable, training: TrainingCells, estimator: Classifier, options: Options, full: bool
) -> tuple[Classifier, HoldOut | None]:
    """Train the model; and beside it run the papers' random split, if that is their test here."""
    jobs: list[Callable[[], Any]] = [partial(train, estimator, training)]
    if options.folds and full and not ground.deposit[~ground.training].any():
        jobs.append(partial(random_split, ground, estimator, options.rules, options.seed))
    fitted, *split = parallel.each(lambda job: job(), jobs)
    return fitted, split[0] if split else None


def _tested(result: Study, estimator: Classifier, options: Options, full: bool) -> Study:
    """On hidden blocks, and on any deposits outside the training area."""
    ground, fitted = result.ground, result.model.estimator
    validation = validate(ground, estimator, options, full)
    if not validation:
        message = tr("The deposits lie too close together to hide some and learn from others.")
        progress.note(message, warning=True)
    beyond = np.flatnonzero(~ground.training)
    if not ground.deposit[beyond].any():
        return replace(result, validation=validation)
    by_model = offload(fitted.compare, ground.table[beyond])
    outside = {name: score_ground(ground, beyond, scores) for name, scores in by_model.items()}
    split = area_split(ground, fitted, options.rules, options.seed) if full else None
    return replace(result, validation=validation, outside=outside, split=split)
