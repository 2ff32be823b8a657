"""The deposits and non-deposits that a model would learn from. This needs no scikit-learn."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from ..core.geometry import Expected
from ..core.plans.district import LayerLike, Names
from ..core.training.cell_table import CellTable
from ..core.training.non_deposits import Rules, sample_layer
from ..core.vector import Layer
from .grids import GridLike
from .job import job
from .layers import as_layer, optional_layer
from .rasters import Rasters, as_evidence, as_source
from .tracing import traced_layer


def training_samples(
    evidence: Rasters,
    deposits: LayerLike,
    rules: Rules | None = None,
    seed: int = 0,
    *,
    grid: GridLike | None = None,
    categorical: Names = (),
) -> Layer:
    """The deposits and drawn non-deposits as points, each with its evidence.

    Parameters
    ----------
    evidence, deposits
        As in `prospect`.
    rules
        Where non-deposits may fall, and how many are drawn.
    seed
        The same seed draws the same points.
    grid, categorical
        As in `read_raster`.

    Examples
    --------
    >>> "Magnetics" in training_samples("demo/magnetics.tif", "demo/deposits.gpkg").columns
    True
    """
    with job({}, evidence, deposits, rules, grid) as run:
        bands = as_evidence(evidence, run.folder, grid, categorical)
        ground = CellTable.sample(bands, as_layer(deposits, Expected.SITES), seed=seed)
        points = sample_layer(ground, opened_drawing(rules or Rules(), run.folder), seed)
    return traced_layer(points, run.files)


def opened_drawing(rules: Rules, folder: Path) -> Rules:
    allowed = None if rules.allowed is None else as_source(rules.allowed, folder)
    return replace(rules, avoid=optional_layer(rules.avoid), allowed=allowed)
