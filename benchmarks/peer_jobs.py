"""What a competent user would script in place of the plugin, from files to files."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np
import shapely
from osgeo import gdal, ogr
from scipy import ndimage
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

from ..core.space.grid import Grid
from . import peer_tools as peer
from .survey import ELEMENTS, SurveyFiles
from .timing import run

_BLOCKS = 7  # along a side, for validation


def geometries(path: str) -> np.ndarray:
    dataset = ogr.Open(path)
    return shapely.from_wkb([bytes(f.geometry().ExportToWkb()) for f in dataset.GetLayer()])


def deposit_cells(s: SurveyFiles) -> np.ndarray:
    xy = shapely.get_coordinates(geometries(s["deposits.gpkg"]))
    return s.grid.locate(s.grid.to_metres(xy))


def training_cells(s: SurveyFiles) -> tuple[np.ndarray, np.ndarray]:
    """The deposits' cells and as many random ones, and which are deposits."""
    known = deposit_cells(s)
    others = np.random.default_rng(0).choice(s.grid.height * s.grid.width, len(known), False)
    return np.r_[known, others], np.repeat([True, False], len(known))


def _mapped_forest(s: SurveyFiles, table: np.ndarray) -> np.ndarray:
    cells, labels = training_cells(s)
    forest = RandomForestClassifier(random_state=0).fit(table[cells], labels)
    scores = peer.on_threads(lambda rows: forest.predict_proba(rows)[:, 1], table)
    peer.write(s["forest.tif"], scores, s.grid)
    return scores.reshape(s.grid.whole.shape)


def plain_forest(s: SurveyFiles) -> None:
    """scikit-learn's defaults, on the bands as they are, with the whole raster in memory."""
    bands = gdal.Open(s["bands.tif"]).ReadAsArray(interleave="pixel")
    _mapped_forest(s, bands.reshape(-1, bands.shape[-1]))


def _bounds(grid: Grid) -> tuple[float, float, float, float]:
    width, height = grid.size
    return grid.west, grid.north - height, grid.west + width, grid.north


def _rasterised(path: str, grid: Grid, **value: object) -> gdal.Dataset:
    cells = {"outputBounds": _bounds(grid), "xRes": grid.dx, "yRes": grid.dy}
    return gdal.Rasterize("", path, format="MEM", **cells, **value)


def by_qgis(s: SurveyFiles) -> Iterator[np.ndarray]:
    """The toolbox's quickest: a heatmap for line density, and GDAL's tools in this process."""
    grid, (west, south, east, north) = s.grid, _bounds(s.grid)
    for name in ("faults.gpkg", "intrusions.gpkg"):
        burnt = _rasterised(s[name], grid, burnValues=1)
        result = gdal.GetDriverByName("MEM").CreateCopy("", burnt)
        gdal.ComputeProximity(burnt.GetRasterBand(1), result.GetRasterBand(1), ["DISTUNITS=GEO"])
        yield result.ReadAsArray()
    along = {"INPUT": s["faults.gpkg"], "DISTANCE": 2 * grid.dx, "OUTPUT": "memory:"}
    kernel = {"RADIUS": peer.RADIUS, "PIXEL_SIZE": grid.dx, "OUTPUT": s["heat.tif"]}
    points = run("native:pointsalonglines", along)
    heat = run("qgis:heatmapkerneldensityestimation", {"INPUT": points, **kernel})
    size = {"format": "MEM", "width": grid.width, "height": grid.height}
    yield gdal.Warp("", heat, outputBounds=_bounds(grid), dstNodata=0, **size).ReadAsArray()
    # The least radius that holds 12 samples nearly everywhere. It uses every core.
    method = {"algorithm": "invdistnn:power=2:radius=5500:max_points=12", **size}
    corners = west, north, east, south
    for name in ELEMENTS:
        result = gdal.Grid("", s["samples.gpkg"], zfield=name, outputBounds=corners, **method)
        yield result.ReadAsArray()[:: -1 if result.GetGeoTransform()[5] > 0 else 1]


def by_scipy(s: SurveyFiles) -> Iterator[np.ndarray]:
    km = peer.burnt(geometries(s["faults.gpkg"]), s.grid)
    intrusions = _rasterised(s["intrusions.gpkg"], s.grid, burnValues=1).ReadAsArray()
    yield from (peer.distance(km, s.grid), peer.distance(intrusions, s.grid))
    yield peer.density(km, s.grid)
    samples = ogr.Open(s["samples.gpkg"])
    options = [f"MAX_FEATURES_IN_BATCH={len(samples.GetLayer())}"]
    for columns in samples.GetLayer().GetArrowStreamAsNumPy(options):  # needs GDAL 3.6
        xy = s.grid.to_metres(shapely.get_coordinates(shapely.from_wkb(columns["geom"])))
        logs = np.log([columns[name] for name in ELEMENTS], dtype=np.float32)
        yield from peer.inverse_distance(xy, logs, s.grid)


def validated_map(s: SurveyFiles, evidence: Callable[[SurveyFiles], Iterator[np.ndarray]]) -> float:
    """A forest's map, its classes and its best patches. Gives its AUC on five folds of blocks."""
    units = _rasterised(s["geology.gpkg"], s.grid, attribute="unit").ReadAsArray()
    table = np.stack([*evidence(s), units], axis=-1, dtype=np.float32).reshape(units.size, -1)
    scores = _mapped_forest(s, table)
    breaks = np.quantile(scores, [0.7, 0.85, 0.95])
    peer.write(s["forest classes.tif"], np.digitize(scores, breaks), s.grid)
    peer.write_patches(s["patches.gpkg"], ndimage.label(scores > breaks[-1])[0], s.grid)

    cells, labels = training_cells(s)
    blocks = (s.grid.positions(cells) // (s.grid.size / _BLOCKS)) @ [1, _BLOCKS]
    folds = {"groups": blocks, "cv": GroupKFold(5), "scoring": "roc_auc"}
    return cross_val_score(RandomForestClassifier(), table[cells], labels, **folds).mean()
