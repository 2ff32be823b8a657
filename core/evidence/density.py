"""Length of line, or number of points, for each square kilometre around a cell."""

from __future__ import annotations

import math

import numpy as np

from ..errors import UserError
from ..raster import Band, Kind, Raster, Title
from ..raster.titles import with_details
from ..runtime import progress
from ..runtime.text import length, tr
from ..space.grid import Grid, Window, round_length
from ..tables.numbers import read_numbers
from ..vector import Layer, Shapes
from ..vector.segments import SegmentIndex, Strike, counted, cut, lengths, reaching, segments_of
from .intersections import title_of

_PIECES_PER_RADIUS = 24  # a line is weighed in pieces this short
_CHORDS_AT_ONCE = 100_000
_MOST_PIECES = 300_000  # of line in memory for one window
_MARGIN_RADII = 1.1  # round a window: a piece just outside one radius may have its centre inside


def density(
    shapes: Shapes,
    grid: Grid,
    radius: float | None = None,
    quartic: bool = False,
    weights: np.ndarray | None = None,
    strike: Strike | None = None,
) -> Raster:
    """Km of line, or else the number of points, per km² around each cell.

    `radius` is in metres, by default about twice the features' spacing. A `quartic` kernel fades
    with distance. `weights` has a factor for each feature, and `strike` keeps only the segments of
    line that run that way.
    """
    if radius:
        _require_reach(radius, grid)
    segments, features = segments_of(shapes.lines + shapes.polygons)
    if strike:
        kept = strike.keeps(segments, shapes.name)
        segments, features = segments[kept], features[kept]
    linear = len(segments) > 0
    if not linear:
        segments, features = np.stack([shapes.points] * 2, axis=1), shapes.point_features
    elif len(shapes.points):
        message = tr("“{name}” mixes points and lines. Give them as separate layers.")
        raise UserError(message.format(name=shapes.name))
    weight = np.ones(len(features)) if weights is None else weights[features]
    reach = radius or suggest_radius(segments, grid)
    index = SegmentIndex(segments)
    margin = _MARGIN_RADII * reach
    step = reach / _PIECES_PER_RADIUS
    per_km2 = (3 if quartic else 1) / (math.pi * (reach / 1000) ** 2)  # the quartic's mean is 1/3

    def read(window: Window) -> np.ndarray:
        corner = np.array([window.column, window.row]) * grid.cell
        size = grid.cell * (window.width, window.height)
        low, high = corner - margin, corner + size + margin
        near = index.in_box(low, high)
        near = near[reaching(segments[near], low, high)]
        if linear:
            within = np.minimum(lengths(segments[near]), np.hypot(*(high - low))).sum()
            # Halving helps only while the window is wider than its margins.
            if within / step > _MOST_PIECES and size.max() > 4 * margin:
                first, second = window.halves()
                axis = 2 if first.row == second.row else 1
                return np.concatenate([read(first), read(second)], axis)
            points, masses = _point_masses(segments[near], weight[near], low, high, step)
        else:
            points, masses = segments[near, 0], weight[near]
        sums = _disc_sums((points - corner) / reach, masses, grid.cell / reach, window, quartic)
        return (sums[None] * per_km2).astype(np.float32)

    template = "kernel density" if quartic else "density"
    if weights is not None:
        template = f"weighted {template}"
    details = f"{length(reach)}, {strike}" if strike else length(reach)
    title = with_details(Title.of(template, name=title_of(shapes)), details)
    return Raster(grid, (Band.titled(title, Kind.DENSITY, shapes.name),), read)


def _require_reach(radius: float, grid: Grid) -> None:
    """Smaller circles leave ground between them, and the features there would count nowhere."""
    if radius < grid.cell_size / 2:
        message = tr(
            "A radius of {radius} is less than half a cell of {cell}. The radius is in metres: "
            "{better} or more would do."
        )
        cell = length(grid.cell_size)
        raise UserError(message.format(radius=length(radius), cell=cell, better=cell))


def read_weights(layer: Layer, field: str) -> np.ndarray:
    """A feature without a weight counts for nothing."""
    weights = read_numbers(layer.column(field), field).values
    if (weights < 0).any() or np.isnan(weights).all():
        message = tr("The weights in “{field}” must be numbers, and none may be negative.")
        raise UserError(message.format(field=field))
    if missing := int(np.isnan(weights).sum()):
        message = tr("“{name}”: {count:,} features without a weight are left out.")
        progress.note(message.format(name=layer.name, count=missing), warning=True)
    return np.nan_to_num(weights)


def suggest_radius(segments: np.ndarray, grid: Grid) -> float:
    """Twice the features' mean spacing, but at least 3 cells and at most a 20th of the side."""
    area, total = float(grid.size.prod()), lengths(segments).sum()
    if total:
        pieces = cut(segments / grid.size, (1, 1))[0]
        inside = (np.abs(pieces.mean(axis=1) - 0.5) <= 0.5).all(axis=1)
        spacing = area / max(lengths(pieces[inside] * grid.size).sum(), 1)
    else:
        spacing = math.sqrt(area / max(reaching(segments, np.zeros(2), grid.size).sum(), 1))
    return round_length(max(min(2 * spacing, math.sqrt(area) / 20), 3 * grid.cell_size))


def _point_masses(
    segments: np.ndarray, weights: np.ndarray, low: np.ndarray, high: np.ndarray, step: float
) -> tuple[np.ndarray, np.ndarray]:
    """The centre and weighted km of the line in each square of a fixed lattice.

    Both add up over pieces, so it does not matter where the lines happen to be split.
    """
    origin = np.floor(low / step)
    size = (np.ceil(high / step) - origin).astype(int)
    pieces, owners = cut(segments / step - origin, size.tolist())
    middles = pieces.mean(axis=1)
    km = lengths(pieces) * step / 1000
    keep = (km > 0) & ((middles >= 0) & (middles < size)).all(axis=1)
    middles, km, weights = middles[keep], km[keep], weights[owners[keep]]
    # The nudge puts a line that runs along the lattice on the same side in every window.
    squares = np.floor(middles + 1e-6).astype(np.int64) @ (1, size[0] + 1)
    square = np.unique(squares, return_inverse=True)[1]
    centres = np.column_stack([np.bincount(square, km * axis) for axis in middles.T])
    centres = centres / np.bincount(square, km)[:, None]
    return (centres + origin) * step, np.bincount(square, km * weights)


def _disc_sums(
    points: np.ndarray, masses: np.ndarray, cell: np.ndarray, window: Window, quartic: bool
) -> np.ndarray:
    """Sum, at each cell, the masses within a radius of 1.

    A point's disc crosses each row in a chord. Its mass is added where the chord starts and taken
    off where it ends, and a running sum along the row fills in between. The quartic kernel is a
    polynomial along the chord, so its five coefficients are summed in the same way.
    """
    height, width = window.shape
    middle = width * cell[0] / 2  # powers of x stay small about the middle
    sums = np.zeros((6 if quartic else 2, height * (width + 1)))
    batch = max(int(_CHORDS_AT_ONCE / min(2 / cell[1] + 1, height)), 1)
    for start in range(0, len(points), batch):
        progress.check()
        x, y = points[start : start + batch].T
        top, bottom = _span(y, 1.0, cell[1], height)
        point, step = counted(bottom - top)
        row, x, mass = top[point] + step, x[point], masses[start + point]
        # The square of half the chord's length.
        room = np.maximum(1 - ((row + 0.5) * cell[1] - y[point]) ** 2, 0)
        left, right = (row * (width + 1) + end for end in _span(x, np.sqrt(room), cell[0], width))
        terms = [None, mass]  # a count, then the coefficients from the highest power down
        if quartic:
            x = x - middle
            c = x * x - room
            terms += [mass * term for term in (-4 * x, 4 * x * x + 2 * c, -4 * x * c, c * c)]
        for total, term in zip(sums, terms):
            total += np.bincount(left, term, len(total)) - np.bincount(right, term, len(total))
    count, *coefficients = sums.reshape(-1, height, width + 1)[..., :-1].cumsum(axis=2)
    result = np.polyval(np.array(coefficients), (np.arange(width) + 0.5) * cell[0] - middle)
    return np.where(count > 0, np.maximum(result, 0), 0)


def _span(
    centre: np.ndarray, half: float | np.ndarray, cell: float, count: int
) -> tuple[np.ndarray, np.ndarray]:
    """The first cell whose centre is within `half` of `centre`, and the one after the last."""
    # The nudge keeps a centre that is exactly on the circle inside it, whatever the rounding.
    first = np.ceil((centre - half) / cell - 0.5 - 1e-7)
    after = np.floor((centre + half) / cell + 0.5 + 1e-7)
    return np.clip(first, 0, count).astype(int), np.clip(after, 0, count).astype(int)
