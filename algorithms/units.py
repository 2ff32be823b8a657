from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common


class UnitsAlgorithm(Algorithm):
    key = "units"
    section = "evidence"
    title = tr("Geological units to raster")
    summary = tr(
        "Gives the unit at each cell's centre, with the units' names, so that models treat it as "
        "categories and not as numbers. Where units overlap, the smaller lies on top."
    )
    keywords = "geology, lithology, rasterize, categorical"
    working_time = 0.5

    def parameters(self) -> p.Parameters:
        yield from common.geology()
        yield p.band_name()
        help = tr("Codes from 1, in the order of the units' names.")
        yield p.raster_output("OUTPUT", tr("Units"), help)

    def execute(self, form: Form) -> p.Results:
        geology, field = form.layer("INPUT"), form.text("FIELD")
        return {"OUTPUT": api.rock_units(geology, form.grid(), field, name=form.text("NAME"))}
