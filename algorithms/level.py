from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common, geochemistry


class LevelAlgorithm(Algorithm):
    key = "level"
    section = "geochemistry"
    title = tr("Level surveys and rock units")
    summary = tr(
        "Removes the steps between surveys, laboratories or years, so that a merged map shows the "
        "ground. Surveys are compared where they meet or overlap, so real regional differences "
        "stay. The largest survey keeps its values.\n"
        "Levelling by rock unit gives each unit the same median and spread, so that a rock that is "
        "naturally rich is no anomaly. With both, the surveys are levelled first."
    )
    keywords = "leveling, levelling, merge, laboratory, batch, background, lithology"
    working_time = 0.8

    def parameters(self) -> p.Parameters:
        yield from geochemistry.samples()
        help = tr("The field that names each sample's survey, laboratory or year.")
        yield p.optional(p.field("BY", tr("Survey field"), help, "INPUT"))
        help = tr("The polygons of a geological map, to level each unit's background.")
        yield p.optional(p.features("UNITS", tr("Rock units"), help, p.POLYGONS))
        yield p.optional(common.unit_field("UNIT_FIELD", "UNITS"))
        help = tr("The same points and columns, with the elements levelled in their own units.")
        yield p.vector_output("OUTPUT", tr("Levelled samples"), help, p.POINTS)
        yield p.report(tr("The factors, and each element before and after."))

    def execute(self, form: Form) -> p.Results:
        from ..provider.styles import qml

        levelled = api.level(
            form.layer("INPUT", fields=True),
            form.text("BY"),
            form.texts("FIELDS"),
            geology=form.optional_layer("UNITS"),
            geology_field=form.text("UNIT_FIELD"),
            report=form.paths.get("REPORT"),
        )
        return {"OUTPUT": p.Styled(levelled, qml.dots())}
