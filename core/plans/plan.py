"""A plan: which bands to build from which layers, and with what radii, windows and loadings."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from ..errors import UserError
from ..runtime.text import tr
from .district import EVIDENCE

Settings = dict[str, Any]  # as JSON holds them; lengths are metres


# A step's role is a field of `District`, whose layers are taken one by one; or else one of these.
MERGED = {"all faults": "faults", "all intrusions": "intrusions"}  # every layer as one
FAULT_KINDS = "fault kinds"  # the faults of each value of a field


def role_label(role: str) -> str:
    """As the dialog calls it."""
    return tr("Kinds of fault") if role == FAULT_KINDS else EVIDENCE[MERGED.get(role, role)].label


@dataclass(frozen=True)
class Step:
    """One kind of evidence, from the layers in one role.

    make: what is built; a key of `makers.MAKERS`.
    settings: what is left out follows from the data.
    group, favours: for a map without deposits, the part of the mineral system that the evidence
        stands for, and whether its "high" or its "low" values are favourable.
    layer, bands: once the plan is fitted, the one layer's name and the bands that it gave.
    """

    role: str
    make: str
    settings: Settings = field(default_factory=dict)
    group: str = ""
    favours: str = ""
    layer: str = ""
    bands: tuple[str, ...] = ()


@dataclass(frozen=True)
class Plan:
    """All that `make_map` builds, as one value.

    A plan starts as an outline, whose steps serve whatever layers there are. Once it is fitted to
    a district, each step names one layer, and every radius, window and loading is fixed. Built on
    another district, a fitted plan gives bands that mean the same.

    pathfinders: the elements for singularity and the balance.
    cell_size: in metres; None until the plan is fitted.
    elements: the columns of assays that were read, each with its unit.
    sediments: the samples speak for their catchments, so a DEM is needed.
    levelled: the samples' surveys were levelled against each other.
    """

    name: str
    steps: tuple[Step, ...]
    pathfinders: tuple[str, ...] = ()
    cell_size: float | None = None
    elements: Mapping[str, str] = field(default_factory=dict)
    sediments: bool = False
    levelled: bool = False

    def as_dict(self) -> dict[str, Any]:
        """Ready for `json.dumps`."""
        return asdict(self)

    @classmethod
    def from_dict(cls, saved: Mapping[str, Any]) -> Plan:
        """The reverse of `as_dict`."""
        try:
            return cls(
                str(saved["name"]),
                tuple(map(_step, saved["steps"])),
                tuple(map(str, saved["pathfinders"])),
                _cell_size(saved["cell_size"]),
                {str(name): str(unit) for name, unit in dict(saved["elements"]).items()},
                bool(saved["sediments"]),
                bool(saved["levelled"]),
            )
        except (KeyError, TypeError, ValueError) as error:
            raise damaged_plan(error) from error


def _step(saved: Mapping[str, Any]) -> Step:
    if saved["role"] not in (*EVIDENCE, *MERGED, FAULT_KINDS):
        raise ValueError(saved["role"])
    texts = {key: str(saved[key]) for key in ("role", "make", "group", "favours", "layer")}
    return Step(**texts, settings=dict(saved["settings"]), bands=tuple(map(str, saved["bands"])))


def _cell_size(saved: float | None) -> float | None:
    if saved is not None and not 0 < saved < math.inf:
        raise ValueError(saved)
    return saved


def damaged_plan(reason: Exception) -> UserError:
    message = tr("The saved plan is damaged, or from a newer version of the plugin ({reason}).")
    return UserError(message.format(reason=str(reason)[:200]))
