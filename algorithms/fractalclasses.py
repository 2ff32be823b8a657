from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.errors import UserError
from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common

if TYPE_CHECKING:
    from ..provider.run import Run


class FractalClasses(Algorithm):
    key = "fractalclasses"
    section = "targets"
    title = tr("Concentration–area classes")
    summary = tr(
        "Cuts any raster into classes by the C-A fractal method: where the plot of log area above "
        "a value against log value bends. Each class holds at least 0.5% of the area."
    )
    keywords = "fractal, C-A, threshold, reclassify, anomaly"

    def parameters(self) -> Iterator[Any]:
        yield from common.scores(tr("Raster"))
        yield p.number("COUNT", tr("Classes"), tr("The papers use four."), 4, 2, 8, whole=True)
        yield p.raster_output("OUTPUT", tr("Classes"), tr("From 1, the lowest."))
        yield p.on_request(
            p.vector_output("TABLE", tr("Table of classes"), tr("Each class's bounds and area.")),
            by_default=True,
        )
        yield p.report(tr("The map of classes, the C-A plot and the table."))

    def execute(self, run: Run) -> None:
        from ..core.geochemistry import fractal
        from ..core.raster.aligning import native
        from ..core.raster.combining import in_true_lengths

        source = run.raster("INPUT")
        scores = common.read_band(run, in_true_lengths(source))
        with progress.stage(0, 0.3):
            classes = fractal.FractalClasses.of(scores, run.integer("COUNT"))
        if not len(classes.breaks):
            raise UserError(
                tr("“{name}” is constant, so it has no classes.").format(name=source.name)
            )
        with progress.stage(0.3, 0.7):
            run.write_raster("OUTPUT", classes.applied_to(common.read_band(run, native(source))))
        if run.wants("TABLE") or run.wants("REPORT"):
            with progress.stage(0.7, 0.9):
                run.write_layer("TABLE", areas := classes.areas(scores))
        if run.wants("REPORT"):
            from ..core.report.pages.short import write_classes_report

            write_classes_report(run.paths["REPORT"], scores, classes, areas, run.record())
