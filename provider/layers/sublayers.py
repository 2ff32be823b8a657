"""Which layer is meant, when a file of several is given by its path."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis import core as q

from ...core.errors import UserError
from ...core.runtime.text import tr
from .. import parameters as p

_DIMENSIONS = {p.POINTS: 0, p.LINES: 1, p.POLYGONS: 2}
_Geometry = q.QgsWkbTypes.GeometryType
_GEOMETRIES = [_Geometry.PointGeometry, _Geometry.LineGeometry, _Geometry.PolygonGeometry]


def uri_parts(layer: q.QgsMapLayer) -> dict[str, Any]:
    return q.QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())


def accepted_dimensions(definition: q.QgsProcessingParameterDefinition) -> set[int]:
    """Of the geometries that a parameter asks for: 0 for points, 1 for lines, 2 for polygons."""
    if isinstance(definition, q.QgsProcessingParameterMultipleLayers):
        kinds = [definition.layerType()]
    else:
        kinds = definition.dataTypes()
    asked = {n for kind, n in _DIMENSIONS.items() if int(kind) in map(int, kinds)}
    return asked or set(_DIMENSIONS.values())


def fitting_sublayer(
    layer: q.QgsVectorLayer, dimensions: set[int], context: q.QgsProcessingContext
) -> q.QgsVectorLayer:
    """The only layer of its file that has such geometries. QGIS itself takes any one."""
    parts, registry = uri_parts(layer), q.QgsProviderRegistry.instance()
    named = parts.get("layerName") or isinstance(parts.get("layerId"), int)
    # In a workbook of samples or deposits, the table reader finds the sheet with coordinates.
    workbook = layer.storageType() in ("XLSX", "XLS", "ODS") and 1 not in dimensions
    if layer.providerType() != "ogr" or named or workbook:
        return layer
    ogr = registry.providerMetadata("ogr")
    file = ogr.encodeUri({key: part for key, part in parts.items() if key != "subset"})
    names = list(dict.fromkeys(held.name() for held in ogr.querySublayers(file)))
    if len(names) < 2:
        return layer
    # Only now, since it reads every feature of a format that does not declare its geometry.
    wanted = [_GEOMETRIES[dimension] for dimension in dimensions]
    flag = q.Qgis.SublayerQueryFlag
    flags = q.Qgis.SublayerQueryFlags(flag.ResolveGeometryType) | flag.CountFeatures
    fitting = {
        held.name()
        for held in ogr.querySublayers(file, flags)
        if held.featureCount() and q.QgsWkbTypes.geometryType(held.wkbType()) in wanted
    }
    if len(fitting) != 1:
        message = tr(
            "“{name}” holds several layers: {names}. Say which, by adding |layername= and its name "
            "to the path."
        )
        listed = ", ".join(name for name in names if name in fitting or not fitting)
        raise UserError(message.format(name=Path(parts["path"]).name, names=listed))
    [name] = fitting
    options = q.QgsVectorLayer.LayerOptions(context.transformContext(), False)
    options.skipCrsValidation = True  # else QGIS would ask the user for one
    return q.QgsVectorLayer(ogr.encodeUri({**parts, "layerName": name}), name, "ogr", options)
