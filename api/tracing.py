"""Which files a value was made from, so that no output replaces one of them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, is_dataclass, replace
from pathlib import Path

from ..core.plans.district import ROLES, District
from ..core.raster import Raster, Source
from ..core.runtime import claims
from ..core.vector import Layer

# The fields of `Options`, `Rules` and `TargetRules` that may hold files.
_LAYERS = {"non_deposits", "training_area", "rules", "avoid", "allowed", "exclude", "occurrences"}


@dataclass(frozen=True)
class Traced(Raster):
    """A raster that knows the `files` behind it."""

    files: tuple[str, ...] = ()
    # Of one that is just as it was read, so that it is never resampled twice. `replace` drops them.
    sources: tuple[Source, ...] = field(default=(), init=False)

    def __repr__(self) -> str:
        grid = self.grid
        return f"<Raster of {grid.width} × {grid.height} cells: {', '.join(self.names)}>"


def traced(raster: Raster, *inputs: object) -> Traced:
    return Traced(raster.grid, raster.bands, raster.read, files_in(*inputs))


def traced_layer(layer: Layer, *inputs: object) -> Layer:
    return replace(layer, files=files_in(*inputs))


def files_in(*inputs: object) -> tuple[str, ...]:
    """The files behind any paths, layers and rasters; and behind lists, districts and rules."""
    return tuple(dict.fromkeys(file for given in inputs for file in _files(given)))


def _files(given: object) -> Iterator[str]:
    if isinstance(given, (Layer, Traced)):
        yield from given.files
    elif isinstance(given, Source):
        yield from _files(given.path)
    elif isinstance(given, (str, os.PathLike)):
        path = os.fspath(given).partition("|")[0]  # less the name of a layer in it
        yield str(Path(path).absolute()) if claims.exists(Path(path)) else path
    elif isinstance(given, (list, tuple)):
        yield from files_in(*given)
    elif isinstance(given, District):
        yield from files_in(*(given.given(name) for name in ROLES if not ROLES[name].field_of))
    elif is_dataclass(given):
        yield from files_in(*(getattr(given, f.name) for f in fields(given) if f.name in _LAYERS))
