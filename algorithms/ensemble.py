from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.form import Form
from . import modelling


class EnsembleAlgorithm(modelling.ModelAlgorithm):
    key = "ensemble"
    title = tr("Recommended ensemble")
    summary = tr(
        "Learns where deposits lie from each band and its surroundings, with randomised trees. "
        "Each place is scored by trees that never saw the deposits round it, so the map follows "
        "from the evidence alone. It needs no tuning, and copes with categories and gaps.\n"
        "It is tested on blocks of hidden ground against chance, nearness to deposits, the best "
        "single layer and many decoys. The report gives the verdict."
    )
    keywords = "machine learning, probability, trees"

    def own_parameters(self) -> p.Parameters:
        yield modelling.nearness()

    def estimator(self, form: Form) -> api.Ensemble:
        return api.Ensemble(nearness=form.switch("NEARNESS"))
