"""A model that holds its plan maps another district from that district's raw layers."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import ROOT, band_names, column, read_raster, refused, run
from prospectivity import District, make_map, predict
from prospectivity.core.demo.district import make_demo
from prospectivity.core.errors import UserError
from prospectivity.core.plans.building import build_again, fit_and_build
from prospectivity.core.plans.extent import suggest_grid
from prospectivity.core.plans.methods import METHODS
from prospectivity.core.plans.pairing import paired
from prospectivity.core.plans.plan import Plan
from prospectivity.core.raster import Source, write_raster
from prospectivity.core.raster.aligning import native
from prospectivity.core.training.options import Options
from prospectivity.core.vector import point_layer
from prospectivity.core.vector.sites import Footprints


def district_of(seed, folder, names=("faults", "intrusions", "geology", "samples", "magnetics")):
    """The demo's layers under these names, and its deposits."""
    demo = make_demo(seed)
    kinds = ("faults", "intrusions", "geology", "samples")
    faults, intrusions, geology, samples = (
        replace(demo.layers[k], name=n) for k, n in zip(kinds, names)
    )
    band = replace(demo.magnetics.bands[0], name=names[-1])
    write_raster(replace(demo.magnetics, bands=(band,)), folder / f"{names[-1]}.tif")
    district = District(
        faults=[faults],
        intrusions=[intrusions],
        geology=geology,
        geology_field="unit",
        samples=samples,
        rasters=[Source(folder / f"{names[-1]}.tif")],
    )
    return district, demo.layers["deposits"]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    district, deposits = district_of(0, folder)
    files = {
        "OUTPUT": folder / "map.tif",
        "MODEL": folder / "model.zip",
        "STACK": folder / "stack.tif",
    }
    how = {"deposit_type": "orogenic gold", "cell_size": 1000, "options": Options(folds=0)}
    result = make_map(district, files, deposits=deposits, targets=False, **how)
    return district, files, result


def with_columns(district, change):
    return replace(
        district, samples=replace(district.samples, columns=change(district.samples.columns))
    )


def test_its_own_layers_give_the_same_map(trained, tmp_path):
    district, files, _ = trained
    result = predict(files["MODEL"], district, {"OUTPUT": tmp_path / "again.tif"})
    np.testing.assert_allclose(
        read_raster(tmp_path / "again.tif"), read_raster(files["OUTPUT"]), atol=1e-6
    )
    assert result.verdict.level == "caution"


def test_another_district_under_other_names_is_mapped_at_auc_08(trained, tmp_path):
    _, files, first = trained
    district, deposits = district_of(1, tmp_path, ("shears", "plutons", "rocks", "soils", "tmi"))
    outputs = {"OUTPUT": tmp_path / "map.tif", "STACK": tmp_path / "stack.tif"}
    result = predict(files["MODEL"], district, outputs, deposits=deposits, targets=True)
    assert result.skill.auc > 0.8
    assert all(result.targets.layer.columns["reasons"][:5])
    ours, theirs = Source(files["STACK"]).bands, Source(outputs["STACK"]).bands
    assert [(b.name, b.loadings) for b in ours] == [(b.name, b.loadings) for b in theirs]
    assert result.plan == first.plan


def test_assays_in_other_units_and_order_are_converted(trained, tmp_path):
    district, files, _ = trained

    def in_ppb(columns):
        others = {name: columns[name] for name in reversed(columns) if name != "Au_ppm"}
        return {**others, "Gold (ppb)": 1000 * columns["Au_ppm"], "Zn_ppm": columns["Cu_ppm"]}

    outputs = {"OUTPUT": tmp_path / "map.tif", "STACK": tmp_path / "stack.tif"}
    predict(files["MODEL"], with_columns(district, in_ppb), outputs)
    np.testing.assert_allclose(
        read_raster(outputs["STACK"]), read_raster(files["STACK"]), 1e-4, 1e-4
    )


@pytest.mark.parametrize(
    ("message", "change"),
    [
        ("not given: Faults", lambda d: replace(d, faults=[])),
        (
            "needs Sb_ppm",
            lambda d: with_columns(d, lambda c: {k: c[k] for k in c if k != "Sb_ppm"}),
        ),
        (
            "not the same compound",
            lambda d: with_columns(d, lambda c: {k.replace("Cr_", "Cr2O3_"): c[k] for k in c}),
        ),
    ],
)
def test_what_the_plan_needs_is_named(trained, tmp_path, message, change):
    district, files, _ = trained
    with pytest.raises(UserError, match=message):
        predict(files["MODEL"], change(district), {"OUTPUT": tmp_path / "map.tif"})
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("method", ["ensemble", "beishan", "lhasa"])
def test_a_plan_through_json_builds_the_same_bands(trained, method):
    district = replace(trained[0], magnetics=trained[0].rasters[0], rasters=[], pathfinders=["As"])
    grid = suggest_grid(district, cell_size=4000)
    first = fit_and_build(METHODS[method].plan, district, grid, Footprints())
    plan = Plan.from_dict(json.loads(json.dumps(first.plan.as_dict())))
    again = build_again(plan, replace(district, pathfinders=[]), grid, Footprints())
    assert again.evidence.names == first.evidence.names
    np.testing.assert_array_equal(again.evidence.to_array(), first.evidence.to_array())
    assert METHODS[method].plan.cell_size is None
    assert not any("radius" in step.settings for step in METHODS[method].plan.steps)


def test_a_damaged_plan_is_refused(trained):
    district, _, result = trained
    grid, saved = suggest_grid(district, cell_size=4000), result.plan.as_dict()
    for damage in ({"make": "alchemy"}, {"role": "weather"}, {"bands": []}, {"settings": 3}):
        steps = [{**saved["steps"][0], **damage}, *saved["steps"][1:]]
        with pytest.raises(UserError, match="plan is damaged"):
            build_again(Plan.from_dict({**saved, "steps": steps}), district, grid, Footprints())


@given(st.permutations(["faults", "Dykes", "Au_ppm", "As_ppm", "tmi"]))
def test_names_pair_in_any_order_and_one_stranger_takes_the_place_left(given_names):
    wanted = ["faults", "dykes", "Gold", "As_ppm", "magnetics"]
    pairs = [given_names[index] for index in paired(wanted, given_names, "")]
    assert pairs == ["faults", "Dykes", "Au_ppm", "As_ppm", "tmi"]


@pytest.mark.parametrize("given_names", [["As", "Zn"], ["As"], ["As", "tmi", "dem"]])
def test_an_element_stands_for_no_other_and_a_choice_is_not_guessed(given_names):
    with pytest.raises(UserError, match="nothing stands for “Cu”"):
        paired(["As", "Cu"], given_names, "")


def test_from_the_toolbox_with_targets_and_a_report(demo, tmp_path):
    layers = {"FAULTS": [demo["faults"]], "SAMPLES": demo["samples"], "AREA": demo["area"]}
    files = {"MODEL": tmp_path / "model.zip", "STACK": tmp_path / "stack.tif"}
    first = run("map", DEPOSITS=demo["deposits"], CELL_SIZE=2000, FOLDS=0, **layers, **files)
    asked = {"TARGETS": "TEMPORARY_OUTPUT", "REPORT": tmp_path / "report.html"}
    again = run("predict", MODEL=files["MODEL"], **layers, **asked)
    banded = run("predict", MODEL=files["MODEL"], EVIDENCE=[files["STACK"]])
    for result in (again, banded):
        np.testing.assert_allclose(
            read_raster(result["OUTPUT"]), read_raster(first["OUTPUT"]), atol=1e-6
        )
    assert all(column(again["TARGETS"], "reasons"))
    page = asked["REPORT"].read_text("utf-8")
    assert "How familiar the ground is" in page
    assert band_names(files["STACK"])[0] in page
    refused("either", "predict", MODEL=files["MODEL"], EVIDENCE=[files["STACK"]], **layers)


def test_a_model_without_a_plan_asks_for_its_bands(demo, tmp_path):
    model = tmp_path / "model.zip"
    run("weights", EVIDENCE=demo["evidence"], DEPOSITS=demo["deposits"], FOLDS=0, MODEL=model)
    refused("holds no plan", "predict", MODEL=model, FAULTS=[demo["faults"]])


def test_a_map_that_misses_the_new_belts_deposits_is_written_as_failed(trained, tmp_path):
    district, files, _ = trained
    known, output = native(Source(files["OUTPUT"])), tmp_path / "map.tif"
    scores = known.to_array().ravel()
    poor = np.random.default_rng(0).choice(np.flatnonzero(scores < np.nanmedian(scores)), 40)
    elsewhere = point_layer("poor", known.grid.to_crs(known.grid.positions(poor)), known.grid.crs)
    result = predict(files["MODEL"], district, {"OUTPUT": output}, deposits=elsewhere)
    assert result.verdict.level == Source(output).bands[0].verdict == "bad"


def test_the_manuals_script_runs(demo, tmp_path, monkeypatch):
    page = (ROOT / "docs" / "map.md").read_text("utf-8")
    shutil.copytree(demo["deposits"].parent, tmp_path / "demo")
    monkeypatch.chdir(tmp_path)
    exec(page.split("```python\n")[1].split("```")[0], {})
    np.testing.assert_allclose(read_raster("new.tif"), read_raster("probability.tif"), atol=1e-6)
