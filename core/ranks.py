"""Ranks, where ties get the middle one."""

from __future__ import annotations

import numpy as np


def rank_among(values: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The share of `others` that each value beats.

    >>> rank_among(np.array([2, 5]), np.array([1, 2, 3, 4])).tolist()
    [0.375, 1.0]
    """
    ordered = np.sort(others)
    return (ordered.searchsorted(values) + ordered.searchsorted(values, "right")) / (
        2 * len(ordered)
    )


def auc(scores: np.ndarray, positive: np.ndarray) -> float:
    """The area under the ROC curve; for small tables, far quicker than scikit-learn's."""
    ranks = rank_among(scores[positive], scores[~positive])
    return float(ranks.sum() / len(ranks))
