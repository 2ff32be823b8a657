"""How right the catchments and the levelling are: ./run bench geochemistry [NAME ...].

The real surveys are read from the folder that PROSPECTIVITY_DATA names.
"""

from __future__ import annotations

import csv
import os
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from ..api import read_layer
from ..core.assays.sample_layers import grid_of_samples
from ..core.assays.survey import Survey, read_survey
from ..core.geochemistry.levelling import level_surveys
from ..core.gridding.inverse_distance import interpolate
from ..core.hydrology.basins import basin_grid, match_basins
from ..core.hydrology.streams import trace_catchments
from ..core.raster import Source, write_raster
from ..core.raster.aligning import native
from ..core.runtime.files import scratch
from ..core.vector import point_layer
from .sediments import captured, make_district

# Rows and columns for each of Esri's flow directions.
_ESRI = {
    1: (0, 1), 2: (1, 1), 4: (1, 0), 8: (1, -1),
    16: (0, -1), 32: (-1, -1), 64: (-1, 0), 128: (-1, 1),
}  # fmt: skip
_BORDER_METRES = 3000


def _raw(name: str) -> Path:
    return Path(os.environ["PROSPECTIVITY_DATA"]) / "raw" / name


def _columns(path: Path) -> dict[str, np.ndarray]:
    with path.open(encoding="latin-1") as file:
        return {name: np.array(cells, object) for name, *cells in zip(*csv.reader(file))}


def cairngorms_agreement(folder: Path) -> np.ndarray:
    """Each sample's upstream area, over that by the published flow directions."""
    dem = Source(folder / "dem_aligned.tif")
    table = _columns(folder / "sample_data.csv")
    grid = dem.grid
    points = grid.to_metres(np.c_[table["x_coordinate"], table["y_coordinate"]].astype(float))
    catchments = trace_catchments(dem, points, grid)
    codes = native(Source(folder / "d8.tiff")).to_array().ravel()
    published = []
    for outlet in grid.locate(points):
        front = np.array([outlet])
        count = 0
        while len(front):
            count += len(front)
            donors = [(code, front - (r * grid.width + c)) for code, (r, c) in _ESRI.items()]
            front = np.concatenate([cells[codes[cells] == code] for code, cells in donors])
        published.append(count * grid.cell_km2)
    return catchments.upstream_km2[catchments.of_sample] / published


def cairngorms(_: Path) -> None:
    close = np.abs(cairngorms_agreement(_raw("cairngorms")) - 1) <= 0.1
    print(f"Cairngorms: {close.sum()} of {len(close)} upstream areas within 10% of the published")


def basins(_: Path) -> None:
    drawn = read_layer(_raw("cprm_brazil") / "mywatershed.shp")
    samples = read_layer(_raw("cprm_brazil") / "myoutlet.shp")
    grid = basin_grid(drawn)
    by_number = match_basins(drawn, samples, grid)
    by_place = match_basins(replace(drawn, columns={}), samples, grid)
    areas = [np.append(c.upstream_km2, np.nan)[c.of_sample] for c in (by_number, by_place)]
    known = np.isfinite(areas[0]).sum()
    print(f"Brazil: by position, {np.equal(*areas).sum()} of {known} samples get their own basin")


def hidden_deposits(folder: Path) -> None:
    found = []
    for seed in range(10):
        dem, survey, deposits = make_district(seed)
        write_raster(dem, path := folder / f"dem{seed}.tif")
        grid = dem.grid
        catchments = trace_catchments(Source(path), survey.points, grid)
        maps = (
            interpolate(survey, grid),
            catchments.gridded(survey, grid),
            catchments.gridded(survey, grid, undilute=True),
        )
        found.append([captured(raster, deposits) for raster in maps])
    weighted, plain, undiluted = np.transpose(found)
    print(
        f"Deposits in the best 10% of ten districts: inverse distance {weighted.mean():.0%}, "
        f"catchments {plain.mean():.0%} (better in {(plain > weighted).sum()}), "
        f"corrected for dilution {undiluted.mean():.0%}"
    )


def two_surveys(seed: int, count: int = 2000) -> tuple[Survey, np.ndarray]:
    """A square of 50 km, 7 times as rich in the east, with patches and noise; and which samples
    are of the eastern survey. It has no factor yet."""
    rng = np.random.default_rng(seed)
    points = rng.uniform(0, 50_000, (count, 2))
    patches = ndimage.gaussian_filter(rng.normal(size=(200, 200)), 10)
    logs = 2 * points[:, 0] / 50_000 + rng.normal(0, 0.3, count)
    logs += 0.3 * patches[tuple((points // 250).astype(int).T)] / patches.std()
    survey = Survey("", points, np.arange(count), ["Cu"], logs[None].astype("f4"), True)
    return survey, (points[:, 0] > 25_000).astype(int)


def planted(_: Path) -> None:
    errors, by_medians = [], []
    for seed in range(100):
        survey, east = two_surveys(seed)
        logs = survey.values + np.log(3, dtype="f4") * east
        west_factor, east_factor = level_surveys(replace(survey, values=logs), east).factors[0]
        errors.append(abs(west_factor / east_factor / 3 - 1))
        by_medians.append(np.exp(np.median(logs[0, east == 1]) - np.median(logs[0, east == 0])))
    print(
        f"A planted factor of 3: median error {np.median(errors):.0%}, within 15% in "
        f"{np.less(errors, 0.15).sum()} of 100; medians would give {np.mean(by_medians):.1f}"
    )


def irish_surveys(folder: Path) -> tuple[Survey, np.ndarray]:
    """The elements that both sides of the border report; and each sample's campaign."""
    south = _columns(next(folder.glob("GSI_Tellus_2013*.csv")))
    north = _columns(folder / "regionalsedimentsxrfset1.csv")
    shared = {name: name.split("_")[0].upper() for name in south}
    columns = {name: np.r_[south[name], north[own]] for name, own in shared.items() if own in north}
    xy = np.c_[columns.pop("Easting"), columns.pop("Northing")].astype(float)
    campaigns = ["Tellus" if year == "TELLUS" else "1994-96" for year in north["YEAR"]]
    layer = point_layer("Ireland", xy, "EPSG:29901", columns)
    labels = np.array(["Republic"] * len(south["Easting"]) + campaigns, object)
    return read_survey(layer, grid_of_samples(layer)), labels


def border_steps(survey: Survey, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """For each element, the median logarithm of the ratio of close samples across a border."""
    one_tree = cKDTree(survey.points[one])
    other_tree = cKDTree(survey.points[other])
    pairs = one_tree.sparse_distance_matrix(other_tree, _BORDER_METRES, output_type="ndarray")
    steps = survey.values[:, one][:, pairs["i"]] - survey.values[:, other][:, pairs["j"]]
    return np.nanmedian(steps, axis=1)


def ireland(_: Path) -> None:
    survey, labels = irish_surveys(_raw("tellus_ireland"))
    south = labels == "Republic"

    def typical(steps: np.ndarray) -> str:
        return f"{np.expm1(np.abs(steps).mean()):.0%} (at most {np.expm1(np.abs(steps).max()):.0%})"

    levelled = level_surveys(survey, labels).after
    for campaign in ("1994-96", "Tellus"):
        before, after = (border_steps(s, labels == campaign, south) for s in (survey, levelled))
        print(f"Irish border, {campaign}, {len(before)} elements: {typical(before)}", end=" ")
        print(f"before, {typical(after)} after")
        for index in np.argsort(-np.abs(before))[:4]:
            print(
                f"  {survey.names[index]}: {np.exp(before[index]):.2f}, {np.exp(after[index]):.2f}"
            )
    # A border that is not there: any factor is an error.
    y = survey.points[:, 1]
    halves = np.where(south, y > np.median(y[south]), np.nan)
    factors = level_surveys(survey, halves).factors
    print(f"A false border within the Republic's survey: {typical(np.log(factors).sum(axis=1))}")


if __name__ == "__main__":
    cases = {
        case.__name__: case for case in (hidden_deposits, planted, cairngorms, basins, ireland)
    }
    for name in sys.argv[1:] or cases:
        with scratch() as temporary:
            cases[name](temporary)
