"""From what a script has in hand, paths and lists among it, to what core takes."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Union

from ..core.errors import UserError
from ..core.raster import Raster, Source, select, write_raster
from ..core.raster.aligning import native
from ..core.raster.combining import combine, in_true_lengths, no_such_band
from ..core.runtime import claims, progress
from ..core.runtime.files import AnyPath
from ..core.runtime.text import split_names, tr
from ..core.space.grid import Grid
from ..core.vector import Layer
from ..core.vector.segments import Strike

LayerLike = Union[Layer, AnyPath]
RasterLike = Union[Raster, Source, AnyPath]
Rasters = Union[RasterLike, Sequence[RasterLike]]
Names = Union[str, Sequence[str]]
GridLike = Union[Grid, Raster]


@dataclass(frozen=True)
class Traced(Raster):
    """A raster that knows the `files` behind it, which no output may replace.

    One that is just as it was read keeps its `sources`, so that it is never resampled twice.
    """

    files: tuple[str, ...] = ()
    sources: tuple[Source, ...] = field(default=(), init=False)  # so that `replace` drops them

    def read_from(self, sources: Sequence[Source]) -> Traced:
        object.__setattr__(self, "sources", tuple(sources))
        return self

    def __repr__(self) -> str:
        grid = self.grid
        return f"<Raster of {grid.width} × {grid.height} cells: {', '.join(self.names)}>"


def is_path(given: object) -> bool:
    return isinstance(given, (str, os.PathLike))


def listed(given: object) -> list[Any]:
    """One thing or several. What they are is checked where each is used."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return list(given)
    return [] if given is None else [given]


def names(given: Names) -> list[str]:
    """Text is split at its commas, as in the toolbox."""
    return split_names(given, () if isinstance(given, str) else given)


def wrong(wanted: str, given: object) -> UserError:
    kind = "Raster" if isinstance(given, Raster) else type(given).__name__
    message = tr("Expected {wanted}, but got {given}.")
    return UserError(message.format(wanted=wanted, given=kind))


def one_of(name: str, choices: Iterable[str]) -> str:
    if name not in choices:
        message = tr("“{name}” is not one of: {names}.")
        raise UserError(message.format(name=name, names=", ".join(choices)))
    return name


def require_positive(**numbers: float | None) -> None:
    for name, number in numbers.items():
        if number is not None and not 0 < number < float("inf"):
            raise UserError(tr("“{name}” must be a number above 0.").format(name=name))


def files_in(*inputs: object) -> tuple[str, ...]:
    """The files behind any paths, layers, rasters and lists of them."""

    def files(given: object) -> Iterator[str]:
        if isinstance(given, (Layer, Traced)):
            yield from given.files
        elif isinstance(given, (list, tuple)):
            yield from files_in(*given)
        elif isinstance(given, Source):
            yield from files(given.path)
        elif isinstance(given, (str, os.PathLike)):
            yield str(Path(given).absolute()) if claims.exists(Path(given)) else os.fspath(given)

    return tuple(dict.fromkeys(file for given in inputs for file in files(given)))


def traced(raster: Raster, *inputs: object) -> Traced:
    return Traced(raster.grid, raster.bands, raster.read, files_in(*inputs))


def traced_layer(layer: Layer, *inputs: object) -> Layer:
    return replace(layer, files=files_in(*inputs))


def as_path(given: AnyPath) -> AnyPath:
    if not is_path(given):
        raise wrong("path", given)
    return given


def require_geotiff(path: AnyPath) -> None:
    if Path(path).suffix.lower() not in (".tif", ".tiff"):
        raise UserError(tr("“{path}” will be a GeoTIFF, so end it in .tif.").format(path=path))


def existing(path: AnyPath) -> AnyPath:
    """GDAL would call a misspelt file damaged. Its own addresses are left for it to judge."""
    name = os.fspath(as_path(path))
    if not (Path(name).exists() or name.startswith("/vsi") or ":" in name[2:]):
        raise UserError(tr("There is no file “{path}”.").format(path=name))
    return path


def as_layer(given: LayerLike) -> Layer:
    from .layers import read_layer  # which imports this module

    if not (isinstance(given, Layer) or is_path(given)):
        raise wrong("Layer | path", given)
    return given if isinstance(given, Layer) else read_layer(given)


def optional_layer(given: LayerLike | None) -> Layer | None:
    return None if given is None else as_layer(given)


def as_grid(given: GridLike) -> Grid:
    grid = given.grid if isinstance(given, Raster) else given
    if not isinstance(grid, Grid):
        raise wrong("Grid | Raster", given)
    if not grid.is_true_length:
        raise UserError(tr("The grid's CRS is not in true lengths. Make one with make_grid."))
    return grid


def as_strike(strike: float | None, tolerance: float) -> Strike | None:
    return None if strike is None else Strike(strike, tolerance)


def as_sources(given: Rasters, folder: Path) -> list[Source]:
    """Core aligns files, so what was computed is first written to the scratch `folder`."""
    sources: list[Source] = []
    for raster in listed(given):
        if as_read := _as_read(raster):
            sources += as_read
        elif isinstance(raster, Raster):
            path = folder / f"{len(list(folder.iterdir()))}.tif"
            with progress.stage(0, 0):
                write_raster(raster, path, compress=False)
            sources.append(Source(path, raster.names[0]))
        elif isinstance(raster, (str, os.PathLike, Source)):
            sources.append(raster if isinstance(raster, Source) else Source(existing(raster)))
        else:
            raise wrong("Raster | path", raster)
    return sources


def as_source(given: RasterLike, folder: Path) -> Source:
    sources = as_sources(given, folder)
    if len(sources) != 1:
        raise UserError(tr("Give one raster here, not {count}.").format(count=len(sources)))
    return sources[0]


def own_grid(given: Rasters) -> Grid | None:
    """The grid that the computed rasters share, if they do: the script chose it."""
    grids = [r.grid for r in listed(given) if isinstance(r, Raster) and not _as_read(r)]
    return grids[0] if grids and all(grid == grids[0] for grid in grids) else None


def as_evidence(given: Rasters, folder: Path) -> Raster:
    """As the toolbox stacks its evidence, so that both give the same map."""
    return combine(as_sources(given, folder), own_grid(given))


def as_raster(given: RasterLike, on_cells: Callable[[Source], Raster] = native) -> Raster:
    """A single file is read `on_cells`, by default its own."""
    if len(sources := _as_read(given)) == 1:
        given = sources[0]
    if isinstance(given, (str, os.PathLike, Source)):
        return on_cells(given if isinstance(given, Source) else Source(existing(given)))
    if not isinstance(given, Raster):
        raise wrong("Raster | path", given)
    return given


def as_scores(given: RasterLike, band: str, resample: bool = True) -> Raster:
    """One band, by default the first. A file in degrees is cut finely enough to keep each value."""
    raster = as_raster(given, in_true_lengths if resample else native)
    if resample:
        as_grid(raster)  # areas would be wrong on an array in degrees
    return select(raster, [band_index(raster.names, band)])


def band_index(bands: list[str], band: str) -> int:
    if band and band not in bands:
        raise no_such_band(band, bands)
    return bands.index(band) if band else 0


def _as_read(raster: object) -> tuple[Source, ...]:
    return raster.sources if isinstance(raster, Traced) else ()
