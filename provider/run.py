"""One run of an algorithm: what it returns is saved, styled, and then put in place together."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from qgis import core as q
from qgis.core import QgsProcessingDestinationParameter as Output

from ..api.job import job
from ..api.layers import save_layer
from ..api.rasters import write_raster
from ..core.raster import Raster, Source
from ..core.raster.formats import refuse_geosoft
from ..core.runtime import progress
from ..core.runtime.files import scratch
from ..core.space import datums
from ..core.space.grid import Grid
from ..core.targets.labels import flagged
from ..core.vector import Layer
from ..core.vector.writing import confirm, defused
from . import parameters as p
from .destinations import file_for, refuse_open, refuse_taken, table_for
from .form import Form
from .layers.features import crs_text
from .layers.sinks import fill_sink
from .layers.snapshot import Snapshot, Unopened
from .styles.canvas import load_styled
from .styles.qml import raster_style
from .styles.sidecars import write_styles


class Run:
    def __init__(self, form: Form) -> None:
        self._form = form
        every = form.algorithm.destinationParameterDefinitions()
        self._outputs = [output for output in every if form.wants(output.name())]
        self._styles: dict[str, str] = {}
        self._titles: dict[str, str] = {}

    def perform(self) -> dict[str, Any]:
        """Gives the results, as Processing wants them."""
        snapshot = self._form.snapshot
        if refusal := snapshot.refusal:
            if isinstance(refusal, Unopened):
                refuse_geosoft(refusal.value)
            raise refusal
        snapshot.adopt_clones()
        with self._form.cleanup, datums.choosing(_datum_choices(snapshot)):
            results = self._execute_and_save()
        for order, output in enumerate(self._outputs):
            name = output.name()
            # In the layer tree: features over rasters, and of those the first declared on top.
            height = (100 if output.type() == "sink" else 0) - order
            title, style = self._titles.get(name), self._styles.get(name)
            load_styled(self._form.context, results[name], title, style, height)
        return results

    def _execute_and_save(self) -> dict[str, Any]:
        form, algorithm = self._form, self._form.algorithm
        files = {out.name(): path for out in self._outputs if (path := file_for(form, out))}
        sinks = [out for out in self._outputs if out.type() == "sink" and out.name() not in files]
        inputs = list(form.locations())
        tables = [table for sink in sinks if (table := table_for(form, sink.name()))]
        refuse_taken(tables, inputs)
        with job(files, [path for path, _ in inputs + tables], settings=form.described()) as this:
            refuse_open(files.values(), form.snapshot.in_project)
            form.paths = this.paths
            with progress.stage(0, algorithm.working_time):
                values = dict(algorithm.execute(form))
            self._take_styles(values)
            with progress.stage(algorithm.working_time, 1):
                self._save([out for out in self._outputs if out.name() in files], values)
            styles = {name: self._styles[name] for name in files if name in self._styles}
            write_styles(styles, files, form.paths, form.snapshot, [path for path, _ in inputs])
            progress.advance(1)
            # These cannot be taken back: they come last, and cancelling no longer stops them.
            with progress.reporting(progress.Feedback()):
                filled = {sink.name(): self._fill(sink, values[sink.name()]) for sink in sinks}
        plain = {name: v for name, v in values.items() if isinstance(v, (str, float))}
        numbers = {out.name(): None for out in algorithm.outputDefinitions() if _is_number(out)}
        return {**numbers, **plain, **files, **filled}

    def _take_styles(self, values: dict[str, Any]) -> None:
        for name, value in values.items():
            if isinstance(value, p.Styled):
                values[name], self._styles[name] = value
            if isinstance(values[name], Layer):
                self._titles[name] = values[name].name

    def _save(self, outputs: list[Output], values: dict[str, Any]) -> None:
        """An output that has no value was written by the function itself."""
        for done, output in enumerate(outputs):
            name, value = output.name(), values.get(output.name())
            path = self._form.paths[name]
            with progress.stage(done / len(outputs), (done + 1) / len(outputs)):
                if isinstance(value, Layer):
                    save_layer(value, path, p.DIMENSIONS.get(output.dataType()))
                elif isinstance(value, (Raster, Grid)):
                    write_raster(value, path)
            if output.type() == "rasterDestination":
                self._styles[name], self._titles[name] = raster_style(path), _title(output, path)

    def _fill(self, output: Output, layer: Layer) -> str:
        """Write to memory or into a database. Gives the id by which Processing knows it."""
        form, dimension = self._form, p.DIMENSIONS.get(output.dataType())
        if table := table_for(form, output.name()):
            # QGIS drops an earlier table first, so make sure that the new one fits.
            with scratch(Path(table[0]).parent) as folder:
                save_layer(layer, folder / Path(table[0]).name, dimension)
        if ".csv" in form.destination(output.name()).lower():  # it is being appended to
            layer = defused(layer)
        sink = partial(form.algorithm.parameterAsSink, form.parameters, output.name(), form.context)
        identifier = fill_sink(sink, layer, dimension)
        if table:
            confirm(Path(table[0]), layer.count, table[1])
        return identifier


def _is_number(output: q.QgsProcessingOutputDefinition) -> bool:
    """One that was not measured is given as null."""
    return isinstance(output, q.QgsProcessingOutputNumber)


def _title(output: Output, path: Path) -> str:
    """A band of evidence goes by its own name, and any other raster by its output's."""
    bands = Source(path).bands
    is_evidence = output.name() == "OUTPUT" and len(bands) == 1 and bands[0].kind.traits.evidence
    return flagged(bands[0].name if is_evidence else output.description(), bands[0].verdict)


def _datum_choices(snapshot: Snapshot) -> datums.DatumChoices:
    def wkt(code: str) -> str:
        return crs_text(q.QgsCoordinateReferenceSystem(code))

    operations = [
        datums.CoordinateOperation(wkt(source), wkt(target), pipeline)
        for (source, target), pipeline in snapshot.operations.items()
        if pipeline and wkt(source) and wkt(target)
    ]
    return datums.DatumChoices(tuple(operations), crs_text(snapshot.project_crs))
