from __future__ import annotations

from dataclasses import replace

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common, modelling


class SamplesAlgorithm(Algorithm):
    key = "samples"
    section = "models"
    title = tr("Draw training samples")
    summary = tr(
        "Draws non-deposits at random, away from deposits and, if you wish, from faults and from "
        "anomalous ground. Inspect or edit them, then give them to any model as its "
        "non-deposits.\n"
        "They are drawn with every deposit in view. For an honest test, give the same rules to "
        "the model itself, which applies them inside each fold."
    )
    keywords = "negative, non-deposits, background, Lhasa"
    working_time = 0.9

    def parameters(self) -> p.Parameters:
        yield common.evidence()
        yield from common.deposits()
        yield from modelling.rules()
        yield p.advanced(p.optional(common.grid()))
        yield common.categorical()
        yield p.advanced(common.seed())
        help = tr("Deposits (label 1) and non-deposits (label 0), with their evidence.")
        yield p.vector_output("OUTPUT", tr("Training samples"), help, p.POINTS)
        help = tr("The non-deposits alone.")
        yield p.on_request(
            p.vector_output("NON_DEPOSITS", tr("Non-deposits"), help, p.POINTS), by_default=True
        )

    def execute(self, form: Form) -> p.Results:
        from ..provider.styles import qml

        points = api.training_samples(
            form.rasters("EVIDENCE"),
            common.read_deposits(form),
            modelling.read_rules(form),
            form.integer("SEED"),
            grid=form.optional_grid(),
            categorical=form.texts("CATEGORICAL"),
        )
        [drawn] = (points.column("label") == 0).nonzero()
        others = replace(points.rows(drawn), name=tr("Non-deposits"))
        style = qml.training_samples()
        return {"OUTPUT": p.Styled(points, style), "NON_DEPOSITS": p.Styled(others, style)}
