"""Styles for catchments, streams and anomalous samples."""

from __future__ import annotations

from ...core.raster import palettes
from ...core.runtime.text import tr
from .qml import Rule, vector_style


def catchments() -> str:
    """Outlines alone, so that the values show through."""
    look = {"style": "no", "outline_color": "#333333", "outline_width": 0.15}
    return vector_style("Fill", [Rule("", "", look)])


def streams() -> str:
    classes = [
        ("< 10 km²", "upstream_km2 < 10", 0.1),
        ("10–100 km²", "upstream_km2 >= 10 AND upstream_km2 < 100", 0.3),
        ("≥ 100 km²", "upstream_km2 >= 100", 0.6),
    ]
    rules = [
        Rule(label, where, {"line_color": palettes.DISTINCT[0], "line_width": width})
        for label, where, width in classes
    ]
    return vector_style("Line", rules)


def anomalies() -> str:
    """Larger and darker the further over its threshold; the strongest are labelled."""
    classes = [
        (tr("Under 2 times the threshold"), "contrast < 2", 1.3),
        (tr("2 to 5 times the threshold"), "contrast >= 2 AND contrast < 5", 2.2),
        (tr("5 times the threshold or more"), "contrast >= 5", 3.4),
    ]
    rules = [
        Rule(label, where, {"color": colour, "outline_color": "#ffffff", "size": size})
        for (label, where, size), colour in zip(classes, palettes.HEAT[1:])
    ]
    strongest = "array_first(string_to_array(elements, ', '))"
    return vector_style("Marker", rules, f"if(contrast >= 5, {strongest}, NULL)")
