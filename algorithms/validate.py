from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common, modelling

if TYPE_CHECKING:
    from ..provider.run import Run


class Validate(Algorithm):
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

    def parameters(self) -> Iterator[Any]:
        yield from common.scores(tr("Probability or other score"))
        yield from common.deposits()
        yield p.report(tr("The verdict, the map and the capture curve."))
        yield from modelling.numbers()

    def execute(self, run: Run) -> None:
        from ..api.old.products import announce
        from ..core.raster.combining import in_true_lengths
        from ..core.validation.scoring import score_map

        scores = common.read_band(run, in_true_lengths(run.raster("INPUT")))
        with progress.stage(0, 0.6):
            score = score_map(scores, common.read_deposits(run))
        run.results.update(AUC=score.auc, CAPTURE10=score.capture10)
        if run.wants("REPORT"):
            from ..core.report.pages.short import write_validation_report

            write_validation_report(run.paths["REPORT"], scores, score, run.record())
        announce(score.verdict, warning=score.verdict.level != "good")
