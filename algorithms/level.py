from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.errors import UserError
from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common, geochemistry

if TYPE_CHECKING:
    from ..provider.run import Run


class Level(Algorithm):
    key = "level"
    section = "geochemistry"
    title = tr("Level surveys and rock units")
    summary = tr(
        "Removes the steps between surveys, laboratories or years, so that a merged map shows the "
        "ground. Surveys are compared where they meet or overlap, so real regional differences "
        "stay. The largest survey keeps its values.\n"
        "Levelling by rock unit gives each unit the same median and spread, so that a rock that is "
        "naturally rich is no anomaly. With both, the surveys are levelled first."
    )
    keywords = "leveling, levelling, merge, laboratory, batch, background, lithology"

    def parameters(self) -> Iterator[Any]:
        yield from geochemistry.samples()
        help = tr("The field that names each sample's survey, laboratory or year.")
        yield p.optional(p.field("BY", tr("Survey field"), help, "INPUT"))
        help = tr("The polygons of a geological map, to level each unit's background.")
        yield p.optional(p.features("UNITS", tr("Rock units"), help, p.POLYGONS))
        yield p.optional(common.unit_field("UNIT_FIELD", "UNITS"))
        help = tr("The same points and columns, with the elements levelled in their own units.")
        yield p.vector_output("OUTPUT", tr("Levelled samples"), help, p.POINTS)
        yield p.report(tr("The factors, and each element before and after."))

    def execute(self, run: Run) -> None:
        from ..core.assays.sample_layers import grid_of_samples
        from ..core.assays.survey import read_survey
        from ..core.evidence.geology import Geology
        from ..core.geochemistry import levelling
        from ..provider.styles import qml as styles

        by, field = run.text("BY"), run.text("UNIT_FIELD")
        if not (by or run.given("UNITS")):
            raise UserError(tr("Choose the field that names the surveys, or give rock units."))
        if run.given("UNITS") and not field:
            raise UserError(tr("Choose the field that names the rock units."))
        samples, fields = geochemistry.read_samples(run)
        grid, surveys, units = grid_of_samples(samples), None, None
        survey = read_survey(samples, grid, fields)
        with progress.stage(0, 0.3):
            if by:
                surveys = levelling.level_surveys(survey, samples.column(by))
                survey = surveys.after
            if run.given("UNITS"):
                geology = Geology.read(run.layer("UNITS", [field]), field, grid)
                units = levelling.level_units(survey, geology)
                survey = units.after
        run.write_layer("OUTPUT", levelling.levelled_layer(samples, survey), styles.dots())
        if run.wants("REPORT"):
            from ..core.report.pages.levelling import write_levelling_report

            with progress.stage(0.3, 1):
                write_levelling_report(run.paths["REPORT"], surveys, units, grid, run.record())
