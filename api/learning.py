"""From evidence and known deposits to a tested map."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from sklearn.base import BaseEstimator

from ..core.estimators import Ensemble
from ..core.estimators.adapter import as_model
from ..core.geometry import Expected
from ..core.levels import Level
from ..core.plans.district import LayerLike, Names
from ..core.plans.plan import Plan
from ..core.raster import Raster, Source
from ..core.raster.aligning import native
from ..core.reasons.model_reasons import explain_model
from ..core.runtime import cluster, progress
from ..core.targets.ranking import Targets
from ..core.targets.rules import TargetRules
from ..core.training.options import Options
from ..core.training.saving import require_savable, save_model
from ..core.validation.study import Study, study
from .arguments import wrong
from .grids import GridLike
from .layers import optional_layer
from .map_job import MAP_FILES, MODEL_MAPS, MapJob, MapResult, Outputs, map_job
from .rasters import Rasters, as_evidence
from .sampling import opened_drawing

if TYPE_CHECKING:
    from ..core.report.page import Block

TRAINED_FILES = (*MAP_FILES, *MODEL_MAPS, "METRICS", "MODEL")


def prospect(
    evidence: Rasters,
    deposits: LayerLike,
    estimator: BaseEstimator | None = None,
    outputs: Outputs | None = None,
    options: Options | None = None,
    targets: TargetRules | bool = False,
    *,
    grid: GridLike | None = None,
    categorical: Names = (),
    title: str = "",
) -> MapResult:
    """Train a model, test it on hidden ground, and map it. Gives the `verdict` and `skill`.

    Parameters
    ----------
    evidence
        A raster or path, or a list of them. Files are resampled to the computed rasters' grid.
    deposits
        Points, or polygons that are one deposit each, in any CRS.
    estimator
        `Ensemble()` by default, or any scikit-learn classifier. It is not changed.
    outputs
        The map's path. Or a dict of paths: OUTPUT for the map, and any of CLASSES, TARGETS, REPORT,
        SHEETS, MODEL, METRICS, SPREAD, NOVELTY and ALL_MODELS. They appear together or not at all.
        With none, the model is only tested.
    options
        Folds, seed, non-deposits and the like.
    targets
        Whether the result has `targets`, or the rules to rank them by.
    title
        It heads the report and the sheets.
    grid, categorical
        As in `read_raster`.

    Examples
    --------
    >>> gold = interpolate("demo/samples.gpkg", grid, "Au")
    >>> evidence = [gold, distance("demo/faults.gpkg", grid)]
    >>> result = prospect(evidence, "demo/deposits.gpkg", Ensemble(), "map.tif")
    >>> result.skill.auc > 0.7
    True
    """
    inputs = [evidence, grid, options]
    with map_job(
        outputs, TRAINED_FILES, inputs, targets=targets, deposits=deposits, title=title
    ) as run:
        options = opened_options(options, run.job.folder)
        bands = as_evidence(evidence, run.job.folder, grid, categorical)
        estimator = Ensemble() if estimator is None else estimator
        return run.hand_over(learn(run, bands, estimator, options))


def learn(
    run: MapJob,
    evidence: Raster,
    estimator: BaseEstimator,
    options: Options,
    plan: Plan | None = None,
    appendix: Callable[[], Iterable[Block]] = tuple,
) -> MapResult:
    """Train, test, map and report. The `plan` is saved with the model; `appendix` is reported."""
    if not run.deposits:
        raise wrong("Layer | path", run.deposits)
    learner, paths = as_model(estimator), run.paths
    if "MODEL" in paths:
        require_savable(learner)
    full = "REPORT" in paths or "METRICS" in paths
    if not (full or "ALL_MODELS" in paths):
        learner = learner.configured(compare_all=False)
    training_time = 0.7 if options.folds else 0.4
    with cluster.using(options.scheduler):
        with progress.stage(0, training_time):
            found = study(evidence, run.deposits, learner, options, run.job.folder, full)
        if plan:
            found = replace(found, model=replace(found.model, plan=plan.as_dict()))
        model, verdict = found.model, found.verdict
        judged = found.validation or verdict.level is Level.BAD
        with progress.stage(training_time, 0.9):
            maps = run.model_maps(model, found.evidence, found.features)
            run.write_maps(maps, verdict.level if judged else "", found.skill)
    with cluster.serial_blas:
        with progress.stage(0.9, 0.95):
            explain = explain_model(model, found.features)
            targets = run.rank_targets(explain, model.estimator.looks_near_deposits)
        if "MODEL" in paths:
            save_model(model, paths["MODEL"])
        if "METRICS" in paths:
            _write_metrics(run, found)
        if "REPORT" in paths:
            with progress.stage(0.95, 1):
                _write_report(run, found, targets, list(appendix()))
    return MapResult(verdict, targets, run.dossier, plan, found.skill, found)


def opened_options(options: Options | None, folder: Path) -> Options:
    """With their layers read."""
    options = options or Options()
    if not isinstance(options, Options):
        raise wrong("Options", options)
    return replace(
        options,
        non_deposits=optional_layer(options.non_deposits, Expected.SITES),
        training_area=optional_layer(options.training_area, Expected.POLYGONS),
        rules=opened_drawing(options.rules, folder),
    )


def _write_metrics(run: MapJob, found: Study) -> None:
    plan = {"plan": found.model.plan} if found.model.plan else {}
    metrics = {**found.metrics(), **plan, "notes": run.job.notes}
    run.paths["METRICS"].write_text(json.dumps(metrics, indent=1, ensure_ascii=False), "utf-8")


def _write_report(run: MapJob, found: Study, targets: Targets | None, more: list[Block]) -> None:
    from ..core.report.pages.model import write_report  # matplotlib is slow to load

    every_model = run.paths.get("ALL_MODELS")
    write_report(
        run.paths["REPORT"],
        found,
        run.scores,
        run.classes,
        targets,
        run.dossier,
        run.job.notes,
        compared=native(Source(every_model)) if every_model else None,
        more=more,
    )
