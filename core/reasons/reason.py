"""A reason why a place scores well, as a value; and what gives a map's reasons."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ..assays.elements import element
from ..raster import Band, Kind, Raster
from ..runtime.text import tr
from . import phrases
from .band_titles import leading_elements

if TYPE_CHECKING:  # targets without a model need no scikit-learn
    from ..estimators.base import Classifier


@dataclass(frozen=True)
class Reason:
    """One thing that lifts the score at a place. It is worded only when its `text` is asked for.

    strength: its share, from 0 to 1, of all that lifts the score; NaN if that is not known.
    band: the evidence. With neither this nor `recorded`, it is closeness to the known deposits.
    value, rank: the band's value at the place, and where that lies among the ground, from 0 to 1.
    layer, layer_rank: whether the value counts or one of its surroundings, and the rank of that.
    rich, poor: those of a component's or a balance's elements that are high, and low, there.
    recorded: the words of a reason read from a file, which keeps only these and the strength.
    """

    strength: float = math.nan
    band: Band | None = None
    value: float = math.nan
    rank: float = 0.5
    layer: str = "value"
    layer_rank: float = 0.5
    rich: Sequence[str] = ()
    poor: Sequence[str] = ()
    recorded: str = ""

    @property
    def text(self) -> str:
        """In the user's language.

        >>> Reason(band=Band("As", Kind.CONCENTRATION, unit="ppm"), value=84.2, rank=0.98).text
        'As 84.2 ppm (top 2%)'
        """
        band = self.band
        if band is None:
            return self.recorded or tr("close to known deposits")
        if self.rich or self.poor:
            return phrases.component(
                band, self.layer, self.layer_rank, self.value, rich=self.rich, poor=self.poor
            )
        if self.layer == "value":
            return phrases.phrase(band, self.value, self.rank)
        return phrases.surroundings(
            band, self.layer, self.layer_rank, self.value, value_rank=self.rank
        )

    @property
    def elements(self) -> list[str]:
        """The symbols of those that it names."""
        band = self.band
        if band is None:
            return []
        if self.rich or self.poor:
            columns = [*self.rich, *self.poor]
        elif band.kind is Kind.COMPONENT and band.loadings:
            columns = leading_elements(band.loadings, 1) + leading_elements(band.loadings, -1)
        elif band.loadings:
            columns = list(band.loadings)
        else:
            columns = [element_of(band)]
        return [symbol for column in columns if (symbol := element(column))]


def element_of(band: Band) -> str:
    """Its symbol, or nothing.

    A raster from another program or an earlier release does not state it. Then the hint is the
    user's own name for the column or the band, which a singularity keeps as its subject.
    """
    if band.element:
        return band.element
    if band.kind in (Kind.UNKNOWN, Kind.SURVEY, Kind.CONCENTRATION, Kind.SINGULARITY):
        return element(band.subject or band.name) or ""
    return ""


@dataclass(frozen=True)
class Explainer:
    """The evidence behind a map, and how it becomes reasons.

    features: the raster that the scores were made from, on any grid.
    reasons: from its values at some places (places, bands), each one's reasons, strongest first.
    refits: gives the model again, fitted with parts of the ground left out.
    """

    features: Raster
    reasons: Callable[[np.ndarray], list[list[Reason]]]
    refits: Callable[[], Sequence[Classifier]] | None = None
