from __future__ import annotations

from qgis.core import QgsProcessingParameterCrs, QgsProcessingParameterExtent

from .. import api
from ..core.errors import UserError
from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common


class StudyGridAlgorithm(Algorithm):
    key = "grid"
    section = "evidence"
    title = tr("Study grid")
    summary = tr(
        "Makes the cells that all evidence will share, from an outline or an extent. Cells "
        "outside the outline have no data.\n"
        "If the input is in degrees or Web Mercator, a UTM zone or an equal-area CRS is chosen, "
        "so that lengths and areas are true."
    )
    keywords = "raster, cells, template, mask"

    def parameters(self) -> p.Parameters:
        help = tr("Polygons that outline the ground to map.")
        yield p.optional(p.features("AREA", tr("Study area"), help, p.POLYGONS))
        extent = QgsProcessingParameterExtent("EXTENT", tr("Or an extent"), optional=True)
        yield p.described(extent, tr("A rectangle, in place of polygons."))
        yield common.cell_size()
        help = tr("If given, the suggested cell is small enough to part most of them.")
        yield p.optional(p.features("DEPOSITS", tr("Known deposits"), help, p.POINTS, p.POLYGONS))
        crs = QgsProcessingParameterCrs("CRS", tr("CRS"), optional=True)
        help = tr(
            "A projected CRS. If not set, the input's if it is in true lengths, or else a fitting "
            "one."
        )
        yield p.advanced(p.described(crs, help))
        yield p.raster_output("OUTPUT", tr("Study grid"), tr("1 inside the study area."))

    def execute(self, form: Form) -> p.Results:
        if not (form.given("AREA") or form.given("EXTENT")):
            raise UserError(tr("Give a study area or an extent."))
        if form.given("AREA") and form.given("EXTENT"):
            progress.note(tr("The study area is used, and the extent is not."), warning=True)
        grid = api.make_grid(
            form.polygons("AREA") if form.given("AREA") else form.extent("EXTENT"),
            form.optional_number("CELL_SIZE"),
            crs=form.crs("CRS"),
            deposits=form.optional_layer("DEPOSITS"),
            extent_crs=form.crs("EXTENT"),
        )
        return {"OUTPUT": grid}
