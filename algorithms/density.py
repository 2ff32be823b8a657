from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common


class DensityAlgorithm(Algorithm):
    key = "density"
    section = "evidence"
    title = tr("Line or point density")
    summary = tr(
        "Gives kilometres of line, or the number of points, for each square kilometre within a "
        "radius of every cell. Features beyond the grid's edge count."
    )
    keywords = "faults, lineaments, kernel, heatmap"

    def parameters(self) -> p.Parameters:
        help = tr("Faults, lineaments, dykes or occurrences.")
        yield p.features("INPUT", tr("Lines or points"), help, p.LINES, p.POINTS)
        yield common.grid()
        yield from common.kernel()
        help = tr("A field of numbers, none negative, by which each feature is multiplied.")
        yield p.advanced(p.optional(p.field("WEIGHT", tr("Weight field"), help, "INPUT")))
        yield from map(p.advanced, common.strike())
        yield p.band_name()
        yield p.raster_output("OUTPUT", tr("Density"), tr("In km, or points, per km²."))

    def execute(self, form: Form) -> p.Results:
        raster = api.density(
            form.layer("INPUT"),
            form.grid(),
            form.optional_number("RADIUS"),
            quartic=common.is_quartic(form),
            weight=form.text("WEIGHT"),
            strike=form.optional_number("STRIKE"),
            tolerance=form.number("STRIKE_TOLERANCE"),
            name=form.text("NAME"),
        )
        return {"OUTPUT": raster}
