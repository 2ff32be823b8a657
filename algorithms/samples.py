from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common, modelling

if TYPE_CHECKING:
    from ..provider.run import Run


class Samples(Algorithm):
    key = "samples"
    section = "models"
    title = tr("Draw training samples")
    summary = tr(
        "Draws non-deposits at random, away from deposits and, if you wish, from faults and from "
        "anomalous ground. Inspect or edit them, then give them to any model as its "
        "non-deposits.\n"
        "They are drawn with every deposit in view. For an honest test, give the same rules to "
        "the model itself, which applies them inside each fold."
    )
    keywords = "negative, non-deposits, background, Lhasa"

    def parameters(self) -> Iterator[Any]:
        yield common.evidence()
        yield from common.deposits()
        yield from modelling.rules()
        yield from (
            p.advanced(p.optional(common.grid())),
            common.categorical(),
            p.advanced(common.seed()),
        )
        help = tr("Deposits (label 1) and non-deposits (label 0), with their evidence.")
        yield p.vector_output("OUTPUT", tr("Training samples"), help, p.POINTS)
        yield p.on_request(
            p.vector_output(
                "NON_DEPOSITS", tr("Non-deposits"), tr("The non-deposits alone."), p.POINTS
            ),
            by_default=True,
        )

    def execute(self, run: Run) -> None:
        from ..core.training.cell_table import CellTable
        from ..core.training.non_deposits import sample_layers
        from ..provider.styles import qml as styles

        seed = run.integer("SEED")
        ground = CellTable.sample(common.read_evidence(run), common.read_deposits(run), seed=seed)
        for name, layer in zip(
            ("OUTPUT", "NON_DEPOSITS"), sample_layers(ground, modelling.read_rules(run), seed)
        ):
            run.write_layer(name, layer, styles.training_samples())
