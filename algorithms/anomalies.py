from __future__ import annotations

from .. import api
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import geochemistry


class AnomaliesAlgorithm(Algorithm):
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
    working_time = 0.9

    def parameters(self) -> p.Parameters:
        yield from geochemistry.samples()
        help = tr("Samples this close, in metres, are field duplicates. If not set, 1 m.")
        yield p.advanced(p.metres("DUPLICATE_DISTANCE", tr("Distance of duplicates"), help))
        help = tr(
            "The anomalous samples, strongest first, with their fields, their anomalous elements, "
            "and how many times its threshold the strongest is."
        )
        yield p.vector_output("OUTPUT", tr("Anomalous samples"), help, p.POINTS)
        help = tr(
            "For each element a histogram, a probability plot, the share below detection, "
            "thresholds, the precision of duplicates, and a map."
        )
        yield p.report(help)

    def execute(self, form: Form) -> p.Results:
        from ..provider.styles import qml

        anomalous = api.anomalies(
            form.layer("INPUT", fields=True),
            form.texts("FIELDS"),
            duplicate_distance=form.optional_number("DUPLICATE_DISTANCE"),
            report=form.paths.get("REPORT"),
        )
        return {"OUTPUT": p.Styled(anomalous, qml.anomalies())}
