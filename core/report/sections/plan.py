"""What a report says of its plan, and the papers' figures that come before the model."""

from __future__ import annotations

from collections.abc import Iterator

from ...evidence.correlation import spearman
from ...geochemistry.logratios import Components, well_sampled
from ...plans.building import Built
from ...plans.describing import describe
from ...plans.plan import Plan
from ...runtime.text import length, tr
from ...runtime.thinning import thinned
from ..figures import charts
from ..page import Block, Heading, Table, picture

_SAMPLES = 20_000  # more would only blacken a biplot


def plan_section(plan: Plan) -> Iterator[Block]:
    yield Heading(tr("How the evidence was built"))
    yield tr("{plan}, on cells of {size}.").format(plan=plan.name, size=length(plan.cell_size or 0))
    yield Table([tr("Layer"), tr("Bands"), tr("Settings")], describe(plan))


def paper_figures(built: Built) -> Iterator[Block]:
    """The papers' figures that come before the model: the biplot, and the bands' correlation."""
    survey = built.survey
    if survey and well_sampled(survey.values.T).sum() >= 3:
        logs = survey.values.T
        components = Components.fit(logs, survey.names, 2)
        scores = components.scores(thinned(logs, _SAMPLES))
        yield Heading(tr("Principal components of centred log-ratios"))
        caption = tr("Elements that point the same way vary together.")
        yield picture(charts.biplot(components, scores), caption)
    if sum(not band.categorical for band in built.evidence.bands) > 1:
        yield Heading(tr("Correlation of the evidence"))
        caption = tr("Each pair is compared on the cells that both cover.")
        yield picture(charts.correlation_matrix(*spearman(built.evidence)), caption)
