"""Find the header among a table's first rows: titles, methods, names, units and limits."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import count, islice
from typing import NamedTuple

from ..errors import UserError
from ..runtime.text import tr
from .axes import coordinate_pairs
from .spellings import is_number
from .units import folded, in_ppm, unit_in

HEADER_SEARCH_ROWS = 200
AssayNames = Callable[[Sequence[str]], list[str]]  # picks out the names of measurements

_LOWER_LIMIT = re.compile(
    r"((lower|method|min\w*) )?(detection|det|reporting)( limits?)?( lower)?|lower limits?"
    r"|limits? of (detection|reporting)|lod|lld|ldl|mdl|dl|lor|ld|ldi|l?detection|检出限"
    r"|(lower )?(det ?lim\w*|d ?l)|l[ií]mite? d\w* ?d[eé]tec\w+|nachweisgrenze"
)
_OTHER_LABEL = re.compile(
    r"upper .*|.* upper|udl|uld|udetection|units?|methods?|scheme|loq|accuracy|precision"
)
_MAX_HEADER_SPAN = 6  # rows, between those that belong to one header
_JUDGED_CELLS = 20  # of a row, to tell whether it holds words


class Header(NamedTuple):
    names: list[str]
    named: list[bool]  # false where `assays_row` left it blank
    units: list[str]
    limits: list[str]  # of detection, where a row gives them
    axes: list[int]  # the columns of x and y, if they were found
    rows: list[list[str]]  # all that stand above the data, as written
    axes_row: int  # the one of those that names the coordinates
    assays_row: int  # the one that names the most measurements


def find_header(
    top: list[list[str]], table: str, given: set[str], assay_names: AssayNames
) -> Header:
    """Build it round the row that names the coordinates. `given` are their names, if known."""
    width = max(map(len, top), default=0)
    rows = [tidy(row, width) for row in top]
    axes_row, axes = _find_axes_row(rows, {name.casefold() for name in given if name})
    start = next((n for n in range(axes_row + 1, len(rows)) if _is_data(rows[n], axes)), None)
    if start is None:
        raise UserError(tr("“{name}” has no rows of numbers under a header.").format(name=table))
    if not axes and sum(map(is_number, rows[axes_row])) >= 2:
        raise UserError(tr("“{name}” has no header row that names its columns.").format(name=table))
    limit_rows = {n for n in range(start) if gives_limits(rows[n])}
    if _gives_bare_limits(rows[start], rows[start - 1], axes) and start + 1 < len(rows):
        limit_rows.add(start)
        start += 1

    first = max(axes_row - _MAX_HEADER_SPAN, 0)
    near = sorted(range(first, start), key=lambda n: abs(n - axes_row))
    nearest = near[:_MAX_HEADER_SPAN]
    # A row that lists elements over the coordinates' columns is a title.
    no_titles = [n for n in nearest if not assay_names([rows[n][axis] for axis in axes])]
    assays_row = max([axes_row, *no_titles], key=lambda n: len(assay_names(rows[n])))
    headings = [rows[axes_row if n in axes else assays_row][n] for n in range(width)]
    names, units = [], []
    for column, heading in enumerate(headings):
        cells = (rows[n][column] for n in near)
        words = [cell for cell in cells if cell and not is_number(cell)]
        name = _column_name(heading, words, headings.count(heading) > 1, assay_names)
        names.append(name or f"field_{column + 1}")
        units.append(unit_in(name) or unit_among(words))
    # Of two with one name, a coordinate keeps it; and then one that has it as its heading.
    precedence = sorted(range(width), key=lambda n: (n not in axes, not headings[n]))
    return Header(
        names=_numbered_repeats(names, precedence),
        named=[bool(heading) for heading in headings],
        units=units,
        limits=next((rows[n] for n in near if n in limit_rows), [""] * width),
        axes=axes,
        rows=top[:start],
        axes_row=axes_row,
        assays_row=assays_row,
    )


def tidy(row: list[str], width: int) -> list[str]:
    """With single spaces, and as many cells as the table is wide."""
    return [" ".join(cell.split()) for cell in row[:width]] + [""] * (width - len(row))


def first_text(cells: Iterable[str]) -> str:
    return next((cell for cell in cells if cell), "")


def label(row: Sequence[str]) -> str:
    """A row's first text, as bare words in lower case."""
    text = re.sub(r"\(.*\)|\.", "", folded(first_text(row)))
    return " ".join(re.split(r"[\W_]+", text)).strip()


def gives_limits(row: Sequence[str]) -> bool:
    return bool(_LOWER_LIMIT.fullmatch(label(row)))


def is_labelled(row: list[str], axes: list[int]) -> bool:
    """Whether it gives limits or the like. A sample may be called LD too, but it has a position."""
    placed = len({row[n] for n in axes if is_number(row[n])}) == 2
    if placed and len(label(row)) <= 3:
        return False
    return gives_limits(row) or bool(_OTHER_LABEL.fullmatch(label(row)))


def unit_among(cells: Iterable[str]) -> str:
    return next(filter(in_ppm, cells), "").strip("()[]")


def names_coordinates(rows: Iterable[list[str]]) -> bool:
    """Whether one of the first rows does."""
    headings = (row for row in islice(rows, HEADER_SEARCH_ROWS) if _mostly_words(row))
    return any(map(coordinate_pairs, headings))


def _mostly_words(row: list[str]) -> bool:
    return 2 * sum(map(is_number, row[:_JUDGED_CELLS])) < len(row[:_JUDGED_CELLS])


def _find_axes_row(rows: list[list[str]], given: set[str]) -> tuple[int, list[int]]:
    """The row that names coordinates over digits, else the wordiest; and their columns."""
    if not rows:
        return 0, []
    axes = [_axes(row, given) for row in rows]

    def is_over_digits(index: int) -> bool:
        return any(all(re.search(r"\d", row[n]) for n in axes[index]) for row in rows[index + 1 :])

    def wordiness(index: int) -> int:
        return sum(map(bool, rows[index])) - 2 * sum(map(is_number, rows[index]))

    naming = [index for index, found in enumerate(axes) if found]
    over_digits = [index for index in naming if is_over_digits(index)]
    best = max(over_digits or naming or range(len(rows)), key=wordiness)
    return best, axes[best]


def _axes(row: list[str], given: set[str]) -> list[int]:
    """The columns where this row names coordinates. Of two called Y, it is the one nearer to X."""
    pair = [cell for cell in dict.fromkeys(row) if cell.casefold() in given]
    if len(pair) != 2 and _mostly_words(row):
        pair = next((list(found) for found in coordinate_pairs(row)), pair)
    if not pair:
        return []
    x = row.index(pair[0])
    ys = [n for n, cell in enumerate(row) if cell == pair[-1]]
    return [x, min(ys, key=lambda y: abs(y - x))]


def _is_data(row: list[str], axes: list[int]) -> bool:
    has_angles = bool(axes) and all(re.match(r"\D{0,2}\d+\D+\d", row[n]) for n in axes)
    return (has_angles or any(map(is_number, row))) and not is_labelled(row, axes)


def _gives_bare_limits(row: list[str], above: list[str], axes: list[int]) -> bool:
    """Whether, with no label, it has a number under each unit and nothing else."""
    placed = not axes or any(row[n] for n in axes)
    return not placed and list(map(bool, row)) == [bool(in_ppm(cell)) for cell in above]


def _column_name(heading: str, words: list[str], repeated: bool, assay_names: AssayNames) -> str:
    """Its heading, else the most telling of its `words` in the header, which come nearest first."""
    if not heading:
        return first_text(assay_names(words) or [word for word in words if not in_ppm(word)])
    if repeated and assay_names([heading]):  # the second Cu may have “+/-” or “Flag” under it
        fuller = (f"{heading} {word}" for word in words)
        return next((name for name in fuller if not assay_names([name])), heading)
    return heading


def _numbered_repeats(names: list[str], order: list[int]) -> list[str]:
    """Number the repeats of a name. Those that differ in case stay: Y may be yttrium, beside y."""
    result = list(names)
    taken = set()
    for index in order:
        name = names[index]
        if name in taken:
            numbered = (f"{name}_{n}" for n in count(2))
            result[index] = next(new for new in numbered if new not in result)
        taken.add(name)
    return result
