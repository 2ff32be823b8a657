"""The raw layers of a district."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..errors import UserError
from ..raster import Source
from ..report.backdrop import DEPOSIT_NAMES, likely_field
from ..report.dossier import Dossier
from ..runtime.text import tr
from ..vector import Layer
from ..vector.segments import Strike


@dataclass(frozen=True)
class District:
    """Whatever evidence there is, each layer in any CRS. At least one layer is needed.

    faults: layers of lines.
    fault_field: their field that tells kinds of fault apart, such as thrusts and normal faults.
    intrusions: layers of intrusions or dykes.
    features: any other points, lines or polygons that ore may lie near.
    geology, geology_field: the polygons of a geological map, and the field that names their units.
    samples: points with a column for each element.
    elements: the columns or elements to use; by default, every element.
    survey_field: the samples' field that names their survey or laboratory, to level them by.
    dem: heights. With it, the samples are stream sediments and speak for their catchments.
    magnetics, gravity: one grid each, as measured.
    rasters: any other rasters. Every band is used as it is.
    categorical: the bands of `rasters` that hold codes.
    pathfinders: elements for singularity and the balance, in place of the plan's.
    strike: of the faults that matter most, in place of the plan's.
    """

    faults: Sequence[Layer] = ()
    fault_field: str = ""
    intrusions: Sequence[Layer] = ()
    features: Sequence[Layer] = ()
    geology: Layer | None = None
    geology_field: str = ""
    samples: Layer | None = None
    elements: Sequence[str] = ()
    survey_field: str = ""
    dem: Source | None = None
    magnetics: Source | None = None
    gravity: Source | None = None
    rasters: Sequence[Source] = ()
    categorical: Sequence[str] = ()
    pathfinders: Sequence[str] = ()
    strike: Strike | None = None

    def __post_init__(self) -> None:
        if not (self.maps or self.samples or self.grids):
            raise UserError(
                tr(
                    "Give at least one kind of evidence: faults, intrusions, geology, samples or "
                    "rasters."
                )
            )
        if self.fault_field and not self.faults:
            raise UserError(tr("A field for the kind of fault was given, but no faults."))
        if (self.dem or self.survey_field) and not self.samples:
            raise UserError(
                tr(
                    "The DEM and the survey field describe samples, and none were given. To use "
                    "heights as evidence, give them as another raster."
                )
            )

    @property
    def maps(self) -> list[Layer]:
        """The layers that were drawn, not measured."""
        return [*self.faults, *self.intrusions, *self.features, *filter(None, [self.geology])]

    @property
    def grids(self) -> list[Source]:
        """The rasters that are evidence."""
        return [*filter(None, [self.magnetics, self.gravity]), *self.rasters]

    def dossier(
        self,
        elements: Sequence[str],
        deposits: Layer | None,
        title: str,
        inputs: Sequence[tuple[str, str]],
    ) -> Dossier:
        """The layers, as a report and the target sheets draw them."""
        return Dossier(
            title=title,
            inputs=inputs,
            faults=self.faults,
            outlines=[*self.intrusions, *self.features],
            geology=self.geology,
            geology_field=self.geology_field,
            samples=self.samples,
            elements=elements,
            deposits=with_names(deposits),
        )


def with_names(deposits: Layer | None) -> Layer | None:
    """With only the field that names them, if one seems to."""
    if not deposits:
        return None
    name = likely_field(list(deposits.columns), DEPOSIT_NAMES)
    return replace(deposits, columns={name: deposits.columns[name]} if name else {})
