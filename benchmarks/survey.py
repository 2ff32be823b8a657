"""A synthetic survey of any size, in files as other programs write them."""

from __future__ import annotations

import math
import struct
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..core.evidence.study_area import as_raster
from ..core.raster import Band, Raster, write_raster
from ..core.raster.aligning import in_memory
from ..core.space import crs
from ..core.space.grid import Grid
from ..core.vector import Layer, point_layer
from ..core.vector.layer import line_wkb
from ..core.vector.polygons import polygonize
from ..core.vector.writing import write_features
from .sediments import hills
from .timing import run

ELEMENTS = [
    "Au", "As", "Hg", "Sb", "Cu", "Ag", "Bi", "Cr", "Pb", "Sn", "Sr", "B", "Ba", "Be", "Cd", "Co",
    "F", "La", "Li", "Mn", "Mo", "Nb", "Ni", "P", "Th", "Ti", "U", "V", "W", "Zn", "Zr", "Rb", "Cs",
    "Al2O3", "CaO", "Fe2O3", "K2O", "MgO", "SiO2",
]  # fmt: skip
CRS = "EPSG:32647"
BANDS = 20
# The size of the Beishan paper's survey.
CELLS, FAULTS, SAMPLES, DEPOSITS = 200_000, 2000, 12_445, 69
_PATHFINDERS = 5  # the first elements, which follow the ore
_WAVES = 24


@dataclass(frozen=True)
class SurveyFiles:
    folder: Path
    grid: Grid

    def __getitem__(self, name: str) -> str:
        return str(self.folder / name)


class Patterns:
    """Independent smooth fields of unit variance, known at any place. The first is the ore's."""

    def __init__(self, count: int, rng: np.random.Generator) -> None:
        shape = count, _WAVES, 1
        metres = np.exp(rng.uniform(np.log(5e3), np.log(150e3), shape))
        azimuth, self.phase = rng.uniform(0, 2 * np.pi, (2, *shape))
        self.east, self.south = 2 * np.pi / metres * [np.sin(azimuth), np.cos(azimuth)]

    def at(self, xy: np.ndarray) -> np.ndarray:
        waves = np.cos(self.east * xy[:, 0] + self.south * xy[:, 1] + self.phase)
        return waves.sum(axis=1) * math.sqrt(2 / _WAVES)

    def on(self, grid: Grid, rows: range) -> np.ndarray:
        """The same at cells' centres. A wave is a row's part times a column's, which is quick."""
        across = self.east * (np.arange(grid.width) + 0.5) * grid.dx + self.phase
        down = self.south * (np.array(rows) + 0.5) * grid.dy
        columns = np.concatenate([np.cos(across), np.sin(across)], axis=1, dtype="f4")
        lines = np.concatenate([np.cos(down), -np.sin(down)], axis=1, dtype="f4")
        return lines.transpose(0, 2, 1) @ columns * math.sqrt(2 / _WAVES)


def grid_of(cells: float) -> Grid:
    height = round(math.sqrt(cells / 1.25))
    side = min(500, 600_000 // height)  # to stay within one UTM zone's reach
    return Grid(crs.parse(CRS).wkt, 150_000, 4_700_000, side, side, height, round(1.25 * height))


def make_rasters(folder: Path, cells: float, deposits: int, seed: int) -> SurveyFiles:
    """`bands.tif`, and `deposits.gpkg` that follow its first bands."""
    folder.mkdir()
    survey, rng = SurveyFiles(folder, grid_of(cells)), np.random.default_rng([seed, 1])
    grid, patterns = survey.grid, _patterns(seed)
    # GDAL's defaults: strips of whole rows, with the bands interleaved.
    dataset = gdal.GetDriverByName("GTiff").Create(
        survey["bands.tif"], grid.width, grid.height, BANDS, gdal.GDT_Float32
    )
    dataset.SetGeoTransform(grid.geotransform(grid.whole))
    dataset.SetProjection(grid.crs)
    for number, name in enumerate(ELEMENTS[:BANDS], 1):
        dataset.GetRasterBand(number).SetDescription(name)
    for top in range(0, grid.height, 64):
        logs = _mixed(patterns.on(grid, range(top, min(top + 64, grid.height))))
        dataset.WriteArray(np.exp(logs + 0.3 * rng.random(logs.shape, np.float32)), 0, top)
        dataset.FlushCache()

    places = rng.uniform(0, grid.size, (100 * deposits, 2))
    odds = np.exp(1.5 * _ore(patterns, places))
    known = rng.choice(places, deposits, False, odds / odds.sum())
    _write(point_layer("deposits", grid.to_crs(known), grid.crs), survey)
    return survey


def make_survey(folder: Path, scale: float, seed: int, deposits: int | None = None) -> SurveyFiles:
    """Every kind of input, at `scale` times the Beishan paper's size."""
    survey = make_rasters(folder, CELLS * scale, deposits or round(DEPOSITS * scale), seed)
    grid, rng = survey.grid, np.random.default_rng([seed, 2])
    write_raster(as_raster(grid), survey["grid.tif"])
    _write_faults(survey, round(FAULTS * scale), rng)
    _write_geology(survey, rng)
    _write_samples(survey, round(SAMPLES * scale), _patterns(seed), rng)
    heights = hills(grid, rng).round()  # whole metres, and so many flats, as in SRTM
    write_raster(Raster.from_array(heights, grid, [Band("DEM")]), survey["dem.tif"])
    _write_magnetics(survey, 100 * Patterns(1, rng).on(grid, range(grid.height))[0])
    spacing = dict.fromkeys(("HSPACING", "VSPACING"), 20_000)
    hexagons = {"TYPE": 4, "EXTENT": survey["grid.tif"], "CRS": CRS, **spacing}
    run("native:creategrid", {**hexagons, "OUTPUT": survey["licences.gpkg"]})
    return survey


def _patterns(seed: int) -> Patterns:
    return Patterns(BANDS, np.random.default_rng(seed))


def _ore(patterns: Patterns, xy: np.ndarray) -> np.ndarray:
    return np.concatenate([patterns.at(part)[0] for part in np.array_split(xy, 100)])


def _mixed(fields: np.ndarray) -> np.ndarray:
    """Logarithms of concentrations, in which the pathfinders share the ore's pattern."""
    fields[1:_PATHFINDERS] += fields[0]
    return 2 + 0.5 * fields


def _write_faults(survey: SurveyFiles, count: int, rng: np.random.Generator) -> None:
    grid, faults = survey.grid, []
    for _ in range(count):
        heading = rng.choice([0, 0, 0.8, 2.3]) + rng.normal(0, 0.12, rng.integers(4, 17)).cumsum()
        steps = 800 * np.c_[np.cos(heading), np.sin(heading)]
        path = np.clip(rng.uniform(0, grid.size) + steps.cumsum(axis=0), 0, grid.size)
        faults.append(line_wkb(grid.to_crs(path)))
    _write(Layer("faults", grid.crs, faults), survey)


def _write_geology(survey: SurveyFiles, rng: np.random.Generator) -> None:
    """Eight units, of which the last is the intrusions."""
    grid = survey.grid.coarsened(2)
    relief = Patterns(1, rng).on(grid, range(grid.height))
    units = np.digitize(relief, np.quantile(relief, np.arange(1, 8) / 8)).astype("f4") + 1
    patches = polygonize(in_memory(units, grid.geotransform(grid.whole), grid.crs))
    codes, shapes = zip(*patches)
    _write(Layer("geology", grid.crs, shapes, {"unit": np.array(codes)}), survey)
    intrusions = [shape for code, shape in patches if code == 8]
    _write(Layer("intrusions", grid.crs, intrusions), survey)


def _write_samples(
    survey: SurveyFiles, count: int, patterns: Patterns, rng: np.random.Generator
) -> None:
    """As a layer, from two surveys; and as a laboratory's table, with values below detection."""
    grid = survey.grid
    xy = rng.uniform(0, grid.size, (count, 2))
    logs = np.hstack([_mixed(patterns.at(part)) for part in np.array_split(xy, 100)])
    logs = np.resize(logs, (len(ELEMENTS), count))
    values = np.exp(logs + rng.normal(0, 0.4, logs.shape)).round(2)
    surveys = np.where(xy[:, 0] < grid.size[0] / 2, "west", "east").astype(object)
    columns = {**dict(zip(ELEMENTS, values)), "survey": surveys}
    _write(point_layer("samples", grid.to_crs(xy), grid.crs, columns), survey)
    lines = [",".join(["Easting", "Northing", *(f"{name}_ppm" for name in ELEMENTS)])]
    for cells in np.c_[grid.to_crs(xy).round(1), values.T].tolist():
        lines.append(",".join(str(cell) if cell >= 2 else "<2" for cell in cells))
    Path(survey["samples.csv"]).write_text("\n".join(lines))


def _write_magnetics(survey: SurveyFiles, values: np.ndarray) -> None:
    """As a GeoTIFF, and as an uncompressed Geosoft grid."""
    grid = survey.grid
    write_raster(Raster.from_array(values, grid, [Band("TMI")]), survey["magnetics.tif"])
    south_west = grid.west + grid.dx / 2, grid.north - (grid.height - 0.5) * grid.dy
    layout = 4, 2, grid.width, grid.height, 1  # four-byte floats, in rows
    header = struct.pack("<5i7d", *layout, grid.dx, grid.dy, *south_west, 0, 0, 1)
    Path(survey["magnetics.grd"]).write_bytes(header.ljust(512, b"\0") + values[::-1].tobytes())


def _write(layer: Layer, survey: SurveyFiles) -> None:
    path = survey.folder / f"{layer.name}.gpkg"
    write_features(layer, path)
