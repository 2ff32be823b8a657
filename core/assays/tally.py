"""Count what was done to each column's values, and tell the log."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..runtime import progress
from ..runtime.text import tr
from ..tables.numbers import Numbers


class Tally(NamedTuple):
    """The counts add up to the column's rows."""

    detected: int
    halved: int  # below detection, and set to half the limit
    estimated: int  # below detection, and set to what is usual under that limit
    above: int  # set to their upper limit
    missing: int


def note_tallies(tallies: Mapping[str, Tally]) -> None:
    """A table of the columns that had a value changed or missing."""
    changed = {name: tally for name, tally in tallies.items() if tally.detected < sum(tally)}
    rows = [[name, *(f"{count:,}" for count in tally)] for name, tally in changed.items()]
    if not rows:
        return
    caption = tr(
        "Values below detection are halved (half the limit) or estimated (from the values under "
        "the limit). Those over range are taken at the upper limit."
    )
    counts = [tr("Detected"), tr("Halved"), tr("Estimated"), tr("Over range"), tr("Missing")]
    progress.note(progress.TableNote(caption, [tr("Field"), *counts], rows))


def note_unread(name: str, numbers: Numbers) -> None:
    if numbers.unread:
        message = tr("“{name}”: text that is no number is taken as missing, such as {texts}.")
        texts = ", ".join(f"“{text[:30]}”" for text in numbers.unread[:3])
        progress.note(message.format(name=name, texts=texts), warning=True)
