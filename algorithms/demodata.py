from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProcessingParameterFolderDestination

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common


class DemoDataAlgorithm(Algorithm):
    key = "demodata"
    section = "start"
    title = tr("Make the demo district")
    summary = tr(
        "Writes a synthetic gold district to practise on: faults, intrusions, geology, "
        "stream-sediment assays, magnetics, a DEM, and deposits that follow from them. None of "
        "it is real.\n"
        "Open the QGIS project in the folder, then run Make a prospectivity map."
    )
    keywords = "example, synthetic, tutorial"
    working_time = 1.0

    def parameters(self) -> p.Parameters:
        yield common.seed()
        folder = QgsProcessingParameterFolderDestination("OUTPUT", tr("Folder"))
        help = tr("It receives the layers, and the project demo.qgs that shows them.")
        yield p.described(folder, help)

    def execute(self, form: Form) -> p.Results:
        from ..provider.demo_project import write_demo

        folder = form.output_file("OUTPUT")
        demo = api.make_demo(form.integer("SEED"))
        write_demo(demo, Path(folder))
        return {"OUTPUT": folder}
