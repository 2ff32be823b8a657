"""Ordinary kriging from each cell's nearest samples, solved for thousands of cells at once."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from scipy.spatial import cKDTree

from ..errors import UserError
from ..raster import Band, Kind, Raster, Title
from ..raster.lazy import blank, made_by
from ..runtime import limits, progress
from ..runtime.text import length, tr
from ..space.grid import Grid, Window
from .inverse_distance import NEIGHBOURS, ON_SAMPLE_METRES, inverse_distance_weights, usual_reach
from .neighbours import FieldGroup, NeighbourSearch
from .points import PointValues
from .variograms import Lags, Pairs, Shape, Variogram

MOST_NEIGHBOURS = 200  # the time goes as their cube
_LEAST_SITES_TO_FIT = 10
_LEAST_NUGGET_SHARE = 1e-10  # keeps the system solvable for samples that all but touch
_MATRIX_ENTRIES_AT_ONCE = 400_000  # of the systems that are solved together
_MOST_SITES_LEFT_OUT = 5000  # in cross-validation


class CrossValidation(NamedTuple):
    """Samples, each estimated from its neighbours alone. Concentrations are in logarithms."""

    measured: np.ndarray
    kriged: np.ndarray
    error: np.ndarray  # kriging's own standard deviation
    inverse_distance: np.ndarray


@dataclass(frozen=True)
class Kriging:
    """A survey with a variogram for each field. Make one with `Kriging.fit`."""

    survey: PointValues
    search: NeighbourSearch
    variograms: dict[str, Variogram]
    lags: dict[str, Lags]  # of the fields that have pairs of samples
    neighbours: int
    given: dict[str, Any]  # what the user fixed of the variograms

    @classmethod
    def fit(
        cls,
        survey: PointValues,
        shape: Shape = "spherical",
        nugget: float | None = None,
        sill: float | None = None,
        range_: float | None = None,
        neighbours: int = NEIGHBOURS,
    ) -> Kriging:
        """Fit whatever is not given of each field's variogram.

        Args:
            survey: The samples. Repeats at one place are averaged.
            shape: "spherical" or "exponential".
            nugget: In the field's unit squared; for concentrations, of natural logarithms.
            sill: The partial sill, above the nugget and in its unit.
            range_: In metres. An exponential variogram has risen by 95% of its sill there.
            neighbours: How many samples each cell draws on.
        """
        limits.enforce(neighbours, MOST_NEIGHBOURS, tr("Neighbours for kriging"))
        if nugget == 0 and sill == 0:
            raise UserError(tr("The nugget and the sill cannot both be 0."))
        search = NeighbourSearch(survey)
        variograms = {}
        lags = {}
        for group in search.groups:
            pairs = Pairs(search.sites[group.known])
            for name, values in _named(survey, group):
                progress.check()
                if len(pairs):
                    lags[name] = pairs.lags(values[group.known])
                if nugget is not None and sill is not None and range_:
                    variograms[name] = Variogram(shape, nugget, sill, range_)
                elif group.known.sum() < _LEAST_SITES_TO_FIT:
                    message = tr(
                        "“{name}” has too few samples to fit a variogram, so kriging gives their "
                        "mean. Give the nugget, sill and range, or use inverse distance."
                    )
                    progress.note(message.format(name=name), warning=True)
                    variance = float(values[group.known].var())
                    variograms[name] = Variogram(shape, nugget=variance, sill=0, range=1)
                else:
                    variograms[name] = lags[name].fit(shape, nugget, sill, range_)
                    _note_variogram(name, variograms[name])
        given = {"shape": shape, "nugget": nugget, "sill": sill, "range_": range_}
        return cls(survey, search, variograms, lags, neighbours, given)

    def estimate(self, grid: Grid, max_distance: float | None = None) -> Raster:
        """A band for each field, in its unit, out to `max_distance` metres from its samples.

        A concentration is the median of its possible values, as it is kriged in logarithms.
        """
        raster = self._solved(grid, max_distance, self.survey.bands(grid), error=False)
        if self.survey.logarithmic:
            return replace(raster, read=lambda window: np.exp(raster.read(window)))
        return raster

    def error(self, grid: Grid, max_distance: float | None = None) -> Raster:
        """The estimates' standard deviation; for concentrations, of their natural logarithms."""
        bands = tuple(
            Band.titled(
                Title.of("kriging error", name=band.name),
                Kind.SPREAD,
                band.name,
                unit="" if self.survey.logarithmic else band.unit,
                sites=band.sites,
                element=band.element,
            )
            for band in self.survey.bands(grid)
        )
        return self._solved(grid, max_distance, bands, error=True)

    def cross_validate(self, power: float = 2) -> dict[str, CrossValidation]:
        """Leave each sample out in turn, for kriging and for inverse distance of this `power`."""
        results = {}
        for group in self.search.groups:
            sites = self.search.sites[group.known]
            if len(sites) < 2:
                continue
            left_out = slice(None, None, len(sites) // _MOST_SITES_LEFT_OUT + 1)
            ranks = range(2, min(self.neighbours + 1, len(sites)) + 1)  # the first is itself
            metres, nearest = cKDTree(sites).query(sites[left_out], ranks)
            weights = inverse_distance_weights(metres, power)
            for name, values in _named(self.survey, group):
                values = values[group.known]
                variogram = self.variograms[name]
                kriged, error = _krige(variogram, sites, values, sites[left_out], nearest)
                weighted = (weights * values[nearest]).sum(axis=1)
                results[name] = CrossValidation(values[left_out], kriged, error, weighted)
        return {name: results[name] for name in self.survey.names if name in results}

    def _solved(
        self, grid: Grid, max_distance: float | None, bands: tuple[Band, ...], error: bool
    ) -> Raster:
        reach = max_distance or usual_reach(self.survey, grid)
        sites = self.search.sites

        def read(window: Window) -> np.ndarray:
            result = blank(len(bands), window)
            centres = grid.centres(window)
            for group, nearest in self.search.nearest(grid, window, self.neighbours, reach):
                targets = centres[nearest.cells]
                for field, values in zip(group.fields, group.means.T):
                    variogram = self.variograms[self.survey.names[field]]
                    estimates, errors = _krige(variogram, sites, values, targets, nearest.sites)
                    result[field].ravel()[nearest.cells] = errors if error else estimates
            return result

        fit = {**self.given, "neighbours": self.neighbours}
        method = {"fit": fit, "max_distance": max_distance, "error": error}
        process = self.survey.to_process("kriging", grid, method)
        return Raster(grid, made_by(process, bands), read)


def _named(survey: PointValues, group: FieldGroup) -> Iterator[tuple[str, np.ndarray]]:
    return zip((survey.names[field] for field in group.fields), group.means.T)


def _note_variogram(name: str, variogram: Variogram) -> None:
    message = tr("Variogram of {name}: nugget {nugget:.3g}, sill {sill:.3g}, range {range}.")
    facts = {"nugget": variogram.nugget, "sill": variogram.sill, "range": length(variogram.range)}
    progress.note(message.format(name=name, **facts))


def _krige(
    variogram: Variogram,
    sites: np.ndarray,
    values: np.ndarray,
    targets: np.ndarray,
    nearest: np.ndarray,
) -> np.ndarray:
    """Estimates and standard deviations (2, targets), each from its row of `nearest` sites."""
    result = np.empty((2, len(targets)))
    step = max(_MATRIX_ENTRIES_AT_ONCE // nearest.shape[1] ** 2, 50)
    for start in range(0, len(targets), step):
        batch = slice(start, start + step)
        near = np.ascontiguousarray(nearest[batch].T)
        x = sites[:, 0][near] - targets[batch, 0]
        y = sites[:, 1][near] - targets[batch, 1]
        result[:, batch] = _solve(variogram, x, y, values[near])
    return result


def _solve(
    variogram: Variogram, x: np.ndarray, y: np.ndarray, values: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Krige at the origin, from positions and values (neighbours, systems).

    LAPACK spends most of its time on a system this small in being called. So this is Cholesky's
    method, C = L Lᵀ, with each step taken for all the systems at once. Three more rows under C come
    out multiplied by L⁻¹: the covariances with the target, ones, and the values. Their dot products
    are all that ordinary kriging needs.
    """
    count = len(x)
    variance = variogram.nugget + variogram.sill
    # C is in correlations. A constant field has no variance, and any weights serve it.
    sill_share = min(variogram.sill / variance if variance else 0, 1 - _LEAST_NUGGET_SHARE)
    metres = np.sqrt(x * x + y * y)
    lower = np.empty((count, count + 3, x.shape[1]))  # columns, rows, systems
    lower[:, count] = sill_share * variogram.correlation(metres)
    lower[:, count + 1] = 1
    lower[:, count + 2] = values
    for j, column in enumerate(lower):
        progress.check()
        apart = np.sqrt((x[j + 1 :] - x[j]) ** 2 + (y[j + 1 :] - y[j]) ** 2)
        column[j] = 1
        column[j + 1 : count] = sill_share * variogram.correlation(apart)
        column[j:] -= np.einsum("crs,cs->rs", lower[:j, j:], lower[:j, j])
        column[j:] *= 1 / np.sqrt(column[j])

    def dot(first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return np.einsum("cs,cs->s", first, second)

    target, ones, measured = lower[:, count:].swapaxes(0, 1)
    # Simple kriging's weights fall short of 1 by this, which goes to the neighbours' best mean.
    shortfall = 1 - dot(target, ones)
    mean_precision = dot(ones, ones)
    estimate = dot(target, measured) + shortfall * dot(ones, measured) / mean_precision
    unexplained = 1 - dot(target, target) + shortfall**2 / mean_precision
    error = np.sqrt(variance * np.maximum(unexplained, 0))
    on_sample = metres[0] < ON_SAMPLE_METRES
    return np.where(on_sample, values[0], estimate), np.where(on_sample, 0, error)
