"""One run of an algorithm: its outputs are staged, styled, and then put in place together."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis import core as q

from ..core.raster import Raster, Source, write_raster
from ..core.raster.formats import refuse_geosoft
from ..core.runtime import progress
from ..core.runtime.claims import identity
from ..core.runtime.files import scratch, staged
from ..core.runtime.text import tr
from ..core.space import datums
from ..core.targets.labels import flagged
from ..core.vector import Layer
from . import parameters as p
from .destinations import Destinations, refuse_taken
from .layers.copies import RasterCopy
from .layers.features import crs_text
from .layers.sinks import confirm, style_beside, write_features, write_file
from .layers.snapshot import Unopened
from .styles import qml as styles
from .styles.canvas import load_styled

if TYPE_CHECKING:
    from ..core.report.page import Block

_Wkb = q.QgsWkbTypes.Type
_GEOMETRY = {
    p.POINTS: _Wkb.Point,
    p.LINES: _Wkb.LineString,
    p.POLYGONS: _Wkb.MultiPolygon,
    p.TABLE: _Wkb.NoGeometry,
}


class Run(Destinations):
    paths: dict[str, Path]  # where to write each file that was asked for
    results: dict[str, Any]

    def perform(self, execute: Callable[[Run], None]) -> dict[str, Any]:
        if refusal := self.snapshot.refusal:
            if isinstance(refusal, Unopened):
                refuse_geosoft(refusal.value)
            raise refusal
        self.snapshot.adopt_clones()
        with self._cleanup, datums.choosing(self._datum_choices()):
            return self._perform(execute)

    def _datum_choices(self) -> datums.Choices:
        def wkt(code: str) -> str:
            return crs_text(q.QgsCoordinateReferenceSystem(code))

        operations = [
            datums.Operation(wkt(source), wkt(target), pipeline)
            for (source, target), pipeline in self.snapshot.operations.items()
            if pipeline and wkt(source) and wkt(target)
        ]
        return datums.Choices(tuple(operations), crs_text(self.snapshot.project_crs))

    def _perform(self, execute: Callable[[Run], None]) -> dict[str, Any]:
        self.results = {}
        self._styles: dict[str, str | None] = {}
        self._titles: dict[str, str] = {}
        self._sinks: dict[str, Layer] = {}
        definitions = [
            d for d in self.algorithm.destinationParameterDefinitions() if self.wants(d.name())
        ]
        files = {d.name(): path for d in definitions if (path := self._file(d))}
        direct = [d for d in definitions if d.type() == "sink" and d.name() not in files]
        inputs = list(self.locations())
        tables = [table for d in direct if (table := self._table(d.name()))]
        refuse_taken(tables, inputs)
        with staged(dict(files), [path for path, _ in inputs + tables]) as self.paths:
            self._refuse_open(files.values())
            execute(self)
            for definition in definitions:
                if definition.name() in files:
                    self._finish(definition)
            self._write_styles(files, [path for path, _ in inputs])
            progress.advance(1)
            # These cannot be taken back: they come last, and cancelling no longer stops them.
            with progress.reporting(progress.Feedback()):
                for definition in direct:
                    self._write_directly(definition)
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

    def write_raster(self, name: str, raster: Raster) -> None:
        if name in self.paths:
            write_raster(raster, self.paths[name])

    def write_band(self, raster: Raster) -> None:
        """A raster of one band as OUTPUT, under the NAME that the user gave it, if any."""
        [band] = raster.bands
        named = replace(band, name=self.text("NAME") or band.name)
        self.write_raster("OUTPUT", replace(raster, bands=(named,)))

    def write_layer(self, name: str, layer: Layer, style: str | None = None) -> None:
        self._sinks[name], self._styles[name], self._titles[name] = layer, style, layer.name

    def record(self) -> list[Block]:
        """A report's last sections."""
        from ..core.report.sections.shared import record

        with progress.stage(1, 1) as notes:
            return list(record(notes, self.described()))

    def _finish(self, definition: q.QgsProcessingDestinationParameter) -> None:
        name, path = definition.name(), self.paths[definition.name()]
        if definition.type() == "rasterDestination":
            self._styles[name], bands = styles.raster_style(path), Source(path).bands
            named = len(bands) == 1 and name == "OUTPUT" and bands[0].kind.traits.evidence
            title = bands[0].name if named else definition.description()
            self._titles[name] = flagged(title, getattr(bands[0], "verdict", ""))
        elif definition.type() == "sink":
            write_file(self._sinks[name], _GEOMETRY[definition.dataType()], path, self.context)

    def _write_styles(self, files: dict[str, str], inputs: list[str]) -> None:
        written: dict[Path, str | None] = {}
        for name, path in files.items():
            if style := self._styles.get(name):
                target = Path(path).resolve()
                file = target.with_suffix(".qml")
                if self._is_an_input_s_style(target, inputs):
                    message = tr(
                        "“{style}” may style another file, so “{name}” is saved without a style."
                    )
                    progress.note(message.format(style=file.name, name=target.name))
                    continue
                written[file] = shared = style_beside(target, style, written.get(file))
                if shared:
                    self.paths[name].with_suffix(".qml").write_text(shared, "utf-8")

    def _is_an_input_s_style(self, target: Path, inputs: list[str]) -> bool:
        """Files of one stem have one .qml. A raster and a vector layer can share one of ours."""
        file = target.with_suffix(".qml")
        copies = chain.from_iterable(self.snapshot.layers.values())
        rasters = {layer.origin.path for layer in copies if isinstance(layer, RasterCopy)}
        is_raster = target.suffix.lower() in (".tif", ".tiff")
        theirs = file.exists() and not target.exists()
        return any(
            theirs or (path in rasters) == is_raster
            for path in inputs
            if identity(Path(path).parent / f"{Path(path).stem}.qml") == identity(file)
        )

    def _write_directly(self, definition: q.QgsProcessingDestinationParameter) -> None:
        name = definition.name()

        def open_sink(*schema: object) -> q.QgsFeatureSink:
            sink, self.results[name] = self.algorithm.parameterAsSink(
                self.parameters, name, self.context, *schema
            )
            return sink

        kind = _GEOMETRY[definition.dataType()]
        layer, table = self._sinks[name], self._table(name)
        if table:  # QGIS drops an earlier table first, so make sure that the new one fits
            with scratch(Path(table[0]).parent) as folder:
                write_file(layer, kind, folder / Path(table[0]).name, self.context)
        count = write_features(layer, kind, open_sink)
        if table:
            confirm(Path(table[0]), count, table[1])


def _height(definition: q.QgsProcessingDestinationParameter, order: int) -> int:
    """In the layer tree: features over rasters, and of those the first declared on top."""
    return 100 * (definition.type() == "sink") - order
