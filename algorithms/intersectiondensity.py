from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common


class IntersectionDensityAlgorithm(Algorithm):
    key = "intersectiondensity"
    section = "evidence"
    title = tr("Fault intersection density")
    summary = tr(
        "Finds where faults cross or end against each other, and gives their number per square "
        "kilometre.\n"
        "Each junction counts once. Two pieces of one fault that meet end to end are no junction, "
        "nor is a line stored twice."
    )
    keywords = "faults, crossings, junctions"

    def parameters(self) -> p.Parameters:
        help = tr("Lines. Merge several layers first to find the crossings between them.")
        yield p.features("INPUT", tr("Faults"), help, p.LINES)
        yield common.grid()
        yield from common.kernel()
        yield p.band_name()
        yield p.raster_output("OUTPUT", tr("Intersection density"), tr("Junctions per km²."))
        help = tr("A point at each junction.")
        yield p.on_request(p.vector_output("POINTS", tr("Intersections"), help, p.POINTS))

    def execute(self, form: Form) -> p.Results:
        from ..provider.styles import qml

        density, points = api.intersection_density(
            form.layer("INPUT"),
            form.grid(),
            form.optional_number("RADIUS"),
            quartic=common.is_quartic(form),
            name=form.text("NAME"),
        )
        return {"OUTPUT": density, "POINTS": p.Styled(points, qml.dots(1.6))}
