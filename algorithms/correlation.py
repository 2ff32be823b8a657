from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common

if TYPE_CHECKING:
    from ..provider.run import Run


class Correlation(Algorithm):
    key = "correlation"
    section = "evidence"
    title = tr("Correlation of evidence")
    summary = tr(
        "Gives Spearman's rank correlation for every pair of bands, to show which ones repeat "
        "each other. Categorical bands are left out."
    )
    keywords = "spearman, redundancy, collinearity"

    def parameters(self) -> Iterator[p.Declared]:
        yield common.evidence()
        yield p.number(
            "THRESHOLD",
            tr("Threshold"),
            tr("Pairs that correlate this strongly, either way, are flagged."),
            0.8,
            0,
            1,
        )
        yield p.advanced(p.optional(common.grid()))
        yield common.categorical()
        yield p.vector_output(
            "OUTPUT", tr("Correlations"), tr("A row for each pair, the strongest first.")
        )
        yield p.report(tr("The matrix as a picture, and the flagged pairs."))

    def execute(self, run: Run) -> None:
        from ..core.evidence.correlation import pairs, spearman

        names, rho = spearman(common.read_evidence(run))
        table = pairs(names, rho, run.number("THRESHOLD"))
        run.write_layer("OUTPUT", table)
        if run.wants("REPORT"):
            from ..core.report.pages.short import write_correlation_report

            write_correlation_report(run.paths["REPORT"], names, rho, table, run.record())
