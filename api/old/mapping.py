"""From evidence and deposits, or from a saved model, to maps, targets and a report."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from sklearn.base import BaseEstimator

from ...core.estimators.adapter import as_model
from ...core.plans.plan import Plan
from ...core.raster import Raster, Source
from ...core.raster.aligning import native
from ...core.reasons.model_reasons import explain_model
from ...core.report.dossier import Dossier
from ...core.runtime import cluster, progress
from ...core.runtime.files import AnyPath, scratch, staged
from ...core.targets.ranking import Targets
from ...core.targets.rules import TargetRules
from ...core.training.options import Options
from ...core.training.saving import require_savable, save_model
from ...core.validation.study import Study, study
from ...core.vector import Layer
from .products import MAPS, announce, check_outputs, files_of, model_maps, ranked, write_maps
from .transfer import predict

if TYPE_CHECKING:
    from ...core.report.page import Block

__all__ = ["FILES", "Prospect", "predict", "prospect"]

FILES = (*MAPS, "REPORT", "METRICS", "MODEL")


@dataclass(frozen=True)
class Prospect:
    """study: the model, its `verdict` and its `skill`. targets: None unless they were made."""

    study: Study
    targets: Targets | None


def prospect(
    evidence: Raster,
    deposits: Layer,
    estimator: BaseEstimator,
    outputs: Mapping[str, AnyPath],
    options: Options | None = None,
    targets: TargetRules | bool = False,
    inputs: Sequence[tuple[str, str]] = (),
    *,
    dossier: Dossier | None = None,
    plan: Plan | None = None,
    appendix: Callable[[], Iterable[Block]] = tuple,
) -> Prospect:
    """Train a model on known deposits, test it on hidden ground, and write its maps.

    evidence: the bands to learn from, on one grid.
    deposits: points, or polygons that are one deposit each, in any CRS.
    estimator: `Ensemble()`, or any scikit-learn classifier. It is not changed.
    outputs: a path for OUTPUT, the probability; and for any of CLASSES, SPREAD, NOVELTY,
        ALL_MODELS, REPORT, METRICS and MODEL. They appear whole and together, or not at all.
    options: folds, seed, non-deposits and the like.
    targets: whether to rank targets, or the rules to rank them by. A report always has them.
    inputs: names and values for the report, to say how the run was made.
    dossier: the report's title and the layers to draw on its maps.
    plan: that built the evidence. It is saved with the model, for `predict`.
    appendix: gives more sections for the report, if one is written.
    """
    check_outputs(outputs, FILES)
    options, dossier = options or Options(), dossier or Dossier(inputs=inputs)
    estimator = as_model(estimator)
    if "MODEL" in outputs:
        require_savable(estimator)
    full = "REPORT" in outputs or "METRICS" in outputs
    if not (full or "ALL_MODELS" in outputs):
        estimator = estimator.configured(compare_all=False)
    read = files_of(deposits, options.non_deposits, options.training_area, options.rules.avoid)
    trained = 0.7 if options.folds else 0.4  # of the whole time
    with progress.stage(0, 1) as notes, staged(outputs, read) as paths, scratch() as folder:
        with cluster.using(options.scheduler):
            with progress.stage(0, trained):
                result = study(evidence, deposits, estimator, options, folder, full)
            if plan:
                result = replace(result, model=replace(result.model, plan=plan.as_dict()))
            model, verdict = result.model, result.verdict
            level = verdict.level if result.validation or verdict.level == "bad" else ""
            with progress.stage(trained, 0.9):
                maps = model_maps(model, result.evidence, result.features, paths)
                written = write_maps(maps, paths, level, result.skill)
        with cluster.serial_blas:
            best = None
            if targets or "REPORT" in paths:
                with progress.stage(0.9, 0.95):
                    explain = explain_model(model, result.features)
                    best = ranked(written, targets, deposits, explain)
            if "MODEL" in paths:
                save_model(model, paths["MODEL"])
            if "METRICS" in paths:
                _write_metrics(paths["METRICS"], result, notes)
            if "REPORT" in paths:
                from ...core.report.pages.model import write_report  # matplotlib is slow to load

                compared = native(Source(paths["ALL_MODELS"])) if "ALL_MODELS" in paths else None
                with progress.stage(0.95, 1):
                    mapped = written.scores, written.classes, best
                    more = list(appendix())
                    write_report(paths["REPORT"], result, *mapped, dossier, notes, compared, more)
        announce(verdict, warning=verdict.level != "good")
    return Prospect(result, best)


def _write_metrics(path: Path, result: Study, notes: Sequence[str]) -> None:
    planned = {"plan": result.model.plan} if result.model.plan else {}
    metrics = {**result.metrics(), **planned, "notes": notes}
    path.write_text(json.dumps(metrics, indent=1, ensure_ascii=False), "utf-8")
