"""A fitted plan in words, for the log and the report."""

from __future__ import annotations

from ..runtime import progress
from ..runtime.text import length, tr
from .plan import Plan, Step, role_label


def describe(plan: Plan) -> list[tuple[str, str, str]]:
    """For each step: its layer, its bands and its settings."""
    return [
        (f"{role_label(step.role)} ({step.layer})", ", ".join(step.bands), _settings(step, plan))
        for step in plan.steps
    ]


def log_plan(plan: Plan) -> None:
    lines = [f"{plan.name}:"]
    for layer, bands, settings in describe(plan):
        lines.append(f"  {layer}: {bands} [{settings}]" if settings else f"  {layer}: {bands}")
    progress.log("\n".join(lines))


def _settings(step: Step, plan: Plan) -> str:
    settings, words = step.settings, []
    if "radius" in settings:
        words.append(tr("radius {length}").format(length=length(settings["radius"])))
    if "windows" in settings:
        sides = ", ".join(map(length, settings["windows"]))
        words.append(tr("windows of {lengths}").format(lengths=sides))
    if "height" in settings and step.make not in ("edges", "reduced"):
        height = length(settings["height"])
        words.append(tr("residual from the field {length} higher").format(length=height))
    if "loadings" in settings:
        words.append(tr("of {count} elements").format(count=len(settings["names"])))
    if step.make in ("elements", "pathfinders"):
        words.append(tr("by catchment") if plan.sediments else tr("by inverse distance"))
        if plan.levelled:
            words.append(tr("levelled by survey"))
    return "; ".join(words)
