"""Rasters as they really come give their real values in the right place."""

import numpy as np
import pytest
from osgeo import gdal
from pyproj import Geod, Transformer
from qgis import core as q

from helpers import (
    NORTH,
    UTM,
    WEST,
    band_names,
    centres,
    column,
    open_raster,
    planted,
    points,
    read_raster,
    refused,
    run,
    smooth_noise,
    write_layer,
    write_raster,
)
from prospectivity.core.raster import Source
from prospectivity.core.raster.aligning import native
from prospectivity.core.raster.combining import combine
from prospectivity.core.runtime.gdal_errors import gdal_errors
from prospectivity.core.space import grid as grids
from prospectivity.core.space.grid import Grid
from prospectivity.provider.layers import copies as layer_copies
from prospectivity.provider.layers import rasters as reading_rasters

SHAPE = (20, 30)
GRID = Grid(f"EPSG:{UTM}", WEST, NORTH, 100, 100, *SHAPE)
VALUES = np.random.default_rng(0).integers(1, 100, SHAPE).astype(float)
HOLE = np.zeros(SHAPE, bool)
HOLE[4:9, 5:12] = True
HOLED = np.where(HOLE, np.nan, VALUES)


def whole(raster):
    values = np.empty((len(raster.bands), raster.grid.height, raster.grid.width), np.float32)
    for tile in raster.tiles():
        values[tile.within(raster.grid.whole)] = raster.read_inside(tile)
    return values


def on_grid(path, grid=GRID, categorical=()):
    """As every model reads its evidence."""
    layer = q.QgsRasterLayer(path, "a") if isinstance(path, str) else path
    source = reading_rasters.read_raster(layer_copies.RasterCopy(layer), scratch=None)
    return whole(combine([source], grid, categorical))


def translated(source, path, options):
    with gdal_errors("test"):
        gdal.Translate(str(path), source, options=options)
    return str(path)


def plane(x, y):
    return (x - WEST) / 100 + (NORTH - y) / 50


def sampled(path, transform, shape, epsg, function=plane, home=UTM):
    """A function of the `home` CRS's coordinates, at the centre of each pixel."""
    rows, columns = np.indices(shape) + 0.5
    x = transform[0] + transform[1] * columns + transform[2] * rows
    y = transform[3] + transform[4] * columns + transform[5] * rows
    values = function(*Transformer.from_crs(epsg, home, always_xy=True).transform(x, y))
    return write_raster(path, values, epsg=epsg, transform=transform)


def turned(degrees, side):
    """A transform and shape for pixels of this side that cover GRID at an angle."""
    count = 6000 // side
    c, s = side * np.cos(np.radians(degrees)), side * np.sin(np.radians(degrees))
    x, y = WEST + 1500 - (c + s) * count / 2, NORTH - 1000 - (s - c) * count / 2
    return (x, c, s, y, s, -c), (count, count), UTM


LAYOUTS = {
    "coarser": ((WEST - 730, 250, 0, NORTH + 710, 0, -250), (16, 20), UTM),
    "shifted": ((WEST - 230, 100, 0, NORTH + 270, 0, -100), (26, 36), UTM),
    "oblong": ((WEST - 200, 25, 0, NORTH + 200, 0, -50), (48, 140), UTM),
    "south-up": ((WEST - 230, 150, 0, NORTH - 2300, 0, 150), (20, 26), UTM),
    "rotated": turned(30, 120),
    "rotated and finer": turned(45, 25),
    "degrees": ((14.99, 0.002, 0, 45.16, 0, -0.002), (20, 30), 4326),
    "finer degrees": ((14.99, 0.0002, 0, 45.16, 0, -0.0002), (200, 300), 4326),
    "Web Mercator": ((1668800, 200, 0, 5646700, 0, -200), (30, 35), 3857),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_plane_stays_in_place(tmp_path, layout):
    found = on_grid(sampled(tmp_path / "a.tif", *LAYOUTS[layout]))[0]
    np.testing.assert_allclose(found, plane(*centres(SHAPE)), atol=0.06)


@pytest.mark.parametrize("categorical", [(), ("a",)])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_tiles_do_not_show_and_codes_do_not_blend(tmp_path, monkeypatch, layout, categorical):
    transform, shape, epsg = LAYOUTS[layout]
    codes = np.random.default_rng(1).choice([10, 20, 70, np.nan], shape)
    path = write_raster(tmp_path / "a.tif", codes, epsg=epsg, transform=transform)
    wider = Grid(GRID.crs, WEST - 1500, NORTH + 1500, 100, 100, 45, 50)
    expected = on_grid(path, wider, categorical)
    monkeypatch.setattr(grids, "TILE", 13)
    np.testing.assert_allclose(on_grid(path, wider, categorical), expected, 1e-5)
    assert (set(expected[np.isfinite(expected)]) == {10, 20, 70}) == bool(categorical)


@pytest.mark.parametrize(("down", "across"), [(4, 4), (1, 3), (10, 10)])
def test_finer_pixels_are_averaged_without_their_sentinels(tmp_path, down, across):
    rng = np.random.default_rng(2)
    fine = rng.random((2, 20 * down, 30 * across))
    fine[0, :, :: 2 * across] = np.nan  # the second band has no gaps
    transform = (WEST, 100 / across, 0, NORTH, 0, -100 / down)
    path = write_raster(tmp_path / "a.tif", np.nan_to_num(fine, nan=-9999), transform=transform)
    expected = np.nanmean(fine.reshape(2, 20, down, 30, across), axis=(2, 4))
    np.testing.assert_allclose(on_grid(path), expected, 1e-5)


def test_pixels_finer_one_way_only_are_averaged(tmp_path):
    fine = np.random.default_rng(3).random((5, 120))
    path = write_raster(tmp_path / "a.tif", fine, transform=(WEST, 25, 0, NORTH, 0, -400))
    expected = fine.reshape(5, 30, 4).mean(axis=2).repeat(4, axis=0)
    np.testing.assert_allclose(on_grid(path)[0], expected, 1e-5)


def test_rotated_pixels_are_averaged_over_the_whole_cell(tmp_path):
    transform, shape, _ = turned(45, 20)
    noise = np.random.default_rng(4).normal(size=shape)
    found = on_grid(write_raster(tmp_path / "a.tif", noise, transform=transform))
    assert found.std() == pytest.approx(1 / 5, rel=0.15)  # 25 pixels to a cell


def test_finer_codes_take_the_commonest(tmp_path):
    fine = np.kron(VALUES, np.ones((3, 3)))
    fine[1::3, 1::3] = 200
    path = write_raster(tmp_path / "a.tif", fine, 100 / 3, kind=gdal.GDT_Byte)
    np.testing.assert_array_equal(on_grid(path, categorical=["a"])[0], VALUES)


@pytest.mark.parametrize(
    ("transform", "step"),
    [
        ((WEST + 0.004, 100, 0, NORTH - 0.003, 0, -100), 1),
        ((WEST, 100, 0, NORTH - 2000, 0, 100), -1),
    ],
    ids=["millimetres off", "south-up"],
)
def test_the_same_cells(tmp_path, transform, step):
    path = write_raster(tmp_path / "a.tif", HOLED[::step], transform=transform)
    np.testing.assert_array_equal(on_grid(path)[0], HOLED)
    clean = write_raster(tmp_path / "clean.tif", HOLED)
    site = write_layer(tmp_path / "site.gpkg", points([(10, 10)]))
    for algorithm in ("singularity", "fractalclasses", "distance"):
        found, expected = (
            read_raster(
                run(algorithm, INPUT=site if algorithm == "distance" else p, GRID=p)["OUTPUT"]
            )
            for p in (path, clean)
        )
        np.testing.assert_allclose(found, expected, atol=0.01)


@pytest.mark.parametrize(
    ("kind", "stored", "declared"),
    [
        *((gdal.GDT_Float32, v, None) for v in (np.nan, np.inf, -np.inf, -9999, -99999, 1e30)),
        (gdal.GDT_Float32, -3.4e38, None),
        (gdal.GDT_Float32, -3.4028235e38, -3.402823e38),
        (gdal.GDT_Float32, -9999, -1),
        (gdal.GDT_Float32, 0.1, 0.1),
        (gdal.GDT_Float64, -1.797e308, None),
        (gdal.GDT_Int16, -32768, None),
        (gdal.GDT_Int16, -999, None),
        (gdal.GDT_UInt16, 65535, 65535),
        (gdal.GDT_UInt32, 2**32 - 1, 2**32 - 1),
        (gdal.GDT_Byte, 0, 0),
        (gdal.GDT_Byte, 255, -1),
    ],
)
def test_kinds_of_no_data(tmp_path, kind, stored, declared):
    values = np.where(HOLE, stored, VALUES)
    path = write_raster(tmp_path / "a.tif", values, kind=kind, nodata=declared)
    np.testing.assert_array_equal(on_grid(path)[0], HOLED)


def test_undeclared_no_data_is_logged_and_real_depths_stay(tmp_path):
    path = write_raster(tmp_path / "a.tif", np.where(HOLE, -9999, VALUES))
    assert "“a”: cells of -9999 are taken as no data" in run("singularity", INPUT=path)["log"]
    depths = write_raster(tmp_path / "b.tif", VALUES - 1050, nodata=-32768, kind=gdal.GDT_Int16)
    np.testing.assert_array_equal(on_grid(depths)[0], VALUES - 1050)


def test_no_data_and_crs_set_in_qgis(tmp_path):
    path = write_raster(tmp_path / "a.tif", np.where(HOLE, 0.3, VALUES), nodata=50, epsg=32610)
    layer = q.QgsRasterLayer(path, "a")
    layer.setCrs(q.QgsCoordinateReferenceSystem(GRID.crs))
    layer.dataProvider().setUserNoDataValue(1, [q.QgsRasterRange(0.3, 0.3)])
    layer.dataProvider().setUseSourceNoDataValue(1, False)
    np.testing.assert_array_equal(on_grid(layer)[0], HOLED)


@pytest.mark.parametrize("options", ["-colorinterp gray,alpha", "-b 1 -mask 2"])
def test_alpha_and_mask_bands(tmp_path, options):
    both = write_raster(tmp_path / "both.tif", [VALUES, 255 * ~HOLE], kind=gdal.GDT_Byte)
    np.testing.assert_array_equal(on_grid(translated(both, tmp_path / "a.tif", options)), [HOLED])


def test_scale_offset_and_signed_bytes(tmp_path):
    raw = write_raster(tmp_path / "raw.tif", np.where(HOLE, -1, VALUES), nodata=-1)
    scaled = translated(raw, tmp_path / "a.tif", "-ot Int16 -a_scale 0.5 -a_offset -20")
    np.testing.assert_array_equal(on_grid(scaled)[0], HOLED / 2 - 20)
    raw = write_raster(tmp_path / "bytes.tif", np.where(HOLE, 128, 256 - VALUES))
    signed = translated(raw, tmp_path / "b.tif", "-ot Byte -co PIXELTYPE=SIGNEDBYTE")
    with gdal_errors("test"):
        dataset = open_raster(signed, update=True)
        dataset.GetRasterBand(1).SetNoDataValue(-128)
        del dataset
    np.testing.assert_array_equal(on_grid(signed)[0], -HOLED)


def test_a_crs_with_heights_in_feet_leaves_values_alone(tmp_path):
    fine = write_raster(tmp_path / "fine.tif", np.kron(VALUES, np.ones((2, 2))), 50)
    path = translated(fine, tmp_path / "a.tif", f"-a_srs EPSG:{UTM}+6360")
    np.testing.assert_allclose(on_grid(path)[0], VALUES, 1e-5)


def test_a_raster_past_the_cell_limit_serves_a_small_grid(tmp_path):
    small = write_raster(tmp_path / "small.tif", VALUES)
    vast = translated(small, tmp_path / "a.vrt", "-srcwin -100 -100 50000 50000")
    np.testing.assert_array_equal(on_grid(vast)[0], VALUES)


def test_pictures_web_maps_and_vectors_are_no_evidence(tmp_path):
    picture = write_raster(tmp_path / "photo.tif", [VALUES] * 3, kind=gdal.GDT_Byte)
    refused("“photo” is a picture", "fuzzy", EVIDENCE=[picture])
    tiles = q.QgsRasterLayer(
        f"type=xyz&url={tmp_path.as_uri()}/{{z}}/{{x}}/{{y}}.png", "web", "wms"
    )
    refused("“web” is a picture, a web map", "fuzzy", EVIDENCE=[tiles])
    site = write_layer(tmp_path / "site.gpkg", points([(50, 50)]))
    refused("site", "fuzzy", EVIDENCE=[site])
    assert read_raster(run("distance", INPUT=site, GRID=picture)["OUTPUT"])[0, 0, 3] == 300
    named = write_raster(tmp_path / "b.tif", [VALUES] * 4, names=["K", "Th", "U", "x"], kind=1)
    np.testing.assert_array_equal(on_grid(named), [VALUES] * 4)


def test_rasters_that_cannot_be_placed(tmp_path):
    here = write_raster(tmp_path / "here.tif", VALUES)
    far = write_raster(tmp_path / "far.tif", VALUES[:9], epsg=32610)
    refused("“far” lies outside the study area", "fuzzy", EVIDENCE=[here, far])
    bare = write_raster(tmp_path / "bare.tif", VALUES[:9], epsg=None)
    refused("“bare” has no CRS", "fuzzy", EVIDENCE=[here, bare])
    wrong = write_raster(tmp_path / "wrong.tif", VALUES, epsg=4326)
    refused("coordinates of “wrong” cannot be in", "fuzzy", EVIDENCE=[here, wrong])
    finer = write_raster(tmp_path / "finer.tif", np.kron(VALUES, np.ones((2, 2))), 50, epsg=None)
    np.testing.assert_allclose(on_grid(finer, Grid("", WEST, NORTH, 100, 100, *SHAPE))[0], VALUES)


@pytest.mark.parametrize("layout", ["degrees", "Web Mercator", "rotated"])
def test_grids_not_in_true_lengths_are_refused(tmp_path, layout):
    site = write_layer(tmp_path / "site.gpkg", points([(50, 50)]))
    grid = sampled(tmp_path / "a.tif", *LAYOUTS[layout])
    refused("prospectivity:grid", "distance", INPUT=site, GRID=grid)


def km2(west, east, south, north):
    x = np.linspace(west, east, 50)
    ring = np.r_[x, x[::-1]], np.repeat([south, north], 50)
    return Geod(ellps="WGS84").polygon_area_perimeter(*ring)[0] / 1e6


@pytest.mark.parametrize("west", [14, 179, -181, 250, "split"])
def test_scores_in_degrees_give_true_areas(tmp_path, west):
    scores = np.random.default_rng(5).random((20, 40)) / 2
    scores[8:12, 16:24] = 0.9
    scores[9, 21] = 1
    corner, stored = west, scores
    if west == "split":
        west, corner = 179, -180
        stored = np.roll(np.pad(scores, ((0, 0), (0, 7160)), constant_values=np.nan), -20, axis=1)
    transform = (corner, 0.05, 0, 61, 0, -0.05)
    path = write_raster(tmp_path / "a.tif", stored, epsg=4326, transform=transform)
    peak = f"POINT ({(west + 1.075 + 180) % 360 - 180} 60.525)"
    deposits = write_layer(tmp_path / "mine.gpkg", [peak], epsg=4326)

    classes = run("fractalclasses", INPUT=path, TABLE="TEMPORARY_OUTPUT")
    total = sum(column(classes["TABLE"], "area_km2"))
    assert total == pytest.approx(km2(west, west + 2, 60, 61), rel=0.01)
    np.testing.assert_array_equal(np.isnan(read_raster(classes["OUTPUT"])[0]), np.isnan(stored))
    targets = run(
        "targets", MAX_AREA=1e4, MIN_DISTANCE=0, INPUT=path, DEPOSITS=deposits, AREA_PERCENT=4.5
    )["OUTPUT"]
    best = km2(west + 0.8, west + 1.2, 60.4, 60.6)
    assert column(targets, "area_km2")[0] == pytest.approx(best, rel=0.04)
    assert (column(targets, "max_score")[0], column(targets, "known_deposits")[0]) == (1, 1)


def test_validating_in_degrees_reads_each_deposit_s_own_pixel(tmp_path):
    rng = np.random.default_rng(6)
    scores = rng.random((40, 60))
    rows, columns = np.divmod(rng.choice(scores.size, 20, replace=False), 60)
    scores[rows, columns] = 2
    path = write_raster(
        tmp_path / "a.tif", scores, epsg=4326, transform=(14, 0.01, 0, 66, 0, -0.01)
    )
    shapes = [f"POINT ({14.005 + c / 100} {65.995 - r / 100})" for r, c in zip(rows, columns)]
    output = run(
        "validate", INPUT=path, DEPOSITS=write_layer(tmp_path / "d.gpkg", shapes, epsg=4326)
    )
    assert output["CAPTURE10"] == 1
    assert output["AUC"] > 0.99


@pytest.mark.parametrize("cell", [4000, 20_000])
@pytest.mark.parametrize(("west", "width"), [(177, 60), (-183, 60), (0, 3600), (-180, 3600)])
def test_evidence_across_the_180th_meridian(tmp_path, monkeypatch, west, width, cell):
    def east(longitude, latitude):
        return longitude % 360 - 180 + latitude + 17

    path = sampled(tmp_path / "a.tif", (west, 0.1, 0, -15, 0, -0.1), (40, width), 4326, east, 4326)
    grid = Grid("EPSG:32760", 750_000, 8_160_000, cell, cell, 80_000 // cell, 160_000 // cell)
    x, y = grid.to_crs(grid.centres(grid.whole)).T
    expected = east(*Transformer.from_crs(32760, 4326, always_xy=True).transform(x, y))
    monkeypatch.setattr(grids, "TILE", 7)
    np.testing.assert_allclose(on_grid(path, grid).ravel(), expected, atol=0.01)


def test_a_raster_of_the_whole_world_needs_a_grid(tmp_path):
    transform = (-180, 1, 0, 90, 0, -1)
    path = write_raster(tmp_path / "a.tif", np.full((180, 360), 7), epsg=4326, transform=transform)
    refused("“a” spans too much of the Earth", "fuzzy", EVIDENCE=[path])
    np.testing.assert_allclose(on_grid(path), 7)


def test_without_a_grid_the_widest_raster_gives_the_cells(tmp_path):
    # The largest file has data on least ground.
    sparse = np.full((40, 60), np.nan)
    sparse[:5, :5] = VALUES[:5, :5]
    paths = [
        write_raster(tmp_path / "sparse.tif", sparse),
        write_raster(tmp_path / "fine.tif", np.kron(VALUES[:, :20], np.ones((2, 2))), 50),
        write_raster(tmp_path / "wide.tif", VALUES[:10, :15], 200),
    ]
    for order in (paths, paths[::-1]):
        output = run("fuzzy", EVIDENCE=order)["OUTPUT"]
        assert open_raster(output).GetGeoTransform() == (WEST, 200, 0, NORTH, 0, -200)
        mapped = np.isfinite(read_raster(output)[0])
        np.testing.assert_array_equal(mapped, np.indices((10, 15))[1] < 10)  # two of the three
    assert np.isfinite(read_raster(run("fuzzy", EVIDENCE=paths[1:])["OUTPUT"])).all()


def test_evidence_in_degrees_is_mapped_on_a_metric_grid(tmp_path):
    output = run("fuzzy", EVIDENCE=[sampled(tmp_path / "a.tif", *LAYOUTS["finer degrees"])])
    source = Source(output["OUTPUT"])
    area = np.isfinite(read_raster(source.path)).sum() * source.grid.cell_km2
    assert source.grid.is_true_length
    assert area == pytest.approx(km2(14.99, 15.05, 45.12, 45.16), rel=0.02)


def test_partial_constant_and_twin_bands_in_odd_paths(tmp_path):
    folder = tmp_path / "矿 été (2)"
    folder.mkdir()
    inputs = planted(folder)
    part = smooth_noise(np.random.default_rng(7), (70, 30), 2)
    inputs["EVIDENCE"] += [
        write_raster(folder / "磁 a.tif", [part, part * 0, -part], names=["b0", "flat", "flat"])
    ]
    output = run("weights", FOLDS=0, OUTPUT=folder / "图 é.tif", TABLE=folder / "表.csv", **inputs)
    assert np.isfinite(read_raster(output["OUTPUT"])).sum() == 70 * 80
    assert {"b0 (bands)", "b0 (磁 a)", "b1"} <= set(column(output["TABLE"], "band"))


def test_a_band_without_a_name_takes_its_layer_s(tmp_path):
    for names in ([], ["Band_1"]):
        layer = q.QgsRasterLayer(write_raster(tmp_path / "a.tif", VALUES, names=names), "Cu")
        assert band_names(run("singularity", INPUT=layer)["OUTPUT"]) == ["Cu singularity"]


def test_cloncurry(data):
    folder = data / "raw" / "cloncurry"
    density, units = (Source(folder / f"{name}.tif") for name in ("FaultDensity", "StratNo"))
    values = whole(native(density))[0]
    assert 0 <= np.nanmin(values) < np.nanmax(values) < 255
    assert (np.isnan(values) == np.isnan(whole(native(units))[0])).mean() > 0.99


def test_saskatchewan(data):
    paths = [data / "raw" / "sask" / f"{name}.tif" for name in ("caribou", "vms_lith")]
    stack = combine([Source(path) for path in paths])
    assert stack.names == ["caribou", "vms_lith"]
    np.testing.assert_array_equal(whole(stack)[1], read_raster(paths[1])[0])
