"""Samples from the mines' dumps are set aside as samples, in `map` and in a chain alike."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal
from test_validation import metrics

import prospectivity as pv
from helpers import (
    box,
    open_raster,
    points,
    read_raster,
    run,
    smooth_noise,
    write_layer,
    write_raster,
)
from prospectivity.core.assays.survey import Survey
from prospectivity.core.geochemistry.fractal import classed
from prospectivity.core.geochemistry.mine_samples import without_mine_samples
from prospectivity.core.geochemistry.remaking import remade
from prospectivity.core.raster import Source, select
from prospectivity.core.raster.aligning import native
from prospectivity.core.raster.bands import LINEAGE_DOMAIN, LINEAGE_KEY
from prospectivity.core.runtime.gdal_errors import gdal_errors
from prospectivity.core.vector.sites import Footprints

ELEMENTS = ("Au", "As", "Cu", "Zn")


@pytest.fixture
def dumps(tmp_path):
    """A survey of noise, with and without two rich samples at each deposit."""
    rng = np.random.default_rng(0)
    deposits, sites = rng.uniform(0, 10_000, (50, 2)), rng.uniform(0, 10_000, (600, 2))
    sites = sites[np.linalg.norm(sites[:, None] - deposits, axis=2).min(axis=1) > 120]
    rich = np.repeat(deposits, 2, axis=0) + rng.normal(0, 10, (100, 2))
    assays = rng.lognormal(size=(4, len(sites) + 100))
    assays[:2, len(sites) :] *= 20
    heights = 300 + 3 * np.arange(100)[:, None] + 10 * smooth_noise(rng, (100, 100), 3)

    def survey(name, xy):
        columns = dict(zip(ELEMENTS, assays[:, : len(xy)]))
        return write_layer(tmp_path / f"{name}.gpkg", points(xy), columns, name="samples")

    return {
        "raw": survey("raw", np.r_[sites, rich]),
        "clean": survey("clean", sites),
        "footprints": Footprints(deposits, np.zeros(50)),
        "deposits": write_layer(tmp_path / "deposits.gpkg", points(deposits)),
        "dem": write_raster(tmp_path / "dem.tif", heights),
    }


def gridded(samples, dem, **more):
    return run("interpolate", INPUT=samples, GRID=dem, **more)["OUTPUT"]


def by_catchment(samples, dem, **more):
    inputs = {"DEM": dem, "STREAM_AREA": 0.03, "VALUES": "TEMPORARY_OUTPUT"}
    return run("catchments", INPUT=samples, **inputs, **more)["VALUES"]


def singular(raster):
    return run("singularity", INPUT=raster, WINDOWS="3,7,11")["OUTPUT"]


def classes(raster):
    """At limits that do not depend on the values."""
    path = raster.replace(".tif", " classes.tif")
    pv.write_raster(classed(select(native(Source(raster)), [0]), [1, 3], "abc"), path)
    return path


CHAINS = {
    "inverse distance": lambda *on: gridded(*on, POWER=3, MAX_DISTANCE=5000),
    "kriging": lambda *on: gridded(*on, METHOD=1, MAX_DISTANCE=5000),
    "kriging error": lambda samples, dem: run(
        "interpolate",
        INPUT=samples,
        GRID=dem,
        METHOD=1,
        MAX_DISTANCE=5000,
        ERROR="TEMPORARY_OUTPUT",
    )["ERROR"],
    "catchments": by_catchment,
    "undiluted": lambda *on: by_catchment(*on, DILUTION=True),
    "singularity": lambda *on: singular(gridded(*on, MAX_DISTANCE=5000)),
    "singularity of catchments": lambda *on: singular(by_catchment(*on)),
    "classes": lambda *on: classes(gridded(*on, MAX_DISTANCE=5000)),
    "balance": lambda s, dem: run("balance", INPUT=s, GRID=dem, NUMERATOR="Au")["OUTPUT"],
    "balance of grids": lambda *on: run("balance", RASTERS=[gridded(*on)], NUMERATOR="Au")[
        "OUTPUT"
    ],
}


@pytest.mark.parametrize("chain", CHAINS)
def test_a_file_is_made_again_as_if_they_had_been_deleted_first(dumps, tmp_path, chain):
    raw, clean = (CHAINS[chain](dumps[name], dumps["dem"]) for name in ("raw", "clean"))
    again = remade(native(Source(raw)), dumps["footprints"], tmp_path).to_array()
    assert not np.allclose(read_raster(raw), read_raster(clean), equal_nan=True, rtol=0.1)
    expected = read_raster(clean)
    if chain.startswith("singularity"):  # a file has nothing beyond its edge
        again, expected = again[:, 5:-5, 5:-5], expected[:, 5:-5, 5:-5]
    np.testing.assert_allclose(again, expected, rtol=1e-3, atol=1e-4)


def test_components_keep_their_loadings_and_lose_the_dumps(dumps, tmp_path):
    first = run("clrpca", INPUT=dumps["raw"], GRID=dumps["dem"], COMPONENTS=1)["OUTPUT"]
    before = native(Source(first))
    after = remade(before, dumps["footprints"], tmp_path)
    across, down = (dumps["footprints"].xy // 100).astype(int).T
    assert after.bands[0].loadings == before.bands[0].loadings
    lifts = [r.to_array()[0, down, across].mean() - r.to_array().mean() for r in (before, after)]
    assert abs(lifts[0]) > 1 > 0.3 > abs(lifts[1])


@pytest.mark.parametrize("with_dem", [False, True])
def test_map_builds_what_it_would_without_them(dumps, with_dem):
    inputs = {"DEPOSITS": dumps["deposits"], "GRID": dumps["dem"], "METHOD": 1, "DRAWS": 1}
    inputs.update(DEM=dumps["dem"] if with_dem else None, FOLDS=0, STACK="TEMPORARY_OUTPUT")
    raw, clean = (run("map", SAMPLES=dumps[name], **inputs) for name in ("raw", "clean"))
    assert "100 samples lie within" in raw["log"] and "set aside" not in clean["log"]
    np.testing.assert_allclose(read_raster(raw["STACK"]), read_raster(clean["STACK"]), atol=1e-5)


def test_a_chain_earns_nothing_by_them_and_predict_gives_its_map(dumps, tmp_path):
    elements = gridded(dumps["raw"], dumps["dem"])
    evidence = [singular(elements), elements]
    known = {"EVIDENCE": evidence, "MODEL": tmp_path / "m.zip"}
    scores, result = metrics("ensemble", tmp_path, DEPOSITS=dumps["deposits"], **known)
    assert scores["verdict"]["level"] == "bad"
    assert scores["baselines"]["effort"]["auc"] > 0.8
    assert "give no credit for it" in result["log"]
    again = run("predict", **known)
    np.testing.assert_allclose(
        read_raster(again["OUTPUT"]), read_raster(result["OUTPUT"]), atol=1e-6
    )


def test_a_copy_without_the_samples_is_never_good_and_page_one_says_why(dumps, tmp_path):
    with gdal_errors("test"):  # it keeps the sites, so there is an effort baseline
        gdal.Translate(copy := str(tmp_path / "copy.tif"), gridded(dumps["raw"], dumps["dem"]))
    inputs = {"EVIDENCE": [copy], "DEPOSITS": dumps["deposits"], "REPORT": tmp_path / "r.html"}
    scores, result = metrics("ensemble", tmp_path, **inputs)
    assert scores["verdict"]["level"] != "good" and "Au" in scores["own_ground"]
    assert "own cells" in scores["verdict"]["headline"] + scores["verdict"]["details"][0]
    assert "no credit" not in result["log"] + (tmp_path / "r.html").read_text("utf-8")
    assert "own cells" in run("validate", INPUT=copy, DEPOSITS=dumps["deposits"])["log"]


def test_validate_doubts_a_surface_of_our_own_that_still_holds_them(dumps):
    gold = gridded(dumps["raw"], dumps["dem"], FIELDS="Au")
    log = run("validate", INPUT=gold, DEPOSITS=dumps["deposits"])["log"]
    assert "own cells" in log and "beats chance" not in log


def test_values_that_were_changed_or_moved_are_not_made_again(dumps, tmp_path):
    path = gridded(dumps["raw"], dumps["dem"])
    raster = pv.read_raster(path)
    assert raster.bands[0].lineage
    logs = pv.Raster.from_array(np.log(raster.to_array()), raster.grid, raster.bands)
    assert remade(logs, dumps["footprints"], tmp_path) is logs
    negated = raster.mapped(lambda table: -table, raster.bands)
    with pytest.warns(pv.ProspectivityWarning, match="cannot be set aside"):
        assert remade(negated, dumps["footprints"], tmp_path) is negated
    assert not Source(path, crs="EPSG:32634").bands[0].lineage
    with gdal_errors("test"):
        gdal.Translate(scaled := str(tmp_path / "scaled.tif"), path, options="-scale 0 1 0 1000")
    assert not Source(scaled).bands[0].lineage
    open_raster(path, update=True).SetMetadataItem(LINEAGE_KEY, "damaged!", LINEAGE_DOMAIN)
    assert not Source(path).bands[0].lineage


@given(st.integers(0, 1000), st.sampled_from([0, 10, 40]))
def test_every_dump_goes_and_little_else_and_a_second_pass_changes_nothing(seed, scatter):
    rng = np.random.default_rng(seed)
    deposits = rng.uniform(0, 30_000, (40, 2))
    xy = np.r_[rng.uniform(0, 30_000, (900, 2)), deposits + rng.normal(0, scatter, (40, 2))]
    survey = Survey("", xy, np.arange(940), ["Au"], np.zeros((1, 940), "f4"), True)
    footprints = Footprints(deposits, np.zeros(40))
    left = without_mine_samples(survey, footprints, 250)
    assert (left.features >= 900).sum() <= 2 and (left.features < 900).sum() > 800
    assert without_mine_samples(left, footprints, 250) is left


def scattered_dumps(folder, nearest, farthest, outline=0):
    """Noise every 1.5 km, with two rich samples between those distances from each of 60 mines."""
    rng = np.random.default_rng(1)
    mines = rng.uniform(2000, 58_000, (60, 2))
    offsets = rng.uniform(nearest, farthest, 120) * np.exp(2j * np.pi * rng.random(120))
    rich = np.repeat(mines, 2, axis=0) + np.c_[offsets.real, offsets.imag]
    assays = rng.lognormal(0, 0.6, (4, 1720))
    assays[:2, 1600:] *= 20
    xy = np.r_[rng.uniform(0, 60_000, (1600, 2)), rich]
    shapes = [box(*(mine - outline), *(mine + outline)) for mine in mines]
    return {
        "SAMPLES": write_layer(folder / "samples.gpkg", points(xy), dict(zip(ELEMENTS, assays))),
        "DEPOSITS": write_layer(folder / "mines.gpkg", shapes if outline else points(mines)),
        "CELL_SIZE": 500,
    }


def test_samples_inside_a_mines_outline_are_set_aside(tmp_path):
    scores, result = metrics("map", tmp_path, **scattered_dumps(tmp_path, 800, 1400, outline=1400))
    assert "set aside" in result["log"] and scores["verdict"]["level"] == "bad"


def test_anomalies_that_each_lie_beside_a_mine_are_never_good(tmp_path):
    scores, _ = metrics("map", tmp_path, **scattered_dumps(tmp_path, 1200, 1800))
    assert scores["verdict"]["level"] != "good" and "Au" in scores["own_ground"]


def test_beishan_on_alaskas_raw_sediments(data, tmp_path):
    folder = data / "raw" / "alaska"
    layers = {"SAMPLES": folder / "samples.csv", "DEPOSITS": folder / "sites.csv"}
    choices = {"DEPOSIT_FILTER": "comm_main LIKE '%Au%'", "METHOD": 1, "DRAWS": 1}
    result = run("map", CELL_SIZE=1000, METRICS=tmp_path / "m.json", **layers, **choices)
    assert result["AUC"] >= 0.62
    assert json.loads((tmp_path / "m.json").read_text("utf-8"))["verdict"]["level"] != "bad"
