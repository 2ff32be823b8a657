"""Layers from drawings, containers and QGIS's own providers give what a plain file gives."""

import datetime
import struct
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from pyproj import Transformer
from qgis import core as q

from helpers import (
    NORTH,
    UTM,
    WEST,
    Log,
    band_names,
    box,
    centres,
    column,
    line,
    points,
    read_raster,
    refused,
    run,
    write_layer,
    write_raster,
)
from prospectivity import read_layer
from prospectivity.api.layers import as_layer
from prospectivity.core.errors import UserError
from prospectivity.core.evidence.geology import Geology
from prospectivity.core.geometry import Expected
from prospectivity.core.geophysics.evidence import Derivation, derived_evidence
from prospectivity.core.raster import Source
from prospectivity.core.raster.aligning import aligned, native
from prospectivity.core.runtime.gdal_errors import gdal_errors
from prospectivity.core.space import crs, datums
from prospectivity.core.space.grid import Grid
from prospectivity.core.vector import point_layer
from prospectivity.core.vector.shapes import flatten
from prospectivity.provider.form import Form
from prospectivity.provider.layers.snapshot import Snapshot

SHAPE = (20, 30)
FAULTS = [line((0, 310), (3000, 1510)), line((1210, 0), (1510, 2000))]
LABELS = points([(2500, 200), (300, 1700)])
VALUES = np.random.default_rng(0).integers(1, 100, SHAPE).astype(float)


@pytest.fixture
def grid(tmp_path):
    return write_raster(tmp_path / "grid.tif", np.ones(SHAPE))


@pytest.fixture
def to_faults(tmp_path, grid):
    return result("distance", write_layer(tmp_path / "clean.gpkg", FAULTS), grid)


def result(algorithm, layer, grid, **more):
    return read_raster(run(algorithm, INPUT=layer, GRID=grid, **more)["OUTPUT"])[0]


def converted(source, path, options=""):
    with gdal_errors("test"):
        gdal.VectorTranslate(str(path), source, options=options)
    return str(path)


def inputs_of(algorithm, context, **parameters):
    algorithm = q.QgsApplication.processingRegistry().createAlgorithmById(algorithm)
    return Form(algorithm, parameters, context, Snapshot(algorithm, parameters, context))


@pytest.mark.parametrize("suffix", ["dxf", "mif", "tab", "kml"])
@pytest.mark.parametrize("labels_first", [False, True])
def test_a_drawing_s_labels_are_not_faults(tmp_path, grid, to_faults, suffix, labels_first):
    order = -1 if labels_first else 1
    styles = ["PEN(c:#000000)"] * 2 + ['LABEL(f:"Arial",t:"Great Fault",s:50g)'] * 2
    mixed = write_layer(
        tmp_path / "mixed.gpkg", (FAULTS + LABELS)[::order], {"OGR_STYLE": styles[::order]}
    )
    options = ["-sql", "SELECT * FROM mixed", "-nln", "faults"]
    path = converted(mixed, tmp_path / f"faults.{suffix}", options)
    layer = q.QgsVectorLayer(path, "faults")
    if suffix == "dxf":
        layer.setCrs(q.QgsCoordinateReferenceSystem(f"EPSG:{UTM}"))
    output = run("distance", INPUT=layer, GRID=grid)
    np.testing.assert_allclose(read_raster(output["OUTPUT"])[0], to_faults, atol=0.1)
    assert "2 labels" in output["log"]
    shapes = flatten(read_layer(path))
    assert (len(shapes.points), len(shapes.lines)) == (0, 2)


def test_points_are_left_out_where_lines_are_asked_for(tmp_path):
    anchored = f"GEOMETRYCOLLECTION ({LABELS[0]}, {FAULTS[0]})"
    path = write_layer(tmp_path / "mixed.gpkg", [LABELS[1], anchored, FAULTS[1]])
    shapes = flatten(as_layer(path, Expected.LINES))
    assert (len(shapes.points), len(shapes.lines)) == (0, 2)


@pytest.mark.parametrize("suffix", ["gpkg", "kml", "sqlite"])
def test_the_only_layer_that_fits_is_taken(tmp_path, grid, context, suffix):
    path = write_layer(tmp_path / "whole.gpkg", LABELS, name="mines")
    write_layer(path, [box(0, 0, 900, 900)], {"unit": ["Granite"]}, name="geology")
    write_layer(path, FAULTS, name="thrusts")
    path = converted(path, tmp_path / f"project.{suffix}")
    output = run("intersectiondensity", context=context, INPUT=path, GRID=grid, RADIUS=500)
    assert band_names(output["OUTPUT"]) == ["Density of thrusts intersections (500 m)"]
    assert np.nansum(result("units", path, grid, FIELD="unit")) == 81
    refused(r"several layers: (mines, thrusts|thrusts, mines)\.", "density", INPUT=path, GRID=grid)
    with pytest.raises(UserError, match="several layers"):
        read_layer(path)


def test_chinese_names_in_a_shapefile_without_its_encoding(tmp_path, grid):
    names = [
        "花岗岩",
        "玄武岩",
        "闪长岩",
        "大理岩",
        "片麻岩",
        "砂岩",
        "灰岩",
        "页岩",
        "板岩",
        "砾岩",
    ]
    shapes = [box(300 * n, 0, 300 * n + 300, 2000) for n in range(10)]
    source = write_layer(tmp_path / "a.gpkg", shapes, {"unit": names})
    path = converted(source, tmp_path / "rocks.shp", "-lco ENCODING=UTF-8")
    (tmp_path / "rocks.cpg").unlink()
    table = (tmp_path / "rocks.dbf").read_bytes()
    for name in names:
        table = table.replace(name.encode(), name.encode("gbk").ljust(len(name.encode())))
    (tmp_path / "rocks.dbf").write_bytes(table)
    refused("encoding.*GBK", "units", INPUT=path, FIELD="unit", GRID=grid)
    with pytest.raises(UserError, match=r"encoding.*GBK"):
        Geology.read(read_layer(path), "unit", Source(grid).grid)
    layer = q.QgsVectorLayer(path)
    layer.setProviderEncoding("GBK")
    output = run("units", INPUT=layer, FIELD="unit", GRID=grid)["OUTPUT"]
    assert list(Source(output).bands[0].categories.values()) == sorted(names)


def test_fields_keep_their_types_when_they_are_to_be_written_back(context):
    kinds = "id:long", "on:boolean", "day:date", "x:double"
    layer = q.QgsVectorLayer(f"Point?field={'&field='.join(kinds)}", "a", "memory")
    for values in ([2**53 + 1, True, "2020-02-29", 0.5], [None] * 4):
        feature = q.QgsFeature(layer.fields())
        feature.setAttributes(values)
        layer.dataProvider().addFeature(feature)
    given = inputs_of("prospectivity:distance", context, INPUT=layer)
    columns = given.layer("INPUT", fields=True).columns
    assert [column[0] for column in columns.values()] == [
        2**53 + 1,
        True,
        datetime.date(2020, 2, 29),
        0.5,
    ]
    assert [columns[name][1] for name in ("id", "on", "day")] == [None] * 3


def test_a_table_of_deposits_is_read_as_points(tmp_path, context):
    (tmp_path / "mines.csv").write_text("Longitude,Latitude,metal\n15,45,Au\n15.5,45.5,Cu\n")
    given = inputs_of("prospectivity:weights", context, DEPOSITS=str(tmp_path / "mines.csv"))
    assert flatten(given.layer("DEPOSITS")).points.tolist() == [[15, 45], [15.5, 45.5]]
    assert flatten(given.layer("DEPOSITS", where="metal = 'Cu'")).points.tolist() == [[15.5, 45.5]]


def test_a_stray_at_the_origin_is_left_out(tmp_path, grid):
    strays = ["LINESTRING (0 0, 100 100)", f"LINESTRING (0 0, {WEST} {NORTH})"]
    clean = result("density", write_layer(tmp_path / "a.gpkg", FAULTS * 3), grid)
    output = run("density", INPUT=write_layer(tmp_path / "b.gpkg", FAULTS * 3 + strays), GRID=grid)
    np.testing.assert_array_equal(read_raster(output["OUTPUT"])[0], clean)
    assert "2 features at 0, 0" in output["log"]


@pytest.mark.parametrize("corner", [(0, 0), (-500, -500), (0, -500)])
def test_a_mine_grid_keeps_its_origin(corner):
    xy = np.indices((11, 11)).reshape(2, -1).T * 100.0 + corner
    assert len(flatten(point_layer("pegs", xy, "")).points) == 121


@pytest.fixture
def plain(tmp_path):
    return write_raster(tmp_path / "plain.tif", VALUES)


def read_through_qgis(layer, context):
    given = inputs_of("prospectivity:singularity", context, INPUT=layer)
    return native(given.raster("INPUT")).to_array()


@pytest.mark.parametrize(("suffix", "driver"), [("grd", "NWT_GRD"), ("ers", "ERS")])
def test_mapinfo_and_er_mapper_grids(tmp_path, plain, context, suffix, driver):
    path = str(tmp_path / f"a.{suffix}")
    with gdal_errors("test"):
        gdal.Translate(path, plain, format=driver)
    np.testing.assert_allclose(read_through_qgis(path, context), [VALUES], atol=0.01)


@pytest.mark.parametrize(
    ("datum", "projection", "epsg"),
    [
        ("GDA94", "MGA51", 28351),
        ("GDA2020", "MGA2020_54", 7854),
        ("AGD66", "TMAMG55", 20255),
        ("WGS84", "SUTM33", 32733),
    ],
)
def test_er_mapper_s_names_for_a_crs(tmp_path, datum, projection, epsg):
    path, unplaced = str(tmp_path / "a.ers"), write_raster(tmp_path / "a.tif", VALUES, epsg=None)
    with gdal_errors("test"):
        gdal.Translate(path, unplaced, creationOptions=[f"DATUM={datum}", f"PROJ={projection}"])
    xy = np.array([[WEST, 7e6]])
    np.testing.assert_allclose(crs.transform(xy, Source(path).crs, f"EPSG:{epsg}"), xy, atol=0.1)


def test_a_source_with_open_options(plain, context):
    Path(plain).with_suffix(".tfw").write_text(f"50\n0\n0\n-50\n{WEST + 25}\n{NORTH - 25}\n")
    layer = q.QgsRasterLayer(f"{plain}|option:GEOREF_SOURCES=WORLDFILE,INTERNAL")
    source = inputs_of("prospectivity:singularity", context, INPUT=layer).raster("INPUT")
    assert source.grid.cell_size == 50
    np.testing.assert_array_equal(native(source).to_array(), [VALUES])


def test_a_virtual_raster(tmp_path):
    holed = np.where(VALUES > 90, -5, VALUES)
    path = write_raster(tmp_path / "a.tif", holed, nodata=-5)
    extent = f"{WEST},{NORTH - 2000},{WEST + 3000},{NORTH}"
    uri = f'?crs=EPSG:{UTM}&extent={extent}&width=30&height=20&formula="a@1"^2&a:uri={path}'
    layer = q.QgsRasterLayer(f"{uri}&a:provider=gdal", "squared", "virtualraster")
    squared = write_raster(tmp_path / "b.tif", np.where(holed < 0, np.nan, holed**2))
    found, expected = (run("singularity", INPUT=raster)["OUTPUT"] for raster in (layer, squared))
    np.testing.assert_allclose(read_raster(found), read_raster(expected), atol=1e-5)
    assert band_names(found) == ["squared singularity"]
    refused("also an input", "singularity", INPUT=layer, OUTPUT=path)


def test_a_geosoft_grid_is_sent_to_its_importer(tmp_path):
    path = tmp_path / "TMI.GRD"
    path.write_bytes(struct.pack("<5i", 4, 2, 10, 10, 1).ljust(912, b"\0"))
    refused("importgrid", "singularity", INPUT=path)
    refused("importgrid", "fuzzy", EVIDENCE=[path])
    with pytest.raises(UserError, match="importgrid"):
        Source(path)


ED50_UTM = 23033
# Far from any published shift, so that the default transformation cannot pass for it.
HELMERT = (
    "+step +proj=push +v_3 +step +proj=cart +ellps=intl +step +proj=helmert +x=300 +y=-500 +z=200 "
    "+step +inv +proj=cart +ellps=WGS84 +step +proj=pop +v_3"
)
FROM_UTM = f"+proj=pipeline +step +inv +proj=utm +zone=33 +ellps=intl {HELMERT}"
TO_UTM = f"{FROM_UTM} +step +proj=utm +zone=33 +ellps=WGS84"
TO_DEGREES = f"{FROM_UTM} +step +proj=unitconvert +xy_in=rad +xy_out=deg"


@pytest.mark.parametrize(("target", "pipeline"), [(UTM, TO_UTM), (4326, TO_DEGREES)])
def test_the_project_s_datum_transformation(tmp_path, grid, context, target, pipeline):
    choices = q.QgsCoordinateTransformContext()
    ends = (q.QgsCoordinateReferenceSystem(f"EPSG:{code}") for code in (ED50_UTM, target))
    choices.addCoordinateOperation(*ends, pipeline)
    context.setTransformContext(choices)
    layer = write_layer(tmp_path / "old.gpkg", points([(1500, 1000)]), epsg=ED50_UTM)
    x, y = Transformer.from_pipeline(TO_UTM).transform(WEST + 1500, NORTH - 1000)
    X, Y = centres(SHAPE)
    found = result("distance", layer, grid, context=context)
    np.testing.assert_allclose(found, np.hypot(X - x, Y - y), atol=0.05)


@pytest.mark.parametrize("cell", [40, 100, 250])
def test_a_raster_moves_by_the_chosen_transformation(tmp_path, cell):
    shape, corner = (8000 // cell,) * 2, (WEST - 2500, cell, 0, NORTH + 2500, 0, -cell)
    x, y = centres(shape, cell)
    path = write_raster(tmp_path / "a.tif", [x - WEST, NORTH - y], epsg=ED50_UTM, transform=corner)
    choice = datums.CoordinateOperation(f"EPSG:{ED50_UTM}", "EPSG:4326", TO_DEGREES)
    with datums.choosing(datums.DatumChoices((choice,))):
        found = aligned(Source(path), Grid(f"EPSG:{UTM}", WEST, NORTH, 100, 100, *SHAPE)).to_array()
    x, y = Transformer.from_pipeline(TO_UTM).transform(*centres(SHAPE), direction="INVERSE")
    np.testing.assert_allclose(found, [x - WEST + 2500, NORTH - y + 2500], atol=3)


@pytest.mark.parametrize("in_degrees", [False, True])
def test_gravity_moves_by_the_chosen_transformation(tmp_path, in_degrees):
    """The field is a plane, which no filter changes: it rises by 1 a metre east in ED50's UTM."""
    if in_degrees:
        to_degrees = Transformer.from_crs(ED50_UTM, 4230, always_xy=True)
        west, north = to_degrees.transform(WEST - 2500, NORTH + 2500)
        rows, columns = np.indices((160, 240)) + 0.5
        places = west + 0.0005 * columns, north - 0.0005 * rows
        east = to_degrees.transform(*places, direction="INVERSE")[0]
        placing = {"epsg": 4230, "transform": (west, 0.0005, 0, north, 0, -0.0005)}
    else:
        east = centres((200, 200), 40)[0] - 2500
        placing = {"epsg": ED50_UTM, "transform": (WEST - 2500, 40, 0, NORTH + 2500, 0, -40)}
    source = Source(write_raster(tmp_path / "gravity.tif", east - WEST, **placing))
    grid = Grid(f"EPSG:{UTM}", WEST, NORTH, 100, 100, *SHAPE)
    choice = datums.CoordinateOperation(f"EPSG:{ED50_UTM}", "EPSG:4326", TO_DEGREES)
    with datums.choosing(datums.DatumChoices((choice,))):
        found = derived_evidence(source, grid, Derivation("gravity", 400)).to_array()[0]
    x, _ = Transformer.from_pipeline(TO_UTM).transform(*centres(SHAPE), direction="INVERSE")
    np.testing.assert_allclose(found, x - WEST, atol=3)


def test_layers_line_up_as_they_do_on_the_canvas():
    """The choice is for the canvas's datum, and the grid is on a third."""
    canvas, xy = "EPSG:4258", np.array([[WEST, NORTH]])
    choice = datums.CoordinateOperation(f"EPSG:{ED50_UTM}", canvas, TO_DEGREES)
    with datums.choosing(datums.DatumChoices((choice,), canvas)):
        found = crs.transform(xy, f"EPSG:{ED50_UTM}", f"EPSG:{UTM}")
    np.testing.assert_allclose(found[0], Transformer.from_pipeline(TO_UTM).transform(*xy[0]), 0, 1)


def test_inputs_removed_from_the_project_during_a_run(tmp_path, grid, context, to_faults):
    project, log = context.project(), Log()
    faults = q.QgsVectorLayer(write_layer(tmp_path / "faults.gpkg", FAULTS))
    ids = [project.addMapLayer(layer).id() for layer in (faults, q.QgsRasterLayer(grid))]
    parameters = {"INPUT": ids[0], "GRID": ids[1], "OUTPUT": str(tmp_path / "out.tif")}
    algorithm = q.QgsApplication.processingRegistry().createAlgorithmById("prospectivity:distance")
    assert algorithm.prepare(parameters, context, log)
    project.removeAllMapLayers()
    output = algorithm.runPrepared(parameters, context, log)
    algorithm.postProcess(context, log)
    np.testing.assert_array_equal(read_raster(output["OUTPUT"])[0], to_faults)


def test_a_coverage_from_a_wcs_server(tmp_path):
    path = write_raster(tmp_path / "a.tif", np.where(VALUES > 90, -5, VALUES), nodata=-5)
    command = [sys.executable, str(Path(__file__).with_name("wcs_server.py")), path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            uri = f"crs=EPSG:{UTM}&format=GeoTIFF&identifier=a&url={address}"
            found = run("singularity", INPUT=q.QgsRasterLayer(uri, "a", "wcs"))["OUTPUT"]
        finally:
            server.kill()
    expected = run("singularity", INPUT=path)["OUTPUT"]
    np.testing.assert_array_equal(read_raster(found), read_raster(expected))


def test_in_qgis_a_script_reads_a_shapefile_in_the_encoding_that_it_states(tmp_path):
    source = write_layer(tmp_path / "a.gpkg", [box(0, 0, 900, 900)], {"unit": ["Cananéia"]})
    path = converted(source, tmp_path / "rocks.shp", "-lco ENCODING=UTF-8")
    table = tmp_path / "rocks.dbf"
    table.write_bytes(table.read_bytes().replace("éia".encode(), "éia ".encode("latin-1")))
    (tmp_path / "rocks.cpg").write_text("ISO-8859-1")
    assert column(path, "unit") == ["Cananéia"]
    assert read_layer(path).column("unit").tolist() == ["Cananéia"]
