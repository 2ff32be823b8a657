"""Headers among the data, as where one certificate is pasted under another."""

from __future__ import annotations

import re
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..runtime import progress
from ..runtime.text import tr
from .header import AssayNames, Header, gives_limits, is_labelled, tidy, unit_among
from .rows import TextRows
from .units import UNIT_IN_NAME, folded, in_ppm, unit_in


class Sections(NamedTuple):
    is_data: np.ndarray  # for each row under the first header
    of_data: np.ndarray  # the section of each row of data
    units: list[list[str]]  # by section, then column
    limits: list[list[str]]


def find_sections(body: TextRows, header: Header, assay_names: AssayNames) -> Sections:
    """What a later header leaves unsaid stays as it was, but a limit goes with its unit."""
    units = [header.units]
    limits = [header.limits]
    is_data = np.ones(len(body), bool)
    starts_section = np.zeros(len(body), bool)
    for block in _later_headers(body, header, assay_names):
        is_data[list(block)] = False
        starts_section[min(block)] = True
        rows = list(block.values())
        stated = [unit_among(cells) or unit_in(" ".join(cells)) for cells in zip(*rows)]
        units.append([new or old for new, old in zip(stated, units[-1])])
        kept = [
            limit if in_ppm(old) == in_ppm(new) else ""
            for limit, old, new in zip(limits[-1], units[-2], units[-1])
        ]
        limits.append(next(filter(gives_limits, rows), kept))
    return Sections(is_data, starts_section.cumsum()[is_data], units, limits)


def _later_headers(
    body: TextRows, header: Header, assay_names: AssayNames
) -> list[dict[int, list[str]]]:
    """Each run of rows of names, units and limits, by their indexes. Other names are refused."""
    width = len(header.names)
    elements = set(assay_names(header.names))
    measured = [n for n, name in enumerate(header.names) if name in elements or header.units[n]]
    axes_row = tidy(header.rows[header.axes_row], width)
    assays_row = tidy(header.rows[header.assays_row], width)
    known = [_bare(axes_row), _bare(assays_row)]
    suspect = body.number_counts == 0
    if header.axes:  # a row of limits has no position, or the same filler in both columns
        x, y = (body.column(axis).indexes for axis in header.axes)
        suspect |= (x == y) | (x == 0) | (y == 0)

    blocks: list[dict[int, list[str]]] = []
    for index in np.flatnonzero(suspect).tolist():
        progress.check()
        row = tidy(body.row(index), width)
        only_words = body.number_counts[index] == 0
        repeats = only_words and (_bare(row) in known or any(in_ppm(row[n]) for n in measured))
        if repeats or is_labelled(row, header.axes):
            if not blocks or index - 1 not in blocks[-1]:
                blocks.append({})
            blocks[-1][index] = row
        elif only_words and sum(map(bool, row)) > 2:
            names_x = bool(header.axes) and axes_row[header.axes[0]] in row
            named = len(assay_names([row[n] for n in measured]))
            names_assays = named > max(1, len(measured) / 2)
            if names_x or (names_assays and index < len(body) - 1):
                message = tr(
                    "A second header names other columns: {row}… Import each table by itself."
                )
                raise UserError(message.format(row=" | ".join(row[:6])))
    return blocks


def _bare(names: list[str]) -> list[str]:
    """Without units, case or punctuation."""
    return [re.sub(rf"{UNIT_IN_NAME}|[\W_]", "", folded(name)) for name in names]
