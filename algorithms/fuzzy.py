from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingParameterMatrix

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common

if TYPE_CHECKING:
    from qgis.PyQt.QtWidgets import QDialog, QWidget


class FuzzyAlgorithm(Algorithm):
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
    working_time = 0.98

    def parameters(self) -> p.Parameters:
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

    def execute(self, form: Form) -> p.Results:
        from ..core.fuzzy.membership_tables import read_tables

        memberships = read_tables(
            form.matrix("MEMBERSHIPS", 4), form.matrix("UNIT_SCORES", 3), form.matrix("WEIGHTS", 3)
        )
        api.fuzzy_overlay(
            form.rasters("EVIDENCE"),
            form.paths,
            memberships,
            operator=("gamma", "and", "or", "sum", "product")[form.choice("OPERATOR")],
            gamma=form.number("GAMMA"),
            grid=form.optional_grid(),
            categorical=form.texts("CATEGORICAL"),
        )
        return {}


def _table(name: str, label: str, help: str, headers: list[str]) -> QgsProcessingParameterMatrix:
    matrix = QgsProcessingParameterMatrix(name, label, 1, False, headers, optional=True)
    return p.described(matrix, help)
