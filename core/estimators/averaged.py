"""One model fitted to several draws of non-deposits."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .base import Classifier, Findings


class Averaged(Classifier):
    """The mean of members that are already fitted. The first speaks for them all."""

    def __init__(self, members: Sequence[Classifier]) -> None:
        self.members = members
        self.name = members[0].name
        self.categorical = members[0].categorical
        self.free_classes = members[0].free_classes
        self.ranks_each_band = members[0].ranks_each_band

    def compare(self, X: np.ndarray, every: bool = True) -> dict[str, np.ndarray]:
        results = [member.compare(X, every) for member in self.members]
        return {name: np.mean([result[name] for result in results], axis=0) for name in results[0]}

    @property
    def looks_near_deposits(self) -> bool:
        return self.members[0].looks_near_deposits

    def findings(self) -> Findings:
        return self.members[0].findings()

    def untuned(self) -> Classifier:
        return self.members[0].untuned()
