"""Concentration–area (C-A) classes: the breaks in log area above a value against log value."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..raster import Band, Kind, Raster, sample_cells
from ..raster.lazy import derived
from ..runtime import parallel, progress
from ..runtime.text import tr
from ..space.grid import Window
from ..vector.layer import Layer, table
from .fractal_curve import ConcentrationAreaCurve

_MOST_SAMPLED_CELLS = 1_000_000
_PROSPECTIVITY = (Kind.PROBABILITY, Kind.FAVOURABILITY)


@dataclass(frozen=True)
class FractalClasses:
    """A value at or above `breaks[i]` is in a class above `i + 1`."""

    breaks: np.ndarray
    extremes: tuple[float, float]
    shift: float  # added to the values before their logarithm is taken
    levels: np.ndarray
    shares: np.ndarray  # of the area, at or above each level
    fitted: np.ndarray  # the shares by the joined segments

    @classmethod
    def of(cls, raster: Raster, count: int = 4) -> FractalClasses:
        """`count` classes of a raster's first band; narrowing ones if it is of prospectivity."""
        band = raster.bands[0]
        values = sample_cells(raster, _MOST_SAMPLED_CELLS).values[:, 0]
        narrowing = band.kind in _PROSPECTIVITY and not band.free_classes
        return cls.fit(values, count, band.name, narrowing)

    @classmethod
    def fit(
        cls, values: np.ndarray, count: int = 4, name: str = "", narrowing: bool = False
    ) -> FractalClasses:
        """Fit `count` joined segments by least squares; fewer if the values allow no more.

        With `narrowing`, each class is at least as large as all those above it together, if ties
        allow. Else the bends among barren ground can leave most of a map in a middle class.
        """
        values = np.sort(values[~np.isnan(values)]).astype(float)
        extremes = float(values[0]), float(values[-1])
        # Logarithms need positive values.
        shift = max(-extremes[0], 0.0) if extremes[0] < extremes[1] else 1 - extremes[0]
        curve = ConcentrationAreaCurve.of(values, shift, narrowing)
        if narrowing and not curve.best_breaks(count - 1):
            curve = ConcentrationAreaCurve.of(values, shift, narrowing=False)

        distinct = np.unique(values)
        if len(distinct) <= count:
            knots, breaks, fitted = [], distinct[1:], curve.y
        else:
            knots = curve.most_breaks(count - 1)
            breaks = curve.levels[knots] if knots else distinct[[len(distinct) // 2]]
            fitted = curve.segments(knots)[0]
        if len(breaks) < count - 1:
            message = tr("“{name}” has too few different values for more than {count} classes.")
            progress.note(message.format(name=name, count=len(breaks) + 1), warning=True)
        elif knots and (real := curve.real_breaks(knots, len(values))) < len(knots):
            _warn_of_arbitrary_breaks(name, real, asked=len(knots))
        return cls(breaks, extremes, shift, curve.levels, curve.shares, np.exp(fitted))

    @property
    def names(self) -> list[str]:
        low, moderate, high = tr("Low"), tr("Moderate"), tr("High")
        words = {
            2: [low, high],
            3: [low, moderate, high],
            4: [low, moderate, high, tr("Very high")],
            5: [tr("Very low"), low, moderate, high, tr("Very high")],
        }
        count = len(self.breaks) + 1
        return words.get(count) or [tr("Class {number}").format(number=n + 1) for n in range(count)]

    def classify(self, values: np.ndarray) -> np.ndarray:
        return _classify(values, self.breaks.tolist())

    def applied_to(self, raster: Raster) -> Raster:
        return classed(raster, self.breaks.tolist(), self.names)

    def count(self, values: np.ndarray) -> np.ndarray:
        """How many of the values are in each class."""
        classes = np.nan_to_num(self.classify(values)).astype(int)
        return np.bincount(classes.ravel(), minlength=len(self.breaks) + 2)[1:]

    def areas(self, raster: Raster) -> Layer:
        """Each class's bounds and area."""

        def count(window: Window) -> np.ndarray:
            return self.count(raster.read_inside(window))

        cells = np.sum(list(parallel.each(count, raster.tiles())), axis=0)
        edges = [self.extremes[0], *self.breaks, self.extremes[1]]
        km2 = cells * raster.grid.cell_km2
        percent = 100 * cells / cells.sum()
        rows = list(zip(range(1, len(edges)), edges, edges[1:], km2, percent, self.names))
        header = ["class", "lower", "upper", "area_km2", "area_percent", "name"]
        return table(tr("C-A classes"), header, rows)


def _warn_of_arbitrary_breaks(name: str, real: int, asked: int) -> None:
    if real:
        message = tr(
            "“{name}” holds fewer breaks than were asked for: its concentration–area plot has "
            "{real} of {asked}. The other class limits are arbitrary."
        )
    else:
        message = tr(
            "“{name}” holds fewer breaks than were asked for: it follows one power law, with "
            "no break. The class limits are arbitrary."
        )
    progress.note(message.format(name=name, real=real, asked=asked), warning=True)


def classed(raster: Raster, breaks: Sequence[float], names: Sequence[str]) -> Raster:
    """A raster's classes. They keep what is known of its samples and of its test."""
    scores = raster.bands[0]
    band = Band(
        f"{scores.name} class",
        Kind.CLASSES,
        categories=dict(enumerate(names, 1)),
        sites=scores.sites,
        verdict=scores.verdict,
        learned=scores.learned,
        element=scores.element,
    )
    bands = derived(raster, "classes", {"breaks": breaks, "names": names}, [band])
    return Raster(raster.grid, bands, lambda window: _classify(raster.read(window), breaks))


def _classify(values: np.ndarray, breaks: Sequence[float]) -> np.ndarray:
    """The class, from 1; NaN stays NaN."""
    classes = np.where(np.isnan(values), np.float32("nan"), np.float32(1))
    for level in breaks:
        classes += values >= np.float32(level)
    return classes
