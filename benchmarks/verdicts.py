"""How often the verdict is wrong: ./run bench verdicts [--method NAME] [--trials N] [--signal]."""

from __future__ import annotations

import argparse

import numpy as np

from .. import Monitor, Options, Raster, make_map, prospect, reporting
from ..core import estimators as models
from ..core.plans.methods import METHODS
from ..core.validation.study import Study
from .trials import GRID, KINDS


class _Silent(Monitor):
    def note(self, text: str, warning: bool) -> None:
        """Most of these maps fail, as they should."""


def tried(kind: str, seed: int, method: str = "ensemble", signal: bool = False) -> Study:
    trial = KINDS[kind](np.random.default_rng([seed, list(KINDS).index(kind)]), signal)
    options = Options(seed=seed)
    with reporting(_Silent()):
        if isinstance(trial.evidence, Raster):
            estimator = getattr(models, METHODS[method].learner)()
            result = prospect(trial.evidence, trial.deposits, estimator, options=options)
        else:
            result = make_map(
                trial.evidence,
                {},
                deposits=trial.deposits,
                deposit_type="orogenic gold",
                method=method,
                grid=GRID,
                options=options,
                targets=False,
            )
    assert result.study
    return result.study


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--method", choices=METHODS, default="ensemble")
    parser.add_argument("--trials", type=int, default=50, help="of each kind")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--only", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--signal", action="store_true", help="plant one")
    options = parser.parse_args()
    print("| Trial | Not called bad | Called good | p ≤ 0.05 | Mean AUC | Mean capture |")
    print("|---|---|---|---|---|---|")
    for kind in options.only:
        levels, real, skills = [], 0, []
        for seed in range(options.first, options.first + options.trials):
            result = tried(kind, seed, options.method, options.signal)
            assert result.validation and result.skill
            levels.append(str(result.verdict.level))
            real += result.validation.p_value <= 0.05
            skills.append((result.skill.auc, result.skill.capture10))
        auc, capture = np.mean(skills, axis=0)
        passed = f"{len(levels) - levels.count('bad')} of {len(levels)} | {levels.count('good')}"
        print(f"| {kind} | {passed} | {real} | {auc:.2f} | {capture:.2f} |", flush=True)


if __name__ == "__main__":
    main()
