"""A report is a list of blocks. A plain string is a paragraph."""

from __future__ import annotations

import base64
import io
import threading
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Union

import matplotlib
from matplotlib.figure import Figure

from ..runtime import progress
from ..runtime.files import AnyPath
from ..runtime.text import tr
from ..validation.verdict import Verdict
from .templates import render
from .wording import footer

# Text stays text, so the browser finds a font for any script. matplotlib only measures it, with
# the first of these that it has: all but the last have both Chinese and Latin letters.
_SVG_SETTINGS = {
    "svg.fonttype": "none",
    "svg.hashsalt": "",  # the same figure gives the same file
    "font.sans-serif": [
        "Microsoft YaHei",
        "PingFang SC",
        "Noto Sans CJK SC",
        "Noto Sans CJK JP",
        "DejaVu Sans",
    ],
}
_drawing = threading.Lock()  # matplotlib's settings and text layout are shared by all threads


class Heading(NamedTuple):
    text: str


class Items(NamedTuple):
    texts: Sequence[str]


class Bar(NamedTuple):
    """A table's cell that is drawn as a bar."""

    share: float  # of the cell's width
    text: str


class Table(NamedTuple):
    """A line break in a cell is kept."""

    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    numeric: Sequence[int] = ()  # the columns to align right
    marked: str = ""  # the first cell of the row to stress


class LegendKey(NamedTuple):
    """The page sets a legend, as it wraps text better than a figure can."""

    label: str
    colour: str
    shape: Literal["patch", "outline", "line", "triangle", "dot"] = "patch"


class Picture(NamedTuple):
    svg: str  # in base 64
    caption: str
    keys: Sequence[LegendKey] = ()


Plain = Union[str, Heading, Items, Table, Picture, Verdict]


class Front(NamedTuple):
    """Blocks that share the first page with the title. Its picture shrinks to make them fit."""

    blocks: Sequence[Plain]


Block = Union[Plain, Front]


def picture(figure: Figure, caption: str, keys: Sequence[LegendKey] = ()) -> Picture:
    progress.check()
    file = io.BytesIO()
    no_metadata = dict.fromkeys(["Date", "Creator", "Format", "Type"])
    with _drawing, matplotlib.rc_context(_SVG_SETTINGS), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser has it
        figure.savefig(file, format="svg", dpi=150, metadata=no_metadata)
    return Picture(base64.b64encode(file.getvalue()).decode(), caption, keys)


def write_page(path: AnyPath, title: str, blocks: Iterable[Block]) -> None:
    """One HTML file, which loads nothing else."""
    page = render(
        "report.html",
        title=title,
        blocks=list(blocks),
        kind=lambda block: type(block).__name__,
        language=tr("en"),  # each catalogue gives its own code, by which the browser picks fonts
        footer=footer(),
    )
    Path(path).write_text(page, "utf-8")
