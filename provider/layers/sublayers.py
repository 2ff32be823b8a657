"""Which layer is meant, when a file of several is given by its path."""

from __future__ import annotations

from typing import Any

from qgis import core as q

from ...core.geometry import Expected


def uri_parts(layer: q.QgsMapLayer) -> dict[str, Any]:
    return q.QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())


def fitting_sublayer(
    layer: q.QgsVectorLayer, expected: Expected, context: q.QgsProcessingContext
) -> q.QgsVectorLayer:
    """The only layer of its file that has such geometries. QGIS itself takes any one."""
    parts = uri_parts(layer)
    named = parts.get("layerName") or isinstance(parts.get("layerId"), int)
    # In a workbook of samples or deposits, the table reader finds the sheet with coordinates.
    workbook = layer.storageType() in ("XLSX", "XLS", "ODS") and expected.takes_tables
    if (
        layer.providerType() != "ogr"
        or named
        or workbook
        or layer.dataProvider().subLayerCount() < 2
    ):
        return layer
    from ...core.vector.reading import fitting_layer  # it loads numpy

    ogr = q.QgsProviderRegistry.instance().providerMetadata("ogr")
    if not (name := fitting_layer(ogr.encodeUri(parts).partition("|")[0], expected)):
        return layer
    options = q.QgsVectorLayer.LayerOptions(context.transformContext(), False)
    options.skipCrsValidation = True  # else QGIS would ask the user for one
    return q.QgsVectorLayer(ogr.encodeUri({**parts, "layerName": name}), name, "ogr", options)
