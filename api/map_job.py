"""What the jobs that make a map share: their outputs, their rules, and the targets' files."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Union

from ..core.errors import UserError
from ..core.runtime import progress
from ..core.runtime.files import AnyPath
from ..core.runtime.text import tr
from ..core.targets.rules import TargetRules
from ..core.training.options import Options
from ..core.vector.saving import refuse_unwritable
from . import arguments as a
from .job import job
from .layers import write_layer
from .old.products import MAPS, MapResult
from .rules import opened_options, opened_rules, rule_files

Outputs = Union[AnyPath, Mapping[str, AnyPath]]
_HANDED_OVER = ("TARGETS", "SHEETS")  # core leaves these to its caller


@dataclass(frozen=True)
class MapJob:
    paths: dict[str, Path]  # that core writes
    targets: TargetRules | bool
    options: Options
    folder: Path
    files: tuple[str, ...]  # behind its inputs
    handed_over: dict[str, Path]

    def hand_over(self, result: MapResult) -> MapResult:
        """Write the targets' own files."""
        if not result.targets:
            return result
        layer = a.traced_layer(result.targets.layer, self.files)
        if "TARGETS" in self.handed_over:
            write_layer(layer, self.handed_over["TARGETS"])
        if "SHEETS" in self.handed_over:
            from ..provider.atlas.printing import write_sheets

            pdf, scores = self.handed_over["SHEETS"], self.paths["OUTPUT"]
            with progress.stage(1, 1):
                write_sheets(pdf, layer, scores, result.dossier, result.verdict)
        return replace(result, targets=replace(result.targets, layer=layer))


@contextmanager
def map_job(
    outputs: Outputs | None,
    allowed: Collection[str],
    targets: TargetRules | bool,
    options: Options | None,
    *inputs: object,
) -> Iterator[MapJob]:
    """All that can be refused without any work is refused first."""
    if not isinstance(outputs, Mapping):
        outputs = {} if outputs is None else {"OUTPUT": outputs}
    for name in outputs:
        a.one_of(name, (*allowed, *_HANDED_OVER))
    if not isinstance(options := options or Options(), Options):
        raise a.wrong("Options", options)
    if "SHEETS" in outputs and not _qgis_is_running():
        raise UserError(tr("The target sheets are a QGIS layout, so they need a running QGIS."))
    with job(outputs, *inputs, rule_files(targets, options)) as run:
        for name in {*MAPS, "STACK"} & set(run.paths):
            a.require_geotiff(outputs[name])
        if "TARGETS" in run.paths:
            refuse_unwritable(Path(outputs["TARGETS"]))
        paths = {"OUTPUT": run.folder / "map.tif", **run.paths}  # the others are made from it
        handed_over = {name: paths.pop(name) for name in _HANDED_OVER if name in paths}
        rules = targets if isinstance(targets, bool) else opened_rules(targets, run.folder)
        options = opened_options(options, run.folder)
        yield MapJob(paths, rules or bool(handed_over), options, run.folder, run.files, handed_over)


def _qgis_is_running() -> bool:
    qgis = sys.modules.get("qgis.core")
    return bool(qgis and qgis.QgsApplication.instance())
