from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterFolderDestination

from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common

if TYPE_CHECKING:
    from ..provider.run import Run


class DemoData(Algorithm):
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

    def parameters(self) -> Iterator[Any]:
        yield common.seed()
        folder = QgsProcessingParameterFolderDestination("OUTPUT", tr("Folder"))
        yield p.described(
            folder, tr("It receives the layers, and the project demo.qgs that shows them.")
        )

    def execute(self, run: Run) -> None:
        from ..core.demo.district import make_demo
        from ..provider.demo_project import write_demo

        run.results["OUTPUT"] = folder = self.parameterAsFileOutput(
            run.parameters, "OUTPUT", run.context
        )
        with progress.stage(0, 0.6):
            demo = make_demo(run.integer("SEED"))
        with progress.stage(0.6, 1):
            write_demo(demo, Path(folder), run.context)
