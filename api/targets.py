"""From any map of scores to ranked targets, or to the user's own ranked areas."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from ..core.errors import UserError
from ..core.geometry import Expected
from ..core.plans.district import LayerLike, RasterLike
from ..core.raster import Raster, Source
from ..core.reasons.reason import Explainer
from ..core.runtime import progress
from ..core.runtime.files import AnyPath
from ..core.runtime.text import tr
from ..core.targets import areas as licences
from ..core.targets import ranking
from ..core.targets.rules import TargetRules
from ..core.vector import Layer
from ..core.vector.reading import RASTER, contents
from .arguments import as_path, listed, wrong
from .job import job
from .layers import as_layer, optional_layer
from .rasters import BandChoice, Rasters, as_scores, as_source, as_sources, own_grid
from .tracing import traced_layer


def rank_targets(
    scores: RasterLike,
    rules: TargetRules | None = None,
    deposits: LayerLike | None = None,
    *,
    model: AnyPath | None = None,
    evidence: Rasters | None = None,
    band: BandChoice = "",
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
    with job({}, scores, deposits, model, evidence, rules) as run:
        raster, known = as_scores(scores, band), optional_layer(deposits, Expected.SITES)
        rules, explain = opened_rules(rules or TargetRules(), run.folder), None
        if model is not None and evidence is not None:
            with progress.stage(0, 0.1):
                explain = _explainer(model, evidence, run.folder)
        with progress.stage(0.1, 1):
            targets = ranking.rank_targets(raster, rules, known, explain)
    return replace(targets, layer=traced_layer(targets.layer, run.files))


def rank_areas(
    scores: RasterLike,
    areas: LayerLike,
    deposits: LayerLike | None = None,
    *,
    band: BandChoice = "",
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
    raster, known = as_scores(scores, band), optional_layer(deposits, Expected.SITES)
    ranked = licences.rank_areas(raster, as_layer(areas, Expected.POLYGONS), known)
    return traced_layer(ranked, scores, areas, deposits)


def opened_rules(rules: TargetRules, folder: Path) -> TargetRules:
    """With their layers read."""
    if not isinstance(rules, TargetRules):
        raise wrong("TargetRules", rules)
    closed = [_closed_ground(given, folder) for given in listed(rules.exclude)]
    occurrences = optional_layer(rules.occurrences, Expected.SITES)
    return replace(rules, exclude=closed, occurrences=occurrences)


def _closed_ground(given: LayerLike | RasterLike, folder: Path) -> Layer | Source:
    if isinstance(given, Layer):
        return as_layer(given, Expected.POLYGONS)
    if isinstance(given, (Raster, Source)) or list(contents(as_path(given))) == [RASTER]:
        return as_source(given, folder)
    return as_layer(given, Expected.POLYGONS)


def _explainer(path: AnyPath, evidence: Rasters, folder: Path) -> Explainer:
    # These load scikit-learn, which targets without a model do not need.
    from ..core.geochemistry.remaking import remade
    from ..core.reasons.model_reasons import explain_model
    from ..core.training.matching import matched
    from ..core.training.saving import load_model

    model = load_model(path)
    bands = matched(model.features.bands, as_sources(evidence, folder), own_grid(evidence))
    bands = remade(bands, model.features.known_deposits(bands.grid), folder)
    return explain_model(model, model.features.of(bands, folder))
