"""Results arrive in the canvas named, styled and in a sensible order."""

from __future__ import annotations

from itertools import takewhile

from qgis.core import (
    QgsLayerTreeLayer,
    QgsLayerTreeNode,
    QgsMapLayer,
    QgsMapLayerLegendUtils,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtXml import QDomDocument

_stylers: list[_Styler] = []  # QGIS ignores a post-processor that Python no longer holds
_arrived: list[tuple[int, str]] = []  # each layer's height in the tree, and its id


class _Styler(QgsProcessingLayerPostProcessorInterface):
    """Processing ignores a style that lies beside its result, so this applies it."""

    def __init__(self, style: str | None, height: int) -> None:
        super().__init__()
        self.style, self.height = style, height

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        if self.style:
            document = QDomDocument()
            document.setContent(self.style)
            parts = QgsMapLayer.StyleCategory
            layer.importNamedStyle(
                document, parts.Symbology | parts.Labeling | parts.AttributeTable
            )
            layer.triggerRepaint()
        _arrived.append((self.height, layer.id()))
        project = context.project()
        QTimer.singleShot(0, lambda: _restack(project))


def load_styled(
    context: QgsProcessingContext,
    destination: str,
    title: str | None,
    style: str | None,
    height: int,
) -> None:
    if not context.willLoadLayerOnCompletion(destination):
        return
    if destination.lower().endswith(".gpx"):  # it holds points, whatever the style is for
        style = None
    details = context.layerToLoadOnCompletionDetails(destination)
    if title and not details.forceName:
        details.name, details.forceName = title, True
    _stylers.append(_Styler(style, height))
    details.setPostProcessor(_stylers[-1])


def _restack(project: QgsProject | None) -> None:
    """Once all of a run's layers are in the tree, put them in order where the first one is.

    Rasters go under the points and lines that they would hide, such as deposits and faults.
    """
    highest_first = [layer_id for _, layer_id in sorted(_arrived, reverse=True)]
    _arrived.clear()
    if not project:
        return
    found = map(project.layerTreeRoot().findLayer, highest_first)
    nodes = [node for node in found if node is not None]
    for node in nodes:
        _drop_band_caption(node)
    if not nodes or any(node.parent() != nodes[0].parent() for node in nodes):
        return
    group = nodes[0].parent()
    top = min(map(group.children().index, nodes))
    below = group.children()[top:]
    stay_above = list(takewhile(lambda node: node in nodes or _is_points_or_lines(node), below))
    rasters = [node for node in nodes if isinstance(node.layer(), QgsRasterLayer)]
    group.insertChildNodes(top + len(stay_above), [node.clone() for node in rasters])
    group.insertChildNodes(top, [node.clone() for node in nodes if node not in rasters])
    for node in nodes:
        group.removeChildNode(node)


def _drop_band_caption(node: QgsLayerTreeLayer) -> None:
    """Later QGIS heads a raster's legend with "Band 1 (Gray)". Only the project can hide that."""
    layer = node.layer()
    if isinstance(layer, QgsRasterLayer) and layer.legend():
        labels = [item.data(0) for item in layer.legend().createLayerTreeModelLegendNodes(node)]
        if labels and labels[0] == layer.dataProvider().displayBandName(1):
            QgsMapLayerLegendUtils.setLegendNodeOrder(node, list(range(1, len(labels))))


def _is_points_or_lines(node: QgsLayerTreeNode) -> bool:
    layer = node.layer() if isinstance(node, QgsLayerTreeLayer) else None
    filled = QgsWkbTypes.GeometryType.PolygonGeometry
    return isinstance(layer, QgsVectorLayer) and layer.geometryType() != filled
