"""Filters, edges and derived evidence, against a dipole's and a contact's closed forms."""

import json
from dataclasses import asdict, replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal
from qgis.core import QgsRasterLayer

from helpers import (
    NORTH,
    UTM,
    WEST,
    band_names,
    centres,
    open_raster,
    read_raster,
    refused,
    rows,
    run,
    write_raster,
)
from prospectivity.benchmarks.dipole import Dipole
from prospectivity.core.errors import UserError
from prospectivity.core.geophysics.contours import zero_lines
from prospectivity.core.geophysics.evidence import Derivation, derived_evidence, reduced_field
from prospectivity.core.geophysics.flaws import terrace_width, zero_fill
from prospectivity.core.geophysics.gaps import bridged
from prospectivity.core.geophysics.igrf import field_direction
from prospectivity.core.geophysics.pole import decimal_year
from prospectivity.core.raster import Band, Kind, Raster, Source, writing
from prospectivity.core.runtime.gdal_errors import gdal_errors
from prospectivity.core.space import crs
from prospectivity.core.space.grid import Grid

ALL, SHAPE, HEIGHT = list(range(7)), (150, 170), 400
X, Y = centres(SHAPE)
MIDDLE = (WEST + 8500, NORTH - 7500)
METRES = f"EPSG:{UTM}"


def errors(found, expected, where=True):
    """Each band's worst error as a share of its peak; tilt's only where there is a signal."""
    signal = expected[-4] > 0.01 * expected[-4].max()
    gaps = np.where(where, np.abs(found - expected), np.nan)
    gaps[-3, ~signal] = np.nan
    return np.nanmax(gaps, axis=(1, 2)) / np.abs(expected).max(axis=(1, 2))


def filtered(path, filters=ALL, **parameters):
    return run("potentialfield", INPUT=path, FILTERS=filters, HEIGHT=HEIGHT, **parameters)


def cell_centres(path):
    dataset = open_raster(path)
    x0, xx, xy, y0, yx, yy = dataset.GetGeoTransform()
    row, column = np.indices((dataset.RasterYSize, dataset.RasterXSize)) + 0.5
    return x0 + xx * column + xy * row, y0 + yx * column + yy * row


def moved(x, y, source, target):
    return crs.transform(np.c_[x.ravel(), y.ravel()], source, target).T.reshape(2, *x.shape)


@pytest.mark.parametrize("angles", [(60, 12), (-55, -20), (25, 170), (-90, 0)])
def test_every_filter_matches_a_dipole_in_either_hemisphere(tmp_path, angles):
    dipole = Dipole(*MIDDLE, 500, *angles)
    path = write_raster(tmp_path / "tmi.tif", dipole.anomaly(X, Y))
    reduced = filtered(path, INCLINATION=angles[0], DECLINATION=angles[1])["OUTPUT"]
    assert errors(read_raster(reduced), dipole.at_pole().filters(X, Y, HEIGHT)).max() < 0.02
    plain = filtered(path, ALL[1:])["OUTPUT"]
    assert errors(read_raster(plain), dipole.filters(X, Y, HEIGHT)[1:]).max() < 0.02
    assert open_raster(plain).GetGeoTransform() == open_raster(path).GetGeoTransform()


@pytest.mark.parametrize(
    "kind", ["feet", "oblong", "south up", "rotated", "mine grid", "degrees", "mercator"]
)
def test_the_result_is_the_same_however_the_cells_are_laid(tmp_path, kind):
    turn, foot = np.radians(30), 1200 / 3937
    cos, sin = 100 * np.cos(turn), 100 * np.sin(turn)
    epsg, transform = {
        "feet": (2263, (1e6, 100 / foot, 0, 2e5, 0, -100 / foot)),
        "oblong": (UTM, (WEST, 80, 0, NORTH, 0, -120)),
        "south up": (UTM, (WEST, 100, 0, NORTH, 0, 100)),
        "rotated": (UTM, (WEST, cos, sin, NORTH, sin, -cos)),
        "mine grid": (None, (WEST, cos, sin, NORTH, sin, -cos)),
        "degrees": (4326, (15, 0.001, 0, 45, 0, -0.001)),
        "mercator": (3857, (1.67e6, 140, 0, 5.6e6, 0, -140)),
    }[kind]
    options = {"epsg": epsg, "transform": transform}
    x, y = cell_centres(write_raster(tmp_path / "cells.tif", np.ones(SHAPE), **options))
    scale = foot if kind == "feet" else 1
    x, y = moved(x, y, f"EPSG:{epsg}", METRES) if kind in ("degrees", "mercator") else (x, y)
    dipole = Dipole(x.mean() * scale, y.mean() * scale, 700, 70, 0)
    path = write_raster(tmp_path / "tmi.tif", dipole.anomaly(x * scale, y * scale), **options)
    result = filtered(path, ALL[1:])["OUTPUT"]
    x, y = cell_centres(result)
    expected = dipole.filters(x * scale, y * scale, HEIGHT)[1:]
    assert errors(read_raster(result), expected).max() < 0.02


def test_the_date_gives_the_igrfs_direction_from_true_north(tmp_path):
    """In this polar projection, true north lies 35° west of the grid's."""
    place = np.array([[-10.0, 65.0]])
    ((x0, y0),) = crs.transform(place, "EPSG:4326", "EPSG:3413")
    inclination, declination = field_direction(*place[0], 2027)
    dipole = Dipole(*MIDDLE, 500, inclination, declination - 35)
    transform = (x0 - 8500, 100, 0, y0 + 7500, 0, -100)
    path = write_raster(tmp_path / "tmi.tif", dipole.anomaly(X, Y), epsg=3413, transform=transform)
    result = read_raster(filtered(path, DATE="2027-01-02")["OUTPUT"])
    assert errors(result, dipole.at_pole().filters(X, Y, HEIGHT)).max() < 0.02


@pytest.mark.parametrize(
    ("longitude", "latitude", "year", "inclination", "declination"),
    [  # as IAGA's ppigrf 2.2.0 gives them
        (-101.9, 54.8, 1965, 79.9424, 15.2120),
        (135.0, -30.0, 1995, -62.9374, 5.9143),
        (58.5, 53.0, 2027, 71.3819, 12.7786),
        (-70.0, -15.0, 2012, -6.2499, -5.7059),
        (8.0, 10.0, 1900, 6.6287, -12.1830),
        (166.7, -77.8, 2029, -80.0316, 139.4296),
        (-100, 85, 2020, 88.4713, -67.2300),
    ],
)
def test_the_igrf_agrees_with_iagas_own_code(longitude, latitude, year, inclination, declination):
    found = field_direction(longitude, latitude, year)
    assert found == pytest.approx((inclination, declination), abs=0.002)


@pytest.mark.parametrize("text", ["2015-07-02", "2015/7/2", "2015-07-02T08:00:00", "2015"])
def test_dates_as_people_write_them(text):
    assert decimal_year(text) == pytest.approx(2015.5, abs=0.005)


def test_at_the_equator_reduction_is_bounded_and_says_so(tmp_path):
    dipole = Dipole(*MIDDLE, 500, 0, 0)
    noisy = dipole.anomaly(X, Y) + np.random.default_rng(0).normal(0, 0.2, SHAPE)
    result = filtered(write_raster(tmp_path / "tmi.tif", noisy), [0], INCLINATION=0, DECLINATION=0)
    found, expected = read_raster(result["OUTPUT"])[0], dipole.at_pole().anomaly(X, Y)
    assert "stabilised" in result["log"]
    assert found.argmax() in np.argsort(-expected.ravel())[:4]  # the dipole lies between four
    assert np.corrcoef(found.ravel(), expected.ravel())[0, 1] > 0.85
    assert found.max() < expected.max()


@pytest.mark.parametrize("fill", [np.nan, 0, -99999])
def test_outlines_holes_and_fill_leave_no_ringing(tmp_path, fill):
    dipole, rng = Dipole(*MIDDLE, 600, 90, 0), np.random.default_rng(0)
    east, north = X - MIDDLE[0], Y - MIDDLE[1]
    regional = 58_000 + 0.01 * east - 0.004 * north
    gap = np.hypot(east, north) > 6000 + 900 * np.sin(9 * np.arctan2(east, north))
    gap |= np.hypot(east - 2500, north) < 600
    gap |= (rng.random(SHAPE) < 0.01) & (np.hypot(east, north) > 1000)
    path = write_raster(tmp_path / "tmi.tif", np.where(gap, fill, dipole.anomaly(X, Y) + regional))
    found = read_raster(filtered(path, [1, 2, 5, 6])["OUTPUT"])
    assert (np.isnan(found) == gap).all()
    along_x, along_y, down = dipole.gradient(X, Y)
    expected = dipole.filters(X, Y, HEIGHT)
    gradient = np.hypot(along_x + 0.01, along_y - 0.004)
    for band, truth in zip(found, (down, gradient, expected[5] + regional, expected[6])):
        assert np.nanmax(np.abs(band - truth)) < 0.005 * np.ptp(truth)  # right up to the gaps


def test_real_zeros_and_rounding_are_not_taken_for_flaws():
    whole = np.round(Dipole(*MIDDLE, 500, 60, 0).anomaly(X, Y)).astype(np.float32)
    waves = np.round(20 * np.sin(X / 700) * np.cos(Y / 900)).astype(np.float32)
    for values in (whole, waves):
        assert (values == 0).sum() > 500
        assert not zero_fill(values).any()
        assert not terrace_width(values)
    assert not zero_fill(contact(X - X[0, 80]).astype(np.float32)).any()
    waves[40:60, 50:90] = 0
    assert zero_fill(waves)[40:60, 50:90].all()


def test_lone_zeros_in_an_unrounded_residual_field_are_fill():
    waves = (20 * np.sin(X / 700) * np.cos(Y / 900)).astype(np.float32)
    holes = (np.random.default_rng(0).random(SHAPE) < 0.01) & (np.abs(waves) > 4)
    assert (zero_fill(np.where(holes, 0, waves)) == holes).all()


@given(st.integers(0, 999), st.integers(8, 40), st.integers(8, 40), st.floats(0.01, 0.99))
def test_bridging_keeps_the_data_and_stays_near_its_range(seed, height, width, share):
    rng = np.random.default_rng(seed)
    values = rng.random((height, width), np.float32)
    gap = rng.random(values.shape) < share
    gap[height // 2, width // 2] = False
    surface = bridged(np.where(gap, np.float32("nan"), values))
    assert (surface[~gap] == values[~gap]).all()
    assert np.abs(surface - 0.5).max() < 2


def test_each_filter_can_be_a_named_layer_with_equalised_colours(tmp_path):
    path = write_raster(tmp_path / "tmi.tif", Dipole(*MIDDLE, 500, 60, 0).anomaly(X, Y))
    result = filtered(path, [1], TILT=tmp_path / "tilt.tif", DATE="2015")
    assert "Reduction to the pole was not chosen" in result["log"]
    assert band_names(result["OUTPUT"]) == ["tmi vertical derivative", "tmi tilt"]
    tilt, layer = read_raster(result["TILT"])[0], QgsRasterLayer(result["TILT"])
    np.testing.assert_array_equal(tilt, read_raster(result["OUTPUT"])[1])
    stops = layer.renderer().shader().rasterShaderFunction().colorRampItemList()
    shares = np.diff([(tilt < stop.value).mean() for stop in stops])
    assert len(stops) == 11
    assert np.ptp(shares) < 0.03


def test_what_cannot_be_filtered_is_refused_with_the_cause(tmp_path):
    path = write_raster(tmp_path / "tmi.tif", X - WEST)
    refused("survey's date", "potentialfield", INPUT=path, FILTERS=[0])
    refused("survey's date", "potentialfield", INPUT=path, FILTERS=[0], INCLINATION=60)
    refused("IGRF covers 1900", "potentialfield", INPUT=path, FILTERS=[0], DATE="1850")
    refused("not a date", "potentialfield", INPUT=path, DATE="03/04/2015")
    refused("only 1 bands", "potentialfield", INPUT=path, BAND=2)
    refused("must be metres", "edges", INPUT=path, HEIGHTS="high")
    refused("must be metres", "edges", INPUT=path, HEIGHTS="500, 1,500")
    refused("grid's own width", "edges", INPUT=path, HEIGHTS="500000")
    nowhere = write_raster(tmp_path / "mine.tif", X - WEST, epsg=None)
    refused("no known place", "potentialfield", INPUT=nowhere, FILTERS=[0], DATE="2015")
    refused("too small", "edges", INPUT=write_raster(tmp_path / "small.tif", np.ones((3, 50))))
    refused("no data", "edges", INPUT=write_raster(tmp_path / "empty.tif", np.zeros((20, 20))))
    with gdal_errors("test"):
        gdal.Translate(str(tmp_path / "huge.vrt"), path, width=34_000, height=30_000)
    refused("cell size of 2.5 m would do", "potentialfield", INPUT=tmp_path / "huge.vrt")


def contact(across, depth=300):
    """The field of a thin sheet that ends where `across` is 0. Its gradient peaks there."""
    return 100 * np.arctan(across / depth)


def vertices(row):
    return np.array([(point.x(), point.y()) for point in row["geometry"].vertices()])


@pytest.mark.parametrize("strike", [0, 30, 90, 135])
def test_a_contact_gives_one_edge_at_each_height_and_a_gap_gives_none(tmp_path, strike):
    normal = np.array([np.cos(np.radians(strike)), -np.sin(np.radians(strike))])
    values = contact((np.stack([X, Y], axis=-1) - MIDDLE) @ normal)
    values[60:80, :25] = 0 if strike == 0 else values[60:80, :25]
    path = write_raster(tmp_path / "gravity.tif", values)
    found = rows(run("edges", INPUT=path, HEIGHTS="100,400")["OUTPUT"])
    assert [row["height"] for row in found] == [100, 400]
    for row in found:
        assert np.abs((vertices(row) - MIDDLE) @ normal).max() < 50
        assert row["geometry"].length() > 14_000
        assert row["strength"] == pytest.approx(100 / (300 + row["height"]), rel=0.06)


def test_a_plug_gives_a_ring_that_distance_takes_and_a_slope_gives_nothing(tmp_path):
    radius = np.hypot(X - MIDDLE[0], Y - MIDDLE[1])
    path = write_raster(tmp_path / "gravity.tif", contact(3000 - radius))
    lines = run("edges", INPUT=path, HEIGHTS="0", OUTPUT=tmp_path / "edges.gpkg")["OUTPUT"]
    (ring,) = map(vertices, rows(lines))
    assert (ring[0] == ring[-1]).all()
    metres = read_raster(run("distance", INPUT=lines, GRID=path)["OUTPUT"])[0]
    np.testing.assert_allclose(metres, np.abs(radius - 3000), atol=15)
    slope = run("edges", INPUT=write_raster(tmp_path / "slope.tif", 0.013 * (X - WEST) + 58_000))
    assert not rows(slope["OUTPUT"])
    assert "No edges" in slope["log"]


@pytest.mark.parametrize("radius", [7000, np.inf])
def test_the_surveys_border_is_no_edge(tmp_path, radius):
    away = np.hypot(X - MIDDLE[0], Y - MIDDLE[1])
    bowl = np.where(away < radius, (away / 1000) ** 2 + 0.003 * (X - WEST), np.nan)
    assert not rows(run("edges", INPUT=write_raster(tmp_path / "bowl.tif", bowl))["OUTPUT"])


@given(st.integers(0, 999))
def test_traced_lines_step_from_square_to_square_and_lie_on_zero(seed):
    rng = np.random.default_rng(seed)
    values = rng.normal(size=(12, 15))
    lines = list(zero_lines(values, rng.random(values.shape) < 0.9, values, 2))
    assert lines
    for places, carried in lines:
        assert np.abs(np.diff(places, axis=0)).max() <= 1
        np.testing.assert_allclose(carried, 0, atol=1e-9)


def study(cell):
    return Grid(METRES, WEST + 2000, NORTH - 2000, cell, cell, 10_000 // cell, 12_000 // cell)


def test_evidence_is_derived_on_the_surveys_cells_and_then_averaged(tmp_path):
    ((longitude, latitude),) = crs.transform(np.array([MIDDLE]), METRES, "EPSG:4326")
    dipole = Dipole(*MIDDLE, 500, *field_direction(longitude, latitude, 2000))
    source = Source(write_raster(tmp_path / "survey 7.tif", dipole.anomaly(X, Y)))
    saved = json.dumps(asdict(Derivation.fit("magnetic", source)))
    evidence = derived_evidence(source, study(500), Derivation(**json.loads(saved)))
    assert not any("survey" in name for name in evidence.names)
    found = dict(zip((band.kind for band in evidence.bands), evidence.to_array()))
    fine = dipole.at_pole().filters(X, Y, 1000)[:, 20:120, 20:140]
    means = fine.reshape(7, 20, 5, 24, 5).mean(axis=(2, 4))
    for kind, index in {Kind.FIELD: 0, Kind.DERIVATIVE: 1, Kind.GRADIENT: 2}.items():
        np.testing.assert_allclose(found[kind], means[index], atol=0.02 * means[index].max())
    assert found[Kind.DISTANCE][10, 12] < 300
    alone = reduced_field(source, study(500), Derivation(**json.loads(saved)))
    assert alone.bands == evidence.bands[:1]
    np.testing.assert_array_equal(alone.to_array()[0], found[Kind.FIELD])


@pytest.mark.parametrize(
    ("kinds", "side", "compressed"),
    [([Kind.TILT], 10, True), ([Kind.TILT], 11, False), ([Kind.TILT, Kind.DISTANCE], 11, True)],
)
def test_only_large_filters_are_left_uncompressed(tmp_path, monkeypatch, kinds, side, compressed):
    monkeypatch.setattr(writing, "_MOST_VALUES_TO_COMPRESS_POORLY", 100)
    grid = Grid(crs.parse(METRES).wkt, WEST, NORTH, 100, 100, side, side)
    bands = [Band(kind.value, kind) for kind in kinds]
    ones = Raster.from_array(np.ones((len(bands), side, side)), grid, bands)
    writing.write_raster(ones, tmp_path / "a.tif")
    structure = open_raster(tmp_path / "a.tif").GetMetadata("IMAGE_STRUCTURE")
    assert ("COMPRESSION" in structure) == compressed


@pytest.mark.parametrize(("field", "name"), [("gravity", "bouguer"), ("magnetic", "TMI_RTP")])
def test_gravity_and_reduced_magnetics_are_not_reduced(tmp_path, field, name):
    values = Dipole(*MIDDLE, 500, 90, 0).anomaly(X, Y)
    values[:, :40] = np.nan
    source = Source(write_raster(tmp_path / f"{name}.tif", values))
    found = derived_evidence(source, study(100), Derivation.fit(field, source)).to_array()
    np.testing.assert_allclose(found[0], values[20:120, 20:140], atol=1e-3)
    assert (np.isnan(found) == np.isnan(found[0])).all()
    with pytest.raises(UserError, match="outside the study area"):
        derived_evidence(source, Grid(METRES, 0, 0, 100, 100, 9, 9), Derivation(field, 100))


@pytest.mark.parametrize("west", [-180, 0])
def test_a_world_grid_is_cropped_to_the_study_even_across_its_seam(tmp_path, west):
    longitude = west + np.arange(1440) / 4 + 0.125
    values = np.tile(100 * np.sin(np.radians(20 * longitude)), (720, 1))
    transform = (west, 0.25, 0, 90, 0, -0.25)
    source = Source(write_raster(tmp_path / "world.tif", values, epsg=4326, transform=transform))
    grid = Grid("EPSG:32630" if west == 0 else "EPSG:32660", 6e5, 1e6, 2e4, 2e4, 20, 20)
    found = derived_evidence(source, grid, Derivation.fit("gravity", source)).to_array()[0]
    places = crs.transform(grid.to_crs(grid.centres(grid.whole)), grid.crs, "EPSG:4326")
    np.testing.assert_allclose(found.ravel(), 100 * np.sin(np.radians(20 * places[:, 0])), atol=1)


def test_the_steps_of_nearest_neighbour_resampling_are_noticed_and_smoothed(tmp_path):
    dipole = Dipole(*MIDDLE, 1500, 90, 0)
    coarse = dipole.anomaly(
        WEST + (X - WEST) // 300 * 300 + 150, NORTH - (NORTH - Y) // 300 * 300 - 150
    )
    path = write_raster(tmp_path / "gravity.tif", coarse)
    assert "set Smoothing to 300 m" in filtered(path, [1])["log"]
    expected = dipole.gradient(X, Y, 300)[2]
    found = read_raster(filtered(path, [1], SMOOTHING=300)["OUTPUT"])[0]
    np.testing.assert_allclose(found, expected, atol=0.03 * expected.max())  # steps blur a peak
    evidence = derived_evidence(Source(path), study(100), Derivation("gravity", 1000))
    np.testing.assert_allclose(evidence.to_array()[1], found[20:120, 20:140], atol=1e-4)


def test_a_featureless_field_without_a_crs_still_gives_every_band(tmp_path):
    source = Source(write_raster(tmp_path / "tmi.tif", 0.01 * (X - WEST), epsg=None))
    grid = replace(study(500), crs="")
    found = derived_evidence(source, grid, Derivation.fit("magnetic", source)).to_array()
    assert np.isfinite(found).all()
    np.testing.assert_allclose(found[2], 0.01, rtol=1e-3)
