"""From raw files to the report through the Python API alone, so that it runs without QGIS too."""

import json
import tempfile

import numpy as np
import pytest
from osgeo import ogr

from helpers import read_raster, write_layer
from prospectivity import District, make_map, predict, read_layer
from prospectivity.core.assays.importing import import_assays
from prospectivity.core.demo.district import make_demo
from prospectivity.core.raster import Source, write_raster
from prospectivity.core.runtime.gdal_errors import gdal_errors

EPSG = 32647  # the demo's
AWKWARD = "Año 矿区"  # no single Windows code page holds both words
FILES = {"OUTPUT": "map.tif", "CLASSES": "classes.tif", "REPORT": "report.html"}


@pytest.fixture(scope="module")
def raw(tmp_path_factory):
    """The demo district and its deposits, read from a table, GeoPackages and GeoTIFFs."""
    folder, demo = tmp_path_factory.mktemp("raw") / AWKWARD, make_demo()
    folder.mkdir()

    def shapes(name):
        with gdal_errors("test"):
            return [ogr.CreateGeometryFromWkb(wkb) for wkb in demo.layers[name].geometries]

    def layer(name):
        wkt = [shape.ExportToWkt() for shape in shapes(name)]
        return read_layer(
            write_layer(folder / f"{name}.gpkg", wkt, demo.layers[name].columns, EPSG)
        )

    def raster(name):
        write_raster(getattr(demo, name), folder / f"{name}.tif")
        return Source(folder / f"{name}.tif")

    assays = demo.layers["samples"].columns
    table = np.column_stack(
        [[shape.GetPoint_2D() for shape in shapes("samples")], *assays.values()]
    )
    header = ",".join(["easting", "northing", *assays])
    np.savetxt(folder / "assays.csv", table, "%.8g", ",", header=header, comments="")
    district = District(
        faults=[layer("faults")],
        intrusions=[layer("intrusions")],
        geology=layer("geology"),
        geology_field="unit",
        samples=import_assays(folder / "assays.csv", f"EPSG:{EPSG}").points,
        dem=raster("dem"),
        magnetics=raster("magnetics"),
    )
    return district, layer("deposits")


@pytest.fixture
def outputs(tmp_path, monkeypatch):
    """Paths by name. Afterwards nothing else may be left, beside them or in TEMP."""
    folder, temporary = tmp_path / AWKWARD, tmp_path / "temporary"
    folder.mkdir()
    temporary.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    paths = {name: folder / file for name, file in FILES.items()}
    yield paths
    assert not list(temporary.iterdir())
    # GDAL keeps the names of classes in a side file.
    assert {path for path in folder.iterdir() if path.suffix != ".xml"} == set(paths.values())


def test_a_model_is_trained_saved_and_applied_over_its_own_files(raw, outputs):
    district, deposits = raw
    maps, folder = dict(outputs), outputs["OUTPUT"].parent
    outputs.update(MODEL=folder / "model.zip", METRICS=folder / "metrics.json")
    result = make_map(district, outputs, deposits=deposits, cell_size=1000, title=AWKWARD)
    assert result.skill.auc > 0.7
    assert len(result.targets.layer.geometries) > 5
    assert AWKWARD in outputs["REPORT"].read_text("utf-8")
    assert json.loads(outputs["METRICS"].read_text("utf-8"))["coverage"]

    trained = read_raster(outputs["OUTPUT"])
    predict(outputs["MODEL"], district, maps)
    np.testing.assert_allclose(read_raster(outputs["OUTPUT"]), trained, atol=1e-5)


def test_a_deposit_type_is_mapped_without_deposits(raw, outputs):
    result = make_map(raw[0], outputs, deposit_type="orogenic gold", cell_size=2000)
    scores = read_raster(outputs["OUTPUT"])
    assert 0 <= np.nanmin(scores) < np.nanmax(scores) <= 1
    assert len(result.targets.layer.geometries) > 0
