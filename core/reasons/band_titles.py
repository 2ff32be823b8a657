"""Bands' titles for a reader, in the user's language.

A band's own name is the same in every language, because saved models match on it.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..assays.elements import element
from ..raster import Band, Kind, Title
from ..raster.titles import title_for, wordings
from ..runtime.text import tr

_UNIT_AT_END = re.compile(r"[_ ]\(?(pp[mb]|pct|[mu]g/?kg|%)\)?$", re.IGNORECASE)
_MOST_ELEMENTS = 3  # on each side of a component
_TELLING = 0.5  # an element is named if its loading is this share of the largest


def title(band: Band) -> str:
    """What the band holds, in words.

    >>> title(Band.titled(Title.of("singularity", name="As_ppm"), Kind.SINGULARITY))
    'Singularity of As'
    >>> title(Band("PC2", Kind.COMPONENT, loadings={"Au_ppb": 0.7, "As": 0.4, "Cr": -0.6}))
    'PC2 (Au, As against Cr)'
    """
    if band.kind is Kind.COMPONENT and band.loadings:
        return tr("{name} ({details})").format(name=band.name, details=_association(band.loadings))
    if band.kind is Kind.PROBABILITY:
        return _translated(title_for(band.name, Title("probability")))
    return band.name if band.kind is Kind.UNKNOWN else _translated(band.title_or_name)


def subject(band: Band) -> str:
    """What the band was made from: for a distance, what it is to."""
    if not band.subject:
        return title(band)
    part: Title | str | None = band.title
    while isinstance(part, Title) and str(part) != band.subject:
        part = part.parts.get("name")
    return _translated(part if isinstance(part, Title) else band.subject)


def _association(loadings: Mapping[str, float]) -> str:
    """The elements that raise a principal component, against those that lower it."""
    raising, lowering = (", ".join(leading_elements(loadings, sign)) for sign in (1, -1))
    if raising and lowering:
        return tr("{first} against {second}").format(first=raising, second=lowering)
    return raising or tr("low {names}").format(names=lowering)


def leading_elements(
    loadings: Mapping[str, float], sign: int, most: int = _MOST_ELEMENTS
) -> list[str]:
    """Those that weigh most in a component, on the side of this `sign`."""
    least = _TELLING * max(map(abs, loadings.values()))
    names = sorted(loadings, key=lambda name: -sign * loadings[name])[:most]
    return [element(name) or name for name in names if sign * loadings[name] >= least]


def without_unit(name: str) -> str:
    """A column of assays as its element: `Au_ppb` is `Au`."""
    return _UNIT_AT_END.sub("", name)


def _translated(text: Title | str) -> str:
    if isinstance(text, str):
        return without_unit(text)
    parts = {
        key: part if key == "details" else _translated(part) for key, part in text.parts.items()
    }
    return wordings()[text.template].format(**parts)
