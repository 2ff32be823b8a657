"""The ways to learn from deposits: each is a plan, a learner and rules for non-deposits."""

from __future__ import annotations

from typing import NamedTuple

from ..runtime.text import tr
from .plan import Plan, Role, Step

# What she gives beyond a method's own layers is used by all of them.
_HER_OWN = (
    Step(Role.FAULT_KINDS, "distance"),
    Step(Role.FAULT_KINDS, "kernel density"),
    Step(Role.FEATURES, "distance"),
    Step(Role.RASTERS, "as given"),
)

USUAL = Plan(
    tr("Recommended evidence"),
    (
        Step(Role.FAULTS, "distance"),
        Step(Role.FAULTS, "distance by strike"),
        Step(Role.FAULTS, "density"),
        Step(Role.FAULTS, "kernel density"),
        Step(Role.ALL_FAULTS, "crossings"),
        Step(Role.INTRUSIONS, "distance"),
        Step(Role.INTRUSIONS, "distance to edges"),
        Step(Role.GEOLOGY, "units"),
        Step(Role.GEOLOGY, "contacts"),
        Step(Role.GEOLOGY, "entropy"),
        Step(Role.SAMPLES, "elements"),
        Step(Role.SAMPLES, "singularity"),
        Step(Role.SAMPLES, "balance"),
        Step(Role.SAMPLES, "components", {"count": 3}),
        Step(Role.MAGNETICS, "filters"),
        Step(Role.GRAVITY, "filters"),
        *_HER_OWN,
    ),
)

BEISHAN = Plan(
    tr("The Beishan paper's evidence"),
    (
        Step(Role.ALL_INTRUSIONS, "distance"),
        Step(Role.ALL_FAULTS, "distance by strike", {"strike": [90, 22.5]}),
        Step(Role.ALL_FAULTS, "density"),
        Step(Role.ALL_FAULTS, "kernel density"),
        Step(Role.ALL_FAULTS, "crossings"),
        Step(Role.SAMPLES, "singularity"),
        Step(Role.SAMPLES, "components", {"count": 1}),
        Step(Role.MAGNETICS, "as measured"),
        Step(Role.GRAVITY, "as measured"),
        *_HER_OWN,
    ),
    pathfinders=("Au", "As", "Hg", "Sb", "Cu"),
)

LHASA = Plan(
    tr("The Lhasa paper's evidence"),
    (
        Step(Role.GEOLOGY, "entropy"),
        Step(Role.ALL_FAULTS, "distance"),
        Step(Role.ALL_FAULTS, "distance by strike"),
        Step(Role.SAMPLES, "elements"),
        Step(Role.SAMPLES, "balance"),
        Step(Role.MAGNETICS, "reduced"),
        Step(Role.GRAVITY, "as measured"),
        *_HER_OWN,
    ),
    pathfinders=("Mn", "Ag", "Pb", "Cd", "As", "Sn", "W", "Cu", "Sb", "Mo", "Au", "Zn"),
)

PAPER_DRAWS = 5  # single draws of non-deposits share under half of their best ground


class Unlike(NamedTuple):
    """Non-deposits are drawn only where a step's band lies between two of its quantiles."""

    role: Role
    make: str
    lowest: float
    highest: float


class Method(NamedTuple):
    title: str
    plan: Plan
    learner: str  # a class of `core.models`, by name: importing it would load scikit-learn
    from_paper: bool = False  # it averages draws, and its report has the paper's other figures
    non_deposits: tuple[Unlike, ...] = ()


# In the order of the dialog's choices.
METHODS = {
    "ensemble": Method(tr("Recommended ensemble"), USUAL, "Ensemble"),
    "beishan": Method(tr("Stacking (Beishan paper)"), BEISHAN, "Stacking", from_paper=True),
    "lhasa": Method(
        tr("GBDT-SVM (Lhasa paper)"),
        LHASA,
        "GBDTSVM",
        from_paper=True,
        non_deposits=(
            Unlike(Role.ALL_FAULTS, "distance", 0.25, 1),  # away from the faults
            Unlike(Role.SAMPLES, "balance", 0, 0.5),  # low in ore elements
        ),
    ),
    "weights": Method(tr("Weights of evidence"), USUAL, "WeightsOfEvidence"),
}
