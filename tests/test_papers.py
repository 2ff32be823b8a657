"""`map` by each paper does what the paper does."""

import numpy as np
import pytest
from test_validation import metrics

from helpers import band_names, planted, read_raster, refused, run, write_raster
from prospectivity.core.geochemistry.fractal import FractalClasses


@pytest.fixture
def district(demo):
    layers = {name.upper(): demo[name] for name in ("deposits", "faults", "geology", "magnetics")}
    return {**layers, "GRID": demo["grid"], "DRAWS": 1, "FOLDS": 0}


def test_lhasas_magnetics_are_reduced_to_the_pole_and_its_forest_is_tuned(district, tmp_path):
    inputs = {**district, "METHOD": 2, "STACK": tmp_path / "stack.tif"}
    scores, result = metrics("map", tmp_path, GEOLOGY_FIELD="unit", **inputs)
    field = read_raster(result["STACK"])[band_names(result["STACK"]).index("Magnetic field")]
    reduced = run("potentialfield", INPUT=district["MAGNETICS"], FILTERS=[0], DATE="2000.0")
    expected = read_raster(reduced["OUTPUT"])[0].reshape(80, 4, 100, 4).mean(axis=(1, 3))
    np.testing.assert_allclose(field, expected, atol=0.5)
    assert scores["models"]["RF-selected SVM"]["parameters"]["trees"] in (50, 100, 200)
    refused("names its units", "map", **inputs)


def test_beishan_needs_no_unit_field_and_its_classes_follow_the_fit_alone(district, tmp_path):
    result = run("map", METHOD=1, CLASSES=tmp_path / "classes.tif", **district)
    scores = read_raster(result["OUTPUT"]).ravel().astype("f4")
    free, narrowing = (FractalClasses.fit(scores, narrowing=flag) for flag in (False, True))
    assert not np.array_equal(free.breaks, narrowing.breaks)
    for classes in (result["CLASSES"], run("fractalclasses", INPUT=result["OUTPUT"])["OUTPUT"]):
        np.testing.assert_array_equal(read_raster(classes).ravel(), free.classify(scores))


def test_beishan_ranks_each_band_of_a_family_by_itself(tmp_path):
    inputs = planted(tmp_path, count=100)
    bands = read_raster(inputs["EVIDENCE"][0])
    related = [bands[0], bands[0] + bands[2], bands[1]]
    inputs["EVIDENCE"] = [write_raster(tmp_path / "e.tif", related, names=["a", "b", "c"])]
    scores = metrics("stacking", tmp_path, TUNE=False, **inputs)[0]
    assert ["a", "b"] in [group["bands"] for group in scores["groups"]]
    for learner in ("RF", "SVM", "MaxEnt"):
        importance = scores["models"][learner]["importance"]
        assert importance["a"] > importance["b"] + 0.02
