"""A deposit type's plan as fuzzy memberships, for a map without deposits."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from ..assays.elements import element
from ..errors import UserError
from ..fuzzy.memberships import Membership, usual_function
from ..fuzzy.overlay import Overlay
from ..raster import Band, Kind, Raster, select
from ..runtime import progress
from ..runtime.text import tr
from .deposit_types import DEPOSITION, PATHWAY, TRAP, DepositType
from .pairing import gridded_element
from .plan import Plan, Step

GAMMA = 0.5  # halfway between needing every part of the system, and any one
# The metal itself is the most direct evidence, so it outweighs the parts that only allow a deposit.
_METAL, _COMPANION = 4.0, 2.0
_SINGULARITY = 0.5  # of its element's weight: it finds weak anomalies, and much noise
_ANOMALOUS = 4.0  # a pathfinder's rank is raised to this, so only the top sixth scores over 0.5
# Unit names are a loose guide to rock types, so no unit is ruled in or out.
_HOST, _OTHER_ROCK = 0.8, 0.3
_STRUCTURE = re.compile("fault|shear|thrust|lineament", re.IGNORECASE)


def mineral_system(
    evidence: Raster, plan: Plan, deposit_type: DepositType, pathfinders: Sequence[str]
) -> Overlay:
    """Rank each band the way that the type favours, and group it by its part in the system.

    `plan` is the type's, as it was fitted to this evidence. `pathfinders` are elements.
    """
    steps = {name: step for step in plan.steps for name in step.bands}
    symbols = {element(name) for name in pathfinders}
    memberships, left_out = {}, {}
    for index, band in enumerate(evidence.bands):
        if membership := _membership(band, steps[band.name], deposit_type, symbols):
            memberships[index] = membership
        elif band.categorical:
            left_out[band.name] = tr("no unit is named as one of this type's host rocks")
        elif gridded_element(band.name):
            left_out[band.name] = tr("it is not one of the pathfinders")
        else:
            left_out[band.name] = tr("which of its values are favourable is unknown")
    if not memberships:
        message = tr(
            "{type}: none of these bands has a known meaning for it: {names}. Give magnetics and "
            "gravity in their own fields, or say what each band means in Fuzzy overlay."
        )
        raise UserError(message.format(type=deposit_type.title, names=", ".join(left_out)))
    for reason in dict.fromkeys(left_out.values()):
        names = ", ".join(name for name in left_out if left_out[name] == reason)
        message = tr("Left out of the map ({reason}): {names}.")
        progress.note(message.format(reason=reason, names=names), warning=True)
    used = select(evidence, list(memberships))
    overlay = Overlay.fit(used, list(memberships.values()), "gamma", GAMMA)
    return replace(overlay, left_out={**overlay.left_out, **left_out})


def _membership(
    band: Band, step: Step, deposit_type: DepositType, pathfinders: set[str | None]
) -> Membership | None:
    if band.categorical:
        return _host_rocks(band, deposit_type)
    low = usual_function(band) == "small"
    of_element = gridded_element(re.sub(" singularity$", "", band.name))
    if step.group == DEPOSITION or (of_element and of_element in pathfinders):
        weight = _METAL if of_element in deposit_type.metals.split() else _COMPANION
        function, weight = ("low", weight * _SINGULARITY) if low else ("high", weight)
        return Membership(band.name, function, spread=_ANOMALOUS, weight=weight, group=DEPOSITION)
    if step.role != "rasters":
        return Membership(band.name, step.favours, group=step.group)
    # One of her own rasters: only its kind and its name can tell what it means.
    group = PATHWAY if _STRUCTURE.search(band.name) else TRAP
    if low and not of_element:
        return Membership(band.name, "low", group=group)
    if group == PATHWAY and (band.kind is Kind.DENSITY or "dens" in band.name.lower()):
        return Membership(band.name, "high", group=group)
    return None


def _host_rocks(band: Band, deposit_type: DepositType) -> Membership | None:
    pattern = rf"(?<![a-z])(meta-?)?({'|'.join(deposit_type.hosts.split())})"
    units = (band.categories or {}).values()
    scores = {unit: _HOST if re.search(pattern, unit.lower()) else _OTHER_ROCK for unit in units}
    return Membership(band.name, group=TRAP, scores=scores) if _HOST in scores.values() else None
