from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from qgis.core import QgsProcessingParameterDefinition, QgsProcessingParameterMatrix

from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common

if TYPE_CHECKING:
    from qgis.PyQt.QtWidgets import QDialog, QWidget

    from ..provider.run import Run


class Fuzzy(Algorithm):
    key = "fuzzy"
    section = "models"
    title = tr("Fuzzy overlay")
    summary = tr(
        "Maps ground with no known deposit from what you know. Each band is turned into a "
        "membership from 0 to 1, and an operator combines them.\n"
        "Choose the evidence first: the three tables then hold a row for each of its bands and "
        "rock units, for you to change. High values are favourable unless you say otherwise, "
        "except in distances and singularities.\n"
        "Nothing tests this map: it is as good as your choices, and the report shows each of them."
    )
    keywords = "knowledge-driven, gamma, membership, mineral system, ArcSDM"

    def parameters(self) -> Iterator[QgsProcessingParameterDefinition]:
        yield common.evidence()
        help = tr(
            "The function is large, small, near or linear; or high or low, which score by rank. "
            "The midpoint is in the band's unit. An empty cell follows from the data: the best "
            "quarter of the ground is then above 0.5."
        )
        headers = [tr("Band"), tr("Function"), tr("Midpoint"), tr("Spread")]
        yield _table("MEMBERSHIPS", tr("Memberships"), help, headers)
        help = tr(
            "For a band of rock units, each unit's score from 0 to 1. A unit without one gets 0.1; "
            "a band with none is left out."
        )
        yield _table("UNIT_SCORES", tr("Rock units"), help, [tr("Band"), tr("Unit"), tr("Score")])
        help = tr(
            "A weight of 2 counts a band twice, and 0 leaves it out. Bands of one group, such as "
            "source, pathway, trap or deposition, are averaged before the operator is applied."
        )
        headers = [tr("Band"), tr("Weight"), tr("Group")]
        yield _table("WEIGHTS", tr("Weights and groups"), help, headers)
        operators = [tr("Gamma"), tr("And"), tr("Or"), tr("Sum"), tr("Product")]
        help = tr(
            "And takes the least membership, Or the greatest. Gamma lies between Product and Sum."
        )
        yield p.choice("OPERATOR", tr("Operator"), help, operators)
        yield p.number("GAMMA", tr("Gamma"), tr("From 0 (Product) to 1 (Sum)."), 0.9, 0, 1)
        yield p.advanced(p.optional(common.grid()))
        yield common.categorical()
        yield p.raster_output("OUTPUT", tr("Fuzzy favourability"), tr("From 0 to 1."))
        yield p.report(tr("The map, its best ground, and which way each band was taken."))

    def createCustomParametersWidget(self, parent: QWidget | None = None) -> QDialog:
        from ..provider.desktop.fuzzy_dialog import fuzzy_dialog

        return fuzzy_dialog(self, parent)

    def execute(self, run: Run) -> None:
        from ..api.old.knowledge import map_overlay
        from ..core.fuzzy.membership_tables import read_tables
        from ..core.fuzzy.overlay import OPERATORS, Overlay
        from ..core.report.dossier import Dossier

        tables = (
            run.matrix("MEMBERSHIPS", 4),
            run.matrix("UNIT_SCORES", 3),
            run.matrix("WEIGHTS", 3),
        )
        operator = OPERATORS[run.choice("OPERATOR")]
        with progress.stage(0, 0.3):
            evidence = common.read_evidence(run)
            overlay = Overlay.fit(evidence, read_tables(*tables), operator, run.number("GAMMA"))
        with progress.stage(0.3, 1):
            map_overlay(overlay, run.paths, dossier=Dossier(inputs=run.described()))


def _table(name: str, label: str, help: str, headers: list[str]) -> QgsProcessingParameterMatrix:
    matrix = QgsProcessingParameterMatrix(name, label, 1, False, headers, optional=True)
    return p.described(matrix, help)
