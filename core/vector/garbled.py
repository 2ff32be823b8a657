"""Text that was read in the wrong encoding, as from a shapefile that does not name its own."""

from __future__ import annotations

import re

import numpy as np

from ..errors import UserError
from ..runtime import progress
from ..runtime.text import tr

_LOST = re.compile("[\ufffd\udc80-\udcff]")  # how Qt, and Python, mark a byte that is no letter
_LONG = 20  # letters: a text this long may fill its field, and end in part of a letter
_ROWS = 10_000  # enough to notice


def legible(name: str) -> str:
    """The name, unless so much of it is lost that it could pass for another."""
    marks = _LOST.sub("\ufffd", name)
    whole = marks.rstrip("\ufffd") if len(marks) > _LONG else marks
    if "\ufffd\ufffd" in whole or (marks and 4 * marks.count("\ufffd") >= len(marks)):
        message = tr("Names such as “{name}” cannot be told apart.").format(name=marks)
        raise UserError(f"{message} {_advice()}")
    return marks


def note_garbled(layer: str, field: str, column: np.ndarray) -> None:
    if column.dtype == object and _LOST.search("".join(map(str, column[:_ROWS]))):
        message = tr("Letters are lost from the field “{field}” of “{name}”.")
        progress.note(f"{message.format(field=field, name=layer)} {_advice()}", warning=True)


def _advice() -> str:
    return tr(
        "The layer was read in the wrong encoding. Choose the true one, such as GBK or "
        "windows-1252, in its Properties > Source, or write it in a .cpg file beside the shapefile."
    )
