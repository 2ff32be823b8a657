from __future__ import annotations

from .. import api
from ..core.runtime import limits
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common


class FractalClassesAlgorithm(Algorithm):
    key = "fractalclasses"
    section = "targets"
    title = tr("Concentration–area classes")
    summary = tr(
        "Cuts any raster into classes by the C-A fractal method: where the plot of log area above "
        "a value against log value bends. Each class holds at least 0.5% of the area."
    )
    keywords = "fractal, C-A, threshold, reclassify, anomaly"
    working_time = 0.7

    def parameters(self) -> p.Parameters:
        yield from common.scores(tr("Raster"))
        help = tr("The papers use four.")
        yield p.number("COUNT", tr("Classes"), help, 4, 2, limits.CLASSES, whole=True)
        yield p.raster_output("OUTPUT", tr("Classes"), tr("From 1, the lowest."))
        help = tr("Each class's bounds and area.")
        yield p.on_request(p.vector_output("TABLE", tr("Table of classes"), help), by_default=True)
        yield p.report(tr("The map of classes, the C-A plot and the table."))

    def execute(self, form: Form) -> p.Results:
        raster, table = api.fractal_classes(
            form.raster("INPUT"),
            form.integer("COUNT"),
            band=form.integer("BAND"),
            report=form.paths.get("REPORT"),
        )
        return {"OUTPUT": raster, "TABLE": table}
