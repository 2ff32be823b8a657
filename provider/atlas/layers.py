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
    Key,
    Rule,
    Styled,
    as_it_is,
    at_centre,
    by_rules,
    fill,
    labels_of,
    marker,
    set_labels,
    symbol,
)

_UNDERNEATH = 0.5  # the score's opacity on a close map, where samples and names lie on it
_DENSE = 500  # a layer with more features is drawn finely, so as not to hide the map
_MOST_KEYS = 3  # for one layer: a style with more is listed by its first


@dataclass
class Layers:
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

    overview: list[Styled]  # but for its targets, whose numbers are placed for its scale
    close: list[Styled]
    around: list[Styled]
    locator: list[Styled]


def stacks(layers: Layers, sheets: Sheets) -> Stacks:
    """Geology and the score would hide each other, so only the close map has the units."""
    rasters = [as_it_is(layer) for layer in layers.others if isinstance(layer, q.QgsRasterLayer)]
    filled, unfilled = (list(_features(layers, fills)) for fills in (True, False))
    scores, (units, contacts) = _scores(layers, sheets), _geology(layers)
    close, around, locator = current_target(layers.targets, sheets)
    deposits, named = _deposits(layers)
    layers.scores.renderer().setOpacity(_UNDERNEATH)
    ground = [*units, *rasters] or [as_it_is(layers.scores)]
    return Stacks(
        [*deposits, *unfilled, *contacts, scores, *rasters],
        [close, *named, *_samples(layers, sheets), *filled, *ground],
        [around, *deposits, *unfilled, *contacts, scores],
        [locator, scores],
    )


def _deposits(layers: Layers) -> tuple[list[Styled], list[Styled]]:
    """Small for the wide maps; and large, with their names."""
    layer, where = layers.deposits, layers.deposit_filter
    if layer is None:
        return [], []

    def rule(size: float) -> list[Rule]:
        edge = {"outline_color": "#111111", "outline_width": size / 12}
        triangle = marker(name="triangle", color="#ffffff", size=size, **edge)
        polygons = layer.geometryType() == Geometry.PolygonGeometry
        return [Rule(tr("Known deposits"), where, at_centre(triangle) if polygons else triangle)]

    names = None
    if layers.deposit_name:
        name = _shortened(layers.deposit_name, 26)
        names = labels_of(f"if(({where or 'TRUE'}\n), {name}, NULL)", 6.5, "#111111")
    return [by_rules(layer, rule(1.5))], [by_rules(layer, rule(3.2), names)]


def _samples(layers: Layers, sheets: Sheets) -> list[Styled]:
    if layers.samples is None or not sheets.dots:
        return []
    dots = sheets.dots
    rules = [Rule(tr("Samples"), "", marker(color="#333333", outline_color="white", size=1.1))]
    if dots.column:
        high = f"try(to_real({q.QgsExpression.quotedColumnRef(dots.column)}), 0) > {dots.high!r}"
        large = marker(color="#00e5ff", outline_color="#111111", outline_width=0.2, size=2)
        rules.append(Rule(dots.label, high, large))
    return [by_rules(layers.samples, rules)]


def _geology(layers: Layers) -> tuple[list[Styled], list[Styled]]:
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
    names = labels_of(
        f"wordwrap({_shortened(layers.geology_field, 40)}, 20)", 7, "#4d4d4d", italic=True
    )
    names.placement = q.QgsPalLayerSettings.Placement.Horizontal
    names.priority, names.minFeatureSize = 2, 15
    set_labels(layer, names)
    coloured = as_it_is(layer)
    contacts = Rule(tr("Geological contacts"), "", fill(style="no", **edge))
    return [coloured], [by_rules(layer, [contacts])]


def _features(layers: Layers, fills: bool) -> Iterator[Styled]:
    """Faults and the like. Polygons are outlined, unless `fills` allows the user's classes."""
    vectors = [layer for layer in layers.others if isinstance(layer, q.QgsVectorLayer)]
    lines, outlines = cycle(FAULT_COLOURS), cycle(OUTLINE_COLOURS)
    for layer in sorted(vectors, key=lambda layer: int(layer.geometryType())):
        kind = layer.geometryType()
        width = 0.25 if fills else 0.15 if layer.featureCount() < _DENSE else 0.07
        look: dict[str, object] = {
            "color": next(lines if kind == Geometry.LineGeometry else outlines)
        }
        if kind == Geometry.PolygonGeometry:
            look = {"style": "no", "outline_color": look["color"], "outline_width": width}
        elif kind == Geometry.LineGeometry:
            look.update(width=width)
        else:
            look.update(name="square", outline_style="no", size=1.4)
        allowed = kind != Geometry.PolygonGeometry or (fills and _classified(layer))
        if layer.id() in layers.keep_style and allowed:
            yield as_it_is(layer, _own_keys(layer))
        else:
            yield by_rules(layer, [Rule(layer.name(), "", symbol(kind, look))])


def _shortened(field: str, letters: int) -> str:
    """An expression for a field's text, cut if it is longer."""
    text = f"to_string({q.QgsExpression.quotedColumnRef(field)})"
    return f"if(length({text}) > {letters}, left({text}, {letters - 1}) || '…', {text})"


def _classified(layer: q.QgsVectorLayer) -> bool:
    """Else it may be in the one chance colour that QGIS gives to a new layer."""
    return not isinstance(layer.renderer(), q.QgsSingleSymbolRenderer)


def _own_keys(layer: q.QgsVectorLayer) -> list[Key]:
    items = [item for item in layer.renderer().legendSymbolItems() if item.symbol()]
    keys = [Key(item.label() or layer.name(), item.symbol().clone()) for item in items]
    return keys if len(keys) <= _MOST_KEYS else [keys[0]._replace(label=layer.name())]


def _scores(layers: Layers, sheets: Sheets) -> Styled:
    layer, (cuts, colours, labels) = layers.scores, sheets.shading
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
    return as_it_is(layer, list(map(Key, labels, patches))[::-1])
