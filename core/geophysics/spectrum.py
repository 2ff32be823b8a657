"""A potential field as waves, from which it can be had at any height, with its derivatives."""

from __future__ import annotations

from collections.abc import Iterator
from math import comb

import numpy as np
from scipy import fft

from ..runtime import parallel, progress
from .gaps import bridged
from .igrf import Direction
from .pole import pole_response

HALO = 8  # cells beyond the grid that `horizontal_slopes` reads
# The weights of central differences that reach that far. They are nearly as exact as Fourier's
# derivative, which would spread every spike along its whole row and column.
_DIFFERENCES = [
    (-1) ** (step + 1) * comb(2 * HALO, HALO + step) / (step * comb(2 * HALO, HALO))
    for step in range(1, HALO + 1)
]
_PADDING_CELLS = 256  # but at most half the grid's side and at least a tenth
_ROWS_AT_ONCE = 32  # of the spectrum, so that a filter's arrays stay in the processor's cache


class Spectrum:
    """Of `values`, with NaN in gaps, on cells of `cell` metres east and south.

    It is reduced to the pole from the direction `pole`, and continued upward by `lift` metres.

    A plane is taken out first and put back in each field, as no filter here changes a plane. The
    rest is carried smoothly across the gaps and into a margin, where it fades to nothing: the
    transform joins each edge to the opposite one.
    """

    def __init__(
        self, values: np.ndarray, cell: np.ndarray, pole: Direction | None = None, lift: float = 0
    ) -> None:
        self._shape = tuple(map(_padded_length, values.shape))
        top, left = ((padded - side) // 2 for padded, side in zip(self._shape, values.shape))
        height, width = values.shape
        self._rows = slice(top - HALO, top + height + HALO)
        self._columns = slice(left - HALO, left + width + HALO)
        self._plane = _regional_plane(values)
        self._lift = lift
        self.reduced = pole is not None

        padded = np.full(self._shape, np.nan, np.float32)
        inner = padded[top : top + height, left : left + width]
        np.subtract(values, self._plane[0][HALO:-HALO], out=inner)
        inner -= self._plane[1][HALO:-HALO]
        del inner
        padded = bridged(padded)
        padded *= _taper(self._rows, self._shape[0])[:, None]
        padded *= _taper(self._columns, self._shape[1])
        progress.check()
        self._waves = fft.rfft2(padded, workers=parallel.threads.get())

        # Radians per metre. Rows run south.
        self._east = (2 * np.pi * fft.rfftfreq(self._shape[1], cell[0])).astype(np.float32)
        self._north = (-2 * np.pi * fft.fftfreq(self._shape[0], cell[1])).astype(np.float32)
        if pole:
            mean = self._waves[0, 0]  # it has no direction, so it is kept
            for rows, north in self._strips():
                self._waves[rows] *= pole_response(self._east, north, pole)
            self._waves[0, 0] = mean

    def field(self, height: float = 0) -> np.ndarray:
        """The field `height` metres above the survey, on its cells and a `HALO` round them."""
        values = self._inverse(float(self._lift + height), order=0)
        values += self._plane[1]
        values += self._plane[0]
        return values

    def vertical_derivative(self) -> np.ndarray:
        """Per metre downward, so positive over a source; on the same cells as `field`."""
        return self._inverse(float(self._lift), order=1)

    def _strips(self) -> Iterator[tuple[slice, np.ndarray]]:
        for start in range(0, len(self._north), _ROWS_AT_ONCE):
            progress.check()
            rows = slice(start, start + _ROWS_AT_ONCE)
            yield rows, self._north[rows, None]

    def _inverse(self, height: float, order: int) -> np.ndarray:
        """The derivative of that `order`, at that `height`: a wave fades as exp(-k × height)."""
        waves = np.empty_like(self._waves)
        workers = parallel.threads.get()
        for rows, north in self._strips():
            wavenumber = np.sqrt(self._east**2 + north**2)
            gain = wavenumber**order * np.exp(-height * wavenumber)
            gain[gain < 1e-20] = 0  # subnormal numbers would slow the transform manyfold
            np.multiply(self._waves[rows], gain, out=waves[rows])
        # One axis at a time, so that the margin's rows need no second transform.
        waves = fft.ifft(waves, axis=0, overwrite_x=True, workers=workers)[self._rows]
        progress.check()
        return fft.irfft(waves, self._shape[1], workers=workers)[:, self._columns]


def horizontal_slopes(field: np.ndarray, cell: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Per metre eastward and southward, for all of `field` but its `HALO`."""
    height, width = (side - 2 * HALO for side in field.shape)

    def shifted(rows: int, columns: int) -> np.ndarray:
        return field[HALO + rows :, HALO + columns :][:height, :width]

    east, south = np.zeros((2, height, width), np.float32)
    for step, weight in enumerate(_DIFFERENCES, 1):
        east += (shifted(0, step) - shifted(0, -step)) * float(weight / cell[0])
        south += (shifted(step, 0) - shifted(-step, 0)) * float(weight / cell[1])
    return east, south


def _padded_length(side: int) -> int:
    padding = max(min(side // 2, _PADDING_CELLS), side // 10, HALO)
    return int(fft.next_fast_len(side + 2 * padding, real=True))


def _regional_plane(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A column and a row, each with a `HALO`, whose sum is the plane through the survey's outline.

    Fitted to every cell, it would be tilted by the very anomalies that are wanted.
    """
    known = ~np.isnan(values)
    # The rows and columns of each row's first and last cell with data, then of each column's.
    outline = np.concatenate([_line_ends(known), _line_ends(known.T)[::-1]], axis=1)
    levels = values[tuple(outline)].astype(float)
    middle = outline.mean(axis=1)
    slopes = np.linalg.lstsq(outline.T - middle, levels - levels.mean(), rcond=None)[0]
    down, across = (
        slope * (np.arange(-HALO, side + HALO) - centre)
        for slope, side, centre in zip(slopes, values.shape, middle)
    )
    # The level stays in double precision, or a total field of 60,000 nT would gain stripes.
    return down[:, None] + levels.mean(), across.astype(np.float32)


def _line_ends(known: np.ndarray) -> np.ndarray:
    rows = np.flatnonzero(known.any(axis=1))
    first = known.argmax(axis=1)
    last = known.shape[1] - 1 - known[:, ::-1].argmax(axis=1)
    return np.array([np.r_[rows, rows], np.r_[first[rows], last[rows]]])


def _taper(kept: slice, count: int) -> np.ndarray:
    """One over the `kept` cells, and falling as a cosine to nothing at either end."""
    rise = np.interp(np.arange(count), (-1, kept.start, kept.stop - 1, count), (0, 1, 1, 0))
    return (np.sin(rise * np.pi / 2) ** 2).astype(np.float32)
