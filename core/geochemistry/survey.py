"""A layer of samples as positions and a table of chosen measurements."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .. import limits, progress
from ..errors import UserError
from ..grid import Grid
from ..tables.numbers import Numbers, decimal_mark, read_numbers
from ..text import tr
from ..vector import Layer, shapes_on
from .censoring import Assay, concentrations, looks_signed, not_analysed
from .elements import element, element_columns, find_element

_LEAST_DETECTED = 0.1  # of the analysed samples, for an element to be chosen by default


@dataclass(frozen=True)
class Survey:
    name: str
    points: np.ndarray  # grid metres
    features: np.ndarray  # each sample's row in the layer
    names: list[str]
    values: np.ndarray  # (fields, samples) float32; the logarithms, if they are concentrations
    logarithmic: bool


def read_survey(
    layer: Layer, grid: Grid, fields: Sequence[str] = (), signed: bool = False
) -> Survey:
    """The named fields; by default, the best detected column of each element."""
    shapes = shapes_on(layer, grid)
    if not len(shapes.points):
        raise UserError(tr("“{name}” has no points.").format(name=layer.name))
    limits.enforce(len(fields), limits.BANDS, tr("Bands"))
    every = list(layer.columns)
    elements = element_columns(every)
    texts = (column[:500] for column in layer.columns.values() if column.dtype == object)
    decimal = decimal_mark(cell for column in texts for cell in column)

    def numbers(name: str) -> Numbers:
        progress.check()
        return read_numbers(layer.column(name), name, decimal)

    # `Au` may mean any of several gold columns; the best detected is taken.
    choices = [_candidates(field, every, elements) for field in dict.fromkeys(fields)]
    if not fields:
        symbols = dict.fromkeys(map(element, elements))
        choices = [[name for name in elements if element(name) == symbol] for symbol in symbols]
    unanalysed = not_analysed(((n, numbers(n)) for n in elements if not signed), len(layer.geometries))

    columns, left_out, cleaned = {}, [], []
    for names in choices:
        assays = {name: _assay(numbers(name), name, unanalysed, signed) for name in names}
        name = max(names, key=lambda name: assays[name].detected if assays[name] else -1)
        assay = assays[name]
        if reason := _objection(assay, bool(fields)):
            left_out.append(f"{name} ({reason})")
        elif assay:
            values = assay.values if signed else np.log(assay.values)
            columns[name] = values[shapes.point_features].astype(np.float32)
            left_out += [f"{other} ({tr('better detected in another column')})" for other in names if other != name]
            cleaned.append((name, assay))
        if reason and fields:
            message = tr("The field “{field}” of “{name}” cannot be used: {reason}.")
            raise UserError(message.format(field=name, name=layer.name, reason=reason))
    if left_out:
        progress.note(tr("Columns left out: {names}.").format(names="; ".join(left_out)))
    if not columns:
        message = tr("“{name}” has no usable column of an element. Choose the fields yourself.")
        raise UserError(" ".join([message.format(name=layer.name), *left_out[:5]]))
    note_cleaning(cleaned)
    values = np.array(list(columns.values()))
    return Survey(layer.name, shapes.points, shapes.point_features, list(columns), values, not signed)


def note_cleaning(assays: Sequence[tuple[str, Assay]]) -> None:
    """Say how many values of each column were changed or are missing."""
    for message, counts in (
        (tr("Values below detection, taken at half the limit: {counts}."), [a.below for _, a in assays]),
        (tr("Values over the upper limit, taken at that limit: {counts}."), [a.above for _, a in assays]),
        (
            tr("Values below a limit too high to tell anything, taken as missing: {counts}."),
            [a.too_high for _, a in assays],
        ),
        (tr("Missing values: {counts}."), [a.missing for _, a in assays]),
    ):
        listed = [f"{name} {count:,}" for (name, _), count in zip(assays, counts) if count]
        if listed:
            progress.note(message.format(counts="; ".join(listed)))


def note_unread(name: str, numbers: Numbers) -> None:
    if numbers.unread:
        message = tr("“{name}”: text that is no number is taken as missing, such as {texts}.")
        texts = ", ".join(f"“{text[:30]}”" for text in numbers.unread[:3])
        progress.note(message.format(name=name, texts=texts), warning=True)


def _candidates(field: str, every: list[str], elements: list[str]) -> list[str]:
    alike = [name for name in elements if (element(name) or "").lower() == field.lower()]
    return alike if alike and field not in every else [every[find_element(field, every)]]


def _assay(numbers: Numbers, name: str, unanalysed: np.ndarray, signed: bool) -> Assay | None:
    """None for signed measurements given as concentrations."""
    if not np.isnan(numbers.values).all():
        note_unread(name, numbers)
    if signed:
        values = np.where(numbers.below, numbers.values / 2, numbers.values)
        counts = ~np.isnan(values) & ~numbers.below, numbers.below, numbers.above
        detected, below, above = (int(count.sum()) for count in counts)
        return Assay(values, detected, below, above, 0)
    return None if looks_signed(numbers) else concentrations(numbers, unanalysed)


def _objection(assay: Assay | None, asked_for: bool) -> str:
    if assay is None:
        return tr("its many negative values look like signed measurements; choose that option")
    known = assay.values[~np.isnan(assay.values)]
    if not len(known):
        return tr("empty")
    if asked_for:
        return ""
    if np.ptp(known) == 0:
        return tr("constant")
    commonest = np.unique(known, return_counts=True)[1].max()
    if min(assay.detected, len(known) - commonest) < _LEAST_DETECTED * len(known):
        return tr("nearly all below detection")
    return ""
