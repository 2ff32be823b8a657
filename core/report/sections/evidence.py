"""What a model takes from its evidence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ...reasons.band_titles import title
from ...runtime.ranks import rank_among
from ...runtime.text import tr, unique_names
from ...validation.importance import BandFamily, partial_dependence
from ...validation.study import Study
from ..figures import charts
from ..page import Bar, Block, Heading, Table, picture

_MOST_GROUPS = 12
_MOST_SINGLE_BANDS = 40
_MOST_NAMES_OF_A_GROUP = 5
_MOST_RESPONSE_CURVES = 6


def titles(study: Study) -> list[str]:
    """Of its bands; no two alike."""
    return unique_names(map(title, study.evidence.bands))


def bars(values: Sequence[float], largest: float) -> list[Bar]:
    """A value below 0 has no bar."""
    return [Bar(max(value, 0) / (largest or 1), f"{value:.3f}") for value in values]


def importance_section(study: Study) -> Iterator[Block]:
    validation = study.validation
    if not (validation and validation.groups):
        return
    importance = validation.importance
    groups = validation.groups[:_MOST_GROUPS]
    how = tr(
        "The fall in AUC on hidden deposits when a band is shuffled. Bands that repeat each other "
        "are shuffled together, since each could stand in for the rest."
    )
    if study.model.estimator.ranks_each_band:
        own = importance[study.name]
        leading = np.argsort(-own)[:_MOST_SINGLE_BANDS].tolist()
        groups = [BandFamily([band], own[band]) for band in leading]
        how = tr(
            "The fall in AUC on hidden deposits when each band is shuffled alone. A band that "
            "others repeat can matter, and still show no fall."
        )
    stacks = study.model.estimator.findings().stacks
    others = [model for model in importance if model != study.name and model not in stacks]
    models = [study.name, *others]
    falls = np.array(
        [[importance[model][group.bands].sum() for group in groups] for model in models]
    )
    yield Heading(tr("What the model uses"))
    yield how
    names = titles(study)
    members = [sorted(group.bands, key=lambda band: -_contrast(study, band)) for group in groups]
    labels = [_listed([names[index] for index in bands]) for bands in members]
    columns = [bars(row, falls.max() * len(models) ** 0.5) for row in falls]  # narrower if many
    header = models if len(models) > 1 else [tr("Fall in AUC")]
    yield Table([tr("Evidence"), *header], list(zip(labels, *columns)))
    yield _responses(study, [bands[0] for bands in members[:_MOST_RESPONSE_CURVES]])


def _contrast(study: Study, band: int) -> float:
    """How well it alone sets the deposits apart: the best of a group speaks for the rest."""
    ground = study.ground
    values = ground.values[:, band]
    at_deposits = values[ground.deposit & ~np.isnan(values)]
    background = values[ground.drawn & ~np.isnan(values)]
    if not (len(at_deposits) and len(background)):
        return 0
    return abs(rank_among(at_deposits, background).mean() - 0.5)


def _listed(names: Sequence[str]) -> str:
    shown = "; ".join(names[:_MOST_NAMES_OF_A_GROUP])
    more = len(names) - _MOST_NAMES_OF_A_GROUP
    return tr("{names}, and {count} more").format(names=shown, count=more) if more > 0 else shown


def _responses(study: Study, indexes: Sequence[int]) -> Block:
    names = titles(study)
    curves = {}
    for index in indexes:
        band = study.ground.bands[index]
        values, probability = partial_dependence(study.model.estimator, study.ground, index)
        x = list(map(band.label, values)) if band.categorical else values
        curves[names[index]] = x, probability
    caption = tr(
        "The mean probability as each leading band takes its range of values and the others stay "
        "as they are. Distances are in metres."
    )
    return picture(charts.small_curves(curves, tr("Relative probability")), caption)
