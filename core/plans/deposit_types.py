"""Deposit types as data: each one's pathfinders, host rocks and mineral system.

They are model-compiled, after the published deposit models that docs/map.md lists.
"""

from __future__ import annotations

from typing import NamedTuple

from ..runtime.text import tr
from .plan import Plan, Step

SOURCE, PATHWAY, TRAP, DEPOSITION = "source", "pathway", "trap", "deposition"


def group_titles() -> dict[str, str]:
    return {
        SOURCE: tr("Source"),
        PATHWAY: tr("Pathway"),
        TRAP: tr("Trap"),
        DEPOSITION: tr("Deposition"),
    }


def _high(role: str, make: str, group: str) -> Step:
    return Step(role, make, group=group, favours="high")


def _low(role: str, make: str, group: str) -> Step:
    return Step(role, make, group=group, favours="low")


# Every type shares these: structures carry the fluid or the magma, and the metal shows in samples.
_SHARED = (
    _low("all faults", "distance", PATHWAY),
    _low("all faults", "distance by strike", PATHWAY),
    _high("all faults", "kernel density", PATHWAY),
    _low("features", "distance", TRAP),  # she gave them because ore may lie near them
    _high("geology", "units", TRAP),
    _high("samples", "pathfinders", DEPOSITION),
    _low("samples", "singularity", DEPOSITION),
    Step("rasters", "as given"),  # each band is judged by its name
)
_CROSSINGS = _high("all faults", "crossings", TRAP)
_CONTACTS = _low("geology", "contacts", TRAP)
_INTRUSIONS = _low("all intrusions", "distance", SOURCE)
_MARGINS = _low("all intrusions", "distance to edges", SOURCE)
_MAGNETIC_EDGES = _high("magnetics", "edges", PATHWAY)
_GRAVITY_EDGES = _high("gravity", "edges", PATHWAY)
_EDGES = _MAGNETIC_EDGES, _GRAVITY_EDGES  # structures under cover
_MAGNETIC_AND_DENSE = _high("magnetics", "anomaly", TRAP), _high("gravity", "anomaly", TRAP)
_BURIED_GRANITE = _low("gravity", "anomaly", SOURCE)


class DepositType(NamedTuple):
    title: str
    metals: str  # that are mined
    companions: str  # the other pathfinders
    hosts: str  # beginnings of words that mark a favourable rock unit
    system: tuple[Step, ...]  # beyond the shared steps

    @property
    def plan(self) -> Plan:
        """For a map without deposits."""
        pathfinders = *self.metals.split(), *self.companions.split()
        return Plan(self.title, (*self.system, *_SHARED), pathfinders)


# In the order of the dialog's choices.
DEPOSIT_TYPES = {
    "orogenic gold": DepositType(
        tr("Orogenic gold"),
        "Au",
        "As Sb W Bi Te Ag",
        "greenstone basalt dolerit ironstone bif greywacke graywacke turbidit slate phyllit schist",
        (_MARGINS, _CROSSINGS, _CONTACTS, *_EDGES),
    ),
    "porphyry copper": DepositType(
        tr("Porphyry copper"),
        "Cu Mo",
        "Au Ag",
        "porphyr granodiorit tonalit monzonit diorit dacit andesit",
        (_INTRUSIONS, _CROSSINGS, *_EDGES),
    ),
    "vms": DepositType(
        tr("Volcanogenic massive sulphide (VMS)"),
        "Cu Zn",
        "Pb Ag Au Ba Cd",
        "volcanic rhyolit dacit andesit basalt tuff exhalit",
        (_INTRUSIONS, _CONTACTS, _GRAVITY_EDGES, *_MAGNETIC_AND_DENSE),
    ),
    "magmatic nickel-copper": DepositType(
        tr("Magmatic nickel-copper"),
        "Ni Cu",
        "Co Pt Pd Cr",
        "mafic ultramafic komatiit peridotit dunit pyroxenit gabbro norit troctolit picrit",
        (_INTRUSIONS, _GRAVITY_EDGES, *_MAGNETIC_AND_DENSE),
    ),
    "iocg": DepositType(
        tr("Iron oxide copper-gold (IOCG)"),
        "Cu Au",
        "U Co La Ce Mo Ag",
        "breccia ironstone magnetite hematite haematite",
        (_INTRUSIONS, _CROSSINGS, _GRAVITY_EDGES, *_MAGNETIC_AND_DENSE),
    ),
    "epithermal gold-silver": DepositType(
        tr("Epithermal gold-silver"),
        "Au Ag",
        "As Sb Hg Se Te Tl",
        "volcanic rhyolit dacit andesit tuff ignimbrit",
        (_INTRUSIONS, _CROSSINGS, *_EDGES),
    ),
    "lithium pegmatite": DepositType(
        tr("Lithium pegmatite"),
        "Li",
        "Cs Ta Be Sn Nb Rb",
        "pegmatit leucogranit schist amphibolit greenstone",
        (_MARGINS, _MAGNETIC_EDGES, _BURIED_GRANITE),
    ),
    "sediment-hosted zinc-lead": DepositType(
        tr("Sediment-hosted zinc-lead"),
        "Zn Pb",
        "Ag Ba Cd Tl",
        "shale mudstone siltstone chert limestone dolomit dolostone carbonate",
        (_CROSSINGS, _CONTACTS, *_EDGES),
    ),
    "granite tin-tungsten": DepositType(
        tr("Granite tin-tungsten"),
        "Sn W",
        "Bi Mo Be Li F",
        "granite leucogranit greisen skarn",
        (_MARGINS, _CROSSINGS, _MAGNETIC_EDGES, _BURIED_GRANITE),
    ),
}
