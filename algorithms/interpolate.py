from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common, geochemistry

if TYPE_CHECKING:
    from ..core.assays.survey import Survey
    from ..core.gridding.kriging import Kriging
    from ..provider.run import Run


class Interpolate(Algorithm):
    key = "interpolate"
    section = "geochemistry"
    title = tr("Interpolate samples")
    summary = tr(
        "Grids many elements at once from the nearest samples that have each one, by inverse "
        "distance or by ordinary kriging. Repeats at one position are averaged, and ground far "
        "from every sample is left without data.\n"
        "Concentrations are averaged as logarithms, and values below detection are read as Import "
        "assays reads them. For stream sediments, use Catchments of stream sediments."
    )
    keywords = "idw, inverse distance, kriging, variogram, grid, elements"

    def parameters(self) -> Iterator[Any]:
        yield from geochemistry.samples()
        yield common.grid()
        help = tr(
            "Signed measurements, such as magnetic anomalies or scores, are averaged as they are."
        )
        yield p.choice(
            "VALUES", tr("The values are"), help, [tr("Concentrations"), tr("Signed measurements")]
        )
        help = tr(
            "Inverse distance keeps every peak. Kriging smooths away as much as the samples show "
            "to be noise, and maps its error."
        )
        methods = [tr("Inverse distance"), tr("Ordinary kriging")]
        yield p.choice("METHOD", tr("Method"), help, methods)
        yield p.advanced(
            p.number(
                "POWER",
                tr("Power"),
                tr("The higher it is, the more the nearest sample dominates."),
                2,
                0,
                20,
            )
        )
        yield p.advanced(
            p.number(
                "NEIGHBOURS",
                tr("Neighbours"),
                tr("How many samples each cell draws on."),
                12,
                1,
                1000,
                whole=True,
            )
        )
        help = tr(
            "Ground farther than this from any sample has no data, in metres. If not set, three "
            "sample spacings."
        )
        yield p.advanced(p.metres("MAX_DISTANCE", tr("Maximum distance"), help))
        yield from map(p.advanced, _variogram())
        yield geochemistry.skip_absent()
        yield geochemistry.name()
        yield p.raster_output(
            "OUTPUT", tr("Interpolated elements"), tr("A band for each field, in the field's unit.")
        )
        help = tr(
            "Kriging's standard deviation, a band for each field. For concentrations it is of "
            "natural logarithms: 0.4 is a factor of 1.5."
        )
        yield p.on_request(p.raster_output("ERROR", tr("Kriging error"), help))
        help = tr("The variograms, and how well each method estimates samples that are left out.")
        yield p.on_request(p.report(help))

    def execute(self, run: Run) -> None:
        from ..core.assays.survey import read_survey
        from ..core.gridding.inverse_distance import interpolate

        grid, kriged = run.grid(), run.choice("METHOD") == 1
        layer, fields = run.samples("INPUT", "FIELDS")
        fields = geochemistry.without_absent(run, fields, list(layer.columns))
        survey = read_survey(layer, grid, fields, signed=run.choice("VALUES") == 1)
        del layer  # millions of rows may be in it
        power, reach = run.number("POWER"), run.optional_number("MAX_DISTANCE")
        if kriged or run.wants("ERROR") or run.wants("REPORT"):
            kriging = _fit(run, survey)
        raster = (
            kriging.estimate(grid, reach)
            if kriged
            else interpolate(survey, grid, power, run.integer("NEIGHBOURS"), reach)
        )
        share = 1 / (1 + run.wants("ERROR") + run.wants("REPORT"))
        with progress.stage(0, share):
            run.write_raster("OUTPUT", geochemistry.named(run, raster))
        if run.wants("ERROR"):
            if not kriged:
                message = tr("The error map is kriging's. That of inverse distance is greater.")
                progress.note(message, warning=True)
            with progress.stage(share, 2 * share):
                run.write_raster("ERROR", geochemistry.named(run, kriging.error(grid, reach)))
        if run.wants("REPORT"):
            from ..core.report.pages.gridding import write_gridding_report

            with progress.stage(1 - share, 1):
                write_gridding_report(run.paths["REPORT"], kriging, power, run.record())


def _variogram() -> Iterator[Any]:
    help = tr("For kriging. A spherical one levels off at the range; an exponential one nears it.")
    yield p.choice("VARIOGRAM", tr("Variogram"), help, [tr("Spherical"), tr("Exponential")])
    help = tr(
        "The variance of samples that lie side by side. For concentrations, it is of natural "
        "logarithms. If not set, it is fitted for each field."
    )
    yield p.number("NUGGET", tr("Nugget"), help, None, 0, 1e30)
    help = tr("How far the variogram rises above the nugget. If not set, it is fitted.")
    yield p.number("SILL", tr("Partial sill"), help, None, 0, 1e30)
    help = tr(
        "In metres: where the variogram reaches its sill, or an exponential one 95% of it. If not "
        "set, it is fitted."
    )
    yield p.metres("RANGE", tr("Range"), help)


def _fit(run: Run, survey: Survey) -> Kriging:
    from ..core.gridding.kriging import Kriging
    from ..core.gridding.variograms import SHAPES

    nugget, sill, range_ = (run.optional_number(name) for name in ("NUGGET", "SILL", "RANGE"))
    shape = SHAPES[run.choice("VARIOGRAM")]
    return Kriging.fit(survey, shape, nugget, sill, range_, run.integer("NEIGHBOURS"))
