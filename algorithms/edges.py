from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..core.errors import UserError
from ..core.runtime import progress
from ..core.runtime.text import length, tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from .potentialfield import field_parameters, read_field

if TYPE_CHECKING:
    from ..provider.run import Run


class Edges(Algorithm):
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

    def parameters(self) -> Iterator[Any]:
        yield from field_parameters(
            tr(
                "Gravity, or magnetics reduced to the pole by Magnetic and gravity filters. "
                "Unreduced magnetic edges lie beside their contacts."
            )
        )
        help = tr(
            "Metres above the survey, separated by commas, such as 200,500,1000. If not set, "
            "about 2, 4, 8 and 16 cells."
        )
        yield p.optional(p.text("HEIGHTS", tr("Heights"), help))
        help = tr("Lines with their height, and their strength: the mean gradient, per metre.")
        yield p.vector_output("OUTPUT", tr("Edges"), help, p.LINES)

    def execute(self, run: Run) -> None:
        from ..core.geophysics.edges import edges

        heights = _heights(run)
        with progress.stage(0, 0.9):
            lines = edges(read_field(run), heights)
        run.write_layer("OUTPUT", lines, _style(sorted(set(lines.column("height").tolist()))))


def _heights(run: Run) -> list[float]:
    grouped = re.search(r"(?<![\d.])[1-9],\d{3}\b|,0\d", run.text("HEIGHTS"))  # 1,500 or 10,000
    with suppress(ValueError):
        if not grouped:
            return [float(word) for word in " ".join(run.names("HEIGHTS")).split()]
    raise UserError(tr("The heights must be metres, in plain numbers such as 200,500,1000."))


def _style(heights: list[float]) -> str:
    """Thin and blue near the ground; thick and dark red high above it."""
    from ..core.raster.palettes import WORMS, ramp
    from ..provider.styles.qml import Rule, vector_style

    rules = [
        Rule(
            length(height),
            f"abs(height - {height!r}) < 1e-6",
            {"line_color": colour, "line_width": round(0.2 + 0.5 * order / len(heights), 2)},
        )
        for order, (height, colour) in enumerate(zip(heights, ramp(WORMS, len(heights))))
    ]
    return vector_style("Line", rules)
