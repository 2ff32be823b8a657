from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common


class RankAreasAlgorithm(Algorithm):
    key = "rankareas"
    section = "targets"
    title = tr("Rank licences")
    summary = tr(
        "Ranks your own polygons, such as licences or application blocks, by their area in the "
        "best 5% of a map, and then by their mean score.\n"
        "Check the field “covered”: ground that the map does not reach is unknown, not poor."
    )
    keywords = "licence, license, tenement, claim, permit, block, zonal"
    working_time = 0.9

    def parameters(self) -> p.Parameters:
        yield from common.scores(tr("Probability or other score"))
        help = tr("Polygons in any CRS. They may overlap, or reach beyond the map.")
        yield p.features("AREAS", tr("Licences or blocks"), help, p.POLYGONS)
        yield from map(p.optional, common.deposits())
        help = tr("The polygons with their own fields, the best first.")
        yield p.vector_output("OUTPUT", tr("Ranked areas"), help, p.POLYGONS)

    def execute(self, form: Form) -> p.Results:
        from ..provider.styles import qml

        ranked = api.rank_areas(
            form.raster("INPUT"),
            form.layer("AREAS", fields=True),
            common.optional_deposits(form),
            band=form.integer("BAND"),
        )
        return {"OUTPUT": p.Styled(ranked, qml.ranked_areas(ranked))}
