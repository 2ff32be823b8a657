"""Every operation, once: its checks, its defaults and the order of its steps.

The toolbox's forms and `import prospectivity` both come here. Nothing here knows QGIS.
"""

from importlib import import_module
from typing import TYPE_CHECKING

# QGIS imports this file as it starts, so each name is loaded only when it is first used.
_HOMES = {
    ".demo": "make_demo",
    ".evidence": (
        "correlation density distance entropy intersection_density intersections rock_units"
    ),
    ".geochemistry": "anomalies balance level principal_components singularity",
    ".geophysics": "edges import_geosoft potential_field",
    ".gridding": "catchments grid_samples interpolate krige",
    ".grids": "make_grid",
    ".layers": "import_assays read_layer write_layer",
    ".learning": "prospect",
    ".overlay": "fuzzy_overlay",
    ".rasters": "read_raster write_raster",
    ".sampling": "training_samples",
    ".scoring": "fractal_classes validate",
    ".sheets": "target_sheets",
    ".targets": "rank_areas rank_targets",
    ".transfer": "predict",
    ".whole_job": "make_map",
    "..core.errors": "ProspectivityWarning UserError",
    "..core.estimators": "GBDTSVM SVM Ensemble MaxEnt Stacking WeightsOfEvidence",
    "..core.fuzzy.memberships": "Membership",
    "..core.plans.district": "District",
    "..core.raster": "Band Raster",
    "..core.runtime.progress": "Cancelled Monitor reporting",
    "..core.space.grid": "Grid",
    "..core.targets.rules": "TargetRules",
    "..core.training.non_deposits": "Rules",
    "..core.training.options": "Options",
    "..core.vector": "Layer",
}

# For type checkers and editors. Linters take these imports for unused.
# flake8: noqa
if TYPE_CHECKING:
    from ..core.errors import ProspectivityWarning, UserError
    from ..core.estimators import GBDTSVM, SVM, Ensemble, MaxEnt, Stacking, WeightsOfEvidence
    from ..core.fuzzy.memberships import Membership
    from ..core.plans.district import District
    from ..core.raster import Band, Raster
    from ..core.runtime.progress import Cancelled, Monitor, reporting
    from ..core.space.grid import Grid
    from ..core.targets.rules import TargetRules
    from ..core.training.non_deposits import Rules
    from ..core.training.options import Options
    from ..core.vector import Layer
    from .demo import make_demo
    from .evidence import (
        correlation,
        density,
        distance,
        entropy,
        intersection_density,
        intersections,
        rock_units,
    )
    from .geochemistry import anomalies, balance, level, principal_components, singularity
    from .geophysics import edges, import_geosoft, potential_field
    from .gridding import catchments, grid_samples, interpolate, krige
    from .grids import make_grid
    from .layers import import_assays, read_layer, write_layer
    from .learning import prospect
    from .overlay import fuzzy_overlay
    from .rasters import read_raster, write_raster
    from .sampling import training_samples
    from .scoring import fractal_classes, validate
    from .sheets import target_sheets
    from .targets import rank_areas, rank_targets
    from .transfer import predict
    from .whole_job import make_map
else:  # a type checker that saw this would accept any misspelt name
    __all__ = sorted(name for names in _HOMES.values() for name in names.split())

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(home, __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
