"""`import prospectivity`: its surface, its examples, and that it is as safe as the toolbox."""

import doctest
import inspect
import shutil
import subprocess
import sys
import warnings
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC
from test_geosoft import grd

import prospectivity as pv
from helpers import ROOT, column, planted, read_raster, rows, run, write_layer, write_raster
from prospectivity.core.runtime import parallel, progress

QUICK = pv.Options(folds=0)


@pytest.fixture(scope="module")
def home(demo, tmp_path_factory):
    folder = tmp_path_factory.mktemp("api")
    shutil.copytree(demo["deposits"].parent, folder / "demo")
    (folder / "survey.grd").write_bytes(grd())
    return folder


@pytest.fixture
def grid(home, monkeypatch):
    """Work beside the demo district, on a coarse grid."""
    monkeypatch.chdir(home)
    return pv.make_grid("demo/area.gpkg", 2000)


@pytest.fixture
def small(tmp_path, monkeypatch):
    """Work beside bands.tif and deposits.gpkg."""
    monkeypatch.chdir(tmp_path)
    return planted(tmp_path)


def test_importing_loads_no_heavy_library(tmp_path):
    script = f"""
import importlib.util as u, sys
spec = u.spec_from_file_location("prospectivity", {str(ROOT / "__init__.py")!r})
sys.modules["prospectivity"] = pv = u.module_from_spec(spec)
spec.loader.exec_module(pv)
loaded = lambda *names: [name for name in names if name in sys.modules]
assert pv.UserError and set(pv.__all__) < set(dir(pv)) and not hasattr(pv, "misspelt")
assert not loaded("numpy", "osgeo", "qgis", "PyQt5")
assert pv.read_raster and pv.read_layer and pv.distance and pv.rank_targets
assert not loaded("sklearn", "matplotlib", "qgis"), loaded("sklearn", "matplotlib", "qgis")
try:
    pv.prospect("a.tif", "b.gpkg", outputs={{"SHEETS": "sheets.pdf"}})
except pv.UserError as error:
    print(error)
"""
    told = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert "need a running QGIS" in told


@pytest.mark.parametrize("name", pv.__all__)
def test_each_name_explains_its_parameters_and_its_example_runs(name, grid):
    thing = getattr(pv, name)
    text = inspect.getdoc(thing)
    assert "Examples\n--------" in text
    if not (isinstance(thing, type) and issubclass(thing, (Exception, pv.Monitor))):
        section = text.split("Parameters\n----------\n")[1].split("Examples\n")[0]
        explained = {word for line in section.splitlines() for word in line.split(", ")}
        assert set(inspect.signature(thing).parameters) <= explained
    if thing.__module__.startswith("prospectivity.api"):  # test_project runs core's examples
        names = {"grid": grid, **{name: getattr(pv, name) for name in pv.__all__}}
        example = doctest.DocTestParser().get_doctest(text, names, name, None, 0)
        assert not doctest.DocTestRunner().run(example).failed


def test_a_script_gives_the_toolboxes_map(demo, grid, tmp_path):
    theirs = run("ensemble", EVIDENCE=demo["evidence"], DEPOSITS=demo["deposits"], FOLDS=0)
    grid = pv.read_raster(demo["grid"]).grid
    computed = [
        pv.interpolate(demo["samples"], grid, "Au,As,Cr"),
        pv.distance(pv.read_layer(demo["faults"]), grid),
        pv.rock_units(demo["geology"], grid, "unit"),
    ]
    for evidence in (computed, pv.read_raster(*demo["evidence"]), demo["evidence"]):
        pv.prospect(evidence, demo["deposits"], pv.Ensemble(), tmp_path / "ours.tif", QUICK)
        np.testing.assert_array_equal(
            read_raster(tmp_path / "ours.tif"), read_raster(theirs["OUTPUT"])
        )


def test_qgis_may_start_after_the_imports(demo, tmp_path):
    script = f"""
from prospectivity import rank_targets, target_sheets
from qgis.core import QgsApplication
application = QgsApplication([], False); application.initQgis()
scores = {str(demo["magnetics"])!r}
target_sheets(rank_targets(scores).layer, scores, "sheets.pdf", count=1)
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=False)
    assert (tmp_path / "sheets.pdf").read_bytes().startswith(b"%PDF")


def test_an_empty_result_can_be_read_back(tmp_path):
    pv.write_layer(pv.Layer("none", "EPSG:32633"), path := tmp_path / "none.gpkg")
    assert pv.read_layer(path).count == 0
    with pytest.raises(pv.UserError, match="has no features"):
        pv.make_grid(path)


def test_what_is_no_path_is_named():
    for call in (pv.read_layer, lambda given: pv.balance(given, None, "Au")):
        with pytest.raises(pv.UserError, match="but got list"):
            call(["a.gpkg"])


def test_a_script_gives_the_dialogs_map_and_carries_its_model(demo, grid, tmp_path):
    layers = {"FAULTS": [demo["faults"]], "MAGNETICS": demo["magnetics"]}
    theirs = run("map", DEPOSITS=demo["deposits"], CELL_SIZE=2000, FOLDS=0, **layers)
    district = pv.District(faults=demo["faults"], magnetics=pv.read_raster(demo["magnetics"]))
    outputs = {"OUTPUT": "a.tif", "MODEL": "a.zip", "TARGETS": "a.gpkg", "SHEETS": "a.pdf"}
    outputs = {name: tmp_path / file for name, file in outputs.items()}
    pv.make_map(district, outputs, deposits=demo["deposits"], cell_size=2000, options=QUICK)
    np.testing.assert_array_equal(read_raster(outputs["OUTPUT"]), read_raster(theirs["OUTPUT"]))
    assert column(outputs["TARGETS"], "rank")[:2] == [1, 2]
    assert outputs["SHEETS"].read_bytes().startswith(b"%PDF")
    pv.predict(outputs["MODEL"], district, tmp_path / "b.tif")
    np.testing.assert_allclose(
        read_raster(tmp_path / "b.tif"), read_raster(theirs["OUTPUT"]), atol=1e-5
    )


def test_files_go_onto_the_grid_that_the_script_chose(grid, tmp_path):
    pv.write_raster(["demo/dem.tif", pv.distance("demo/faults.gpkg", grid)], tmp_path / "both.tif")
    assert read_raster(tmp_path / "both.tif").shape == (2, 40, 50)


def test_one_file_keeps_its_order_of_bands_and_its_gaps_as_a_study_area(small):
    values = np.ones((2, 4, 5))
    values[:, 0] = np.nan
    raster = pv.read_raster(write_raster("two.tif", values, names=["z", "a"]))
    assert raster.names == ["z", "a"]
    metres = pv.distance("deposits.gpkg", raster.grid).to_array()[0]
    np.testing.assert_array_equal(np.isnan(metres), np.isnan(values[0]))


@pytest.mark.parametrize(
    "model",
    [
        RandomForestClassifier(20),
        make_pipeline(StandardScaler(), LogisticRegression()),
        LinearSVC(dual=False),
        pv.SVM(),
        pv.MaxEnt(),
    ],
    ids=lambda model: type(model).__name__,
)
def test_any_classifier_gets_a_test_a_report_and_targets(small, model):
    inputs = pv.read_raster("bands.tif"), pv.read_layer("deposits.gpkg"), model
    outputs = {"OUTPUT": "map.tif", "REPORT": "report.html", "TARGETS": "targets.gpkg"}
    result = pv.prospect(*inputs, outputs, pv.Options(folds=3))
    assert result.study.skill.auc > 0.75
    assert "b0" in "".join(filter(None, column("targets.gpkg", "reasons")))
    assert type(model).__name__ in Path("report.html").read_text("utf-8")

    saved = {"OUTPUT": "again.tif", "MODEL": "model.zip"}
    if type(model).__module__.startswith("sklearn"):
        with pytest.raises(pv.UserError, match="pickle"):
            pv.prospect(*inputs, saved, QUICK)
        assert not Path("again.tif").exists()
    else:
        pv.prospect(*inputs, saved, QUICK)
        pv.predict("model.zip", inputs[0], "predicted.tif")
        np.testing.assert_allclose(read_raster("predicted.tif"), read_raster("again.tif"), 0, 1e-5)


@pytest.mark.parametrize(
    "script",
    [
        'prospect(bands, deposits, outputs="bands.tif")',
        'prospect([far], deposits, outputs={"OUTPUT": "a.tif", "TARGETS": "deposits.gpkg"})',
        'prospect(bands, "deposits.gpkg", outputs={"REPORT": "./deposits.gpkg"})',
        'make_map(District(rasters=bands), "bands.tif", deposits=deposits)',
        'write_raster(bands, "bands.tif")',
        'write_raster(potential_field(bands, "tilt"), "bands.tif")',
        'write_raster(far, "deposits.gpkg")',
        'write_layer(deposits, "deposits.gpkg")',
        'write_layer(rank_targets(bands, None, deposits), "deposits.gpkg")',
        'validate(bands, deposits, report="bands.tif")',
    ],
)
def test_no_output_replaces_an_input(small, script):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    bands, deposits = pv.read_raster("bands.tif"), pv.read_layer("deposits.gpkg")
    names = {"bands": bands, "deposits": deposits, "far": pv.distance(deposits, bands)}
    with pytest.raises(pv.UserError, match="also an input"):
        eval(script, {**{name: getattr(pv, name) for name in pv.__all__}, **names})
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ('prospect("bands.tif", "deposits.gpkg", Ensemble)', "scikit-learn classifier"),
        ('prospect(read_layer("deposits.gpkg"), "deposits.gpkg")', "Raster . path, but got Layer"),
        ('prospect("bands.tif", read_raster("bands.tif"))', "Layer . path, but got Raster"),
        ('prospect("bands.tif", "deposits.gpkg", outputs={"MAP": "a.tif"})', "not one of: OUTPUT"),
        ('prospect("bands.tif", "deposits.gpkg", options={"folds": 0})', "Expected Options"),
        ('prospect([], "deposits.gpkg")', "No evidence"),
        ('read_raster("band.tif")', "There is no file"),
        ('write_raster("bands.tif", "a.png")', "written as GeoTIFF"),
        ("make_grid((0, 0, 9, 9))", "has no CRS"),
        ('distance("deposits.gpkg", 500)', "Grid . Raster, but got int"),
        ('make_grid("deposits.gpkg", -5)', "above 0"),
        ('rank_targets("bands.tif", band="Au")', "The bands are: b0"),
        ('potential_field("bands.tif", "1vd")', "not one of: pole"),
        ('read_layer("deposits.gpkg", where="fid < 0")', "passes the filter"),
        ('write_layer(read_layer("deposits.gpkg"), "a.doc")', "format"),
    ],
)
def test_wrong_arguments_are_named(small, script, message):
    with pytest.raises(pv.UserError, match=message):
        eval(script, {name: getattr(pv, name) for name in pv.__all__})


@pytest.mark.parametrize("ending", ["gpkg", "shp", "geojson", "kml", "gpx", "csv", "xlsx"])
def test_targets_are_written_in_each_format(small, ending):
    targets = pv.rank_targets("bands.tif")
    for _ in range(2):  # an earlier result is replaced
        pv.write_layer(targets, f"t.{ending}")
    written = rows(f"t.{ending}" + "|layername=waypoints" * (ending == "gpx"))
    assert len(written) == len(targets.peaks)
    if ending in ("geojson", "kml", "gpx"):
        centre = written[0]["geometry"].centroid().asPoint()
        peak = [targets.layer.column(name)[0] for name in ("longitude", "latitude")]
        assert [centre.x(), centre.y()] == pytest.approx(peak, abs=0.005)


def test_a_layer_keeps_its_values_and_a_files_other_layers_stay(small):
    cells = {"n": [1, None], "x": [0.5, None], "fid": ["=1+1", "é"]}
    layer = pv.Layer("t", columns={name: np.array(c, object) for name, c in cells.items()})
    pv.write_layer(layer, "t.gpkg")
    np.testing.assert_equal(
        [column.tolist() for column in pv.read_layer("t.gpkg").columns.values()],
        [[1, None], [0.5, np.nan], ["=1+1", "é"]],
    )
    pv.write_layer(layer, "t.csv")
    assert "'=1+1" in Path("t.csv").read_text("utf-8")
    write_layer("t.gpkg", ["POINT (0 0)"], name="mine")
    with pytest.raises(pv.UserError, match="mine"):
        pv.write_layer(layer, "t.gpkg")


def test_polygons_come_back_from_a_csv_file_as_polygons(small):
    targets = pv.rank_targets("bands.tif")
    pv.write_layer(targets, "targets.csv")
    ranked = pv.rank_areas("bands.tif", "targets.csv")
    assert ranked.column("best_km2").sum() == pytest.approx(targets.layer.column("area_km2").sum())


def test_a_grid_from_an_extent():
    grid = pv.make_grid((500_000, 7_000_000, 504_000, 7_003_000), 1000, crs="EPSG:28350")
    assert (grid.west, grid.north, grid.width, grid.height) == (500_000, 7_003_000, 4, 3)
    degrees = pv.make_grid((15, 0, 16, 1), 1000, crs="EPSG:4326")
    assert degrees.size == pytest.approx([111_300, 110_600], abs=2000)


def test_a_grid_is_saved_and_a_renamed_band_keeps_its_new_name(small):
    bands = pv.read_raster("bands.tif")
    pv.write_raster(bands.grid, "grid.tif")
    grid = pv.read_raster("grid.tif")
    assert grid.grid == bands.grid
    pv.write_raster([replace(grid, bands=(pv.Band("a"),)), bands], "all.tif")
    assert pv.read_raster("all.tif").names == ["a", *bands.names]


def test_an_array_in_degrees_gives_no_targets_of_a_wrong_size():
    grid = pv.Grid("EPSG:4326", 15, 45, 0.01, 0.01, 9, 9)
    with pytest.raises(pv.UserError, match="true lengths"):
        pv.rank_targets(pv.Raster.from_array(np.eye(9), grid, [pv.Band("score")]))


def test_a_table_is_read_as_points_and_filtered(small):
    Path("sites.csv").write_text("lon,lat,kind\n15.1,45.1,Au\n15.2,45.2,Cu\n15.3,45.3,Au-Cu\n")
    gold = pv.read_layer("sites.csv", where="kind LIKE '%Au%'")
    assert gold.column("lon").tolist() == [15.1, 15.3]
    assert len(gold.geometries) == 2


def test_closed_ground_may_be_a_raster_or_its_path(small):
    write_raster("lake.tif", np.indices((70, 80))[1] < 40)
    for lake in ("lake.tif", [pv.read_raster("lake.tif")]):
        assert (
            pv.rank_targets("bands.tif", pv.TargetRules(exclude=lake)).peaks[:, 0].min() > 504_000
        )


def test_warnings_reach_python_from_anywhere_and_point_at_the_script(small):
    with pytest.warns(pv.ProspectivityWarning, match="No known deposits") as heard:
        pv.rank_targets("bands.tif", pv.TargetRules(min_distance=500))
    assert heard[0].filename == __file__
    with pytest.warns(pv.ProspectivityWarning) as heard:
        progress.note("no stage", warning=True)
        progress.note("no warning")
        list(parallel.each(lambda text: progress.note(text, warning=True), ["a thread"]))
        with pv.reporting(pv.Monitor()):
            progress.note("only progress is followed", warning=True)
    assert [str(w.message) for w in heard] == ["no stage", "a thread", "only progress is followed"]


def test_a_listener_hears_each_job_in_place_of_python(small):
    class Listener(pv.Monitor):
        def note(self, text, warning):
            heard.extend([text] * warning)

    heard = []
    with warnings.catch_warnings(), pv.reporting(Listener()):
        warnings.simplefilter("error")
        for _ in range(2):
            pv.rank_targets("bands.tif", pv.TargetRules(min_distance=500))
    assert sum("No known deposits" in text for text in heard) == 2


def test_cancelling_leaves_no_file(small):
    class Halfway(pv.Monitor):
        done = 0

        def progress(self, fraction):
            self.done = fraction

        def cancelled(self):
            return self.done > 0.5

    with pytest.raises(pv.Cancelled), pv.reporting(Halfway()):
        pv.prospect("bands.tif", "deposits.gpkg", outputs="map.tif", options=QUICK)
    assert sorted(path.name for path in Path().iterdir()) == ["bands.tif", "deposits.gpkg"]
