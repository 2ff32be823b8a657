from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from qgis.core import QgsProcessingParameterDefinition

from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common

if TYPE_CHECKING:
    from ..provider.run import Run


class RankAreas(Algorithm):
    key = "rankareas"
    section = "targets"
    title = tr("Rank licences")
    summary = tr(
        "Ranks your own polygons, such as licences or application blocks, by their area in the "
        "best 5% of a map, and then by their mean score.\n"
        "Check the field “covered”: ground that the map does not reach is unknown, not poor."
    )
    keywords = "licence, license, tenement, claim, permit, block, zonal"

    def parameters(self) -> Iterator[QgsProcessingParameterDefinition]:
        yield from common.scores(tr("Probability or other score"))
        help = tr("Polygons in any CRS. They may overlap, or reach beyond the map.")
        yield p.features("AREAS", tr("Licences or blocks"), help, p.POLYGONS)
        yield from map(p.optional, common.deposits())
        help = tr("The polygons with their own fields, the best first.")
        yield p.vector_output("OUTPUT", tr("Ranked areas"), help, p.POLYGONS)

    def execute(self, run: Run) -> None:
        from ..core.raster.combining import in_true_lengths
        from ..core.targets.areas import rank_areas
        from ..provider.styles import qml as styles

        scores = common.read_band(run, in_true_lengths(run.raster("INPUT")))
        deposits = common.read_deposits(run) if run.given("DEPOSITS") else None
        ranked = rank_areas(scores, run.layer("AREAS", every_field=True), deposits)
        run.write_layer("OUTPUT", ranked, styles.ranked_areas(ranked))
