import json
from pathlib import Path

import numpy as np
import pytest
from scipy.spatial import cKDTree
from sklearn.metrics import roc_auc_score

from helpers import (
    box,
    planted,
    points,
    read_raster,
    refused,
    run,
    smooth_noise,
    write_layer,
    write_raster,
)
from prospectivity.core.training.folds import BlockKFold, Folds
from prospectivity.core.training.saving import load_model
from prospectivity.core.validation.doubts import Doubts
from prospectivity.core.validation.skill import Skill
from prospectivity.core.validation.spatial import Validation
from prospectivity.core.validation.split import HoldOut
from prospectivity.core.validation.verdict import judge

CHANCE = "cannot be told from chance"


def no_signal(folder, seed):
    """Smooth noise, and deposits in clusters that have nothing to do with it."""
    rng = np.random.default_rng(seed)
    folder.mkdir()
    bands = [smooth_noise(rng, (120, 120), 6) for _ in range(6)]
    xy = rng.uniform(500, 11500, (10, 2)).repeat(7, axis=0) + rng.normal(0, 400, (70, 2))
    return {
        "EVIDENCE": [write_raster(folder / "noise.tif", bands)],
        "DEPOSITS": write_layer(folder / "deposits.gpkg", points(xy)),
    }


def ranked(ranks, blocks=None):
    blocks = np.arange(len(ranks)) if blocks is None else blocks
    return Skill(ranks[:, None], 0 * ranks[:, None], blocks, np.ones(len(ranks)))


def validation(skill, p_value=0.025, **baselines):
    chance = ranked(np.full(len(skill.ranks), 0.5))
    baselines = {**dict.fromkeys(("nearness", "best_layer", "decoy"), chance), **baselines}
    folds = Folds(5, 1, 0.25, *[np.zeros(0)] * 3)
    return Validation(folds, 1, False, {"": skill}, baselines, p_value, 39, [])


def metrics(algorithm, folder, **parameters):
    result = run(algorithm, METRICS=folder / "metrics.json", **parameters)
    return json.loads(Path(result["METRICS"]).read_text("utf-8")), result


@pytest.mark.slow
@pytest.mark.parametrize("algorithm", ["ensemble", "stacking", "gbdtsvm", "weights"])
def test_no_signal_scores_as_chance_while_the_papers_test_flatters(tmp_path, algorithm):
    runs = [
        metrics(
            algorithm, tmp_path, TUNE=False, SEED=seed, **no_signal(tmp_path / str(seed), seed)
        )[0]
        for seed in range(10)
    ]
    mapped = [scores["models"][scores["mapped"]] for scores in runs]
    assert np.mean([model["spatial"]["auc"] for model in mapped]) == pytest.approx(0.5, abs=0.07)
    flattered = np.mean([model["split"]["auc"] for model in mapped])
    assert flattered > (0.55 if algorithm == "ensemble" else 0.65)  # which remembers no camp
    assert sum(CHANCE in scores["verdict"]["headline"] for scores in runs) >= 9


def test_the_report_opens_by_saying_that_noise_is_noise(tmp_path):
    result = run("ensemble", REPORT=tmp_path / "report.html", **no_signal(tmp_path / "noise", 0))
    page = Path(result["REPORT"]).read_text("utf-8")
    assert page.index(CHANCE) < page.index("<img")


@pytest.mark.parametrize(
    ("algorithm", "names"),
    [
        ("ensemble", "Ensemble"),
        ("stacking", "RF, SVM, MaxEnt, RF-SVM, RF-MaxEnt, SVM-MaxEnt, RF-SVM-MaxEnt"),
        ("gbdtsvm", "SVM, RF-selected SVM, GBDT-SVM"),
        ("weights", "Weights of evidence"),
    ],
)
def test_a_planted_signal_is_found_and_its_bands_are_named(tmp_path, algorithm, names):
    scores, result = metrics(
        algorithm, tmp_path, FOLDS=3, ALL_MODELS=tmp_path / "all.tif", **planted(tmp_path)
    )
    assert list(scores["models"]) == names.split(", ")
    assert scores["mapped"] == names.split(", ")[-1]
    for model in scores["models"].values():
        assert model["spatial"]["auc"] > (0.65 if algorithm == "weights" else 0.75)
        assert set(sorted(model["importance"], key=model["importance"].get)[-2:]) == {"b0", "b1"}
        assert set(model["split"]) == {"auc", "accuracy", "recall", "precision", "f1", "kappa"}
    assert result["AUC"] == scores["models"][scores["mapped"]]["spatial"]["auc"]
    assert result["AUC"] > scores["baselines"]["decoy"]["auc"] + 0.1
    assert scores["baselines"]["best_layer"]["auc"] > 0.7
    assert not scores["leaks"]
    every = read_raster(result["ALL_MODELS"])
    assert len(every) == len(scores["models"])
    np.testing.assert_allclose(every[-1], read_raster(result["OUTPUT"])[0], atol=1e-6)


@pytest.mark.parametrize("seed", range(3))
def test_folds_are_balanced_and_keep_their_gap(seed):
    rng = np.random.default_rng(seed)
    xy, deposit = rng.uniform(0, (9000, 6000), (6000, 2)), np.arange(6000) < 100
    folds = BlockKFold(xy, deposit, 50, 5).split(seed)
    assert folds.side == pytest.approx(np.sqrt(9000 * 6000) / 7, rel=0.1)
    assert np.ptp(np.bincount(folds.fold[deposit])) <= 1
    for fold in range(5):
        gaps = cKDTree(xy[folds.fold == fold]).query(xy)[0]
        assert gaps[folds.training(fold)].min() >= folds.side / 4
        assert folds.training(fold)[gaps > folds.side * 1.5].all()


def test_intervals_cover_the_truth_although_ranks_cluster():
    rng, covered = np.random.default_rng(0), 0
    for _ in range(200):
        blocks = np.repeat(np.arange(12), rng.geometric(0.15, 12))
        ranks = 0.8 * rng.random(12)[blocks] + 0.2 * rng.random(len(blocks))
        low, high = ranked(ranks, blocks).auc_interval
        covered += low < 0.5 < high
    assert 0.92 <= covered / 200 < 1


def test_the_papers_metrics_on_a_known_confusion_matrix():
    truth, called = np.repeat([1, 1, 0, 0], [8, 2, 4, 6]), np.repeat([1, 0, 1, 0], [8, 2, 4, 6])
    expected = {
        "auc": 0.7,
        "accuracy": 0.7,
        "recall": 0.8,
        "precision": 8 / 12,
        "f1": 16 / 22,
        "kappa": 0.4,
    }
    assert HoldOut(truth == 1, {"": called}).metrics("") == pytest.approx(expected)


def test_losing_to_a_baseline_is_the_headline():
    ranks = np.linspace(0.5, 0.9, 50)
    verdict = judge(validation(ranked(ranks), nearness=ranked(ranks + 0.05)), "", Doubts())
    assert "does not beat nearness" in verdict.headline


def test_a_map_must_both_beat_the_decoys_and_score():
    ranks = np.linspace(0.5, 0.9, 50)
    cases = (ranks, 0.05), (ranks, 0.06), (ranks - 0.2, 0.01)
    levels = [judge(validation(ranked(ranks), p), "", Doubts()).level for ranks, p in cases]
    assert levels == ["good", "bad", "bad"]


@pytest.mark.parametrize("maker", ["distance", "density"])
def test_evidence_made_from_the_deposits_is_named_first(tmp_path, maker):
    inputs = planted(tmp_path)
    leak = run(maker, INPUT=inputs["DEPOSITS"], GRID=inputs["EVIDENCE"][0], RADIUS=300)["OUTPUT"]
    inputs["EVIDENCE"].append(leak)
    scores, result = metrics("weights", tmp_path, **inputs)
    assert len(scores["leaks"]) == 1
    assert "deposits" in scores["leaks"][0]
    assert scores["verdict"]["headline"].startswith("Likely leak")
    assert "Likely leak" in result["log"]


@pytest.mark.parametrize("algorithm", ["ensemble", "stacking", "gbdtsvm", "weights"])
@pytest.mark.parametrize(("count", "spread"), [(5, 1500), (9, 1500), (25, 250)])
def test_few_or_clustered_deposits_give_a_map_and_a_plain_caveat(
    tmp_path, algorithm, count, spread
):
    inputs = planted(tmp_path)
    xy = np.clip(np.random.default_rng(count).normal(3500, spread, (count, 2)), 0, 6900)
    inputs["DEPOSITS"] = write_layer(tmp_path / "few.gpkg", points(xy))
    scores, result = metrics(algorithm, tmp_path, TUNE=False, **inputs)
    assert np.isfinite(read_raster(result["OUTPUT"])).all()
    assert "mean little" in result["log"]
    assert scores["verdict"]["level"] != "good"


def test_too_few_usable_deposits_are_counted(tmp_path):
    inputs = planted(tmp_path)
    xy = [(50, 50), (60, 60), (950, 50), (50, 950), (2000, 2000), (-900, 0), (9000, 0)]
    inputs["DEPOSITS"] = write_layer(tmp_path / "few.gpkg", points(xy))
    refused("4 of 7 sites are used; 2 lie outside.*1 share.*CRS", "ensemble", **inputs)


@pytest.mark.parametrize("algorithm", ["ensemble", "gbdtsvm"])
def test_deposits_outside_the_training_area_are_a_test_and_teach_nothing(tmp_path, algorithm):
    inputs = planted(tmp_path, count=90)
    west = {
        "TRAINING_AREA": write_layer(tmp_path / "west.gpkg", [box(0, 0, 4000, 7000)]),
        "TUNE": False,
    }
    scores, result = metrics(algorithm, tmp_path, FOLDS=2, **west, **inputs)
    assert scores["deposits"] + scores["deposits_outside_training_area"] == 90
    assert scores["models"][scores["mapped"]]["outside"]["auc"] > 0.75
    blind = run(algorithm, FOLDS=0, DEPOSIT_FILTER="x($geometry) < 504000", **west, **inputs)
    np.testing.assert_array_equal(read_raster(blind["OUTPUT"]), read_raster(result["OUTPUT"]))


def test_failing_outside_the_training_area_is_the_headline():
    ranks = np.linspace(0.5, 0.9, 50)
    verdict = judge(validation(ranked(ranks)), "", Doubts(), outside=ranked(1 - ranks))
    assert (verdict.level, verdict.headline[:25]) == ("bad", "Outside the training area")


def test_a_small_training_area_gets_a_full_sample(tmp_path, monkeypatch):
    monkeypatch.setattr("prospectivity.core.training.cell_table._SAMPLED_CELLS", 1000)
    inputs = planted(tmp_path, count=200)
    corner = write_layer(tmp_path / "corner.gpkg", [box(0, 0, 3000, 3000)])
    model = run("ensemble", FOLDS=0, TRAINING_AREA=corner, MODEL=tmp_path / "m.zip", **inputs)[
        "MODEL"
    ]
    assert len(load_model(model).training.labels) == 900


def test_the_distance_to_all_occurrences_is_a_leak_when_some_are_the_deposits(tmp_path):
    inputs = planted(tmp_path, count=240)
    inputs["EVIDENCE"].append(
        run("distance", INPUT=inputs["DEPOSITS"], GRID=inputs["EVIDENCE"][0])["OUTPUT"]
    )
    assert "Likely leak" in run("weights", FOLDS=0, DEPOSIT_FILTER="fid <= 40", **inputs)["log"]


def test_validate_ranks_deposits_as_scikit_learn_does(tmp_path):
    rng = np.random.default_rng(0)
    scores = rng.integers(0, 30, (40, 50)).astype(float)
    cells = rng.choice(2000, 50, False, scores.ravel() / scores.sum())
    xy = 100 * np.c_[cells % 50, cells // 50] + 50
    result = run(
        "validate",
        INPUT=write_raster(tmp_path / "map.tif", scores),
        DEPOSITS=write_layer(tmp_path / "d.gpkg", points(xy)),
    )
    at_deposits = scores.ravel()[cells]
    assert result["AUC"] == pytest.approx(
        roc_auc_score(np.arange(2050) < 50, np.r_[at_deposits, scores.ravel()])
    )
    edge = np.sort(scores, axis=None)[-200]
    chance = (200 - (scores > edge).sum()) / (
        scores == edge
    ).sum()  # of a cell that ties at the edge
    assert result["CAPTURE10"] == pytest.approx(
        np.mean((at_deposits > edge) + chance * (at_deposits == edge))
    )


def test_validate_gives_geoscience_australias_auc(data):
    folder = data / "raw" / "cloncurry"
    result = run(
        "validate",
        INPUT=folder / "reference" / "PosteriorProbability.tif",
        DEPOSITS=folder / "IOCG_Deposits.shp",
    )
    assert result["AUC"] == pytest.approx(0.7145, abs=0.01)
