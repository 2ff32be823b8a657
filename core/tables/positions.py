"""Read a table's positions, and check them against their CRS."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..runtime import progress
from ..runtime.text import tr
from ..runtime.thinning import thinned
from ..space import crs as crs_
from ..vector.layer import no_such_field
from ..vector.strays import has_position
from .angles import degrees, read_angles
from .axes import coordinate_pairs, names_degrees
from .cells import TextCells
from .crs_names import StatedCrs, stated_in
from .numbers import Notation, read_numbers
from .plausibility import check_plausible
from .table import RawTable
from .zone_systems import zone_of
from .zones import row_systems

# As a GPS shows them: 47T 740100, 740100 mE, N4590000.
_METRES = re.compile(r"(?:(\d\d? ?[C-X]|\d\d?(?= ))[ ,]*|[EN] ?)?(\d[\d.,]{3,}) ?m? ?[EN]?")
_ZONE_LAST = re.compile(r"^(\d{6}[\d.,]*) (\d\d?[C-X])")
_THOUSANDS = re.compile(r"(?<![\d.,])\d{4}|\d[., ]\d{3}[., ]\d")
_MAX_NORTHING = 1e7
_SAMPLED_ROWS = 100


class Positions(NamedTuple):
    pair: tuple[str, str]
    parts: list[str]  # the columns of minutes and the like, which `written` now includes
    placed: np.ndarray  # which rows have a position
    written: np.ndarray  # the two columns of those rows, as numbers
    xy: np.ndarray  # the same in `crs`
    crs: str


def candidate_pairs(table: RawTable, x: str, y: str, crs: str) -> list[tuple[str, str]]:
    """The columns that may hold the positions, given none, one or both of their names."""
    names = list(table.columns)

    def find(wanted: str) -> str:
        if not wanted or wanted in names:
            return wanted
        for name in names:
            if name.casefold() == wanted.casefold():
                return name
        raise no_such_field(wanted, table.name, names)

    x, y = find(x), find(y)
    pairs = [(x, y)] if x and y else coordinate_pairs(names, not crs or crs_.is_geographic(crs))
    pairs = [(a, b) for a, b in pairs if x in ("", a) and y in ("", b) and a != b]
    if not pairs:
        message = tr(
            "No pair of coordinates was found in “{name}”. Name the X and Y columns: {names}."
        )
        raise UserError(message.format(name=table.name, names=", ".join(names)))
    return pairs


def read_positions(
    table: RawTable, pairs: list[tuple[str, str]], crs: str, notation: Notation
) -> Positions:
    """From the first pair that can be in its CRS: by default, the one that the table states."""
    failures: list[UserError] = []
    tried: set[str] = set()
    for pair in pairs:
        if tried & set(pair):  # one of the two has failed already
            continue
        tried |= set(pair)
        try:
            found = _read_pair(table, pair, crs, notation)
        except UserError as error:
            failures.append(error)
            continue
        message = tr("Positions are read from “{x}” and “{y}”.")
        progress.note(message.format(x=pair[0], y=pair[1]), warning=bool(failures))
        if count := int((~found.placed).sum()):
            message = tr("{count:,} rows without a position are left out.").format(count=count)
            progress.note(message + _unread_example(table, pair, ~found.placed), warning=True)
        return found
    raise failures[0]


def _read_pair(table: RawTable, pair: tuple[str, str], crs: str, notation: Notation) -> Positions:
    columns = dict(table.columns)
    angles = names_degrees(pair)
    projected = bool(crs) and not crs_.is_geographic(crs)
    axes, parts = [], []
    for axis, name in enumerate(pair):
        cells = TextCells.of(columns[name])
        if not angles and (projected or _holds_metres(cells)):
            values, zones = _metres(cells, name, notation)
            if zones:
                columns["UTM zone"] = zones
        else:
            values, used = read_angles(columns, name, axis)
            parts += used
        axes.append(values)
    written = np.column_stack(axes)
    placed = has_position(written)
    if not placed.any():
        message = tr("No row has a position in “{x}” and “{y}”.").format(x=pair[0], y=pair[1])
        raise UserError(message + _unread_example(table, pair, ~placed))

    xy = written[placed]
    crs_zone = zone_of(crs)
    if crs_zone and not crs_zone.is_utm and (xy[:, 1] > _MAX_NORTHING).all():
        xy = xy[:, ::-1].copy()  # surveyors' X runs north, and their Y starts with the zone
    rest = {name: column[placed] for name, column in columns.items() if name not in pair}
    systems = list(row_systems(rest, xy, crs, _stated_for_all(table, pair, crs), angles))
    crs = _to_one_crs(xy, systems, crs, pair, table.name)
    known = np.isfinite(xy).all(axis=1)
    placed[placed] = known
    return Positions(pair, parts, placed, written[placed], xy[known], crs)


def _stated_for_all(table: RawTable, pair: tuple[str, str], crs: str) -> StatedCrs:
    """What the coordinates' names and the title say. Against a chosen CRS, only a zone counts."""
    named = stated_in(pair[0]).shared_with(stated_in(pair[1]))
    # “Zone 3” alone may be any part of a survey.
    of_a_crs = re.search("utm|mga|amg|epsg|datum|wgs|gda|nad", table.title, re.IGNORECASE)
    stated = named.completed_by(stated_in(table.title)) if of_a_crs else named
    if not crs:
        return stated
    crs_zone = zone_of(crs)
    return stated if crs_zone and stated.zone and crs_zone.degrees_to(stated.zone) else StatedCrs()


def _to_one_crs(
    xy: np.ndarray,
    systems: list[tuple[str, np.ndarray]],
    crs: str,
    pair: tuple[str, str],
    name: str,
) -> str:
    """Bring `xy` to one CRS, and give it: `crs`, or else that of the most rows."""
    counts: Counter[str] = Counter()
    for system, rows in systems:
        if system:
            counts[system] += len(rows)
    target = crs or max(counts, key=counts.__getitem__, default="")
    if not target:
        message = tr(
            "“{name}” does not say which CRS “{x}” and “{y}” are in. Turn it into points with "
            "Import assays, and choose its CRS there."
        )
        raise UserError(message.format(name=name, x=pair[0], y=pair[1]))
    for system, rows in systems:
        if system:
            check_plausible(xy[rows], system, pair)
            xy[rows] = crs_.transform(xy[rows], system, target)
        else:
            xy[rows] = np.nan
    for system, count in counts.items():
        if system != crs:
            message = tr("“{name}”: {count:,} rows are taken to be in {crs}.")
            progress.note(message.format(name=name, count=count, crs=crs_.describe(system)))
    return target


def _holds_metres(cells: TextCells) -> bool:
    """Whether most have four digits before their fraction, which no angle has."""
    texts = [text for text in thinned(cells, _SAMPLED_ROWS).distinct_texts() if text]
    return sum(bool(_THOUSANDS.search(text)) for text in texts) > len(texts) / 2


def _metres(cells: TextCells, name: str, notation: Notation) -> tuple[np.ndarray, TextCells | None]:
    """The numbers; and the zones, if they stand before them."""
    meanings = cells.meanings()
    zones = None
    if (meanings["unread"] | (meanings["bound"] != 0)).any():
        texts, which = cells.distinct()
        matches = [_METRES.fullmatch(_ZONE_LAST.sub(r"\2 \1", text)) for text in texts]
        numbers = [match[2] if match else text for match, text in zip(matches, texts)]
        cells = TextCells.of(numbers)[which]
        if any(match and match[1] for match in matches):
            zones = TextCells.of([match and match[1] for match in matches])[which]
    read = read_numbers(cells, name, notation)
    return np.where(read.below | read.above, np.nan, read.values), zones


def _unread_example(table: RawTable, pair: tuple[str, str], rows: np.ndarray) -> str:
    for name in pair:
        cells = TextCells.of(table.columns[name][rows])
        for text in cells[cells.meanings()["unread"]][:100].distinct_texts():
            if np.isnan(degrees(text)) and not _METRES.fullmatch(text):
                return " " + tr("“{text}” is no coordinate.").format(text=text[:40])
    return ""
