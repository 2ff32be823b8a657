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
from . import shared as sections


def hidden_ground_section(study: Study) -> Iterator[Block]:
    checked = study.validation
    if not checked:
        return
    labels = {  # not effort, which is scored among all the ground and so is no rival
        "nearness": tr("Nearness to deposits"),
        "best_layer": tr("Best single layer"),
        "decoy": tr("Decoy"),
    }
    baselines = {label: checked.baselines[key] for key, label in labels.items()}
    yield Heading(tr("Skill on hidden deposits"))
    repeats = tr("The scores are means over {count} such dealings.").format(count=checked.repeats)
    yield f"{_how_hidden(checked)} {repeats}" if checked.repeats > 1 else _how_hidden(checked)
    caption = tr(
        "Hidden deposits captured by the best of the ground, with the 95% interval. The axis is "
        "stretched on the left, where ground is chosen."
    )
    yield picture(
        charts.capture_curves(model_title(study.name), checked.models[study.name], baselines),
        caption,
    )
    yield sections.skill_table({**checked.models, **baselines}, study.name)
    yield Items(list(_baselines_explained(study, checked)))


def _how_hidden(checked: Validation) -> str:
    folds = checked.folds
    if checked.among_known:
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
    side, gap = length(folds.side), length(folds.gap * folds.side)
    return message.format(side=side, gap=gap, count=folds.count)


def _baselines_explained(study: Study, checked: Validation) -> Iterator[str]:
    message = tr(
        "A decoy is a model of the same evidence, slid to the wrong place. Against {count} of "
        "them, p = {p:.2g}: how often evidence unrelated to the deposits would do as well."
    )
    yield message.format(count=checked.decoys, p=checked.p_value)
    if effort := checked.baselines.get("effort"):
        message = tr(
            "Sampling effort alone has an AUC of {auc:.2f}, since people sample most where they "
            "have found ore. It finds nothing new."
        )
        yield f"{message.format(auc=effort.auc)} {credit_for_effort(study.doubts)}"
    [(name, _)] = Counter(checked.best_layers).most_common(1)
    titles = {band.name: title(band) for band in study.evidence.bands}
    yield tr("The best single layer was most often “{name}”.").format(name=titles.get(name, name))


def outside_section(study: Study) -> Iterator[Block]:
    if study.outside:
        yield Heading(tr("Skill outside the training area"))
        yield sections.skill_table(study.outside, study.name)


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
        *(tr("Model"), tr("AUC"), tr("Accuracy"), tr("Recall")),
        *(tr("Precision"), tr("F-measure"), tr("Kappa")),
    ]
    names = list(split.probabilities)
    rows = [
        (model_title(name), *(f"{value:.2f}" for value in split.metrics(name).values()))
        for name in names
    ]
    yield Table(header, rows, range(1, len(header)), model_title(study.name))
    if len(names) > 1:  # the papers compare models by it; alone, it adds nothing to the table
        yield picture(
            charts.roc_curves({name: split.roc(name) for name in names}), tr("ROC curves.")
        )
