from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import geochemistry


class ClrPcaAlgorithm(Algorithm):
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
    working_time = 0.5

    def parameters(self) -> p.Parameters:
        yield from geochemistry.composition()
        help = tr("How many to keep.")
        yield p.number("COMPONENTS", tr("Components"), help, 3, 1, 100, whole=True)
        yield geochemistry.name()
        help = tr("A band for each component.")
        yield p.raster_output("OUTPUT", tr("Principal components"), help)
        yield p.report(tr("The biplot, the scree plot and the loadings."))
        help = tr("The samples, with their score on each component.")
        yield p.on_request(p.vector_output("SCORES", tr("Scores"), help, p.POINTS))
        help = tr("A row for each element.")
        yield p.on_request(p.vector_output("LOADINGS", tr("Loadings"), help))

    def execute(self, form: Form) -> p.Results:
        from ..provider.styles import qml

        raster, loadings, scores = api.principal_components(
            geochemistry.read_composition(form),
            form.optional_grid(),
            form.texts("FIELDS"),
            form.integer("COMPONENTS"),
            name=form.text("NAME"),
            scores=form.wants("SCORES"),
            report=form.paths.get("REPORT"),
        )
        return {
            "OUTPUT": raster,
            "LOADINGS": loadings,
            "SCORES": scores and p.Styled(scores, qml.dots()),
        }
