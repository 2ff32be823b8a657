"""The user's choices of how a model is trained and tested."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..errors import UserError
from ..runtime import limits
from ..runtime.text import tr
from ..vector import Layer
from .non_deposits import Rules


@dataclass(frozen=True)
class Options:
    """How a model is trained and tested.

    Parameters
    ----------
    non_deposits
        Sites known to be barren, in place of drawn ones.
    training_area
        Polygons: learn only there, and test on the deposits outside.
    rules
        Where drawn non-deposits may fall.
    folds
        How many parts the ground is split into, to hide each in turn. 0 skips all validation.
    seed
        The same inputs and seed give the same result. A model's own `random_state` is kept.
    scheduler
        The address of a Dask scheduler.
    draws
        How many draws of non-deposits a model that needs them is averaged over. By default
        one, or five for a paper's method in `make_map`.
    deposit_weight
        A numeric field of the deposits: each counts in proportion to it.
    trusted
        The bands that you vouch for, by their own names or their layers'. They are never
        called leaks.

    Examples
    --------
    >>> Options(folds=0, seed=7).seed
    7
    """

    non_deposits: Layer | None = None
    training_area: Layer | None = None
    rules: Rules = field(default_factory=Rules)
    folds: int = 5
    seed: int = 0
    scheduler: str = ""
    draws: int | None = None
    deposit_weight: str = ""
    trusted: str | Sequence[str] = ()

    def __post_init__(self) -> None:
        if self.folds < 0 or self.folds == 1:
            raise UserError(tr("Validation needs at least 2 folds; 0 skips it."))
        limits.enforce(self.folds, limits.FOLDS, tr("Spatial folds"))
        limits.enforce(self.draws or 1, limits.DRAWS, tr("Draws of non-deposits"))
