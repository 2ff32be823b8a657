"""What the forms that give targets share: the rules for them, and their sheets."""

from __future__ import annotations

from qgis.core import QgsProcessing

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.form import Form


def parameters() -> p.Parameters:
    help = tr("The share of the whole map that the targets cover. It is spent on open ground.")
    yield p.number("AREA_PERCENT", tr("Area budget (%)"), help, 5, 0.001, 100)
    help = tr(
        "In metres. If not set, targets stay clear of the deposits' own surroundings, judged from "
        "their spacing. 0 keeps known ground."
    )
    yield p.metres("MIN_DISTANCE", tr("Least distance from known deposits"), help, 0)
    help = tr(
        "Larger patches of good ground are cut into several targets. If not set, a 100th of the "
        "budget, and at least nine cells."
    )
    yield p.number("MAX_AREA", tr("Largest area of a target (km²)"), help, None, 0)
    help = tr(
        "Smaller patches are dropped. If not set, specks of under four cells are, unless they "
        "are among the 50 best."
    )
    yield p.advanced(p.number("MIN_AREA", tr("Least area (km²)"), help, None, 0))
    help = tr(
        "Lakes, parks or others' licences: polygon layers, or rasters that are not 0 where the "
        "ground is closed. No target touches them."
    )
    kind = QgsProcessing.SourceType.TypeMapLayer
    yield p.optional(p.layers("EXCLUDE", tr("Closed ground"), help, kind))


def read_rules(form: Form) -> api.TargetRules:
    return api.TargetRules(
        area_percent=form.number("AREA_PERCENT"),
        min_area=form.optional_number("MIN_AREA"),
        max_area=form.optional_number("MAX_AREA"),
        min_distance=form.optional_number("MIN_DISTANCE"),
        exclude=form.layers_or_rasters("EXCLUDE"),
        occurrences=form.optional_layer("DEPOSITS") if form.given("DEPOSIT_FILTER") else None,
    )


def title() -> p.Parameter:
    help = tr("The project's name, which heads each page.")
    return p.optional(p.text("TITLE", tr("Title"), help))


def sheets(name: str) -> p.Parameter:
    help = tr(
        "A PDF to hand over: the verdict and the map, then a page for each of the best targets."
    )
    return p.file_output(name, tr("Target sheets"), help, "PDF (*.pdf)")
