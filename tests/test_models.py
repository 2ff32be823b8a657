"""What the model algorithms draw, learn and map."""

import numpy as np
import pytest
from scipy import ndimage, special, stats
from scipy.spatial.distance import cdist

from helpers import (
    NORTH,
    WEST,
    column,
    line,
    planted,
    points,
    read_raster,
    refused,
    rows,
    run,
    smooth_noise,
    write_layer,
    write_raster,
)
from prospectivity import read_layer
from prospectivity.core.estimators import WeightsOfEvidence
from prospectivity.core.raster import Source
from prospectivity.core.raster.aligning import native
from prospectivity.core.training.cell_table import CellTable
from prospectivity.core.training.context import Context

MODELS = ["ensemble", "stacking", "gbdtsvm", "weights"]


def places(features):
    return np.array(
        [(p.x() - WEST, NORTH - p.y()) for p in (row["geometry"].asPoint() for row in features)]
    )


def mapped(algorithm, **parameters):
    return read_raster(run(algorithm, FOLDS=0, TUNE=False, **parameters)["OUTPUT"])[0]


def test_non_deposits_keep_every_rule(tmp_path):
    inputs = planted(tmp_path, count=30)
    fault = write_layer(tmp_path / "fault.gpkg", [line((3000, -100), (3000, 8000))])
    north = write_raster(tmp_path / "north.tif", np.indices((70, 80))[0] < 50)
    rules = {"BUFFER": 500, "RATIO": 3, "AVOID": fault, "AVOID_DISTANCE": 1000, "ALLOWED": north}
    result = run("samples", NON_DEPOSITS="memory:", **rules, **inputs)
    drawn, table = places(rows(result["NON_DEPOSITS"])), rows(result["OUTPUT"])
    assert np.bincount([row["label"] for row in table]).tolist() == [90, 30]
    assert cdist(drawn, places(rows(inputs["DEPOSITS"]))).min() >= 500
    assert (np.abs(drawn[:, 0] - 3000) >= 1000).all()
    assert (drawn[:, 1] < 5000).all()
    across, down = (places(table) // 100).astype(int).T
    np.testing.assert_array_equal(
        [row["b3"] for row in table], read_raster(inputs["EVIDENCE"][0])[3, down, across]
    )


@pytest.mark.parametrize("algorithm", ["samples", "stacking", "gbdtsvm"])
def test_a_buffer_that_leaves_no_room(tmp_path, algorithm):
    refused("room for only 0 non-deposits.*50 km", algorithm, BUFFER=50_000, **planted(tmp_path))


@pytest.mark.parametrize("algorithm", MODELS)
def test_given_non_deposits_replace_drawn_ones(tmp_path, algorithm):
    inputs = planted(tmp_path)
    b4 = read_raster(inputs["EVIDENCE"][0])[4]
    down, across = np.divmod(np.argsort(b4, axis=None)[-400::5], 80)
    barren = write_layer(tmp_path / "barren.gpkg", points(100 * np.c_[across, down] + 50))
    probability = mapped(algorithm, NON_DEPOSITS=barren, **inputs)
    assert probability[b4 > 1.6].mean() < probability[b4 < 0].mean() - 0.2


@pytest.mark.parametrize("algorithm", MODELS)
def test_a_gap_is_mapped_but_not_learned(tmp_path, algorithm):
    """A survey was flown only over the west, where all the deposits are. Both bands are noise."""
    rng = np.random.default_rng(0)
    whole, flown = rng.normal(size=(2, 60, 80))
    flown[:, 40:] = np.nan
    evidence = [write_raster(tmp_path / f"{n}.tif", band) for n, band in enumerate((whole, flown))]
    deposits = write_layer(tmp_path / "d.gpkg", points(rng.uniform(0, (4000, 6000), (150, 2))))
    probability = mapped(
        algorithm, EVIDENCE=evidence[1:] + evidence[:1], GRID=evidence[0], DEPOSITS=deposits
    )
    assert np.isfinite(probability).all()
    assert probability[:, 40:].mean() > 0.5 * probability[:, :40].mean()


@pytest.mark.parametrize("algorithm", MODELS)
def test_one_band_beside_a_constant_one_of_the_same_name(tmp_path, algorithm):
    inputs = planted(tmp_path)
    b0 = read_raster(inputs["EVIDENCE"][0])[0]
    inputs["EVIDENCE"] = [write_raster(tmp_path / "twins.tif", [b0 * 0, b0], names=["Au", "Au"])]
    probability = mapped(algorithm, **inputs)
    assert probability[b0 > 1].mean() > probability[b0 < -1].mean() + 0.15


@pytest.mark.parametrize("algorithm", MODELS)
def test_codes_are_learned_as_categories(tmp_path, algorithm):
    rng = np.random.default_rng(0)
    codes = rng.integers(1, 13, (12, 16)).repeat(5, axis=0).repeat(5, axis=1)
    hosts = np.isin(codes, (3, 8))
    down, across = np.divmod(rng.choice(np.flatnonzero(hosts), 60, False), 80)
    deposits = write_layer(tmp_path / "d.gpkg", points(100 * np.c_[across, down] + 50))
    evidence = [write_raster(tmp_path / "rock.tif", codes)]
    probability = mapped(algorithm, EVIDENCE=evidence, CATEGORICAL="rock", DEPOSITS=deposits)
    assert np.quantile(probability[hosts], 0.1) > np.quantile(probability[~hosts], 0.9)


def test_context_is_a_gaussian_mean_over_the_cells_with_data(tmp_path):
    field = smooth_noise(np.random.default_rng(0), (150, 300), 5).astype("f4")
    field[40:70, 100:130] = np.nan
    known = ~np.isnan(field)
    evidence = native(Source(write_raster(tmp_path / "a.tif", field)))
    deposits = write_layer(tmp_path / "d.gpkg", points([(n * 900, 50) for n in range(9)]))
    context = Context.fit(CellTable.sample(evidence, read_layer(deposits)))
    features = context.features(evidence, tmp_path)
    scores = np.zeros(field.shape)
    scores[known] = special.ndtri(
        np.clip((stats.rankdata(field[known]) - 0.5) / known.sum(), 5e-4, 1 - 5e-4)
    )
    standard = np.nan_to_num((field - np.nanmean(field)) / np.nanstd(field))

    def mean(values, sigma):
        total, cover = (
            ndimage.gaussian_filter(v * 1.0, sigma, mode="constant") for v in (values, known)
        )
        return total / np.maximum(cover, 1e-9)

    def spread(values, sigma):
        return np.sqrt(np.abs(mean(values**2, sigma) - mean(values, sigma) ** 2))

    expected = (
        field,
        mean(scores, 2) - mean(scores, 6),
        spread(standard, 2),
        spread(scores, 12),
        mean(scores, 12),
        mean(scores, 30),
        ndimage.maximum_filter(np.where(known, scores, -9), 5, mode="constant", cval=-9),
        mean(scores, 2) - mean(scores, 30),
    )
    errors = np.abs(features.read(evidence.grid.whole) - np.array(expected))[:, known]
    # The wide means are made on coarse cells, which shows at the very edge of the data.
    assert np.quantile(errors, 0.999) < 0.07
    assert errors.max() < 0.15


def test_nearness_raises_the_ground_between_camps_deposits(tmp_path):
    rng = np.random.default_rng(0)
    evidence = [write_raster(tmp_path / "noise.tif", rng.normal(size=(80, 80)))]
    deposits = write_layer(tmp_path / "d.gpkg", points(rng.normal(2000, 700, (40, 2))))
    without, near = (
        mapped("ensemble", EVIDENCE=evidence, DEPOSITS=deposits, NEARNESS=on)
        for on in (False, True)
    )
    gain = special.logit(near) - special.logit(without)
    assert gain[13:27, 13:27].min() > 0 > gain[55:, 55:].max()


def test_novelty_marks_ground_unlike_the_training_area_and_spread_is_a_deviation(tmp_path):
    from helpers import box

    inputs = planted(tmp_path, count=90)
    bands = read_raster(inputs["EVIDENCE"][0])
    bands[2, :, 70:] += 12
    inputs["EVIDENCE"] = [write_raster(tmp_path / "shifted.tif", bands)]
    west = write_layer(tmp_path / "west.gpkg", [box(0, 0, 6000, 7000)])
    result = run(
        "ensemble",
        FOLDS=0,
        TRAINING_AREA=west,
        NOVELTY=tmp_path / "n.tif",
        SPREAD=tmp_path / "s.tif",
        **inputs,
    )
    novelty, spread = read_raster(result["NOVELTY"])[0], read_raster(result["SPREAD"])[0]
    assert (novelty[:, :60] <= 1).mean() == pytest.approx(0.96, abs=0.03)
    assert novelty[:, 70:].min() > 3
    assert 0 < spread.min() < spread.max() <= 0.5


def test_weights_follow_bonham_carters_formulas(tmp_path):
    pattern = (np.indices((40, 50))[1] < 10).astype(float)  # 400 of 2,000 cells
    level = np.indices((40, 50))[0] * 1.0
    level[:, 45:] = np.nan
    xy = [(50 + 100 * (n % 10), 50 + 100 * (n // 10)) for n in range(30)] + [
        (2050 + 100 * n, 250) for n in range(10)
    ]
    evidence = [write_raster(tmp_path / "e.tif", [pattern, level], names=["pattern", "level"])]
    result = run(
        "weights",
        EVIDENCE=evidence,
        DEPOSITS=write_layer(tmp_path / "d.gpkg", points(xy)),
        FOLDS=0,
        TABLE="memory:",
    )
    table = {(row["band"], row["class"]): row for row in rows(result["TABLE"])}
    plus, minus = np.log((30 / 40) / (370 / 1960)), np.log((10 / 40) / (1590 / 1960))
    expected = [
        plus,
        minus,
        plus - minus,
        (plus - minus) / np.sqrt(1 / 30 + 1 / 370 + 1 / 10 + 1 / 1590),
    ]
    assert [
        table["pattern", "1"][key] for key in ("w_plus", "w_minus", "contrast", "studentised")
    ] == pytest.approx(expected)
    [low] = [row for (band, label), row in table.items() if band == "level" and label[0] == "≤"]
    assert low["w_plus"] > 2  # low values are the favourable ones
    probability = read_raster(result["OUTPUT"])[0]
    assert probability[0, 0] == pytest.approx(special.expit(plus + low["w_plus"]))
    assert probability[0, 47] == pytest.approx(special.expit(minus))  # the gap weighs nothing


def test_a_repeated_band_fails_the_test_of_independence():
    rng = np.random.default_rng(0)
    X = (rng.random((50_000, 2)) < 0.2).astype("f4")
    y = rng.random(50_000) < 0.001 * 6 ** X.sum(axis=1)
    tests = [
        WeightsOfEvidence(discount=False).fit(table, y).independence(table, len(y), y.sum())
        for table in (X, X[:, [0, 0, 1]])
    ]
    assert [test.holds for test in tests] == [True, False]
    assert tests[0].predicted == pytest.approx(y.sum(), rel=0.05)


def test_weights_match_geoscience_australias(data):
    folder = data / "raw" / "cloncurry"
    maps = sorted((folder / "binary").glob("*.tif"))
    result = run(
        "weights", EVIDENCE=maps, DEPOSITS=folder / "IOCG_Deposits.shp", FOLDS=0, TABLE="memory:"
    )
    published = np.concatenate(
        [
            np.loadtxt(
                path.with_name(f"{path.stem}_CT.csv"), delimiter=",", skiprows=1, usecols=(6, 8, 10)
            )
            for path in maps
        ]
    )
    ours = np.transpose([column(result["TABLE"], key) for key in ("w_plus", "w_minus", "contrast")])
    np.testing.assert_allclose(ours, published, atol=0.06)
