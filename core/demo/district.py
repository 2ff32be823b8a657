"""A synthetic gold district, whose deposits follow from its faults, granites and rocks."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ..evidence.distance import distance
from ..evidence.intersections import intersections
from ..hydrology.drainage import Drainage
from ..raster import Band, Raster
from ..raster.aligning import in_memory
from ..runtime.gdal_errors import gdal_errors
from ..space import crs
from ..space.grid import Grid
from ..vector import Layer, point_layer, shapes_on
from ..vector.layer import line_wkb
from ..vector.polygons import polygonize

UNITS = ("Gneiss", "Schist", "Greenstone", "Greywacke", "Limestone", "Sandstone", "Granite")
_HOSTING = np.array([0.3, 1.0, 3.0, 1.8, 0.6, 0.15])  # how well each bedded unit hosts gold
_MAGNETISM = np.array([60, 10, 220, -20, -70, -60, -40])  # nT
# Each element's median in ppm, and how its logarithm responds to ore, granite and greenstone.
_ELEMENTS = {
    "Au": (0.002, 1.5, 0.0, 0.1), "As": (8, 1.2, -0.1, 0.1), "Sb": (0.6, 1.0, 0.0, 0.0),
    "Hg": (0.02, 0.8, 0.0, 0.0), "Ag": (0.06, 0.6, 0.1, 0.0), "Cu": (22, 0.4, -0.3, 0.7),
    "Pb": (18, 0.3, 0.4, -0.2), "Bi": (0.3, 0.5, 0.6, 0.0), "Sn": (2.5, 0.0, 0.9, -0.2),
    "Cr": (55, 0.0, -0.8, 1.1), "Ni": (25, 0.0, -0.7, 1.0), "Sr": (190, -0.1, 0.3, -0.1),
}  # fmt: skip
_KNOWN_DEPOSITS = 70
_VALLEY_SLOPE = 0.12  # steeper than the regional relief, so that water keeps to the valleys


@dataclass(frozen=True)
class Demo:
    layers: dict[str, Layer]  # area, geology, intrusions, faults, samples and deposits
    magnetics: Raster
    dem: Raster


def make_demo(seed: int = 0) -> Demo:
    """100 by 80 km, at an arbitrary place in UTM zone 47 north.

    The order of the random draws must not change: saved models were trained on a seed's layers.
    """
    rng = np.random.default_rng(seed)
    wkt = crs.parse("EPSG:32647").wkt
    grid = Grid(wkt, west=400_000, north=4_600_000, dx=250, dy=250, height=320, width=400)
    rows, columns = np.indices(grid.whole.shape)

    def noise(cells: float | tuple[float, float]) -> np.ndarray:
        """Of unit variance, and smoothed over this many cells."""
        field = ndimage.gaussian_filter(rng.normal(size=rows.shape), cells, mode="wrap")
        return (field - field.mean()) / field.std()

    def nearness(layer: Layer, reach: float, boundary: bool = False) -> np.ndarray:
        metres = distance(shapes_on(layer, grid), grid, boundary).read(grid.whole)[0]
        return np.exp(-metres / reach)

    # Folded belts, with granites through them.
    strata = (rows + 0.25 * columns + 22 * noise((16, 40)) + 3 * noise(4)) / 34
    unit = np.abs(strata.astype(int) % 10 - 5)
    doming = noise(14) + 0.12 * noise(3)
    granite = doming > np.quantile(doming, 0.91)
    rocks = np.where(granite, UNITS.index("Granite"), unit)
    faults = Layer("faults", grid.crs, _faults(rng, grid))
    intrusions = Layer("intrusions", grid.crs, [shape for _, shape in _patches(granite, grid)])
    crossings = grid.to_crs(intersections([shapes_on(faults, grid)]).points)

    # Gold favours its host rocks, faults, the granites' margins and where faults cross. The small
    # constants leave a little everywhere.
    favour = _HOSTING[unit] * np.where(granite, 0.4, 1) * (0.03 + nearness(faults, 600))
    favour *= 0.08 + nearness(intrusions, 3000, boundary=True)
    favour *= 1 + 3 * nearness(point_layer("crossings", crossings, grid.crs), 1500)
    # Only some of the ore has been found; the rest shows in the sediments, for the map to find.
    chances = favour.ravel() / favour.sum()
    ore_cells = rng.choice(favour.size, 2 * _KNOWN_DEPOSITS, replace=False, p=chances)
    ore = np.bincount(ore_cells, rng.lognormal(0, 0.7, len(ore_cells)), minlength=favour.size)
    halo = np.log1p(ndimage.gaussian_filter(ore.reshape(favour.shape), 7) * 110)
    deposits = grid.positions(ore_cells[:_KNOWN_DEPOSITS])
    deposits += rng.uniform(-120, 120, deposits.shape)
    deposit_names = np.array([f"Synthetic {n + 1}" for n in range(_KNOWN_DEPOSITS)], object)

    # A sample about every 1.5 km.
    lattice = grid.coarsened(6)
    stations = lattice.centres(lattice.whole)
    stations = np.clip(stations + rng.uniform(-600, 600, stations.shape), 1, grid.size - 1)
    sampled_cells = grid.locate(stations)
    causes = [halo]
    for rock in ("Granite", "Greenstone"):
        causes.append(ndimage.gaussian_filter((rocks == UNITS.index(rock)).astype(float), 3))
    assays = {"sample": np.arange(1, len(stations) + 1)}
    for symbol, (median, *responses) in _ELEMENTS.items():
        level = np.tensordot(responses, causes, 1) + 0.35 * noise(10) + 0.25 * noise(3)
        values = median * np.exp(level.ravel()[sampled_cells] + rng.normal(0, 0.4, len(stations)))
        assays[f"{symbol}_ppm"] = np.array([float(f"{value:.3g}") for value in values])

    # Alteration along the faults destroys magnetite.
    field = _MAGNETISM[rocks] * (1 - 0.6 * nearness(faults, 400))
    field = ndimage.gaussian_filter(field, 2.5) + 40 * noise(30) + 12 * noise(2)
    magnetics = Raster.from_array(field.astype(np.float32), grid, [Band("Magnetics")])

    relief = 1700 - 3 * rows + 70 * noise(30) + 15 * noise(8) + 20 * doming  # granite stands up
    ground = _valleys(relief, grid, stations.reshape(*lattice.whole.shape, 2))
    dem = Raster.from_array(ground.round(1), grid, [Band("Elevation", unit="m")])

    [(_, area)] = _patches(np.ones(rows.shape), grid)
    codes, outlines = zip(*_patches(rocks + 1, grid))
    unit_names = np.array([UNITS[code - 1] for code in codes], object)
    layers = [
        Layer("area", grid.crs, [area]),
        Layer("geology", grid.crs, outlines, {"unit": unit_names}),
        intrusions,
        faults,
        point_layer("samples", grid.to_crs(stations), grid.crs, assays),
        point_layer("deposits", grid.to_crs(deposits), grid.crs, {"name": deposit_names}),
    ]
    return Demo({layer.name: layer for layer in layers}, magnetics, dem)


def _faults(rng: np.random.Generator, grid: Grid) -> list[bytes]:
    """Long east–west shear zones, cut by two sets of shorter faults."""
    lines = []
    for count, strike, kilometres in ((22, 82, 45), (45, 40, 11), (35, 135, 9)):
        for _ in range(count):
            steps = max(int(rng.lognormal(np.log(kilometres), 0.4)), 3)
            heading = np.radians(strike + rng.normal(0, 7) + rng.normal(0, 2.5, steps).cumsum())
            path = 1000 * np.column_stack([np.sin(heading), -np.cos(heading)]).cumsum(axis=0)
            path += rng.uniform(0, grid.size) - path[steps // 2]
            path = path[((path > 0) & (path < grid.size)).all(axis=1)]
            if len(path) > 1:
                lines.append(line_wkb(grid.to_crs(path)))
    return lines


def _valleys(relief: np.ndarray, grid: Grid, stations: np.ndarray) -> np.ndarray:
    """Cut streams into smooth `relief`, from each station to the neighbour that it drains to.

    `stations` are a lattice (rows, columns, 2) of positions in grid metres.
    """
    at_stations = relief.ravel()[grid.locate(stations.reshape(-1, 2))].reshape(stations.shape[:2])
    heights = np.pad(at_stations.astype(np.float32), 1, constant_values=np.nan)
    with_rim = np.pad(stations, ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd")
    starts = with_rim.reshape(-1, 2)
    ends = starts[Drainage.of(heights, np.ones(2)).receiver]
    sources = starts - 0.3 * (ends - starts)  # a stream rises some way above its first sample
    cells = grid.locate(np.linspace(sources, ends, 40).reshape(-1, 2))
    dry = np.ones(relief.shape, bool)
    dry.ravel()[cells[cells >= 0]] = False
    return relief + _VALLEY_SLOPE * ndimage.distance_transform_edt(dry, grid.cell_size)


def _patches(codes: np.ndarray, grid: Grid) -> list[tuple[int, bytes]]:
    """The code and outline of each patch of equal cells, other than 0."""
    with gdal_errors("demo"):
        cells = in_memory(codes[None].astype(np.float32), grid.geotransform(grid.whole), grid.crs)
    return polygonize(cells)
