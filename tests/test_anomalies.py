import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from helpers import column, points, rows, run, write_layer
from prospectivity.core.assays.importing import import_assays
from prospectivity.core.assays.sample_layers import grid_of_samples
from prospectivity.core.assays.survey import Survey, read_survey
from prospectivity.core.geochemistry.anomalies import find_anomalies


def threshold(values):
    logs = np.log(values)
    return np.exp(np.median(logs) + 2 * stats.median_abs_deviation(logs, scale="normal"))


def survey_of(xy, values, below=None):
    logs, below = np.log([values], dtype="f4"), {} if below is None else {"Au": below}
    return Survey("", xy, np.arange(len(xy)), ["Au"], logs, True, below=below)


def test_samples_above_the_median_plus_two_mads_are_listed_with_their_elements(tmp_path):
    rng = np.random.default_rng(0)
    xy, (gold, copper) = rng.uniform(0, 9000, (400, 2)), rng.lognormal(2, 0.7, (2, 400))
    gold[7], copper[7] = 100, 900
    columns = {"id": np.arange(400), "Au_ppb": gold, "Cu <b>$x$": copper}
    samples = write_layer(tmp_path / "a.gpkg", points(xy), columns)
    report = tmp_path / "report.html"
    found = rows(run("anomalies", INPUT=samples, FIELDS=list(columns)[1:], REPORT=report)["OUTPUT"])
    contrast = np.maximum(gold / threshold(gold), copper / threshold(copper))
    assert [row["id"] for row in found] == np.argsort(-contrast)[: (contrast > 1).sum()].tolist()
    assert found[0]["elements"].startswith("Cu") and found[0]["elements"].endswith(", Au")
    assert (found[0]["anomalies"], found[0]["Au_ppb"]) == (2, 100)
    assert found[0]["contrast"] == pytest.approx(contrast[7], rel=1e-3)
    page = report.read_text("utf-8")
    assert f">{threshold(gold):.3g}<" in page and "<b>" not in page
    assert page.count("<img") == 2


@given(st.integers(0, 10**6), st.sampled_from([1e-4, 1e3]))
def test_the_unit_does_not_matter(seed, factor):
    rng = np.random.default_rng(seed)
    xy, values = rng.random((200, 2)), rng.lognormal(0, 1, 200)
    one, other = (find_anomalies(survey_of(xy, values * f)).strength for f in (1, factor))
    np.testing.assert_allclose(one, other, rtol=1e-4)


def test_mostly_undetected_gold_flags_its_top_and_never_a_limit():
    rng = np.random.default_rng(0)
    values = rng.lognormal(0, 1, 1000)
    below = values < 2
    values[below], values[:3], below[:3] = 1, 500, True  # three of "<1000"
    anomalies = find_anomalies(survey_of(rng.uniform(0, 1e5, (1000, 2)), values, below))
    expected = (values > np.percentile(values, 97.725)) & ~below
    np.testing.assert_array_equal(anomalies.strength[0] > 0, expected)
    assert anomalies.backgrounds["Au"].below == below.sum()


def test_precision_is_the_duplicates_coefficient_of_variation():
    rng = np.random.default_rng(0)
    xy, values = rng.uniform(0, 1e5, (300, 2)), rng.lognormal(0, 1, 300)
    xy[250:], values[250:] = xy[:50], values[:50] * rng.lognormal(0, 0.2, 50)
    xy[275:] += 0.5
    pairs = np.array([values[:50], values[250:]])
    background = find_anomalies(survey_of(xy, values)).backgrounds["Au"]
    assert background.duplicates == 50
    expected = np.sqrt(np.mean(pairs.var(axis=0, ddof=1) / pairs.mean(axis=0) ** 2))
    assert background.precision == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("values", [[5], [5, 5, 5], ["<1", "<1", "<1", "2"], [*range(1, 30)]])
def test_a_few_samples_on_a_line_get_a_report(tmp_path, values):
    xy = [(0, 100 * n) for n in range(len(values))]
    samples = write_layer(tmp_path / "a.gpkg", points(xy), {"Au": values})
    result = run("anomalies", INPUT=samples, FIELDS="Au", REPORT=tmp_path / "report.html")
    assert column(result["OUTPUT"], "Au") == ["2"] * ("2" in values)
    assert "<img" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize("limits", [[0], [2], [0.5, 3]])
def test_values_below_detection_are_still_known_after_an_import(tmp_path, limits):
    rng = np.random.default_rng(0)
    values, limit = rng.lognormal(0.5, 1, 600).round(2), rng.choice(limits, 600)
    cells = [f"<{low}" if value < low else value for value, low in zip(values, limit)]
    lines = [f"{500_000 + 9 * n},{5_000_000 + n % 50 * 90},{cell}" for n, cell in enumerate(cells)]
    (table := tmp_path / "a.csv").write_text("\n".join(["x,y,Au_ppb", *lines]), "utf-8")
    layer = import_assays(table, "EPSG:32633").points
    anomalies = find_anomalies(read_survey(layer, grid_of_samples(layer)))
    assert anomalies.backgrounds["Au_ppb"].below == (values < limit).sum()
