from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import UserError
from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common, modelling, raw_layers, targeting

if TYPE_CHECKING:
    from ..provider.run import Run


class Predict(Algorithm):
    key = "predict"
    section = "models"
    title = tr("Apply a saved model")
    summary = tr(
        "Maps another belt, or newer data, with a saved model.\n"
        "For a model from Make a prospectivity map, give the new area's raw layers in the same "
        "fields as before. They may have any names: the same evidence is built from them, with the "
        "same cells, radii and loadings. For any other model, give its bands as Evidence.\n"
        "The model's scores held where it was trained. The report says how much of the new ground "
        "is unlike that, and tests the map on any deposits that are known there."
    )
    keywords = "transfer, reuse, probability, another area"

    def parameters(self) -> raw_layers.Parameters:
        help = tr("A file that Make a prospectivity map, or one of the models, saved.")
        yield p.file("MODEL", tr("Saved model"), help, "ZIP (*.zip)")
        help = tr("In place of raw layers: rasters that hold the model's bands, by name.")
        yield p.optional(p.rasters("EVIDENCE", tr("Evidence"), help))
        yield from raw_layers.layers()
        yield from raw_layers.deposits(
            tr("Any that are known in the new area. They test the map; the model never sees them.")
        )
        yield from raw_layers.target_rules()
        yield from raw_layers.refinements()
        yield from (p.advanced(p.optional(common.grid())), modelling.scheduler())
        help = tr("How familiar the ground is to the model, the map and the best targets.")
        yield from raw_layers.with_targets([*modelling.maps(), p.report(help)])
        yield from modelling.numbers()

    def execute(self, run: Run) -> None:
        from ..api.old.mapping import predict

        raw = any(map(run.given, raw_layers.LAYERS))
        if raw == run.given("EVIDENCE"):
            raise UserError(tr("Give either the new area's raw layers, or the evidence."))
        with progress.stage(0, raw_layers.READING):
            rules, deposits = targeting.read_rules(run), raw_layers.read_deposits(run)
            sources = raw_layers.read_district(run) if raw else run.rasters("EVIDENCE")
        with progress.stage(raw_layers.READING, raw_layers.job_share(run)):
            result = predict(
                run.file("MODEL"),
                sources,
                raw_layers.files(run),
                run.optional_grid(),
                run.text("SCHEDULER"),
                area=run.optional_layer("AREA"),
                deposits=deposits,
                targets=raw_layers.wants_targets(run) and rules,
                title=run.text("TITLE"),
                inputs=run.described(),
            )
        raw_layers.hand_over(run, result)
