"""What every job hands over once its map is written: classes and targets."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ...core.geochemistry.fractal import FractalClasses
from ...core.plans.plan import Plan
from ...core.raster import Raster, Source, write_raster
from ...core.raster.aligning import native
from ...core.report.dossier import Dossier
from ...core.runtime import progress
from ...core.runtime.files import AnyPath
from ...core.targets.explaining import Explainer
from ...core.targets.ranking import Targets, rank_targets
from ...core.targets.rules import TargetRules
from ...core.training.trained_model import Model
from ...core.validation.skill import Skill
from ...core.validation.study import Study
from ...core.validation.verdict import Verdict
from ...core.vector import Layer

MAPS = ("OUTPUT", "CLASSES", "ALL_MODELS", "SPREAD", "NOVELTY")


@dataclass(frozen=True)
class MapResult:
    """What a job found, beyond the files that it wrote.

    verdict: how far to trust the map: its `level`, `headline` and `details`.
    targets: None unless they or a report were asked for. Their `layer` has the polygons.
    dossier: the title and the layers that its report and sheets show.
    plan: what was built from the raw layers, if the job began with them.
    skill: the map's `auc` and `capture10` on deposits that the model never saw, if there were any.
    study: the model and all its scores, if it was trained in this job.
    """

    verdict: Verdict
    targets: Targets | None
    dossier: Dossier
    plan: Plan | None = None
    skill: Skill | None = None
    study: Study | None = None


@dataclass(frozen=True)
class Written:
    """The map in its file, which all that follows reads instead of computing it again."""

    path: Path

    @cached_property
    def scores(self) -> Raster:
        return native(Source(self.path))

    @cached_property
    def classes(self) -> FractalClasses:
        """Fitted once, for the raster of classes and the report alike."""
        with progress.stage(0, 0):
            return FractalClasses.of(self.scores)


def check_outputs(outputs: Mapping[str, AnyPath], allowed: Collection[str]) -> None:
    if "OUTPUT" not in outputs or set(outputs) - set(allowed):
        raise ValueError(f"outputs needs OUTPUT, and takes {', '.join(allowed)}")


def files_of(*layers: Layer | None) -> list[str]:
    """What no output may replace. Rasters guard their own files as they are read."""
    return [file for layer in layers if layer for file in layer.files]


def announce(verdict: Verdict, warning: bool) -> None:
    """The last words of a job's log."""
    progress.note(verdict.headline, warning)
    for text in verdict.details:
        progress.note(text)


def write_maps(
    maps: Mapping[str, Raster],
    paths: Mapping[str, Path],
    verdict: str = "",
    hidden: Skill | None = None,
) -> Written:
    """Write the `maps` by their outputs' names, then the classes of OUTPUT if they are wanted.

    The probabilities carry the `verdict`, so that whatever is made from a failed map looks failed.
    The map also carries its skill on `hidden` deposits.
    """
    for done, (name, raster) in enumerate(maps.items()):
        if name in ("OUTPUT", "ALL_MODELS"):
            raster = replace(raster, bands=tuple(replace(b, verdict=verdict) for b in raster.bands))
        if name == "OUTPUT" and hidden:
            band = replace(raster.bands[0], hidden_skill=(hidden.auc, hidden.capture10))
            raster = replace(raster, bands=(band,))
        with progress.stage(0.95 * done / len(maps), 0.95 * (done + 1) / len(maps)):
            write_raster(raster, paths[name])
    written = Written(paths["OUTPUT"])
    if "CLASSES" in paths:
        with progress.stage(0.95, 1):
            write_raster(written.classes.applied_to(written.scores), paths["CLASSES"])
    return written


def ranked(
    written: Written, rules: TargetRules | bool, deposits: Layer | None, explain: Explainer
) -> Targets:
    """The map's targets; by the default rules, unless others are given."""
    given = rules if isinstance(rules, TargetRules) else None
    return rank_targets(written.scores, given, deposits, explain)


def model_maps(
    model: Model, evidence: Raster, features: Raster, wanted: Collection[str]
) -> dict[str, Raster]:
    """Those of a model's rasters that are `wanted`."""
    makers = {
        "OUTPUT": lambda: model.probability(features),
        "ALL_MODELS": lambda: model.every_probability(features),
        "SPREAD": lambda: model.spread(features),
        "NOVELTY": lambda: model.novelty(evidence),
    }
    return {name: make() for name, make in makers.items() if name in wanted}
