"""The style of magnetic and gravity edges."""

from ...core.raster.palettes import WORMS, ramp
from ...core.runtime.text import length
from ...core.vector import Layer
from .qml import Rule, vector_style


def edges(lines: Layer) -> str:
    """Thin and blue near the ground; thick and dark red high above it."""
    heights = sorted(set(lines.column("height").tolist()))
    rules = [
        Rule(
            length(height),
            f"abs(height - {height!r}) < 1e-6",
            {"line_color": colour, "line_width": round(0.2 + 0.5 * order / len(heights), 2)},
        )
        for order, (height, colour) in enumerate(zip(heights, ramp(WORMS, len(heights))))
    ]
    return vector_style("Line", rules)
