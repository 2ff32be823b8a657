"""The samples that were taken because a deposit was known.

A sample from a mine's dump makes an anomaly that the undiscovered deposit does not have. Such
samples give themselves away by crowding at the deposits, whatever their assays.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy.spatial import cKDTree

from ..assays.survey import Survey
from ..gridding.neighbours import distinct_sites, spacing
from ..runtime import progress
from ..runtime.text import length, tr

_REACH_SPACINGS = 0.6  # as far from a deposit as a crowd is looked for
_RING_REACHES = 3  # the ring beyond that reach, out to here, shows the ordinary density
_CHANCE_STANDARD_ERRORS = 2.5  # by which chance may favour the deposits
_MARGIN_RADII = 1.5  # for the crowd's stragglers: a few dump samples can buy a verdict
_LEAST_SAMPLES_LEFT = 20


def without_mine_samples(survey: Survey, deposits: np.ndarray, cell_size: float) -> Survey:
    """The survey itself, unless its samples crowd at the `deposits`, which are in its metres."""
    radius = _MARGIN_RADII * crowd_radius(survey.points, deposits, cell_size)
    if not radius:
        return survey
    kept = cKDTree(deposits).query(survey.points)[0] > radius
    if np.count_nonzero(kept) < _LEAST_SAMPLES_LEFT:
        return survey
    message = tr(
        "{count:,} samples lie within {distance} of known deposits, more than chance would put "
        "there. A new deposit would have none, so they are set aside before any gridding."
    )
    progress.note(message.format(count=np.count_nonzero(~kept), distance=length(radius)))
    return replace(
        survey,
        points=survey.points[kept],
        features=survey.features[kept],
        values=survey.values[:, kept],
        below={name: marks[kept] for name, marks in survey.below.items()},
        set_aside=np.r_[survey.set_aside, survey.points[~kept]],
    )


def crowd_radius(points: np.ndarray, deposits: np.ndarray, cell_size: float) -> float:
    """The metres from the deposits within which there are too many sites; 0 if there are not."""
    if not len(deposits):
        return 0.0
    farthest = max(_REACH_SPACINGS * spacing(points), cell_size)
    radii = np.geomspace(farthest / 30, farthest, 16)
    sites = cKDTree(distinct_sites(points)[0])
    deposit_tree = cKDTree(deposits)
    counts = deposit_tree.count_neighbors(sites, radii)
    in_ring = deposit_tree.count_neighbors(sites, _RING_REACHES * farthest) - counts[-1]
    expected = in_ring / (_RING_REACHES**2 - 1) * (radii / farthest) ** 2  # in proportion to area
    standard_excess = (counts - expected) / np.sqrt(expected + 1)
    if standard_excess.max() <= _CHANCE_STANDARD_ERRORS:
        return 0.0
    most_significant = standard_excess.argmax()
    # Out to here, sites are twice as dense as usual, so most belong to the crowd. Going farther
    # would take ordinary samples, and with them the deposits' real halos.
    in_majority = (counts - 2 * expected).argmax()
    return float(radii[max(most_significant, in_majority)])
