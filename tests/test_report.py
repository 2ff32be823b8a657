"""The report: what is on page one, and the parts that it is drawn with."""

import base64
import copy
import re
from dataclasses import replace

import matplotlib
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr
from scipy.spatial.distance import cdist, pdist
from sklearn.naive_bayes import GaussianNB

from helpers import planted
from prospectivity import prospect, read_layer
from prospectivity.core.estimators import GBDTSVM, SVM, Ensemble, MaxEnt, WeightsOfEvidence
from prospectivity.core.raster import Band, Kind, Raster, Source
from prospectivity.core.raster.aligning import native
from prospectivity.core.report.backdrop import Backdrop
from prospectivity.core.report.dossier import Dossier
from prospectivity.core.report.figures import charts
from prospectivity.core.report.figures.label_places import spread_out
from prospectivity.core.report.page import picture, write_page
from prospectivity.core.report.sections import shared as sections
from prospectivity.core.report.sections.decision import decision
from prospectivity.core.report.shading import Shading
from prospectivity.core.report.target_facts import nearest_deposits, read_targets
from prospectivity.core.runtime.progress import TableNote
from prospectivity.core.space.grid import Grid
from prospectivity.core.targets.ranking import rank_targets
from prospectivity.core.training.options import Options
from prospectivity.core.validation.verdict import Verdict
from prospectivity.core.vector import Layer, point_layer

GRID = Grid("EPSG:32633", 500_000, 5_000_000, 100, 100, 60, 60)
SCRIPT = "<script>alert(1)</script> $x_1$"


def layer(name, /, *shapes, **columns):
    geometries = [bytes(ogr.CreateGeometryFromWkt(wkt).ExportToIsoWkb()) for wkt in shapes]
    return Layer(name, GRID.crs, geometries, {k: np.array(v, object) for k, v in columns.items()})


def rectangle(left, top, right, bottom):
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    return f"POLYGON (({', '.join(f'{x} {y}' for x, y in GRID.to_crs(np.array(corners)))}))"


def page(folder, level, name="Granite"):
    rows, columns = np.indices((60, 60))
    scores = Raster.from_array(-np.hypot(rows - 20, columns - 15), GRID, [Band("score")])
    dossier = Dossier(
        faults=[layer(f"{name} faults", "LINESTRING (500000 5000000, 506000 4995000)")],
        geology=layer("geology", rectangle(0, 0, 6000, 6000), unit=[name]),
        geology_field="unit",
        deposits=layer("mines", "POINT (505550 4997950)", name=[f"{name} mine"]),
    )
    verdict = Verdict(level, "The headline.", ["The first detail.", "The second detail."])
    write_page(folder / "r.html", name, decision(verdict, scores, rank_targets(scores), dossier))
    return (folder / "r.html").read_text("utf-8")


def figures(html):
    return [base64.b64decode(svg).decode() for svg in re.findall(r'base64,([^"]+)"', html)]


def test_page_one_is_the_decision(tmp_path):
    front, rest = page(tmp_path, "good").split("</section>")
    order = ["The headline.", "The first detail.", "<img", "Geological contacts", "Granite faults"]
    places = [front.index(words) for words in [*order, "Where to look", "Granite mine"]]
    assert places == sorted(places)
    assert "The second detail." in rest and "Granite 100%" in rest


def test_a_failed_map_has_no_targets_and_says_so_on_the_map(tmp_path):
    html = page(tmp_path, "bad")
    assert "What to do instead" in html and "FAILED ITS TEST" in figures(html)[0]
    assert not re.search("Where to look|Best targets|Rank", html)
    colours = re.findall(r'class="patch" style="color: #(..)(..)(..)', html)
    assert len(colours) == 6 and all(len(set(channels)) == 1 for channels in colours)


def test_users_text_stays_text(tmp_path):
    assert "<script" not in page(tmp_path, "good", SCRIPT)
    before = dict(matplotlib.rcParams)
    curve = np.arange(3.0), np.ones(3)
    svg = base64.b64decode(picture(charts.small_curves({"<b>$a$ 断裂\x01": curve}, ""), "").svg)
    assert "&lt;b&gt;$a$ 断裂" in svg.decode() and b"\x01" not in svg
    assert dict(matplotlib.rcParams) == before


@given(st.integers(0, 1000), st.integers(1, 10), st.sampled_from([0, 5, 40, 400]))
def test_numbers_touch_neither_each_other_nor_a_target(seed, count, spread):
    rng = np.random.default_rng(seed)
    points = (rng.uniform(0, 400, 2) + rng.normal(0, spread, (count, 2))).clip(0, 400)
    discs = spread_out(points, 13, np.array([400, 400]))
    assert pdist(discs).min(initial=13) >= 13 and cdist(discs, points).min() >= 13
    assert discs.min() >= 6.5 and discs.max() <= 393.5


@given(st.integers(0, 1000), st.sampled_from([1, 2, 7, 10**6]))
def test_each_shade_holds_the_share_that_its_label_says(seed, levels):
    values = np.random.default_rng(seed).integers(levels, size=5000).astype(np.float32)
    shading = Shading.of(values)
    assert (len(shading.cuts) > 0) == (levels > 1)
    for index, label in list(enumerate(shading.labels))[1:]:
        share = 100 * np.mean(shading.classify(values) >= index)
        assert float(label[5:-1]) == pytest.approx(share, rel=0.05)


@given(st.integers(0, 1000))
def test_the_nearest_deposits_against_brute_force(seed):
    xy = np.random.default_rng(seed).uniform(0, 6000, (30, 2))
    names = np.array([str(number) for number in range(30)], object)
    dossier = Dossier(deposits=point_layer("d", GRID.to_crs(xy), GRID.crs, {"name": names}))
    [target] = read_targets(layer("t", rectangle(1000, 2000, 5000, 2200), rank=[1]), [0], GRID)
    metres = np.linalg.norm(xy - xy.clip((1000, 2000), (5000, 2200)), axis=1)
    found = nearest_deposits(target, Backdrop(dossier, GRID), 3)
    assert [deposit.metres for deposit in found[:3]] == pytest.approx(np.sort(metres)[:3])
    assert [d.metres for d in found] == pytest.approx([metres[int(d.name)] for d in found])


def test_components_are_explained_by_their_elements():
    loadings = {"Cr_ppm": 0.6, "Ni_ppm": 0.5, "MgO": 0.4, "Sr_ppm": 0.05, "Pb_ppm": -0.45}
    band = Band("PC1", Kind.COMPONENT, loadings=loadings)
    *_, table = sections.components_section([band, replace(band, kind=Kind.BALANCE)])
    assert table.rows == [("PC1", "Cr, Ni, Mg (mafic or ultramafic rock)", "Pb")]


@pytest.mark.parametrize(
    ("estimator", "present", "absent"),
    [
        (Ensemble(), ["cut into blocks", "p = ", "Fall in AUC"], ["Gini", "Non-deposits"]),
        (Ensemble(nearness=True), ["with no blocks"], ["cut into blocks"]),
        (GBDTSVM(tune=False), ["Gini importance", "kept", "Non-deposits"], ["Weights of"]),
        (WeightsOfEvidence(), ["Conditional independence"], ["Gini"]),
        (SVM(), ["Fall in AUC"], ["Gini"]),
        (MaxEnt(), ["Fall in AUC"], ["Gini"]),
        (GaussianNB(), ["GaussianNB", "Fall in AUC"], ["Gini"]),
    ],
    ids=lambda value: type(value).__name__,
)
def test_each_model_is_reported_by_what_it_declares(tmp_path, estimator, present, absent):
    inputs, report = planted(tmp_path), tmp_path / "r.html"
    evidence, deposits = native(Source(inputs["EVIDENCE"][0])), read_layer(inputs["DEPOSITS"])
    outputs = {"OUTPUT": tmp_path / "p.tif", "REPORT": report}
    prospect(evidence, deposits, estimator, outputs, Options(folds=2))
    html = re.sub('base64,[^"]+', "", report.read_text("utf-8"))
    assert [words for words in [*present, *absent] if words in html] == present


def test_a_table_in_the_log_is_a_table_in_the_report():
    notes = ["Plain.", TableNote("Counts:", ["Field", "Detected"], [["Au | ppm", "12"]])]
    assert copy.deepcopy(notes[1]) == "Counts:\nDetected | Field\n" + "\u2007" * 6 + "12 | Au | ppm"
    _, items, caption, table = sections.record(notes, [])
    assert (items.texts, caption) == (["Plain."], "Counts:")
    assert (table.header, table.rows) == (["Field", "Detected"], [["Au | ppm", "12"]])
