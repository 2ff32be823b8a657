"""A map from knowledge alone: a fuzzy overlay, which nothing tests."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.fuzzy.memberships import Membership
from ..core.fuzzy.overlay import OPERATORS, Overlay
from ..core.levels import Level
from ..core.plans.deposit_types import group_titles
from ..core.plans.district import Names
from ..core.plans.plan import Plan
from ..core.reasons.overlay_reasons import explain_overlay
from ..core.runtime import progress
from ..core.runtime.text import tr
from ..core.targets.rules import TargetRules
from ..core.validation.verdict import Verdict
from .arguments import one_of
from .grids import GridLike
from .map_job import MAP_FILES, MapJob, MapResult, Outputs, map_job
from .rasters import Rasters, as_evidence


def fuzzy_overlay(
    evidence: Rasters,
    outputs: Outputs,
    memberships: Sequence[Membership] = (),
    *,
    operator: str = "gamma",
    gamma: float = 0.9,
    grid: GridLike | None = None,
    categorical: Names = (),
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
    grid, categorical
        As in `read_raster`.

    Examples
    --------
    >>> near = Membership("Distance to faults", "small", midpoint=1500)
    >>> result = fuzzy_overlay(distance("demo/faults.gpkg", grid), "fuzzy.tif", [near])
    """
    one_of(operator, OPERATORS)
    inputs = [evidence, grid]
    with map_job(outputs, MAP_FILES, inputs, targets=targets, deposits=None, title=title) as run:
        with progress.stage(0, 0.3):
            bands = as_evidence(evidence, run.job.folder, grid, categorical)
            overlay = Overlay.fit(bands, memberships, operator, gamma)
        with progress.stage(0.3, 1):
            result = map_overlay(run, overlay)
        # A raster alone is a step in a chain, whose own map will have the last word.
        return run.hand_over(result) if result.targets else result


def map_overlay(run: MapJob, overlay: Overlay, plan: Plan | None = None) -> MapResult:
    """Map and report. The `plan` is the deposit type's, if one built the evidence."""
    verdict = _untested(overlay, plan)
    with progress.stage(0, 0.6):
        run.write_maps({"OUTPUT": overlay.raster()})
    with progress.stage(0.6, 0.8):
        targets = run.rank_targets(explain_overlay(overlay))
    if "REPORT" in run.paths:
        from ..core.report.pages.overlay import write_overlay_report  # matplotlib is slow to load
        from ..core.report.sections.decision import decision

        with progress.stage(0.8, 1):
            front = list(decision(verdict, run.scores, targets, run.dossier))
            write_overlay_report(
                run.paths["REPORT"], overlay, plan, run.dossier.title, front, run.job.record()
            )
    return MapResult(verdict, targets, run.dossier, plan)


def _untested(overlay: Overlay, plan: Plan | None) -> Verdict:
    headline = tr(
        "This map is untested: it follows from assumptions, and no deposit has checked it."
    )
    details = [
        tr(
            "It ranks the ground; it is not the chance of a mine. The report lists every "
            "assumption, and one that is wrong makes the map wrong."
        )
    ]
    if plan:
        present = {criterion.group for criterion in overlay.criteria}
        if absent := [title for group, title in group_titles().items() if group not in present]:
            message = tr("No layer stands for these parts of the mineral system: {names}.")
            details.append(message.format(names=", ".join(absent)))
    return Verdict(Level.CAUTION, headline, details)
