from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common, modelling


class ValidateAlgorithm(Algorithm):
    key = "validate"
    section = "targets"
    title = tr("Score a map against deposits")
    summary = tr(
        "Ranks deposits among the cells of any raster, from any tool, and gives the AUC and the "
        "share of deposits in the best 10% of the ground, with intervals.\n"
        "It is a fair test only if these deposits did not help to make the map. This plugin's "
        "maps know their own deposits, and are never scored on them."
    )
    keywords = "auc, roc, success rate, capture curve"
    working_time = 1.0

    def parameters(self) -> p.Parameters:
        yield from common.scores(tr("Probability or other score"))
        yield from common.deposits()
        yield p.report(tr("The verdict, the map and the capture curve."))
        yield from modelling.numbers()

    def execute(self, form: Form) -> p.Results:
        score = api.validate(
            form.raster("INPUT"),
            common.read_deposits(form),
            band=form.integer("BAND"),
            report=form.paths.get("REPORT"),
        )
        return {"AUC": score.auc, "CAPTURE10": score.capture10}
