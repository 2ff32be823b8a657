from __future__ import annotations

from qgis.core import QgsProcessing

from .. import api
from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common, targeting


class SheetsAlgorithm(Algorithm):
    key = "sheets"
    section = "targets"
    title = tr("Target sheets")
    summary = tr(
        "Makes a PDF to hand over: a first page with the verdict and the whole map, then a page "
        "for each of the best targets.\n"
        "A target's page has a close map, its coordinates, area and host rock, the best assays, "
        "the nearest known deposits, and the reasons and stability that its layer records.\n"
        "To change the pages, save the layout template and open it with Project > Layout Manager, "
        "in a project that holds the same layers."
    )
    keywords = "atlas, layout, pdf, print, report"
    working_time = 1.0
    drawn = ("TARGETS", "INPUT", "LAYERS", "SAMPLES", "DEPOSITS")

    def parameters(self) -> p.Parameters:
        help = tr("Polygons with a field called rank, as Ranked targets makes them.")
        yield p.features("TARGETS", tr("Targets"), help, p.POLYGONS)
        yield from common.scores(tr("Probability or other score"))
        help = tr(
            "Faults, geology or any other layers. Those that are in the project, or have a style "
            "file, keep their style."
        )
        kind = QgsProcessing.SourceType.TypeMapLayer
        yield p.optional(p.layers("LAYERS", tr("Layers to draw"), help, kind))
        help = tr("Points with a column for each element.")
        yield p.optional(p.features("SAMPLES", tr("Samples"), help, p.POINTS))
        yield from map(p.optional, common.deposits())
        help = tr("How many of the best targets get a page.")
        yield p.number("COUNT", tr("Number of sheets"), help, 10, 1, whole=True)
        yield targeting.title()
        help = tr(
            "The field, in one of the layers to draw, that names the rock. If not set, one with a "
            "name such as unit, lithology or formation."
        )
        yield p.advanced(p.optional(p.text("GEOLOGY_FIELD", tr("Host rock field"), help)))
        help = tr("If not set, one with a name such as name, deposit or site.")
        yield p.advanced(p.optional(p.field("NAME_FIELD", tr("Deposit names"), help, "DEPOSITS")))
        help = tr(
            "The assays to list first, separated by commas. The most anomalous others follow."
        )
        yield p.advanced(p.optional(p.text("PATHFINDERS", tr("Pathfinders"), help)))
        yield targeting.sheets("OUTPUT")
        help = tr("The same atlas, to open and change in the layout designer.")
        yield p.on_request(p.file_output("LAYOUT", tr("Layout template"), help, "QPT (*.qpt)"))

    def execute(self, form: Form) -> p.Results:
        from ..provider.atlas.inputs import AtlasInputs

        drawn = AtlasInputs(form)
        with progress.stage(0, 0.3):
            sheets = api.target_sheets(
                form.layer("TARGETS", fields=True),
                form.raster("INPUT"),
                count=form.integer("COUNT"),
                title=form.text("TITLE"),
                geology=drawn.geology,
                geology_field=drawn.geology_field,
                samples=form.optional_layer("SAMPLES", fields=True),
                pathfinders=form.texts("PATHFINDERS"),
                deposits=common.optional_deposits(form),
                name_field=form.text("NAME_FIELD"),
                band=form.integer("BAND"),
            )
        with progress.stage(0.3, 1):
            drawn.write(sheets, form.paths["OUTPUT"], form.paths.get("LAYOUT"))
        return {}
