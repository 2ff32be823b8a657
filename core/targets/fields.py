"""Values as they stand in an attribute table: see docs/targets.md.

Numbers are rounded, though ranks come from the exact values. Reasons are parted by semicolons.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

import numpy as np

from ..reasons.reason import Reason
from ..space.grid import Grid


def rounded_km2(cells: np.ndarray, grid: Grid) -> np.ndarray:
    """To three decimals, or to as many as give a small cell two figures."""
    exponent = math.floor(math.log10(grid.cell_km2) + 1e-9)
    return np.round(cells * grid.cell_km2, max(3, 1 - exponent))


def rounded_scores(scores: np.ndarray, largest: float) -> np.ndarray:
    """To three decimals; to more if even the map's `largest` would keep under two figures."""
    exponent = math.floor(math.log10(largest or 1))
    return np.round(scores, max(3, 1 - exponent))


def reason_fields(reasons: Sequence[Sequence[Reason]]) -> dict[str, np.ndarray]:
    """The columns `reasons`, `strengths` and `elements`, from each target's reasons."""
    texts, strengths, elements = [], [], []
    for found in reasons:
        texts.append(_joined(reason.text for reason in found))
        strengths.append(_joined(f"{reason.strength:.2f}" for reason in found))
        symbols = [symbol for reason in found for symbol in reason.elements]
        elements.append(_joined(dict.fromkeys(symbols)))
    return {
        "reasons": np.array(texts, object),
        "strengths": np.array(strengths, object),
        "elements": np.array(elements, object),
    }


def recorded_reasons(reasons: str, strengths: str) -> list[Reason]:
    """One target's, from those two fields of a file that the user may have edited."""
    texts = items_of(reasons)
    try:
        shares = [float(share) for share in strengths.split(";")]
    except ValueError:
        shares = []
    if len(shares) < len(texts):  # there may be more, as a shapefile can lose the last reasons
        shares = [math.nan] * len(texts)
    return [Reason(recorded=text, strength=share) for text, share in zip(texts, shares)]


def items_of(field: str) -> list[str]:
    return [item.strip() for item in field.split(";") if item.strip()]


def _joined(items: Iterable[str]) -> str | None:
    return "; ".join(item.replace(";", ",") for item in items) or None
