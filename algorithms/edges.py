from __future__ import annotations

import re
from contextlib import suppress

from .. import api
from ..core.errors import UserError
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common


class EdgesAlgorithm(Algorithm):
    key = "edges"
    section = "geophysics"
    title = tr("Magnetic and gravity edges (worms)")
    summary = tr(
        "Traces the ridges of the horizontal gradient, which lie over contacts and faults, even "
        "under cover. The field is continued upward to several heights: edges that last to the "
        "greatest are the large, deep structures.\n"
        "Give the lines to any algorithm as faults. Filter them by height or strength first, to "
        "keep only the main ones."
    )
    keywords = "worms, multiscale edges, lineaments, hidden faults, magnetics, gravity"
    working_time = 0.9

    def parameters(self) -> p.Parameters:
        help = tr(
            "Gravity, or magnetics reduced to the pole by Magnetic and gravity filters. "
            "Unreduced magnetic edges lie beside their contacts."
        )
        yield from common.potential_field(help)
        help = tr(
            "Metres above the survey, separated by commas, such as 200,500,1000. If not set, "
            "about 2, 4, 8 and 16 cells."
        )
        yield p.optional(p.text("HEIGHTS", tr("Heights"), help))
        help = tr("Lines with their height, and their strength: the mean gradient, per metre.")
        yield p.vector_output("OUTPUT", tr("Edges"), help, p.LINES)

    def execute(self, form: Form) -> p.Results:
        from ..provider.styles import qml

        lines = api.edges(form.raster("INPUT"), _heights(form), band=form.integer("BAND"))
        return {"OUTPUT": p.Styled(lines, qml.edges(lines))}


def _heights(form: Form) -> list[float]:
    grouped = re.search(r"(?<![\d.])[1-9],\d{3}\b|,0\d", form.text("HEIGHTS"))  # 1,500 or 10,000
    with suppress(ValueError):
        if not grouped:
            return [float(word) for word in form.words("HEIGHTS")]
    raise UserError(tr("The heights must be metres, in plain numbers such as 200,500,1000."))
