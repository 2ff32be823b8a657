from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common, geochemistry


class CatchmentsAlgorithm(Algorithm):
    key = "catchments"
    section = "geochemistry"
    title = tr("Catchments of stream sediments")
    summary = tr(
        "Gives each stream sediment the ground that drains to it, less what drains to a sample "
        "upstream, and maps the elements on that ground.\n"
        "Give a raw DEM in any CRS, or basins that are already drawn. Pits, flats, gaps and the "
        "sea need no preparing. Samples are moved onto the nearest stream, and each one's move is "
        "recorded."
    )
    keywords = "watershed, basin, drainage, stream sediment, dem, dilution"
    working_time = 0.6

    def parameters(self) -> p.Parameters:
        yield from geochemistry.samples()
        help = tr("Heights that cover all the ground upstream of the samples.")
        yield p.optional(p.raster("DEM", tr("DEM"), help))
        help = tr(
            "Catchments that are already drawn, in place of a DEM. They are paired with the "
            "samples by a field that both have, or else by position."
        )
        yield p.optional(p.features("BASINS", tr("Or basins"), help, p.POLYGONS))
        help = tr(
            "The farthest that a sample is moved to reach its stream or basin, in metres. If not "
            "set, 250 m or 3 cells of the DEM, whichever is more; for basins, 500 m."
        )
        yield p.metres("SNAP", tr("Snapping distance"), help, 0)
        help = tr(
            "Map what each catchment itself sheds, by taking out the sediment that comes from the "
            "samples upstream. This sharpens anomalies, and the assays' errors too."
        )
        yield p.switch("DILUTION", tr("Correct for dilution"), help, False)
        yield p.advanced(p.optional(common.grid()))
        help = tr(
            "The least that a stream drains. If not set, 0.25 km² or 12 cells of the DEM, and more "
            "for a survey of large rivers."
        )
        yield p.advanced(p.number("STREAM_AREA", tr("Smallest stream (km²)"), help, None, 1e-6))
        yield geochemistry.name()
        help = tr(
            "A polygon for each sample, with its fields, its own area, all the area upstream, and "
            "how far the sample was moved."
        )
        yield p.vector_output("OUTPUT", tr("Catchments"), help, p.POLYGONS)
        help = tr(
            "A band for each field, with each catchment at its sample's value, on the study grid "
            "or else the DEM's cells. Ground that drains to no sample has no data."
        )
        yield p.on_request(p.raster_output("VALUES", tr("Elements by catchment"), help), True)
        help = tr("The DEM's streams, to check the samples against.")
        yield p.on_request(p.vector_output("STREAMS", tr("Streams"), help, p.LINES))

    def execute(self, form: Form) -> p.Results:
        from ..provider.styles import qml

        polygons, values, streams = api.catchments(
            form.layer("INPUT", fields=True),
            form.optional_grid(),
            form.texts("FIELDS"),
            dem=form.optional_raster("DEM"),
            basins=form.optional_layer("BASINS", fields=True),
            snap=form.optional_number("SNAP"),
            stream_km2=form.optional_number("STREAM_AREA"),
            undilute=form.switch("DILUTION"),
            name=form.text("NAME"),
            values=form.wants("VALUES"),
            streams=form.wants("STREAMS"),
        )
        return {
            "OUTPUT": p.Styled(polygons, qml.catchments()),
            "VALUES": values,
            "STREAMS": streams and p.Styled(streams, qml.streams()),
        }
