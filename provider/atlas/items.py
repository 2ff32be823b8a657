"""Short ways to put text, boxes and maps on a page of a QGIS layout. Lengths are millimetres."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence

from qgis import core as q
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor

from .styles import LegendEntry, StyledLayer
from .text import GREY, Box, TextStyle, as_typed, wrapped

Defined = q.QgsLayoutObject.DataDefinedProperty


def define(
    item: q.QgsLayoutObject, what: q.QgsLayoutObject.DataDefinedProperty, expression: str
) -> None:
    item.dataDefinedProperties().setProperty(what, q.QgsProperty.fromExpression(expression))


class Page:
    """An A4 page at the end of a layout."""

    def __init__(self, layout: q.QgsPrintLayout) -> None:
        self.layout = layout
        self.number = layout.pageCollection().pageCount()
        self.paper = q.QgsLayoutItemPage(layout)
        self.paper.setPageSize("A4", q.QgsLayoutItemPage.Orientation.Portrait)
        layout.pageCollection().addPage(self.paper)

    def place(self, item: q.QgsLayoutItem, box: Box, name: str = "") -> None:
        item.setId(name)
        self.layout.addLayoutItem(item)
        item.attemptResize(q.QgsLayoutSize(box.width, box.height))
        item.attemptMove(q.QgsLayoutPoint(box.x, box.y), page=self.number)

    def text(self, text: str, box: Box, style: TextStyle, name: str = "") -> q.QgsLayoutItemLabel:
        return self.label(as_typed(wrapped(text, box, style)), box, style, name)

    def varying(self, name: str, values: Mapping[int, object]) -> str:
        """Keep a value for each rank in a variable of the layout. Gives the expression to read it.

        What an expression returns is never run in its turn, so the values stay text.
        """
        text = json.dumps(values, ensure_ascii=False)
        q.QgsExpressionContextUtils.setLayoutVariable(self.layout, name, text)
        return f"from_json(@{name})[to_string(to_int(attribute(@atlas_feature, 'rank')))]"

    def varying_text(self, name: str, texts: Mapping[int, str], box: Box, style: TextStyle) -> None:
        fitted = {rank: wrapped(text, box, style) for rank, text in texts.items()}
        self.label(f"[% {self.varying(name, fitted)} %]", box, style, name)

    def label(
        self, source: str, box: Box, style: TextStyle, name: str = ""
    ) -> q.QgsLayoutItemLabel:
        """The `source` may hold expressions, so it is never users' text."""
        label = q.QgsLayoutItemLabel(self.layout)
        label.setText(source)
        label.setMargin(0)
        label.setHAlign(style.align)
        # One line is centred, or Chinese would sit lower than the figures beside it.
        if box.height < 2 * style.line_height:
            label.setVAlign(Qt.AlignmentFlag.AlignVCenter)
        if q.Qgis.QGIS_VERSION_INT >= 32400:
            label.setTextFormat(style.format)
        else:
            label.setFont(style.font)
            label.setFontColor(QColor(style.colour))
        self.place(label, box, name)
        return label

    def rectangle(self, box: Box, colour: str, name: str = "") -> q.QgsLayoutItemShape:
        shape = q.QgsLayoutItemShape(self.layout)
        shape.setShapeType(q.QgsLayoutItemShape.Shape.Rectangle)
        shape.setSymbol(q.QgsFillSymbol.createSimple({"color": colour, "outline_style": "no"}))
        self.place(shape, box, name)
        return shape

    def map(
        self, box: Box, layers: Sequence[StyledLayer], extent: q.QgsReferencedRectangle, name: str
    ) -> q.QgsLayoutItemMap:
        """The first of the `layers` is on top. Each keeps its style whatever the project's is."""
        item = q.QgsLayoutItemMap(self.layout)
        self.place(item, box, name)
        item.setCrs(extent.crs())
        item.setLayers([styled.layer for styled in layers])
        item.setKeepLayerSet(True)
        item.setKeepLayerStyles(True)
        item.setLayerStyleOverrides({styled.layer.id(): styled.style for styled in layers})
        item.zoomToExtent(extent)
        item.setFrameEnabled(True)
        item.setFrameStrokeWidth(q.QgsLayoutMeasurement(0.2))
        return item

    def grid(self, item: q.QgsLayoutItemMap) -> None:
        """Crosses at round coordinates, which are written on the left and below."""
        grid = item.grid()
        grid.setEnabled(True)
        # About three across, 1, 2 or 5 times a power of ten apart: QGIS's own choice may be 9.
        width = "bounds_width(@map_extent) / 3"
        power = f"10 ^ floor(log10({width}))"
        step = f"{power} * if({width} / {power} >= 5, 5, if({width} / {power} >= 2, 2, 1))"
        define(grid, Defined.MapGridIntervalX, step)
        define(grid, Defined.MapGridIntervalY, step)
        grid.refresh()
        grid.setStyle(grid.GridStyle.Cross)
        grid.setCrossLength(1.2)
        grid.setLineSymbol(q.QgsLineSymbol.createSimple({"color": GREY, "width": "0.12"}))
        grid.setAnnotationEnabled(True)
        grid.setAnnotationPrecision(0)
        grid.setAnnotationFrameDistance(0.8)
        grid.setAnnotationTextFormat(TextStyle(6.5, colour=GREY).format)
        grid.setAnnotationDirection(grid.AnnotationDirection.Vertical, grid.BorderSide.Left)
        for side in (grid.BorderSide.Top, grid.BorderSide.Right):
            grid.setAnnotationDisplay(grid.DisplayMode.HideAll, side)
        item.updateBoundingRect()

    def scale_bar(self, item: q.QgsLayoutItemMap, box: Box, metres: float) -> None:
        """In the lower left of a map that fills the `box`, and shows ground about `metres` wide."""
        kilometres = metres >= 6000
        units = q.QgsUnitTypes.DistanceUnit
        bar = q.QgsLayoutItemScaleBar(self.layout)
        bar.setLinkedMap(item)
        bar.setUnits(units.DistanceKilometers if kilometres else units.DistanceMeters)
        bar.setUnitLabel("km" if kilometres else "m")
        bar.setSegmentSizeMode(q.QgsScaleBarSettings.SegmentSizeMode.SegmentSizeFitWidth)
        bar.setMinimumBarWidth(0.15 * box.width + 5)
        bar.setMaximumBarWidth(0.3 * box.width + 15)
        bar.setNumberOfSegments(2)
        bar.setNumberOfSegmentsLeft(0)
        bar.setHeight(1.2)
        bar.setLabelBarSpace(0.6)
        bar.setBoxContentSpace(0.8)
        bar.setTextFormat(TextStyle(6.5).format)
        bar.setBackgroundEnabled(True)
        bar.setBackgroundColor(QColor(255, 255, 255, 215))
        self.place(bar, Box(box.x + 1, box.y + box.height - 7.5, 30, 6))

    def north_arrow(self, item: q.QgsLayoutItemMap, box: Box) -> None:
        arrow = q.QgsLayoutItemPicture(self.layout)
        arrow.setPicturePath(":/images/north_arrows/layout_default_north_arrow.svg")
        arrow.setLinkedMap(item)
        self.place(arrow, Box(box.x + box.width - 9, box.y + 2, 7, 10), "north_arrow")

    def legend(self, keys: Sequence[LegendEntry], holder: q.QgsVectorLayer, box: Box) -> None:
        """A legend shows layers as the project styles them, not as a map does.

        So each key is an entry of one layer, the `holder`, with a symbol and a label of its own.
        """
        parts = q.QgsLegendStyle.Style
        legend = q.QgsLayoutItemLegend(self.layout)
        legend.setAutoUpdateModel(False)
        root = legend.model().rootGroup()
        root.clear()
        for key in keys:
            label = as_typed(wrapped(key.label, Box(0, 0, box.width - 7, 0), TextStyle(7)))
            node = root.addLayer(holder)
            node.setUseLayerName(False)
            node.setName(label)
            q.QgsLegendRenderer.setNodeLegendStyle(node, parts.Hidden)
            q.QgsMapLayerLegendUtils.setLegendNodeOrder(node, [0])
            q.QgsMapLayerLegendUtils.setLegendNodeUserLabel(node, 0, label)
            q.QgsMapLayerLegendUtils.setLegendNodeCustomSymbol(node, 0, key.symbol)
            legend.model().refreshLayerLegend(node)
        if q.Qgis.QGIS_VERSION_INT >= 33000:
            legend.rstyle(parts.SymbolLabel).setTextFormat(TextStyle(7).format)
        else:
            legend.setStyleFont(parts.SymbolLabel, TextStyle(7).font)
        legend.setStyleMargin(parts.Symbol, q.QgsLegendStyle.Side.Top, 1)
        legend.setStyleMargin(parts.Hidden, q.QgsLegendStyle.Side.Top, 0)
        legend.setSymbolWidth(5)
        legend.setSymbolHeight(2.8)
        legend.setBoxSpace(0.5)
        legend.setResizeToContents(False)
        self.place(legend, box, "legend")
