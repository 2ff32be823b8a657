"""Cheng's local singularity: the mean concentration in a window of side ε goes as ε^(α−2)."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..errors import UserError
from ..raster import Band, Kind, Raster, Title
from ..raster.lazy import blank, derived
from ..raster.windows import check_window, window_sums
from ..runtime import limits, progress
from ..runtime.text import length, tr
from ..space.grid import Window

_SUGGESTED_WINDOWS = 5
_FLAT = 1e-20  # keeps r² at 1 where the mean is the same in every window


def singularity(raster: Raster, windows: Sequence[int] = (), fit: bool = False) -> Raster:
    """The index α for each band of concentrations: below 2 is enrichment, and above it depletion.

    `windows` are the windows' sides in cells, odd numbers. By default they start at the spacing of
    the samples that the bands were gridded from. With `fit`, the result is the power law's r².
    """
    sides = _sides(raster, windows)
    log_sides = (np.log(sides) - np.log(sides).mean()).astype(np.float32)

    def read(window: Window) -> np.ndarray:
        wider = window.grown(sides[-1] // 2)
        result = blank(len(raster.bands), window)
        counted = None  # the cells with data that `counts` is of
        counts: Sequence[np.ndarray | int] = ()
        for out, values, band in zip(result, raster.read(wider), raster.bands):
            _require_concentrations(band, values)
            known = ~np.isnan(values)
            if counted is None or not np.array_equal(known, counted):  # bands often share gaps
                counted, counts = known, _cells_with_data(known, sides)
            values[~known] = 0
            means = np.empty((len(sides), *window.shape), np.float32)
            with np.errstate(divide="ignore", invalid="ignore"):  # no data, or none but zeros
                sums = window_sums(values.astype(float), sides)
                for mean, total, count in zip(means, sums, counts):
                    np.divide(total, count, out=mean, casting="same_kind")
                fitted = _power_law(log_sides, np.log(means, out=means), fit)
            np.copyto(out, fitted, where=known[window.within(wider)])
        return result

    bands = [_singularity_band(band, fit) for band in raster.bands]
    settings = {"windows": list(windows), "fit": fit}
    return Raster(raster.grid, derived(raster, "singularity", settings, bands), read)


def _singularity_band(source: Band, fit: bool) -> Band:
    title = Title.of("singularity", name=source.title_or_name)
    band = Band.titled(
        title, Kind.SINGULARITY, source.name, sites=source.sites, element=source.element
    )
    return replace(band, name=f"{title} fit", kind=Kind.SINGULARITY_FIT) if fit else band


def suggest_windows(spacing: float, cell_size: float) -> list[int]:
    """Five sides that start at the sample spacing; smaller ones map interpolation's bull's-eyes.

    >>> suggest_windows(2000, 500)
    [5, 9, 13, 17, 21]
    >>> suggest_windows(0, 500)
    [3, 5, 7, 9, 11]
    """
    half = max(math.ceil(spacing / cell_size / 2 - 0.5), 1)
    half = min(half, limits.WINDOW // (2 * _SUGGESTED_WINDOWS))
    return [2 * half * step + 1 for step in range(1, _SUGGESTED_WINDOWS + 1)]


def _sides(raster: Raster, windows: Sequence[int]) -> list[int]:
    apart = _sample_spacing(raster)
    cell = raster.grid.cell_size
    sides = sorted(set(windows)) or suggest_windows(apart, cell)
    for side in sides:
        check_window(side)
    if len(sides) < 2:
        raise UserError(tr("Singularity needs at least two different window sizes."))
    if not windows:
        message = tr("The singularity windows are {sides} cells wide.")
        progress.note(message.format(sides=", ".join(map(str, sides))))
    smallest = sides[0] * cell
    if 2 * smallest < apart:
        message = tr(
            "The smallest singularity window is {side} wide, but the samples are about {apart} "
            "apart. The result shows where the samples are, more than where the anomalies are."
        )
        progress.note(message.format(side=length(smallest), apart=length(apart)), warning=True)
    return sides


def _sample_spacing(raster: Raster) -> float:
    """In metres, of the sparsest survey behind the bands; 0 if none is known."""
    surveys = {band.sites for band in raster.bands if band.sites}
    if not surveys:
        return 0.0
    from ..gridding.neighbours import spacing  # scipy is slow to load

    return max(spacing(survey.on(raster.grid)) for survey in surveys)


def _require_concentrations(band: Band, values: np.ndarray) -> None:
    if band.categorical or (values < 0).any():
        message = tr(
            "“{name}” holds negative values or categories. Singularity needs concentrations, not "
            "their logarithms or scores."
        )
        raise UserError(message.format(name=band.name))


def _cells_with_data(known: np.ndarray, sides: Sequence[int]) -> Sequence[np.ndarray | int]:
    if known.all():
        return [side * side for side in sides]
    return list(window_sums(known.astype(np.float32), sides))


def _power_law(log_sides: np.ndarray, log_means: np.ndarray, fit: bool) -> np.ndarray:
    """α, or r², by least squares at each cell. `log_sides` are centred on 0."""
    log_means -= log_means[0].copy()  # so that a flat field gives a slope of exactly 0
    spread = log_sides @ log_sides
    slope = np.einsum("s,s...", log_sides, log_means) / spread
    if not fit:
        return 2 + slope
    variance = ((log_means - log_means.mean(axis=0)) ** 2).sum(axis=0)
    return np.minimum((slope**2 * spread + _FLAT) / (variance + _FLAT), 1)
