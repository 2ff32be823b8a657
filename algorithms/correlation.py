from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common


class CorrelationAlgorithm(Algorithm):
    key = "correlation"
    section = "evidence"
    title = tr("Correlation of evidence")
    summary = tr(
        "Gives Spearman's rank correlation for every pair of bands, to show which ones repeat "
        "each other. Categorical bands are left out."
    )
    keywords = "spearman, redundancy, collinearity"
    working_time = 0.95

    def parameters(self) -> p.Parameters:
        yield common.evidence()
        help = tr("Pairs that correlate this strongly, either way, are flagged.")
        yield p.number("THRESHOLD", tr("Threshold"), help, 0.8, 0, 1)
        yield p.advanced(p.optional(common.grid()))
        yield common.categorical()
        help = tr("A row for each pair, the strongest first.")
        yield p.vector_output("OUTPUT", tr("Correlations"), help)
        yield p.report(tr("The matrix as a picture, and the flagged pairs."))

    def execute(self, form: Form) -> p.Results:
        table = api.correlation(
            form.rasters("EVIDENCE"),
            form.number("THRESHOLD"),
            grid=form.optional_grid(),
            categorical=form.texts("CATEGORICAL"),
            report=form.paths.get("REPORT"),
        )
        return {"OUTPUT": table}
