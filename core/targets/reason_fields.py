"""Reasons in a layer's fields, whose items are parted by semicolons: see docs/targets.md."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

import numpy as np

from ..reasons.reason import Reason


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
