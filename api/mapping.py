"""Whole jobs: from evidence to a map, its targets and its report."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..core.estimators import Ensemble
from ..core.fuzzy.memberships import Membership
from ..core.fuzzy.overlay import OPERATORS, Overlay
from ..core.plans.district import with_names
from ..core.report.dossier import Dossier
from ..core.runtime.files import AnyPath
from ..core.targets.rules import TargetRules
from ..core.training.options import Options
from . import arguments as a
from .district import District
from .map_job import Outputs, map_job
from .old import knowledge, mapping, raw_layers, transfer
from .old.products import MapResult

if TYPE_CHECKING:
    from sklearn.base import BaseEstimator


def make_map(
    district: District,
    outputs: Outputs,
    *,
    deposits: a.LayerLike | None = None,
    deposit_type: str = "",
    method: str = "ensemble",
    nearness: bool = False,
    area: a.LayerLike | None = None,
    cell_size: float | None = None,
    grid: a.GridLike | None = None,
    options: Options | None = None,
    draws: int | None = None,
    targets: TargetRules | bool = True,
    title: str = "",
) -> MapResult:
    """All that “Make a prospectivity map” does. Gives the `verdict`, `skill` and `targets`.

    Parameters
    ----------
    district
        The raw layers.
    outputs
        As in `prospect`, and STACK for the evidence that was built.
    deposits
        Points, or polygons that are one deposit each. Without them, the map is untested.
    deposit_type
        Such as "orogenic gold" or "porphyry copper". It is needed if there are no deposits.
    method
        "ensemble", "beishan", "lhasa" or "weights".
    nearness
        Look near the known deposits, instead of for new ground.
    area, cell_size
        The polygons to map, and metres; by default both follow from the data.
    grid
        The cells to map, in place of those two.
    options, targets, title
        As in `prospect`.
    draws
        How many draws of non-deposits a paper's map averages; by default five.

    Examples
    --------
    >>> district = District(faults="demo/faults.gpkg", samples="demo/samples.gpkg", elements="Au")
    >>> result = make_map(district, "map.tif", deposit_type="orogenic gold", cell_size=2000)
    >>> result.verdict.level
    'caution'
    """
    if not isinstance(district, District):
        raise a.wrong("District", district)
    a.require_positive(cell_size=cell_size, draws=draws)
    allowed = (*mapping.FILES, "STACK")
    with map_job(outputs, allowed, targets, options, district.files, deposits, area) as run:
        result = raw_layers.make_map(
            district.opened(run.folder),
            run.paths,
            deposits=a.optional_layer(deposits),
            deposit_type=deposit_type,
            method=method,
            nearness=nearness,
            area=a.optional_layer(area),
            cell_size=cell_size,
            grid=None if grid is None else a.as_grid(grid),
            options=run.options,
            draws=draws,
            targets=run.targets,
            title=title,
        )
        return run.hand_over(result)


def prospect(
    evidence: a.Rasters,
    deposits: a.LayerLike,
    estimator: BaseEstimator | None = None,
    outputs: Outputs | None = None,
    options: Options | None = None,
    targets: TargetRules | bool = False,
    *,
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

    Examples
    --------
    >>> gold = interpolate("demo/samples.gpkg", grid, "Au")
    >>> evidence = [gold, distance("demo/faults.gpkg", grid)]
    >>> result = prospect(evidence, "demo/deposits.gpkg", Ensemble(), "map.tif")
    >>> result.skill.auc > 0.7
    True
    """
    with map_job(outputs, mapping.FILES, targets, options, evidence, deposits) as run:
        known = a.as_layer(deposits)
        dossier = Dossier(title, deposits=with_names(known))
        model = Ensemble() if estimator is None else estimator
        bands = a.as_evidence(evidence, run.folder)
        found = mapping.prospect(
            bands, known, model, run.paths, run.options, run.targets, dossier=dossier
        )
        study = found.study
        result = MapResult(study.verdict, found.targets, dossier, skill=study.skill, study=study)
        return run.hand_over(result)


def predict(
    model: AnyPath,
    evidence: a.Rasters | District,
    outputs: Outputs,
    *,
    deposits: a.LayerLike | None = None,
    area: a.LayerLike | None = None,
    grid: a.GridLike | None = None,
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
    read = evidence.files if isinstance(evidence, District) else evidence
    with map_job(
        outputs, transfer.PREDICTED_FILES, targets, None, model, read, deposits, area
    ) as run:
        cells = None if grid is None else a.as_grid(grid)
        if not (isinstance(evidence, District) or cells or area):
            cells = a.own_grid(evidence)
        result = transfer.predict(
            a.as_path(model),
            evidence.opened(run.folder)
            if isinstance(evidence, District)
            else a.as_sources(evidence, run.folder),
            run.paths,
            cells,
            scheduler,
            area=a.optional_layer(area),
            deposits=a.optional_layer(deposits),
            targets=run.targets,
            title=title,
        )
        return run.hand_over(result)


def fuzzy_overlay(
    evidence: a.Rasters,
    outputs: Outputs,
    memberships: Sequence[Membership] = (),
    *,
    operator: str = "gamma",
    gamma: float = 0.9,
    targets: TargetRules | bool = False,
    title: str = "",
) -> MapResult:
    """Map favourability, from 0 to 1, by what you know of each band. Nothing tests it.

    Parameters
    ----------
    evidence, outputs, targets, title
        As in `prospect`, with OUTPUT, CLASSES, TARGETS, REPORT and SHEETS.
    memberships
        By default high values are favourable, except in distances and singularities.
    operator, gamma
        "gamma", "and", "or", "sum" or "product". Gamma runs from 0, the product, to 1, the sum.

    Examples
    --------
    >>> near = Membership("Distance to faults", "small", midpoint=1500)
    >>> result = fuzzy_overlay(distance("demo/faults.gpkg", grid), "fuzzy.tif", [near])
    """
    a.one_of(operator, OPERATORS)
    with map_job(outputs, knowledge.OVERLAY_FILES, targets, None, evidence) as run:
        overlay = Overlay.fit(a.as_evidence(evidence, run.folder), memberships, operator, gamma)
        result = knowledge.map_overlay(
            overlay, run.paths, targets=run.targets, dossier=Dossier(title)
        )
        return run.hand_over(result)
