from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common, targeting


class TargetsAlgorithm(Algorithm):
    key = "targets"
    section = "targets"
    title = tr("Ranked targets")
    summary = tr(
        "Cuts the best ground of a map into compact targets, each grown from its own peak, and "
        "ranks them by their highest score.\n"
        "With the deposits, targets keep to new ground. With the saved model and its evidence, "
        "each target gets its reasons and its stability.\n"
        "Save as .gpx to take the peaks into the field."
    )
    keywords = "polygons, anomalies, rank, drill"
    working_time = 0.95

    def parameters(self) -> p.Parameters:
        yield from common.scores(tr("Probability or other score"))
        yield from map(p.optional, common.deposits())
        yield from targeting.parameters()
        help = tr("The model that made the raster, for the reasons.")
        yield p.optional(p.file("MODEL", tr("Saved model"), help, "ZIP (*.zip)"))
        yield p.optional(common.evidence())
        yield p.vector_output("OUTPUT", tr("Targets"), tr("Polygons, the best first."), p.POLYGONS)

    def execute(self, form: Form) -> p.Results:
        from ..provider.styles import qml

        targets = api.rank_targets(
            form.raster("INPUT"),
            targeting.read_rules(form),
            common.optional_deposits(form),
            model=form.file("MODEL") or None,
            evidence=form.rasters("EVIDENCE") or None,
            band=form.integer("BAND"),
        )
        return {"OUTPUT": p.Styled(targets.layer, qml.targets(targets.layer))}
