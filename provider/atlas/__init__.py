"""The target sheets, as an atlas in QGIS's layouts."""

from typing import Any

from ...core.runtime.printing import set_printer


def offer_printing() -> None:
    """Let the API print sheets. The layouts' code is loaded only if it does."""
    set_printer(_print)


def _print(*arguments: Any) -> None:
    from .printing import print_sheets

    print_sheets(*arguments)
