from __future__ import annotations

from .. import api
from ..core.errors import UserError
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form


class SingularityAlgorithm(Algorithm):
    key = "singularity"
    section = "geochemistry"
    title = tr("Local singularity")
    summary = tr(
        "Gives Cheng's singularity index α, which brings out weak anomalies whatever their "
        "background. Below 2 is local enrichment, and above 2 depletion.\n"
        "The windows start at the spacing of the samples that the raster was gridded from. For a "
        "grid from another program they are 3 to 11 cells wide; set wider ones if its cells are "
        "much finer than its samples."
    )
    keywords = "fractal, anomaly, LSA, Cheng, Beishan"

    def parameters(self) -> p.Parameters:
        help = tr("A raster of concentrations, not of their logarithms. Every band is used.")
        yield p.raster("INPUT", tr("Concentrations"), help)
        help = tr(
            "The windows' sides in cells: odd numbers, separated by commas. If not set, five that "
            "start at the sample spacing."
        )
        yield p.optional(p.text("WINDOWS", tr("Windows"), help))
        yield p.raster_output("OUTPUT", tr("Singularity"), tr("α for each band."))
        help = tr("r² for each band, from 0 to 1.")
        yield p.on_request(p.raster_output("FIT", tr("Fit of the power law"), help))

    def execute(self, form: Form) -> p.Results:
        sides = form.words("WINDOWS")
        if not all(side.isdecimal() for side in sides):
            raise UserError(tr("The windows must be whole numbers, such as 3,5,7."))
        raster, windows = form.raster("INPUT"), [int(side) for side in sides]
        return {name: api.singularity(raster, windows, fit=name == "FIT") for name in form.paths}
