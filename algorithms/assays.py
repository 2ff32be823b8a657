from __future__ import annotations

from qgis.core import QgsProcessingParameterCrs

from .. import api
from ..core.errors import UserError
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form


class AssaysAlgorithm(Algorithm):
    key = "assays"
    section = "geochemistry"
    title = tr("Import assays")
    summary = tr(
        "Reads a CSV, text, ASEG-GDF2 or spreadsheet file as points with clean numbers. It copes "
        "with several header rows, decimal commas, UTM zones by row, columns of qualifiers and "
        "units, and a row for each analyte.\n"
        "A value below detection (<0.2, -0.2, bdl) becomes half the limit or, where other samples "
        "were measured under that limit, what is usual for those. Codes such as -9999 and NSS "
        "become missing. The log and the summary count every change.\n"
        "It also turns any other table with coordinates, such as a list of deposits, into points."
    )
    keywords = "csv, xlsx, laboratory, detection limit, table, points"
    working_time = 0.6

    def parameters(self) -> p.Parameters:
        kinds = f"{tr('Tables')} (*.csv *.txt *.tsv *.dat *.xlsx *.xls *.ods)"
        help = tr("The file as the laboratory or the survey saved it.")
        yield p.file("INPUT", tr("Table"), help, kinds)
        help = tr(
            "The CRS that the table's coordinates are in. Rows that state another zone or "
            "datum are converted to it. Leave it empty if the table has longitudes and "
            "latitudes, or states its CRS."
        )
        yield p.described(QgsProcessingParameterCrs("CRS", tr("CRS"), optional=True), help)
        help = tr("If empty, it is found by its name, such as Easting, X or Longitude.")
        yield p.advanced(p.optional(p.text("X_FIELD", tr("X column"), help)))
        help = tr("If empty, it is found by its name, such as Northing, Y or Latitude.")
        yield p.advanced(p.optional(p.text("Y_FIELD", tr("Y column"), help)))
        help = tr("A spreadsheet's sheet, by name. If empty, the largest with coordinates.")
        yield p.advanced(p.optional(p.text("SHEET", tr("Sheet"), help)))
        marks = [tr("Work it out"), tr("Point"), tr("Comma")]
        help = tr("Needed only if a number such as 1,234 can be read two ways.")
        yield p.advanced(p.choice("DECIMAL", tr("Decimal mark"), help, marks))
        help = tr(
            "A text file's encoding, such as gb18030 or cp1251. If empty, UTF-8, UTF-16 or "
            "Windows-1252."
        )
        yield p.advanced(p.optional(p.text("ENCODING", tr("Encoding"), help)))
        help = tr("Points, with the columns under their own names.")
        yield p.vector_output("OUTPUT", tr("Samples"), help, p.POINTS)
        help = tr(
            "A row for each element: how many values were detected, below detection or missing."
        )
        yield p.on_request(p.vector_output("SUMMARY", tr("Summary"), help), by_default=True)

    def execute(self, form: Form) -> p.Results:
        from ..provider.styles import qml

        if form.given("CRS") and not form.crs("CRS"):
            raise UserError(tr("Choose the CRS that the table's coordinates are in."))
        points, summary = api.import_assays(
            form.file("INPUT"),
            form.crs("CRS"),
            x=form.text("X_FIELD"),
            y=form.text("Y_FIELD"),
            sheet=form.text("SHEET"),
            decimal=("", ".", ",")[form.choice("DECIMAL")],
            encoding=form.text("ENCODING"),
        )
        return {"OUTPUT": p.Styled(points, qml.dots()), "SUMMARY": summary}
