"""How the targets themselves are drawn on the sheets' maps."""

from __future__ import annotations

import json

import numpy as np
from qgis import core as q

from ...core.report.figures.label_places import spread_out
from ...core.report.shading import target_colour
from ...core.report.sheets import ON_FIRST_PAGE, Sheets
from ...core.runtime.text import tr
from .styles import (
    StyledLayer,
    SymbolRule,
    at_centre,
    by_rules,
    cased,
    fill,
    in_discs,
    labels_of,
    marker,
)

_CURRENT = "$id = @atlas_featureid"
_RANK = 'to_int("rank")'
_DISC_MM = 4.8  # the width of a numbered disc


def numbered_targets(layer: q.QgsVectorLayer, sheets: Sheets, metres_per_mm: float) -> StyledLayer:
    """For the overview. QGIS drops labels that collide, so the numbers are placed here."""
    targets = [sheet.target for sheet in sheets.pages[:ON_FIRST_PAGE]]
    centroids = [target.shape.Centroid().GetPoint_2D() for target in targets]
    centres = np.reshape(centroids, (-1, 2)) / metres_per_mm
    offsets = spread_out(centres, _DISC_MM, sheets.grid.size / metres_per_mm) - centres
    places = {target.rank: f"{x:.1f},{y:.1f}" for target, (x, y) in zip(targets, offsets)}
    offset = f"from_json('{json.dumps(places)}')[to_string({_RANK})]"
    best = f"{offset} IS NOT NULL"
    colour = target_colour(sheets.failed)
    labels = in_discs(f"if({best}, {_RANK}, NULL)", offset, _DISC_MM - 0.4, colour)
    leading = tr("Highest ground (failed map)") if sheets.failed else tr("Best targets")
    faint = fill(style="no", outline_color="#6b7f8c", outline_width=0.08)
    others = SymbolRule(tr("Other targets"), "ELSE", faint)
    return by_rules(layer, [SymbolRule(leading, best, _edge(sheets, 0.45)), others], labels)


def current_target(layer: q.QgsVectorLayer, sheets: Sheets) -> list[StyledLayer]:
    """For the close map, the surroundings and the locator."""
    colour = target_colour(sheets.failed)
    this = tr("This target (failed map)") if sheets.failed else tr("This target")
    others = SymbolRule(tr("Other targets"), "ELSE", _edge(sheets, 0.12))
    numbers = labels_of(f"if({_CURRENT}, NULL, {_RANK})", 7, colour, bold=True)
    numbers.placement = q.QgsPalLayerSettings.Placement.Horizontal
    # At the scale of the whole map a target is a speck, so the locator rings it.
    ring = at_centre(marker(color="0,0,0,0", outline_color=colour, outline_width=0.7, size=5))
    return [
        by_rules(layer, [SymbolRule(this, _CURRENT, cased(_edge(sheets, 0.9))), others], numbers),
        by_rules(layer, [SymbolRule(this, _CURRENT, cased(_edge(sheets, 0.5)))]),
        by_rules(layer, [SymbolRule(this, _CURRENT, ring)]),
    ]


def _edge(sheets: Sheets, width: float) -> q.QgsSymbol:
    """A target's outline: dashed and grey on a failed map."""
    colour = target_colour(sheets.failed)
    dashes = "dash" if sheets.failed else "solid"
    return fill(style="no", outline_color=colour, outline_width=width, outline_style=dashes)
