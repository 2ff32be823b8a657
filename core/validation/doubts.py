"""What is wrong with the evidence, whatever a model makes of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..raster import Band, Kind, Raster
from ..raster.combining import no_such_band
from ..runtime.text import split_names
from ..training.cell_table import CellTable
from .baselines import likely_leaks, made_from_deposits
from .own_ground import own_ground_bands

# A band of these kinds may have been gridded from samples.
_GRIDDED_KINDS = {
    Kind.UNKNOWN, Kind.CONCENTRATION, Kind.COMPONENT, Kind.BALANCE, Kind.SPREAD, Kind.SINGULARITY,
    Kind.SINGULARITY_FIT, Kind.CLASSES, Kind.FAVOURABILITY, Kind.PROBABILITY,
}  # fmt: skip


class Doubts(NamedTuple):
    """Each is a list of bands' names."""

    leaks: Sequence[str] = ()  # they seem to come from the deposits
    own_ground: Sequence[str] = ()  # they favour only the deposits' own cells
    vouched: Sequence[str] = ()  # they would be among those, but the user trusts them
    without_samples: Sequence[str] = ()  # if they were gridded, the effort in them is unknown

    @classmethod
    def of(cls, evidence: Raster, ground: CellTable, layer: str, trusted: Sequence[str]) -> Doubts:
        """`layer` is the name of the deposits' layer."""
        proven = made_from_deposits(ground, layer)  # which no one can vouch for
        trusted = [name for name in trusted if name not in proven]
        leaks = list(dict.fromkeys([*proven, *likely_leaks(ground)]))
        own_ground = [ground.bands[index].name for index in own_ground_bands(evidence, ground)]
        return cls(
            leaks=[name for name in leaks if name not in trusted],
            own_ground=[name for name in own_ground if name not in (*trusted, *leaks)],
            vouched=[name for name in trusted if name in (*leaks, *own_ground)],
            without_samples=[band.name for band in ground.bands if _may_hide_effort(band)],
        )


def trusted_bands(wanted: str | Sequence[str], bands: Sequence[Band]) -> list[str]:
    """The bands that the user means, by their own names or their layers', in any case."""
    names = [band.name for band in bands]
    trusted: list[str] = []
    for name in split_names(wanted, names):
        meant = [band.name for band in bands if name.casefold() in _known_as(band)]
        if not meant:
            raise no_such_band(name, names)
        trusted += meant
    return list(dict.fromkeys(trusted))


def _known_as(band: Band) -> list[str]:
    origin = band.title.origin if band.title else band.subject
    return [band.name.casefold(), origin.casefold()]


def _may_hide_effort(band: Band) -> bool:
    return band.kind in _GRIDDED_KINDS and band.is_ordered and not band.lineage
