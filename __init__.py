"""Mineral Prospectivity: a QGIS Processing plugin, and a Python library that needs no QGIS.

Start with `make_map`, or with `read_raster` and `prospect`. Lengths are metres, and areas km².
Wherever a layer or a raster is wanted, its path serves too. The examples assume these names, the
demo district in `demo`, and `grid = make_grid("demo/area.gpkg", 2000)`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "2.1.0"
__all__ = [
    "GBDTSVM", "SVM", "Band", "Cancelled", "District", "Ensemble", "Grid", "Layer", "MaxEnt",
    "Membership", "Monitor", "Options", "ProspectivityWarning", "Raster", "Rules", "Stacking",
    "TargetRules", "UserError", "WeightsOfEvidence", "anomalies", "balance", "catchments",
    "correlation", "density", "distance", "edges", "entropy", "fractal_classes", "fuzzy_overlay",
    "import_assays", "import_geosoft", "interpolate", "intersections", "krige", "level",
    "make_grid", "make_map", "potential_field", "predict", "principal_components", "prospect",
    "rank_areas", "rank_targets", "read_layer", "read_raster", "reporting", "rock_units",
    "singularity", "training_samples", "validate", "write_layer", "write_raster",
]  # fmt: skip

# QGIS imports this file as it starts, so each name is loaded only when it is first used.
_HOMES = {
    "api.district": "District",
    "api.evidence": (
        "correlation density distance edges entropy intersections potential_field rock_units"
    ),
    "api.geochemistry": "balance interpolate krige principal_components singularity",
    "api.layers": "import_assays read_layer write_layer",
    "api.mapping": "fuzzy_overlay make_map predict prospect",
    "api.rasters": "import_geosoft make_grid read_raster write_raster",
    "api.surveys": "anomalies catchments level",
    "api.targets": "fractal_classes rank_areas rank_targets training_samples validate",
    "core.errors": "ProspectivityWarning UserError",
    "core.fuzzy.memberships": "Membership",
    "core.training.non_deposits": "Rules",
    "core.estimators": "GBDTSVM SVM Ensemble MaxEnt Stacking WeightsOfEvidence",
    "core.raster": "Band Raster",
    "core.runtime.progress": "Cancelled Monitor reporting",
    "core.space.grid": "Grid",
    "core.targets.rules": "TargetRules",
    "core.training.options": "Options",
    "core.vector": "Layer",
}

if TYPE_CHECKING:
    from .api.district import District
    from .api.evidence import (
        correlation,
        density,
        distance,
        edges,
        entropy,
        intersections,
        potential_field,
        rock_units,
    )
    from .api.geochemistry import balance, interpolate, krige, principal_components, singularity
    from .api.layers import import_assays, read_layer, write_layer
    from .api.mapping import fuzzy_overlay, make_map, predict, prospect
    from .api.rasters import import_geosoft, make_grid, read_raster, write_raster
    from .api.surveys import anomalies, catchments, level
    from .api.targets import fractal_classes, rank_areas, rank_targets, training_samples, validate
    from .core.errors import ProspectivityWarning, UserError
    from .core.estimators import GBDTSVM, SVM, Ensemble, MaxEnt, Stacking, WeightsOfEvidence
    from .core.fuzzy.memberships import Membership
    from .core.raster import Band, Raster
    from .core.runtime.progress import Cancelled, Monitor, reporting
    from .core.space.grid import Grid
    from .core.targets.rules import TargetRules
    from .core.training.non_deposits import Rules
    from .core.training.options import Options
    from .core.vector import Layer
else:  # a type checker that saw this would accept any misspelt name

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


def classFactory(iface: object) -> object:
    """QGIS's entry point. The import is here so that the library works without QGIS."""
    from .provider.plugin import Plugin

    return Plugin(iface)
