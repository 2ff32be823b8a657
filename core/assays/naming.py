"""Elements that are asked for by name, and may not be there."""

from __future__ import annotations

from collections.abc import Sequence

from ..errors import UserError
from ..runtime import progress
from ..runtime.text import tr
from .elements import element


def present(wanted: Sequence[str], names: Sequence[str]) -> list[str]:
    """Those that are among the names, whole or as elements. The rest are left out with a warning.

    >>> present(["Au", "Hg", "as"], ["Au_ppb", "As_ppm"])
    ['Au', 'as']
    """
    there = {text.casefold() for name in names for text in (name, element(name) or name)}
    absent = ", ".join(name for name in wanted if name.casefold() not in there)
    kept = [name for name in wanted if name.casefold() in there]
    if absent and not kept:
        raise UserError(tr("The samples have none of these: {names}.").format(names=absent))
    if absent:
        message = tr("Not in the samples, and left out: {names}.")
        progress.note(message.format(names=absent), warning=True)
    return kept
