"""A saved model on another belt, or on newer data."""

from __future__ import annotations

from dataclasses import replace

from ..core.errors import UserError
from ..core.evidence.study_area import within
from ..core.geochemistry.remaking import remade
from ..core.geometry import Expected
from ..core.levels import Level
from ..core.plans.building import build_again
from ..core.plans.district import District, LayerLike
from ..core.plans.plan import Plan
from ..core.raster import Raster, Source, write_raster
from ..core.raster.aligning import native
from ..core.reasons.model_reasons import explain_model
from ..core.runtime import cluster, progress
from ..core.runtime.files import AnyPath
from ..core.runtime.text import tr
from ..core.space.grid import Grid
from ..core.targets.rules import TargetRules
from ..core.training.familiarity import carried_to, familiarity
from ..core.training.matching import matched
from ..core.training.saving import load_model
from ..core.training.trained_model import TrainedModel
from ..core.validation.scoring import MapScore, score_map
from ..core.validation.transfer import judge_transfer
from ..core.vector import Layer
from .arguments import as_path
from .districts import district_grid, opened, refuse_both, with_district
from .grids import GridLike, optional_grid
from .layers import optional_layer
from .map_job import MAP_FILES, MODEL_MAPS, MapJob, MapResult, Outputs, map_job
from .rasters import Rasters, as_sources, own_grid


def predict(
    model: AnyPath,
    evidence: Rasters | District,
    outputs: Outputs,
    *,
    deposits: LayerLike | None = None,
    area: LayerLike | None = None,
    grid: GridLike | None = None,
    targets: TargetRules | bool = False,
    title: str = "",
    scheduler: str = "",
) -> MapResult:
    """Map new ground with a saved model. The `verdict` says how familiar that ground is to it.

    Parameters
    ----------
    model
        A file that was saved as MODEL.
    evidence
        Rasters that hold the model's bands by name. Or, for a model from `make_map`, a `District`.
    outputs, targets, title
        As in `make_map`, but without MODEL and METRICS.
    deposits
        Any that are known there. They test the map, and targets keep away from them.
    area, grid
        The polygons or the cells to map; by default the ground that the evidence covers.
    scheduler
        The address of a Dask scheduler.

    Examples
    --------
    >>> faults = distance("demo/faults.gpkg", grid)
    >>> _ = prospect(faults, "demo/deposits.gpkg", outputs={"OUTPUT": "a.tif", "MODEL": "a.zip"})
    >>> predict("a.zip", faults, "b.tif").verdict.level
    'caution'
    """
    allowed, inputs = (*MAP_FILES, *MODEL_MAPS, "STACK"), [model, evidence, area, grid]
    with map_job(outputs, allowed, inputs, targets=targets, deposits=deposits, title=title) as run:
        cells, polygons = optional_grid(grid), optional_layer(area, Expected.POLYGONS)
        refuse_both(cells, polygons)
        with cluster.using(scheduler):
            with progress.stage(0, 0.1):
                saved = load_model(as_path(model))
            plan = Plan.from_dict(saved.plan) if saved.plan else None
            with progress.stage(0.1, 0.4):
                if isinstance(evidence, District):
                    bands = _built(run, saved, plan, evidence, cells, polygons)
                else:
                    bands = _given(run, saved, evidence, cells, polygons)
                known = saved.features.known_deposits(bands.grid, run.deposits)
                bands = remade(bands, known, run.job.folder)
            with progress.stage(0.4, 0.5):
                familiar = familiarity(saved, bands)
                saved = carried_to(saved, bands)
                features = saved.features.of(bands, run.job.folder)
            maps, score = run.model_maps(saved, bands, features), None
            if run.deposits:  # the test comes first, so that a map that fails is written as failed
                with progress.stage(0.5, 0.7):
                    maps["OUTPUT"], score = _tested(run, maps["OUTPUT"], run.deposits)
            verdict = judge_transfer(saved.verdict, familiar, score)
            with progress.stage(0.7 if run.deposits else 0.5, 0.85):
                run.write_maps(maps, Level.BAD if verdict.level is Level.BAD else "")
        with cluster.serial_blas:
            with progress.stage(0.85, 0.9):
                best = run.rank_targets(explain_model(saved, features))
            if "REPORT" in run.paths:
                from ..core.report.pages.transfer import familiarity_section, write_transfer_report
                from ..core.report.sections.decision import decision

                with progress.stage(0.9, 1):
                    front = list(decision(verdict, run.scores, best, run.dossier))
                    front += familiarity_section(saved, bands, familiar)
                    write_transfer_report(run.paths["REPORT"], plan, title, front, run.job.record())
        skill = score.skill if score else None
        return run.hand_over(MapResult(verdict, best, run.dossier, plan, skill))


def _built(
    run: MapJob,
    model: TrainedModel,
    plan: Plan | None,
    district: District,
    grid: Grid | None,
    area: Layer | None,
) -> Raster:
    """The model's bands, from raw layers."""
    district = opened(district, run.job.folder)
    if not plan:
        message = tr(
            "This model holds no plan, so it cannot build evidence from raw layers. Give its "
            "bands as Evidence, or save a model from Make a prospectivity map."
        )
        raise UserError(message)
    run.dossier = with_district(run.dossier, district, plan.pathfinders)
    grid = grid or district_grid(district, None, area, plan.cell_size)
    with progress.stage(0.05, 0.25):
        built = build_again(plan, district, grid, model.features.known_deposits(grid, run.deposits))
    with progress.stage(0.25, 1):
        return matched(model.features.bands, [run.store(built)])


def _given(
    run: MapJob, model: TrainedModel, evidence: Rasters, grid: Grid | None, area: Layer | None
) -> Raster:
    """The model's bands, from rasters that hold them."""
    sources = as_sources(evidence, run.job.folder)
    bands = matched(model.features.bands, sources, grid or own_grid(evidence))
    if area:
        bands = replace(bands, grid=within(bands.grid, area))
    if "STACK" in run.paths:
        write_raster(bands, run.paths["STACK"])
    return bands


def _tested(run: MapJob, scores: Raster, deposits: Layer) -> tuple[Raster, MapScore | None]:
    """The scores, stored so as not to be computed again, and how they rank the deposits."""
    with progress.stage(0, 0.8):
        write_raster(scores, path := run.job.folder / "scores.tif", compress=False)
    scores = native(Source(path))
    try:
        with progress.stage(0.8, 1):
            return scores, score_map(scores, deposits)
    except UserError as error:  # a new belt may well have too few, and is still worth mapping
        message = tr("The deposits cannot test this map. {reason}")
        progress.note(message.format(reason=error), warning=True)
        return scores, None
