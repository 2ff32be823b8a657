"""The one dialog: each method's plan, her own geology, and the grid that it chooses."""

import json
from pathlib import Path

import numpy as np
import pytest
from osgeo import ogr

from helpers import (
    Log,
    band_names,
    column,
    line,
    open_raster,
    points,
    read_raster,
    refused,
    rows,
    run,
    write_layer,
    write_raster,
)


def layers(demo, **more):
    return {
        "DEPOSITS": demo["deposits"],
        "FAULTS": [demo["faults"]],
        "INTRUSIONS": [demo["intrusions"]],
        "GEOLOGY": demo["geology"],
        "GEOLOGY_FIELD": "unit",
        "SAMPLES": demo["samples"],
        "RASTERS": [demo["magnetics"]],
        "CELL_SIZE": 1500,
        "FOLDS": 0,
        "STACK": "TEMPORARY_OUTPUT",
        **more,
    }


def short(result):
    """The bands' names, less their radii and windows."""
    return {name.split(" (")[0] for name in band_names(result["STACK"])}


def test_the_usual_plan_builds_every_kind_of_evidence_and_finds_the_gold(demo):
    result = run("map", **layers(demo, STRIKE=90, PATHFINDERS="Au,Sb", FOLDS=3, CELL_SIZE=1000))
    assert result["AUC"] > 0.8
    assert {name for name in short(result) if not name.endswith("_ppm")} == {
        *("Distance to faults", "Density of faults", "Kernel density of faults"),
        *("Kernel density of faults intersections", "Distance to intrusions"),
        *("Distance to intrusions contacts", "Units of geology", "Distance to geology contacts"),
        *("Entropy of geology", "Au_ppm singularity", "Sb_ppm singularity", "Balance of Au-Sb"),
        *("PC1", "PC2", "PC3", "Magnetics"),
    }
    assert any("strike 90°" in name for name in band_names(result["STACK"]))
    assert "windows of" in result["log"]


def test_map_is_its_stack_given_to_the_ensemble(demo):
    whole = run("map", **layers(demo))
    alone = run("ensemble", EVIDENCE=[whole["STACK"]], DEPOSITS=demo["deposits"], FOLDS=0)
    np.testing.assert_array_equal(read_raster(whole["OUTPUT"]), read_raster(alone["OUTPUT"]))


def test_beishan_builds_its_eleven_bands_and_keeps_her_rasters(demo, tmp_path):
    result = run("map", **layers(demo, METHOD=1, DRAWS=1, METRICS=tmp_path / "m.json"))
    assert json.loads((tmp_path / "m.json").read_text("utf-8"))["mapped"] == "RF-SVM-MaxEnt"
    assert short(result) == {
        *("Distance to intrusions", "Distance to faults", "Density of faults", "PC1", "Magnetics"),
        *("Kernel density of faults", "Kernel density of faults intersections"),
        *(f"{symbol}_ppm singularity" for symbol in ("Au", "As", "Hg", "Sb", "Cu")),
    }
    assert "Distance to faults (strike 90° ± 22.5°)" in band_names(result["STACK"])
    assert "no use for these layers, so they are left out: Geology" in result["log"]


def test_lhasa_builds_its_bands_and_draws_non_deposits_by_its_rules(demo):
    result = run("map", **layers(demo, METHOD=2, NON_DEPOSITS_DRAWN="TEMPORARY_OUTPUT"))
    balance = "Balance of Ag-As-Au-Cu-Pb-Sb-Sn"  # of the paper's twelve, those that the demo has
    others = {name for name in short(result) if not name.endswith("_ppm")}
    assert others == {balance, "Distance to faults", "Entropy of geology", "Magnetics"}
    assert len(band_names(result["STACK"])) == 16
    assert "left out: Mn, Cd, W, Mo, Zn" in result["log"]
    stack = dict(zip(band_names(result["STACK"]), read_raster(result["STACK"])))
    drawn, (west, size, _, north, *_) = (
        rows(result["NON_DEPOSITS_DRAWN"]),
        open_raster(result["STACK"]).GetGeoTransform(),
    )
    x, y = np.transpose([tuple(row["geometry"].asPoint()) for row in drawn])
    cells = ((north - y) // size).astype(int), ((x - west) // size).astype(int)
    assert {row["draw"] for row in drawn} == {1, 2, 3, 4, 5}
    ore, faults = stack[balance], stack["Distance to faults"]
    assert ore[cells].max() <= np.nanmedian(ore) + 1e-6
    assert faults[cells].min() >= np.nanquantile(faults, 0.25) - 1e-3


def test_weights_of_evidence_is_a_method(demo, tmp_path):
    run("map", **layers(demo, METHOD=3, METRICS=tmp_path / "m.json"))
    assert "eights" in json.loads((tmp_path / "m.json").read_text("utf-8"))["mapped"]


@pytest.mark.parametrize(
    ("kind", "singular"), [(0, set()), (2, {"Cu", "Au", "Ag"}), (9, {"Sn", "Bi"})]
)
def test_the_type_sets_the_pathfinders_and_nothing_else_assumes_gold(demo, kind, singular):
    given = {name: layers(demo)[name] for name in ("DEPOSITS", "SAMPLES", "FOLDS", "STACK")}
    names = short(run("map", DEPOSIT_TYPE=kind, CELL_SIZE=3000, **given))
    assert {name.split("_")[0] for name in names if "singularity" in name} == singular
    assert any("Balance" in name for name in names) == bool(singular)


@pytest.fixture
def small(tmp_path):
    """Deposits and a raster on 10 by 10 km, for tests of what is built."""
    rng = np.random.default_rng(0)
    return {
        "DEPOSITS": write_layer(tmp_path / "mines.gpkg", points(rng.uniform(500, 9500, (12, 2)))),
        "RASTERS": [write_raster(tmp_path / "noise.tif", rng.normal(size=(40, 40)), 250)],
        "FOLDS": 0,
        "STACK": "TEMPORARY_OUTPUT",
    }


def test_faults_by_kind_and_other_features_each_give_their_own_distance(small, tmp_path):
    traces = [line((x, 0), (x, 10_000)) for x in (1000, 5000, 9000)]
    faults = write_layer(
        tmp_path / "faults.gpkg", traces, {"kind": ["Thrust", "normal", "THRUST "]}
    )
    shale = write_layer(tmp_path / "shale.gpkg", [line((0, 2000), (10_000, 2000))])
    result = run("map", FAULTS=[faults], FAULT_FIELD="kind", FEATURES=[shale], **small)
    stack = dict(zip(band_names(result["STACK"]), read_raster(result["STACK"])))
    y, x = (np.indices((40, 40)) + 0.5) * 250
    expected = {
        "thrust faults": np.minimum(abs(x - 1000), abs(x - 9000)),
        "normal faults": abs(x - 5000),
        "shale": abs(y - 2000),
    }
    for name, metres in expected.items():
        np.testing.assert_allclose(stack[f"Distance to {name}"], metres, atol=0.5)
    assert not [name for name in stack if "shale" in name and "ensity" in name]
    refused("called “sort”", "map", FAULTS=[faults], FAULT_FIELD="sort", **small)


def test_the_default_cell_keeps_the_finest_rasters_detail(tmp_path):
    from prospectivity import District
    from prospectivity.core.plans.extent import suggest_grid
    from prospectivity.core.raster import Source

    def cell(side):
        path = write_raster(tmp_path / f"{side}.tif", np.zeros((side, side)), 500)
        return suggest_grid(District(rasters=[Source(path)])).cell_size

    assert cell(100) == cell(1800) == 500
    assert cell(3000) == 750  # nine million cells would take too long


@pytest.mark.parametrize("stray", ["POINT (0 0)", *points([(5000, 900_000)])])
def test_a_stray_sample_does_not_set_the_grid(small, tmp_path, stray):
    rng = np.random.default_rng(1)
    places, gold = points(rng.uniform(0, 10_000, (200, 2))), rng.lognormal(size=201)
    given = {**small, "RASTERS": [], "CELL_SIZE": 250}
    clean = run(
        "map", SAMPLES=write_layer(tmp_path / "a.gpkg", places, {"Au": gold[:200]}), **given
    )
    result = run(
        "map", SAMPLES=write_layer(tmp_path / "b.gpkg", [*places, stray], {"Au": gold}), **given
    )
    grids = [open_raster(r["OUTPUT"]).GetGeoTransform() for r in (clean, result)]
    assert grids[0] == grids[1]
    assert read_raster(result["OUTPUT"]).shape == read_raster(clean["OUTPUT"]).shape
    assert "1 features" in result["log"]


def test_geophysics_sediments_and_surveys_are_part_of_the_plan(demo, tmp_path):
    source = rows(demo["samples"])
    east = np.array([row["geometry"].asPoint().x() > 450_000 for row in source])
    columns = {
        "lab": np.where(east, "b", "a"),
        "Cr_ppm": column(demo["samples"], "Cr_ppm") * (1 + 9 * east),
    }
    shapes = [row["geometry"].asWkt() for row in source]
    samples = write_layer(tmp_path / "two.gpkg", shapes, columns, 32647)
    given = {name: layers(demo)[name] for name in ("DEPOSITS", "CELL_SIZE", "FOLDS", "STACK")}
    result = run(
        "map",
        SAMPLES=samples,
        SURVEY_FIELD="lab",
        DEM=demo["dem"],
        MAGNETICS=demo["magnetics"],
        **given,
    )
    assert "by catchment; levelled by survey" in result["log"]
    stack = dict(zip(band_names(result["STACK"]), read_raster(result["STACK"])))
    assert {"Magnetic field", "Magnetic gradient"} <= set(stack)
    halves = [np.nanmedian(half) for half in np.array_split(stack["Cr_ppm"], 2, axis=1)]
    assert 0.5 < halves[1] / halves[0] < 2


def test_targets_follow_the_rules_and_the_question(demo, tmp_path):
    given = {name: layers(demo)[name] for name in ("DEPOSITS", "SAMPLES", "CELL_SIZE", "FOLDS")}
    given["TARGETS"] = "TEMPORARY_OUTPUT"
    west = ogr.CreateGeometryFromWkt("POINT (420000 4560000)").Buffer(25_000).ExportToWkt()
    park = write_layer(tmp_path / "park.gpkg", [west], epsg=32647)
    new = rows(run("map", EXCLUDE=[park], MIN_DISTANCE=3000, MAX_AREA=10, **given)["TARGETS"])
    assert min(row["nearest_km"] for row in new) >= 2.99
    assert max(row["area_km2"] for row in new) <= 10
    assert min(np.hypot(row["peak_x"] - 420_000, row["peak_y"] - 4_560_000) for row in new) > 25_000
    assert all(row["reasons"] for row in new[:5])
    assert sum(column(run("map", NEARNESS=True, **given)["TARGETS"], "known_deposits")) > 5


@pytest.mark.parametrize(
    ("message", "change"),
    [
        ("choose a deposit type", {"DEPOSITS": None}),
        ("needs deposits", {"DEPOSITS": None, "DEPOSIT_TYPE": 1, "METHOD": 1}),
        ("no MODEL", {"DEPOSITS": None, "DEPOSIT_TYPE": 1, "MODEL": "TEMPORARY_OUTPUT"}),
        ("Only the recommended ensemble", {"NEARNESS": True, "METHOD": 2}),
        ("at least one kind of evidence", {"RASTERS": []}),
        ("but no faults", {"FAULT_FIELD": "kind"}),
        ("describe samples", {"SURVEY_FIELD": "lab"}),
    ],
)
def test_choices_that_cannot_go_together_are_named(small, message, change):
    refused(message, "map", **{**small, **change})


def test_the_verdict_is_the_same_whatever_is_asked_for_and_a_failed_map_says_so(small, tmp_path):
    from prospectivity.core.raster import Source

    small = {**small, "FOLDS": 3}
    bare = run("map", **small)
    full = run("map", METRICS=tmp_path / "m.json", TARGETS="TEMPORARY_OUTPUT", **small)
    verdict = json.loads((tmp_path / "m.json").read_text("utf-8"))["verdict"]
    assert verdict["level"] == Source(bare["OUTPUT"]).bands[0].verdict == "bad"
    assert verdict["headline"] in bare["log"]
    assert bare["AUC"] == full["AUC"]
    assert set(column(full["TARGETS"], "verdict")) == {"bad"}


def test_tables_in_degrees_go_straight_in(tmp_path):
    rng = np.random.default_rng(0)
    for name, count in (("samples", 150), ("mines", 10)):
        table = np.c_[rng.uniform((15, 45), (15.2, 45.2), (count, 2)), rng.uniform(1, 9, count)]
        header = "longitude,latitude,Cu_ppm"
        np.savetxt(tmp_path / f"{name}.csv", table, "%.5f", ",", header=header, comments="")
    tables = {"SAMPLES": tmp_path / "samples.csv", "DEPOSITS": tmp_path / "mines.csv"}
    result = run("map", DEPOSIT_WEIGHT="Cu_ppm", FOLDS=0, STACK="TEMPORARY_OUTPUT", **tables)
    assert band_names(result["STACK"]) == ["Cu_ppm"]


@pytest.mark.parametrize("output", ["OUTPUT", "STACK", "MODEL"])
def test_a_script_cannot_overwrite_its_inputs(small, tmp_path, output):
    from prospectivity import District, make_map, read_layer
    from prospectivity.core.errors import UserError
    from prospectivity.core.raster import Source

    victim = Path(small["DEPOSITS"] if output == "MODEL" else small["RASTERS"][0])
    before, district = victim.read_bytes(), District(rasters=[Source(small["RASTERS"][0])])
    outputs = {"OUTPUT": tmp_path / "map.tif", output: victim}
    with pytest.raises(UserError, match="input"):
        make_map(district, outputs, deposits=read_layer(small["DEPOSITS"]))
    assert victim.read_bytes() == before


@pytest.mark.parametrize(
    "change", [{"METHOD": 2, "DRAWS": 1}, {"DEPOSITS": None, "DEPOSIT_TYPE": 1}]
)
def test_progress_never_leaps_to_the_end(demo, change):
    log, steps = Log(), []
    log.progressChanged.connect(steps.append)
    run("map", log, **layers(demo, CELL_SIZE=3000, **change))
    assert len([step for step in steps if 55 < step < 100]) >= 2
