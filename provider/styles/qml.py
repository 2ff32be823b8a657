"""Styles for results, as QML. Kept beside a file, a style applies whenever the file is opened."""

from __future__ import annotations

from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...core.levels import Level
from ...core.raster import Kind, Source, palettes
from ...core.raster.aligning import native
from ...core.report.templates import render
from ...core.runtime import parallel, progress
from ...core.runtime.text import length, tr
from ...core.space.grid import Window
from ...core.targets.labels import flagged
from ...core.vector import Layer

_OUTLINE = "35,35,35,255"
_FAILED_GREYS = "#f4f4f4", "#dedede", "#c4c4c4", "#a8a8a8", "#8c8c8c"  # none draws the eye
_LEADING_RANKS = 10  # that are drawn boldly, and numbered at any scale
_NUMBERED_FROM_MM = 9  # a later target is numbered too, once it is this wide on the screen
# A shapefile cuts names to ten letters. Unlike a bare name, `attribute` is no error if missing.
_KNOWN_DEPOSITS = (
    "coalesce(attribute($currentfeature, 'known_deposits'), "
    "attribute($currentfeature, 'known_depo'), 0)"
)
_NOT_FAILED = f"coalesce(verdict, '') != '{Level.BAD}'"


def raster_style(path: Path) -> str:
    """Of the first band, by what it holds. A map that failed its test is grey."""
    source = Source(path)
    band = source.bands[0]
    failed = band.verdict == Level.BAD
    palette = _FAILED_GREYS if failed else band.kind.traits.palette
    stops: list[tuple[float, str, str]]
    if band.categories and band.kind is Kind.CLASSES:
        colours = palettes.ramp(palette, len(band.categories))
        stops = list(zip(band.categories, colours, _class_labels(source, band.categories)))
    elif band.categories:
        stops = list(zip(band.categories, cycle(palettes.DISTINCT), band.categories.values()))
    elif band.kind is Kind.AREA:
        stops = [(1, "#e3dfd3", tr("Study area"))]
    else:
        levels = _levels(source, len(palette)).tolist()
        metres = band.kind.traits.metres
        labels = [length(level) if metres else f"{float(f'{level:.3g}'):g}" for level in levels]
        stops = list(zip(levels, palette, labels))
    if failed:  # a file that is opened later has lost the layer's name, but not its legend
        value, colour, label = stops[-1]
        stops[-1] = value, colour, flagged(label, Level.BAD)
    paletted = bool(band.categories) or band.kind is Kind.AREA
    return render("styles/raster.qml", paletted=paletted, stops=stops)


def _levels(source: Source, count: int) -> np.ndarray:
    """The values at which a palette's colours lie."""
    traits = source.bands[0].kind.traits
    values = source.glance()
    if traits.stretch == "unit" or not len(values):
        return np.linspace(0, 1, count)
    levels = np.percentile(values, np.linspace(2, 98, count))
    if traits.stretch == "diverging":
        reach = np.abs(levels - traits.middle).max() or 1
        return traits.middle + np.linspace(-1, 1, count) * reach
    if traits.stretch == "linear" or len(set(levels)) < count:
        top = levels[-1] if levels[-1] > levels[0] else values.max(initial=levels[0] + 1e-6)
        return np.linspace(levels[0], top, count)
    return levels


def _class_labels(source: Source, names: dict[int, str]) -> list[str]:
    """Each class with its share of the map, and its area where the cells are in true lengths."""
    classes = native(source)

    def count(tile: Window) -> np.ndarray:
        values = classes.read(tile)
        return np.array([np.count_nonzero(values == code) for code in names])

    with progress.stage(0, 0):
        cells = np.sum(list(parallel.each(count, classes.tiles())), axis=0)
    text = tr("{name}: {share:.1%}")
    if source.grid.is_true_length:
        text = tr("{name}: {area} km² ({share:.1%})")
    areas = [f"{km2:,.0f}" if km2 >= 100 else f"{km2:.3g}" for km2 in cells * source.grid.cell_km2]
    return [
        text.format(name=name, area=area, share=share)
        for name, area, share in zip(names.values(), areas, cells / cells.sum())
    ]


class Rule(NamedTuple):
    label: str
    filter: str
    options: dict[str, object]


def vector_style(
    symbol: str, rules: list[Rule], label: str = "", widths: dict[str, int] | None = None
) -> str:
    """`symbol` is Marker, Line or Fill; `label` is an expression. Earlier rules lie on top.

    The fields in `widths` come first in the attribute table, each so many pixels wide.
    """
    return render("styles/vector.qml", symbol=symbol, rules=rules, label=label, widths=widths)


def plain(symbol: str, **look: object) -> str:
    """Every feature alike."""
    return vector_style(symbol, [Rule("", "", look)])


def dots(size: float = 1.0) -> str:
    return plain("Marker", color=_OUTLINE, outline_style="no", size=size)


def deposit_rule(label: str = "", filter: str = "") -> Rule:
    look = {"name": "triangle", "color": "#ffffff", "outline_color": _OUTLINE, "size": 2.8}
    return Rule(label, filter, look)


def training_samples() -> str:
    look = {"color": palettes.DISTINCT[0], "outline_color": "#ffffff", "size": 2}
    rules = [deposit_rule(tr("Deposit"), "label = 1"), Rule(tr("Non-deposit"), "label = 0", look)]
    return vector_style("Marker", rules)


def targets(layer: Layer) -> str:
    """New ground stands out, the first ten most. A failed map's are faint, and unnumbered."""
    verdict = _verdict(layer)
    dashes = "dash" if verdict == Level.CAUTION else "solid"
    first = f'{_KNOWN_DEPOSITS} = 0 AND "rank" <= {_LEADING_RANKS}'
    rest = f'{_KNOWN_DEPOSITS} = 0 AND "rank" > {_LEADING_RANKS}'
    known = f"{_KNOWN_DEPOSITS} > 0"
    rules = [
        Rule(tr("No known deposit: first ten"), first, _outline(dashes, palettes.TARGET, 0.8)),
        Rule(tr("No known deposit"), rest, _outline(dashes, palettes.TARGET, 0.3)),
        Rule(tr("Holds a known deposit"), known, _outline(dashes, "#c8c8c8", 0.3)),
    ]
    widths = {"rank": 50, "area_km2": 80, "max_score": 80, "stability": 70, "reasons": 900}
    numbered = (
        f'"rank" <= {_LEADING_RANKS} OR sqrt(area_km2) * 1e6 > {_NUMBERED_FROM_MM} * @map_scale'
    )
    return _ranked(rules, verdict, numbered, widths)


def ranked_areas(layer: Layer) -> str:
    """The more of the best ground an area holds, the stronger its colour."""
    edge = {"outline_color": _OUTLINE, "outline_width": 0.3}
    empty = {**edge, "style": "no"}
    # Qt puts a colour's opacity first.
    strong = {**edge, "color": f"#70{palettes.TARGET[1:]}"}
    pale = {**edge, "color": f"#30{palettes.TARGET[1:]}"}
    rules = [
        Rule(tr("Most of the best ground"), f'best_km2 > 0 AND "rank" <= {_LEADING_RANKS}', strong),
        Rule(tr("Some of the best ground"), f'best_km2 > 0 AND "rank" > {_LEADING_RANKS}', pale),
        Rule(tr("None of the best ground"), "best_km2 = 0 AND covered > 0", empty),
        Rule(tr("Not mapped"), "best_km2 = 0 AND covered = 0", {**empty, "outline_style": "dot"}),
    ]
    return _ranked(rules, _verdict(layer), "covered > 0", {"rank": 50, "best_km2": 80})


def _outline(dashes: str, colour: str, width: float) -> dict[str, object]:
    return {"style": "no", "outline_style": dashes, "outline_color": colour, "outline_width": width}


def _verdict(layer: Layer) -> str | None:
    return next(iter(layer.columns["verdict"]), None)


def _ranked(rules: list[Rule], verdict: str | None, numbered: str, widths: dict[str, int]) -> str:
    if verdict == Level.BAD:
        label = flagged(tr("do not rely on these"), verdict)
        look = _outline("dot", "#555555", 0.25)
        return vector_style("Fill", [Rule(label, "", look)], widths=widths)
    label = f'if(({numbered}) AND {_NOT_FAILED}, "rank", NULL)'
    return vector_style("Fill", rules, label, widths)


def catchments() -> str:
    """Outlines alone, so that the values show through."""
    return plain("Fill", style="no", outline_color="#333333", outline_width=0.15)


def streams() -> str:
    classes = [
        ("< 10 km²", "upstream_km2 < 10", 0.1),
        ("10–100 km²", "upstream_km2 >= 10 AND upstream_km2 < 100", 0.3),
        ("≥ 100 km²", "upstream_km2 >= 100", 0.6),
    ]
    rules = [
        Rule(label, where, {"line_color": palettes.DISTINCT[0], "line_width": width})
        for label, where, width in classes
    ]
    return vector_style("Line", rules)


def anomalies() -> str:
    """Larger and darker the further over its threshold; the strongest are labelled."""
    classes = [
        (tr("Under 2 times the threshold"), "contrast < 2", 1.3),
        (tr("2 to 5 times the threshold"), "contrast >= 2 AND contrast < 5", 2.2),
        (tr("5 times the threshold or more"), "contrast >= 5", 3.4),
    ]
    rules = [
        Rule(label, where, {"color": colour, "outline_color": "#ffffff", "size": size})
        for (label, where, size), colour in zip(classes, palettes.HEAT[1:])
    ]
    strongest = "array_first(string_to_array(elements, ', '))"
    return vector_style("Marker", rules, f"if(contrast >= 5, {strongest}, NULL)")


def edges(lines: Layer) -> str:
    """Thin and blue near the ground; thick and dark red high above it."""
    heights = sorted(set(lines.column("height").tolist()))
    colours, rules = palettes.ramp(palettes.WORMS, len(heights)), []
    for order, (height, colour) in enumerate(zip(heights, colours)):
        look = {"line_color": colour, "line_width": round(0.2 + 0.5 * order / len(heights), 2)}
        rules.append(Rule(length(height), f"abs(height - {height!r}) < 1e-6", look))
    return vector_style("Line", rules)
