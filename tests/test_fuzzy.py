import re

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


def test_high_and_low_score_by_rank(tmp_path):
    rank = (A.ravel().argsort().argsort().reshape(A.shape) + 0.5) / A.size
    for row, expected in ((["high", "", ""], rank), (["low", "", 3], (1 - rank) ** 3)):
        values = overlay(tmp_path, [A], "a", MEMBERSHIPS=["a", *row])
        np.testing.assert_allclose(values, expected, atol=2e-3)


@pytest.mark.parametrize("operator", [0, 3, 4])
def test_a_weight_of_two_is_the_band_given_twice_and_of_nought_none(tmp_path, operator):
    twice = overlay(tmp_path, [A, A, B], "acb", OPERATOR=operator)
    weights = ["a", 2, "", "c", 0, ""]
    weighed = overlay(tmp_path, [A, A * B, B], "acb", OPERATOR=operator, WEIGHTS=weights)
    np.testing.assert_allclose(weighed, twice, atol=1e-6)


def test_a_group_is_averaged_before_the_operator(tmp_path):
    rows = ["a", "large", 4, 3, "b", "small", 6, 2, "c", "linear", 5, 10]
    weights = ["a", 1.5, "Trap", "b", 0.5, "trap "]
    values = overlay(tmp_path, [A, B, B], "abc", MEMBERSHIPS=rows, WEIGHTS=weights, OPERATOR=4)
    np.testing.assert_allclose(values, (3 * LARGE + SMALL) / 4 * B / 10, atol=1e-5)


def test_rock_units_take_their_scores_by_name(demo):
    units, band = demo["evidence"][1], "Units of geology (unit)"
    scores = [band, "greenstone", "0,9", band, "Granite", 0, band, "Schist", ""]
    values = read_raster(run("fuzzy", EVIDENCE=[units], UNIT_SCORES=scores)["OUTPUT"])[0]
    codes = read_raster(units)[0]  # in order of name: Gneiss, Granite, Greenstone, …
    np.testing.assert_allclose(
        values, np.select([codes == 2, codes == 3], [0, 0.9], 0.1), atol=1e-6
    )
    refused("no unit called “Basalt”", "fuzzy", EVIDENCE=[units], UNIT_SCORES=[band, "Basalt", 1])
    refused("from 0 to 1", "fuzzy", EVIDENCE=[units], UNIT_SCORES=[band, "Schist", 9])


def test_the_report_shows_which_way_each_band_was_taken(demo, tmp_path):
    report = tmp_path / "report.html"
    run("fuzzy", EVIDENCE=demo["evidence"], MEMBERSHIPS=["Cr_ppm", "small", 50, ""], REPORT=report)
    cells = "|".join(re.findall(r"<td[^>]*>(.*?)</td>", report.read_text("utf-8"), re.DOTALL))
    for row in ("Distance to faults|near|", "Au|high values|", "Cr|low values|0.5 at 50|"):
        assert row in cells
    assert "its units were given no scores" in report.read_text("utf-8")


def test_the_dialogs_default_tables_change_nothing(demo):
    from prospectivity.core.fuzzy.membership_tables import default_tables
    from prospectivity.core.raster import Source

    tables = default_tables([band for path in demo["evidence"] for band in Source(path).bands])
    filled = dict(zip(("MEMBERSHIPS", "UNIT_SCORES", "WEIGHTS"), tables))
    assert [len(rows) for rows in tables] == [4, 7, 5]
    maps = [run("fuzzy", EVIDENCE=demo["evidence"], **given)["OUTPUT"] for given in ({}, filled)]
    np.testing.assert_array_equal(*map(read_raster, maps))
