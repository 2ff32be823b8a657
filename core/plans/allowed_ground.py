"""Where a paper lets its non-deposits fall."""

from __future__ import annotations

import numpy as np

from ..raster import Band, Raster, sample_cells, select
from ..runtime import progress
from ..runtime.text import tr
from .building import Built
from .methods import Paper

_CELLS_FOR_QUANTILES = 100_000


def allowed_ground(paper: Paper, built: Built) -> Raster | None:
    """1 where they may; None if the paper has no rule on any band that was built."""
    rules = {
        built.evidence.names.index(step.bands[0]): rule
        for rule in paper.non_deposits
        for step in built.plan.steps
        if (step.role, step.make) == (rule.step.role, rule.step.make)
    }
    if not rules:
        return None
    bands = select(built.evidence, list(rules))
    sample, limits = sample_cells(bands, _CELLS_FOR_QUANTILES).values, []
    for name, values, rule in zip(bands.names, sample.T, rules.values()):
        limits.append(np.nanquantile(values, (rule.lowest, rule.highest)))
        message = tr(
            "Non-deposits are drawn where “{name}” ranks between {low:.0%} and {high:.0%} of the "
            "ground."
        )
        progress.note(message.format(name=name, low=rule.lowest, high=rule.highest))
    low, high = np.transpose(limits)
    # A gap in a band rules nothing out, or coverage would tell deposits from non-deposits.
    return bands.mapped(
        lambda table: ~((table < low) | (table > high)).any(axis=1), [Band("Allowed")]
    )
