"""A table with a row for each sample and analyte, as databases export them."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np

from ..errors import UserError
from ..raster.no_data import missing_assays
from ..runtime import limits, progress
from ..runtime.text import tr
from ..tables.axes import words
from ..tables.cells import Column, TextCells, group_rows
from ..tables.numbers import Notation, Numbers
from ..tables.table import RawTable
from ..tables.units import in_ppm, unit_in, usual_unit
from .elements import element, element_columns, parse_name
from .measurements import Measurements
from .tally import note_unread

_ANALYTE_NAME = re.compile(
    r"anal[yi]t[eo]?s?\b|analyte|elem|^el$|param|determin|species|characteristic|constituent"
    r"|variable|chem|component|symbol|substance|oxide|元素|элемент"
)
_VALUE_NAME = re.compile(
    r"val(ue|or|eur)?s?\b|value|result|conc|abundance|assay|grade|amount|content|reading|measure"
    r"|wert|teor|^ley|含量|结果|содерж"
)
_SURELY_VALUE = re.compile("val|result|conc")  # a “Reading” may also be its number
_NOT_THE_VALUE = re.compile(r"\b(id|no|num|number|code|date|time|type|status|text)\b|id$")
_SAMPLE_NAME = re.compile(
    r"samp|site|station|hole|depth|^from|^to$|horizon|medi(um|a)|fraction|muestra|amostra"
    r"|\b(id|sn)\b|样"
)
# The share of rows that must name elements, in a column that is called Analyte and in any other.
_SHARE_IF_NAMED = 0.2
_SHARE_OTHERWISE = 0.6
_SAMPLED_ROWS = 2000


def pivot_wider(table: RawTable, xy: np.ndarray, notation: Notation) -> tuple[RawTable, np.ndarray]:
    """With a column for each analyte; and the first row of each sample, whose positions are `xy`.

    A table that is wide already comes back as it is.
    """
    found = may_be_long(table) and _long_columns(table, xy)
    if not found:
        return table, np.arange(len(xy))
    analyte, value = found
    analytes = TextCells.of(table.columns[analyte])
    measurements = Measurements.of(table, [value], notation.shown_by([table.columns[value]]))
    spent = {analyte, value, *measurements.columns_for("qualifier", "unit", "limit")}
    others = {name: column for name, column in table.columns.items() if name not in spent}
    firsts, samples = _samples(others, xy, analytes)
    # What differs between the rows of a sample, such as the method, has no place in its one row.
    columns = {
        name: column[firsts] for name, column in others.items() if _same(column, firsts[samples])
    }
    method_columns = [name for name in others if parse_name(name).role == "method"]
    described = (TextCells.of(table.columns[name]).indexes for name in [analyte, *method_columns])
    _, methods = group_rows(described, len(xy))

    groups = _rows_by_analyte(analytes)
    limits.enforce(len(groups), 2 * limits.BANDS, tr("Analytes"))
    measured = table.without(others)
    for name, rows in groups.items():
        part = measured.rows(rows)
        numbers = _read_analyte(replace(measurements, table=part), value, analytes[rows])
        if numbers.unit:
            name += f"_{usual_unit(in_ppm(numbers.unit))}"
        if name in columns:  # yttrium, beside a coordinate
            name += "_2"
        note_unread(name, numbers)
        columns |= _one_result_per_sample(name, numbers, samples[rows], methods[rows], len(firsts))
    message = tr("“{name}” has a row for each analyte: its {rows:,} rows are {count:,} samples.")
    progress.note(message.format(name=table.name, rows=len(xy), count=len(firsts)))
    return RawTable(table.name, columns, delimiter=table.delimiter), firsts


def may_be_long(table: RawTable) -> bool:
    """By its names alone. A wide table may have a column of the main element, too."""
    if sum(len(name) > 1 for name in element_columns(list(table.columns))) > 1:
        return False
    return any(_ANALYTE_NAME.search(words(name)) or _names_values(name) for name in table.columns)


def _names_values(name: str) -> bool:
    said = bool(_VALUE_NAME.search(words(name)) or in_ppm(name))
    return said and not _NOT_THE_VALUE.search(words(name)) and not any(parse_name(name))


def _long_columns(table: RawTable, xy: np.ndarray) -> tuple[str, str] | None:
    """The columns of the analytes and of their values."""
    # Not every so many rows, which might all be of one analyte.
    spread = np.random.default_rng(0).choice(len(xy), min(len(xy), _SAMPLED_ROWS), replace=False)
    cells = {name: TextCells.of(column[spread]) for name, column in table.columns.items()}
    values = [
        name
        for name in filter(_names_values, cells)
        if not np.isnan(cells[name].meanings()["value"]).all()
    ]
    # As it was reported, with its signs, where a second column has it as a bare number.
    values.sort(key=lambda name: not _SURELY_VALUE.search(words(name)))
    values.sort(key=lambda name: not cells[name].meanings()["bound"].any())
    # A list of deposits has commodities and grades too, but one row at each place.
    places = np.unique(xy[:, 0] + 1j * xy[:, 1])  # as one number each, which sorts faster
    repeats = len(places) <= len(xy) / 1.5
    texts = [name for name in cells if not (parse_name(name).role or "commod" in words(name))]
    for name in sorted(texts, key=lambda name: not _ANALYTE_NAME.search(words(name))):
        named = _ANALYTE_NAME.search(words(name))
        share = cells[name].map(element, bool).mean()
        mostly_elements = repeats and share >= _SHARE_OTHERWISE
        if values and (mostly_elements or (named and share >= _SHARE_IF_NAMED)):
            return name, values[0]
        if named and mostly_elements and not element_columns(list(cells)):
            message = tr(
                "“{name}” has a row for each analyte, but its column of values was not found. "
                "Rename that to Value."
            )
            raise UserError(message.format(name=table.name))
    return None


def _samples(
    columns: dict[str, Column], xy: np.ndarray, analytes: TextCells
) -> tuple[np.ndarray, np.ndarray]:
    """Each sample's first row, and each row's sample: one place, and one name or depth there."""
    firsts, samples = group_rows(np.nan_to_num(xy).T, len(xy))
    several = len(analytes.distinct_texts()) > 1

    def count_results(groups: np.ndarray) -> int:
        """The different pairs of a group and an analyte."""
        return len(group_rows([groups, analytes.indexes], len(xy))[0])

    for name, column in columns.items():
        if _SAMPLE_NAME.search(words(name)) and not _same(column, firsts[samples]):
            finer_firsts, finer = group_rows([samples, TextCells.of(column).indexes], len(xy))
            parts_repeats = count_results(finer) > count_results(samples)
            # A number of the result, or of the analysis, would part a sample's analytes too.
            numbers_rows = several and len(finer_firsts) == len(xy)
            if parts_repeats and not numbers_rows:
                firsts, samples = finer_firsts, finer
    return firsts, samples


def _same(column: Column, rows: np.ndarray) -> bool:
    """Whether each cell equals the one in these rows."""
    indexes = TextCells.of(column).indexes
    return bool((indexes == indexes[rows]).all())


def _rows_by_analyte(analytes: TextCells) -> dict[str, np.ndarray]:
    """Au, AU, Gold and Au_ppb are one analyte."""
    texts, which = analytes.distinct()
    rows = np.split(which.argsort(kind="stable"), np.bincount(which).cumsum()[:-1])
    groups = defaultdict(list)
    for text, own in zip(texts, rows):
        if text:
            groups[parse_name(text).formula if element(text) else text].append(own)
    return {name: np.sort(np.concatenate(parts)) for name, parts in groups.items()}


def _read_analyte(measurements: Measurements, value: str, analytes: TextCells) -> Numbers:
    """One analyte's rows, in a unit that can stand in a name. Its own name may give its unit."""
    if "unit" not in measurements.attributes[value] and analytes.map(unit_in, bool).any():
        columns = {**measurements.table.columns, "unit": analytes.map(unit_in, object)}
        attributes = {value: {**measurements.attributes[value], "unit": "unit"}}
        table = replace(measurements.table, columns=columns)
        measurements = replace(measurements, table=table, attributes=attributes)
    numbers = measurements.read(value)
    if not numbers.unit:
        return numbers
    scale = in_ppm(numbers.unit) / in_ppm(usual_unit(in_ppm(numbers.unit)))
    return numbers._replace(values=numbers.values * scale)


def _one_result_per_sample(
    name: str, numbers: Numbers, samples: np.ndarray, methods: np.ndarray, count: int
) -> dict[str, np.ndarray]:
    """An analyte's column, and that of its qualifiers.

    Of a sample's results, a measured one counts before a limit, and then the commonest method's.
    Equals are averaged.
    """
    values = numbers.values
    missing = np.isnan(values) | missing_assays(values)
    # The lowest rank is best: by kind (0 is measured), and within a kind by method.
    kind = np.select([missing, numbers.below | (values <= 0), numbers.above], [3, 2, 1])
    rank = kind * (len(values) + 1) - np.bincount(methods)[methods]
    order = np.lexsort((rank, samples))
    best = order[np.r_[True, np.diff(samples[order]) > 0]]  # one row of each sample
    column = np.full(count, np.nan)
    column[samples[best]] = values[best]

    best_rank = np.zeros(count)
    best_rank[samples[best]] = rank[best]
    equals = (rank == best_rank[samples]) & (kind == 0)
    totals = np.bincount(samples[equals], weights=values[equals], minlength=count)
    counts = np.bincount(samples[equals], minlength=count)
    column[counts > 1] = totals[counts > 1] / counts[counts > 1]

    flags = np.full(count, "", object)
    flags[samples[best][numbers.below[best]]] = "<"
    flags[samples[best][numbers.above[best]]] = ">"
    return {name: column, f"{name}_qualifier": flags} if flags.any() else {name: column}
