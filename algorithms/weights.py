from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.runtime.text import tr
from ..provider import parameters as p
from . import common, modelling

if TYPE_CHECKING:
    from ..core.estimators.base import Classifier
    from ..provider.run import Run


class Weights(modelling.ModelAlgorithm):
    key = "weights"
    title = tr("Weights of evidence")
    summary = tr(
        "The classical method, after Bonham-Carter. Categorical and two-valued bands get a weight "
        "for each class; the others are cut where the studentised contrast peaks. Ground without "
        "data weighs nothing.\n"
        "The report shows the contrast curves, and tests whether the bands repeat each other."
    )
    keywords = "wofe, bayes, contrast, ArcSDM"

    def parameters(self) -> Iterator[Any]:
        yield from super().parameters()
        help = tr(
            "Bands that repeat each other share one say. If off, every weight is added in full, "
            "as in the classical method."
        )
        yield p.advanced(p.switch("DISCOUNT", tr("Count repeated bands once"), help, True))
        help = tr("W+, W−, the contrast and its studentised value, for each class of each band.")
        yield p.on_request(p.vector_output("TABLE", tr("Weights"), help), by_default=True)

    def estimator(self, run: Run) -> Classifier:
        from ..core.estimators import WeightsOfEvidence

        return WeightsOfEvidence(discount=run.switch("DISCOUNT"))

    def execute(self, run: Run) -> None:
        study = self.prospect(run, common.read_evidence(run), common.read_deposits(run)).study
        if weights := study.model.estimator.findings().weights:
            run.write_layer("TABLE", weights.table(study.ground.bands))
