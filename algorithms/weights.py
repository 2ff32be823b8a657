from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.form import Form
from . import modelling


class WeightsAlgorithm(modelling.ModelAlgorithm):
    key = "weights"
    title = tr("Weights of evidence")
    summary = tr(
        "The classical method, after Bonham-Carter. Categorical and two-valued bands get a weight "
        "for each class; the others are cut where the studentised contrast peaks. Ground without "
        "data weighs nothing.\n"
        "The report shows the contrast curves, and tests whether the bands repeat each other."
    )
    keywords = "wofe, bayes, contrast, ArcSDM"

    def parameters(self) -> p.Parameters:
        yield from super().parameters()
        help = tr(
            "Bands that repeat each other share one say. If off, every weight is added in full, "
            "as in the classical method."
        )
        yield p.advanced(p.switch("DISCOUNT", tr("Count repeated bands once"), help, True))
        help = tr("W+, W−, the contrast and its studentised value, for each class of each band.")
        yield p.on_request(p.vector_output("TABLE", tr("Weights"), help), by_default=True)

    def estimator(self, form: Form) -> api.WeightsOfEvidence:
        return api.WeightsOfEvidence(discount=form.switch("DISCOUNT"))
