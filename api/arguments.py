"""Checks on the plain arguments that a script gives: numbers, choices, lists and paths."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..core.errors import UserError
from ..core.raster import Raster
from ..core.runtime.files import AnyPath
from ..core.runtime.text import tr


def is_path(given: object) -> bool:
    return isinstance(given, (str, os.PathLike))


def listed(given: object) -> list[Any]:
    """One thing or several. What they are is checked where each is used."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return list(given)
    return [] if given is None else [given]


def wrong(wanted: str, given: object) -> UserError:
    kind = "Raster" if isinstance(given, Raster) else type(given).__name__
    message = tr("Expected {wanted}, but got {given}.")
    return UserError(message.format(wanted=wanted, given=kind))


def one_of(name: str, choices: Iterable[str]) -> str:
    if name not in choices:
        message = tr("“{name}” is not one of: {names}.")
        raise UserError(message.format(name=name, names=", ".join(choices)))
    return name


def require_positive(**numbers: float | None) -> None:
    for name, number in numbers.items():
        if number is not None and not 0 < number < math.inf:
            raise UserError(tr("“{name}” must be a number above 0.").format(name=name))


def as_path(given: AnyPath) -> AnyPath:
    if not is_path(given):
        raise wrong("path", given)
    return given


def existing(path: AnyPath) -> AnyPath:
    """GDAL would call a misspelt file damaged. Its own addresses are left for it to judge."""
    name = os.fspath(as_path(path))
    if not (Path(name).exists() or name.startswith("/vsi") or ":" in name[2:]):
        raise UserError(tr("There is no file “{path}”.").format(path=name))
    return path
