"""The target sheets, on a small map whose every fact can be worked out by hand."""

import json
import shutil
import subprocess
import threading

import numpy as np
import pytest
from osgeo import gdal
from qgis import core as q
from qgis.PyQt.QtCore import QCoreApplication, QThread
from qgis.PyQt.QtGui import QFont, QFontMetrics
from qgis.PyQt.QtXml import QDomDocument

from helpers import NORTH, WEST, Log, box, line, points, refused, run, write_layer, write_raster
from prospectivity.core.raster import Source
from prospectivity.core.raster.aligning import native
from prospectivity.core.report.dossier import Dossier
from prospectivity.core.report.sheets import compose_sheets
from prospectivity.core.runtime.gdal_errors import gdal_errors
from prospectivity.core.targets.ranking import rank_targets
from prospectivity.core.vector import Layer
from prospectivity.provider.atlas import main_thread
from prospectivity.provider.atlas.printing import print_sheets

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler's pdftotext")
FORMULA = "[% 6*7*1000+1 %]"  # 42001, if it were run


def pages(path):
    """Each page's text, with single spaces."""
    text = subprocess.check_output(["pdftotext", "-layout", str(path), "-"], encoding="utf-8")
    return [" ".join(page.replace("\u200b", "").split()) for page in text.split("\f")[:-1]]


def district(folder, verdict="good", name="Old Glory", unit="Granite"):
    """Target 1 is a square of 1 km, three quarters of it on granite. Target 2 is half as large."""
    fields = {
        "rank": [2, 1],
        "max_score": [0.8, 0.9],
        "stability": [0.4, 0.85],
        "verdict": [verdict] * 2,
        "reasons": ["near the fault, in Au", f"As high; {name} is near"],
        "strengths": ["0.9", "0.6; 0.25"],
        "elements": ["Au", "As"],
        "peak_x": [WEST + 4250, WEST + 1500],
        "peak_y": [NORTH - 4250, NORTH - 1500],
    }
    outlines = [box(4000, 4000, 5000, 4500), box(1000, 1000, 2000, 2000)]
    xy = np.mgrid[250:6000:500, 250:6000:500].reshape(2, -1).T
    gold = np.where((xy == (1250, 1750)).all(axis=1), 1234, 5 + np.arange(len(xy)) % 3)
    copper = np.where((xy == (4250, 4250)).all(axis=1), 2.5, 0.01 + np.arange(len(xy)) % 5 / 100)
    rocks = [box(0, 0, 1750, 6000), box(1750, 0, 6000, 6000)]
    return {
        "TARGETS": write_layer(folder / "targets.gpkg", outlines, fields),
        "INPUT": write_raster(folder / "score.tif", np.random.default_rng(0).random((60, 60))),
        "LAYERS": [
            write_layer(folder / "map.gpkg", rocks, {"unit": [unit, "Schist"]}),
            write_layer(folder / "faults.gpkg", [line((0, 0), (6000, 5000))]),
        ],
        "SAMPLES": write_layer(folder / "s.gpkg", points(xy), {"Au_ppb": gold, "Cu_pct": copper}),
        "DEPOSITS": write_layer(
            folder / "mines.gpkg",
            points([(1500, 500), (4500, 4250), (2900, 1500)]),
            {"kind": ["Au", "Au", "Cu"], "name": [name, "Deep Six", "Copper Hill"]},
        ),
        "OUTPUT": folder / "sheets.pdf",
    }


def test_each_sheet_gives_its_own_targets_facts(tmp_path):
    first, one, two = pages(run("sheets", TITLE="Red Creek", **district(tmp_path))["OUTPUT"])
    for text in ("Red Creek", "passed its test", "The best 2 of 2 targets", "Best 1%", "faults"):
        assert text in first
    for text in (
        *(
            "Target 1",
            "Samples in the target: 4",
            "501000",
            "New ground",
            "501500, 4998500",
            "45.1400, 15.0191",
            "Area 1 km²",
        ),
        *("75% Granite", "25% Schist", "Au 1,230 ppb 6 ppb top 0.7%"),
        *("Old Glory 500 m north", "Copper Hill 900 m east", "60% As high", "25% Old", "85%"),
    ):
        assert text in one
    for text in ("Target 2", "in it: 1", "100% Schist", "Cu 2.5 %", "Deep Six inside", "40%"):
        assert text in two
    assert two.index("Au 7 ppb") < two.index("Cu 2.5 %")  # Au is in the reasons
    assert "As high" not in two and "25% Old" not in two


def test_the_count_and_the_filter_and_no_optional_input(tmp_path):
    inputs = district(tmp_path)
    _, sheet = pages(run("sheets", COUNT=1, DEPOSIT_FILTER="kind = 'Au'", **inputs)["OUTPUT"])
    assert "Old Glory" in sheet and "Copper Hill" not in sheet
    bare = write_layer(tmp_path / "bare.gpkg", [box(0, 0, 900, 900)], {"rank": [7]})
    run("sheets", TARGETS=bare, INPUT=inputs["INPUT"], OUTPUT=inputs["OUTPUT"])
    first, sheet = pages(inputs["OUTPUT"])
    assert "no verdict" in first and "Target 7" in sheet and "New ground" not in sheet


def test_ground_with_occurrences_that_the_filter_left_out_is_not_called_new(tmp_path):
    fields = {"rank": [1], "known_deposits": [1]}
    copper = write_layer(tmp_path / "t.gpkg", [box(2500, 1000, 3500, 2000)], fields)
    inputs = {**district(tmp_path), "TARGETS": copper, "DEPOSIT_FILTER": "kind = 'Au'"}
    assert "Occurrences of other kinds in it: 1" in pages(run("sheets", **inputs)["OUTPUT"])[1]


def test_a_failed_map_says_so_on_every_page(tmp_path):
    for page in pages(run("sheets", **district(tmp_path, "bad"))["OUTPUT"]):
        assert "Do not choose ground by it" in page and "FAILED ITS TEST" in page
        assert "Best targets" not in page


def test_a_chinese_title_is_printed(tmp_path):
    if not QFontMetrics(QFont()).inFontUcs4(ord("矿")):
        pytest.skip("this machine has no Chinese font")
    every = pages(run("sheets", TITLE="北部银矿", **district(tmp_path))["OUTPUT"])
    assert all("北部银矿" in page.replace(" ", "") for page in every)


def test_users_text_stays_text(tmp_path):
    inputs = district(tmp_path, name=FORMULA, unit=FORMULA)
    inputs["LAYERS"][1] = q.QgsVectorLayer(inputs["LAYERS"][1], "[% 42000+1 %]")
    title = f"<b>Cerro Ñandú</b> $CURRENT_DATE {FORMULA}"
    every = pages(run("sheets", TITLE=title, **inputs)["OUTPUT"])
    assert not any("42001" in page for page in every)
    assert all(title.replace(" ", "") in page.replace(" ", "") for page in every)
    assert f"{FORMULA} 500 m north" in every[1] and "42000+1" in every[1]


@pytest.mark.parametrize("suffix", ["shp", "geojson"])
def test_targets_in_another_format_and_crs_give_the_same_sheet(tmp_path, suffix):
    inputs, moved = district(tmp_path), str(tmp_path / f"moved.{suffix}")
    with gdal_errors("test"):
        gdal.VectorTranslate(moved, inputs["TARGETS"], dstSRS="EPSG:4326")
    sheet = pages(run("sheets", COUNT=1, **{**inputs, "TARGETS": moved})["OUTPUT"])[1]
    assert all(text in sheet for text in ("501500, 4998500", "Area 1 km²", "75% Granite", "60%"))


def test_the_template_gives_the_same_atlas_in_her_own_project(tmp_path):
    inputs, project = district(tmp_path, name=FORMULA), q.QgsProject()
    result = run("sheets", LAYOUT=tmp_path / "atlas.qpt", DEPOSIT_FILTER="kind='Au'", **inputs)
    files = [*inputs["LAYERS"], *(inputs[name] for name in ("TARGETS", "SAMPLES", "DEPOSITS"))]
    project.addMapLayer(q.QgsRasterLayer(inputs["INPUT"], "score"))
    project.addMapLayers([q.QgsVectorLayer(path, path.split("/")[-1][:-5]) for path in files])
    layout, document = q.QgsPrintLayout(project), QDomDocument()
    document.setContent((tmp_path / "atlas.qpt").read_text("utf-8"))
    assert layout.loadFromTemplate(document, q.QgsReadWriteContext())[1]
    assert len(layout.itemById("close_map").layers()) == 5
    assert json.loads(q.QgsExpressionContextUtils.layoutScope(layout).variable("area"))["1"]
    settings = q.QgsLayoutExporter.PdfExportSettings()
    settings.textRenderFormat, settings.dpi = q.Qgis.TextRenderFormat.AlwaysText, 72
    q.QgsLayoutExporter.exportToPdf(layout.atlas(), str(tmp_path / "hers.pdf"), settings)
    hers, ours = pages(tmp_path / "hers.pdf"), pages(result["OUTPUT"])
    assert [set(page.split()) for page in hers] == [set(page.split()) for page in ours]

    layout.atlas().first()
    widths = [layout.itemById(f"strength_{n}_bar").rect().width() for n in (1, 2)]
    assert widths[0] / widths[1] == pytest.approx(0.6 / 0.25)


def test_map_makes_the_sheets_and_leaves_nothing_else(demo, tmp_path):
    layers = {"DEPOSITS": demo["deposits"], "FAULTS": [demo["faults"]], "GEOLOGY": demo["geology"]}
    outputs = {"OUTPUT": tmp_path / "p.tif", "SHEETS": tmp_path / "s.pdf"}
    run("map", GEOLOGY_FIELD="unit", CELL_SIZE=1000, FOLDS=0, TITLE="Demo", **layers, **outputs)
    first, *sheets = pages(outputs["SHEETS"])
    assert "Demo" in first and "was not validated" in first and len(sheets) == 10
    assert all(
        "Host rock" in sheet and "Synthetic" in sheet and "Each bar" in sheet for sheet in sheets
    )
    assert {path.name for path in tmp_path.iterdir()} == {"p.tif", "p.qml", "s.pdf"}


def test_a_mine_grid_has_no_degrees_and_a_map_may_have_no_targets(tmp_path):
    scores = write_raster(tmp_path / "s.tif", np.arange(400.0).reshape(20, 20), cell=5, epsg=None)
    raster = native(Source(scores))
    targets = rank_targets(raster).layer
    print_sheets(tmp_path / "s.pdf", compose_sheets(targets, raster, Dossier()), scores, band=1)
    first, sheet, *_ = pages(tmp_path / "s.pdf")
    assert "Latitude" not in first + sheet and "Easting, northing 500098, 4999902" in sheet
    none = Layer("none", "", [], {"rank": np.zeros(0, int)})
    print_sheets(tmp_path / "s.pdf", compose_sheets(none, raster, Dossier()), scores, band=1)
    [page] = pages(tmp_path / "s.pdf")
    assert "There are no targets" in page


def test_refusals(tmp_path):
    inputs = district(tmp_path)
    twice = write_layer(tmp_path / "twice.gpkg", [box(0, 0, 900, 900)] * 2, {"rank": [1, 1]})
    for targets in (twice, inputs["LAYERS"][0]):
        refused("needs a field called rank", "sheets", **{**inputs, "TARGETS": targets})
    refused("limit of 200", "sheets", COUNT=10_000, **inputs)
    refused("has a field called “rock”", "sheets", GEOLOGY_FIELD="rock", **inputs)
    assert not inputs["OUTPUT"].exists()


def test_cancelling_between_pages_leaves_no_file(tmp_path):
    inputs, feedback = district(tmp_path), Log()
    feedback.progressChanged.connect(lambda percent: percent > 50 and feedback.cancel())
    refused("Cancelled", "sheets", feedback=feedback, **inputs)
    assert not inputs["OUTPUT"].exists()


@pytest.mark.parametrize("answers", [True, False])
def test_work_goes_to_the_main_thread_unless_that_is_waiting_for_it(answers, monkeypatch):
    monkeypatch.setattr(main_thread, "_WAIT_SECONDS", 30 if answers else 0.05)
    main, seen = QThread.currentThread(), []
    worker = threading.Thread(
        target=main_thread.on_main_thread,
        args=[lambda: seen.append(QThread.currentThread() == main)],
    )
    worker.start()
    while worker.is_alive():
        worker.join(0.01)
        if answers:
            QCoreApplication.processEvents()
    QCoreApplication.processEvents()
    assert seen == [answers]
