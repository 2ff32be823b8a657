"""Saved models of earlier formats, brought up to today's."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..runtime import progress
from ..runtime.text import tr
from .folds import area_side


def from_version_1(description: dict[str, Any], arrays: dict[str, np.ndarray]) -> None:
    """Change both in place to what version 2 would hold."""
    parameters = description["parameters"]
    arrays["weights"] = np.ones(len(arrays["labels"]))
    arrays["draws"] = (arrays["labels"] == 0).astype(np.int8)  # all non-deposits are of draw 1
    description.update(deposits=None, plan=None, verdict="")
    if description["context"]:
        description["context"].update(sampled=[False] * len(description["bands"]), layers=6)
    if description["estimator"] == "WeightsOfEvidence":
        parameters["discount"] = False
    if description["estimator"] == "GBDTSVM":
        parameters["compare_all"] = parameters.pop("rivals")
    if description["estimator"] == "Ensemble":
        del parameters["bands"]
        parameters["side"] = area_side(arrays["xy"])
        if not description["positions"]:
            arrays["table"] = np.c_[arrays["table"], arrays["xy"].astype(np.float32)]
        description.update(positions=True, check=None)
        message = tr(
            "This ensemble was saved by version 1.0. It is refitted by today's method on the rows "
            "that it holds, so its map differs somewhat from the one that it gave then."
        )
        progress.note(message, warning=True)
