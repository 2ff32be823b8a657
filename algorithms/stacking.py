from __future__ import annotations

from .. import api
from ..core.errors import UserError
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.form import Form
from . import modelling


class StackingAlgorithm(modelling.PaperAlgorithm):
    key = "stacking"
    title = tr("Stacking: random forest, SVM and MaxEnt")
    summary = tr(
        "The Beishan paper's method. Each learner is tuned by grid search, and a logistic "
        "regression combines their out-of-fold predictions.\n"
        "The learners and every stack of them are compared in one run, on hidden ground and by "
        "the paper's own test. The map is the stack of all the chosen learners."
    )
    keywords = "machine learning, random forest, svm, maxent, Beishan"

    def own_parameters(self) -> p.Parameters:
        help = tr("With only one, that learner is mapped alone.")
        yield p.choice(
            "LEARNERS", tr("Learners"), help, [tr("Random forest"), "SVM", "MaxEnt"], several=True
        )
        help = tr("RBF suits most data. The paper describes the sigmoid.")
        yield p.advanced(
            p.choice("KERNEL", tr("SVM kernel"), help, ["RBF", tr("Sigmoid"), tr("Linear")])
        )
        help = tr("By grid search with 10-fold validation. If off, each takes its usual settings.")
        yield p.advanced(modelling.tune(help))

    def estimator(self, form: Form) -> api.Stacking:
        learners = [("RF", "SVM", "MaxEnt")[index] for index in form.choices("LEARNERS")]
        if not learners:
            raise UserError(tr("Choose at least one learner."))
        kernel = ("rbf", "sigmoid", "linear")[form.choice("KERNEL")]
        return api.Stacking(learners, kernel, tune=form.switch("TUNE"))
