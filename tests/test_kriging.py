import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from helpers import band_names, points, read_raster, refused, run, write_layer, write_raster
from prospectivity.core.gridding.inverse_distance import interpolate
from prospectivity.core.gridding.kriging import Kriging
from prospectivity.core.gridding.points import PointValues
from prospectivity.core.space.grid import Grid

GRID = Grid("", 0, 0, 100, 100, 12, 15)
CENTRES = GRID.centres(GRID.whole)


def semivariance(h, shape, nugget, sill, reach):
    t = np.minimum(h / reach, 1)
    rise = 1.5 * t - 0.5 * t**3 if shape == "spherical" else 1 - np.exp(-3 * h / reach)
    return np.where(h > 0, nugget + sill * rise, 0)


def direct(xy, values, targets, count, *variogram):
    """The textbook system, with its Lagrange multiplier: estimates and standard deviations."""
    xy, values, solved = xy[~np.isnan(values)], values[~np.isnan(values)], []
    for gaps in cdist(targets, xy):
        near = gaps.argsort()[:count]
        system = np.pad(
            semivariance(cdist(xy[near], xy[near]), *variogram), (0, 1), constant_values=1
        )
        system[-1, -1], right = 0, np.append(semivariance(gaps[near], *variogram), 1)
        weights = np.linalg.solve(system, right)
        solved.append((weights[:-1] @ values[near], np.sqrt(max(weights @ right, 0))))
    return np.transpose(solved)


def survey_of(xy, values):
    return PointValues("", xy, np.arange(len(xy)), ["a"], np.float32([values]), False)


@given(
    st.integers(0, 10**6),
    st.sampled_from(["spherical", "exponential"]),
    st.sampled_from([0, 0.3, 50]),
    st.sampled_from([50, 900, 1e5]),
    st.sampled_from([1, 5, 12, 60]),
)
def test_kriging_equals_a_direct_solve(seed, shape, nugget, reach, count):
    rng = np.random.default_rng(seed)
    xy, values = rng.uniform(0, GRID.size, (40, 2)), rng.normal(size=40)
    xy[0] = CENTRES[17]
    kriging = Kriging.fit(survey_of(xy, values), shape, nugget, 1, reach, count)
    ours = [raster(GRID, 1e6).to_array().ravel() for raster in (kriging.estimate, kriging.error)]
    expected = direct(xy, values, CENTRES, count, shape, nugget, 1, reach)
    np.testing.assert_allclose(ours, expected, atol=1e-4)


def test_concentrations_are_kriged_as_logarithms_from_the_samples_that_have_them(tmp_path):
    rng = np.random.default_rng(0)
    xy, logs = rng.uniform(0, GRID.size, (80, 2)), rng.normal(size=(2, 80))
    logs[1, ::3] = np.nan
    samples = write_layer(tmp_path / "a.gpkg", points(xy), dict(zip(("Cu", "Zn"), np.exp(logs))))
    grid = write_raster(tmp_path / "grid.tif", np.ones(GRID.whole.shape))
    options = {"METHOD": 1, "VARIOGRAM": 1, "NUGGET": 0.2, "SILL": 0.9, "RANGE": 700}
    outputs = {"ERROR": tmp_path / "error.tif", "REPORT": tmp_path / "report.html"}
    result = run("interpolate", INPUT=samples, GRID=grid, NAME="soil", **options, **outputs)
    expected = np.array([direct(xy, z, CENTRES, 12, "exponential", 0.2, 0.9, 700) for z in logs])
    ours = np.log(read_raster(result["OUTPUT"])), read_raster(result["ERROR"])
    np.testing.assert_allclose(np.stack(ours, 1).reshape(2, 2, -1), expected, atol=1e-4)
    assert band_names(result["OUTPUT"]) == ["Cu (soil)", "Zn (soil)"]
    assert "Error of inverse distance" in outputs["REPORT"].read_text("utf-8")


@pytest.mark.parametrize("shape", ["spherical", "exponential"])
def test_the_fit_finds_the_variogram_that_made_the_field(shape):
    rng = np.random.default_rng(0)
    xy = rng.uniform(0, 10_000, (1500, 2))
    covariance = 1.3 - semivariance(cdist(xy, xy), shape, 0.3, 1, 1200)
    kriging = Kriging.fit(
        survey_of(xy, np.linalg.cholesky(covariance) @ rng.normal(size=1500)), shape
    )
    fitted, test = kriging.variograms["a"], kriging.cross_validate()["a"]
    assert (fitted.nugget, fitted.sill, fitted.range) == pytest.approx((0.3, 1, 1200), rel=0.3)
    assert np.std((test.kriged - test.measured) / test.error) == pytest.approx(1, abs=0.07)
    assert np.std(test.kriged - test.measured) < np.std(test.inverse_distance - test.measured)


def test_cross_validation_leaves_each_sample_out():
    rng = np.random.default_rng(0)
    xy, values = np.sort(rng.uniform(0, 1000, (30, 2)), axis=0), rng.normal(size=30)
    test = Kriging.fit(survey_of(xy, values), "spherical", 0.1, 1, 400).cross_validate()["a"]
    for index in range(30):
        others = np.where(np.arange(30) == index, np.nan, values)
        expected = direct(xy, others, xy[[index]], 12, "spherical", 0.1, 1, 400)[:, 0]
        assert (test.kriged[index], test.error[index]) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("count", [1, 3, 40])
def test_a_constant_field_and_a_handful_of_samples_are_kriged(tmp_path, count):
    xy = np.random.default_rng(0).uniform(0, GRID.size, (count, 2))
    samples = write_layer(tmp_path / "a.gpkg", points(xy), {"Cu": [7.0] * count})
    grid = write_raster(tmp_path / "grid.tif", np.ones(GRID.whole.shape))
    options = {"FIELDS": "Cu", "METHOD": 1, "MAX_DISTANCE": 5000, "REPORT": tmp_path / "a.html"}
    result = run("interpolate", INPUT=samples, GRID=grid, **options)
    np.testing.assert_allclose(read_raster(result["OUTPUT"]), 7, rtol=1e-5)


def test_too_many_neighbours_are_refused(demo):
    inputs = {"INPUT": demo["samples"], "GRID": demo["grid"], "METHOD": 1}
    refused("limit of 200", "interpolate", NEIGHBOURS=1000, **inputs)


def test_block_averages_on_the_meuse_are_gstats(data):
    def table(name):
        path = data / "raw" / "meuse" / name
        return np.genfromtxt(
            path,
            None,
            delimiter=",",
            names=True,
            encoding="utf-8",
            usecols=range(4 if "gstat" in name else 6),
        )

    samples, blocks = table("meuse.csv"), table("gstat_block_kriging.csv")
    block = blocks[-1]  # the mean of 4 × 4 points, 10 m apart
    grid = Grid("", block["x"] - 20, block["y"] + 20, 10, 10, 4, 4)
    survey = survey_of(grid.to_metres(np.c_[samples["x"], samples["y"]]), samples["zinc"])
    kriged = Kriging.fit(survey, "spherical", 24_200, 134_000, 800, 40).estimate(grid).to_array()
    assert kriged.mean() == pytest.approx(block["zinc"], rel=1e-3)


@given(st.integers(0, 10**6), st.integers(1, 20), st.sampled_from([60, 300, 5000]))
def test_inverse_distance_uses_the_nearest_samples_that_have_each_field(seed, count, reach):
    rng = np.random.default_rng(seed)
    xy, values = rng.uniform(0, GRID.size, (80, 2)), rng.normal(size=(4, 80)).astype("f4")
    values[1, ::9] = values[2, xy[:, 0] > 700] = values[3, 3:] = np.nan
    samples = PointValues("", xy, np.arange(80), list("abcd"), values, False)
    ours = interpolate(samples, GRID, 2, count, reach).to_array().reshape(4, -1)
    for field, band in zip(values, ours):
        metres = cdist(CENTRES, xy[~np.isnan(field)])
        weights = np.where(metres.argsort().argsort() < count, metres**-2, 0)
        means = weights @ field[~np.isnan(field)] / weights.sum(axis=1)
        expected = np.where(metres.min(axis=1) <= reach, means, np.nan)
        np.testing.assert_allclose(band, expected, atol=1e-5)
