"""A raster is a grid, named bands, and a way to get the values in any window."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..runtime import limits, parallel
from ..runtime.text import tr, unique_names
from ..space.grid import Grid, Window
from .kinds import Kind
from .lineage import Lineage, Process
from .sample_sites import SampleSites
from .titles import Title, title_for

_MOST_VALUES_MAPPED = 4_000_000  # values that `mapped` reads at once, on each thread


@dataclass(frozen=True)
class Band:
    """What one band holds.

    Parameters
    ----------
    name, unit
        As reports and legends show them.
    kind, subject
        How it was made, and of what.
    categories
        The names of its codes, if it holds codes.
    loadings
        The weight of each element, in a principal component or a balance.
    sites, lineage
        Where the samples were, if it was gridded from samples; and how to make it again.
    verdict, hidden_skill
        Of a tested map: good, caution or bad; and its AUC and capture on hidden deposits.
    learned
        Of a model's map: where the deposits are that it learned from, which cannot test it.
    free_classes
        Its concentration–area classes follow the fit alone, even if it is a probability.
    title
        How we made its name, so that it can be translated. It is void once the band is renamed.
    element
        The symbol, for a gridded element and for its singularity, kriging error or classes.

    Examples
    --------
    >>> Band("Rock", categories={1: "Granite"}).label(1)
    'Granite'
    """

    name: str
    kind: Kind = Kind.UNKNOWN
    subject: str = ""
    categories: dict[int, str] | None = None
    loadings: dict[str, float] = field(default_factory=dict)
    unit: str = ""
    sites: SampleSites | None = field(default=None, compare=False, repr=False)
    verdict: str = ""
    lineage: Lineage | None = field(default=None, compare=False, repr=False)
    hidden_skill: Sequence[float] = ()
    learned: SampleSites | None = field(default=None, compare=False, repr=False)
    free_classes: bool = False
    title: Title | None = field(default=None, compare=False, repr=False)
    element: str = field(default="", compare=False, repr=False)

    @classmethod
    def titled(
        cls, title: Title | str, kind: Kind, subject: Title | str = "", **facts: Any
    ) -> Band:
        """A band that takes its name from its title."""
        own = title if isinstance(title, Title) else None
        return cls(str(title), kind, str(subject), title=own, **facts)

    @property
    def title_or_name(self) -> Title | str:
        return title_for(self.name, self.title)

    @property
    def categorical(self) -> bool:
        return self.categories is not None

    @property
    def is_ordered(self) -> bool:
        """Whether a higher value means more of something."""
        return not self.categorical or self.kind is Kind.CLASSES

    def label(self, value: float) -> str:
        """A category's name, or its code if it has none."""
        return (self.categories or {}).get(int(value)) or f"{value:.8g}"


@dataclass(frozen=True)
class Raster:
    """Named bands on a grid. Values are read or computed only when they are needed.

    Parameters
    ----------
    grid, bands
        The cells, and what each band holds.
    read
        Gives a window as a new float32 array (bands, rows, columns), with NaN for no data.

    Examples
    --------
    >>> grid = Grid("EPSG:32633", 500_000, 5_000_000, 100, 100, 1, 2)
    >>> Raster.from_array(np.array([[3, 4]]), grid, [Band("K")]).to_array().tolist()
    [[[3.0, 4.0]]]
    """

    grid: Grid
    bands: tuple[Band, ...]
    read: Callable[[Window], np.ndarray]

    @classmethod
    def from_array(cls, values: np.ndarray, grid: Grid, bands: Sequence[Band]) -> Raster:
        """From values (bands, rows, columns) on the whole grid; one band may be (rows, columns)."""
        values = values.reshape(len(bands), *values.shape[-2:])
        if values.shape[1:] != grid.whole.shape:
            raise ValueError(f"the values are {values.shape[1:]}, and the grid {grid.whole.shape}")

        def read(window: Window) -> np.ndarray:
            result = blank(len(bands), window)
            part = window.clipped(grid.height, grid.width)
            result[part.within(window)] = values[part.within(grid.whole)]
            return result

        # The values may have been changed, and making them again would undo that.
        return cls(grid, tuple(replace(band, lineage=None) for band in bands), read)

    def to_array(self) -> np.ndarray:
        """All the values (bands, rows, columns), for work that cannot be done a tile at a time."""
        whole = self.grid.whole
        count = len(self.bands) * whole.height * whole.width
        limits.enforce(count, limits.VALUES_IN_MEMORY, tr("Values to hold in memory at once"))
        values = blank(len(self.bands), whole)
        tiles = self.tiles()
        for tile, part in zip(tiles, parallel.each(self.read_inside, tiles)):
            values[tile.within(whole)] = part
        return values

    @property
    def names(self) -> list[str]:
        return [band.name for band in self.bands]

    def tiles(self) -> list[Window]:
        return self.grid.tiles(len(self.bands))

    def read_inside(self, window: Window) -> np.ndarray:
        """As `read`, but with no data outside the study area."""
        inside = self.grid.inside(window)
        if not inside.any():
            return blank(len(self.bands), window)
        values = self.read(window)
        if not inside.all():
            values[:, ~inside] = np.nan
        return values

    def mapped(self, function: Callable[[np.ndarray], np.ndarray], bands: Sequence[Band]) -> Raster:
        """Apply `function`, from a table (cells, bands) to another, to the cells that have data."""

        def read(window: Window) -> np.ndarray:
            result = blank(len(bands), window)
            # The caller sized its window for the result's few bands, not for all of these.
            if len(self.bands) * window.height * window.width > _MOST_VALUES_MAPPED:
                for half in window.halves():
                    result[half.within(window)] = read(half)
                return result
            table = self.read_inside(window).reshape(len(self.bands), -1)
            known = has_data(table)
            if known.any():
                rows = table.T if known.all() else table.compress(known, axis=1).T
                result.reshape(len(bands), -1)[:, known] = function(rows).reshape(len(rows), -1).T
            return result

        return Raster(replace(self.grid, mask=None), tuple(bands), read)


def made_by(process: Process, bands: Iterable[Band]) -> tuple[Band, ...]:
    """The bands as the outputs of a process."""
    return tuple(replace(band, lineage=Lineage(process, n)) for n, band in enumerate(bands))


def derived(
    source: Raster, name: str, settings: Mapping[str, Any], bands: Iterable[Band]
) -> tuple[Band, ...]:
    """Bands made from all of the source's. They can be made again if those can, on this grid."""
    inputs = tuple(band.lineage for band in source.bands if band.lineage)
    if len(inputs) < len(source.bands) or not all(
        lineage.process.grid.has_cells_of(source.grid) for lineage in inputs
    ):
        return tuple(bands)
    return made_by(Process(name, source.grid, settings, inputs=inputs), bands)


def blank(bands: int, window: Window) -> np.ndarray:
    return np.full((bands, *window.shape), np.nan, np.float32)


def has_data(values: np.ndarray) -> np.ndarray:
    """Which cells have a value in any band."""
    return ~np.isnan(values).all(axis=0)


def stack(rasters: Sequence[Raster]) -> Raster:
    """All the bands of rasters that share a grid, each under a name of its own."""
    bands = [band for raster in rasters for band in raster.bands]
    names = unique_names(band.name for band in bands)
    named = tuple(replace(band, name=name) for band, name in zip(bands, names))

    def read(window: Window) -> np.ndarray:
        return np.concatenate([raster.read(window) for raster in rasters])

    return Raster(rasters[0].grid, named, read if len(rasters) > 1 else rasters[0].read)


def select(raster: Raster, indices: Sequence[int]) -> Raster:
    if list(indices) == list(range(len(raster.bands))):
        return raster
    bands = tuple(raster.bands[index] for index in indices)
    return Raster(raster.grid, bands, lambda window: raster.read(window)[list(indices)])
