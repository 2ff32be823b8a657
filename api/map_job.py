"""What every job that makes a map shares: its outputs, and the steps from the map to targets."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Union

from .. import sheet_printer
from ..core.geochemistry.fractal import FractalClasses
from ..core.geometry import POLYGON, Expected
from ..core.plans.building import Built
from ..core.plans.describing import log_plan
from ..core.plans.district import LayerLike
from ..core.plans.plan import Plan
from ..core.raster import Raster, Source, write_raster
from ..core.raster.aligning import native
from ..core.reasons.reason import Explainer
from ..core.report.dossier import Dossier
from ..core.report.sheets import compose_sheets
from ..core.runtime import progress
from ..core.runtime.files import AnyPath
from ..core.targets.ranking import Targets, rank_targets
from ..core.targets.rules import TargetRules
from ..core.validation.skill import Skill
from ..core.validation.verdict import Verdict
from ..core.vector import Layer
from ..core.vector.writing import refuse_unwritable
from .arguments import one_of
from .districts import named_deposits
from .job import Job, announce, job
from .layers import optional_layer, save_layer
from .rasters import require_geotiff
from .targets import opened_rules
from .tracing import traced_layer

if TYPE_CHECKING:
    from ..core.training.trained_model import TrainedModel
    from ..core.validation.study import Study

Outputs = Union[AnyPath, Mapping[str, AnyPath]]
MAP_FILES = ("OUTPUT", "CLASSES", "TARGETS", "REPORT", "SHEETS")  # that any such job can write
MODEL_MAPS = ("ALL_MODELS", "SPREAD", "NOVELTY")
_BEFORE_SHEETS = 0.85  # of the time, if there are sheets


@dataclass(frozen=True)
class MapResult:
    """What a job found, beyond the files that it wrote.

    verdict: how far to trust the map: its `level`, `headline` and `details`.
    targets: None unless they were ranked. Their `layer` has the polygons.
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


@dataclass
class MapJob:
    job: Job
    rules: TargetRules | None  # None if no targets are wanted
    deposits: Layer | None
    dossier: Dossier

    @property
    def paths(self) -> dict[str, Path]:
        return self.job.paths

    @cached_property
    def scores(self) -> Raster:
        """The map in its file, which all that follows reads instead of computing it again."""
        return native(Source(self.paths["OUTPUT"]))

    @cached_property
    def classes(self) -> FractalClasses:
        """Fitted once, for the raster of classes and the report alike."""
        with progress.stage(0, 0):
            return FractalClasses.of(self.scores)

    def store(self, built: Built) -> Source:
        """Its evidence, computed once: into STACK, or else a scratch file."""
        log_plan(built.plan)
        path = self.paths.get("STACK", self.job.folder / "evidence.tif")
        write_raster(built.evidence, path, compress="STACK" in self.paths)
        return Source(path)

    def model_maps(
        self, model: TrainedModel, evidence: Raster, features: Raster
    ) -> dict[str, Raster]:
        """Those of a model's rasters that are wanted."""
        makers = {
            "OUTPUT": lambda: model.probability(features),
            "ALL_MODELS": lambda: model.every_probability(features),
            "SPREAD": lambda: model.spread(features),
            "NOVELTY": lambda: model.novelty(evidence),
        }
        return {name: make() for name, make in makers.items() if name in self.paths}

    def write_maps(
        self, maps: Mapping[str, Raster], level: str = "", hidden: Skill | None = None
    ) -> None:
        """The `maps` by their outputs' names, then the classes if they are wanted.

        The probabilities carry the verdict's `level`, so that whatever is made from a failed map
        looks failed. The map also carries its skill on `hidden` deposits.
        """
        for done, (name, raster) in enumerate(maps.items()):
            bands = raster.bands
            if name in ("OUTPUT", "ALL_MODELS"):
                bands = tuple(replace(band, verdict=level) for band in bands)
            if name == "OUTPUT" and hidden:
                bands = (replace(bands[0], hidden_skill=(hidden.auc, hidden.capture10)),)
            with progress.stage(0.95 * done / len(maps), 0.95 * (done + 1) / len(maps)):
                write_raster(replace(raster, bands=bands), self.paths[name])
        if "CLASSES" in self.paths:
            with progress.stage(0.95, 1):
                write_raster(self.classes.applied_to(self.scores), self.paths["CLASSES"])

    def rank_targets(self, explain: Explainer, near_deposits: bool = False) -> Targets | None:
        """If the question was of ground `near_deposits`, targets need not keep away from them."""
        if not (rules := self.rules):
            return None
        if near_deposits and rules.min_distance is None:
            rules = replace(rules, min_distance=0)
        targets = rank_targets(self.scores, rules, self.deposits, explain)
        return replace(targets, layer=traced_layer(targets.layer, self.job.files))

    def hand_over(self, result: MapResult) -> MapResult:
        """The job's last step: the targets' own files, and the verdict as the log's last words."""
        if result.targets and "TARGETS" in self.paths:
            save_layer(result.targets.layer, self.paths["TARGETS"], POLYGON)
        if result.targets and "SHEETS" in self.paths:
            with progress.stage(1, 1 / _BEFORE_SHEETS):  # the time that was kept back for them
                with progress.stage(0, 0.3):
                    sheets = compose_sheets(
                        result.targets.layer, self.scores, self.dossier, result.verdict
                    )
                with progress.stage(0.3, 1):
                    sheet_printer()(self.paths["SHEETS"], sheets, self.paths["OUTPUT"], 1)
        announce(result.verdict)
        return result


@contextmanager
def map_job(
    outputs: Outputs | None,
    allowed: Collection[str],
    inputs: Sequence[object],
    *,
    targets: TargetRules | bool,
    deposits: LayerLike | None,
    title: str,
) -> Iterator[MapJob]:
    """All that can be refused without any work is refused first."""
    if not isinstance(outputs, Mapping):
        outputs = {} if outputs is None else {"OUTPUT": outputs}
    for name in outputs:
        one_of(name, allowed)
    if "SHEETS" in outputs:
        sheet_printer()
    with job(outputs, *inputs, targets, deposits) as this:
        for name in {"OUTPUT", "CLASSES", "STACK", *MODEL_MAPS} & set(this.paths):
            require_geotiff(outputs[name])
        if "TARGETS" in this.paths:
            refuse_unwritable(Path(outputs["TARGETS"]))
        this.paths.setdefault("OUTPUT", this.folder / "map.tif")  # the others are made from it
        rules = None
        if not isinstance(targets, bool):
            rules = opened_rules(targets, this.folder)
        elif targets or {"TARGETS", "REPORT", "SHEETS"} & set(this.paths):
            rules = TargetRules()
        known = optional_layer(deposits, Expected.SITES)
        dossier = Dossier(title=title, inputs=this.settings, deposits=named_deposits(known))
        with progress.stage(0, _BEFORE_SHEETS if "SHEETS" in this.paths else 1):
            yield MapJob(this, rules, known, dossier)
