"""An algorithm's layers, in core's terms."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from qgis import core as q

from ..core.assays.survey import one_row_a_sample
from ..core.errors import UserError
from ..core.raster import Source
from ..core.raster.aligning import study_grid
from ..core.runtime.files import scratch
from ..core.runtime.text import tr
from ..core.space.grid import Grid
from ..core.vector import Layer
from .layers.copies import LayerCopy, VectorCopy
from .layers.features import read_features, read_table
from .layers.rasters import read_raster
from .values import Values, needed


class Inputs(Values):
    def optional_layer(
        self, name: str, fields: Sequence[str] = (), where: str = "", every_field: bool = False
    ) -> Layer | None:
        """With `every_field`, all keep their own types, so that they can be written back."""
        layers = self.layers(name, fields, where, every_field)
        return layers[0] if layers else None

    def layer(
        self, name: str, fields: Sequence[str] = (), where: str = "", every_field: bool = False
    ) -> Layer:
        return needed(self.optional_layer(name, fields, where, every_field), name)

    def layers(
        self, name: str, fields: Sequence[str] = (), where: str = "", every_field: bool = False
    ) -> list[Layer]:
        """A table is read as points, where those are what the parameter asks for."""
        return [_read(source, fields, where, every_field) for source in self._vectors(name)]

    def field_names(self, name: str) -> list[str]:
        """Those of a parameter's layers; none if it is not given."""
        return [field for source in self._vectors(name) for field in source.fields.names()]

    def layers_with(self, name: str, field: str) -> list[Layer]:
        """Each layer, with that field if it has one."""
        return [
            read_features(
                source, [field] if field and source.fields.lookupField(field) >= 0 else []
            )
            for source in self._vectors(name)
        ]

    def optional_samples(
        self, name: str, fields: str, also: Sequence[str] = ()
    ) -> tuple[Layer | None, list[str]]:
        """The layer, with all its fields, which must include `also`; and the chosen `fields`."""
        if not self.given(name):
            return None, []
        every = self.field_names(name)
        wanted = dict.fromkeys([*every, *filter(None, also)])
        return one_row_a_sample(self.layer(name, list(wanted))), self.names(fields, every)

    def samples(self, name: str, fields: str, also: Sequence[str] = ()) -> tuple[Layer, list[str]]:
        layer, chosen = self.optional_samples(name, fields, also)
        return needed(layer, name), chosen

    def optional_raster(self, name: str, picture: bool = False) -> Source | None:
        rasters = self.rasters(name, picture)
        return rasters[0] if rasters else None

    def raster(self, name: str, picture: bool = False) -> Source:
        return needed(self.optional_raster(name, picture), name)

    def rasters(self, name: str, picture: bool = False) -> list[Source]:
        return [read_raster(layer, self.scratch, picture) for layer in self.snapshot.layers[name]]

    def layers_or_rasters(self, name: str) -> list[Layer | Source]:
        return [
            read_features(layer)
            if isinstance(layer, VectorCopy)
            else read_raster(layer, self.scratch)
            for layer in self.snapshot.layers[name]
        ]

    def optional_grid(self) -> Grid | None:
        source = self.optional_raster("GRID", picture=True)
        return study_grid(source) if source else None

    def grid(self) -> Grid:
        return needed(self.optional_grid(), "GRID")

    def scratch(self) -> Path:
        """A new folder that lasts until the run ends."""
        return self._cleanup.enter_context(scratch())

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
            value = self._raw(name) if self.given(name) else definition.defaultValue()
            if layers := self.snapshot.layers.get(name):
                chosen = tr(" (selected features)") * getattr(value, "selectedFeaturesOnly", False)
                rows += [(name, layer.origin.public + chosen) for layer in layers]
            elif value is not None and not definition.isDestination():
                listed = ",".join(map(str, value)) if isinstance(value, list) else None
                shown = (
                    value.authid()
                    if isinstance(value, q.QgsCoordinateReferenceSystem)
                    else str(value)
                )
                rows.append((name, listed or re.sub(r"(?<=://)[^/@]*@", "", shown)))
        return rows

    def _vectors(self, name: str) -> list[VectorCopy]:
        return [_as_vector(layer) for layer in self.snapshot.layers[name]]


def _as_vector(layer: LayerCopy) -> VectorCopy:
    if not isinstance(layer, VectorCopy):
        raise UserError(tr("“{name}” is not a vector layer.").format(name=layer.name))
    return layer


def _read(source: VectorCopy, fields: Sequence[str], where: str, every_field: bool) -> Layer:
    if not source.has_geometry and 0 in source.dimensions and 1 not in source.dimensions:
        return read_table(source, where, every_field)
    if every_field:  # but for a GeoPackage's row numbers: an output has its own
        fields = [
            name for name in source.fields.names() if (source.storage, name) != ("GPKG", "fid")
        ]
    return read_features(source, fields, where, every_field)
