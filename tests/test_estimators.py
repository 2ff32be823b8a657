"""Each estimator against scikit-learn, a closed form, or a general-purpose optimiser."""

import warnings
from itertools import product

import numpy as np
import pytest
from scipy import optimize, special, stats
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.model_selection import GridSearchCV, cross_val_predict
from sklearn.preprocessing import OneHotEncoder
from sklearn.svm import SVC
from sklearn.utils import estimator_checks

from helpers import read_raster
from prospectivity.core import estimators as models
from prospectivity.core.estimators import GBDTSVM, MaxEnt, Stacking, maxent, tuning
from prospectivity.core.estimators.base import TrainingSet
from prospectivity.core.estimators.forest import random_forest
from prospectivity.core.estimators.gbdt_svm import LeafSpace
from prospectivity.core.estimators.svm import SVMLearner
from prospectivity.core.runtime.ranks import auc

ESTIMATORS = [kind().configured(tune=False) for kind in models.ESTIMATORS]


def name(estimator):
    return type(estimator).__name__


def two_classes(count=120, seed=0):
    """The first two of five columns tell the classes apart."""
    X = np.random.default_rng(seed).normal(size=(count, 5)).astype("f4")
    y = np.arange(count) % 2 == 0
    X[y, :2] += 1
    return X, y


def table(X, y):
    return TrainingSet(X, y, X[~y], False)


CHECKS = estimator_checks.parametrize_with_checks(ESTIMATORS)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(CHECKS.args[0], list(CHECKS.args[1]), **CHECKS.kwargs)
def test_scikit_learns_own_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("estimator", ESTIMATORS, ids=name)
def test_each_learns_through_gaps_and_categories(estimator):
    X, y = two_classes(600)
    rng = np.random.default_rng(1)
    X[:, 2] = np.where(rng.random(600) < 0.6, np.where(y, 20, 10), rng.choice([10, 20, 30], 600))
    X[rng.random(X.shape) < 0.05] = np.nan
    X[:, 4] = 7
    fitted = estimator.untuned().set_params(categorical=[2]).fit(X[:300], y[:300])
    probabilities = fitted.predict_proba(X[300:])
    assert ((probabilities >= 0) & (probabilities <= 1)).all()
    assert roc_auc_score(y[300:], probabilities[:, 1]) > 0.87


def test_auc_counts_ties_as_scikit_learn_does():
    X, y = two_classes()
    assert auc(X[:, 0].round(), y) == pytest.approx(roc_auc_score(y, X[:, 0].round()))


def test_the_forest_agrees_with_scikit_learns():
    (X, y), (new, _) = two_classes(), two_classes(2000, 1)
    theirs = RandomForestClassifier(1000, random_state=0).fit(X, y)
    forests = [random_forest(X, y, seed) for seed in range(10)]
    ours = np.mean([forest(new) for forest in forests], axis=0)
    assert np.abs(ours - theirs.predict_proba(new)[:, 1]).mean() < 0.02
    importance = np.mean([forest.gini_importance for forest in forests], axis=0)
    np.testing.assert_allclose(importance, theirs.feature_importances_, atol=0.02)


@pytest.mark.parametrize("kernel", ["rbf", "sigmoid", "linear"])
def test_the_svms_decisions_are_libsvms(kernel):
    (X, y), (new, _) = two_classes(), two_classes(3000, 1)
    machine = SVMLearner(table(X, y), 0, kernel).fit({"C": 3, "gamma": 0.02})
    expected = SVC(C=3, gamma=0.02, kernel=kernel, tol=1e-6).fit(X, y).decision_function(new)
    np.testing.assert_allclose(machine.decide(new), expected, atol=0.01)


def test_the_grid_search_picks_what_scikit_learns_does():
    X, y = two_classes()
    learner = SVMLearner(table(X, y), 0)
    grid = [{key: [value] for key, value in settings.items()} for settings in learner.grid]
    folds = tuning.stratified_folds(y, 10, 0)
    search = GridSearchCV(SVC(class_weight="balanced"), grid, scoring="roc_auc", cv=folds).fit(X, y)
    chosen = learner.grid.index(tuning.grid_search(learner, y, 0))
    assert search.cv_results_["mean_test_score"][chosen] == pytest.approx(
        search.best_score_, abs=0.003
    )


def test_distances_between_leaves_are_those_of_one_hot_vectors():
    (X, y), (new, _) = two_classes(), two_classes(300, 1)
    boosting = GradientBoostingClassifier(
        max_features="sqrt", min_samples_split=4, random_state=0
    ).fit(X, y)
    hot = OneHotEncoder().fit(boosting.apply(X)[..., 0])
    vectors = [hot.transform(boosting.apply(rows)[..., 0]) for rows in (new, X)]
    expected = euclidean_distances(*vectors, squared=True)
    np.testing.assert_array_equal(-LeafSpace.fit(X, y, 0).against(X)(new), expected)


def test_leaves_are_fitted_inside_the_tuning_folds():
    """Trees that had seen the test rows would separate even random labels perfectly."""
    X = np.random.default_rng(0).normal(size=(160, 8))
    fitted = GBDTSVM().fit(X, np.arange(160) % 2)
    assert fitted.convergence_["GBDT-SVM"][-1] < 0.7


def test_the_forest_selects_the_telling_bands():
    assert sorted(GBDTSVM(keep=2, tune=False).fit(*two_classes(300)).kept_) == [0, 1]


def test_a_stack_is_a_regression_on_out_of_fold_probabilities():
    (X, y), (new, _) = two_classes(), two_classes(200, 1)
    stack = Stacking(("RF", "SVM"), tune=False).fit(X, y)
    scaled, folds = stack.encoder_(X), tuning.stratified_folds(y, 5, 0)
    decisions = cross_val_predict(
        SVC(**stack.chosen_["SVM"]), scaled, y, cv=folds, method="decision_function"
    )
    votes = np.zeros(len(y))
    for train, test in folds:
        votes[test] = random_forest(scaled[train], y[train], 0)(scaled[test])
    held_out = np.c_[votes, stack.scorers_["SVM"].calibration(decisions[:, None])]
    scores = stack.compare(new)
    expected = (
        LogisticRegression().fit(held_out, y).predict_proba(np.c_[scores["RF"], scores["SVM"]])
    )
    np.testing.assert_allclose(scores["RF-SVM"], expected[:, 1], atol=0.005)


def test_a_stack_of_noise_never_ranks_its_own_deposits_last():
    for seed in range(6):
        X, y = np.random.default_rng(seed).normal(size=(24, 12)), np.arange(24) % 2
        assert roc_auc_score(y, Stacking(tune=False).fit(X, y).probability(X)) > 0.5


def test_maxent_reaches_the_optimum_that_lbfgs_finds():
    X, y = two_classes(800)
    ramps = maxent.Ramps.over(X[:, :3])
    features, at_deposits = ramps(X[:, :3]), ramps(X[y][:50, :3])
    means, margin = at_deposits.mean(axis=1), maxent.margins(at_deposits, ramps.kind)

    def loss(parts):
        w = parts[: len(means)] - parts[len(means) :]
        slope = features @ special.softmax(w @ features) - means
        value = special.logsumexp(w @ features) - w @ means + np.r_[margin, margin] @ parts
        return value, np.r_[margin + slope, margin - slope]

    start = np.zeros(2 * len(means))
    best = optimize.minimize(loss, start, jac=True, bounds=[(0, None)] * len(start), tol=1e-12)
    w = maxent.solve(features, means, margin, np.zeros(len(means)))
    assert loss(np.r_[np.maximum(w, 0), np.maximum(-w, 0)])[0] == pytest.approx(best.fun, abs=1e-4)


def test_maxents_cloglog_on_one_class():
    """With no penalty, the density in each class is the deposits' share over the class's size."""
    X = np.r_[[1] * 60, [0] * 40, [1] * 140, [0] * 760][:, None]
    density, cells = np.array([0.6 / 200, 0.4 / 800]), np.array([200, 800])
    entropy = -(cells * density * np.log(density)).sum()
    fitted = MaxEnt(penalty=1e-3).fit(X, np.arange(1000) < 100)
    np.testing.assert_allclose(
        fitted.probability([[1], [0]]), 1 - np.exp(-np.exp(entropy) * density), atol=1e-3
    )


def region_table(data, region):
    """A real region's cells, and the rows of its deposits."""
    from helpers import open_raster

    path = data / "regions" / region / "evidence.tif"
    bands, (west, size, _, north, _, _) = read_raster(path), open_raster(path).GetGeoTransform()
    x, y = np.loadtxt(path.with_name("deposits.csv"), delimiter=",", skiprows=1).T
    deposits = bands[:, ((north - y) // size).astype(int), ((x - west) // size).astype(int)].T
    return bands[:, np.isfinite(bands).all(axis=0)].T, np.unique(deposits, axis=0)


@pytest.mark.parametrize("region", ["sask_vms", "gawler_cu", "cloncurry_iocg", "alaska_au"])
def test_maxents_map_ranks_the_ground_as_elapids_does(data, region):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        elapid = pytest.importorskip("elapid")
        cells, deposits = region_table(data, region)
        X = np.r_[deposits, cells[np.random.default_rng(0).choice(len(cells), 5000, False)]]
        y = np.arange(len(X)) < len(deposits)
        kinds = ["linear", "quadratic", "threshold", "hinge"]
        theirs = elapid.MaxentModel(kinds, use_sklearn=True, random_state=0)
        # Maxent counts the deposits among the background; elapid leaves that to its caller.
        theirs.fit(np.r_[X, deposits], np.r_[y, np.zeros(len(deposits))].astype(int))
        expected = theirs.predict(cells)
    ours = MaxEnt(penalty=1 / theirs.estimator.C).fit(X, y).probability(cells)
    assert stats.spearmanr(ours, expected)[0] >= 0.98


@pytest.mark.parametrize(
    ("function", "best"),
    [
        (lambda p: -((p - (1.5, -2)) ** 2).sum(), (1.5, -2)),
        (lambda p: -optimize.rosen(p), (1, 1)),
        (lambda p: -(p**2 - 10 * np.cos(2 * np.pi * p)).sum(), (0, 0)),  # Rastrigin's
    ],
)
def test_the_swarm_finds_known_optima(function, best):
    found, history = tuning.particle_swarm(function, (-5, -5), (5, 5), 0, particles=30, steps=150)
    np.testing.assert_allclose(found, best, atol=0.01)
    assert history == sorted(history)


def test_the_swarm_matches_a_grid_of_as_many_evaluations_on_real_tables(data):
    leads = []
    for region in ("alaska_au", "gawler_cu", "sask_vms", "wa_au"):
        cells, deposits = region_table(data, region)
        deposits = deposits[:: len(deposits) // 100 + 1]
        X = np.r_[deposits, np.random.default_rng(0).choice(cells, len(deposits))]
        y = np.arange(len(X)) < len(deposits)
        fitted = GBDTSVM(tune=False).fit(X, y)
        learner = SVMLearner(table(fitted.encoder_(X), y), 0)
        score = tuning.objective(learner, y, 5, 0)
        grid = product(np.logspace(-1, 2.5, 10), np.logspace(-4, 0, 10))
        leads.append(
            fitted._swarm(learner)[1][-1] - max(score({"C": C, "gamma": g}) for C, g in grid)
        )
    assert np.mean(leads) >= 0
    assert min(leads) > -0.01
