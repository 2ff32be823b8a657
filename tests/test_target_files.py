"""Targets and ranked licences as files that travel."""

import datetime

import numpy as np
import pytest
from osgeo import gdal
from qgis import core as q
from qgis.PyQt.QtCore import QDate
from scipy.special import expit

import prospectivity as pv
from helpers import (
    box,
    column,
    points,
    polygon,
    refused,
    rows,
    run,
    smooth_noise,
    write_layer,
    write_raster,
)
from prospectivity.core import raster
from prospectivity.core.raster import Band, Kind, Raster, Source
from prospectivity.core.runtime.gdal_errors import gdal_errors
from prospectivity.core.vector import point_layer


@pytest.fixture
def wide(tmp_path):
    """A map in degrees, so wide that it is given an equal-area CRS which has no code."""
    scores = smooth_noise(np.random.default_rng(0), (30, 70), 2)
    row, col = np.unravel_index(scores.argmax(), scores.shape)
    deposit = f"POINT ({125 + 0.2 * (col + 0.5)} {-26 - 0.2 * (row + 0.5)})"
    return {
        "INPUT": write_raster(
            tmp_path / "a.tif", scores, epsg=4326, transform=(125, 0.2, 0, -26, 0, -0.2)
        ),
        "DEPOSITS": write_layer(tmp_path / "d.gpkg", [deposit], epsg=4326),
        "MIN_DISTANCE": 0,
        "MAX_AREA": 5000,
    }


def legend_labels(layer):
    """The label of the rule that draws each feature."""
    context = q.QgsRenderContext()
    context.expressionContext().appendScope(q.QgsExpressionContextUtils.layerScope(layer))
    renderer = layer.renderer().clone()
    labels = {rule.ruleKey(): rule.label() for rule in renderer.rootRule().children()}
    renderer.startRender(context, layer.fields())
    found = []
    for feature in layer.getFeatures():
        context.expressionContext().setFeature(feature)
        found += [labels[k] for k in renderer.legendKeysForFeature(feature, context) if k in labels]
    renderer.stopRender(context)
    return found


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "kml", "csv"])
def test_targets_open_in_place_and_in_style(tmp_path, wide, suffix):
    expected = rows(run("targets", **wide)["OUTPUT"])
    layer = q.QgsVectorLayer(run("targets", OUTPUT=tmp_path / f"t.{suffix}", **wide)["OUTPUT"])
    degrees = q.QgsCoordinateReferenceSystem("EPSG:4326")
    to_degrees = q.QgsCoordinateTransform(layer.crs(), degrees, q.QgsProject.instance())
    found = rows(layer)
    assert len(found) == len(expected) > 10
    for row, wanted in zip(found, expected):
        row["geometry"].transform(to_degrees)
        peak = q.QgsPointXY(wanted["longitude"], wanted["latitude"])
        assert 125 < peak.x() < 139
        assert row["geometry"].contains(peak)
        for name in ("rank", "area_km2", "max_score", "longitude"):
            assert row[name] == wanted[name]
    labels = legend_labels(layer)
    assert len(labels) == len(found)
    assert [label == "Holds a known deposit" for label in labels] == [
        row["known_deposits"] > 0 for row in expected
    ]
    assert "Holds a known deposit" in labels


def test_gpx_holds_the_peaks(tmp_path, wide):
    expected = rows(run("targets", **wide)["OUTPUT"])
    path = run("targets", OUTPUT=tmp_path / "t.gpx", **wide)["OUTPUT"]
    found = rows(f"{path}|layername=waypoints")
    assert [row["name"] for row in found] == [f"T{row['rank']}" for row in expected]
    np.testing.assert_allclose(
        [tuple(row["geometry"].asPoint()) for row in found],
        [(row["longitude"], row["latitude"]) for row in expected],
        atol=1e-6,
    )


def test_a_map_with_no_crs_is_not_passed_off_as_degrees(tmp_path):
    path = write_raster(tmp_path / "a.tif", np.indices((20, 20)).sum(axis=0), epsg=None)
    refused("no place on the Earth", "targets", INPUT=path, OUTPUT=tmp_path / "t.geojson")
    assert set(column(run("targets", INPUT=path)["OUTPUT"], "longitude")) == {None}


def test_a_shapefile_loses_whole_reasons(tmp_path):
    reasons = np.array(["; ".join(["金" * 40] * 3), None], object)
    pv.write_layer(pv.Layer("t", columns={"reasons": reasons}), tmp_path / "t.dbf")
    assert column(tmp_path / "t.dbf", "reasons") == ["; ".join(["金" * 40] * 2), None]
    with pytest.raises(pv.UserError, match="without shapes"):
        pv.write_layer(pv.Layer("t", columns={"reasons": reasons}), tmp_path / "u.shp")


def test_licences_are_ranked_by_their_best_ground_and_then_their_mean(tmp_path):
    scores = np.tile(np.arange(100.0), (100, 1))  # the best 5% lies east of 9,500 m
    scores[90:] = np.nan
    shapes = {
        "west": box(0, 0, 1000, 1000),
        "middle": box(5000, 0, 6000, 1000),
        "beyond": box(20_000, 0, 21_000, 1000),
        "tiny": box(9910, 10, 9990, 60),
        "over the edge": box(9000, 8000, 11_000, 10_000),
        "holed": polygon(
            [(9000, 0), (10_000, 0), (10_000, 3000), (9000, 3000)],
            [(9550, 1000), (9750, 1000), (9750, 2000), (9550, 2000)],
        ),
        "no outline": None,
    }
    own = {"name": list(shapes), "rank": range(7)}
    result = run(
        "rankareas",
        INPUT=write_raster(tmp_path / "a.tif", scores),
        AREAS=write_layer(tmp_path / "l.gpkg", list(shapes.values()), own),
        DEPOSITS=write_layer(tmp_path / "d.gpkg", points([(9600, 1500), (9920, 20), (10, 10)])),
        OUTPUT=tmp_path / "ranked.gpkg",
    )
    names = ["name", "rank", "best_km2", "mean_score", "max_score", "covered", "known_deposits"]
    assert [[row[name] for name in names] for row in rows(result["OUTPUT"])] == [
        ["holed", 1, 1.3, round((3 * 94.5 - 0.2 * 96) / 2.8, 3), 99, 1, 1],
        ["over the edge", 2, 0.5, 94.5, 99, 0.25, 0],
        ["tiny", 3, 0.004, 99, 99, 1, 1],
        ["middle", 4, 0, 54.5, 59, 1, 0],
        ["west", 5, 0, 4.5, 9, 1, 1],
        ["beyond", 6, 0, None, None, 0, 0],
        ["no outline", 7, 0, None, None, 0, 0],
    ]
    assert column(result["OUTPUT"], "rank_2") == [5, 4, 3, 1, 0, 2, 6]
    labels = legend_labels(q.QgsVectorLayer(result["OUTPUT"]))
    assert [label.split()[0] for label in labels] == ["Most"] * 3 + ["None"] * 2 + ["Not"] * 2


def test_licences_keep_their_crs_and_their_fields_types(tmp_path):
    schema = "field=number:long&field=expires:date&field=granted:boolean&field=holder:string"
    licences = q.QgsVectorLayer(f"Polygon?crs=EPSG:4326&{schema}", "licences", "memory")
    feature = q.QgsFeature(licences.fields())
    feature.setAttributes([2**53 + 1, QDate(2030, 5, 1), True, "0042"])
    outline = q.QgsGeometry.fromRect(q.QgsRectangle(14.9, 45.0, 15.3, 45.3))
    feature.setGeometry(outline)
    licences.dataProvider().addFeatures([feature])
    scores = write_raster(tmp_path / "a.tif", np.indices((100, 100))[0] // 20)  # a fifth ties
    path = run("rankareas", INPUT=scores, AREAS=licences, OUTPUT=tmp_path / "r.gpkg")["OUTPUT"]
    (row,) = rows(path)
    assert (row["number"], row["granted"], row["holder"]) == (2**53 + 1, True, "0042")
    assert row["expires"].toPyDate() == datetime.date(2030, 5, 1)
    assert row["geometry"].isGeosEqual(outline)
    assert (row["best_km2"], row["known_deposits"]) == (5, None)


@pytest.mark.parametrize("verdict", ["good", "caution", "bad", ""])
def test_a_map_s_verdict_follows_it_into_every_layer(tmp_path, verdict):
    scores = smooth_noise(np.random.default_rng(0), (40, 40), 3)
    grid = Source(write_raster(tmp_path / "grid.tif", scores)).grid
    band = Band("Probability", Kind.PROBABILITY, verdict=verdict)
    raster.write_raster(Raster.from_array(expit(scores), grid, [band]), path := tmp_path / "p.tif")
    failed, licence = verdict == "bad", write_layer(tmp_path / "l.gpkg", [box(0, 0, 4000, 4000)])
    for algorithm, more in (("targets", {}), ("rankareas", {"AREAS": licence})):
        output = run(algorithm, INPUT=path, OUTPUT=tmp_path / f"{algorithm}.shp", **more)["OUTPUT"]
        layer = q.QgsVectorLayer(output)
        assert set(column(layer, "verdict")) == {verdict or None}
        assert layer.labelsEnabled() != failed
        assert all(("FAILED" in label) == failed for label in legend_labels(layer))
    classes = q.QgsRasterLayer(run("fractalclasses", INPUT=path)["OUTPUT"])
    best = classes.renderer().classes()[-1]
    assert ("FAILED" in best.label, best.color.saturation() == 0) == (failed, failed)


def test_a_csv_does_not_take_the_prj_of_the_shapefile_that_it_came_from(tmp_path):
    package = write_layer(tmp_path / "a.gpkg", [box(0, 0, 900, 900)])
    licences = run("native:savefeatures", INPUT=package, OUTPUT=tmp_path / "l.shp")["OUTPUT"]
    scores = write_raster(tmp_path / "a.tif", np.indices((20, 20)).sum(axis=0))
    refused("l.prj", "rankareas", INPUT=scores, AREAS=licences, OUTPUT=tmp_path / "l.csv")


@pytest.mark.parametrize("ending", ["tab", "geojson", "kml", "gpkg"])
def test_whole_numbers_and_empty_fields_survive(tmp_path, ending):
    columns = {"rank": np.array([1, 2]), "long": np.array([2**40, 1]), "none": np.full(2, np.nan)}
    layer = point_layer("t", np.array([[5e5, 5e6]] * 2), "EPSG:32633", columns)
    pv.write_layer(layer, path := tmp_path / f"t.{ending}")
    first = rows(path)[0]
    assert (first["rank"], int(first["long"])) == (1, 2**40)
    assert first["none"] == (0 if ending == "tab" else None)  # MapInfo has no empty number


def test_a_gpx_file_with_too_many_fields_is_refused_by_name(tmp_path):
    def layer(count):
        columns = {f"f{number}": np.ones(1) for number in range(count)}
        return point_layer("t", np.array([[5e5, 5e6]]), "EPSG:32633", columns)

    pv.write_layer(layer(75), tmp_path / "t.gpx")
    with pytest.raises(pv.UserError, match="Fields in a GPX file"):
        pv.write_layer(layer(76), tmp_path / "t.gpx")


def test_a_formula_stays_text_when_it_is_appended_to_a_csv_file(tmp_path):
    (table := tmp_path / "assays.csv").write_text("x,y,Au,site\n450000,4550000,1,=1+1\n")
    (earlier := tmp_path / "all.csv").write_text("site,other\na,b\n")
    remapping = q.QgsRemappingSinkDefinition()
    remapping.setDestinationFields(q.QgsVectorLayer(str(earlier)).fields())
    remapping.addMappedField("site", q.QgsProperty.fromField("site"))
    output = q.QgsProcessingOutputLayerDefinition(str(earlier))
    output.setRemappingDefinition(remapping)
    run("assays", INPUT=table, CRS="EPSG:32647", OUTPUT=output)
    assert column(earlier, "site") == ["a", "'=1+1"]


def test_a_geopackage_that_holds_a_raster_is_not_replaced_whatever_its_name(tmp_path):
    source, path = write_raster(tmp_path / "a.tif", np.ones((4, 4))), tmp_path / "raster.gpkg"
    with gdal_errors("test"):
        gdal.Translate(str(path), source)
    before = path.read_bytes()
    with pytest.raises(pv.UserError, match=r"holds other layers \(a raster\)"):
        pv.write_layer(pv.Layer("t", columns={"n": np.ones(1)}), path)
    assert path.read_bytes() == before
