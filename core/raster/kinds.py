"""The kinds of band, and all that follows from a band's kind."""

from __future__ import annotations

from enum import Enum
from typing import Literal, NamedTuple

from .palettes import DIVERGING, GREYS, HEAT, RAINBOW, SEQUENTIAL


class Traits(NamedTuple):
    palette: tuple[str, ...] = SEQUENTIAL  # from low values to high
    # Where the colours lie: evenly, on equal areas, from 0 to 1, or either side of `middle`.
    stretch: Literal["linear", "equalised", "unit", "diverging"] = "linear"
    middle: float = 0.0
    low_is_favourable: bool = False
    metres: bool = False  # its values are lengths
    evidence: bool = True  # else it is a result, and is named after its output
    compresses: bool = True  # else its values are noise in all but their first digits


class Kind(str, Enum):
    """How a band was made. The values are written into files, so they never change."""

    UNKNOWN = ""
    AREA = "area"
    DISTANCE = "distance"
    DENSITY = "density"
    UNITS = "units"
    ENTROPY = "entropy"
    CONCENTRATION = "concentration"
    SINGULARITY = "singularity"
    SINGULARITY_FIT = "singularity fit"
    COMPONENT = "component"
    BALANCE = "balance"
    SURVEY = "survey"  # a survey's own grid, of whatever it measured
    FIELD = "field"  # magnetic or gravity, as measured, reduced or continued
    RESIDUAL = "residual"  # a field less its regional part
    DERIVATIVE = "derivative"  # vertical
    GRADIENT = "gradient"  # horizontal, or the analytic signal: high on edges
    TILT = "tilt"
    FAVOURABILITY = "favourability"
    PROBABILITY = "probability"
    CLASSES = "classes"
    SPREAD = "spread"
    NOVELTY = "novelty"

    @classmethod
    def _missing_(cls, value: object) -> Kind:
        """A file from a later release may have kinds that this one lacks."""
        return cls.UNKNOWN

    @property
    def traits(self) -> Traits:
        return _TRAITS.get(self, Traits())


_TRAITS = {
    Kind.AREA: Traits(evidence=False),
    Kind.DISTANCE: Traits(SEQUENTIAL[::-1], "equalised", low_is_favourable=True, metres=True),
    Kind.CONCENTRATION: Traits(stretch="equalised"),
    # Enrichment is red in both.
    Kind.SINGULARITY: Traits(DIVERGING[::-1], "diverging", middle=2, low_is_favourable=True),
    Kind.COMPONENT: Traits(DIVERGING, "diverging"),
    Kind.SURVEY: Traits(RAINBOW, "equalised"),
    Kind.FIELD: Traits(RAINBOW, "equalised", compresses=False),
    Kind.RESIDUAL: Traits(RAINBOW, "equalised", compresses=False),
    Kind.DERIVATIVE: Traits(GREYS, "equalised", compresses=False),
    Kind.GRADIENT: Traits(RAINBOW, "equalised", compresses=False),
    Kind.TILT: Traits(RAINBOW, "equalised", compresses=False),
    Kind.FAVOURABILITY: Traits(HEAT),
    Kind.PROBABILITY: Traits(HEAT, "unit", evidence=False),
    Kind.CLASSES: Traits(HEAT),
}
