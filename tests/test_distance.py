import numpy as np
import pytest

from helpers import (
    band_names,
    box,
    line,
    points,
    polygon,
    read_raster,
    refused,
    run,
    write_layer,
    write_raster,
)

SHAPE = (40, 50)
Y, X = (np.indices(SHAPE) + 0.5) * 100


@pytest.fixture
def measure(tmp_path):
    grid = write_raster(tmp_path / "grid.tif", np.ones(SHAPE))

    def measure(shapes, **options):
        layer = write_layer(tmp_path / f"faults{len(list(tmp_path.iterdir()))}.gpkg", shapes)
        return read_raster(run("distance", INPUT=layer, GRID=grid, **options)["OUTPUT"])[0]

    return measure


def brute_force(segments):
    cells = X + 1j * Y
    gaps = []
    for start, end in np.asarray(segments) @ (1, 1j):
        t = np.clip(((cells - start) / (end - start)).real, 0, 1)
        gaps.append(np.abs(cells - (start + t * (end - start))))
    return np.min(gaps, axis=0)


@pytest.mark.parametrize("length", [30, 400, 6000])
def test_matches_brute_force_within_a_hundredth_of_a_cell(measure, length):
    rng = np.random.default_rng(length)
    starts = rng.uniform(-1000, 6000, (80, 2))  # some lie beyond the grid
    segments = np.stack([starts, starts + rng.normal(0, length, (80, 2))], axis=1)
    metres = measure([line(*segment) for segment in segments])
    np.testing.assert_allclose(metres, brute_force(segments), atol=1.001)


def test_points(measure):
    np.testing.assert_allclose(
        measure(points([(1234, -567)])), np.hypot(X - 1234, Y + 567), atol=0.01
    )


def test_zero_inside_a_polygon_but_not_in_its_hole(measure):
    ring = [(500, 500), (4500, 500), (4500, 3500), (500, 3500)]
    hole = [(2000, 1500), (3000, 1500), (3000, 2500), (2000, 2500)]
    edges = [(r[i], r[i - 1]) for r in (ring, hole) for i in range(4)]
    inside = (abs(X - 2500) < 2000) & (abs(Y - 2000) < 1500)
    inside &= (abs(X - 2500) > 500) | (abs(Y - 2000) > 500)
    shapes = [polygon(ring, hole)]
    np.testing.assert_allclose(measure(shapes), brute_force(edges) * ~inside, atol=1)
    np.testing.assert_allclose(measure(shapes, BOUNDARY=True), brute_force(edges), atol=1)


def test_a_polygon_that_holds_the_whole_grid(measure):
    assert (measure([box(-9e4, -9e4, 9e4, 9e4)]) == 0).all()


@pytest.mark.parametrize(
    ("strike", "leg"), [(90, 0), (270, 0), (0, 1), (170, 1), (45, 2), (-135, 2)]
)
def test_strike_picks_segments_not_whole_lines(measure, strike, leg):
    path = [(0, 3000), (2000, 3000), (2000, 1500), (3000, 500)]  # east, north, north-east
    expected = brute_force([path[leg : leg + 2]])
    np.testing.assert_allclose(measure([line(*path)], STRIKE=strike), expected, atol=1)


def test_a_strike_that_leaves_nothing_names_the_layer(tmp_path):
    faults = write_layer(tmp_path / "shears.gpkg", [line((0, 0), (900, 0))])
    grid = write_raster(tmp_path / "grid.tif", np.ones(SHAPE))
    refused("shears", "distance", INPUT=faults, GRID=grid, STRIKE=0)


def test_the_band_says_what_it_is(demo):
    result = run("distance", INPUT=demo["faults"], GRID=demo["grid"])
    assert band_names(result["OUTPUT"]) == ["Distance to faults"]
