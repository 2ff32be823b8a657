"""One run of an algorithm: its outputs are staged, styled, and then put in place together."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from qgis import core as q

from ..core import progress
from ..core.errors import UserError
from ..core.files import staged
from ..core.raster import Raster, Source, write_raster
from ..core.text import tr
from ..core.vector import Layer
from . import parameters as p
from . import styles
from .canvas import load_styled
from .inputs import Inputs
from .writing import write_features, write_file

_Wkb = q.QgsWkbTypes.Type
_GEOMETRY = {p.POINTS: _Wkb.Point, p.POLYGONS: _Wkb.MultiPolygon, p.TABLE: _Wkb.NoGeometry}
_NOT_A_FILE = re.compile(rf"\w{{2,}}:|{q.QgsProcessing.TEMPORARY_OUTPUT}$")  # memory:, ogr:, …


class Run(Inputs):
    paths: dict[str, Path]  # where to write each file that was asked for
    results: dict[str, Any]

    def perform(self, execute: Callable[[Run], None]) -> dict[str, Any]:
        self.results, self._styles, self._titles = {}, {}, {}
        self._sinks: dict[str, Layer] = {}
        definitions = [
            d for d in self.algorithm.destinationParameterDefinitions() if self.wants(d.name())
        ]
        files = {d.name(): path for d in definitions if (path := self._file(d))}
        with staged(dict(files), self.files()) as self.paths:
            execute(self)
            for definition in definitions:
                self._finish(definition)
            progress.advance(1)
        self.results.update(files)
        for order, definition in enumerate(definitions):
            name = definition.name()
            load_styled(
                self.context,
                self.results[name],
                self._titles.get(name),
                self._styles.get(name),
                _height(definition, order),
            )
        return self.results

    def wants(self, name: str) -> bool:
        definition = self.algorithm.parameterDefinition(name)
        required = not definition.flags() & q.QgsProcessingParameterDefinition.Flag.FlagOptional
        return required or bool(self._destination(name))

    def write_raster(self, name: str, raster: Raster) -> None:
        if name in self.paths:
            write_raster(raster, self.paths[name])

    def write_layer(self, name: str, layer: Layer, style: str | None = None) -> None:
        self._sinks[name], self._styles[name], self._titles[name] = layer, style, layer.name

    def record(self) -> list[Any]:
        """A report's last sections."""
        from ..core.report.sections import record

        with progress.stage(1, 1) as notes:
            return list(record(notes, self.described()))

    def _destination(self, name: str) -> str:
        value = self._raw(name)
        if isinstance(value, q.QgsProcessingOutputLayerDefinition):
            value = value.sink.valueAsString(self.context.expressionContext())[0]
        return str(value or "")

    def _file(self, definition: Any) -> str:
        """Its path; empty for features that go to memory or into a database."""
        name, kind = definition.name(), definition.type()
        if kind == "folderDestination":
            return ""
        if kind == "sink" and _NOT_A_FILE.match(self._destination(name) or "memory:"):
            return ""
        path = self._as("FileOutput" if kind == "fileDestination" else "OutputLayer", name)
        if kind == "sink" and not Path(path).suffix:
            return f"{path}.gpkg"
        if kind == "rasterDestination" and Path(path).suffix.lower() not in (".tif", ".tiff"):
            raise UserError(
                tr("Rasters are written as GeoTIFF: end “{path}” in .tif.").format(path=path)
            )
        return path

    def _finish(self, definition: Any) -> None:
        name = definition.name()
        path = self.paths.get(name)
        if path and definition.type() == "rasterDestination":
            self._styles[name], bands = styles.raster_style(path), Source(path).bands
            named = (
                len(bands) == 1
                and definition.name() == "OUTPUT"
                and bands[0].kind not in ("probability", "area")
            )
            self._titles[name] = bands[0].name if named else definition.description()
        elif definition.type() == "sink":
            kind = _GEOMETRY[definition.dataType()]
            if path:
                write_file(self._sinks[name], kind, path, self.context)
            else:
                write_features(
                    self._sinks[name], kind, lambda *schema: self._open_sink(name, *schema), False
                )
        if path and self._styles.get(name):
            path.with_suffix(".qml").write_text(self._styles[name], "utf-8")

    def _open_sink(self, name: str, *schema: Any) -> Any:
        sink, self.results[name] = self.algorithm.parameterAsSink(
            self.parameters, name, self.context, *schema
        )
        return sink


def _height(definition: Any, order: int) -> int:
    """In the layer tree: features over rasters, and of those the first declared on top."""
    return 100 * (definition.type() == "sink") - order
