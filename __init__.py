"""Mineral Prospectivity: a QGIS Processing plugin, and a Python library that needs no QGIS.

Start with `make_map`, or with `read_raster` and `prospect`. Lengths are metres, and areas km².
Wherever a layer or a raster is wanted, its path serves too. The examples assume these names, the
demo district in `demo`, and `grid = make_grid("demo/area.gpkg", 2000)`.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from . import api
from .core.errors import UserError
from .core.runtime.text import tr

__version__ = "2.1.0"

if TYPE_CHECKING:
    from .api import *  # noqa
else:  # a type checker that saw this would accept any misspelt name
    __all__ = api.__all__

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


def sheet_printer() -> Callable[..., None]:
    """The one thing that the library needs of QGIS. A script may start that after its imports."""
    qgis = sys.modules.get("qgis.core")
    if not (qgis and qgis.QgsApplication.instance()):
        raise UserError(tr("The target sheets are a QGIS layout, so they need a running QGIS."))
    return import_module(".provider.atlas.printing", __name__).print_sheets


def classFactory(iface: object) -> object:
    """QGIS's entry point. The import is here so that the library works without QGIS."""
    from .provider.plugin import Plugin

    return Plugin(iface)
