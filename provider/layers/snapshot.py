"""What a run needs of its layers and its project, copied on the thread that owns them.

The run goes on in another thread, while the user may edit or remove any layer. Nothing here loads
the science, or reads a layer's data, so the window does not freeze.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from itertools import chain
from typing import Any

from qgis import core as q
from qgis.PyQt.QtCore import QThread

from ...core.errors import UserError
from ...core.runtime.text import tr
from ..parameters import expected_by
from .copies import LayerCopy, Origin, RasterCopy, VectorCopy
from .sublayers import fitting_sublayer

_LAYER_TYPES = {"source", "vector", "raster", "layer", "multilayer"}


class Unopened(UserError):
    """QGIS found no layer for a `value`."""

    def __init__(self, parameter: str, value: object) -> None:
        message = tr("The layer for {name} cannot be opened: {value}")
        super().__init__(message.format(name=parameter, value=value))
        self.value = str(value)


class Snapshot:
    """Each parameter's layers, extent or CRS, and the project's layers and datum choices."""

    def __init__(
        self,
        algorithm: q.QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: q.QgsProcessingContext,
        drawn: Collection[str] = (),
    ) -> None:
        self.layers: dict[str, list[LayerCopy]] = {}
        self.extents: dict[str, q.QgsRectangle] = {}
        self.systems: dict[str, q.QgsCoordinateReferenceSystem] = {}
        # Raised when the run starts: from here, `processing.run` would hide the message.
        self.refusal: UserError | None = None
        try:
            for definition in algorithm.parameterDefinitions():
                name, kind = definition.name(), definition.type()
                if kind in _LAYER_TYPES:
                    self.layers[name] = _copies(algorithm, definition, parameters, context, drawn)
                elif kind == "extent":
                    self.extents[name] = algorithm.parameterAsExtent(parameters, name, context)
                    self.systems[name] = algorithm.parameterAsExtentCrs(parameters, name, context)
                elif kind == "crs":
                    self.systems[name] = algorithm.parameterAsCrs(parameters, name, context)
        except UserError as refusal:
            self.refusal = refusal.with_traceback(None)
        project = context.project()
        shown = project.mapLayers().values() if project else ()
        self.in_project = [Origin.of(layer) for layer in shown if layer.isValid()]
        self.ids_in_project = {layer.id() for layer in shown}
        self.project_crs = project.crs() if project else q.QgsCoordinateReferenceSystem()
        self.operations = context.transformContext().coordinateOperations()

    def adopt_clones(self) -> None:
        """Make the clones belong to the calling thread."""
        for layer in chain.from_iterable(self.layers.values()):
            if layer.clone is not None:
                layer.clone.moveToThread(QThread.currentThread())

    def release(self) -> None:
        """A copy keeps its layer's file open."""
        self.layers.clear()


def raw_value(parameters: Mapping[str, Any], name: str, context: q.QgsProcessingContext) -> Any:
    """A parameter's value as it was given; None if it is empty."""
    value = parameters.get(name)
    if isinstance(value, q.QgsProperty):
        value = value.value(context.expressionContext())[0]
    return None if value is None or value == q.NULL or value in ("", []) else value


def _copies(
    algorithm: q.QgsProcessingAlgorithm,
    definition: q.QgsProcessingParameterDefinition,
    parameters: dict[str, Any],
    context: q.QgsProcessingContext,
    drawn: Collection[str],
) -> list[LayerCopy]:
    name, copies = definition.name(), []
    value = raw_value(parameters, name, context)
    # One at a time, since QGIS drops from a list the layers that it cannot open, without a word.
    for item in value if isinstance(value, list) else [value]:
        if item is None or item == "":
            continue
        given = item
        if isinstance(item, q.QgsProcessingFeatureSourceDefinition):
            given = item.source.valueAsString(context.expressionContext())[0]
        for layer in _resolved(algorithm, definition, given, context):
            copy: LayerCopy
            if isinstance(layer, q.QgsVectorLayer):
                expected = expected_by(definition)
                if not _is_chosen_in_project(layer, given, context):
                    layer = fitting_sublayer(layer, expected, context)
                expressions = algorithm.createExpressionContext(parameters, context)
                copy = VectorCopy(layer, item, expected, expressions)
            else:
                copy = (RasterCopy if isinstance(layer, q.QgsRasterLayer) else LayerCopy)(layer)
            if name in drawn:
                copy.clone = layer.clone()
                copy.clone.moveToThread(None)  # so that the run's thread can adopt it
            copies.append(copy)
    return copies


def _resolved(
    algorithm: q.QgsProcessingAlgorithm,
    definition: q.QgsProcessingParameterDefinition,
    value: object,
    context: q.QgsProcessingContext,
) -> list[q.QgsMapLayer]:
    name = definition.name()
    if definition.type() == "multilayer":
        layers = algorithm.parameterAsLayerList({name: value}, name, context)
    elif definition.type() == "raster":
        layers = [algorithm.parameterAsRasterLayer({name: value}, name, context)]
    elif definition.type() == "layer":
        layers = [algorithm.parameterAsLayer({name: value}, name, context)]
    else:
        layers = [algorithm.parameterAsVectorLayer({name: value}, name, context)]
    if not layers or any(layer is None or not layer.isValid() for layer in layers):
        raise Unopened(name, value.source() if isinstance(value, q.QgsMapLayer) else value)
    return layers


def _is_chosen_in_project(
    layer: q.QgsMapLayer, value: object, context: q.QgsProcessingContext
) -> bool:
    """Whether the user picked a layer that she can see, rather than naming a file."""
    project = context.project()
    shown = project is not None and project.mapLayer(layer.id()) is not None
    return shown and (not isinstance(value, str) or value in (layer.id(), layer.name()))
