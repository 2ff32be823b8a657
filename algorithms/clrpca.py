from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import composition, geochemistry

if TYPE_CHECKING:
    from ..provider.run import Run


class ClrPca(Algorithm):
    key = "clrpca"
    section = "geochemistry"
    title = tr("Principal components of log-ratios")
    summary = tr(
        "Finds associations of elements: the principal components of centred log-ratios, which "
        "the columns' units and their closure do not affect.\n"
        "Give samples and a grid, or elements that are already gridded. Elements that most "
        "samples lack are left out, and the log says which."
    )
    keywords = "pca, clr, compositional, biplot, Beishan"

    def parameters(self) -> Iterator[Any]:
        yield from composition.parameters()
        yield p.number(
            "COMPONENTS", tr("Components"), tr("How many to keep."), 3, 1, 100, whole=True
        )
        yield geochemistry.name()
        yield p.raster_output(
            "OUTPUT", tr("Principal components"), tr("A band for each component.")
        )
        yield p.report(tr("The biplot, the scree plot and the loadings."))
        yield p.on_request(
            p.vector_output(
                "SCORES",
                tr("Scores"),
                tr("The samples, with their score on each component."),
                p.POINTS,
            )
        )
        yield p.on_request(
            p.vector_output("LOADINGS", tr("Loadings"), tr("A row for each element."))
        )

    def execute(self, run: Run) -> None:
        from ..core.geochemistry.logratios import Components
        from ..provider.styles import qml as styles

        elements = composition.read(run)
        components = Components.fit(elements.logs, elements.names, run.integer("COMPONENTS"))
        run.write_raster("OUTPUT", geochemistry.named(run, elements.raster(components)))
        run.write_layer("LOADINGS", components.table())
        if run.wants("SCORES"):
            run.write_layer("SCORES", elements.points(components), styles.dots())
        if run.wants("REPORT"):
            from ..core.report.pages.short import write_components_report

            scores = components.scores(elements.logs[:: len(elements.logs) // 3000 + 1])
            write_components_report(run.paths["REPORT"], components, scores, run.record())
