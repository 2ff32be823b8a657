"""Maps from a deposit type alone."""

import numpy as np
import pytest

from helpers import column, read_raster, refused, run, write_raster
from prospectivity.core.plans.deposit_types import DEPOSIT_TYPES

A, B, C = np.random.default_rng(0).uniform(1, 10, (3, 30, 40)).astype("f4")


def ranks(values):
    return (values.ravel().argsort().argsort().reshape(values.shape) + 0.5) / values.size


def district(demo):
    return {
        "FAULTS": [demo["faults"]],
        "INTRUSIONS": [demo["intrusions"]],
        "GEOLOGY": demo["geology"],
        "GEOLOGY_FIELD": "unit",
        "SAMPLES": demo["samples"],
        "RASTERS": [demo["magnetics"]],
        "CELL_SIZE": 1000,
    }


def test_orogenic_gold_finds_the_demos_deposits_and_shows_its_assumptions(demo, tmp_path):
    asked = {"TARGETS": "TEMPORARY_OUTPUT", "REPORT": tmp_path / "report.html"}
    result = run("map", DEPOSIT_TYPE=1, **district(demo), **asked)
    assert run("validate", INPUT=result["OUTPUT"], DEPOSITS=demo["deposits"])["AUC"] > 0.8
    assert result["AUC"] is None
    assert not any(column(result["TARGETS"], "verdict"))
    assert all(column(result["TARGETS"], "reasons"))
    assert column(result["TARGETS"], "reasons")[0].startswith(("Au ", "As "))
    page = asked["REPORT"].read_text("utf-8")
    for words in ("untested", "Source", "Pathway", "Trap", "Deposition", "Greenstone 0.8"):
        assert words in page
    assert "Magnetics: which of its values are favourable is unknown" in page


def test_the_map_is_the_gamma_of_its_groups_mean_ranks(tmp_path):
    names = ["log10_Cu_ppm", "Idw_Mo", "dist_fault_m", "Li_ppm", "radiometrics"]
    grids = write_raster(tmp_path / "grids.tif", [A, B, C, A + B, B + C], names=names)
    result = run("map", DEPOSIT_TYPE=2, RASTERS=[grids], CELL_SIZE=100)
    metal, pathway = (ranks(A) ** 4 + ranks(B) ** 4) / 2, np.maximum(ranks(-C), 0.001)
    total, product = 1 - (1 - metal) ** 4 * (1 - pathway), metal**4 * pathway
    np.testing.assert_allclose(
        read_raster(result["OUTPUT"])[0], np.sqrt(total * product), atol=0.01
    )
    assert "not one of the pathfinders): Li_ppm" in result["log"]
    assert "unknown): radiometrics" in result["log"]
    assert "Source, Trap" in result["log"]


def test_evidence_that_means_nothing_for_the_type_is_refused(tmp_path):
    grids = write_raster(tmp_path / "grids.tif", [A], names=["radiometrics"])
    refused("known meaning for it: radiometrics", "map", DEPOSIT_TYPE=3, RASTERS=[grids])


@pytest.mark.parametrize("name", DEPOSIT_TYPES)
def test_every_type_is_made_of_known_steps_and_elements(name):
    from prospectivity.core.assays.elements import element
    from prospectivity.core.plans.makers import MAKERS

    plan = DEPOSIT_TYPES[name].plan
    assert [element(symbol) for symbol in plan.pathfinders] == list(plan.pathfinders)
    assert {step.make for step in plan.steps} <= set(MAKERS)
    assert {"pathway", "trap", "deposition"} <= {step.group for step in plan.steps}


@pytest.mark.parametrize(
    ("region", "kind", "plain"), [("china_li", 7, 0.86), ("alaska_au", 1, 0.56)]
)
def test_the_fitting_type_does_as_well_as_a_plain_mean_of_ranks(data, region, kind, plain):
    from prospectivity.core.assays.importing import import_assays
    from prospectivity.core.raster import Source
    from prospectivity.core.raster.aligning import native
    from prospectivity.core.validation.scoring import score_map

    evidence = data / "regions" / region / "evidence.tif"
    scores = run("map", DEPOSIT_TYPE=kind, RASTERS=[evidence], GRID=evidence)["OUTPUT"]
    crs = Source(evidence).crs
    deposits = import_assays(evidence.with_name("deposits.csv"), crs).points
    assert score_map(native(Source(scores)), deposits).auc > plain - 0.03
