"""What the user filled in: an algorithm's values, its layers as core's, and the outputs wanted.

QGIS imports this as it starts, so numpy and GDAL are loaded only when a value needs them.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from qgis import core as q

from ..core.errors import UserError
from ..core.runtime.text import split_names, tr
from .layers.copies import LayerCopy, VectorCopy
from .layers.snapshot import Snapshot, raw_value

if TYPE_CHECKING:
    from ..core.raster import Source
    from ..core.vector import Layer

_Value = TypeVar("_Value")


class Form:
    """A reader whose name begins with `optional` gives None for what is not given.

    The others refuse that, unless there is a default, or an empty list or text will do.
    """

    def __init__(
        self,
        algorithm: q.QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: q.QgsProcessingContext,
        snapshot: Snapshot,
    ) -> None:
        self.algorithm, self.parameters, self.context = algorithm, parameters, context
        self.snapshot = snapshot
        self.paths: dict[str, Path] = {}  # where to write each file that was asked for
        self.cleanup = ExitStack()  # ends with the run

    def _as(self, kind: str, name: str) -> Any:
        return getattr(self.algorithm, f"parameterAs{kind}")(self.parameters, name, self.context)

    def raw(self, name: str) -> Any:
        return raw_value(self.parameters, name, self.context)

    def given(self, name: str) -> bool:
        return self.raw(name) is not None

    def optional_number(self, name: str) -> float | None:
        if not self.given(name):
            return self.algorithm.parameterDefinition(name).defaultValue()
        value = self._as("Double", name)
        if not math.isfinite(value):
            raise UserError(tr("{name} must be a number.").format(name=name))
        return value

    def optional_integer(self, name: str) -> int | None:
        value = self.optional_number(name)
        return None if value is None else round(value)

    def number(self, name: str) -> float:
        return _needed(self.optional_number(name), name)

    def integer(self, name: str) -> int:
        return _needed(self.optional_integer(name), name)

    def switch(self, name: str) -> bool:
        if not self.given(name):
            return bool(self.algorithm.parameterDefinition(name).defaultValue())
        word = self.raw(name)  # QGIS would read "no" as true
        return str(word).lower() not in ("no", "off") and self._as("Boolean", name)

    def choice(self, name: str) -> int:
        return self._as("Enum", name)

    def choices(self, name: str) -> list[int]:
        return self._as("Enums", name)

    def text(self, name: str) -> str:
        return self._as("String", name).strip()

    def file(self, name: str) -> str:
        return self._as("File", name)

    def output_file(self, name: str) -> str:
        return self._as("FileOutput", name)

    def crs(self, name: str) -> str:
        from .layers.features import crs_text

        return crs_text(self.snapshot.systems[name])

    def extent(self, name: str) -> tuple[float, float, float, float]:
        """West, south, east and north. Across the 180th meridian, west is the greater."""
        from ..core.space.crs import is_geographic

        box = self.snapshot.extents[name]
        west, east = box.xMinimum(), box.xMaximum()
        # QGIS would read "179,-179,…" as the long way round.
        typed_so = re.match(r"\s*[\d.]+\s*,\s*-", str(self.raw(name)))
        if typed_so and is_geographic(self.crs(name)) and east - west > 180:
            west, east = east, west
        return west, box.yMinimum(), east, box.yMaximum()

    def matrix(self, name: str, width: int) -> list[list[str]]:
        """Its rows that are not empty."""
        raw = self.raw(name)
        if isinstance(raw, list) and isinstance(raw[0], list):  # rows, which may be short
            flat = [cell for row in raw for cell in row + [""] * (width - len(row))]
        else:
            flat = self._as("Matrix", name)
        cells = ["" if cell is None or cell == q.NULL else str(cell).strip() for cell in flat]
        cells += [""] * (-len(cells) % width)
        rows = [cells[start : start + width] for start in range(0, len(cells), width)]
        return [row for row in rows if any(row)]

    def texts(self, name: str) -> list[str]:
        """A list as it is; or the one text, not yet split at its commas."""
        raw = self.raw(name)
        items = map(str, raw) if isinstance(raw, (list, tuple)) else [self.text(name)]
        return [item for item in items if item.strip()]

    def words(self, name: str) -> list[str]:
        """A list; or text that is parted by commas, semicolons or spaces."""
        return " ".join(split_names(self.texts(name))).split()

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
        """Fields are slow to read, so they come only if asked for. `where` is a QGIS expression."""
        named = self._fields_named_of(name)
        return [_read_layer(copy, fields, named, where) for copy in self.snapshot.layers[name]]

    def optional_layer(self, name: str, fields: bool = False, where: str = "") -> Layer | None:
        layers = self.layers(name, fields, where)
        return layers[0] if layers else None

    def layer(self, name: str, fields: bool = False, where: str = "") -> Layer:
        return _needed(self.optional_layer(name, fields, where), name)

    def polygons(self, name: str) -> Layer:
        """QGIS does not check the geometries of a layer that is given by its path."""
        from ..core.vector.polygons import require_polygons
        from ..core.vector.shapes import flatten

        layer = self.layer(name)
        require_polygons(flatten(layer))
        return layer

    def _fields_named_of(self, layer: str) -> list[str]:
        """Those that the form's other parameters have chosen."""
        return [
            field
            for definition in self.algorithm.parameterDefinitions()
            if definition.type() == "field" and definition.parentLayerParameterName() == layer
            for field in self.texts(definition.name())
        ]

    def rasters(self, name: str, picture: bool = False) -> list[Source]:
        return [self._read_raster(copy, picture) for copy in self.snapshot.layers[name]]

    def optional_raster(self, name: str, picture: bool = False) -> Source | None:
        rasters = self.rasters(name, picture)
        return rasters[0] if rasters else None

    def raster(self, name: str) -> Source:
        return _needed(self.optional_raster(name), name)

    def layers_or_rasters(self, name: str) -> list[Layer | Source]:
        return [
            _read_layer(copy) if isinstance(copy, VectorCopy) else self._read_raster(copy)
            for copy in self.snapshot.layers[name]
        ]

    def optional_grid(self) -> Source | None:
        return self.optional_raster("GRID", picture=True)

    def grid(self) -> Source:
        return _needed(self.optional_grid(), "GRID")

    def _read_raster(self, copy: LayerCopy, picture: bool = False) -> Source:
        from ..core.runtime.files import scratch
        from .layers.rasters import read_raster

        return read_raster(copy, lambda: self.cleanup.enter_context(scratch()), picture)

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


def _needed(value: _Value | None, name: str) -> _Value:
    if value is None:
        raise UserError(tr("{name} is needed, but was not given.").format(name=name))
    return value


def _as_typed(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value))
    text = value.authid() if isinstance(value, q.QgsCoordinateReferenceSystem) else str(value)
    return re.sub(r"(?<=://)[^/@]*@", "", text)


def _read_layer(
    copy: LayerCopy, fields: bool = False, named: Sequence[str] = (), where: str = ""
) -> Layer:
    from .layers.features import read_layer

    if not isinstance(copy, VectorCopy):
        raise UserError(tr("“{name}” is not a vector layer.").format(name=copy.name))
    return read_layer(copy, fields or bool(named), named, where)
