import numpy as np
import pytest

from helpers import read_raster, refused, run, write_raster

A, B = np.random.default_rng(0).uniform(0, 10, (2, 20, 30)).astype("f4")
LARGE, SMALL = 1 / (1 + (A / 4) ** -3), 1 / (1 + (B / 6) ** 2)
SUM, PRODUCT = 1 - (1 - LARGE) * (1 - SMALL), LARGE * SMALL


def overlay(tmp_path, bands, names, **options):
    evidence = [write_raster(tmp_path / "e.tif", bands, names=names)]
    return read_raster(run("fuzzy", EVIDENCE=evidence, **options)["OUTPUT"])[0]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (["large", 4, 3], LARGE),
        (["Small", "4", "3,0"], 1 - LARGE),
        (["near", 5, 0.5], 1 / (1 + 0.5 * (A - 5) ** 2)),
        (["linear", 5, 4], np.interp(A, [3, 7], [0, 1])),
        (["linear", 5, -4], np.interp(A, [3, 7], [1, 0])),
    ],
)
def test_memberships(tmp_path, row, expected):
    np.testing.assert_allclose(
        overlay(tmp_path, [A], "a", MEMBERSHIPS=["a", *row]), expected, atol=1e-6
    )


@pytest.mark.parametrize(
    ("operator", "expected"),
    list(
        enumerate(
            [
                SUM**0.7 * PRODUCT**0.3,
                np.minimum(LARGE, SMALL),
                np.maximum(LARGE, SMALL),
                SUM,
                PRODUCT,
            ]
        )
    ),
)
def test_operators(tmp_path, operator, expected):
    rows = ["a", "large", 4, 3, "b", "small", 6, 2]
    values = overlay(tmp_path, [A, B], "ab", MEMBERSHIPS=rows, OPERATOR=operator, GAMMA=0.7)
    np.testing.assert_allclose(values, expected, atol=1e-5)


@pytest.mark.parametrize(
    ("name", "sign", "offset"),
    [("Au", 1, 0), ("Magnetics", 1, -50), ("Distance to faults", -1, 0), ("Au singularity", -1, 0)],
)
def test_by_default_the_best_quarter_is_above_a_half(tmp_path, name, sign, offset):
    values = overlay(tmp_path, [A + offset], [name])
    np.testing.assert_array_equal(values > 0.5, sign * A > np.quantile(sign * A, 0.75))
    assert np.median(values) == pytest.approx(0.2, abs=0.01)


def test_a_default_membership_never_vetoes_ground(tmp_path):
    values = overlay(tmp_path, [A, np.maximum(B - 8, 0)], "ab")
    assert np.corrcoef(values[B < 8], A[B < 8])[0, 1] > 0.9


def test_a_gap_takes_the_bands_median_membership(tmp_path):
    values = overlay(
        tmp_path,
        [A, np.where(A > 8, np.nan, B)],
        "ab",
        MEMBERSHIPS=["a", "large", 4, 3],
        OPERATOR=4,
    )
    np.testing.assert_allclose(values[A > 8], 0.2 * LARGE[A > 8], atol=0.005)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (["z", "large"], "no band called “z”"),
        (["a", "huge"], "large, small"),
        (["a", "large", "lots"], "lots"),
    ],
)
def test_bad_rows_are_named(tmp_path, row, message):
    refused(message, "fuzzy", EVIDENCE=[write_raster(tmp_path / "a.tif", A)], MEMBERSHIPS=row)


def test_it_feeds_classes_targets_and_validation(demo):
    favour = run("fuzzy", EVIDENCE=demo["evidence"])["OUTPUT"]
    assert np.nanmax(read_raster(run("fractalclasses", INPUT=favour)["OUTPUT"])) == 4
    assert run("targets", INPUT=favour)["OUTPUT"].featureCount() > 3
    assert run("validate", INPUT=favour, DEPOSITS=demo["deposits"])["AUC"] > 0.8
