"""Rasters in and out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Union

from ..core import raster as core
from ..core.errors import UserError
from ..core.evidence import study_area
from ..core.plans.district import Names, RasterLike
from ..core.raster import Raster, Source, select, stack
from ..core.raster.aligning import native
from ..core.raster.combining import aligned_all, combine, in_true_lengths, metric_grid, no_such_band
from ..core.raster.lazy import has_data
from ..core.runtime import progress
from ..core.runtime.files import AnyPath
from ..core.runtime.text import split_names, tr
from ..core.space.grid import Grid
from .arguments import as_path, existing, is_path, listed, wrong
from .grids import GridLike, as_grid, optional_grid
from .job import job
from .tracing import Traced, files_in

Rasters = Union[RasterLike, Sequence[RasterLike]]
BandChoice = Union[str, int]  # a name, or a number from 1; empty for the first


def read_raster(
    *paths: AnyPath | list[str] | list[Path],
    grid: GridLike | None = None,
    categorical: Names = (),
    crs: str = "",
) -> Raster:
    """Open one or several raster files as one raster. Values are read when they are needed.

    Parameters
    ----------
    paths
        Files that GDAL reads, in any CRS. The bands of several are put in order of name.
    grid
        The cells to resample to. By default those of the file that covers most ground; or if they
        are in degrees, cells of about their size in a fitting projection.
    categorical
        The bands that hold codes, if their files do not say so.
    crs
        Such as "EPSG:28350", in place of the files' own.

    Examples
    --------
    >>> read_raster("demo/magnetics.tif", "demo/dem.tif")
    <Raster of 400 × 320 cells: Elevation, Magnetics>
    """
    files = [file for path in paths for file in listed(path)]
    sources = [Source(existing(file), crs=crs) for file in files]
    cells, codes = optional_grid(grid), _band_names(categorical, sources)
    if len(sources) == 1:  # its bands keep their order
        raster = stack(aligned_all(sources, cells or metric_grid(sources[0]), codes))
    else:
        raster = combine(sources, cells, codes)
    with_data = replace(raster.grid, mask=lambda window: has_data(raster.read(window)))
    result = Traced(cells or with_data, raster.bands, raster.read, files_in(files))
    if not (cells or codes):  # it is just as it was read
        object.__setattr__(result, "sources", tuple(sources))
    return result


def write_raster(raster: Rasters | Grid, path: AnyPath) -> None:
    """Compute a raster and save it as a GeoTIFF: whole, or not at all.

    Parameters
    ----------
    raster
        One, or a list to stack. A grid is saved as the toolbox's study grid.
    path
        It is refused if the raster was made from that file.

    Examples
    --------
    >>> write_raster(distance("demo/faults.gpkg", grid), "faults.tif")
    >>> read_raster("faults.tif").names
    ['Distance to faults']
    """
    raster = study_area.as_raster(raster) if isinstance(raster, Grid) else raster
    with job({"OUTPUT": path}, raster) as run:
        require_geotiff(path)
        whole = raster if isinstance(raster, Raster) else as_evidence(raster, run.folder)
        core.write_raster(whole, run.paths["OUTPUT"])


def require_geotiff(path: AnyPath) -> None:
    if Path(as_path(path)).suffix.lower() not in (".tif", ".tiff"):
        message = tr("Rasters are written as GeoTIFF: end “{path}” in .tif.")
        raise UserError(message.format(path=path))


def as_sources(given: Rasters, folder: Path) -> list[Source]:
    """Core aligns files, so what was computed is first written to the scratch `folder`."""
    sources: list[Source] = []
    for raster in listed(given):
        if files := _files_of(raster):
            sources += files
        else:
            path = folder / f"{len(list(folder.iterdir()))}.tif"
            with progress.stage(0, 0):
                core.write_raster(raster, path, compress=False)
            sources.append(Source(path, raster.names[0]))
    return sources


def as_source(given: RasterLike, folder: Path) -> Source:
    sources = as_sources(given, folder)
    if len(sources) != 1:
        raise UserError(tr("Give one raster here, not {count}.").format(count=len(sources)))
    return sources[0]


def as_evidence(
    given: Rasters, folder: Path, grid: GridLike | None = None, categorical: Names = ()
) -> Raster:
    """Every band, on one grid."""
    sources = as_sources(given, folder)
    return combine(
        sources, optional_grid(grid) or own_grid(given), _band_names(categorical, sources)
    )


def own_grid(given: Rasters) -> Grid | None:
    """The grid that the computed rasters share, if they do: the script chose it."""
    grids = [r.grid for r in listed(given) if isinstance(r, Raster) and not _files_of(r)]
    return grids[0] if grids and all(grid == grids[0] for grid in grids) else None


def as_raster(given: RasterLike, on_cells: Callable[[Source], Raster] = native) -> Raster:
    """A single file is read `on_cells`, by default its own."""
    files = _files_of(given)
    return given if isinstance(given, Raster) and len(files) != 1 else on_cells(files[0])


def as_scores(given: RasterLike, band: BandChoice) -> Raster:
    """One band in true lengths. A file in degrees is cut finely enough to keep each value."""
    raster = as_raster(given, in_true_lengths)
    as_grid(raster)  # areas would be wrong on an array in degrees
    return one_band(raster, band)


def one_band(raster: Raster, band: BandChoice) -> Raster:
    return select(raster, [band_index(raster.names, band)])


def band_index(names: list[str], band: BandChoice) -> int:
    if not isinstance(band, str):
        if not 1 <= band <= len(names):
            raise UserError(tr("The raster has only {count} bands.").format(count=len(names)))
        return band - 1
    if band and band not in names:
        raise no_such_band(band, names)
    return names.index(band) if band else 0


def renamed(raster: Raster, name: str) -> Raster:
    """Its one band under the name that the user chose, if she chose one."""
    return replace(raster, bands=(replace(raster.bands[0], name=name),)) if name else raster


def of_survey(raster: Raster, survey: str) -> Raster:
    """With the survey's name after each band's, if it has one."""
    bands = tuple(replace(band, name=f"{band.name} ({survey})") for band in raster.bands)
    return replace(raster, bands=bands) if survey else raster


def _files_of(given: object) -> tuple[Source, ...]:
    """Empty for a raster that was computed."""
    if isinstance(given, Raster):
        return given.sources if isinstance(given, Traced) else ()
    if isinstance(given, Source):
        return (given,)
    if not is_path(given):
        raise wrong("Raster | path", given)
    return (Source(existing(given)),)  # type: ignore[arg-type]


def _band_names(given: Names, sources: Sequence[Source]) -> list[str]:
    return split_names(given, [band.name for source in sources for band in source.bands])
