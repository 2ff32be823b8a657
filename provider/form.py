"""What the user filled in: an algorithm's layers in core's terms, and the outputs wanted."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from qgis import core as q

from ..core.errors import UserError
from ..core.raster import Source
from ..core.runtime.files import scratch
from ..core.runtime.text import tr
from ..core.vector import Layer
from .layers.copies import LayerCopy, VectorCopy
from .layers.features import read_layer
from .layers.rasters import read_raster
from .layers.snapshot import Snapshot
from .values import Values, needed


class Form(Values):
    """Fields are slow to read, so a layer has them only if they are asked for."""

    def __init__(
        self,
        algorithm: q.QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: q.QgsProcessingContext,
        snapshot: Snapshot,
    ) -> None:
        super().__init__(algorithm, parameters, context, snapshot)
        self.paths: dict[str, Path] = {}  # where to write each file that was asked for
        self.cleanup = ExitStack()  # ends with the run

    def wants(self, name: str) -> bool:
        """Whether this output was asked for."""
        flags = self.algorithm.parameterDefinition(name).flags()
        required = not flags & q.QgsProcessingParameterDefinition.Flag.FlagOptional
        return required or bool(self.destination(name))

    def destination(self, name: str) -> str:
        value = self.raw(name)
        if isinstance(value, q.QgsProcessingOutputLayerDefinition):
            value = value.sink.valueAsString(self.context.expressionContext())[0]
        return str(value or "")

    def layers(self, name: str, fields: bool = False, where: str = "") -> list[Layer]:
        """`where` is a QGIS expression."""
        named = self._fields_named_of(name)
        return [
            read_layer(_as_vector(copy), fields or bool(named), named, where)
            for copy in self.snapshot.layers[name]
        ]

    def optional_layer(self, name: str, fields: bool = False, where: str = "") -> Layer | None:
        layers = self.layers(name, fields, where)
        return layers[0] if layers else None

    def layer(self, name: str, fields: bool = False, where: str = "") -> Layer:
        return needed(self.optional_layer(name, fields, where), name)

    def _fields_named_of(self, layer: str) -> list[str]:
        """Those that the form's other parameters have chosen."""
        return [
            field
            for definition in self.algorithm.parameterDefinitions()
            if definition.type() == "field" and definition.parentLayerParameterName() == layer
            for field in self.texts(definition.name())
        ]

    def rasters(self, name: str, picture: bool = False) -> list[Source]:
        return [read_raster(copy, self._scratch, picture) for copy in self.snapshot.layers[name]]

    def optional_raster(self, name: str, picture: bool = False) -> Source | None:
        rasters = self.rasters(name, picture)
        return rasters[0] if rasters else None

    def raster(self, name: str) -> Source:
        return needed(self.optional_raster(name), name)

    def layers_or_rasters(self, name: str) -> list[Layer | Source]:
        return [
            read_layer(copy) if isinstance(copy, VectorCopy) else read_raster(copy, self._scratch)
            for copy in self.snapshot.layers[name]
        ]

    def optional_grid(self) -> Source | None:
        return self.optional_raster("GRID", picture=True)

    def grid(self) -> Source:
        return needed(self.optional_grid(), "GRID")

    def _scratch(self) -> Path:
        return self.cleanup.enter_context(scratch())

    def locations(self) -> Iterator[tuple[str, str]]:
        """Each input's file, and its layer in it, which no output may replace."""
        for definition in self.algorithm.parameterDefinitions():
            if definition.type() == "file" and self.given(definition.name()):
                yield self.file(definition.name()), ""
            for layer in self.snapshot.layers.get(definition.name(), ()):
                if layer.origin.path:
                    yield layer.origin.path, layer.origin.table
                yield from ((path, "") for path in layer.draws_on)

    def described(self) -> list[tuple[str, str]]:
        """Each input as `qgis_process` would take it, without any password."""
        rows = [(tr("Algorithm"), self.algorithm.id())]
        for definition in self.algorithm.parameterDefinitions():
            name = definition.name()
            value = self.raw(name) if self.given(name) else definition.defaultValue()
            if layers := self.snapshot.layers.get(name):
                selected = getattr(value, "selectedFeaturesOnly", False)
                remark = tr(" (selected features)") if selected else ""
                rows += [(name, layer.origin.public + remark) for layer in layers]
            elif value is not None and not definition.isDestination():
                rows.append((name, _as_typed(value)))
        return rows


def _as_typed(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value))
    text = value.authid() if isinstance(value, q.QgsCoordinateReferenceSystem) else str(value)
    return re.sub(r"(?<=://)[^/@]*@", "", text)


def _as_vector(layer: LayerCopy) -> VectorCopy:
    if not isinstance(layer, VectorCopy):
        raise UserError(tr("“{name}” is not a vector layer.").format(name=layer.name))
    return layer
