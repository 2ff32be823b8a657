from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common, geochemistry


class InterpolateAlgorithm(Algorithm):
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

    def parameters(self) -> p.Parameters:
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
        help = tr("The higher it is, the more the nearest sample dominates.")
        yield p.advanced(p.number("POWER", tr("Power"), help, 2, 0, 20))
        help = tr("How many samples each cell draws on.")
        yield p.advanced(p.number("NEIGHBOURS", tr("Neighbours"), help, 12, 1, 1000, whole=True))
        help = tr(
            "Ground farther than this from any sample has no data, in metres. If not set, three "
            "sample spacings."
        )
        yield p.advanced(p.metres("MAX_DISTANCE", tr("Maximum distance"), help))
        yield from map(p.advanced, _variogram())
        yield geochemistry.skip_absent()
        yield geochemistry.name()
        help = tr("A band for each field, in the field's unit.")
        yield p.raster_output("OUTPUT", tr("Interpolated elements"), help)
        help = tr(
            "Kriging's standard deviation, a band for each field. For concentrations it is of "
            "natural logarithms: 0.4 is a factor of 1.5."
        )
        yield p.on_request(p.raster_output("ERROR", tr("Kriging error"), help))
        help = tr("The variograms, and how well each method estimates samples that are left out.")
        yield p.on_request(p.report(help))

    def execute(self, form: Form) -> p.Results:
        estimate, error = api.grid_samples(
            form.layer("INPUT", fields=True),
            form.grid(),
            form.texts("FIELDS"),
            method=("inverse distance", "kriging")[form.choice("METHOD")],
            power=form.number("POWER"),
            neighbours=form.integer("NEIGHBOURS"),
            max_distance=form.optional_number("MAX_DISTANCE"),
            signed=form.choice("VALUES") == 1,
            variogram="exponential" if form.choice("VARIOGRAM") else "spherical",
            nugget=form.optional_number("NUGGET"),
            sill=form.optional_number("SILL"),
            range=form.optional_number("RANGE"),
            skip_absent=form.switch("SKIP_ABSENT"),
            name=form.text("NAME"),
            error=form.wants("ERROR"),
            report=form.paths.get("REPORT"),
        )
        return {"OUTPUT": estimate, "ERROR": error}


def _variogram() -> p.Parameters:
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
