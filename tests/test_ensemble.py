"""The ensemble's parts against brute force, and its map against what it promises."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from prospectivity.benchmarks import trials
from prospectivity.core.errors import UserError
from prospectivity.core.estimators import Ensemble, Stacking, WeightsOfEvidence
from prospectivity.core.estimators.leaving_out import Lattice
from prospectivity.core.estimators.oblivious import Panels
from prospectivity.core.raster import Band, Raster
from prospectivity.core.runtime.files import scratch
from prospectivity.core.runtime.ranks import rank_among, resample
from prospectivity.core.training.familiarity import carried_to, familiarity
from prospectivity.core.training.normal_scores import ScoreLookup, score_curve
from prospectivity.core.training.options import Options
from prospectivity.core.validation.study import study
from prospectivity.core.vector import point_layer

GRID = trials.GRID
SEEDS = st.integers(0, 10**6)


def trained(evidence, deposits, model=None, **options):
    """The study, and its map."""
    with scratch() as folder:
        options = Options(**{"folds": 0, **options})
        result = study(evidence, deposits, model or Ensemble(), options, folder, False)
        return result, result.model.probability(result.features).to_array()[0]


def district(seed, signal):
    trial = trials.clustered(np.random.default_rng(seed), signal)
    return trial.evidence, trial.deposits


@given(SEEDS)
def test_trees_score_as_a_plain_walk_down_them_does(seed):
    rng = np.random.default_rng(seed)
    deposits, cells, new = (rng.normal(size=(5, n)).astype("f4") for n in (20, 200, 10))
    new[rng.random(new.shape) < 0.2] = np.nan
    panels = Panels.grow(deposits + 1, cells, rng.random((3, 20)), 2, rng)
    expected = np.zeros((3, 2, 10))
    for at in np.ndindex(expected.shape):
        tree, leaf = at[:2], 0
        for column, cut, gap in zip(
            panels.columns[tree], panels.thresholds[tree], panels.gap_answers[tree]
        ):
            value = new[column, at[2]]
            leaf = 2 * leaf + int(gap if np.isnan(value) else value > cut)
        expected[at] = panels.leaves[tree][leaf] / 2**18
    np.testing.assert_allclose(
        panels(new, np.arange(10), np.arange(3), True), expected.mean(axis=1)
    )


@given(SEEDS)
def test_no_deposit_has_much_say_in_its_own_score_and_there_are_no_seams(seed):
    rng = np.random.default_rng(seed)
    deposits = rng.uniform(0, 10_000, (80, 2))
    lattice, seen = Lattice.over(deposits, 10_000, rng)

    def say(xy):
        squares, shares = lattice.squares(xy)
        result = np.zeros((len(seen), len(xy)))
        for place, square in enumerate(squares):
            result[lattice.panels(square), place] = shares[:, place]
        return result

    np.testing.assert_allclose(say(deposits).sum(axis=0), 1, atol=1e-5)
    assert (say(deposits) * seen).sum(axis=0).mean() < 0.03  # of the say that it has elsewhere
    path = np.linspace(*deposits[:2], 4000)  # in steps of under a 200th of the spacing
    assert np.abs(np.diff(say(path))).max() < 0.01


@given(SEEDS, st.floats(0.1, 2), st.sampled_from([0, 50_000]))
def test_the_table_of_scores_is_the_curve(seed, skew, base):
    values = (base + 100 * np.random.default_rng(seed).lognormal(0, skew, 3000)).astype("f4")
    curve = score_curve(values, False)
    errors = ScoreLookup(curve, False)(values)[0] - np.interp(values, curve[0], curve[1])
    assert np.quantile(np.abs(errors), 0.95) < 0.03


@given(SEEDS, st.integers(1, 200))
def test_resampling_is_in_proportion(seed, count):
    rng = np.random.default_rng(seed)
    weights = rng.lognormal(size=30) * (rng.random(30) < 0.8)
    drawn = np.bincount(resample(weights, count, rng), minlength=30)
    assert np.abs(drawn - count * weights / weights.sum()).max() < 1


def test_known_deposits_are_neither_raised_nor_sunk_by_unrelated_evidence():
    def ranks(model, seeds):
        runs = (trained(*district(seed, False), model) for seed in seeds)
        return np.concatenate(
            [rank_among(m.flat[s.ground.numbers[s.ground.deposit]], m.ravel()) for s, m in runs]
        )

    assert 0.05 < np.mean(ranks(Ensemble(), range(8)) > 0.9) < 0.25
    assert np.mean(ranks(Ensemble(nearness=True), range(2)) > 0.9) > 0.8


@pytest.mark.parametrize("model", [Ensemble(), WeightsOfEvidence(), Stacking(tune=False)], ids=str)
def test_deposits_count_by_their_weight(model):
    rng = np.random.default_rng(0)
    bands = rng.normal(size=(2, *GRID.whole.shape)).astype("f4")
    cells = np.concatenate([rng.choice(np.flatnonzero(b > 1.5), 40, False) for b in bands])
    evidence = Raster.from_array(bands, GRID, [Band("a"), Band("b")])

    def mapped(*tonnes):
        columns = {"tonnes": np.repeat(tonnes, 40)}
        deposits = point_layer("d", GRID.to_crs(GRID.positions(cells)), GRID.crs, columns)
        return trained(evidence, deposits, model, deposit_weight="tonnes" * any(tonnes))[1]

    for first, tonnes in enumerate([(50.0, 1.0), (1.0, 50.0)]):
        scores = mapped(*tonnes)
        assert scores[bands[first] > 1.5].mean() > scores[bands[1 - first] > 1.5].mean() + 0.2
    np.testing.assert_array_equal(mapped(7.0, 7.0), mapped(0.0, 0.0))
    with pytest.raises(UserError, match="none below 0"):
        mapped(-1.0, 5.0)


def test_several_draws_of_non_deposits_steady_the_map():
    def likeness(draws):
        model = Stacking(["RF"], tune=False)
        maps = [trained(*district(0, True), model, draws=draws, seed=s)[1] for s in (1, 2)]
        return stats.spearmanr(maps[0].ravel(), maps[1].ravel())[0]

    assert 1 - likeness(5) < (1 - likeness(1)) / 2


def test_closeness_to_deposits_is_validated_among_them_and_is_never_carried():
    here, there = district(0, False), district(1, False)
    result = trained(*here, Ensemble(nearness=True), folds=3)[0]
    assert result.validation.among_known
    assert result.skill.auc > 0.75
    assert "only closeness" in result.verdict.headline
    assert carried_to(result.model, here[0]) is result.model
    assert not carried_to(result.model, there[0]).estimator.looks_near_deposits


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda gold: gold * 1000, "“b0” runs from"),
        (lambda gold: gold / 1000, "“b0” runs from"),
        (lambda gold: gold * np.nan, "“b0” has no values"),
    ],
)
@pytest.mark.parametrize("skewed", [False, True])
def test_a_band_in_other_units_or_empty_is_refused(change, message, skewed):
    evidence, deposits = district(0, True)
    values = np.exp(2 * evidence.to_array()) if skewed else evidence.to_array()
    evidence = Raster.from_array(values.copy(), GRID, evidence.bands)
    model = trained(evidence, deposits, WeightsOfEvidence())[0].model
    values[0] = change(values[0])
    with pytest.raises(UserError, match=message):
        familiarity(model, Raster.from_array(values, GRID, evidence.bands))


def test_the_share_of_unfamiliar_ground_is_measured():
    evidence, deposits = district(0, True)
    model, values = trained(evidence, deposits)[0].model, evidence.to_array()
    values[2, :30] += 10
    found = familiarity(
        model, replace(evidence, read=Raster.from_array(values, GRID, evidence.bands).read)
    )
    assert found.unfamiliar == pytest.approx(0.25, abs=0.03)
    assert found.beyond["b2"] == pytest.approx(0.25, abs=0.03)


def test_the_surveyed_third_leads_the_map_only_if_its_survey_says_something():
    def share_of_best_tenth(signal):
        districts = (trials.partial_coverage(np.random.default_rng(s), signal) for s in range(6))
        maps = [trained(one.evidence, one.deposits)[1] for one in districts]
        return np.mean([np.mean(np.nonzero(m > np.quantile(m, 0.9))[1] < 40) for m in maps])

    assert share_of_best_tenth(False) < 0.55
    assert share_of_best_tenth(True) > 0.75
