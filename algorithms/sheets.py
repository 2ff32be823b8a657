from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessing

from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common

if TYPE_CHECKING:
    from ..core.vector import Layer
    from ..provider.run import Run


class Sheets(Algorithm):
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
    drawn = ("TARGETS", "INPUT", "LAYERS", "SAMPLES", "DEPOSITS")

    def parameters(self) -> Iterator[Any]:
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
        yield title()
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
        yield output("OUTPUT")
        help = tr("The same atlas, to open and change in the layout designer.")
        yield p.on_request(p.file_output("LAYOUT", tr("Layout template"), help, "QPT (*.qpt)"))

    def execute(self, run: Run) -> None:
        from ..core.raster.combining import in_true_lengths
        from ..core.report.sheets import compose_sheets
        from ..provider.atlas import printing as atlas
        from ..provider.atlas.inputs import AtlasInputs

        with progress.stage(0, 0.3):
            given = AtlasInputs(run, named_deposits(run, run.text("NAME_FIELD")))
            scores = common.read_band(run, in_true_lengths(run.raster("INPUT")))
            sheets = compose_sheets(
                given.targets, scores, given.dossier, None, run.integer("COUNT")
            )
        with progress.stage(0.3, 1):
            atlas.write_pdf(run.paths["OUTPUT"], sheets, lambda: given.to_draw(sheets))
        if run.wants("LAYOUT"):
            atlas.write_template(run.paths["LAYOUT"], sheets, given.to_link, given.ids)


def title() -> Any:
    help = tr("The project's name, which heads each page.")
    return p.optional(p.text("TITLE", tr("Title"), help))


def output(name: str = "SHEETS") -> Any:
    help = tr(
        "A PDF to hand over: the verdict and the map, then a page for each of the best targets."
    )
    parameter = p.file_output(name, tr("Target sheets"), help, "PDF (*.pdf)")
    return parameter if name == "OUTPUT" else p.on_request(parameter)


def named_deposits(run: Run, field: str = "") -> Layer | None:
    """The deposits with their names: from this `field`, or else from the likeliest."""
    from ..core.report.backdrop import DEPOSIT_NAMES, likely_field

    field = field or likely_field(run.field_names("DEPOSITS"), DEPOSIT_NAMES)
    return run.optional_layer("DEPOSITS", [field] if field else [], run.text("DEPOSIT_FILTER"))
