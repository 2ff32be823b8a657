"""Mineral Prospectivity: a QGIS Processing plugin, and in `core` a plain Python library."""

__version__ = "1.0.0"


def classFactory(iface: object) -> object:
    """QGIS's entry point. The import is here so that `core` works without QGIS."""
    from .provider.plugin import Plugin

    return Plugin(iface)
