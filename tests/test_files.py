"""No file of the user's is lost, and none of ours is left open or left behind."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal

from helpers import ROOT, box, line, refused, run, write_layer, write_raster
from prospectivity import read_layer
from prospectivity.core.errors import UserError
from prospectivity.core.raster import Band, Source
from prospectivity.core.raster import write_raster as save
from prospectivity.core.raster.aligning import native
from prospectivity.core.runtime import datasets
from prospectivity.core.runtime.files import scratch, staged
from prospectivity.core.runtime.gdal_errors import gdal_errors

VALUES = np.random.default_rng(0).random((20, 20))
CROSS = [line((0, 900), (2000, 900)), line((700, 0), (700, 2000))]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def grid(tmp_path):
    return write_raster(tmp_path / "grid.tif", VALUES)


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def open_files(folder):
    links = (os.path.realpath(link) for link in Path("/proc/self/fd").iterdir())
    return [link for link in links if link.startswith(str(folder))]


def test_the_source_of_a_virtual_raster_is_not_replaced(tmp_path, grid):
    inner, outer = str(tmp_path / "inner.vrt"), str(tmp_path / "outer.vrt")
    with gdal_errors("test"):
        gdal.BuildVRT(inner, [grid])
        gdal.BuildVRT(outer, [inner])
    before = contents(tmp_path)
    with pytest.raises(UserError, match="also an input"):
        save(native(Source(outer)).mapped(np.sqrt, [Band("root")]), grid)
    refused("also an input", "singularity", INPUT=outer, OUTPUT=grid)
    assert contents(tmp_path) == before


def test_a_layer_knows_its_file_and_its_archive(tmp_path):
    path, archive = write_layer(tmp_path / "a.gpkg", CROSS), tmp_path / "model.zip"
    with zipfile.ZipFile(archive, "w") as packed:
        packed.write(path, "a.gpkg")
    for output, source in ((path, path), (archive, f"/vsizip/{archive}/a.gpkg")):
        files = read_layer(source).files
        with pytest.raises(UserError, match="also an input"), staged({"OUTPUT": output}, files):
            pass


@pytest.mark.parametrize("is_input", [True, False])
def test_a_grid_keeps_its_prj(tmp_path, grid, is_input):
    score = str(tmp_path / "score.asc")
    with gdal_errors("test"):
        gdal.Translate(score, grid)
    faults = write_layer(tmp_path / "faults.gpkg", CROSS)
    before, outputs = contents(tmp_path), {"POINTS": tmp_path / "score.shp"}
    inputs = {"INPUT": faults, "GRID": score if is_input else grid}
    refused(r"score\.prj", "intersectiondensity", **inputs, **outputs)
    assert contents(tmp_path) == before


def test_a_table_keeps_its_file_and_its_style(tmp_path):
    for name in ("soil.dat", "soil.csv"):
        (tmp_path / name).write_text("x,y,Cu\n500100,4999000,1\n500200,4999100,2\n")
    (tmp_path / "soil.qml").write_text("<qgis>mine</qgis>")
    before, crs = contents(tmp_path), {"CRS": "EPSG:32633"}
    refused("soil.dat", "assays", INPUT=tmp_path / "soil.dat", OUTPUT=tmp_path / "soil.tab", **crs)
    run("assays", INPUT=tmp_path / "soil.csv", OUTPUT=tmp_path / "soil.gpkg", **crs)
    assert before.items() < contents(tmp_path).items()


@pytest.mark.parametrize("letters", [244, 248, 251])
def test_a_very_long_name(tmp_path, grid, letters):
    geology = write_layer(tmp_path / "a.gpkg", [box(0, 0, 900, 900)], {"unit": ["Granite"]})
    path = tmp_path / f"{'a' * letters}.tif"
    for _ in range(2):
        run("units", INPUT=geology, FIELD="unit", GRID=grid, OUTPUT=path)
    assert Source(path).bands[0].categories == {1: "Granite"}


def test_a_later_run_clears_what_a_killed_one_left(tmp_path, grid):
    script = (
        "import sys; from core.runtime.files import staged\n"
        "with staged({'a': sys.argv[1]}) as paths:\n"
        "    paths['a'].write_text('half'); print(flush=True); input()"
    )
    command = [sys.executable, "-c", script, str(tmp_path / "a.tif")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as other:
        other.stdout.readline()
        [folder] = tmp_path.glob(".prospectivity-*")
        save(native(Source(grid)), tmp_path / "b.tif")
        assert (folder / "a.tif").exists()
        other.kill()
    save(native(Source(grid)), tmp_path / "b.tif")
    assert sorted(contents(tmp_path)) == ["b.tif", "grid.tif"]


def test_a_folder_without_a_lock_is_cleared_only_when_old(tmp_path):
    old, new, mine = (tmp_path / f".prospectivity-{end}" for end in ("0" * 12, "1" * 12, "notes"))
    for folder in (old, new, mine):
        folder.mkdir()
        os.utime(folder, None if folder is new else (0, 0))
    with scratch(tmp_path):
        pass
    assert set(tmp_path.iterdir()) == {new, mine}


@on_linux
def test_rasters_are_closed_when_their_work_ends(tmp_path, grid):
    raster = native(Source(grid))
    assert not open_files(tmp_path)
    save(raster, tmp_path / "copy.tif")
    assert not open_files(tmp_path)
    with scratch(tmp_path) as folder:
        save(raster, folder / "a.tif")
        kept = native(Source(folder / "a.tif"))
        np.testing.assert_array_equal(kept.to_array()[0], VALUES.astype("f4"))
    assert not open_files(tmp_path)


def test_a_raster_that_was_replaced_is_not_read_as_the_old_one(tmp_path, grid):
    raster = native(Source(grid))
    write_raster(grid, np.ones((30, 30)))
    with pytest.raises(UserError, match="changed or removed"):
        raster.to_array()


@on_linux
def test_the_suite_notices_a_file_that_is_open_when_moved(tmp_path, held_open):
    with staged({"a": tmp_path / "a.txt"}) as paths:
        file = paths["a"].open("w")
    file.close()
    assert len(held_open) == 1
    held_open.clear()


def test_gdal_s_cache_does_not_grow_with_the_grid(tmp_path, monkeypatch):
    monkeypatch.setattr(datasets, "_MOST_CACHED", 2**20)
    source = Source(write_raster(tmp_path / "tall.tif", np.ones((8000, 500), "f4")))
    limit, before, used = gdal.GetCacheMax(), gdal.GetCacheUsed(), []
    for tile in source.grid.tiles():
        assert source.read(tile, [0]).all()
        used.append(gdal.GetCacheUsed() - before)
    source.close()
    assert max(used) < 3 * 2**20  # of 16 MB
    assert gdal.GetCacheMax() == limit


def test_a_raster_named_after_its_layer_is_styled(tmp_path, grid):
    faults = write_layer(tmp_path / "faults.gpkg", CROSS)
    run("distance", INPUT=faults, GRID=grid, OUTPUT=tmp_path / "faults.tif")
    assert "singlebandpseudocolor" in (tmp_path / "faults.qml").read_text("utf-8")


def test_a_csv_file_s_crs_does_not_replace_a_shapefile_s(tmp_path):
    (tmp_path / "areas.prj").write_text("theirs")
    with pytest.raises(UserError, match=r"areas\.prj"), staged({"a": tmp_path / "areas.csv"}) as to:
        to["a"].write_text("WKT")
        to["a"].with_suffix(".prj").write_text("ours")
    assert contents(tmp_path) == {"areas.prj": b"theirs"}


def test_a_file_in_strips_is_cached_once_and_two_rows_of_tiles_at_a_time(tmp_path, monkeypatch):
    monkeypatch.setattr(datasets, "_MOST_CACHED", 2**20)
    path = write_raster(tmp_path / "wide.tif", np.ones((1536, 2048), "f4"))
    sources, before, used = [Source(path), Source(path)], gdal.GetCacheUsed(), []
    for tile in sources[0].grid.tiles():
        assert all(source.read(tile, [0]).all() for source in sources)
        used.append(gdal.GetCacheUsed() - before)
    sources[0].close()
    assert max(used) < 2.2 * 2**21  # a row of tiles is 2 MB
