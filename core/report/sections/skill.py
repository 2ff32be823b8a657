"""The tests behind a model's verdict."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ...reasons.band_titles import title
from ...runtime.text import length, tr
from ...validation.spatial import Validation
from ...validation.study import Study
from ...validation.verdict import credit_for_effort
from ..figures import charts
from ..page import Block, Heading, Items, Table, picture
from ..wording import model_title
from .shared import skill_table


def hidden_ground_section(study: Study) -> Iterator[Block]:
    validation = study.validation
    if not validation:
        return
    labels = {  # not effort, which is scored among all the ground and so is no rival
        "nearness": tr("Nearness to deposits"),
        "best_layer": tr("Best single layer"),
        "decoy": tr("Decoy"),
    }
    baselines = {label: validation.baselines[key] for key, label in labels.items()}
    yield Heading(tr("Skill on hidden deposits"))
    how = _how_hidden(validation)
    if validation.repeats > 1:
        repeats = tr("The scores are means over {count} such dealings.")
        how = f"{how} {repeats.format(count=validation.repeats)}"
    yield how
    caption = tr(
        "Hidden deposits captured by the best of the ground, with the 95% interval. The axis is "
        "stretched on the left, where ground is chosen."
    )
    skill = validation.models[study.name]
    yield picture(charts.capture_curves(model_title(study.name), skill, baselines), caption)
    yield skill_table({**validation.models, **baselines}, study.name)
    yield Items(list(_baselines_explained(study, validation)))


def _how_hidden(validation: Validation) -> str:
    folds = validation.folds
    if validation.among_known:
        message = tr(
            "This map is for ground near known deposits, so the deposits were dealt at random into "
            "{count} folds, with no blocks. Each fold in turn was hidden among those that stayed "
            "known, and the model was built again without it. The scores say nothing of new ground."
        )
        return message.format(count=folds.count)
    message = tr(
        "The area was cut into blocks of {side} and dealt into {count} folds. Each fold in turn "
        "was hidden, with a gap of {gap} around it; the model was built again without it; and its "
        "deposits were ranked among all of its cells."
    )
    gap = folds.gap * folds.side
    return message.format(side=length(folds.side), gap=length(gap), count=folds.count)


def _baselines_explained(study: Study, validation: Validation) -> Iterator[str]:
    message = tr(
        "A decoy is a model of the same evidence, slid to the wrong place. Against {count} of "
        "them, p = {p:.2g}: how often evidence unrelated to the deposits would do as well."
    )
    yield message.format(count=validation.decoys, p=validation.p_value)
    if effort := validation.baselines.get("effort"):
        message = tr(
            "Sampling effort alone has an AUC of {auc:.2f}, since people sample most where they "
            "have found ore. It finds nothing new."
        )
        yield f"{message.format(auc=effort.auc)} {credit_for_effort(study.doubts)}"
    [(name, _)] = Counter(validation.best_layers).most_common(1)
    titles = {band.name: title(band) for band in study.evidence.bands}
    yield tr("The best single layer was most often “{name}”.").format(name=titles.get(name, name))


def outside_section(study: Study) -> Iterator[Block]:
    if study.outside:
        yield Heading(tr("Skill outside the training area"))
        yield skill_table(study.outside, study.name)


def papers_test_section(study: Study) -> Iterator[Block]:
    split = study.split
    if not split:
        return
    yield Heading(tr("The papers' test, which is optimistic"))
    how = (
        tr("The test set lies outside the training area.")
        if study.outside
        else tr("The test set is a random 30%.")
    )
    warning = tr(
        "Deposits are tested against a few non-deposits chosen to lie far from them, so even "
        "evidence with no signal scores well. Use these figures only to compare with the "
        "literature."
    )
    yield f"{how} {warning}"
    header = [
        tr("Model"),
        tr("AUC"),
        tr("Accuracy"),
        tr("Recall"),
        tr("Precision"),
        tr("F-measure"),
        tr("Kappa"),
    ]
    names = list(split.probabilities)
    rows = [
        (model_title(name), *(f"{value:.2f}" for value in split.metrics(name).values()))
        for name in names
    ]
    yield Table(header, rows, numeric=range(1, len(header)), marked=model_title(study.name))
    if len(names) > 1:  # the papers compare models by it; alone, it adds nothing to the table
        curves = {name: split.roc(name) for name in names}
        yield picture(charts.roc_curves(curves), tr("ROC curves."))
