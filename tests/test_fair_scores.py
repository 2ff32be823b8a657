"""No map is scored on what it learned, mines are not counted by rows, and bands can be trusted."""

import numpy as np
import pytest
from test_validation import metrics

import prospectivity as pv
from helpers import (
    planted,
    points,
    read_raster,
    refused,
    run,
    smooth_noise,
    write_layer,
    write_raster,
)
from prospectivity.core.validation.doubts import trusted_bands


def random_deposits(path, seed):
    xy = np.random.default_rng(seed).uniform(0, (8000, 7000), (60, 2))
    return write_layer(path, points(xy))


def test_validate_leaves_a_failed_map_failed(tmp_path):
    inputs = {**planted(tmp_path), "DEPOSITS": random_deposits(tmp_path / "random.gpkg", 1)}
    scores, made = metrics("stacking", tmp_path, TUNE=False, CLASSES=tmp_path / "c.tif", **inputs)
    assert scores["verdict"]["level"] == "bad"
    report = tmp_path / "r.html"
    again = run("validate", INPUT=made["OUTPUT"], DEPOSITS=inputs["DEPOSITS"], REPORT=report)
    assert (again["AUC"], again["CAPTURE10"]) == (made["AUC"], made["CAPTURE10"])
    page = report.read_text("utf-8")
    assert "failed its test" in page and "beats chance" not in page + again["log"]
    assert run("validate", INPUT=made["CLASSES"], DEPOSITS=inputs["DEPOSITS"])["AUC"] is None


def test_validate_scores_only_the_deposits_that_the_map_did_not_learn(tmp_path):
    inputs = planted(tmp_path, count=80)
    half = run("ensemble", DEPOSIT_FILTER="fid <= 40", FOLDS=0, **inputs)["OUTPUT"]
    scored = {"INPUT": half, "DEPOSITS": inputs["DEPOSITS"]}
    assert run("validate", DEPOSIT_FILTER="fid <= 40", **scored)["AUC"] is None
    every = run("validate", **scored)
    assert every["AUC"] == run("validate", DEPOSIT_FILTER="fid > 40", **scored)["AUC"] > 0.7
    assert "cannot test it" in every["log"]


def test_predict_does_not_score_a_nearness_model_on_its_own_deposits(tmp_path):
    known = {"EVIDENCE": planted(tmp_path)["EVIDENCE"], "MODEL": tmp_path / "m.zip"}
    own, others = (random_deposits(tmp_path / f"{seed}.gpkg", seed) for seed in (1, 2))
    run("ensemble", NEARNESS=True, FOLDS=0, DEPOSITS=own, **known)
    result = run("predict", DEPOSITS=own, **known)
    assert result["AUC"] is None and "cannot test it" in result["log"]
    assert run("predict", DEPOSITS=others, **known)["AUC"] == pytest.approx(0.5, abs=0.12)


def test_a_map_is_a_leak_as_evidence_for_the_deposits_that_it_learned(tmp_path):
    inputs = {**planted(tmp_path), "FOLDS": 0}
    inputs["EVIDENCE"] = [run("ensemble", **inputs)["OUTPUT"]]
    assert "Likely leak" in run("weights", TRUSTED="Probability", **inputs)["log"]
    overlay = run("fuzzy", EVIDENCE=inputs["EVIDENCE"])["OUTPUT"]
    assert run("validate", INPUT=overlay, DEPOSITS=inputs["DEPOSITS"])["AUC"] is None


def test_predict_names_a_band_that_is_nearly_empty(tmp_path):
    inputs, model = planted(tmp_path), tmp_path / "m.zip"
    run("weights", FOLDS=0, MODEL=model, **inputs)
    bands = read_raster(inputs["EVIDENCE"][0])
    bands[1, 3:] = np.nan
    new = write_raster(tmp_path / "new.tif", bands, names=[f"b{n}" for n in range(5)])
    run("predict", MODEL=model, EVIDENCE=[new], REPORT=tmp_path / "r.html")
    page_one = (tmp_path / "r.html").read_text("utf-8").split("Where to look")[0]
    assert "nearly empty" in page_one and "b1 4%" in page_one


def test_eight_mines_entered_as_eighty_shafts_are_eight(tmp_path):
    rng = np.random.default_rng(0)
    starts = np.array([(x, y) for x in (10, 80) for y in (12, 42, 72, 102)])
    shafts = (starts[:, None] + np.arange(10)[:, None] * (3, 1)).reshape(-1, 2)
    bands = np.array([smooth_noise(rng, (130, 130), 3) for _ in range(3)])
    for column, row in shafts:
        bands[0, row - 4 : row + 5, column - 4 : column + 5] += 0.6
    evidence = write_raster(tmp_path / "e.tif", bands)
    deposits = write_layer(tmp_path / "d.gpkg", points(100 * shafts + 50))
    scores, result = metrics("ensemble", tmp_path, EVIDENCE=[evidence], DEPOSITS=deposits)
    assert (scores["deposits"], scores["mines"]) == (80, 8)
    assert scores["verdict"]["level"] != "good"
    assert "its 8 deposits are too few" in result["log"]


def test_a_small_host_rock_is_a_leak_until_it_is_trusted(tmp_path):
    rng = np.random.default_rng(0)
    field = smooth_noise(rng, (150, 150), 1.5)
    host = field > np.quantile(field, 0.99)
    rows, columns = np.divmod(rng.choice(np.flatnonzero(host), 60, replace=False), 150)
    bands = [host, smooth_noise(rng, (150, 150), 3)]
    inputs = {
        "EVIDENCE": [write_raster(tmp_path / "e.tif", bands, names=["Skarn, calcic", "noise"])],
        "DEPOSITS": write_layer(tmp_path / "d.gpkg", points(100 * np.c_[columns, rows] + 50)),
    }
    assert metrics("ensemble", tmp_path, **inputs)[0]["leaks"] == ["Skarn, calcic"]
    scores, result = metrics("ensemble", tmp_path, TRUSTED="skarn, calcic", **inputs)
    assert scores["verdict"]["level"] != "bad" and not scores["leaks"]
    assert "because you trust it" in result["log"]
    refused("no band called “Granite”", "ensemble", TRUSTED="Granite", **inputs)


def test_a_layers_name_trusts_every_band_that_was_made_from_it(demo):
    grid, geology = demo["grid"], demo["geology"]
    made = [pv.distance(geology, grid, boundary=True), pv.entropy(geology, grid, "unit")]
    made += [pv.rock_units(geology, grid, "unit"), pv.distance(demo["faults"], grid)]
    bands = [raster.bands[0] for raster in made]
    assert trusted_bands("Geology", bands) == [band.name for band in bands[:3]]
