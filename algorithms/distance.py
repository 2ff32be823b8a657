from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common


class DistanceAlgorithm(Algorithm):
    key = "distance"
    section = "evidence"
    title = tr("Distance to features")
    summary = tr(
        "Measures metres from each cell's centre to the nearest point, line or polygon. It "
        "measures to the geometry itself, and features beyond the grid's edge count.\n"
        "Inside a polygon the distance is 0, unless you measure to contacts. A strike keeps only "
        "the segments that run that way."
    )
    keywords = "proximity, euclidean, faults, intrusions, contact"

    def parameters(self) -> p.Parameters:
        help = tr("Faults, intrusions or any other geometry.")
        yield p.features("INPUT", tr("Features"), help, p.ANY_GEOMETRY)
        yield common.grid()
        help = tr("Measure to the polygons' edges, from inside too.")
        yield p.switch("BOUNDARY", tr("Measure to contacts"), help, False)
        yield from common.strike()
        yield p.band_name()
        yield p.raster_output("OUTPUT", tr("Distance"), tr("In metres."))

    def execute(self, form: Form) -> p.Results:
        raster = api.distance(
            form.layer("INPUT"),
            form.grid(),
            boundary=form.switch("BOUNDARY"),
            strike=form.optional_number("STRIKE"),
            tolerance=form.number("STRIKE_TOLERANCE"),
            name=form.text("NAME"),
        )
        return {"OUTPUT": raster}
