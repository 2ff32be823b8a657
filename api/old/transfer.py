"""Apply a saved model to another belt, or to newer data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...core.errors import UserError
from ...core.evidence.study_area import within
from ...core.geochemistry.remaking import remade
from ...core.plans.district import District, with_names
from ...core.plans.plan import Plan
from ...core.plans.preparing import prepare
from ...core.raster import Raster, Source, write_raster
from ...core.raster.aligning import native
from ...core.reasons.model_reasons import explain_model
from ...core.report.dossier import Dossier
from ...core.runtime import cluster, progress
from ...core.runtime.files import AnyPath, scratch, staged
from ...core.runtime.text import tr
from ...core.space.grid import Grid
from ...core.targets.rules import TargetRules
from ...core.training.familiarity import Familiarity, carried_to, familiarity
from ...core.training.matching import matched
from ...core.training.saving import load_model
from ...core.training.trained_model import Model
from ...core.validation.scoring import Score, score_map
from ...core.validation.verdict import Verdict
from ...core.vector import Layer
from .products import (
    MAPS,
    MapResult,
    announce,
    check_outputs,
    files_of,
    model_maps,
    ranked,
    write_maps,
)

PREDICTED_FILES = (*MAPS, "REPORT", "STACK")
_MOSTLY = 0.5  # of the ground: if more is unfamiliar, the map is a guess


def predict(
    model_path: AnyPath,
    sources: Sequence[Source] | District,
    outputs: Mapping[str, AnyPath],
    grid: Grid | None = None,
    scheduler: str = "",
    *,
    area: Layer | None = None,
    deposits: Layer | None = None,
    targets: TargetRules | bool = False,
    title: str = "",
    inputs: Sequence[tuple[str, str]] = (),
) -> MapResult:
    """Map new ground with a saved model, and say how familiar that ground is to it.

    sources: rasters that hold the model's bands by name. Or, for a model that `make_map` saved, the
        new area's raw layers under any names: the model's plan builds the same evidence from them.
    outputs: a path for OUTPUT, the probability; and for any of CLASSES, SPREAD, NOVELTY,
        ALL_MODELS, REPORT and STACK, the evidence.
    grid, area: the cells to map, or polygons; by default the ground that the evidence covers.
    scheduler: a Dask scheduler's address.
    deposits: any that are known there. They test the map, and targets keep away from them.
    targets: whether to rank targets, or the rules to rank them by. A report always has them.
    title, inputs: the report's title, and names and values to say how the run was made.
    """
    check_outputs(outputs, PREDICTED_FILES)
    layers = [*sources.maps, sources.samples] if isinstance(sources, District) else []
    read = [model_path, *files_of(*layers, area, deposits)]
    with progress.stage(0, 1) as notes, staged(outputs, read) as paths, scratch() as folder:
        with cluster.using(scheduler):
            with progress.stage(0, 0.1):
                model = load_model(model_path)
            plan = Plan.from_dict(model.plan) if model.plan else None
            dossier = Dossier(title, inputs, deposits=with_names(deposits))
            with progress.stage(0.1, 0.4):
                if isinstance(sources, District):
                    plan = _required(plan)
                    dossier = sources.dossier(plan.pathfinders, deposits, title, inputs)
                    stack = paths.get("STACK", folder / "evidence.tif")
                    known = partial(model.features.known_deposits, more=deposits)
                    prepare(plan, sources, stack, "STACK" in paths, grid, area, known=known)
                    evidence = matched(model.features.bands, [Source(stack)])
                else:
                    evidence = _given(model, sources, grid, area, paths.get("STACK"))
                known_here = model.features.known_deposits(evidence.grid, deposits)
                evidence = remade(evidence, known_here, folder)
            with progress.stage(0.4, 0.5):
                familiar = familiarity(model, evidence)
                model = carried_to(model, evidence)
                features = model.features.of(evidence, folder)
            maps, score = model_maps(model, evidence, features, paths), None
            if deposits:  # the test comes first, so that a map that fails it is written as failed
                with progress.stage(0.5, 0.7):
                    maps["OUTPUT"], score = _tested(maps["OUTPUT"], deposits, folder)
            verdict = _verdict(model, familiar, score)
            with progress.stage(0.7 if deposits else 0.5, 0.85):
                written = write_maps(maps, paths, "bad" if verdict.level == "bad" else "")
        with cluster.serial_blas:
            best = None
            if targets or "REPORT" in paths:
                with progress.stage(0.85, 0.9):
                    best = ranked(written, targets, deposits, explain_model(model, features))
            if "REPORT" in paths:
                from ...core.report.pages.transfer import (
                    write_transfer_report,  # matplotlib is slow to load
                )

                with progress.stage(0.9, 1):
                    page = verdict, written, best, dossier, notes
                    write_transfer_report(paths["REPORT"], model, evidence, familiar, plan, *page)
        announce(verdict, warning=verdict.level == "bad")
    return MapResult(verdict, best, dossier, plan, score.skill if score else None)


def _required(plan: Plan | None) -> Plan:
    if not plan:
        raise UserError(
            tr(
                "This model holds no plan, so it cannot build evidence from raw layers. Give its "
                "bands as Evidence, or save a model from Make a prospectivity map."
            )
        )
    return plan


def _given(
    model: Model,
    sources: Sequence[Source],
    grid: Grid | None,
    area: Layer | None,
    copy: Path | None,
) -> Raster:
    """The model's bands, from rasters that hold them."""
    if grid and area:
        raise UserError(tr("Give either a study grid, or a study area and a cell size."))
    evidence = matched(model.features.bands, sources, grid)
    if area:
        evidence = replace(evidence, grid=within(evidence.grid, area))
    if copy:
        write_raster(evidence, copy)
    return evidence


def _tested(scores: Raster, deposits: Layer, folder: Path) -> tuple[Raster, Score | None]:
    """The scores, stored so as not to be computed again, and their skill."""
    with progress.stage(0, 0.8):
        write_raster(scores, folder / "scores.tif", compress=False)
    scores = native(Source(folder / "scores.tif"))
    try:
        with progress.stage(0.8, 1):
            return scores, score_map(scores, deposits)
    except UserError as error:  # a new belt may well have too few, and is still worth mapping
        message = tr("The deposits cannot test this map. {reason}")
        progress.note(message.format(reason=error), warning=True)
        return scores, None


def _verdict(model: Model, familiar: Familiarity, score: Score | None) -> Verdict:
    """A good verdict was earned on other ground, so only a bad one carries."""
    unfamiliar, details = familiar.unfamiliar, []
    if familiar.nearly_empty:
        message = tr(
            "Bands that are nearly empty here, so that the model must do without: {shares}."
        )
        shares = (f"{name} {share:.0%}" for name, share in familiar.nearly_empty.items())
        details.append(message.format(shares="; ".join(shares)))
        progress.note(details[0], warning=True)
    share = tr("{share:.0%} of the ground is unfamiliar: unlike any that the model learned from.")
    details.append(share.format(share=unfamiliar))
    if score:
        details += score.verdict.details
    tested = score.verdict if score and score.skill else None
    if model.verdict == "bad":
        headline = tr("Do not rely on this map: the model failed its test where it was trained.")
        return Verdict("bad", headline, details)
    if unfamiliar > _MOSTLY:
        headline = tr("Do not rely on this map: most of the ground is new to the model.")
        return Verdict("bad", headline, details)
    if tested and tested.level == "good":  # never good: no decoy or baseline stands beside it
        headline = tr(
            "This map beats chance on the deposits known here, by a simple test that cannot tell "
            "geology from where people have looked."
        )
        return Verdict("caution", headline, details)
    if tested:
        return tested._replace(details=details)
    headline = tr("This map is untested here: the model's scores held where it was trained.")
    return Verdict("caution", headline, details)
