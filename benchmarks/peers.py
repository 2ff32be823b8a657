"""The table of ratios: how many times faster the plugin is than each peer, measured in one run."""

from __future__ import annotations

import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal
from scipy.stats import spearmanr

from ..core.models.stacking import LEARNERS
from . import cases
from .peer_tools import read
from .survey import make_survey

_STACKERS = "`GridSearchCV`, `StackingClassifier`"
# Each row's work, its peer, the ratio aimed at, and its case.
ROWS: dict[str, tuple[str, str, int | None, Callable[..., cases.Case]]] = {
    "job": (
        "Whole job, raw layers to classes",
        "QGIS, GDAL, scikit-learn, elapid",
        10,
        cases.whole_job,
    ),
    "density": ("Line density, 5 km radius", "`native:linedensity`", 50, cases.line_density),
    "idw": ("Interpolating 39 elements", "`gdal_grid` invdistnn", 15, cases.interpolation),
    "distance": ("Exact distance to faults", "shapely's STRtree", 5, cases.distance),
    "singularity": ("Singularity", "`scipy.ndimage.generic_filter`", 50, cases.singularity),
    "svm": (
        "SVM map, 2 million cells × 20",
        "`predict_proba`",
        10,
        partial(cases.svm_map, leaves=False),
    ),
    "gbdt": (
        "GBDT-SVM map, 2 million cells × 20",
        "`predict_proba`",
        10,
        partial(cases.svm_map, leaves=True),
    ),
    "maxent": ("MaxEnt, fit and map", "elapid", 10, cases.maxent),
    "stack": (
        "Tuned stack of three, seven models",
        f"{_STACKERS}, elapid",
        3,
        partial(cases.stack, names=LEARNERS),
    ),
    "pair": (
        "Tuned stack of RF and SVM alone",
        _STACKERS,
        None,
        partial(cases.stack, names=LEARNERS[:2]),
    ),
    "swarm": ("Particle swarm", "`cross_val_score(SVC)`", 3, cases.swarm),
}


def timed(function: Callable[[], Any]) -> tuple[float, Any]:
    """The best of three runs, or of as many as start within ten seconds."""
    seconds: list[float] = []
    while len(seconds) < 3 and sum(seconds) < 10:
        began = time.perf_counter()
        result = function()
        seconds.append(time.perf_counter() - began)
    return min(seconds), result


def main(folder: Path, only: list[str]) -> bool:
    """Whether every pair of results agrees."""
    gdal.UseExceptions()
    warnings.simplefilter("ignore")
    survey, agreed = make_survey(folder), True
    print("| Work | Peer | Plugin (s) | Peer (s) | Ratio | Aim | Agreement |\n" + "|---" * 7 + "|")
    for work, peer, aim, make in (ROWS[name] for name in only or ROWS):
        case = make(survey)
        (ours, first), (theirs, second) = timed(case.ours), timed(case.theirs)
        first, second = ((read(r) if isinstance(r, str) else r).ravel() for r in (first, second))
        both = np.flatnonzero(np.isfinite(first + second))[:: len(first) // 500_000 + 1]
        rho = spearmanr(first[both], second[both])[0]
        agreed &= rho >= case.agreement
        cells = f"{ours:.3g}", f"{theirs:.3g}", f"{theirs / ours:.1f}×", f"{aim}×" if aim else ""
        verdict = f"{rho:.3f}" + " (too low)" * int(rho < case.agreement)
        print(f"| {work} | {peer} | {' | '.join(cells)} | {verdict} |", flush=True)
    return agreed
