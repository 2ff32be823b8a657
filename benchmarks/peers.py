"""Each step beside its strongest peer, in one process."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.stats import spearmanr

from . import cases
from .survey import SurveyFiles, make_survey
from .timing import Request, heading, ratio, row, timed


class Row(NamedTuple):
    work: str
    peer: str
    case: Callable[[SurveyFiles], cases.Case]
    scale: int = 10  # of the survey. The slowest peers get the usual size.


ROWS = {
    "distance": Row("Distance to faults", "`distance_transform_edt`", cases.fault_distance),
    "density": Row("Fault density", "`oaconvolve`", cases.fault_density),
    "singularity": Row("Singularity", "`uniform_filter`", cases.singularities),
    "idw": Row("Inverse distance", "A KD-tree and a sparse product", cases.inverse_distance),
    "catchments": Row("Catchments", "pyflwdir, compiled", cases.catchments),
    "filters": Row("Seven magnetic filters", "harmonica", cases.filters),
    "assays": Row("Reading assays", "pandas", cases.assays),
    "targets": Row("Targets", "scikit-image's watershed", cases.targets),
    "licences": Row("Ranking licences", "`native:zonalstatisticsfb`", cases.licences),
    "kriging": Row("Kriging", "PyKrige", cases.kriging, 1),
    "maxent": Row("MaxEnt", "elapid", cases.maxent, 1),
    "stack": Row("Tuned stack of forest and SVM", "scikit-learn", cases.stack, 1),
    "gbdtsvm": Row("GBDT-SVM", "scikit-learn", cases.gbdt_svm, 1),
}


def _agreement(ours: object, theirs: object) -> str:
    """The rank correlation, on at most half a million cells."""
    if not (isinstance(ours, np.ndarray) and isinstance(theirs, np.ndarray)):
        return ""
    step = ours.size // 500_000 + 1
    return f"{spearmanr(ours.ravel()[::step], theirs.ravel()[::step], nan_policy='omit')[0]:.3f}"


def table(request: Request) -> None:
    @cache
    def survey(scale: int) -> SurveyFiles:
        return make_survey(request.folder / str(scale), scale * request.scale, request.seed)

    heading("Step", "Size", "Peer", "Plugin (s)", "Peer (s)", "Ratio", "Agreement")
    for work, peer, case, scale in map(ROWS.__getitem__, request.chosen(ROWS)):
        (ours, first), (theirs, second) = map(timed, case(survey(scale)))
        size = f"{scale * request.scale:g}×"
        row(work, size, peer, ours, theirs, ratio(ours, theirs), _agreement(first, second))
