from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import geochemistry


class BalanceAlgorithm(Algorithm):
    key = "balance"
    section = "geochemistry"
    title = tr("Balance of elements")
    summary = tr(
        "Maps an association of elements as one log-ratio: the geometric mean of one group "
        "against that of another (a step of a sequential binary partition). High values are "
        "ground rich in the first group.\n"
        "Give samples and a grid, or elements that are already gridded."
    )
    keywords = "ilr, compositional, association, SBP, Lhasa"

    def parameters(self) -> p.Parameters:
        yield from geochemistry.composition()
        help = tr("Its elements, separated by commas, such as Au, As, Sb.")
        yield p.text("NUMERATOR", tr("Association"), help)
        help = tr("The elements to compare with. If empty, all the others.")
        yield p.optional(p.text("DENOMINATOR", tr("Against"), help))
        yield geochemistry.skip_absent()
        help = tr("The band's name. If empty, it is named after its elements.")
        yield p.advanced(p.optional(p.text("NAME", tr("Name"), help)))
        help = tr("High where the association is enriched.")
        yield p.raster_output("OUTPUT", tr("Balance"), help)

    def execute(self, form: Form) -> p.Results:
        raster = api.balance(
            geochemistry.read_composition(form),
            form.optional_grid(),
            form.texts("NUMERATOR"),
            form.texts("DENOMINATOR"),
            elements=form.texts("FIELDS"),
            skip_absent=form.switch("SKIP_ABSENT"),
            name=form.text("NAME"),
        )
        return {"OUTPUT": raster}
