"""A map that failed its test says so in the name of every layer made from it."""

from __future__ import annotations

from ..levels import Level
from ..runtime.text import tr


def flagged(title: str, verdict: str | None) -> str:
    """A layer's title, with the warning that the map's `verdict` calls for. The warning comes
    first, as a narrow panel cuts a name's end off.

    >>> flagged("Targets", Level.BAD), flagged("Targets", Level.GOOD)
    ('FAILED ITS TEST: Targets', 'Targets')
    """
    if verdict == Level.BAD:
        return tr("FAILED ITS TEST: {title}").format(title=title)
    if verdict == Level.CAUTION:
        return tr("Use with caution: {title}").format(title=title)
    return title
