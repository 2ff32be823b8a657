"""Compositional analysis: principal components of centred log-ratios, and balances.

Both are linear in the logarithms, so they serve samples and gridded elements alike. An element that
a row lacks is taken to be as enriched as the row's others, so that it tilts no ratio.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Union

import numpy as np

from ..assays.elements import element, find_element
from ..assays.survey import Survey
from ..errors import UserError
from ..gridding.inverse_distance import Gridding, interpolate
from ..raster import Band, Kind, Raster, Title, sample_cells
from ..raster.lazy import derived
from ..runtime import progress
from ..runtime.text import tr
from ..space.grid import Grid
from ..vector import Layer, point_layer

_MOST_ROWS = 200_000  # to fit on, or to score at once: more would not move the loadings
_MOST_SAMPLED_VALUES = 5_000_000  # drawn from rasters


@dataclass(frozen=True)
class Components:
    """Principal components of the centred log-ratios (CLR)."""

    names: list[str]  # of the elements used
    used: np.ndarray  # which columns they are
    centre: np.ndarray
    loadings: np.ndarray  # (components, elements), of unit length
    variance: np.ndarray  # of every component, kept or not

    @classmethod
    def fit(cls, logs: np.ndarray, names: Sequence[str], count: int = 3) -> Components:
        """Sparse elements are left out. Each component's largest loading is positive."""
        used = well_sampled(logs)
        if not used.all():
            message = tr("Too sparse for principal components, and left out: {names}.")
            progress.note(message.format(names=", ".join(np.compress(~used, names))))
        if used.sum() < 3:
            raise UserError(tr("Principal components need at least three well-sampled elements."))
        known = ~np.isnan(logs)[:, used]
        rows = 2 * known.sum(axis=1) >= used.sum()
        if rows.sum() < 3:
            raise UserError(tr("Principal components need at least three samples."))
        if not known.all():
            message = tr(
                "For principal components, {rows:,} rows that lack most elements are left out, and "
                "{values:,} missing values are filled so as to tilt no ratio."
            )
            progress.note(message.format(rows=int((~rows).sum()), values=int((~known[rows]).sum())))
        table = logs[:: len(logs) // _MOST_ROWS + 1, used].astype(float)
        centre = np.nanmean(table, axis=0)
        clr = _clr(table - centre)
        clr = clr[~np.isnan(clr[:, 0])]
        variance, vectors = np.linalg.eigh(np.cov(clr.T))
        # They come least first; and the very least is 0, as each row of log-ratios sums to 0.
        loadings = vectors.T[::-1][: min(count, used.sum() - 1)]
        largest = np.take_along_axis(loadings, np.abs(loadings).argmax(axis=1)[:, None], axis=1)
        kept = [name for name, use in zip(names, used) if use]
        falling = np.maximum(variance[1:][::-1], 0)
        return cls(kept, used, centre, loadings * np.sign(largest), falling)

    @property
    def bands(self) -> tuple[Band, ...]:
        return tuple(
            Band(f"PC{number}", Kind.COMPONENT, loadings=dict(zip(self.names, row)))
            for number, row in enumerate(self.loadings.round(6).tolist(), 1)
        )

    @property
    def settings(self) -> dict[str, Any]:
        return {key: np.asarray(part).tolist() for key, part in vars(self).items()}

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> Components:
        arrays = (np.array(settings[key]) for key in ("used", "centre", "loadings", "variance"))
        return cls(settings["names"], *arrays)

    def scores(self, logs: np.ndarray) -> np.ndarray:
        """A table (rows, bands) from one of logarithms (rows, elements)."""
        return _clr(logs[:, self.used] - self.centre) @ self.loadings.T

    def table(self) -> Layer:
        loadings = {band.name: row for band, row in zip(self.bands, self.loadings)}
        return Layer(tr("Loadings"), columns={"element": np.array(self.names, object), **loadings})


@dataclass(frozen=True)
class Balance:
    """√(rs/(r+s)) · ln(g₁/g₂), for r and s elements with geometric means g."""

    bands: tuple[Band, ...]
    centre: np.ndarray
    numerator: list[int]
    denominator: list[int]

    @classmethod
    def fit(
        cls,
        logs: np.ndarray,
        names: Sequence[str],
        numerator: Sequence[str],
        denominator: Sequence[str] = (),
    ) -> Balance:
        """By default the denominator is all the other elements."""
        above = sorted({find_element(name, names) for name in numerator})
        below = sorted({find_element(name, names) for name in denominator})
        label: Title | str = _hyphenated(names, above)
        if below:
            label = Title.of("against", first=label, second=_hyphenated(names, below))
        below = below or [index for index in range(len(names)) if index not in above]
        if not (above and below) or set(above) & set(below):
            raise UserError(tr("A balance needs elements on both sides, and none on both."))
        known = np.maximum((~np.isnan(logs)).sum(axis=0), 1)
        centre = np.nansum(logs, axis=0, dtype=float) / known
        scale = _balance_scale(len(above), len(below))
        loadings = {names[index]: round(scale / len(above), 6) for index in above}
        loadings |= {names[index]: round(-scale / len(below), 6) for index in below}
        band = Band.titled(Title.of("balance", name=label), Kind.BALANCE, label, loadings=loadings)
        return cls((band,), centre, above, below)

    @property
    def settings(self) -> dict[str, Any]:
        sides = {"numerator": self.numerator, "denominator": self.denominator}
        return {"centre": self.centre.tolist(), **sides}

    def scores(self, logs: np.ndarray) -> np.ndarray:
        above, below = (
            _row_means(logs[:, side] - self.centre[side]) + self.centre[side].mean()
            for side in (self.numerator, self.denominator)
        )
        return _balance_scale(len(self.numerator), len(self.denominator)) * (above - below)


LogRatio = Union[Components, Balance]


def ratio_of(settings: Mapping[str, Any]) -> LogRatio:
    """The reverse of a ratio's `settings`, which are as JSON holds them."""
    if "loadings" in settings:
        return Components.from_settings(settings)
    centre = np.array(settings["centre"])
    return Balance((Band("Balance"),), centre, settings["numerator"], settings["denominator"])


def _balance_scale(r: int, s: int) -> float:
    """It gives a balance's loadings unit length, as a component's have."""
    return math.sqrt(r * s / (r + s))


def well_sampled(logs: np.ndarray) -> np.ndarray:
    """The elements known in at least half as many rows as the best-known one."""
    counts = (~np.isnan(logs)).sum(axis=0)
    return 2 * counts >= counts.max()


@dataclass(frozen=True)
class Composition:
    """Elements as samples or as grids, with the logarithms (rows, elements) to fit on."""

    names: list[str]
    logs: np.ndarray
    grid: Grid
    source: Survey | Raster
    gridding: Gridding = interpolate

    @classmethod
    def of_samples(
        cls, survey: Survey, grid: Grid, gridding: Gridding = interpolate
    ) -> Composition:
        """`gridding` maps the samples' scores: for stream sediments, `Catchments.gridded`."""
        return cls(survey.names, survey.values.T, grid, survey, gridding)

    @classmethod
    def of_rasters(cls, elements: Raster) -> Composition:
        count = min(_MOST_ROWS, _MOST_SAMPLED_VALUES // len(elements.bands))
        with progress.stage(0, 0):
            sample = sample_cells(elements, count)
        return cls(elements.names, _logs(sample.values, elements.names), elements.grid, elements)

    def raster(self, ratio: LogRatio) -> Raster:
        """Samples are scored first, and their scores gridded."""
        if isinstance(self.source, Raster):
            sited = (replace(band, sites=self.source.bands[0].sites) for band in ratio.bands)
            bands = derived(self.source, "log-ratio", ratio.settings, sited)
            return self.source.mapped(lambda table: ratio.scores(_logs(table, self.names)), bands)
        names = [band.name for band in ratio.bands]
        scores = replace(self.source, names=names, values=self._scores(ratio), logarithmic=False)
        gridded = self.gridding(scores, self.grid)
        bands = tuple(
            replace(band, sites=plain.sites, lineage=plain.lineage)
            for band, plain in zip(ratio.bands, gridded.bands)
        )
        return replace(gridded, bands=bands)

    def points(self, ratio: LogRatio) -> Layer:
        """The samples with their scores, and their row in the layer from 1."""
        if isinstance(self.source, Raster):
            raise UserError(tr("Scores are given for samples, not for gridded elements."))
        scores = dict(zip((band.name for band in ratio.bands), self._scores(ratio)))
        xy = self.grid.to_crs(self.source.points)
        columns = {"row": self.source.features + 1, **scores}
        return point_layer(tr("Scores"), xy, self.grid.crs, columns)

    def _scores(self, ratio: LogRatio) -> np.ndarray:
        batches = np.array_split(self.logs, len(self.logs) // _MOST_ROWS + 1)
        return np.concatenate([ratio.scores(batch) for batch in batches]).T.astype(np.float32)


def _hyphenated(names: Sequence[str], chosen: Sequence[int]) -> str:
    """The chosen columns as their elements: `As-Au`."""
    return "-".join(sorted(element(names[index]) or names[index] for index in chosen))


def _logs(table: np.ndarray, names: Sequence[str]) -> np.ndarray:
    if (negative := (table < 0).any(axis=0)).any():
        message = tr("“{name}” has negative values. Log-ratios need concentrations.")
        raise UserError(message.format(name=names[int(negative.argmax())]))
    return np.log(np.where(table > 0, table, np.nan))


def _row_means(table: np.ndarray) -> np.ndarray:
    count = (~np.isnan(table)).sum(axis=1, keepdims=True)
    return np.nansum(table, axis=1, keepdims=True) / np.where(count, count, np.nan)


def _clr(centred: np.ndarray) -> np.ndarray:
    """Each row less its mean, with 0 for a missing element; NaN if it lacks most of them."""
    clr = np.nan_to_num(centred - _row_means(centred))
    clr[2 * np.isnan(centred).sum(axis=1) > centred.shape[1]] = np.nan
    return clr
