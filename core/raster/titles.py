"""The names that we give to bands and layers, as values that can be worded in any language."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..runtime.text import tr

# Saved models match on these names, so they stay, though a reader is shown other words.
_NAMED_OTHERWISE = {
    "weighted density": "Density by weight of {name}",
    "weighted kernel density": "Kernel density by weight of {name}",
    "singularity": "{name} singularity",
    "kriging error": "{name} kriging error",
}


@dataclass(frozen=True)
class Title:
    """A key of `wordings`, and the parts that fill it: the user's own text, or further titles.

    >>> str(Title.of("distance", name=Title.of("contacts", name="Granite")))
    'Distance to Granite contacts'
    """

    template: str
    parts: Mapping[str, Title | str] = field(default_factory=dict)

    @classmethod
    def of(cls, template: str, **parts: Title | str) -> Title:
        return cls(template, parts)

    @property
    def origin(self) -> str:
        """The user's own name for the layer or field that it was made from, if it has one."""
        name = self.parts.get("name", "")
        return name.origin if isinstance(name, Title) else name

    def __str__(self) -> str:
        """The name, which is English whatever the user's language."""
        wording = _NAMED_OTHERWISE.get(self.template) or wordings(tr=str)[self.template]
        return wording.format(**self.parts)


def with_details(name: Title | str, details: str) -> Title:
    return Title.of("details", name=name, details=details)


def title_for(name: str, title: Title | None) -> Title | str:
    """`title` if it still spells `name`; else the name, as its bearer has been renamed.

    A survey or a number that was added in brackets, to tell two bands apart, is no renaming.
    """
    if title is None:
        return name
    if name == str(title):
        return title
    opening = f"{title} ("
    if name.startswith(opening) and name.endswith(")"):
        return with_details(title, name[len(opening) : -1])
    return name


def read_title(saved: Any) -> Title | None:
    """From a file's JSON. None if it is absent or damaged, or has a later release's template."""

    def rebuilt(node: Any) -> Title:
        parts = {
            key: part if isinstance(part, str) else rebuilt(part)
            for key, part in node["parts"].items()
        }
        title = Title(node["template"], parts)
        str(title)  # fails unless the template is known, and has all its parts
        return title

    try:
        return rebuilt(saved)
    except (AttributeError, KeyError, TypeError, RecursionError):
        return None


def wordings(tr: Callable[[str], str] = tr) -> dict[str, str]:
    """Every template's words. The keys are written into files, so they never change."""
    return {
        "details": tr("{name} ({details})"),
        "distance": tr("Distance to {name}"),
        "density": tr("Density of {name}"),
        "kernel density": tr("Kernel density of {name}"),
        "weighted density": tr("Weighted density of {name}"),
        "weighted kernel density": tr("Weighted kernel density of {name}"),
        "contacts": tr("{name} contacts"),
        "intersections": tr("{name} intersections"),
        "fault intersections": tr("fault intersections"),
        "units": tr("Units of {name}"),
        "entropy": tr("Entropy of {name}"),
        "singularity": tr("Singularity of {name}"),
        "kriging error": tr("Kriging error of {name}"),
        "balance": tr("Balance of {name}"),
        "against": tr("{first} against {second}"),
        "probability": tr("Probability"),
        "favourability": tr("Fuzzy favourability"),
        # The filters of a grid, under the grid's own name.
        "reduced to the pole": tr("{name} RTP"),
        "vertical derivative": tr("{name} vertical derivative"),
        "horizontal gradient": tr("{name} horizontal gradient"),
        "analytic signal": tr("{name} analytic signal"),
        "tilt": tr("{name} tilt"),
        "continued upward": tr("{name} continued upward"),
        "residual": tr("{name} residual"),
        # The evidence of a map, under the kind of field.
        "magnetic field": tr("Magnetic field"),
        "magnetic vertical derivative": tr("Magnetic vertical derivative"),
        "magnetic gradient": tr("Magnetic gradient"),
        "magnetic tilt": tr("Magnetic tilt"),
        "magnetic residual": tr("Magnetic residual"),
        "magnetic edges": tr("magnetic edges"),
        "gravity field": tr("Gravity field"),
        "gravity vertical derivative": tr("Gravity vertical derivative"),
        "gravity gradient": tr("Gravity gradient"),
        "gravity tilt": tr("Gravity tilt"),
        "gravity residual": tr("Gravity residual"),
        "gravity edges": tr("gravity edges"),
    }
