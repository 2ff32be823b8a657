"""A table with a row for each sample and analyte, as databases export them."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np

from ..errors import UserError
from ..runtime import limits, progress
from ..runtime.text import tr
from ..tables.axes import words
from ..tables.cells import Cells, Column, combinations
from ..tables.numbers import Notation, Numbers, coded_missing
from ..tables.table import RawTable
from ..tables.units import in_ppm, unit_in, usual_unit
from .elements import element, element_columns, parse_name
from .measurements import Measurements
from .tally import note_unread

_ANALYTE = re.compile(
    r"anal[yi]t[eo]?s?\b|analyte|elem|^el$|param|determin|species|characteristic|constituent"
    r"|variable|chem|component|symbol|substance|oxide|元素|элемент"
)
_VALUE = re.compile(
    r"val(ue|or|eur)?s?\b|value|result|conc|abundance|assay|grade|amount|content|reading|measure"
    r"|wert|teor|^ley|含量|结果|содерж"
)
_SURELY_VALUE = re.compile("val|result|conc")  # a “Reading” may also be its number
_NOT_THE_VALUE = re.compile(r"\b(id|no|num|number|code|date|time|type|status|text)\b|id$")
_SAMPLE = re.compile(
    r"samp|site|station|hole|depth|^from|^to$|horizon|medi(um|a)|fraction|muestra|amostra"
    r"|\b(id|sn)\b|样"
)
# The share of rows that must name elements, in a column that is called Analyte and in any other.
_SOME, _MOST = 0.2, 0.6
_LOOKED_AT = 2000  # rows


def widened(table: RawTable, xy: np.ndarray, notation: Notation) -> tuple[RawTable, np.ndarray]:
    """With a column for each analyte; and the first row of each sample, whose positions are `xy`.

    A table that is wide already comes back as it is.
    """
    found = may_be_long(table) and _long_columns(table, xy)
    if not found:
        return table, np.arange(len(xy))
    analyte, value = found
    analytes = Cells.of(table.columns[analyte])
    measurements = Measurements.of(table, [value], notation.shown_by([table.columns[value]]))
    spent = {analyte, value, *measurements.columns_for("qualifier", "unit", "limit")}
    others = {name: column for name, column in table.columns.items() if name not in spent}
    firsts, samples = _samples(others, xy, analytes)
    # What differs between the rows of a sample, such as the method, has no place in its one row.
    columns = {
        name: column[firsts] for name, column in others.items() if _same(column, firsts[samples])
    }
    methods = [name for name in others if parse_name(name).role == "method"]
    described = (Cells.of(table.columns[name]).indexes for name in [analyte, *methods])
    _, ways = combinations(described, len(xy))  # each analyte's methods, numbered

    groups = _rows_by_analyte(analytes)
    limits.enforce(len(groups), 2 * limits.BANDS, tr("Analytes"))
    measured = table.without(others)
    for name, rows in groups.items():
        part = measured.rows(rows)
        numbers = _read(replace(measurements, table=part), value, analytes[rows])
        name += f"_{usual_unit(in_ppm(numbers.unit))}" if numbers.unit else ""
        name += "_2" if name in columns else ""  # yttrium, beside a coordinate
        note_unread(name, numbers)
        columns.update(_one_a_sample(name, numbers, samples[rows], ways[rows], len(firsts)))
    message = tr("“{name}” has a row for each analyte: its {rows:,} rows are {count:,} samples.")
    progress.note(message.format(name=table.name, rows=len(xy), count=len(firsts)))
    return RawTable(table.name, columns, delimiter=table.delimiter), firsts


def may_be_long(table: RawTable) -> bool:
    """By its names alone. A wide table may have a column of the main element, too."""
    if sum(len(name) > 1 for name in element_columns(list(table.columns))) > 1:
        return False
    return any(_ANALYTE.search(words(name)) or _names_values(name) for name in table.columns)


def _names_values(name: str) -> bool:
    said = bool(_VALUE.search(words(name)) or in_ppm(name))
    return said and not _NOT_THE_VALUE.search(words(name)) and not any(parse_name(name))


def _long_columns(table: RawTable, xy: np.ndarray) -> tuple[str, str] | None:
    """The columns of the analytes and of their values."""
    # Not every so many rows, which might all be of one analyte.
    spread = np.random.default_rng(0).choice(len(xy), min(len(xy), _LOOKED_AT), replace=False)
    cells = {name: Cells.of(column[spread]) for name, column in table.columns.items()}
    values = [
        name
        for name in filter(_names_values, cells)
        if not np.isnan(cells[name].meanings()["value"]).all()
    ]
    # As it was reported, with its signs, where a second column has it as a bare number.
    values.sort(key=lambda name: not _SURELY_VALUE.search(words(name)))
    values.sort(key=lambda name: not cells[name].meanings()["bound"].any())
    # A list of deposits has commodities and grades too, but one row at each place.
    repeats = len(np.unique(xy @ (1, 1j))) <= len(xy) / 1.5
    texts = [name for name in cells if not (parse_name(name).role or "commod" in words(name))]
    for name in sorted(texts, key=lambda name: not _ANALYTE.search(words(name))):
        named, share = _ANALYTE.search(words(name)), cells[name].map(element, bool).mean()
        if values and (share >= _SOME if named else repeats and share >= _MOST):
            return name, values[0]
        if named and repeats and share >= _MOST and not element_columns(list(cells)):
            message = tr(
                "“{name}” has a row for each analyte, but its column of values was not found. "
                "Rename that to Value."
            )
            raise UserError(message.format(name=table.name))
    return None


def _samples(
    columns: dict[str, Column], xy: np.ndarray, analytes: Cells
) -> tuple[np.ndarray, np.ndarray]:
    """Each sample's first row, and each row's sample: one place, and one name or depth there."""
    firsts, samples = combinations(np.nan_to_num(xy).T, len(xy))
    several = len(analytes.distinct()[0]) > 1
    for name, column in columns.items():
        if _SAMPLE.search(words(name)) and not _same(column, firsts[samples]):
            finer = combinations([samples, Cells.of(column).indexes], len(xy))
            # A number of the result, or of the analysis, would part a sample's analytes.
            before, after = (
                len(combinations([groups, analytes.indexes], len(xy))[0])
                for groups in (samples, finer[1])
            )
            if after > before and (len(finer[0]) < len(xy) or not several):
                firsts, samples = finer
    return firsts, samples


def _same(column: Column, rows: np.ndarray) -> bool:
    """Whether each cell equals the one in these rows."""
    indexes = Cells.of(column).indexes
    return bool((indexes == indexes[rows]).all())


def _rows_by_analyte(analytes: Cells) -> dict[str, np.ndarray]:
    """Au, AU, Gold and Au_ppb are one analyte."""
    texts, which = analytes.distinct()
    rows = np.split(which.argsort(kind="stable"), np.bincount(which).cumsum()[:-1])
    groups = defaultdict(list)
    for text, own in zip(texts, rows):
        if text:
            groups[parse_name(text).formula if element(text) else text].append(own)
    return {name: np.sort(np.concatenate(parts)) for name, parts in groups.items()}


def _read(measurements: Measurements, value: str, analytes: Cells) -> Numbers:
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


def _one_a_sample(
    name: str, numbers: Numbers, samples: np.ndarray, ways: np.ndarray, count: int
) -> dict[str, np.ndarray]:
    """An analyte's column, and that of its qualifiers.

    Of a sample's results, a measured one counts before a limit, and then the commonest method's.
    Equals are averaged.
    """
    values = numbers.values
    missing = np.isnan(values) | coded_missing(values)
    kind = np.select([missing, numbers.below | (values <= 0), numbers.above], [3, 2, 1])
    rank = kind * (len(values) + 1) - np.bincount(ways)[ways]
    order = np.lexsort((rank, samples))
    best = order[np.r_[True, np.diff(samples[order]) > 0]]  # one row of each sample
    column, flags, best_rank = np.full(count, np.nan), np.full(count, "", object), np.zeros(count)
    column[samples[best]], best_rank[samples[best]] = values[best], rank[best]
    equals = (rank == best_rank[samples]) & (kind == 0)
    totals, counts = (np.bincount(samples[equals], w, count) for w in (values[equals], None))
    column[counts > 1] = totals[counts > 1] / counts[counts > 1]
    for sign, bounded in ("<", numbers.below), (">", numbers.above):
        flags[samples[best][bounded[best]]] = sign
    return {name: column, f"{name}_qualifier": flags} if flags.any() else {name: column}
