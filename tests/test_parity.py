"""The toolbox and Python give the same values, warnings and files, under their own defaults."""

import json
import re
import zipfile
from pathlib import Path

import numpy as np
import pytest
from test_algorithms import NAMES, every_output, inputs  # noqa: F401 (a fixture)

import prospectivity as pv
from helpers import Log, column, line, open_raster, points, read_raster, rows, run, write_layer

MAP_FILES = ("OUTPUT", "CLASSES", "TARGETS", "REPORT", "SHEETS", "MODEL", "METRICS", "STACK")
MAP_FILES += ("SPREAD", "NOVELTY", "ALL_MODELS")
TWO_FOLDS = pv.Options(folds=2)


def map_files(paths):
    return {name: path for name, path in paths.items() if name in MAP_FILES}


def map_values(result):
    values = {"AUC": None, "CAPTURE10": None}
    if result.skill:
        values = {"AUC": result.skill.auc, "CAPTURE10": result.skill.capture10}
    if study := result.study:
        weights = study.model.estimator.findings().weights
        values["TABLE"] = weights and weights.table(study.ground.bands)
        values["NON_DEPOSITS_DRAWN"] = study.non_deposits
    return values


def trained(estimator):
    return lambda given, paths: map_values(
        pv.prospect(given["EVIDENCE"], given["DEPOSITS"], estimator, map_files(paths), TWO_FOLDS)
    )


def whole_map(given, paths):
    district, settings = pv.District(faults=given["FAULTS"]), {"cell_size": given["CELL_SIZE"]}
    return map_values(
        pv.make_map(
            district, map_files(paths), deposits=given["DEPOSITS"], options=TWO_FOLDS, **settings
        )
    )


def filters(given, paths):
    names = [name for name in paths if name != "OUTPUT"]
    every = pv.potential_field(given["INPUT"], [name.lower() for name in names], date=given["DATE"])
    alone = [pv.Raster.from_array(*band) for band in bands_of(every)]
    return {"OUTPUT": every, **dict(zip(names, alone))}


def bands_of(raster):
    return [(values, raster.grid, [band]) for values, band in zip(raster.to_array(), raster.bands)]


def samples(given, paths):
    both = pv.training_samples(given["EVIDENCE"], given["DEPOSITS"])
    return {"OUTPUT": both, "NON_DEPOSITS": both.rows(np.flatnonzero(both.column("label") == 0))}


def demo_district(given, paths):
    demo = pv.make_demo()
    paths["OUTPUT"].mkdir()
    for name, layer in demo.layers.items():
        pv.write_layer(layer, paths["OUTPUT"] / f"{name}.gpkg")
    pv.write_raster(demo.magnetics, paths["OUTPUT"] / "magnetics.tif")
    pv.write_raster(demo.dem, paths["OUTPUT"] / "dem.tif")


def validate(given, paths):
    score = pv.validate(given["INPUT"], given["DEPOSITS"], report=paths["REPORT"])
    return {"AUC": score.auc, "CAPTURE10": score.capture10}


def targets(given, paths):
    rules, why = pv.TargetRules(area_percent=given["AREA_PERCENT"]), given["EVIDENCE"]
    return pv.rank_targets(
        given["INPUT"], rules, given["DEPOSITS"], model=given["MODEL"], evidence=why
    ).layer


def sheets(given, paths):
    known = {"count": given["COUNT"], "deposits": given["DEPOSITS"]}
    pv.target_sheets(given["TARGETS"], given["INPUT"], paths["OUTPUT"], **known)


def named(names, values):
    return dict(zip(names.split(), values))


# Each takes the toolbox's inputs and the outputs' paths. It gives the outputs that it has not
# written itself: OUTPUT alone, or several by name.
SCRIPTS = {
    "map": whole_map,
    "demodata": demo_district,
    "grid": lambda g, _: pv.make_grid(g["AREA"]),
    "distance": lambda g, _: pv.distance(g["INPUT"], g["GRID"]),
    "density": lambda g, _: pv.density(g["INPUT"], g["GRID"]),
    "intersectiondensity": lambda g, _: named(
        "OUTPUT POINTS", pv.intersection_density(g["INPUT"], g["GRID"])
    ),
    "entropy": lambda g, _: pv.entropy(g["INPUT"], g["GRID"], g["FIELD"]),
    "units": lambda g, _: pv.rock_units(g["INPUT"], g["GRID"], g["FIELD"]),
    "correlation": lambda g, paths: pv.correlation(g["EVIDENCE"], report=paths["REPORT"]),
    "fuzzy": lambda g, paths: map_values(pv.fuzzy_overlay(g["EVIDENCE"], paths)),
    "assays": lambda g, _: named("OUTPUT SUMMARY", pv.import_assays(g["INPUT"], g["CRS"])),
    "interpolate": lambda g, paths: named(
        "OUTPUT ERROR", pv.krige(g["INPUT"], g["GRID"], g["FIELDS"], report=paths["REPORT"])
    ),
    "clrpca": lambda g, paths: named(
        "OUTPUT LOADINGS SCORES",
        pv.principal_components(g["INPUT"], g["GRID"], scores=True, report=paths["REPORT"]),
    ),
    "balance": lambda g, _: pv.balance(g["INPUT"], g["GRID"], g["NUMERATOR"]),
    "singularity": lambda g, _: {
        "OUTPUT": pv.singularity(g["INPUT"]),
        "FIT": pv.singularity(g["INPUT"], fit=True),
    },
    "ensemble": trained(pv.Ensemble()),
    "stacking": trained(pv.Stacking(tune=False)),
    "gbdtsvm": trained(pv.GBDTSVM(tune=False)),
    "weights": trained(pv.WeightsOfEvidence()),
    "samples": samples,
    "catchments": lambda g, _: named(
        "OUTPUT VALUES STREAMS", pv.catchments(g["INPUT"], g["GRID"], g["FIELDS"], dem=g["DEM"])
    ),
    "level": lambda g, paths: pv.level(
        g["INPUT"],
        elements=g["FIELDS"],
        geology=g["UNITS"],
        geology_field=g["UNIT_FIELD"],
        report=paths["REPORT"],
    ),
    "anomalies": lambda g, paths: pv.anomalies(g["INPUT"], g["FIELDS"], report=paths["REPORT"]),
    "importgrid": lambda g, paths: pv.import_geosoft(g["INPUT"], paths["OUTPUT"], g["CRS"]),
    "potentialfield": filters,
    "edges": lambda g, _: pv.edges(g["INPUT"]),
    "rankareas": lambda g, _: pv.rank_areas(g["INPUT"], g["AREAS"], g["DEPOSITS"]),
    "sheets": sheets,
    "predict": lambda g, paths: map_values(pv.predict(g["MODEL"], g["EVIDENCE"], paths)),
    "fractalclasses": lambda g, paths: named(
        "OUTPUT TABLE", pv.fractal_classes(g["INPUT"], report=paths["REPORT"])
    ),
    "validate": validate,
    "targets": targets,
}
NEEDED = {"interpolate": {"METHOD": 1, "FIELDS": "Au,As"}}  # for the error and the report
ONLY_IN_QGIS = (".qml", ".qpt", ".qgs", ".txt")  # styles, a template, the demo's project and mark


class ToolboxWarnings(Log):
    def __init__(self):
        super().__init__()
        self.warnings = []

    def pushWarning(self, text):
        self.warnings.append(text)


class PythonWarnings(pv.Monitor):
    def __init__(self):
        self.warnings = []

    def note(self, text, warning):
        if warning:
            self.warnings.append(text)


def content(path):
    """All that a file holds, but for how the run was asked for."""
    if path.suffix == ".tif":
        dataset = open_raster(path)
        bands = [dataset.GetRasterBand(n + 1) for n in range(dataset.RasterCount)]
        facts = [(band.GetDescription(), band.GetMetadata()) for band in bands]
        return dataset.GetGeoTransform(), dataset.GetProjection(), facts, read_raster(path)
    if path.suffix == ".gpkg":
        return [{**row, "geometry": row["geometry"].asWkt()} for row in rows(path)]
    if path.suffix == ".html":
        settings = r"<h2>Inputs and settings</h2>.*?</table>\s*(</div>)?"
        return re.sub(settings, "", path.read_text("utf-8"), flags=re.DOTALL).split()
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        spelled_out = rb'"crs": "(\\.|[^"])*"'  # QGIS and GDAL write one CRS in different words
        return parts | {"model.json": re.sub(spelled_out, b"", parts["model.json"])}
    if path.suffix == ".pdf":
        return len(re.findall(rb"/Type /Page\b", path.read_bytes()))
    if path.suffix == ".json":
        return json.loads(path.read_text("utf-8"))
    return path.read_bytes()


def files(folder):
    hidden = (".", "demo_attachments")  # newer QGIS saves that beside a project
    found = [path for path in folder.rglob("*.*") if path.suffix not in ONLY_IN_QGIS]
    return {path.relative_to(folder) for path in found if not path.name.startswith(hidden)}


def assert_alike(name, given, script, folder, outputs=None):
    """Runs both ways, with every output unless `outputs` name the files. Gives the warnings."""
    ways = toolbox, python = folder / "toolbox", folder / "python"
    paths = {}
    for way in ways:
        way.mkdir()
        chosen = outputs and {output: way / file for output, file in outputs.items()}
        paths[way] = chosen or every_output(name, way)
    logged, warned = ToolboxWarnings(), PythonWarnings()

    results = run(name, logged, **given, **paths[toolbox])
    with pv.reporting(warned):
        values = script(given, paths[python]) or {}
        values = values if isinstance(values, dict) else {"OUTPUT": values}
        for output in values.keys() & paths[python].keys():
            write = pv.write_layer if isinstance(values[output], pv.Layer) else pv.write_raster
            write(values[output], paths[python][output])

    assert warned.warnings == logged.warnings
    for number in {"AUC", "CAPTURE10"} & results.keys():
        assert values[number] == results[number]
    assert files(python) == files(toolbox) != set()
    for file in files(toolbox):
        np.testing.assert_equal(content(python / file), content(toolbox / file), err_msg=str(file))
    return warned.warnings


@pytest.mark.parametrize("name", NAMES)
def test_every_algorithm_is_its_function(name, inputs, tmp_path):  # noqa: F811
    assert_alike(name, inputs[name] | NEEDED.get(name, {}), SCRIPTS[name], tmp_path)


def test_with_nearness_targets_may_hold_known_deposits(demo, tmp_path):
    def script(given, paths):
        settings = {"nearness": True, "cell_size": 1000, "options": pv.Options(folds=0)}
        rules, district = pv.TargetRules(area_percent=8), pv.District(faults=demo["faults"])
        found = pv.make_map(district, paths, deposits=demo["deposits"], targets=rules, **settings)
        return map_values(found)

    given = {"FAULTS": [demo["faults"]], "DEPOSITS": demo["deposits"], "NEARNESS": True}
    given |= {"CELL_SIZE": 1000, "FOLDS": 0, "AREA_PERCENT": 8}
    assert_alike("map", given, script, tmp_path, {"OUTPUT": "map.tif", "TARGETS": "targets.gpkg"})
    assert sum(column(tmp_path / "python" / "targets.gpkg", "known_deposits")) > 20


def test_a_stray_point_among_faults_is_left_out(tmp_path):
    crossing = [line((0, 0), (900, 900)), line((0, 900), (900, 0))]
    faults = write_layer(tmp_path / "faults.gpkg", [*crossing, *points([(100, 500)])])
    pv.write_raster(pv.make_grid(faults, 100), grid := tmp_path / "grid.tif")
    given = {"INPUT": faults, "GRID": grid}
    assert_alike("intersectiondensity", given, SCRIPTS["intersectiondensity"], tmp_path)
    assert len(rows(tmp_path / "python" / "POINTS.gpkg")) == 1


def test_a_formula_stays_text_in_a_csv_file(tmp_path):
    table = tmp_path / "assays.csv"
    table.write_text('x,y,Au,site\n450000,4550000,1,a\n451000,4551000,2," =1+1"\n')
    given, outputs = {"INPUT": table, "CRS": "EPSG:32647"}, {"OUTPUT": "points.csv"}
    assert_alike("assays", given, SCRIPTS["assays"], tmp_path, outputs)
    assert re.search(r"' ?=1\+1", Path(tmp_path, "python", "points.csv").read_text("utf-8"))


def test_deposits_off_the_map_are_warned_of(demo, tmp_path):
    whole = pv.read_raster(demo["grid"]).grid
    half = pv.Grid.around(whole.to_crs(whole.size * [[0, 0], [0.5, 1]]), whole.crs, 1000)
    pv.write_raster(pv.distance(demo["faults"], half), evidence := tmp_path / "west.tif")
    given = {"EVIDENCE": [evidence], "DEPOSITS": demo["deposits"], "FOLDS": 2}
    warnings = assert_alike("weights", given, SCRIPTS["weights"], tmp_path, {"OUTPUT": "map.tif"})
    assert any("lie outside the evidence" in text for text in warnings)
