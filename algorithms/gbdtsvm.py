from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.form import Form
from . import modelling


class GbdtSvmAlgorithm(modelling.PaperAlgorithm):
    key = "gbdtsvm"
    title = tr("GBDT-SVM")
    summary = tr(
        "The Lhasa paper's method. Three support vector machines are compared in one run: on the "
        "leaves of gradient-boosted trees, on the bands that a random forest ranks highest, and "
        "on all bands. A particle swarm tunes each."
    )
    keywords = "machine learning, svm, boosting, particle swarm, Lhasa"

    def own_parameters(self) -> p.Parameters:
        kinds = [tr("GBDT leaves"), tr("Random-forest selection"), tr("All bands")]
        help = tr("All three are tested; this one is mapped.")
        yield p.choice("FEATURES", tr("Map the SVM on"), help, kinds)
        help = tr("How many bands the random forest selects. If not set, half.")
        yield p.advanced(p.number("KEEP", tr("Bands to keep"), help, None, 1, whole=True))
        help = tr(
            "Find C and gamma by particle swarm, and the forest's size by grid search. If "
            "off, they take their usual values."
        )
        yield p.advanced(modelling.tune(help))

    def estimator(self, form: Form) -> api.GBDTSVM:
        features = ("leaves", "selected", "all")[form.choice("FEATURES")]
        return api.GBDTSVM(features, form.optional_integer("KEEP"), tune=form.switch("TUNE"))
