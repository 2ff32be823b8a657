from __future__ import annotations

from qgis.core import QgsProcessingParameterCrs

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form


class ImportGridAlgorithm(Algorithm):
    key = "importgrid"
    section = "geophysics"
    title = tr("Import Geosoft grid")
    summary = tr(
        "Converts a Geosoft (Oasis montaj) binary grid, which QGIS cannot open, to a GeoTIFF. "
        "Every cell keeps its value and its place, and dummies become no data.\n"
        "Keep the .grd.xml file beside the grid: the CRS is read from it."
    )
    keywords = "Geosoft, Oasis montaj, grd, convert, magnetics, gravity, radiometrics"
    working_time = 0.95

    def parameters(self) -> p.Parameters:
        help = tr("A .grd file of any number type: compressed or not, rotated or not.")
        yield p.file("INPUT", tr("Geosoft grid"), help, "Geosoft (*.grd *.GRD)")
        help = tr("Needed only if the grid has no .xml file, or that file names no CRS.")
        yield p.described(QgsProcessingParameterCrs("CRS", tr("CRS"), optional=True), help)
        yield p.raster_output("OUTPUT", tr("Grid"), tr("One band, named after the file."))

    def execute(self, form: Form) -> p.Results:
        api.import_geosoft(form.file("INPUT"), form.paths["OUTPUT"], form.crs("CRS"))
        return {}
