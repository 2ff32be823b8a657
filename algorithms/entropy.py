from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common


class EntropyAlgorithm(Algorithm):
    key = "entropy"
    section = "evidence"
    title = tr("Stratigraphic combination entropy")
    summary = tr(
        "Measures how mixed the geology is around each cell, from 0 (one unit) to 100 (every unit "
        "of the study area in equal parts). Shares are exact areas."
    )
    keywords = "geology, complexity, strata, Lhasa"

    def parameters(self) -> p.Parameters:
        yield from common.geology()
        help = tr(
            "The window's side in cells, an odd number. It should be about as wide as the units "
            "are."
        )
        yield p.number("WINDOW", tr("Window"), help, 1, 1, whole=True)
        yield p.band_name()
        yield p.raster_output("OUTPUT", tr("Entropy"), tr("From 0 to 100."))

    def execute(self, form: Form) -> p.Results:
        raster = api.entropy(
            form.layer("INPUT"),
            form.grid(),
            form.text("FIELD"),
            form.integer("WINDOW"),
            name=form.text("NAME"),
        )
        return {"OUTPUT": raster}
