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

    recorded: the words of a reason read from a file, which keeps only these and the strength.
    strength: its share, from 0 to 1, of all that lifts the score; NaN if that is not known.
    band: the evidence. With neither this nor words, it is closeness to the known deposits.
    value, rank: the band's value at the place, and where that lies among the ground, from 0 to 1.
    layer, layer_rank: whether the value counts or one of its surroundings, and the rank of that.
    rich, poor: those of a component's or a balance's elements that are high, and low, there.
    """

    recorded: str = ""
    strength: float = math.nan
    band: Band | None = None
    value: float = math.nan
    rank: float = 0.5
    layer: str = "value"
    layer_rank: float = 0.5
    rich: Sequence[str] = ()
    poor: Sequence[str] = ()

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
            rank = self.rank if self.layer == "value" else self.layer_rank
            return phrases.component(band, self.layer, rank, self.value, self.rich, self.poor)
        if self.layer == "value":
            return phrases.phrase(band, self.value, self.rank)
        return phrases.surroundings(band, self.layer, self.layer_rank, self.value, self.rank)

    @property
    def elements(self) -> list[str]:
        """The symbols of those that it names."""
        band = self.band
        if band is None:
            return []
        if self.rich or self.poor:
            names = [*self.rich, *self.poor]
        elif band.kind is Kind.COMPONENT and band.loadings:
            names = leading_elements(band.loadings, 1) + leading_elements(band.loadings, -1)
        else:
            names = list(band.loadings) or [band.subject or band.name]
        return [symbol for name in names if (symbol := element(name))]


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
