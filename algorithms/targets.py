from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.errors import UserError
from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common, targeting

if TYPE_CHECKING:
    from ..provider.run import Run


class Targets(Algorithm):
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

    def parameters(self) -> Iterator[Any]:
        yield from common.scores(tr("Probability or other score"))
        yield from map(p.optional, common.deposits())
        yield from targeting.parameters()
        yield p.optional(
            p.file(
                "MODEL",
                tr("Saved model"),
                tr("The model that made the raster, for the reasons."),
                "ZIP (*.zip)",
            )
        )
        yield p.optional(common.evidence())
        yield p.vector_output("OUTPUT", tr("Targets"), tr("Polygons, the best first."), p.POLYGONS)

    def execute(self, run: Run) -> None:
        from ..core.raster.combining import in_true_lengths
        from ..core.runtime.files import scratch
        from ..core.targets.ranking import rank_targets
        from ..provider.styles import qml as styles

        if run.given("MODEL") != run.given("EVIDENCE"):
            raise UserError(tr("The reasons need both the saved model and its evidence."))
        scores = common.read_band(run, in_true_lengths(run.raster("INPUT")))
        deposits = common.read_deposits(run) if run.given("DEPOSITS") else None
        rules = targeting.read_rules(run)
        with scratch() as folder:
            explain = None
            if run.given("MODEL"):
                from ..core.geochemistry.remaking import remade
                from ..core.reasons.model_reasons import explain_model
                from ..core.training.matching import matched
                from ..core.training.saving import load_model

                model = load_model(run.file("MODEL"))
                with progress.stage(0, 0.1):
                    evidence = matched(model.features.bands, run.rasters("EVIDENCE"))
                    known = model.features.known_deposits(evidence.grid)
                    features = model.features.of(remade(evidence, known, folder), folder)
                    explain = explain_model(model, features)
            with progress.stage(0.1, 1):
                targets = rank_targets(scores, rules, deposits, explain)
        run.write_layer("OUTPUT", targets.layer, styles.targets(targets.layer))
