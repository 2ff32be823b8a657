"""Rasters that pass through memory a tile at a time."""

from .kinds import Kind
from .lazy import Band, Raster, select, stack
from .sampling import CellSample, sample_cells
from .source import Source
from .titles import Title
from .writing import write_raster

__all__ = [
    "Band",
    "CellSample",
    "Kind",
    "Raster",
    "Source",
    "Title",
    "sample_cells",
    "select",
    "stack",
    "write_raster",
]
