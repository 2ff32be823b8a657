"""Reasons are true of the model and of the place; stability follows the refits."""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.special import expit

from helpers import (
    NORTH,
    WEST,
    planted,
    points,
    read_raster,
    rows,
    run,
    smooth_noise,
    write_layer,
    write_raster,
)
from prospectivity.core.raster import Band, Kind, Raster
from prospectivity.core.reasons.attribution import lifts, ordinary_ground
from prospectivity.core.reasons.model_reasons import model_reasons
from prospectivity.core.reasons.reason import Explainer, Reason
from prospectivity.core.space.grid import Grid
from prospectivity.core.targets.ranking import rank_targets
from prospectivity.core.targets.rules import TargetRules


def targets_of(algorithm, folder, inputs, **options):
    model = run(algorithm, FOLDS=0, MODEL=folder / "m.zip", **inputs, **options)
    return rows(run("targets", INPUT=model["OUTPUT"], MODEL=model["MODEL"], **inputs)["OUTPUT"])


def reasons_of_linear(bands, slopes, ground, row):
    """The reasons for one row, by a model whose log-odds are known."""
    model = SimpleNamespace(
        estimator=SimpleNamespace(
            probability=lambda table: expit(table @ slopes), looks_near_deposits=False
        ),
        features=SimpleNamespace(column_bands=np.arange(len(bands))),
        training=SimpleNamespace(background=ground),
    )
    return model_reasons(model, bands, np.array([row]))[0]


def test_a_linear_model_s_lifts_are_its_terms():
    rng = np.random.default_rng(0)
    slopes, table = np.array([1.0, -2.0, 0.0]), rng.normal(size=(5, 3))
    ordinary = ordinary_ground(rng.normal(size=(20_000, 3)))
    found = lifts(
        lambda t: expit(t @ slopes), ordinary, np.zeros(3, bool), table, [np.eye(3, dtype=bool)] * 5
    )
    np.testing.assert_allclose(found, table * slopes, atol=0.05)


def test_copies_of_one_band_are_one_reason():
    rng = np.random.default_rng(0)
    ground = rng.normal(size=(3000, 4))
    ground[:, 1:3] = ground[:, :1] + 0.05 * ground[:, 1:3]
    bands = [Band(name) for name in ("first", "second", "third", "other")]
    found = reasons_of_linear(bands, np.array([0.5, 0.6, 0.4, -1]), ground, [2, 2, 2, -2])
    assert [r.text.split(" (")[0] for r in found] == ["second high: 2", "other low: -2"]
    assert [r.strength for r in found] == pytest.approx([0.6, 0.4], abs=0.02)


def test_a_component_names_only_elements_that_agree_with_it():
    ground = np.random.default_rng(0).normal(size=(3000, 4)) + (0, 10, 10, 10)
    loadings = {"Au_ppb": 0.6, "As_ppm": 0.5, "Cr_ppm": -0.6}
    bands = [Band("PC1", Kind.COMPONENT, loadings=loadings)]
    bands += [Band(name, Kind.CONCENTRATION) for name in loadings]
    slopes, ground[:, 0] = np.array([2, 0, -1, 0]), ground[:, 0] + 5
    first, second = reasons_of_linear(bands, slopes, ground, [8, 12, 7, 8])
    assert first.text == "rich in Au and poor in Cr: PC1 8 (top 1%)"
    assert second.text == "As 7 ppm (lowest 1%)"
    assert (first.elements, second.elements) == (["Au", "Cr"], ["As"])


def test_an_element_is_not_called_both_high_and_depleted():
    ground = np.random.default_rng(0).normal(size=(3000, 2))
    bands = [Band("Cu", Kind.CONCENTRATION), Band("Cu singularity", Kind.SINGULARITY, "Cu")]
    found = reasons_of_linear(bands, np.array([1, 1]), ground, [3, 3])
    assert [reason.text for reason in found] == ["Cu 3 (top 1%)"]


@pytest.mark.parametrize(
    ("algorithm", "options"), [("ensemble", {}), ("stacking", {"TUNE": False})]
)
def test_reasons_give_the_planted_bands_with_their_values(tmp_path, algorithm, options):
    inputs = planted(tmp_path, count=100)
    values, targets = (
        read_raster(inputs["EVIDENCE"][0]),
        targets_of(algorithm, tmp_path, inputs, **options),
    )
    for row in targets[:5]:
        assert re.match("b0 (high|above)|b1 (low|below)", row["reasons"])
        peak = values[:, int(NORTH - row["peak_y"]) // 100, int(row["peak_x"] - WEST) // 100]
        for reason in row["reasons"].split("; "):
            assert f" {peak[int(reason[1])]:.3g} " in reason
        strengths = [float(share) for share in row["strengths"].split("; ")]
        assert strengths == sorted(strengths, reverse=True)
        assert len(strengths) == len(row["reasons"].split("; "))
    firm = [row["stability"] for row in targets]
    assert 1 >= np.mean(firm[:5]) > np.mean(firm[-5:]) >= 0


def test_a_planted_gradient_is_named_as_one(tmp_path):
    rng = np.random.default_rng(0)
    bands = np.array([smooth_noise(rng, (90, 100), 4) for _ in range(3)])
    steepness = np.hypot(*np.gradient(bands[0])).ravel()
    odds = np.exp(2 * steepness / steepness.std())
    row, col = np.divmod(rng.choice(odds.size, 70, False, odds / odds.sum()), 100)
    inputs = {
        "EVIDENCE": [write_raster(tmp_path / "b.tif", bands, names=["mag", "grav", "dem"])],
        "DEPOSITS": write_layer(tmp_path / "d.gpkg", points(100 * np.c_[col, row] + 50)),
    }
    targets = targets_of("ensemble", tmp_path, inputs)
    assert np.mean([row["reasons"].startswith("mag changes sharply") for row in targets]) > 0.9


def test_a_reason_gives_the_distance_at_the_peak(demo, tmp_path):
    inputs = {"EVIDENCE": demo["evidence"][:1], "DEPOSITS": demo["deposits"]}
    best = targets_of("stacking", tmp_path, inputs, LEARNERS=[2])[0]
    row, col = int(4_600_000 - best["peak_y"]) // 1000, int(best["peak_x"] - 400_000) // 1000
    assert best["reasons"] == f"{read_raster(inputs['EVIDENCE'][0])[0, row, col]:.3g} m from faults"


def test_targets_keep_their_reasons_as_values_and_list_their_elements():
    grid = Grid("", 0, 0, 100, 100, 20, 20)
    gold = Band("assay 7", Kind.CONCENTRATION, unit="ppb", element="Au")
    road = Band("Distance to Co road", Kind.DISTANCE, "Co road")
    found = [
        Reason(band=gold, value=90, rank=0.99, strength=2 / 3),
        Reason(band=road, value=400, rank=0.1, strength=1 / 3),
    ]
    scores = Raster.from_array(np.indices((20, 20)).sum(axis=0), grid, [Band("score")])
    targets = rank_targets(scores, explain=Explainer(scores, lambda at: [found] * len(at)))
    assert targets.reasons[0] == found
    assert [targets.layer.columns[name][0] for name in ("reasons", "strengths", "elements")] == [
        "assay 7 90 ppb (top 1%); 400 m from Co road",
        "0.67; 0.33",
        "Au",
    ]
    assert list(targets.layer.columns)[-1] == "elements"


def test_stability_is_the_share_of_refits_that_keep_the_ground():
    grid = Grid("", 0, 0, 100, 100, 20, 20)
    north, west = -np.indices((20, 20)).astype("f4")
    features = Raster.from_array(np.array([north, west]), grid, [Band("north"), Band("west")])
    refits = [SimpleNamespace(probability=lambda t, n=n: t[:, n]) for n in (0, 0, 0, 1)]
    reason = Reason(recorded="a; b", strength=1)
    explain = Explainer(features, lambda at: [[reason]] * len(at), lambda: refits)
    scores = Raster.from_array(north, grid, [Band("score")])
    columns = rank_targets(scores, TargetRules(max_area=0.01), explain=explain).layer.columns
    assert columns["stability"].tolist() == [1] + [0.75] * 19  # all four keep only the corner
    assert set(columns["reasons"]) == {"a, b"}
