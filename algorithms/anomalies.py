from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import geochemistry

if TYPE_CHECKING:
    from ..provider.run import Run


class Anomalies(Algorithm):
    key = "anomalies"
    section = "geochemistry"
    title = tr("Find anomalous samples")
    summary = tr(
        "Picks the samples that stand out from each element's background: those above the median "
        "plus two scaled median absolute deviations (MAD) of its logarithms. A value below "
        "detection is never anomalous.\n"
        "Level merged surveys first, or one laboratory may be the anomaly."
    )
    keywords = "threshold, outlier, histogram, probability plot, duplicates, QAQC, EDA"

    def parameters(self) -> Iterator[Any]:
        yield from geochemistry.samples()
        help = tr("Samples this close, in metres, are field duplicates. If not set, 1 m.")
        yield p.advanced(p.metres("DUPLICATE_DISTANCE", tr("Distance of duplicates"), help))
        help = tr(
            "The anomalous samples, strongest first, with their fields, their anomalous elements, "
            "and how many times its threshold the strongest is."
        )
        yield p.vector_output("OUTPUT", tr("Anomalous samples"), help, p.POINTS)
        yield p.report(
            tr(
                "For each element a histogram, a probability plot, the share below detection, "
                "thresholds, the precision of duplicates, and a map."
            )
        )

    def execute(self, run: Run) -> None:
        from ..core.assays.sample_layers import grid_of_samples
        from ..core.assays.survey import read_survey
        from ..core.geochemistry.anomalies import DUPLICATE_METRES, find_anomalies
        from ..provider.styles import geochemistry as styles

        samples, fields = geochemistry.read_samples(run)
        grid = grid_of_samples(samples)
        survey = read_survey(samples, grid, fields)
        anomalies = find_anomalies(
            survey, run.optional_number("DUPLICATE_DISTANCE") or DUPLICATE_METRES
        )
        run.write_layer("OUTPUT", anomalies.layer(samples), styles.anomalies())
        if run.wants("REPORT"):
            from ..core.report.pages.anomalies import write_anomalies_report

            with progress.stage(0.1, 1):
                write_anomalies_report(run.paths["REPORT"], anomalies, grid, run.record())
