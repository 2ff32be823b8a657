"""The reports' maps."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from ...geochemistry.fractal import FractalClasses
from ...raster import Raster
from ...raster.palettes import DISTINCT, HEAT, ramp
from ...raster.sampling import overview
from ...runtime.text import tr
from ...space.grid import Grid
from ...vector.shapes import Part, Shapes
from ..backdrop import Backdrop, box_of
from ..page import LegendKey, Picture, picture
from ..shading import FAULT_COLOURS, OUTLINE_COLOURS, UNIT_COLOURS, Shading, target_colour
from ..target_facts import Target
from .charts import plain
from .map_frame import MapFrame, fitted

_MAP_PIXELS = 900  # along a map's longer side
_CONTACT_COLOUR = "#9a9a9a"
_OTHER_UNITS_COLOUR = "#eeeeee"


def decision_map(
    scores: Raster, backdrop: Backdrop, targets: Sequence[Target], failed: bool, caption: str
) -> Picture:
    """The score, under the faults, contacts, deposits and targets. Grey if the map `failed`."""
    values = overview(scores, _MAP_PIXELS)
    frame = MapFrame.alone(scores.grid)
    shading = Shading.of(values, failed)
    frame.classes(shading.classify(values), shading.colours)
    keys = list(map(LegendKey, shading.labels, shading.colours))[::-1]
    if frame.lines([part for _, part in backdrop.units], _CONTACT_COLOUR, 0.3):
        keys.append(LegendKey(tr("Geological contacts"), _CONTACT_COLOUR, "line"))
    keys += _draw_landmarks(frame, backdrop, targets)
    if failed:  # on the map itself, which may be cut out and passed on alone
        style = {"size": 22, "weight": "bold", "color": "#b2182b", "alpha": 0.8, "zorder": 7}
        across, down = scores.grid.size
        placed = {"ha": "center", "va": "center", "rotation": 90 if down > 1.5 * across else 0}
        frame.ax.text(across / 2, down / 2, tr("FAILED ITS TEST"), **placed, **style)
    return picture(frame.figure, caption, keys)


def geology_map(backdrop: Backdrop, targets: Sequence[Target], hosts: Sequence[str]) -> Picture:
    """The units that are named are the `hosts`, and then the widest."""
    grid = backdrop.grid
    frame = MapFrame.alone(grid, height=4.2)
    units: dict[str, list[Part]] = defaultdict(list)
    spread: dict[str, float] = defaultdict(float)
    for name, part in backdrop.units_reaching(np.array([(0, 0), grid.size])):
        units[name].append(_holes_reversed(part))
        spread[name] += np.ptp(box_of(part.paths[0]).clip(0, grid.size), axis=0).prod()
    order = list(dict.fromkeys([*hosts, *sorted(units, key=lambda name: -spread[name])]))
    colours = dict(zip(sorted(order[: len(UNIT_COLOURS)]), UNIT_COLOURS))
    for name, parts in units.items():
        frame.polygons(parts, colours.get(name, _OTHER_UNITS_COLOUR))
    keys = [LegendKey(name, colour) for name, colour in colours.items()]
    if len(units) > len(colours):
        keys.append(LegendKey(tr("Other units"), _OTHER_UNITS_COLOUR))
    keys += _draw_landmarks(frame, backdrop, targets)
    return picture(frame.figure, tr("The geology."), keys)


def novelty_map(novelty: Raster) -> Figure:
    values = overview(novelty, _MAP_PIXELS)
    frame = MapFrame.alone(novelty.grid, width=5.8, height=5, right=1.2)
    known = values[~np.isnan(values)]
    low, high = np.percentile(known, [1, 99.5]) if len(known) else (0, 1)
    colours = LinearSegmentedColormap.from_list("", HEAT)
    extent = (0, *novelty.grid.size, 0)
    image = frame.ax.imshow(
        values, colours, vmin=low, vmax=high, extent=extent, interpolation="none"
    )
    inches = frame.figure.get_figwidth()
    beside = frame.figure.add_axes((1 - 0.85 / inches, 0.2, 0.12 / inches, 0.6))
    frame.figure.colorbar(image, beside, label=tr("Novelty"))
    return frame.figure


def class_map(scores: Raster, classes: FractalClasses, caption: str) -> Picture:
    frame = MapFrame.alone(scores.grid, height=3.4)
    frame.classes(_class_indexes(scores, classes, _MAP_PIXELS), _class_colours(classes))
    return picture(frame.figure, caption, _class_keys(classes))


def compared_maps(models: Mapping[str, tuple[Raster, FractalClasses]], caption: str) -> Picture:
    """A small map of each model's classes, three to a row."""
    grid = next(iter(models.values()))[0].grid
    columns = min(len(models), 3)
    size = fitted(grid, 6.9 / columns - 0.1, 2.6)
    step = np.array([max(size[0], 1.5) + 0.1, size[1] + 0.3])  # with room for a title
    whole = step * (columns, math.ceil(len(models) / columns))
    figure = Figure(whole)
    for index, (name, (scores, classes)) in enumerate(models.items()):
        row, column = divmod(index, columns)
        left = column * step[0] + (step[0] - size[0]) / 2
        bottom = whole[1] - (row + 1) * step[1] + 0.05
        ax = figure.add_axes((*((left, bottom) / whole), *(size / whole)))
        frame = MapFrame(grid, ax, inches=size[0])
        frame.classes(_class_indexes(scores, classes, _MAP_PIXELS // 2), _class_colours(classes))
        frame.ax.set_title(plain(name), size=8.5, y=1, pad=3)
    fullest = max((classes for _, classes in models.values()), key=lambda c: len(c.names))
    return picture(figure, caption, _class_keys(fullest))


def training_map(
    grid: Grid, deposits: np.ndarray, barren: np.ndarray, area: np.ndarray, caption: str
) -> Picture:
    """Where a model's rows lie. `area` is points all over the ground that it could learn from."""
    frame = MapFrame.alone(grid, height=3.6)
    ground = "#e3dfd3"
    # Squares of about four points each, so that hardly any inside the area is empty.
    shape = np.ceil(grid.size / grid.size.max() * np.sqrt(len(area)) / 2).astype(int)
    counts = np.histogramdd(area, shape, [(0, side) for side in grid.size])[0].T
    frame.classes(np.where(counts, 0, -1), [ground])
    frame.points(barren, "o", DISTINCT[0], "white")
    frame.points(deposits, "^", "white", "black")
    keys = [
        LegendKey(tr("Known deposits"), "#000000", "triangle"),
        LegendKey(tr("Non-deposits"), DISTINCT[0], "dot"),
        LegendKey(tr("Training area"), ground),
    ]
    return picture(frame.figure, caption, keys)


def _draw_landmarks(
    frame: MapFrame, backdrop: Backdrop, targets: Sequence[Target]
) -> Iterator[LegendKey]:
    """Draws what every map shows, and gives the keys of what fell on it."""
    yield from _draw_layers(frame, backdrop.outlines, OUTLINE_COLOURS)
    yield from _draw_layers(frame, backdrop.faults, FAULT_COLOURS)
    if frame.points(backdrop.deposits[0], "^", "white", "black"):
        yield LegendKey(tr("Known deposits"), "#000000", "triangle")
    if targets:
        colour = target_colour(failed=False)
        frame.lines([part for target in targets for part in target.parts], colour, 1.2)
        peaks = np.array([target.peak for target in targets])
        frame.numbers([target.rank for target in targets], peaks, colour)
        yield LegendKey(tr("Best targets"), colour, "outline")


def _draw_layers(
    frame: MapFrame, layers: Sequence[Shapes], colours: Sequence[str]
) -> Iterator[LegendKey]:
    for shapes, colour in zip(layers, cycle(colours)):
        parts = shapes.lines + shapes.polygons
        width = 0.5 if len(parts) < 500 else 0.25  # so that a dense layer does not hide the map
        if frame.lines(parts, colour, width):
            yield LegendKey(shapes.name, colour, "line" if shapes.lines else "outline")
        elif frame.points(shapes.points, "o", colour, "none"):
            yield LegendKey(shapes.name, colour, "dot")


def _holes_reversed(part: Part) -> Part:
    """matplotlib leaves a hole empty only if its ring runs against the outer one."""

    def clockwise(ring: np.ndarray) -> bool:
        return bool(np.dot(ring[1:, 0] - ring[:-1, 0], ring[1:, 1] + ring[:-1, 1]) > 0)

    outer, *holes = part.paths
    rings = [outer if clockwise(outer) else outer[::-1]]
    rings += [hole[::-1] if clockwise(hole) else hole for hole in holes]
    return part._replace(paths=rings)


def _class_colours(classes: FractalClasses) -> list[str]:
    return ramp(HEAT, max(len(classes.names), 2))[: len(classes.names)]


def _class_keys(classes: FractalClasses) -> list[LegendKey]:
    """The highest first."""
    return list(map(LegendKey, classes.names, _class_colours(classes)))[::-1]


def _class_indexes(scores: Raster, classes: FractalClasses, pixels: int) -> np.ndarray:
    return np.nan_to_num(classes.classify(overview(scores, pixels))).astype(int) - 1
