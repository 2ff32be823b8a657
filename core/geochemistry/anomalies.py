"""The samples that stand out from each element's background."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.spatial import cKDTree
from scipy.special import ndtr

from ..assays.elements import element
from ..assays.sample_layers import rows_of
from ..assays.survey import Survey
from ..gridding.neighbours import distinct_sites
from ..runtime import progress
from ..runtime.text import tr
from ..vector import Layer
from .background import below_detection, median_and_spread

_THRESHOLD_MADS = 2  # scaled MADs above the median, where anomalies start
DUPLICATE_METRES = 1.0
_LOG_ROUNDING = 1e-5  # in single precision


class Background(NamedTuple):
    """One element's, in its own unit."""

    samples: int
    below: int  # samples below detection
    median: float
    threshold: float  # a detected value above it is anomalous
    by_percentile: bool  # as the MAD tells nothing: most values are below detection, or equal
    duplicates: int  # pairs in which both are detected
    precision: float  # their coefficient of variation; NaN if there are none


@dataclass(frozen=True)
class Anomalies:
    survey: Survey
    backgrounds: dict[str, Background]
    strength: np.ndarray  # (fields, samples): each anomalous value over its threshold; else 0

    def layer(self, samples: Layer) -> Layer:
        """The anomalous rows of the layer that the survey was read from, strongest first."""
        symbols = [element(name) or name for name in self.survey.names]
        labels = [
            symbol if symbols.count(symbol) == 1 else name
            for symbol, name in zip(symbols, self.survey.names)
        ]
        greatest = self.strength.max(axis=0)
        chosen = np.argsort(-greatest, kind="stable")[: np.count_nonzero(greatest)]
        counts = np.count_nonzero(self.strength[:, chosen], axis=0)
        strongest_first = np.argsort(-self.strength[:, chosen], axis=0, kind="stable").T
        texts = [
            ", ".join(labels[field] for field in fields[:count])
            for fields, count in zip(strongest_first, counts)
        ]
        added = {
            "elements": np.array(texts, object),
            "anomalies": counts,
            "contrast": greatest[chosen].astype(float).round(3),
        }
        layer = rows_of(samples, self.survey.features[chosen], added)
        return replace(layer, name=tr("Anomalous samples"))


def find_anomalies(survey: Survey, duplicate_distance: float = DUPLICATE_METRES) -> Anomalies:
    """Values above the median plus two scaled MADs of each element's logarithms.

    Samples within `duplicate_distance` metres of each other are field duplicates.
    """
    pairs = _duplicates(survey.points, duplicate_distance)
    backgrounds = {}
    strength = np.zeros_like(survey.values)
    for name, logs, contrast in zip(survey.names, survey.values, strength):
        progress.check()
        known = ~np.isnan(logs)
        detected = known & ~below_detection(survey, name)
        count = int(known.sum())
        below = count - int(detected.sum())
        median, spread = median_and_spread(logs[known])
        threshold = median + _THRESHOLD_MADS * spread
        by_percentile = 2 * below >= count or spread < _LOG_ROUNDING
        if by_percentile:
            # Where the same threshold would lie in a lognormal background.
            threshold = float(np.quantile(logs[known], ndtr(_THRESHOLD_MADS)))
        anomalous = detected & (logs > threshold + _LOG_ROUNDING)
        contrast[anomalous] = np.exp(logs[anomalous] - threshold)
        first, second = logs[pairs[:, detected[pairs].all(axis=0)]]
        backgrounds[name] = Background(
            samples=count,
            below=below,
            median=math.exp(median),
            threshold=math.exp(threshold),
            by_percentile=by_percentile,
            duplicates=len(first),
            precision=_precision(np.exp(first), np.exp(second)),
        )
    message = tr("{count:,} of {total:,} samples are anomalous in at least one element.")
    progress.note(message.format(count=int(strength.any(axis=0).sum()), total=len(survey.points)))
    return Anomalies(survey, backgrounds, strength)


def _duplicates(points: np.ndarray, metres: float) -> np.ndarray:
    """Pairs (2, n) of samples: repeats at one place, and places that are each other's nearest."""
    sites, of_sample = distinct_sites(points)
    if len(sites) > 1:
        own = np.arange(len(sites))
        gaps, found = cKDTree(sites).query(sites, 2)
        nearest = found[:, 1]  # the first is the site itself
        twins = (gaps[:, 1] <= metres) & (nearest[nearest] == own)
        of_sample = np.where(twins, np.minimum(own, nearest), own)[of_sample]
    order = of_sample.argsort(kind="stable")
    pairs = np.array([order[:-1], order[1:]])
    return pairs[:, of_sample[pairs[0]] == of_sample[pairs[1]]]


def _precision(first: np.ndarray, second: np.ndarray) -> float:
    """The root mean square of each pair's standard deviation over its mean."""
    squares = 2 * ((first - second) / (first + second)) ** 2
    return math.sqrt(squares.mean()) if len(squares) else math.nan
