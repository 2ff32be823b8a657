"""Where a run's outputs are to go, and whether they safely can."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from qgis import core as q

from ..core.errors import UserError
from ..core.runtime.claims import identity, overlap
from ..core.runtime.text import tr
from ..core.vector.layer import contents
from .inputs import Inputs
from .layers.sinks import check_replaceable

_NOT_A_FILE = re.compile(rf"\w{{2,}}:|{q.QgsProcessing.TEMPORARY_OUTPUT}$")  # memory:, ogr:, …


class Destinations(Inputs):
    def wants(self, name: str) -> bool:
        definition = self.algorithm.parameterDefinition(name)
        required = not definition.flags() & q.QgsProcessingParameterDefinition.Flag.FlagOptional
        return required or bool(self._destination(name))

    def _destination(self, name: str) -> str:
        value = self._raw(name)
        if isinstance(value, q.QgsProcessingOutputLayerDefinition):
            value = value.sink.valueAsString(self.context.expressionContext())[0]
        return str(value or "")

    def _file(self, definition: q.QgsProcessingDestinationParameter) -> str:
        """Its path; empty for features that go to memory or into a database."""
        name, kind = definition.name(), definition.type()
        if kind == "folderDestination":
            return ""
        appended = isinstance(self._raw(name), q.QgsProcessingOutputLayerDefinition) and (
            self._raw(name).useRemapping()
        )
        if kind == "sink" and (appended or _NOT_A_FILE.match(self._destination(name) or "memory:")):
            return ""
        path = self._as("FileOutput" if kind == "fileDestination" else "OutputLayer", name)
        if kind == "sink":
            path = path if Path(path).suffix else f"{path}.gpkg"
            check_replaceable(Path(path))
        if kind == "rasterDestination" and Path(path).suffix.lower() not in (".tif", ".tiff"):
            raise UserError(
                tr("Rasters are written as GeoTIFF: end “{path}” in .tif.").format(path=path)
            )
        return path

    def _table(self, name: str) -> tuple[str, str] | None:
        """The file and the layer of a destination like `ogr:dbname='a.gpkg' table="b"`."""
        provider, _, address = self._destination(name).partition(":")
        if provider != "ogr":
            return None
        uri = q.QgsDataSourceUri(address)
        if not (uri.database() and uri.table()):  # QGIS would replace the whole file
            message = tr("Give {name} as a file, or as: ogr:dbname='file.gpkg' table=\"layer\"")
            raise UserError(message.format(name=name))
        return uri.database(), uri.table()

    def _refuse_open(self, paths: Iterable[str]) -> None:
        """QGIS would go on showing the earlier file, and write its notes beside the new one."""
        earlier = {identity(path): path for path in paths if Path(path).is_file()}
        for layer in self.snapshot.in_project if earlier else ():
            if path := earlier.get(identity(layer.path)):
                message = tr(
                    "“{path}” is open in the project as “{name}”. Remove that layer, or choose "
                    "another file name."
                )
                raise UserError(message.format(path=path, name=layer.name))


def refuse_taken(tables: list[tuple[str, str]], inputs: list[tuple[str, str]]) -> None:
    """An input that names no layer of its file may be any of them."""
    taken = {(identity(path), table.casefold()) for path, table in inputs}
    for path, table in tables:
        key = identity(path), table.casefold()
        if key in taken or ((key[0], "") in taken and table in contents(path)):
            raise overlap(f"{path}|layername={table}")
        taken.add(key)
