"""Whatever goes wrong, there is a clear message, no partial file, and earlier files stay whole."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, ogr, osr
from qgis import core as q

from helpers import (
    Log,
    band_names,
    box,
    column,
    line,
    planted,
    points,
    read_raster,
    refused,
    rows,
    run,
    write_layer,
    write_raster,
)
from prospectivity.core.errors import UserError
from prospectivity.core.raster import Source
from prospectivity.core.runtime.files import staged
from prospectivity.core.runtime.gdal_errors import gdal_errors
from prospectivity.core.vector.reading import contents

NAMES = ["<script>alert(1)</script>", 'a&b"c', "=SUM(A1)", "x &amp; y"]


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def faults(tmp_path):
    """The inputs of `intersectiondensity`: 400 crossings."""
    steps = range(50, 2000, 100)
    lines = [line((n, 0), (n, 2000)) for n in steps] + [line((0, n), (2000, n)) for n in steps]
    return {
        "INPUT": write_layer(tmp_path / "faults.gpkg", lines),
        "GRID": write_raster(tmp_path / "grid.tif", np.ones((20, 20))),
    }


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@contextmanager
def unchanged(folder):
    before = snapshot(folder)
    yield
    assert snapshot(folder) == before


@contextmanager
def disk_full_at(size):
    """No file of this process can grow past `size` bytes."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@pytest.mark.parametrize("suffix", ["gpkg", "csv", "shp", "xlsx", "geojson"])
def test_full_disk_for_features(faults, out, suffix):
    outputs = {"OUTPUT": out / "a.tif", "POINTS": out / f"b.{suffix}"}
    run("intersectiondensity", **faults, **outputs)
    size = outputs["POINTS"].stat().st_size
    for room in (size // 2, size - 20):
        with unchanged(out), disk_full_at(room):
            refused("be (read or )?written", "intersectiondensity", **faults, **outputs)


@pytest.mark.parametrize(
    ("name", "file"), [("OUTPUT", "a.tif"), ("REPORT", "b.html"), ("MODEL", "b.zip")]
)
def test_full_disk_for_a_model(tmp_path, out, name, file):
    inputs = {**planted(tmp_path, 0, 30, (25, 25)), "FOLDS": 0, "OUTPUT": out / "a.tif"}
    inputs[name] = out / file
    run("weights", **inputs)
    size = inputs[name].stat().st_size
    for room in (size // 2, size - 100):
        with unchanged(out), disk_full_at(room):
            refused("be (read or )?written", "weights", **inputs)


def test_impossible_destinations(faults, out):
    (out / "file").write_text("mine")
    (out / "folder.tif").mkdir()
    with unchanged(out):
        refused("cannot be written", "distance", OUTPUT=out / "file" / "a.tif", **faults)
        refused("cannot be written", "distance", OUTPUT=out / f"{'a' * 300}.tif", **faults)
        refused("is not a file", "distance", OUTPUT=out / "folder.tif", **faults)
        refused("GeoTIFF", "distance", OUTPUT=out / "a.img", **faults)
        refused("is not known", "intersectiondensity", POINTS=out / "a.points", **faults)
        refused("cannot be written", "intersectiondensity", POINTS=out / "file" / "a.csv", **faults)
        refused("No line", "distance", OUTPUT=out / "new" / "er" / "a.tif", STRIKE=45, **faults)


@pytest.mark.skipif(not hasattr(os, "geteuid") or not os.geteuid(), reason="root writes anywhere")
def test_read_only_folder(faults, out):
    out.chmod(0o555)
    with unchanged(out):
        refused("cannot be written", "distance", OUTPUT=out / "a.tif", **faults)


def test_a_failed_move_puts_everything_back(out, monkeypatch):
    def replace(source, target):
        if source.name == "b" and source.parent != out:
            raise PermissionError(13, "Locked")
        return original(source, target)

    for name in ("a", "a.aux.xml", "b"):
        (out / name).write_text("earlier")
    original = Path.replace
    monkeypatch.setattr(Path, "replace", replace)
    outputs = {"a": out / "a", "b": out / "b"}
    with unchanged(out), pytest.raises(UserError, match="Locked"), staged(outputs) as paths:
        for path in paths.values():
            path.write_text("new")


def test_cancelling(faults, out):
    outputs = {"OUTPUT": out / "a.tif", "POINTS": out / "b.gpkg"}
    run("intersectiondensity", RADIUS=300, **faults, **outputs)
    feedback = Log()
    feedback.progressChanged.connect(lambda _: feedback.cancel())
    with unchanged(out):
        refused("Cancelled", "intersectiondensity", feedback=feedback, **faults, **outputs)


def cut(path, share):
    os.truncate(path, int(Path(path).stat().st_size * share))


@pytest.mark.parametrize("suffix", ["tif", "bil", "ers", "asc", "envi"])
def test_truncated_raster(tmp_path, out, suffix):
    whole = write_raster(tmp_path / "whole.tif", np.random.default_rng(0).random((100, 100)))
    path = tmp_path / f"short.{suffix}"
    with gdal_errors("test"):
        gdal.Translate(str(path), whole, options="-of ENVI" * (suffix == "envi"))
    cut(path.with_suffix("") if suffix == "ers" else path, 0.8)
    with unchanged(out):
        refused("short", "singularity", INPUT=path, OUTPUT=out / "a.tif")
        refused("short", "fuzzy", EVIDENCE=[whole, path], OUTPUT=out / "a.tif")


@pytest.mark.parametrize("share", [0.5, 0.98])
@pytest.mark.parametrize("suffix", ["shp", "shx", "dbf", "gpkg", "geojson", "fgb"])
def test_truncated_layer(tmp_path, faults, out, suffix, share):
    xy = np.random.default_rng(0).random((3000, 2)) * 2000
    whole = write_layer(tmp_path / "whole.gpkg", points(xy), {"n": xy[:, 0]})
    path = tmp_path / f"short.{'shp' if suffix in ('shx', 'dbf') else suffix}"
    with gdal_errors("test"):
        gdal.VectorTranslate(str(path), whole, options="-lco SPATIAL_INDEX=NO")
    cut(path.with_suffix(f".{suffix}"), share)
    with unchanged(out):
        refused("short", "distance", INPUT=path, GRID=faults["GRID"], OUTPUT=out / "a.tif")


def test_outputs_that_are_inputs_or_each_other(tmp_path, faults):
    (tmp_path / "link.tif").symlink_to(faults["GRID"])
    shapefile = str(tmp_path / "lines.shp")
    with gdal_errors("test"):
        gdal.VectorTranslate(shapefile, faults["INPUT"])
    table = f"ogr:dbname='{faults['INPUT']}' table=\"faults\" (geom)"
    with unchanged(tmp_path):
        for parameters in (
            {"OUTPUT": faults["GRID"]},
            {"OUTPUT": tmp_path / "link.tif"},
            {"POINTS": faults["INPUT"]},
            {"POINTS": faults["INPUT"], "INPUT": faults["INPUT"] + "|layername=faults"},
            {"POINTS": table},
            {"POINTS": tmp_path / "lines.dbf", "INPUT": shapefile},
        ):
            refused("also an input", "intersectiondensity", **{**faults, **parameters})
        twice = {"OUTPUT": tmp_path / "a.tif", "FIT": f"{tmp_path}/./a.tif"}
        refused("another output", "singularity", INPUT=faults["GRID"], **twice)


@pytest.mark.parametrize("name", ["OUTPUT", "POINTS"])
def test_output_open_in_the_project(faults, out, name):
    outputs = {"OUTPUT": str(out / "a.tif"), "POINTS": str(out / "b.gpkg")}
    run("intersectiondensity", **faults, **outputs)
    project, context = q.QgsProject(), q.QgsProcessingContext()
    context.setProject(project)
    kind = q.QgsRasterLayer if name == "OUTPUT" else q.QgsVectorLayer
    project.addMapLayer(kind(outputs[name], "earlier"))
    with unchanged(out):
        message = "open in the project as “earlier”"
        refused(message, "intersectiondensity", context=context, **faults, **outputs)
    project.clear()
    faults["INPUT"] += "|subset=fid IN (1, 21)"
    run("intersectiondensity", context=context, **faults, **outputs)
    assert len(rows(outputs["POINTS"])) == 1


@pytest.mark.parametrize(
    "name", ["b.gpkg", "b 2.0-x.gpkg", "gpkg.gpkg", f"{'b' * 40}.xlsx", "b.shp"]
)
def test_an_earlier_result_is_replaced(faults, out, name):
    run("intersectiondensity", POINTS=out / name, **faults)
    faults["INPUT"] += "|subset=fid IN (1, 2, 21)"
    run("intersectiondensity", POINTS=out / name, **faults)
    assert column(out / name, "number") == [1, 2]


def test_a_geopackage_keeps_its_other_layers(faults, out):
    path = write_layer(out / "mine.gpkg", points([(1, 1)]), name="drillholes")
    tiles = str(out / "tiles.gpkg")
    with gdal_errors("test"):
        gdal.Translate(tiles, faults["GRID"])
    with unchanged(out):
        refused(r"other layers \(drillholes\)", "intersectiondensity", POINTS=path, **faults)
        refused(r"other layers \(a raster\)", "intersectiondensity", POINTS=tiles, **faults)
        refused("Give POINTS as a file", "intersectiondensity", POINTS=f"ogr:{path}", **faults)
    table = f"ogr:dbname='{path}' table=\"crossings\" (geom)"
    for _ in range(2):
        output = run("intersectiondensity", POINTS=table, **faults)
        assert contents(path) == {"drillholes": 1, "crossings": 400}
    assert len(rows(output["POINTS"])) == 400


def test_full_disk_for_a_table_in_a_geopackage(faults, out):
    path = write_layer(out / "mine.gpkg", points([(1, 1)]), name="drillholes")
    table = f"ogr:dbname='{path}' table=\"crossings\" (geom)"
    run(
        "intersectiondensity",
        POINTS=table,
        **{**faults, "INPUT": faults["INPUT"] + "|subset=fid IN (1, 21)"},
    )
    with disk_full_at(Path(path).stat().st_size):
        refused("cannot be written", "intersectiondensity", POINTS=table, **faults)
    assert contents(path) == {"drillholes": 1, "crossings": 1}


def test_a_table_is_added_to_the_input_s_geopackage(faults):
    path = faults["INPUT"]
    faults["INPUT"] += "|layername=faults"
    run("intersectiondensity", POINTS=f"ogr:dbname='{path}' table=\"crossings\" (geom)", **faults)
    assert contents(path) == {"faults": 40, "crossings": 400}


@pytest.mark.parametrize(
    "runs", [["OUTPUT POINTS"], ["OUTPUT", "POINTS"], ["POINTS", "OUTPUT"] * 2]
)
def test_outputs_that_share_a_stem_keep_their_styles(faults, out, runs):
    paths = {"OUTPUT": str(out / "x.tif"), "POINTS": str(out / "x.gpkg")}
    for names in runs:
        run("intersectiondensity", **faults, **{name: paths[name] for name in names.split()})
    raster, vector = q.QgsRasterLayer(paths["OUTPUT"]), q.QgsVectorLayer(paths["POINTS"])
    assert raster.renderer().type() == "singlebandpseudocolor"
    assert vector.renderer().type() == "RuleRenderer"


def test_another_layer_s_style_is_kept(faults, out):
    write_layer(out / "x.gpkg", points([(1, 1)]))
    (out / "x.qml").write_text("mine")
    output = run("intersectiondensity", POINTS=out / "x.shp", **faults)
    assert (out / "x.qml").read_text() == "mine"
    assert "without a style" in output["log"]


@pytest.mark.parametrize("stems", ["ab", "aa"])
def test_two_runs_at_once(tmp_path, out, stems):
    grid = write_raster(tmp_path / "grid.tif", np.ones((20, 20)))
    layers = [
        write_layer(tmp_path / f"{n}.gpkg", [box(0, 0, side, 2000)], {"unit": [f"unit {n}"]})
        for n, side in enumerate((500, 1500))
    ]
    together = threading.Barrier(2)

    def work(n):
        together.wait()
        paths = {"INPUT": layers[n], "GRID": grid, "OUTPUT": out / f"{stems[n]}.tif"}
        run("units", context=q.QgsProcessingContext(), FIELD="unit", **paths)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(work, range(2)))
    for stem in stems:
        n = int(np.isfinite(read_raster(out / f"{stem}.tif")).sum() == 300)
        assert stems[n] == stem
        assert Source(out / f"{stem}.tif").bands[0].categories == {1: f"unit {n}"}
        for ending in ("qml", "tif.aux.xml"):
            assert f"unit {n}" in (out / f"{stem}.{ending}").read_text()
    assert len(list(out.iterdir())) == 3 * len(set(stems))


@pytest.mark.parametrize("on", [False, True])
def test_gdal_is_left_as_found(tmp_path, faults, on):
    modules, heard = (gdal, ogr, osr), []
    short = write_raster(tmp_path / "short.tif", np.ones((100, 100)))
    cut(short, 0.5)
    switched = [module for module in modules if bool(module.GetUseExceptions()) != on]
    for module in switched:
        module.UseExceptions() if on else module.DontUseExceptions()
    gdal.PushErrorHandler(lambda _level, _number, message: heard.append(message))
    try:
        run("intersectiondensity", POINTS=tmp_path / "b.gpkg", **faults)
        refused("“short” cannot be read", "singularity", INPUT=short)
        assert [bool(module.GetUseExceptions()) for module in modules] == [on] * 3
        gdal.Error(gdal.CE_Warning, 1, "still listening")
        assert heard[-1] == "still listening"
    finally:
        gdal.PopErrorHandler()
        for module in reversed(switched):
            module.DontUseExceptions() if on else module.UseExceptions()


def test_odd_names_in_rasters_and_styles(tmp_path, faults):
    shapes = [box(500 * n, 0, 500 * n + 500, 2000) for n in range(4)]
    layer = q.QgsVectorLayer(write_layer(tmp_path / "a.gpkg", shapes, {NAMES[0]: NAMES}), NAMES[1])
    path = run("units", INPUT=layer, FIELD=NAMES[0], GRID=faults["GRID"])["OUTPUT"]
    assert band_names(path) == [f"Units of {NAMES[1]} ({NAMES[0]})"]
    styled = q.QgsRasterLayer(path)
    assert [entry.label for entry in styled.renderer().classes()] == sorted(NAMES)
    Path(f"{path}.aux.xml").unlink()
    assert list(Source(path).bands[0].categories.values()) == sorted(NAMES)
    values = np.random.default_rng(0).random((4, 20, 20))
    bands = write_raster(tmp_path / "bands.tif", values, names=NAMES)
    names = band_names(run("singularity", INPUT=bands)["OUTPUT"])
    assert names == [f"{name} singularity" for name in band_names(bands)]


@pytest.mark.parametrize("suffix", ["gpkg", "xlsx", "csv"])
def test_odd_names_in_tables_and_reports(tmp_path, suffix):
    inputs = planted(tmp_path)
    bands = read_raster(inputs["EVIDENCE"][0])[:3]
    inputs["EVIDENCE"] = [write_raster(tmp_path / "odd.tif", bands, names=NAMES[:3])]
    report = tmp_path / "report.html" if suffix == "csv" else None
    run("weights", FOLDS=0, TABLE=tmp_path / f"table.{suffix}", REPORT=report, **inputs)
    formula = "'=SUM(A1)" if suffix == "csv" else "=SUM(A1)"  # a spreadsheet would run the CSV's
    assert set(column(tmp_path / f"table.{suffix}", "band")) == {*NAMES[:2], formula}
    if report:
        assert "<script>alert" not in report.read_text("utf-8")
        assert "&lt;script&gt;alert" in report.read_text("utf-8")
