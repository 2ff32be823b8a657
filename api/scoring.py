"""Any map of scores: its classes, and its test against deposits."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ..core.errors import UserError
from ..core.geochemistry.fractal import FractalClasses
from ..core.geometry import Expected
from ..core.plans.district import LayerLike, RasterLike
from ..core.raster import Raster
from ..core.runtime import limits, progress
from ..core.runtime.files import AnyPath
from ..core.runtime.text import tr
from ..core.vector import Layer
from .arguments import require_positive
from .job import announce, job
from .layers import as_layer
from .rasters import BandChoice, as_raster, as_scores, one_band
from .tracing import traced, traced_layer

if TYPE_CHECKING:
    from ..core.validation.scoring import MapScore


class Classes(NamedTuple):
    raster: Raster
    table: Layer


def fractal_classes(
    scores: RasterLike, count: int = 4, *, band: BandChoice = "", report: AnyPath | None = None
) -> Classes:
    """Concentration–area classes: a `raster` of them from 1, and a `table` of their bounds and km².

    Parameters
    ----------
    scores, band
        As in `rank_targets`.
    count
        How many classes; fewer if the values allow no more.
    report
        An HTML file to write.

    Examples
    --------
    >>> len(fractal_classes("demo/magnetics.tif", 3).raster.bands[0].categories)
    3
    """
    require_positive(count=count)
    limits.enforce(count, limits.CLASSES, tr("Classes"))
    with job({"REPORT": report}, scores) as run:
        raster = as_scores(scores, band)
        with progress.stage(0, 0.5):
            classes = FractalClasses.of(raster, count)
        if not len(classes.breaks):
            message = tr("“{name}” is constant, so it has no classes.")
            raise UserError(message.format(name=raster.names[0]))
        with progress.stage(0.5, 1):
            table = classes.areas(raster)
        if report:
            from ..core.report.pages.short import write_classes_report

            write_classes_report(run.paths["REPORT"], raster, classes, table, run.record())
    on_own_cells = classes.applied_to(one_band(as_raster(scores), band))
    return Classes(traced(on_own_cells, scores), traced_layer(table, scores))


def validate(
    scores: RasterLike, deposits: LayerLike, *, band: BandChoice = "", report: AnyPath | None = None
) -> MapScore:
    """Test any map: gives its `auc`, and as `capture10` the share of deposits in its best 10%.

    Parameters
    ----------
    scores, band
        As in `rank_targets`.
    deposits
        Ones that the map was not made from. Those that one of ours learned from are left out.
    report
        An HTML file to write.

    Examples
    --------
    >>> validate(interpolate("demo/samples.gpkg", grid, "Au"), "demo/deposits.gpkg").auc > 0.7
    True
    """
    from ..core.validation.scoring import score_map  # it loads scikit-learn

    with job({"REPORT": report}, scores, deposits) as run:
        raster = as_scores(scores, band)
        with progress.stage(0, 0.6):
            score = score_map(raster, as_layer(deposits, Expected.SITES))
        if report:
            from ..core.report.pages.short import write_validation_report

            write_validation_report(run.paths["REPORT"], raster, score, run.record())
        announce(score.verdict)
    return score
