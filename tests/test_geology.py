import numpy as np
import pytest
from qgis.core import QgsGeometry

from helpers import box, open_raster, polygon, read_raster, refused, run, write_layer, write_raster


@pytest.fixture
def on_grid(tmp_path):
    grid = write_raster(tmp_path / "grid.tif", np.ones((10, 12)))

    def on_grid(algorithm, shapes, units, **options):
        layer = write_layer(tmp_path / "geology.gpkg", shapes, {"unit": units})
        return run(algorithm, INPUT=layer, FIELD="unit", GRID=grid, **options)["OUTPUT"]

    return on_grid


def test_two_units_of_four_half_and_half_give_50(on_grid):
    edges = [0, 250, 600, 900, 1200]
    shapes = [box(left, 0, right, 1000) for left, right in zip(edges, edges[1:])]
    shapes.append(box(5000, 0, 6000, 1000))  # outside the study area, so not one of the four
    values = read_raster(on_grid("entropy", shapes, list("abcde")))[0]
    np.testing.assert_allclose(values[:, 2], 50, atol=1e-4)
    assert (np.delete(values, 2, axis=1) == 0).all()


@pytest.mark.parametrize("window", [1, 3])
def test_entropy_matches_areas_cut_by_geos(on_grid, window):
    hub, rim = (637, 481), [(-90, -70), (500, -60), (1333, -50), (1310, 1080), (-80, 1111)]
    shapes = [polygon([hub, rim[i - 1], rim[i]]) for i in range(5)]
    units = ["a", "b", "a", "c", None]
    values = read_raster(on_grid("entropy", shapes, units, WINDOW=window))[0]
    reach = 50 * window
    for (row, col), value in np.ndenumerate(values):
        x, y = 100 * col + 50, 100 * row + 50
        square = QgsGeometry.fromWkt(box(x - reach, y - reach, x + reach, y + reach))
        cuts = [square.intersection(QgsGeometry.fromWkt(shape)).area() for shape in shapes]
        areas = np.array([cuts[0] + cuts[2], cuts[1], cuts[3]])
        shares = areas[areas > 1e-6] / areas.sum() if areas.sum() > 1e-6 else np.array([np.nan])
        expected = -100 * (shares * np.log(shares)).sum() / np.log(3)
        assert value == pytest.approx(expected, abs=1e-3, nan_ok=True)


def test_an_even_window_is_refused(demo):
    refused("odd", "entropy", INPUT=demo["geology"], FIELD="unit", GRID=demo["grid"], WINDOW=4)


def test_units_are_named_and_the_smaller_lies_on_top(on_grid):
    shapes = [box(200, 200, 400, 400), box(0, 0, 600, 1000), box(600, 0, 900, 1000)]
    path = on_grid("units", shapes, ["plug", "basalt", None])
    expected = np.full((10, 12), np.nan)
    expected[:, :6], expected[2:4, 2:4] = 1, 2
    np.testing.assert_array_equal(read_raster(path)[0], expected)
    dataset = open_raster(path)
    dataset.GetProjection()  # until then, GDAL has not read the sidecar
    assert dataset.GetRasterBand(1).GetCategoryNames() == ["", "basalt", "plug"]
