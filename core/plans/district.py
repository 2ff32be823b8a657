"""The raw layers of a district, and the one table of the roles that they play.

This loads no library, as the forms are made from it when QGIS starts.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, NamedTuple, Union

from ..errors import UserError
from ..geometry import Expected
from ..runtime.text import tr

if TYPE_CHECKING:
    from ..raster import Raster, Source
    from ..vector import Layer

LayerLike = Union["Layer", str, "os.PathLike[str]"]
RasterLike = Union["Raster", "Source", str, "os.PathLike[str]"]
Names = Union[str, Sequence[str]]


class Role(NamedTuple):
    """What an input is. Its parameter, its reading and its part in a job all follow from this."""

    label: str
    help: str
    geometry: Expected | None = None  # of a vector layer
    field_of: str = ""  # the role whose field it names. With neither, it is a raster
    several: bool = False
    evidence: bool = True  # else it only says how another input is to be used
    advanced: bool = False

    @property
    def is_raster(self) -> bool:
        return not (self.geometry or self.field_of)


def _role(label: str, help: str, **traits: Any) -> Any:
    role = Role(label, help, **traits)
    default = "" if role.field_of else () if role.several else None
    return field(default=default, metadata={"role": role})


@dataclass(frozen=True)
class District:
    """Whatever raw layers there are, in any CRS, for `make_map` and `predict`.

    Parameters
    ----------
    {roles}
    elements, pathfinders
        Those of the samples to use, by default all; and those for singularity and the balance, in
        place of the deposit type's.
    categorical
        The bands of `rasters` that hold codes.
    strike, tolerance
        Of the faults that matter most, in degrees clockwise from grid north.

    Examples
    --------
    >>> district = District(faults="demo/faults.gpkg", magnetics="demo/magnetics.tif")
    """

    # Each field's name in capitals is its parameter's. Saved plans hold the names too.
    faults: LayerLike | Sequence[LayerLike] = _role(
        tr("Faults"),
        tr("Layers of lines. They give distances, densities and crossings."),
        geometry=Expected.LINES,
        several=True,
    )
    fault_field: str = _role(
        tr("Kind of fault"),
        tr(
            "A field of the faults that tells their kinds apart, such as thrust and normal. Each "
            "kind gets a distance and a density of its own."
        ),
        field_of="faults",
        advanced=True,
    )
    intrusions: LayerLike | Sequence[LayerLike] = _role(
        tr("Intrusions"),
        tr("Layers of intrusions or dykes. Each gives the distance to it and to its contacts."),
        geometry=Expected.ANY,
        several=True,
    )
    features: LayerLike | Sequence[LayerLike] = _role(
        tr("Other features"),
        tr(
            "Any other points, lines or polygons that ore may lie near, such as a black shale or a "
            "contact. Each layer gives the distance to it."
        ),
        geometry=Expected.ANY,
        several=True,
    )
    geology: LayerLike | None = _role(
        tr("Geology"),
        tr("A geological map. It gives units, contacts and entropy."),
        geometry=Expected.POLYGONS,
    )
    geology_field: str = _role(
        tr("Unit field"),
        tr("The field that names each polygon's unit. Empty means unmapped."),
        field_of="geology",
    )
    samples: LayerLike | None = _role(
        tr("Samples"),
        tr(
            "Points with a column for each element; or a table of them, if it tells its CRS or has "
            "latitudes and longitudes."
        ),
        geometry=Expected.POINTS,
    )
    elements: Names = ()
    survey_field: str = _role(
        tr("Level samples by"),
        tr(
            "A field of the samples that names their survey, laboratory or year. The steps between "
            "the surveys are removed."
        ),
        field_of="samples",
        advanced=True,
    )
    dem: RasterLike | None = _role(
        tr("DEM, for stream sediments"),
        tr(
            "Give it if the samples are stream sediments. Each then speaks for the ground that "
            "drains to it, not for the ground around it."
        ),
        evidence=False,
        advanced=True,
    )
    magnetics: RasterLike | None = _role(
        tr("Magnetics"),
        tr(
            "A total-field magnetic grid. It is reduced to the pole, unless its name holds RTP, "
            "and its derivatives and edges are added."
        ),
    )
    gravity: RasterLike | None = _role(
        tr("Gravity"),
        tr("A Bouguer or residual gravity grid. Its derivatives and edges are added."),
    )
    rasters: RasterLike | Sequence[RasterLike] = _role(
        tr("Other rasters"),
        tr("Rasters in any CRS and of any cell size. Every band is used as it is."),
        several=True,
    )
    categorical: Names = ()
    pathfinders: Names = ()
    strike: float | None = None
    tolerance: float = 22.5

    def given(self, role: str) -> list[Any]:
        """The inputs in a role. Once `api` has opened the district, each is a Layer or a Source."""
        value = getattr(self, role)
        if isinstance(value, (list, tuple)):
            return list(value)
        return [] if value is None else [value]

    def layer(self, role: str) -> Layer | None:
        """Of a role that takes one."""
        return getattr(self, role)

    @property
    def maps(self) -> dict[str, list[Layer]]:
        """By role, the layers that were drawn and not measured."""
        drawn = [name for name, role in EVIDENCE.items() if role.geometry and name != "samples"]
        return {name: self.given(name) for name in drawn}

    @property
    def grids(self) -> dict[str, list[Source]]:
        """By role, the rasters that are evidence."""
        return {name: self.given(name) for name, role in EVIDENCE.items() if role.is_raster}

    def check(self) -> None:
        if not any(map(self.given, EVIDENCE)):
            message = tr(
                "Give at least one kind of evidence: faults, intrusions, geology, samples or "
                "rasters."
            )
            raise UserError(message)
        if self.fault_field and not self.faults:
            raise UserError(tr("A field for the kind of fault was given, but no faults."))
        if (self.dem or self.survey_field) and not self.samples:
            message = tr(
                "The DEM and the survey field describe samples, and none were given. To use "
                "heights as evidence, give them as another raster."
            )
            raise UserError(message)


ROLES: dict[str, Role] = {f.name: f.metadata["role"] for f in fields(District) if f.metadata}
EVIDENCE = {name: role for name, role in ROLES.items() if role.evidence and not role.field_of}
_ROLES_HELP = [f"{name}\n        {role.help}" for name, role in ROLES.items()]
District.__doc__ = (District.__doc__ or "").format(roles="\n    ".join(_ROLES_HELP))
