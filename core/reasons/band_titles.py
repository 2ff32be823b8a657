"""Bands' names for a reader, in the user's language.

A band's own name is the same in every language, because saved models match on it. So it is read
back here by the pattern that made it. A name that fits no pattern is the user's, and stays.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..assays.elements import element
from ..raster import Band, Kind
from ..runtime.text import tr

_UNIT_AT_END = re.compile(r"[_ ]\(?(pp[mb]|pct|[mu]g/?kg|%)\)?$", re.IGNORECASE)
_MOST_ELEMENTS = 3  # on each side of a component
_TELLING = 0.5  # an element is named if its loading is this share of the largest


def title(band: Band) -> str:
    """What the band holds, in words.

    >>> title(Band("As_ppm singularity", Kind.SINGULARITY, "As_ppm"))
    'Singularity of As'
    >>> title(Band("PC2", Kind.COMPONENT, loadings={"Au_ppb": 0.7, "As": 0.4, "Cr": -0.6}))
    'PC2 (Au, As against Cr)'
    """
    if band.kind is Kind.CONCENTRATION:
        return without_unit(band.name)
    if band.kind is Kind.COMPONENT and band.loadings:
        return tr("{name} ({details})").format(name=band.name, details=association(band.loadings))
    return band.name if band.kind is Kind.UNKNOWN else _translated(band.name)


def subject(band: Band) -> str:
    """What the band was made from: for a distance, what it is to."""
    return _translated(band.subject) if band.subject else title(band)


def association(loadings: Mapping[str, float]) -> str:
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


def _translated(name: str) -> str:
    """Our words in a name, from the outside in: `Distance to faults intersections`."""
    for pattern, words in _patterns():
        if match := re.fullmatch(rf"{pattern}(?: \((?P<details>[^()]*)\))?", name):
            parts = match.groupdict()
            details = parts.pop("details")
            text = words.format(**{key: _translated(part) for key, part in parts.items()})
            return tr("{name} ({details})").format(name=text, details=details) if details else text
    return without_unit(name)


def _patterns() -> list[tuple[str, str]]:
    """Each way that we name a band or a layer, and its words. The first that fits is used."""
    names = {
        "Distance to {name}": tr("Distance to {name}"),
        "Density of {name}": tr("Density of {name}"),
        "Kernel density of {name}": tr("Kernel density of {name}"),
        "Density by weight of {name}": tr("Weighted density of {name}"),
        "Kernel density by weight of {name}": tr("Weighted kernel density of {name}"),
        "Units of {name}": tr("Units of {name}"),
        "Entropy of {name}": tr("Entropy of {name}"),
        "Balance of {name}": tr("Balance of {name}"),
        "Probability": tr("Probability"),
        "Fuzzy favourability": tr("Fuzzy favourability"),
        "Magnetic field": tr("Magnetic field"),
        "Magnetic vertical derivative": tr("Magnetic vertical derivative"),
        "Magnetic gradient": tr("Magnetic gradient"),
        "Magnetic tilt": tr("Magnetic tilt"),
        "Magnetic residual": tr("Magnetic residual"),
        "magnetic edges": tr("magnetic edges"),
        "Gravity field": tr("Gravity field"),
        "Gravity vertical derivative": tr("Gravity vertical derivative"),
        "Gravity gradient": tr("Gravity gradient"),
        "Gravity tilt": tr("Gravity tilt"),
        "Gravity residual": tr("Gravity residual"),
        "gravity edges": tr("gravity edges"),
        "fault intersections": tr("fault intersections"),  # of several layers together
        "{name} singularity": tr("Singularity of {name}"),
        "{name} kriging error": tr("Kriging error of {name}"),
        "{name} vertical derivative": tr("{name} vertical derivative"),
        "{name} horizontal gradient": tr("{name} horizontal gradient"),
        "{name} analytic signal": tr("{name} analytic signal"),
        "{name} tilt": tr("{name} tilt"),
        "{name} continued upward": tr("{name} continued upward"),
        "{name} residual": tr("{name} residual"),
        "{name} RTP": tr("{name} RTP"),
        "{name} contacts": tr("{name} contacts"),
        "{name} intersections": tr("{name} intersections"),
        "{first} against {second}": tr("{first} against {second}"),
    }
    return [(re.sub(r"\{(\w+)\}", r"(?P<\1>.+?)", name), words) for name, words in names.items()]
