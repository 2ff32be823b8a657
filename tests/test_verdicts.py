"""A seeded part of the benchmark that tries to fool the verdict."""

import numpy as np
import pytest
from test_validation import metrics

from helpers import planted, read_raster, run, write_raster
from prospectivity.benchmarks.trials import KINDS
from prospectivity.benchmarks.verdicts import tried
from prospectivity.core.estimators import WeightsOfEvidence
from prospectivity.core.runtime.ranks import rank_among


@pytest.mark.slow
@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "dumps_gridded_elsewhere"])
def test_noise_is_called_bad_and_a_planted_signal_is_not(kind):
    levels = [tried(kind, seed).verdict.level for seed in range(4)]
    assert levels.count("bad") >= 3
    levels = [tried(kind, seed, signal=True).verdict.level for seed in range(6)]
    assert levels.count("bad") <= 2  # under infill, one real control in five is missed


@pytest.mark.parametrize("seed", range(2))
def test_dumps_that_were_gridded_elsewhere_are_never_good(seed):
    verdict = tried("dumps_gridded_elsewhere", seed).verdict
    assert verdict.level != "good" and "own cells" in verdict.headline + verdict.details[0]


def test_the_verdict_does_not_depend_on_the_outputs(tmp_path):
    inputs = {**planted(tmp_path), "FOLDS": 3}
    scores, full = metrics("ensemble", tmp_path, **inputs)
    bare = run("ensemble", **inputs)
    assert (bare["AUC"], bare["CAPTURE10"]) == (full["AUC"], full["CAPTURE10"])
    assert all(text in bare["log"] for text in scores["verdict"]["details"])
    assert scores["verdict"]["headline"] in bare["log"]
    assert scores["p_value"] == 1 / (scores["decoys"] + 1) <= 0.05


def test_copies_of_the_main_control_are_one_group_that_comes_first(tmp_path):
    inputs = planted(tmp_path, count=100)
    bands = read_raster(inputs["EVIDENCE"][0])
    copies = bands[0] + np.random.default_rng(1).normal(0, 0.3, (6, *bands[0].shape))
    names = [*(f"copy{n}" for n in range(6)), "b2", "b3"]
    inputs["EVIDENCE"] = [write_raster(tmp_path / "e.tif", [*copies, *bands[2:4]], names=names)]
    scores = metrics("ensemble", tmp_path, **inputs)[0]
    first, importance = scores["groups"][0], scores["models"]["Ensemble"]["importance"]
    assert first["bands"] == names[:6]
    assert first["importance"] > 0.15
    assert sum(importance[name] for name in names[:6]) == pytest.approx(first["importance"])


def test_weights_count_copies_once_and_never_tie_at_one():
    rng = np.random.default_rng(0)
    X = (rng.random((20_000, 40)) < 0.3).astype("f4")
    X[:100] = rng.random((100, 40)) < 0.9
    y = np.arange(len(X)) < 100
    few, copied = X[:, :2], X[:, [0] * 20 + [1]]
    np.testing.assert_allclose(
        *(WeightsOfEvidence().fit(t, y).probability(t) for t in (few, copied)), atol=1e-4
    )
    fitted = WeightsOfEvidence().fit(X, y)
    odds = sum(band(values)[0] for band, values in zip(fitted.bands_, X[:100].T))
    stored = fitted.probability(X[:100]).astype("f4")
    assert np.median(odds) > 17  # where a plain sigmoid is 1 in single precision
    np.testing.assert_allclose(rank_among(stored, stored), rank_among(odds, odds), atol=0.02)
