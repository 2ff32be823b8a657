"""What a model takes from its evidence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ...reasons.band_titles import title
from ...runtime.ranks import rank_among
from ...runtime.text import tr, unique_names
from ...validation.importance import Group, response
from ...validation.study import Study
from ..figures import charts
from ..page import Bar, Block, Heading, Table, picture

MOST_BARS, _MOST_ALONE = 12, 40
_MOST_NAMES, _MOST_RESPONSES = 5, 6


def titles(study: Study) -> list[str]:
    """Of its bands; no two alike."""
    return unique_names(map(title, study.evidence.bands))


def bars(values: Sequence[float], largest: float, form: str = ".3f") -> list[Bar]:
    """A value below 0 has no bar."""
    return [Bar(max(value, 0) / (largest or 1), format(value, form)) for value in values]


def importance_section(study: Study) -> Iterator[Block]:
    checked = study.validation
    if not (checked and checked.groups):
        return
    groups, stacks = checked.groups[:MOST_BARS], study.model.estimator.findings().stacks
    how = tr(
        "The fall in AUC on hidden deposits when a band is shuffled. Bands that repeat each other "
        "are shuffled together, since each could stand in for the rest."
    )
    if study.model.estimator.untuned().ranks_each_band:
        own = checked.importance[study.name]
        groups = [Group([band], own[band]) for band in np.argsort(-own)[:_MOST_ALONE].tolist()]
        how = tr(
            "The fall in AUC on hidden deposits when each band is shuffled alone. A band that "
            "others repeat can matter, and still show no fall."
        )
    models = [study.name, *(n for n in checked.importance if n != study.name and n not in stacks)]
    falls = np.array([[checked.importance[m][list(g.bands)].sum() for g in groups] for m in models])
    yield Heading(tr("What the model uses"))
    yield how
    names = titles(study)
    members = [sorted(group.bands, key=lambda band: -_contrast(study, band)) for group in groups]
    labels = [_listed([names[index] for index in bands]) for bands in members]
    columns = [bars(row, falls.max() * len(models) ** 0.5) for row in falls]  # narrower if many
    header = models if len(models) > 1 else [tr("Fall in AUC")]
    yield Table([tr("Evidence"), *header], list(zip(labels, *columns)))
    yield _responses(study, [bands[0] for bands in members[:_MOST_RESPONSES]])


def _contrast(study: Study, band: int) -> float:
    """How well it alone sets the deposits apart: the best of a group speaks for the rest."""
    ground = study.ground
    values = ground.values[:, band]
    at, among = (values[rows & ~np.isnan(values)] for rows in (ground.deposit, ground.drawn))
    return abs(rank_among(at, among).mean() - 0.5) if len(at) and len(among) else 0


def _listed(names: Sequence[str]) -> str:
    shown = "; ".join(names[:_MOST_NAMES])
    more = tr("{names}, and {count} more").format(names=shown, count=len(names) - _MOST_NAMES)
    return more if len(names) > _MOST_NAMES else shown


def _responses(study: Study, indexes: Sequence[int]) -> Block:
    curves, names = {}, titles(study)
    for index in indexes:
        band = study.ground.bands[index]
        values, probability = response(study.model.estimator, study.ground, index)
        x = list(map(band.label, values)) if band.categorical else values
        curves[names[index]] = x, probability
    caption = tr(
        "The mean probability as each leading band takes its range of values and the others stay "
        "as they are. Distances are in metres."
    )
    return picture(charts.small_curves(curves, tr("Relative probability")), caption)
