"""Where a run's outputs are to go, and whether they safely can."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from qgis import core as q

from ..api.rasters import require_geotiff
from ..core.errors import UserError
from ..core.runtime.claims import identity, overlap
from ..core.runtime.text import tr
from ..core.vector.reading import contents
from ..core.vector.writing import refuse_unwritable
from .form import Form
from .layers.copies import Origin

_NOT_A_FILE = re.compile(rf"\w{{2,}}:|{q.QgsProcessing.TEMPORARY_OUTPUT}$")  # memory:, ogr:, …


def file_for(form: Form, output: q.QgsProcessingDestinationParameter) -> str:
    """Its path; empty for a folder, and for features that go to memory or into a database."""
    name, kind = output.name(), output.type()
    if kind == "folderDestination":
        return ""
    if kind == "fileDestination":
        return form.output_file(name)
    given = form.raw(name)
    appended = isinstance(given, q.QgsProcessingOutputLayerDefinition) and given.useRemapping()
    if kind == "sink" and (appended or _NOT_A_FILE.match(form.destination(name) or "memory:")):
        return ""
    path = form.algorithm.parameterAsOutputLayer(form.parameters, name, form.context)
    if kind == "sink":
        path = path if Path(path).suffix else f"{path}.gpkg"
        refuse_unwritable(Path(path))
    else:
        require_geotiff(path)
    return path


def table_for(form: Form, name: str) -> tuple[str, str] | None:
    """The file and the layer of a destination like `ogr:dbname='a.gpkg' table="b"`."""
    provider, _, address = form.destination(name).partition(":")
    if provider != "ogr":
        return None
    uri = q.QgsDataSourceUri(address)
    if not (uri.database() and uri.table()):  # QGIS would replace the whole file
        message = tr("Give {name} as a file, or as: ogr:dbname='file.gpkg' table=\"layer\"")
        raise UserError(message.format(name=name))
    return uri.database(), uri.table()


def refuse_open(paths: Iterable[str], in_project: Iterable[Origin]) -> None:
    """QGIS would go on showing the earlier file, and write its notes beside the new one."""
    earlier = {identity(path): path for path in paths if Path(path).is_file()}
    for layer in in_project if earlier else ():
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
