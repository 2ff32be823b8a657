"""Phrases that the reports and the target sheets share."""

from __future__ import annotations

import math
from datetime import date

from ... import __version__
from ..runtime.text import length, tr
from ..space import crs
from ..space.grid import Grid


def area(km2: float) -> str:
    return f"{three_figures(km2)} km²"


def three_figures(value: float) -> str:
    """Never with an exponent, at the sizes that surveys have.

    >>> three_figures(0.012345), three_figures(12345), three_figures(math.nan)
    ('0.0123', '12,300', '–')
    """
    return "–" if math.isnan(value) else f"{float(f'{value:.3g}'):,.10g}"


def top_share(share: float) -> str:
    """Where a value stands, from the share of values that are as high."""
    if share > 0.5:
        return tr("not high")
    percent = round(100 * share) if share >= 0.01 else max(round(100 * share, 1), 0.1)
    return tr("top {percent}%").format(percent=f"{percent:g}")


def model_title(name: str) -> str:
    """Most models go by their initials in every language."""
    words = {"Ensemble": tr("Ensemble"), "Weights of evidence": tr("Weights of evidence")}
    return words.get(name, name)


def grid_caption(grid: Grid) -> str:
    return tr("Cells of {size}; coordinates in {crs}.").format(
        size=length(grid.cell_size), crs=crs.describe(grid.crs)
    )


def footer() -> str:
    message = tr("Made on {date} with Mineral Prospectivity {version}.")
    return message.format(date=date.today(), version=__version__)
