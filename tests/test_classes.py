from itertools import combinations

import numpy as np
import pytest
from qgis.core import QgsRasterLayer

from helpers import (
    column,
    read_raster,
    refused,
    run,
    write_raster,
)
from prospectivity.core.geochemistry.fractal import FractalClasses
from prospectivity.core.raster import Band, Kind, Raster
from prospectivity.core.space.grid import Grid


def power_laws(breaks, shares, count=250_000):
    """Values whose area above each of `breaks` is that share, with straight lines in between."""
    above = (np.arange(count) + 0.5) / count
    return np.exp(np.interp(np.log(above), np.log(shares[::-1]), np.log(breaks[::-1])))


def test_known_power_laws_give_back_their_breaks(tmp_path):
    values = power_laws([1, 5, 12, 60, 200], [1, 0.6, 0.1, 0.03, 1e-5]).reshape(500, 500)
    values = np.c_[values, np.full((500, 200), np.nan)]  # no data is no area
    result = run("fractalclasses", INPUT=write_raster(tmp_path / "a.tif", values), TABLE="memory:")
    lower = column(result["TABLE"], "lower")
    np.testing.assert_allclose(lower, [1, 5, 12, 60], rtol=0.03)
    expected = np.where(np.isnan(values), np.nan, np.digitize(values.astype("f4"), lower))
    np.testing.assert_array_equal(read_raster(result["OUTPUT"])[0], expected)
    cells = np.array([(expected == n).sum() for n in (1, 2, 3, 4)])
    np.testing.assert_allclose(column(result["TABLE"], "area_km2"), cells * 0.01)
    np.testing.assert_allclose(column(result["TABLE"], "area_percent"), cells / 2500)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_no_other_breaks_fit_better(monkeypatch, count):
    monkeypatch.setattr("prospectivity.core.geochemistry.fractal_curve._LEVELS", 25)
    classes = FractalClasses.fit(np.random.default_rng(0).lognormal(size=20_000), count)
    x, y = np.log(classes.levels), np.log(classes.shares)

    def error(knots):
        if -np.diff([1, *classes.shares[list(knots)], 0]).max() < 0.005:
            return np.inf
        design = np.c_[np.ones(len(x)), x, np.maximum(x[:, None] - x[list(knots)], 0)]
        return ((design @ np.linalg.lstsq(design, y, rcond=None)[0] - y) ** 2).sum()

    best = min(combinations(range(1, len(x) - 1), count - 1), key=error)
    np.testing.assert_array_equal(classes.breaks, classes.levels[list(best)])


@pytest.mark.parametrize("count", [4, 6, 8])
@pytest.mark.parametrize("kind", ["signed", "probability", "mostly zero", "negative"])
def test_every_class_holds_a_sensible_area(count, kind):
    z = np.random.default_rng(0).normal(size=50_000)
    values = {
        "signed": z,
        "probability": 1 / (1 + np.exp(3 - 3 * z)),
        "mostly zero": np.maximum(z - 1, 0),
        "negative": z - 50,
    }[kind].astype("f4")
    counts = FractalClasses.fit(values, count).count(values)
    assert len(counts) == count
    assert counts.min() >= 0.0049 * len(values)


def test_few_values_give_fewer_classes_and_a_constant_a_message(tmp_path):
    steps = np.indices((10, 10))[0] // 5
    result = run(
        "fractalclasses",
        INPUT=write_raster(tmp_path / "two.tif", steps),
        REPORT=tmp_path / "r.html",
    )
    np.testing.assert_array_equal(read_raster(result["OUTPUT"])[0], steps + 1)
    refused("constant", "fractalclasses", INPUT=write_raster(tmp_path / "flat.tif", steps * 0))


@pytest.mark.parametrize("count", [3000, 250_000])
@pytest.mark.parametrize(
    ("breaks", "shares", "said"),
    [
        ([1, 300], [1, 1e-6], "one power law"),
        ([1, 10, 100], [1, 0.2, 1e-6], "has 1 of 3"),
        ([1, 5, 12, 60, 200], [1, 0.6, 0.1, 0.03, 1e-6], ""),
    ],
)
def test_the_log_says_when_there_are_fewer_breaks(tmp_path, count, breaks, shares, said):
    values = np.random.default_rng(0).choice(power_laws(breaks, shares), (count // 50, 50))
    log = run("fractalclasses", INPUT=write_raster(tmp_path / "a.tif", values))["log"]
    assert said in log
    assert ("fewer breaks" in log) == bool(said)


@pytest.mark.parametrize(("centre", "spread"), [(-3, 3), (-1, 1), (0, 0.3), (2, 2)])
def test_each_class_of_a_probability_is_as_large_as_those_above(centre, spread):
    values = 1 / (1 + np.exp(-np.random.default_rng(0).normal(centre, spread, (200, 200))))
    grid = Grid("", 0, 0, 1, 1, 200, 200)
    scores = Raster.from_array(values, grid, [Band("p", Kind.PROBABILITY)])
    counts = FractalClasses.of(scores).count(values.astype("f4"))
    assert len(counts) == 4
    assert all(counts[n] >= counts[n + 1 :].sum() > 0 for n in range(3))


def test_the_legend_gives_each_class_s_area(tmp_path):
    steps = np.repeat([1.0, 2.0, np.nan], [300, 100, 100]).reshape(20, 25)
    path = run("fractalclasses", INPUT=write_raster(tmp_path / "a.tif", steps, cell=1000))["OUTPUT"]
    layer = QgsRasterLayer(path)
    labels = [entry.label for entry in layer.renderer().classes()]
    assert labels == ["Low: 300 km² (75.0%)", "High: 100 km² (25.0%)"]
