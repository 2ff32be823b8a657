"""What a model declares of itself: its settings, and the findings of its own method."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ...estimators import WeightsOfEvidence
from ...runtime.text import tr
from ...validation.study import Study
from ..figures import charts, maps
from ..page import Block, Heading, Table, picture
from .evidence import bars, titles

_MOST_CONTRAST_CURVES = 12
_MOST_GINI_BANDS = 40


def method_section(study: Study) -> Iterator[Block]:
    findings = study.model.estimator.findings()
    if findings.weights:
        yield from _weights(study, findings.weights)
        yield from _contrast_curves(study, findings.weights)
        yield from _independence(study, findings.weights)
    if findings.settings:
        yield Heading(tr("The learners' settings"))
        rows = [
            (name, ", ".join(f"{key} = {value:g}" for key, value in settings.items()))
            for name, settings in findings.settings.items()
        ]
        yield Table([tr("Model"), tr("Settings")], rows)
    if findings.convergence:
        caption = tr("The particle swarm's search for C and gamma, on the training rows.")
        yield picture(charts.convergence(findings.convergence), caption)
    if findings.gini_importance is not None:
        yield from _gini(study, findings.gini_importance, findings.kept)
    if study.model.estimator.draws_non_deposits:
        yield from _training_sites(study)


def _gini(study: Study, importance: np.ndarray, kept: Sequence[int]) -> Iterator[Block]:
    names = titles(study)
    order = np.argsort(-importance, kind="stable")[:_MOST_GINI_BANDS].tolist()
    yield Heading(tr("The forest's choice of bands"))
    yield tr("Gini importance is measured on the training rows, so it is no test.")
    rows = [
        (names[index], bar, tr("kept") if index in kept else "")
        for index, bar in zip(order, bars(importance[order], importance.max()))
    ]
    yield Table([tr("Band"), tr("Gini importance"), ""], rows)


def _training_sites(study: Study) -> Iterator[Block]:
    ground, training = study.ground, study.model.training
    yield Heading(tr("What the model learned from"))
    yield maps.training_map(
        ground.grid,
        deposits=ground.xy[ground.training_deposit],
        barren=training.xy[training.draws == 1],
        area=ground.xy[ground.training],
        caption=tr("The deposits, and one draw of non-deposits."),
    )


def _weights(study: Study, estimator: WeightsOfEvidence) -> Iterator[Block]:
    yield Heading(tr("Weights of evidence"))
    table = estimator.table(study.ground.bands).columns
    fields = ("band", "class", "w_plus", "w_minus", "contrast", "studentised")
    names = dict(zip(study.evidence.names, titles(study)))
    rows = [
        [names.get(band, band), label, *(f"{number:+.2f}" for number in numbers)]
        for band, label, *numbers in zip(*(table[field] for field in fields))
    ]
    header = [tr("Band"), tr("Class"), "W+", "W−", tr("Contrast"), tr("Studentised")]
    yield Table(header, rows, numeric=range(2, 6))


def _contrast_curves(study: Study, estimator: WeightsOfEvidence) -> Iterator[Block]:
    """Of the bands that were cut in two, the strongest first."""
    named = zip(titles(study), estimator.bands_)
    cut = [(name, band) for name, band in named if band.curve]
    cut.sort(key=lambda entry: -abs(entry[1].classes.studentised[0]))
    cut = cut[:_MOST_CONTRAST_CURVES]
    if cut:
        curves = {name: (b.curve[0], b.curve[1].studentised) for name, b in cut if b.curve}
        caption = tr(
            "The studentised contrast of the ground above each value. The dashed line is the cut; "
            "a negative peak means that low values are favourable."
        )
        marks = [band.cut or 0 for _, band in cut]
        yield picture(charts.small_curves(curves, tr("Studentised"), marks), caption)


def _independence(study: Study, estimator: WeightsOfEvidence) -> Iterator[Block]:
    ground = study.ground
    sample = ground.values[ground.drawn & ground.training]
    deposits = int(ground.training_deposit.sum())
    test = estimator.independence(sample, ground.training_total, deposits)
    yield Heading(tr("Conditional independence"))
    figures = tr(
        "Summed over the map, the model predicts {predicted:,.0f} ± {deviation:,.0f} deposits, "
        "and {observed:,} are known (Agterberg and Cheng's test)."
    )
    if test.holds:
        reading = tr("Nothing shows that the bands repeat each other.")
    elif estimator.discount:
        reading = tr(
            "Bands that plainly repeat each other were counted once, but high probabilities are "
            "still overstated. Use the map for its order, not its values."
        )
    else:
        reading = tr(
            "The bands repeat each other, so high probabilities are overstated. Remove correlated "
            "bands."
        )
    yield f"{figures.format(**test._asdict())} {reading}"
