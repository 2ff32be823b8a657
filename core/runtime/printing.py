"""The target sheets are a QGIS layout, so whoever has QGIS lends a way to print them."""

from __future__ import annotations

from collections.abc import Callable

from ... import offer_printing
from ..errors import UserError
from .text import tr

_printer: Callable[..., None] | None = None


def set_printer(printer: Callable[..., None]) -> None:
    global _printer
    _printer = printer


def printer() -> Callable[..., None]:
    offer_printing()  # only now, as a script may start QGIS after its imports
    if not _printer:
        raise UserError(tr("The target sheets are a QGIS layout, so they need a running QGIS."))
    return _printer
