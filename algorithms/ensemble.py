from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.runtime.text import tr
from . import modelling

if TYPE_CHECKING:
    from ..core.estimators.base import Classifier
    from ..provider.run import Run


class Ensemble(modelling.ModelAlgorithm):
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

    def own_parameters(self) -> Iterator[Any]:
        yield modelling.nearness()

    def estimator(self, run: Run) -> Classifier:
        from ..core import estimators as models

        return models.Ensemble(run.switch("NEARNESS"))
