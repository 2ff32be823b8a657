"""From any map of scores to targets, classes and a test."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ..core.errors import UserError
from ..core.geochemistry.fractal import FractalClasses
from ..core.raster import Raster
from ..core.runtime import progress
from ..core.runtime.files import AnyPath
from ..core.runtime.text import tr
from ..core.targets import areas as licences
from ..core.targets import ranking
from ..core.targets.rules import TargetRules
from ..core.vector import Layer
from . import arguments as a
from .job import job
from .rules import opened_drawing, opened_rules, rule_files

if TYPE_CHECKING:
    from ..core.training.non_deposits import Rules
    from ..core.validation.scoring import Score


class Classes(NamedTuple):
    raster: Raster
    table: Layer


def rank_targets(
    scores: a.RasterLike,
    rules: TargetRules | None = None,
    deposits: a.LayerLike | None = None,
    *,
    model: AnyPath | None = None,
    evidence: a.Rasters | None = None,
    band: str = "",
) -> ranking.Targets:
    """Cut a map's best open ground into compact targets. Their `layer` has the best first.

    Parameters
    ----------
    scores, band
        A raster in which higher is better, and its band's name; by default the first.
    rules
        The area budget, the targets' sizes and the closed ground.
    deposits
        The known ones, which targets keep away from.
    model, evidence
        The saved model that made the map, and its evidence, for each target's reasons.

    Examples
    --------
    >>> rules = TargetRules(area_percent=1, max_area=10)
    >>> targets = rank_targets(read_raster("demo/magnetics.tif"), rules, "demo/deposits.gpkg")
    >>> float(targets.layer.column("area_km2").max())
    10.0
    """
    if (model is None) != (evidence is None):
        raise UserError(tr("The reasons need both the saved model and its evidence."))
    with job({}, scores, deposits, model, evidence, rule_files(rules)) as run:
        rules, explain = opened_rules(rules or TargetRules(), run.folder), None
        if model is not None and evidence is not None:
            from ..core.geochemistry.remaking import remade
            from ..core.reasons.model_reasons import explain_model
            from ..core.training.matching import matched
            from ..core.training.saving import load_model

            with progress.stage(0, 0):
                saved, sources = load_model(model), a.as_sources(evidence, run.folder)
                bands = matched(saved.features.bands, sources, a.own_grid(evidence))
                bands = remade(bands, saved.features.known_deposits(bands.grid), run.folder)
                explain = explain_model(saved, saved.features.of(bands, run.folder))
        known = a.optional_layer(deposits)
        targets = ranking.rank_targets(a.as_scores(scores, band), rules, known, explain)
    return replace(targets, layer=a.traced_layer(targets.layer, run.files))


def rank_areas(
    scores: a.RasterLike, areas: a.LayerLike, deposits: a.LayerLike | None = None, *, band: str = ""
) -> Layer:
    """Your own polygons, such as licences, ranked by their km² in a map's best 5%.

    Parameters
    ----------
    scores, band
        As in `rank_targets`.
    areas
        Polygons in any CRS. They may overlap.
    deposits
        The known ones, to count in each polygon.

    Examples
    --------
    >>> rank_areas("demo/magnetics.tif", "demo/geology.gpkg").column("unit")[0]
    'Greenstone'
    """
    known = a.optional_layer(deposits)
    ranked = licences.rank_areas(a.as_scores(scores, band), a.as_layer(areas), known)
    return a.traced_layer(ranked, scores, areas, deposits)


def fractal_classes(
    scores: a.RasterLike, count: int = 4, *, band: str = "", report: AnyPath | None = None
) -> Classes:
    """Concentration–area classes: a `raster` of them from 1, and a `table` of their bounds and km².

    Parameters
    ----------
    scores, band
        As in `rank_targets`.
    count
        How many classes; fewer if the values allow no more.
    report
        An HTML file to write.

    Examples
    --------
    >>> len(fractal_classes("demo/magnetics.tif", 3).raster.bands[0].categories)
    3
    """
    with job({"REPORT": report}, scores) as run:
        raster = a.as_scores(scores, band)
        classes = FractalClasses.of(raster, count)
        if not len(classes.breaks):
            message = tr("“{name}” is constant, so it has no classes.")
            raise UserError(message.format(name=raster.names[0]))
        table = classes.areas(raster)
        if report:
            from ..core.report.pages.short import write_classes_report

            write_classes_report(run.paths["REPORT"], raster, classes, table, run.record())
    classed = classes.applied_to(a.as_scores(scores, band, resample=False))
    return Classes(a.traced(classed, scores), a.traced_layer(table, scores))


def validate(
    scores: a.RasterLike, deposits: a.LayerLike, *, band: str = "", report: AnyPath | None = None
) -> Score:
    """Test any map: gives its `auc`, and as `capture10` the share of deposits in its best 10%.

    Parameters
    ----------
    scores, band
        As in `rank_targets`.
    deposits
        Ones that the map was not made from. Those that one of ours learned from are left out.
    report
        An HTML file to write.

    Examples
    --------
    >>> validate(interpolate("demo/samples.gpkg", grid, "Au"), "demo/deposits.gpkg").auc > 0.7
    True
    """
    from ..core.validation.scoring import score_map

    with job({"REPORT": report}, scores, deposits) as run:
        raster = a.as_scores(scores, band)
        score = score_map(raster, a.as_layer(deposits))
        if report:
            from ..core.report.pages.short import write_validation_report

            write_validation_report(run.paths["REPORT"], raster, score, run.record())
    return score


def training_samples(
    evidence: a.Rasters, deposits: a.LayerLike, rules: Rules | None = None, seed: int = 0
) -> Layer:
    """The deposits and drawn non-deposits as points, each with its evidence.

    Parameters
    ----------
    evidence, deposits
        As in `prospect`.
    rules
        Where non-deposits may fall, and how many are drawn.
    seed
        The same seed draws the same points.

    Examples
    --------
    >>> "Magnetics" in training_samples("demo/magnetics.tif", "demo/deposits.gpkg").columns
    True
    """
    from ..core.training.cell_table import CellTable
    from ..core.training.non_deposits import Rules, sample_layers

    rules = rules or Rules()
    with job({}, evidence, deposits, rules.avoid, rules.allowed) as run:
        ground = CellTable.sample(
            a.as_evidence(evidence, run.folder), a.as_layer(deposits), seed=seed
        )
        points, _ = sample_layers(ground, opened_drawing(rules, run.folder), seed)
    return a.traced_layer(points, run.files)
