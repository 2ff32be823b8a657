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
from ..vector.sites import Footprints

_REACH_SPACINGS = 0.6  # as far from a deposit as a crowd is looked for
_WIDEST_SPACINGS = 2  # a footprint's radius: a wider outline is of a district, not of a mine
_RING_REACHES = 3  # the ring beyond that reach, out to here, shows the ordinary density
_CHANCE_STANDARD_ERRORS = 2.5  # by which chance may favour the deposits
_MARGIN_RADII = 1.5  # for the crowd's stragglers: a few dump samples can buy a verdict
_LEAST_SAMPLES_LEFT = 20


def without_mine_samples(survey: Survey, deposits: Footprints, cell_size: float) -> Survey:
    """The survey itself, unless its samples crowd at the `deposits`, which are in its metres."""
    radius = _MARGIN_RADII * crowd_radius(survey.points, deposits, cell_size)
    if not radius:
        return survey
    reaches = _own_radii(deposits, spacing(survey.points)) + radius
    kept = np.ones(len(survey.points), bool)
    for samples in cKDTree(survey.points).query_ball_point(deposits.xy, reaches):
        kept[samples] = False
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


def crowd_radius(points: np.ndarray, deposits: Footprints, cell_size: float) -> float:
    """How many metres beyond the footprints the sites are crowded; 0 if they are not."""
    if not len(deposits.xy):
        return 0.0
    apart = spacing(points)
    farthest = max(_REACH_SPACINGS * apart, cell_size)
    radii = np.geomspace(farthest / 30, farthest, 16)
    # (radii, deposits), with a last row for the ring's outer edge
    circles = np.add.outer([*radii, _RING_REACHES * farthest], _own_radii(deposits, apart))
    sites = cKDTree(distinct_sites(points)[0])
    inside = np.array(
        [sites.query_ball_point(deposits.xy, row, return_length=True).sum() for row in circles]
    )
    areas = np.pi * (circles**2).sum(axis=1)
    ordinary_density = (inside[-1] - inside[-2]) / (areas[-1] - areas[-2])
    counts, expected = inside[:-1], ordinary_density * areas[:-1]
    standard_excess = (counts - expected) / np.sqrt(expected + 1)
    if standard_excess.max() <= _CHANCE_STANDARD_ERRORS:
        return 0.0
    most_significant = standard_excess.argmax()
    # Out to here, sites are twice as dense as usual, so most belong to the crowd. Going farther
    # would take ordinary samples, and with them the deposits' real halos.
    in_majority = (counts - 2 * expected).argmax()
    return float(radii[max(most_significant, in_majority)])


def _own_radii(deposits: Footprints, sample_spacing: float) -> np.ndarray:
    return np.minimum(deposits.radii, _WIDEST_SPACINGS * sample_spacing)
