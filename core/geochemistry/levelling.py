"""Level concentrations between surveys or laboratories, and between rock units."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse.csgraph import connected_components

from ..assays.sample_layers import rows_of
from ..assays.survey import Survey
from ..errors import UserError
from ..evidence.geology import Geology, unit_name
from ..runtime import progress
from ..runtime.text import tr
from ..vector import Layer
from ..vector.containing import PolygonIndex
from .background import below_detection, measurable, median_and_spread
from .survey_joins import JoinStep, joins

MOST_SURVEYS = 200
UNNAMED = -1  # in place of a group's number
_LEAST_STEP_ERROR = 0.01  # in logarithms: no join outweighs the others without bound


@dataclass(frozen=True)
class Levelling:
    """Samples before and after levelling, in groups: surveys or rock units."""

    before: Survey
    after: Survey
    groups: list[str]
    of_sample: np.ndarray  # each sample's group
    factors: np.ndarray  # (fields, groups): what a group's median was multiplied by; NaN if left
    at_joins: np.ndarray  # (fields, groups): whether that came from where the surveys meet


def level_surveys(survey: Survey, labels: np.ndarray) -> Levelling:
    """Multiply each survey by the factor that removes the steps where it meets its neighbours.

    The survey with most samples keeps its values. Those that no chain of joins links to it are
    brought to its median, with a warning, as that removes real differences too. `labels` names the
    survey, laboratory or year of each row of the samples' layer.
    """
    groups, of_sample = _numbered(labels[survey.features])
    if len(groups) > MOST_SURVEYS:
        message = tr(
            "The field names {count:,} surveys; the limit is {limit}. Choose the field that holds "
            "the survey, laboratory or year."
        )
        raise UserError(message.format(count=len(groups), limit=MOST_SURVEYS))
    members = [np.flatnonzero(of_sample == number) for number in range(len(groups))]
    steps: list[dict[tuple[int, int], JoinStep]] = [{} for _ in survey.names]
    censored = [below_detection(survey, name) for name in survey.names]
    for join in joins(survey.points, members):
        for found, logs, below in zip(steps, survey.values, censored):
            progress.check()
            if step := join.step(logs, below):
                found[join.first, join.second] = step
    shifts = np.empty((len(survey.names), len(groups)))
    at_joins = np.empty(shifts.shape, bool)
    for index, (logs, below) in enumerate(zip(survey.values, censored)):
        usable = _usable_members(members, logs, below)
        shifts[index], at_joins[index] = _shifts(logs, usable, steps[index])
    added = np.pad(np.nan_to_num(shifts), ((0, 0), (0, 1)))  # a last column of 0, for `UNNAMED`
    after = replace(survey, values=(survey.values + added[:, of_sample]).astype(np.float32))
    levelling = Levelling(survey, after, groups, of_sample, np.exp(shifts), at_joins)
    _note_surveys(levelling)
    return levelling


def level_units(survey: Survey, geology: Geology) -> Levelling:
    """Give the logarithms in each rock unit the whole survey's median, and the usual spread."""
    units = PolygonIndex(geology.outlines.values()).containing(survey.points)
    if (units == UNNAMED).all():
        message = tr("No sample lies on a unit of “{name}”. Check the CRS of each.")
        raise UserError(message.format(name=geology.name))
    labels = np.array([*geology.outlines, None], object)  # the last is for `UNNAMED`
    groups, of_sample = _numbered(labels[units])
    members = [np.flatnonzero(of_sample == number) for number in range(len(groups))]
    values = survey.values.copy()
    shifts = np.full((len(survey.names), len(groups)), np.nan)
    for name, logs, shift in zip(survey.names, values, shifts):
        progress.check()
        usable = _usable_members(members, logs, below_detection(survey, name))
        known = {number: own for number, own in enumerate(usable) if len(own)}
        if not known:
            continue
        medians, spreads = np.array([median_and_spread(logs[own]) for own in known.values()]).T
        survey_median = np.nanmedian(logs)
        usual = np.average(spreads, weights=[len(own) for own in known.values()])
        # A MAD that is too small, by chance or by rounding, would stretch noise into anomalies.
        stretches = usual / np.maximum(spreads, usual / 2) if usual else np.ones(len(known))
        for (number, own), median, stretch in zip(known.items(), medians, stretches):
            logs[own] = survey_median + (logs[own] - median) * stretch
            shift[number] = survey_median - median
    after = replace(survey, values=values)
    at_joins = np.zeros(shifts.shape, bool)
    levelling = Levelling(survey, after, groups, of_sample, np.exp(shifts), at_joins)
    _note_unlevelled(levelling, tr("{count:,} samples lie on no rock unit, and are not levelled."))
    return levelling


def levelled_layer(samples: Layer, survey: Survey) -> Layer:
    """The samples that a survey was read from, with its values in place of theirs."""
    rows, first = np.unique(survey.features, return_index=True)
    layer = rows_of(samples, rows, {}, without=survey.applied_fields)
    for name, logs in zip(survey.names, survey.values[:, first].astype(float)):
        # Five figures: more would show the rounding of single precision, in values left alone.
        scale = 10 ** np.maximum(4 - np.floor(logs / np.log(10)), 0)
        layer.columns[name] = np.round(np.exp(logs) * scale) / scale
    return replace(layer, name=tr("Levelled samples"))


def _numbered(labels: np.ndarray) -> tuple[list[str], np.ndarray]:
    """The groups' names, and each label's number among them. Case and spaces are ignored."""
    cells = [label if label == label else None for label in labels.tolist()]  # NaN is no label
    texts = {cell: unit_name(cell) for cell in dict.fromkeys(cells)}
    names = {text.casefold(): text for text in sorted(texts.values(), reverse=True) if text}
    numbers = {key: number for number, key in enumerate(sorted(names))}
    of_cell = {cell: numbers.get(text.casefold(), UNNAMED) for cell, text in texts.items()}
    return [names[key] for key in numbers], np.array([of_cell[cell] for cell in cells])


def _usable_members(
    members: list[np.ndarray], logs: np.ndarray, below: np.ndarray
) -> list[np.ndarray]:
    """Each group's samples that have a value; none, if they do not show its level."""
    known = [own[~np.isnan(logs[own])] for own in members]
    return [own if measurable(logs[own], below[own]) else own[:0] for own in known]


def _shifts(
    logs: np.ndarray, members: list[np.ndarray], steps: dict[tuple[int, int], JoinStep]
) -> tuple[np.ndarray, np.ndarray]:
    """What to add to each survey's logarithms, and whether joins alone decided it.

    The steps are adjusted together by least squares, as a surveyor closes a network of heights.
    """
    sizes = np.array([len(own) for own in members])
    if not sizes.any():
        return np.full(len(sizes), np.nan), sizes > 0
    steps = {pair: step for pair, step in steps.items() if sizes[list(pair)].all()}
    design = np.zeros((len(steps) + 1, len(sizes)))  # a spare row, in case there are no steps
    wanted = np.zeros(len(design))
    for row, (pair, (size, error)) in enumerate(steps.items()):
        # A step within its error is none, and one of three errors stands whole: else surveys that
        # agree would be set apart by chance.
        size *= float(np.interp(abs(size), (error, 3 * error), (0, 1)))
        weight = 1 / max(error, _LEAST_STEP_ERROR)
        design[row, list(pair)] = weight, -weight
        wanted[row] = weight * size
    shifts = np.linalg.lstsq(design, wanted, rcond=1e-9)[0]
    shifts -= shifts[sizes.argmax()]
    networks = connected_components(design.T @ design != 0, directed=False)[1]

    def median(network: int) -> float:
        surveys = np.flatnonzero(networks == network)
        return float(np.median(np.concatenate([logs[members[n]] + shifts[n] for n in surveys])))

    main = networks[sizes.argmax()]
    for network in set(networks[sizes > 0]) - {main}:
        shifts[networks == network] += median(main) - median(network)
    return np.where(sizes > 0, shifts, np.nan), (networks == main) & (sizes > 0)


def _note_surveys(levelling: Levelling) -> None:
    if len(levelling.groups) < 2:
        message = tr("The field names fewer than two surveys: nothing is levelled.")
        progress.note(message, warning=True)
        return
    if apart := _listed(levelling, ~np.isnan(levelling.factors) & ~levelling.at_joins):
        message = tr(
            "These do not meet the largest survey, so they are brought to its median, which also "
            "removes any real difference: {names}."
        )
        progress.note(message.format(names=apart), warning=True)
    _note_unlevelled(levelling, tr("{count:,} samples name no survey, and are not levelled."))


def _note_unlevelled(levelling: Levelling, unnamed_message: str) -> None:
    of_sample = levelling.of_sample
    size = len(levelling.groups) + 1
    measured = [
        np.bincount(of_sample + 1, ~np.isnan(logs), size)[1:] for logs in levelling.before.values
    ]
    if left := _listed(levelling, np.isnan(levelling.factors) & (np.array(measured) > 0)):
        message = tr("Too few samples, or mostly below detection, and so not levelled: {names}.")
        progress.note(message.format(names=left), warning=True)
    if count := int((of_sample == UNNAMED).sum()):
        progress.note(unnamed_message.format(count=count), warning=True)


def _listed(levelling: Levelling, which: np.ndarray) -> str:
    """The groups that `which` (fields, groups) marks, each with its fields unless it is all."""
    names = np.array(levelling.before.names)
    return "; ".join(
        group if fields.all() else f"{group} ({', '.join(names[fields])})"
        for group, fields in zip(levelling.groups, which.T)
        if fields.any()
    )
