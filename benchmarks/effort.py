"""Alaska's skill with and without credit for sampling effort: ./run bench effort."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from ..api import make_map, prospect
from ..core.estimators import Ensemble
from ..core.plans.district import District
from ..core.raster import Source
from ..core.raster.aligning import native
from ..core.runtime import progress
from ..core.runtime.files import scratch
from .plans import alaska_gold, figures


def main() -> None:
    samples, deposits = alaska_gold(Path(os.environ["PROSPECTIVITY_DATA"]))
    with scratch() as folder, progress.reporting(progress.Feedback()):
        outputs, stack = {"OUTPUT": folder / "map.tif"}, folder / "stack.tif"
        fair = make_map(
            District(samples=samples),
            {**outputs, "STACK": stack},
            deposits=deposits,
            deposit_type="orogenic gold",
            targets=False,
        )
        evidence = native(Source(stack))
        unaware = replace(
            evidence, bands=tuple(replace(b, sites=None, lineage=None) for b in evidence.bands)
        )
        flattered = prospect(unaware, deposits, Ensemble(), outputs).skill
    assert fair.study and fair.study.validation
    print("| | AUC / capture |\n|---|---|")
    print(f"| As the plugin reports it | {figures(fair.skill)} |")
    print(f"| With no allowance for where the other samples lie | {figures(flattered)} |")
    print(f"| Effort alone | {figures(fair.study.validation.baselines['effort'])} |")


if __name__ == "__main__":
    main()
