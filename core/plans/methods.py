"""The ways to learn from deposits: each is a plan, a learner and rules for non-deposits."""

from __future__ import annotations

from typing import NamedTuple

from ..runtime.text import tr
from .plan import Plan, Step

# What the user gives beyond a method's own layers is used by all of them.
_IN_EVERY_PLAN = (
    Step("fault kinds", "distance"),
    Step("fault kinds", "kernel density"),
    Step("features", "distance"),
    Step("rasters", "as given"),
)

USUAL = Plan(
    tr("Recommended evidence"),
    (
        Step("faults", "distance"),
        Step("faults", "distance by strike"),
        Step("faults", "density"),
        Step("faults", "kernel density"),
        Step("all faults", "crossings"),
        Step("intrusions", "distance"),
        Step("intrusions", "distance to edges"),
        Step("geology", "units"),
        Step("geology", "contacts"),
        Step("geology", "entropy"),
        Step("samples", "elements"),
        Step("samples", "singularity"),
        Step("samples", "balance"),
        Step("samples", "components", {"count": 3}),
        Step("magnetics", "filters"),
        Step("gravity", "filters"),
        *_IN_EVERY_PLAN,
    ),
)
PAPER_DRAWS = 5  # single draws of non-deposits share under half of their best ground


class AllowedGround(NamedTuple):
    """Non-deposits are drawn only where a step's band lies between two of its quantiles."""

    step: Step
    lowest: float
    highest: float


class Paper(NamedTuple):
    """All that a paper defines. `map` follows it, and its recipe is generated from it."""

    evidence: tuple[Step, ...]
    pathfinders: tuple[str, ...]
    non_deposits: tuple[AllowedGround, ...] = ()

    def plan(self, name: str, *if_given: Step) -> Plan:
        """With steps for the layers that the paper did not have."""
        return Plan(name, (*self.evidence, *if_given, *_IN_EVERY_PLAN), self.pathfinders)


BEISHAN = Paper(
    evidence=(
        Step("all intrusions", "distance"),
        Step("all faults", "distance by strike", {"strike": [90, 22.5]}),
        Step("all faults", "density"),
        Step("all faults", "kernel density"),
        Step("all faults", "crossings"),
        Step("samples", "singularity"),
        Step("samples", "components", {"count": 1}),
    ),
    pathfinders=("Au", "As", "Hg", "Sb", "Cu"),
)
LHASA = Paper(
    evidence=(
        Step("geology", "entropy"),
        Step("all faults", "distance"),
        Step("samples", "elements"),
        Step("samples", "balance"),
        Step("magnetics", "reduced"),
    ),
    pathfinders=("Mn", "Ag", "Pb", "Cd", "As", "Sn", "W", "Cu", "Sb", "Mo", "Au", "Zn"),
    non_deposits=(
        AllowedGround(Step("all faults", "distance"), 0.25, 1),  # away from the faults
        AllowedGround(Step("samples", "balance"), 0, 0.5),  # low in ore elements
    ),
)


class Method(NamedTuple):
    title: str
    plan: Plan
    learner: str  # a class of `core.estimators`, by name: importing it would load scikit-learn
    paper: Paper | None = None


_MAGNETICS, _GRAVITY = Step("magnetics", "as measured"), Step("gravity", "as measured")
_BY_STRIKE = Step("all faults", "distance by strike")
# In the order of the dialog's choices.
METHODS = {
    "ensemble": Method(tr("Recommended ensemble"), USUAL, "Ensemble"),
    "beishan": Method(
        tr("Stacking (Beishan paper)"),
        BEISHAN.plan(tr("The Beishan paper's evidence"), _MAGNETICS, _GRAVITY),
        "Stacking",
        BEISHAN,
    ),
    "lhasa": Method(
        tr("GBDT-SVM (Lhasa paper)"),
        LHASA.plan(tr("The Lhasa paper's evidence"), _BY_STRIKE, _GRAVITY),
        "GBDTSVM",
        LHASA,
    ),
    "weights": Method(tr("Weights of evidence"), USUAL, "WeightsOfEvidence"),
}
