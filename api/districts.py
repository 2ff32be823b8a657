"""A district's raw layers: reading them by their roles, their grid, and their part in a report."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.errors import UserError
from ..core.geometry import Expected
from ..core.plans.district import ROLES, District, Role
from ..core.plans.extent import suggest_grid
from ..core.report.backdrop import DEPOSIT_NAMES, likely_field
from ..core.report.dossier import Dossier
from ..core.runtime import progress
from ..core.runtime.text import tr
from ..core.space.grid import Grid
from ..core.vector import Layer
from .arguments import wrong
from .layers import as_layer, as_layers, as_samples
from .rasters import as_source, as_sources


def opened(district: District, folder: Path) -> District:
    """With its files read, and its computed rasters written to the scratch `folder`."""
    if not isinstance(district, District):
        raise wrong("District", district)
    given = {name: getattr(district, name) for name in ROLES if not ROLES[name].field_of}
    read = {name: _read(value, ROLES[name], folder) for name, value in given.items()}
    district = replace(district, **read)
    district.check()
    return district


def _read(given: Any, role: Role, folder: Path) -> Any:
    if role.several:
        return as_layers(given, role.geometry) if role.geometry else as_sources(given, folder)
    if given is None:
        return None
    if role.geometry is Expected.POINTS:
        return as_samples(given)
    return as_layer(given, role.geometry) if role.geometry else as_source(given, folder)


def with_district(dossier: Dossier, district: District, elements: Sequence[str]) -> Dossier:
    """With the layers that a report and the target sheets draw."""
    others = {
        role: maps for role, maps in district.maps.items() if role not in ("faults", "geology")
    }
    return replace(
        dossier,
        faults=district.given("faults"),
        outlines=[layer for layers in others.values() for layer in layers],
        geology=district.layer("geology"),
        geology_field=district.geology_field,
        samples=district.layer("samples"),
        elements=elements,
    )


def named_deposits(deposits: Layer | None, field: str = "") -> Layer | None:
    """With only the field that names them: this one, or else the likeliest."""
    if not deposits:
        return None
    field = field or likely_field(list(deposits.columns), DEPOSIT_NAMES)
    return replace(deposits, columns={field: deposits.column(field)} if field else {})


def district_grid(
    district: District,
    grid: Grid | None,
    area: Layer | None,
    cell_size: float | None,
    deposits: Layer | None = None,
) -> Grid:
    """The grid that was given, or else the one that the layers suggest."""
    refuse_both(grid, area or cell_size)
    with progress.stage(0, 0.05):
        return grid or suggest_grid(district, deposits, area, cell_size)


def refuse_both(grid: Grid | None, area_or_cell_size: object) -> None:
    if grid and area_or_cell_size:
        raise UserError(tr("Give either a study grid, or a study area and a cell size."))
