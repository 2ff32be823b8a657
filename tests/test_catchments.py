import heapq

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal

from helpers import (
    band_names,
    box,
    column,
    points,
    read_raster,
    refused,
    rows,
    run,
    write_layer,
    write_raster,
)
from prospectivity.benchmarks.geochemistry import cairngorms_agreement
from prospectivity.benchmarks.sediments import captured, make_district
from prospectivity.core import raster
from prospectivity.core.gridding.inverse_distance import interpolate
from prospectivity.core.hydrology.drainage import Drainage
from prospectivity.core.hydrology.streams import trace_catchments
from prospectivity.core.runtime.gdal_errors import gdal_errors
from prospectivity.core.vector.containing import PolygonIndex

# A valley 4.1 km wide that runs 6 km south. Each row, 0.41 km², drains straight to the stream.
ROW, COLUMN = np.indices((60, 41))
VALLEY = 100 + 10.0 * np.abs(COLUMN - 20) - 0.5 * ROW
ON_STREAM = [(2050, 1950), (2050, 3950), (2050, 5450)]


def sediments(tmp_path, xy=ON_STREAM, **columns):
    return write_layer(tmp_path / "samples.gpkg", points(xy), columns)


def catchments(tmp_path, samples, heights=VALLEY, **options):
    return run(
        "catchments", INPUT=samples, DEM=write_raster(tmp_path / "dem.tif", heights), **options
    )


def spill_heights(heights):
    """The highest ground on each cell's lowest way out, by flooding inward from the rim."""
    level = np.full(heights.shape, np.inf)
    queue = [(-np.inf, *cell) for cell in np.argwhere(np.isnan(heights)).tolist()]
    while queue:
        height, row, col = heapq.heappop(queue)
        for r in range(max(row - 1, 0), min(row + 2, heights.shape[0])):
            for c in range(max(col - 1, 0), min(col + 2, heights.shape[1])):
                if level[r, c] == np.inf and not np.isnan(heights[r, c]):
                    level[r, c] = max(height, heights[r, c])
                    heapq.heappush(queue, (level[r, c], r, c))
    return level.ravel()


@given(st.integers(0, 10**6), st.sampled_from([2, 5, 1000]), st.sampled_from([0, 0.1]))
def test_all_water_leaves_by_its_lowest_way_and_is_counted(seed, levels, holes):
    rng = np.random.default_rng(seed)
    heights = rng.integers(0, levels, rng.integers(1, 18, 2)).astype("f4")
    heights[rng.random(heights.shape) < holes] = np.nan
    heights = np.pad(heights, 1, constant_values=np.nan)
    flow, flat = Drainage.of(heights, np.array([30.0, 40.0])), heights.ravel()
    counts, spill = np.zeros(heights.size, int), spill_heights(heights)
    for start in np.flatnonzero(~np.isnan(flat)):
        path = [start]
        while not np.isnan(flat[(following := flow.receiver[path[-1]])]):
            assert following not in path
            path.append(following)
        assert np.abs(np.diff(np.divmod([*path, following], heights.shape[1]))).max() == 1
        assert flat[path].max() == spill[start]
        counts[path] += 1
    np.testing.assert_array_equal(flow.upstream, counts)


def test_nested_samples_share_out_the_valley(tmp_path):
    samples = sediments(tmp_path, Cu_ppm=[100, 60, 50], Zn=[1, None, 3], area_km2=list("abc"))
    outputs = {"VALUES": tmp_path / "values.tif", "STREAMS": "memory:"}
    result = catchments(tmp_path, samples, FIELDS="Cu,Zn", **outputs)
    found = rows(result["OUTPUT"])
    assert [row["upstream_km2"] for row in found] == pytest.approx([8.2, 16.4, 22.55])
    assert [row["area_km2"] for row in found] == pytest.approx([8.2, 8.2, 6.15])
    assert [row["geometry"].area() for row in found] == pytest.approx([8.2e6, 8.2e6, 6.15e6])
    assert [(row["area_km2_2"], row["moved_m"]) for row in found] == [(own, 0) for own in "abc"]
    # The second sample lacks zinc, so its ground is the third's.
    expected = np.repeat([[100, 60, 50, np.nan], [1, 3, 3, np.nan]], [20, 20, 15, 5], axis=1)
    np.testing.assert_allclose(read_raster(result["VALUES"]).T, [expected.T] * 41, rtol=1e-6)
    assert band_names(result["VALUES"]) == ["Cu_ppm", "Zn"]
    band = raster.Source(result["VALUES"]).bands[0]
    assert band.unit == "ppm" and band.sites
    [stream] = rows(result["STREAMS"])
    assert (stream["upstream_km2"], stream["geometry"].length()) == pytest.approx((24.6, 6000))


def test_dilution_is_undone_by_the_balance_of_loads(tmp_path):
    xy = [*ON_STREAM, (2050, 5550)]  # the last has too little ground of its own to unmix
    samples = sediments(tmp_path, xy, Cu=[100, 60, 80, 70])
    result = catchments(tmp_path, samples, DILUTION=True, VALUES=tmp_path / "values.tif")
    expected = [100, (60 * 40 - 100 * 20) / 20, (80 * 55 - 60 * 40) / 15, 70]
    np.testing.assert_allclose(read_raster(result["VALUES"])[0, [0, 30, 50, 55], 0], expected, 1e-5)


def test_repeats_share_a_catchment_and_strays_are_counted(tmp_path):
    samples = sediments(tmp_path, [ON_STREAM[0], ON_STREAM[0], (9000, 100)], Cu=[10, 1000, 5])
    result = catchments(tmp_path, samples, VALUES=tmp_path / "values.tif")
    assert column(result["OUTPUT"], "area_km2") == pytest.approx([8.2, 8.2])
    assert read_raster(result["VALUES"])[0, 0, 0] == pytest.approx(100)
    assert "1 samples lie off the DEM" in result["log"]


def test_a_sample_snaps_to_the_nearest_stream_and_not_the_largest(tmp_path):
    heights = np.where(COLUMN > 20, VALLEY + 30 * np.abs(ROW - 45), VALLEY)  # a tributary
    samples = sediments(tmp_path, [(2250, 4650), (1850, 1950)])
    result = catchments(tmp_path, samples, heights, SNAP=500, STREAM_AREA=3)
    tributary, river = rows(result["OUTPUT"])
    assert (tributary["moved_m"], river["moved_m"]) == (100, 200)
    assert 3 < tributary["upstream_km2"] < 12
    assert "2 of 2 samples were moved" in result["log"]
    assert column(catchments(tmp_path, samples, heights, SNAP=0)["OUTPUT"], "moved_m") == [0, 0]


@pytest.mark.parametrize("flaw", ["pit", "dam", "lake", "gap", "seam", "sea", "below the sea"])
def test_a_raw_dem_drains_as_the_clean_one_does(tmp_path, flaw):
    heights = VALLEY.copy()
    where, value = {
        "pit": (np.s_[9:12, 19:22], 20),
        "dam": (np.s_[10, 20], 98),
        "lake": (np.s_[25:32, 19:22], VALLEY[31, 20]),
        "gap": (np.s_[25:33, 15:26], np.nan),
        "seam": (np.s_[8:10], np.nan),
        "sea": (np.s_[57:], 0),
        "below the sea": (np.s_[:], VALLEY - 400),
    }[flaw]
    heights[where] = value
    result = catchments(tmp_path, sediments(tmp_path), heights)
    assert column(result["OUTPUT"], "upstream_km2") == pytest.approx([8.2, 16.4, 22.55], rel=0.02)
    assert ("taken as sea" in result["log"]) == (flaw == "sea")


def test_a_desert_basin_does_not_spill_over_its_rim():
    radius = np.hypot(*(np.indices((61, 61)) - 30))
    heights = np.pad(500 - 10 * np.abs(radius - 20), 1, constant_values=np.nan).astype("f4")
    # With cells of 1 km the bowl is a playa; with cells of 10 m, a quarry.
    playa, quarry = (Drainage.of(heights, np.full(2, cell)).upstream for cell in (1000.0, 10.0))
    outer = np.pad(radius > 21, 1).ravel()
    assert playa[outer].max() < np.pi * 20**2 < quarry[outer].max()


def test_a_dem_in_degrees(tmp_path):
    with gdal_errors("test"):
        source = write_raster(tmp_path / "dem.tif", VALLEY)
        options = {"dstSRS": "EPSG:4326", "resampleAlg": "bilinear", "dstNodata": -9999}
        gdal.Warp(degrees := str(tmp_path / "degrees.tif"), source, **options)
    result = run("catchments", INPUT=sediments(tmp_path), DEM=degrees)
    assert column(result["OUTPUT"], "upstream_km2") == pytest.approx([8.2, 16.4, 22.55], rel=0.1)


def test_what_cannot_be_traced_is_refused(tmp_path):
    samples, dem = sediments(tmp_path), write_raster(tmp_path / "dem.tif", VALLEY)
    (huge := tmp_path / "huge.vrt").write_text(
        '<VRTDataset rasterXSize="20000" rasterYSize="20000"><SRS>EPSG:32633</SRS>'
        "<GeoTransform>500000, 5, 0, 5000000, 0, -5</GeoTransform>"
        '<VRTRasterBand dataType="Float32" band="1"/></VRTDataset>',
        "utf-8",
    )
    level = write_raster(tmp_path / "level.tif", np.ones((60, 41)))
    beside = write_layer(tmp_path / "beside.gpkg", points([(9000, 100)]))
    refused("limit for a DEM", "catchments", INPUT=samples, DEM=huge)
    refused("level or empty", "catchments", INPUT=samples, DEM=level)
    refused("No sample lies", "catchments", INPUT=beside, DEM=dem)
    refused("at most 10 km", "catchments", INPUT=samples, DEM=dem, SNAP=250_000)
    refused("either a DEM or basins", "catchments", INPUT=samples)


@pytest.mark.parametrize("nested", [False, True])
def test_drawn_basins_go_to_the_samples_at_their_outlets(tmp_path, nested):
    tops = (0, 0, 0) if nested else (0, 2000, 4000)
    shapes = [box(0, top, 4000, bottom) for top, bottom in zip(tops, (2000, 4000, 5500))]
    # Each sample is just past its outlet, and so inside the next basin down.
    samples = sediments(tmp_path, [(2000, 5530), (2000, 2030), (2000, 4030)], Cu=[50, 100, 60])
    grid = write_raster(tmp_path / "grid.tif", VALLEY)
    options = {"GRID": grid, "VALUES": tmp_path / "values.tif"}
    basins = write_layer(tmp_path / "basins.gpkg", shapes)
    result = run("catchments", INPUT=samples, BASINS=basins, **options)
    found = rows(result["OUTPUT"])
    assert [row["geometry"].area() / 1e6 for row in found] == pytest.approx([6, 8, 8])
    assert [row["upstream_km2"] for row in found] == ([22, 8, 16] if nested else [6, 8, 8])
    assert [row["moved_m"] for row in found] == [30] * 3
    values = read_raster(result["VALUES"])[0, [0, 30, 50, 58], 5]
    np.testing.assert_allclose(values, [100, 60, 50, np.nan], rtol=1e-6)


@pytest.mark.parametrize(("xs", "areas"), [((1990, 2010), [8, 4]), ((100, 5000), [4, 8])])
def test_a_shared_field_pairs_basins_only_where_positions_agree(tmp_path, xs, areas):
    shapes = [box(0, 0, 2000, 2000), box(2000, 0, 6000, 2000)]
    basins = write_layer(tmp_path / "basins.gpkg", shapes, {"ID": [7, 8]})
    samples = sediments(tmp_path, [(x, 1990) for x in xs], id=["8", "7"])
    assert column(run("catchments", INPUT=samples, BASINS=basins)["OUTPUT"], "area_km2") == areas


@given(st.integers(0, 10**6))
def test_points_are_found_in_the_smallest_polygon_that_holds_them(seed):
    rng = np.random.default_rng(seed)
    middles, radii, xy = rng.random((5, 2)), rng.uniform(0.1, 0.6, 5), rng.random((200, 2))
    corners = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])
    edges = np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)
    index = PolygonIndex(middle + radius * edges for middle, radius in zip(middles, radii))
    inside = np.abs(xy[:, None] - middles).sum(axis=2) < radii
    expected = np.where(inside.any(axis=1), np.where(inside, radii, np.inf).argmin(axis=1), -1)
    np.testing.assert_array_equal(index.containing(xy), expected)


def test_catchments_find_more_hidden_deposits_than_inverse_distance(tmp_path):
    found = []
    for seed in range(4):
        dem, survey, deposits = make_district(seed)
        raster.write_raster(dem, path := tmp_path / f"dem{seed}.tif")
        traced = trace_catchments(raster.Source(path), survey.points, dem.grid)
        found.append(
            [captured(g(survey, dem.grid), deposits) for g in (traced.gridded, interpolate)]
        )
    by_catchment, by_distance = np.mean(found, axis=0)
    assert by_catchment > by_distance > 0.1


def test_the_demos_samples_lie_on_its_streams(demo, tmp_path):
    options = {"FIELDS": "Au", "GRID": demo["grid"], "VALUES": tmp_path / "values.tif"}
    result = run("catchments", INPUT=demo["samples"], DEM=demo["dem"], **options)
    assert np.percentile(column(result["OUTPUT"], "upstream_km2"), 2) >= 0.75
    assert np.isfinite(read_raster(result["VALUES"])).mean() > 0.98


def test_the_cairngorms_agree_with_the_published_flow_directions(data):
    assert np.mean(np.abs(cairngorms_agreement(data / "raw" / "cairngorms") - 1) <= 0.1) >= 0.9
