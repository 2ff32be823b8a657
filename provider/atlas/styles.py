"""A layer's look on one map of a layout, kept apart from the layer so that each map has its own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from qgis import core as q
from qgis.PyQt.QtCore import QSizeF
from qgis.PyQt.QtGui import QColor, QFont

Geometry = q.QgsWkbTypes.GeometryType
_SYMBOLS = {Geometry.PointGeometry: q.QgsMarkerSymbol, Geometry.LineGeometry: q.QgsLineSymbol}


class LegendEntry(NamedTuple):
    label: str
    symbol: q.QgsSymbol


class StyledLayer(NamedTuple):
    layer: q.QgsMapLayer
    style: str  # as XML
    keys: Sequence[LegendEntry] = ()


class SymbolRule(NamedTuple):
    label: str
    filter: str
    symbol: q.QgsSymbol


def symbol(geometry: q.QgsWkbTypes.GeometryType, options: Mapping[str, object]) -> q.QgsSymbol:
    kind = _SYMBOLS.get(geometry, q.QgsFillSymbol)
    return kind.createSimple({name: str(value) for name, value in options.items()})


def fill(**options: object) -> q.QgsSymbol:
    return symbol(Geometry.PolygonGeometry, options)


def marker(**options: object) -> q.QgsSymbol:
    return symbol(Geometry.PointGeometry, options)


def at_centre(point: q.QgsSymbol) -> q.QgsSymbol:
    """For polygons: one marker for each, in place of its outline."""
    centre = q.QgsCentroidFillSymbolLayer()
    centre.setPointOnAllParts(False)
    centre.setSubSymbol(point.clone())
    whole = fill()
    whole.changeSymbolLayer(0, centre)
    return whole


def cased(outline: q.QgsSymbol) -> q.QgsSymbol:
    """With a white line under it, so that it shows on any colour."""
    width = outline.symbolLayer(0).strokeWidth() + 0.5
    outline.insertSymbolLayer(0, q.QgsSimpleLineSymbolLayer(QColor("white"), width))
    return outline


def as_it_is(layer: q.QgsMapLayer, keys: Sequence[LegendEntry] = ()) -> StyledLayer:
    style = q.QgsMapLayerStyle()
    style.readFromLayer(layer)
    return StyledLayer(layer, style.xmlData(), keys)


def by_rules(
    layer: q.QgsVectorLayer,
    rules: Sequence[SymbolRule],
    labels: q.QgsPalLayerSettings | None = None,
) -> StyledLayer:
    root = q.QgsRuleBasedRenderer.Rule(None)
    for rule in rules:
        root.appendChild(q.QgsRuleBasedRenderer.Rule(rule.symbol.clone(), 0, 0, rule.filter))
    layer.setRenderer(q.QgsRuleBasedRenderer(root))
    layer.setOpacity(1)
    layer.setScaleBasedVisibility(False)
    set_labels(layer, labels)
    return as_it_is(layer, [LegendEntry(rule.label, rule.symbol) for rule in rules])


def labels_of(
    expression: str, size: float, colour: str, bold: bool = False, italic: bool = False
) -> q.QgsPalLayerSettings:
    font = QFont()
    font.setBold(bold)
    font.setItalic(italic)
    text = q.QgsTextFormat()
    text.setFont(font)
    text.setSize(size)
    text.setColor(QColor(colour))
    halo = q.QgsTextBufferSettings()
    halo.setEnabled(True)
    halo.setSize(0.6)
    text.setBuffer(halo)
    labels = q.QgsPalLayerSettings()
    labels.setFormat(text)
    labels.fieldName = expression
    labels.isExpression = True
    labels.dist = 1.6
    labels.obstacleSettings().setIsObstacle(False)
    return labels


def in_discs(expression: str, offset: str, width: float, colour: str) -> q.QgsPalLayerSettings:
    """Labels in discs, with a line to their polygon. `offset` is an expression for 'x,y' in mm."""
    labels = labels_of(expression, 7.5, "white", bold=True)
    disc = q.QgsTextBackgroundSettings()
    disc.setEnabled(True)
    disc.setType(disc.ShapeType.ShapeCircle)
    disc.setSizeType(disc.SizeType.SizeFixed)
    disc.setSize(QSizeF(width, width))
    disc.setFillColor(QColor(colour))
    disc.setStrokeColor(QColor("white"))
    disc.setStrokeWidth(0.2)
    text = labels.format()
    text.setBackground(disc)
    text.setBuffer(q.QgsTextBufferSettings())
    labels.setFormat(text)
    labels.placement = q.QgsPalLayerSettings.Placement.OverPoint
    labels.displayAll = True
    labels.centroidWhole = True
    labels.dist = 0
    moved = q.QgsProperty.fromExpression(offset)
    labels.dataDefinedProperties().setProperty(labels.Property.OffsetXY, moved)
    line = q.QgsSimpleLineCallout()
    line.setEnabled(True)
    line.setLineSymbol(symbol(Geometry.LineGeometry, {"color": colour, "width": 0.25}))
    labels.setCallout(line)
    return labels


def set_labels(layer: q.QgsVectorLayer, labels: q.QgsPalLayerSettings | None) -> None:
    layer.setLabeling(q.QgsVectorLayerSimpleLabeling(labels) if labels else None)
    layer.setLabelsEnabled(bool(labels))
