from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common

if TYPE_CHECKING:
    from ..provider.run import Run


class IntersectionDensity(Algorithm):
    key = "intersectiondensity"
    section = "evidence"
    title = tr("Fault intersection density")
    summary = tr(
        "Finds where faults cross or end against each other, and gives their number per square "
        "kilometre.\n"
        "Each junction counts once. Two pieces of one fault that meet end to end are no junction, "
        "nor is a line stored twice."
    )
    keywords = "faults, crossings, junctions"

    def parameters(self) -> Iterator[p.Declared]:
        yield p.features(
            "INPUT",
            tr("Faults"),
            tr("Lines. Merge several layers first to find the crossings between them."),
            p.LINES,
        )
        yield common.grid()
        yield from common.kernel()
        yield p.band_name()
        yield p.raster_output("OUTPUT", tr("Intersection density"), tr("Junctions per km²."))
        yield p.on_request(
            p.vector_output(
                "POINTS", tr("Intersections"), tr("A point at each junction."), p.POINTS
            )
        )

    def execute(self, run: Run) -> None:
        from ..core.evidence.density import density
        from ..core.evidence.intersections import intersections
        from ..core.vector import point_layer, shapes_on
        from ..provider.styles import qml as styles

        grid = run.grid()
        found = intersections([shapes_on(run.layer("INPUT"), grid)])
        progress.note(
            tr("Junctions found: {count:,}.").format(count=len(found.points)), not len(found.points)
        )
        run.write_band(
            density(found, grid, run.optional_number("RADIUS"), run.choice("KERNEL") == 1)
        )
        points = point_layer(
            tr("Intersections"),
            grid.to_crs(found.points),
            grid.crs,
            {"number": found.point_features + 1},
        )
        run.write_layer("POINTS", points, styles.dots(1.6))
