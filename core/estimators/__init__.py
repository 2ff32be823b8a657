"""Estimators that follow scikit-learn's protocol."""

from .base import Classifier
from .ensemble import Ensemble
from .gbdt_svm import GBDTSVM
from .maxent import MaxEnt
from .stacking import Stacking
from .svm import SVM
from .weights import WeightsOfEvidence

# Those that can be saved: a file names the class and its parameters, and is refitted on opening.
ESTIMATORS: tuple[type[Classifier], ...] = (
    Ensemble,
    Stacking,
    GBDTSVM,
    WeightsOfEvidence,
    MaxEnt,
    SVM,
)
