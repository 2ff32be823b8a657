"""The layers and rasters inside `TargetRules` and `Options`, which may be given as elsewhere."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.raster import Raster, Source
from ..core.runtime.text import tr
from ..core.targets.rules import TargetRules
from ..core.vector import Layer
from ..core.vector.layer import contents
from . import arguments as a

if TYPE_CHECKING:
    from ..core.training.non_deposits import Rules
    from ..core.training.options import Options


def rule_files(targets: object, options: Options | None = None) -> tuple[str, ...]:
    files = (
        a.files_in(targets.exclude, targets.occurrences) if isinstance(targets, TargetRules) else ()
    )
    if options is None:
        return files
    rules = options.rules
    return a.files_in(
        files, options.non_deposits, options.training_area, rules.avoid, rules.allowed
    )


def opened_rules(rules: TargetRules, folder: Path) -> TargetRules:
    if not isinstance(rules, TargetRules):
        raise a.wrong("TargetRules", rules)
    closed = [_closed_ground(given, folder) for given in a.listed(rules.exclude)]
    return replace(rules, exclude=closed, occurrences=a.optional_layer(rules.occurrences))


def opened_drawing(rules: Rules, folder: Path) -> Rules:
    allowed = rules.allowed and a.as_source(rules.allowed, folder)
    return replace(rules, avoid=a.optional_layer(rules.avoid), allowed=allowed)


def opened_options(options: Options, folder: Path) -> Options:
    return replace(
        options,
        non_deposits=a.optional_layer(options.non_deposits),
        training_area=a.optional_layer(options.training_area),
        rules=opened_drawing(options.rules, folder),
    )


def _closed_ground(given: a.LayerLike | a.RasterLike, folder: Path) -> Layer | Source:
    if isinstance(given, Layer):
        return given
    if isinstance(given, (Raster, Source)) or list(contents(a.as_path(given))) == [tr("a raster")]:
        return a.as_source(given, folder)
    return a.as_layer(given)
