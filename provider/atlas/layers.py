"""The layers of the target sheets, and their style on each kind of map."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle
from typing import NamedTuple

from qgis import core as q
from qgis.PyQt.QtGui import QColor

from ...core.report.backdrop import as_text
from ...core.report.shading import FAULT_COLOURS, OUTLINE_COLOURS, UNIT_COLOURS
from ...core.report.sheets import Sheets
from ...core.runtime.text import tr
from .outlines import current_target
from .styles import (
    Geometry,
    LegendEntry,
    StyledLayer,
    SymbolRule,
    as_it_is,
    at_centre,
    by_rules,
    fill,
    labels_of,
    marker,
    set_labels,
    symbol,
)

_SCORE_OPACITY = 0.5  # on a close map, where samples and names lie on it
_MANY_FEATURES = 500  # a layer with more is drawn finely, so as not to hide the map
_MOST_KEYS = 3  # for one layer: a style with more is listed by its first


@dataclass
class SheetLayers:
    """Layers of our own, never the project's: their styles are changed here."""

    scores: q.QgsRasterLayer
    targets: q.QgsVectorLayer
    band: int = 1
    deposits: q.QgsVectorLayer | None = None
    deposit_name: str = ""
    deposit_filter: str = ""
    samples: q.QgsVectorLayer | None = None
    geology: q.QgsVectorLayer | None = None
    geology_field: str = ""
    others: list[q.QgsMapLayer] = field(default_factory=list)
    keep_style: set[str] = field(default_factory=set)  # the ids of those that the user has styled

    @property
    def all(self) -> list[q.QgsMapLayer]:
        named = [self.scores, self.targets, self.deposits, self.samples, self.geology]
        return [layer for layer in [*named, *self.others] if layer is not None]


class Stacks(NamedTuple):
    """The layers of each kind of map, from the top down."""

    overview: list[StyledLayer]  # but for its targets, whose numbers are placed for its scale
    close: list[StyledLayer]
    around: list[StyledLayer]
    locator: list[StyledLayer]


def stacks(layers: SheetLayers, sheets: Sheets) -> Stacks:
    """Geology and the score would hide each other, so only the close map has the units."""
    rasters = [as_it_is(layer) for layer in layers.others if isinstance(layer, q.QgsRasterLayer)]
    filled = list(_features(layers, close_up=True))
    unfilled = list(_features(layers, close_up=False))
    scores = _scores(layers, sheets)
    units, contacts = _geology(layers)
    close, around, locator = current_target(layers.targets, sheets)
    deposits, named = _deposits(layers)
    layers.scores.renderer().setOpacity(_SCORE_OPACITY)
    ground = [*units, *rasters] or [as_it_is(layers.scores)]
    return Stacks(
        overview=[*deposits, *unfilled, *contacts, scores, *rasters],
        close=[close, *named, *_samples(layers, sheets), *filled, *ground],
        around=[around, *deposits, *unfilled, *contacts, scores],
        locator=[locator, scores],
    )


def _deposits(layers: SheetLayers) -> tuple[list[StyledLayer], list[StyledLayer]]:
    """Small for the wide maps; and large, with their names."""
    layer, where = layers.deposits, layers.deposit_filter
    if layer is None:
        return [], []

    def rule(size: float) -> list[SymbolRule]:
        edge = {"outline_color": "#111111", "outline_width": size / 12}
        triangle = marker(name="triangle", color="#ffffff", size=size, **edge)
        if layer.geometryType() == Geometry.PolygonGeometry:
            triangle = at_centre(triangle)
        return [SymbolRule(tr("Known deposits"), where, triangle)]

    names = None
    if layers.deposit_name:
        name = _shortened(layers.deposit_name, 26)
        # The line break ends any comment in the user's filter.
        names = labels_of(f"if(({where or 'TRUE'}\n), {name}, NULL)", 6.5, "#111111")
    return [by_rules(layer, rule(1.5))], [by_rules(layer, rule(3.2), names)]


def _samples(layers: SheetLayers, sheets: Sheets) -> list[StyledLayer]:
    if layers.samples is None or not sheets.dots:
        return []
    dots = sheets.dots
    small = marker(color="#333333", outline_color="white", size=1.1)
    rules = [SymbolRule(tr("Samples"), "", small)]
    if dots.column:
        high = f"try(to_real({q.QgsExpression.quotedColumnRef(dots.column)}), 0) > {dots.high!r}"
        large = marker(color="#00e5ff", outline_color="#111111", outline_width=0.2, size=2)
        rules.append(SymbolRule(dots.label, high, large))
    return [by_rules(layers.samples, rules)]


def _geology(layers: SheetLayers) -> tuple[list[StyledLayer], list[StyledLayer]]:
    """Its units in colour, with their names written on them; and its contacts alone."""
    layer = layers.geology
    if layer is None:
        return [], []
    edge = {"outline_color": "#9a9a9a", "outline_width": 0.1}
    column = q.QgsExpression.quotedColumnRef(layers.geology_field)
    if layer.id() not in layers.keep_style or not _classified(layer):
        values = layer.uniqueValues(layer.fields().lookupField(layers.geology_field))
        units = sorted((unit for unit in values if unit != q.NULL and as_text(unit)), key=as_text)
        categories = [
            q.QgsRendererCategory(unit, fill(color=tint, **edge), "")
            for unit, tint in zip(units, cycle(UNIT_COLOURS))
        ]
        layer.setRenderer(q.QgsCategorizedSymbolRenderer(column, categories))
    name = f"wordwrap({_shortened(layers.geology_field, 40)}, 20)"
    names = labels_of(name, 7, "#4d4d4d", italic=True)
    names.placement = q.QgsPalLayerSettings.Placement.Horizontal
    names.priority = 2
    names.minFeatureSize = 15
    set_labels(layer, names)
    coloured = as_it_is(layer)
    contacts = SymbolRule(tr("Geological contacts"), "", fill(style="no", **edge))
    return [coloured], [by_rules(layer, [contacts])]


def _features(layers: SheetLayers, close_up: bool) -> Iterator[StyledLayer]:
    """Faults and the like. Polygons are outlined, but a close map keeps the user's classes."""
    vectors = [layer for layer in layers.others if isinstance(layer, q.QgsVectorLayer)]
    line_colours, other_colours = cycle(FAULT_COLOURS), cycle(OUTLINE_COLOURS)
    for layer in sorted(vectors, key=lambda layer: int(layer.geometryType())):
        kind = layer.geometryType()
        if close_up:
            width = 0.25
        elif layer.featureCount() < _MANY_FEATURES:
            width = 0.15
        else:
            width = 0.07
        if kind == Geometry.PolygonGeometry:
            look = {"style": "no", "outline_color": next(other_colours), "outline_width": width}
        elif kind == Geometry.LineGeometry:
            look = {"color": next(line_colours), "width": width}
        else:
            colour = next(other_colours)
            look = {"color": colour, "name": "square", "outline_style": "no", "size": 1.4}
        allowed = kind != Geometry.PolygonGeometry or (close_up and _classified(layer))
        if layer.id() in layers.keep_style and allowed:
            yield as_it_is(layer, _own_keys(layer))
        else:
            yield by_rules(layer, [SymbolRule(layer.name(), "", symbol(kind, look))])


def _shortened(field: str, letters: int) -> str:
    """An expression for a field's text, cut if it is longer."""
    text = f"to_string({q.QgsExpression.quotedColumnRef(field)})"
    return f"if(length({text}) > {letters}, left({text}, {letters - 1}) || '…', {text})"


def _classified(layer: q.QgsVectorLayer) -> bool:
    """Else it may be in the one chance colour that QGIS gives to a new layer."""
    return not isinstance(layer.renderer(), q.QgsSingleSymbolRenderer)


def _own_keys(layer: q.QgsVectorLayer) -> list[LegendEntry]:
    items = [item for item in layer.renderer().legendSymbolItems() if item.symbol()]
    keys = [LegendEntry(item.label() or layer.name(), item.symbol().clone()) for item in items]
    return keys if len(keys) <= _MOST_KEYS else [keys[0]._replace(label=layer.name())]


def _scores(layers: SheetLayers, sheets: Sheets) -> StyledLayer:
    layer = layers.scores
    cuts, colours, labels = sheets.shading
    ramp = q.QgsColorRampShader()
    ramp.setColorRampType(q.QgsColorRampShader.Type.Discrete)
    ramp.setColorRampItemList(
        [
            q.QgsColorRampShader.ColorRampItem(top, QColor(colour), label)
            for top, colour, label in zip([*cuts, float("inf")], colours, labels)
        ]
    )
    shader = q.QgsRasterShader()
    shader.setRasterShaderFunction(ramp)
    layer.setRenderer(q.QgsSingleBandPseudoColorRenderer(layer.dataProvider(), layers.band, shader))
    patches = [fill(color=colour, outline_color="#9a9a9a", outline_width=0.1) for colour in colours]
    return as_it_is(layer, list(map(LegendEntry, labels, patches))[::-1])
