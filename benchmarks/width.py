"""Every algorithm, through `processing.run`, `qgis_process` and the Python API."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from qgis.core import QgsApplication

import prospectivity as api

from .jobs import raw_layers
from .survey import CRS, SurveyFiles, make_survey
from .timing import Parameters, Request, by_command, heading, row, run, timed

_MODELS = {"weights": "WeightsOfEvidence", "stacking": "Stacking", "gbdtsvm": "GBDTSVM"}


class Step(NamedTuple):
    algorithm: str
    inputs: Parameters
    call: (
        Callable[[], object] | None
    )  # the same in Python. A raster or layer that it gives is saved


def _evidence(s: SurveyFiles) -> Iterator[Step]:
    grid, faults, geology = s.grid, s["faults.gpkg"], s["geology.gpkg"]
    lines, rocks = (
        {"INPUT": faults, "GRID": s["grid.tif"]},
        {"INPUT": geology, "GRID": s["grid.tif"], "FIELD": "unit"},
    )
    area = {"AREA": geology, "CELL_SIZE": s.grid.dx}
    yield Step("grid", area, lambda: api.make_grid(geology, s.grid.dx))
    yield Step("distance", lines, lambda: api.distance(faults, grid))
    yield Step("density", lines, lambda: api.density(faults, grid))
    yield Step(
        "intersectiondensity", lines, lambda: api.density(api.intersections(faults, grid), grid)
    )
    yield Step("units", rocks, lambda: api.rock_units(geology, grid, "unit"))
    yield Step("entropy", {**rocks, "WINDOW": 5}, lambda: api.entropy(geology, grid, "unit", 5))
    grd, field = s["magnetics.grd"], s["magnetics.tif"]
    yield Step(
        "importgrid", {"INPUT": grd, "CRS": CRS}, lambda: api.import_geosoft(grd, s["api.tif"], CRS)
    )
    yield Step("potentialfield", {"INPUT": field}, lambda: api.potential_field(field))
    yield Step("edges", {"INPUT": field}, lambda: api.edges(field))


def _geochemistry(s: SurveyFiles) -> Iterator[Step]:
    grid, samples, table, report = s.grid, s["samples.gpkg"], s["samples.csv"], s["api.html"]
    points, gridded = {"INPUT": samples}, {"INPUT": samples, "GRID": s["grid.tif"]}
    yield Step("assays", {"INPUT": table, "CRS": CRS}, lambda: api.import_assays(table, CRS))
    yield Step(
        "level", {**points, "BY": "survey"}, lambda: api.level(samples, "survey", report=report)
    )
    yield Step("anomalies", points, lambda: api.anomalies(samples, report=report))
    dem, bands = s["dem.tif"], s["bands.tif"]
    yield Step("catchments", {**points, "DEM": dem}, lambda: api.catchments(samples, grid, dem=dem))
    yield Step("interpolate", gridded, lambda: api.interpolate(samples, grid))
    yield Step("singularity", {"INPUT": bands}, lambda: api.singularity(bands))
    yield Step(
        "clrpca", gridded, lambda: api.principal_components(samples, grid, report=report).raster
    )
    yield Step(
        "balance", {**gridded, "NUMERATOR": "Au,As"}, lambda: api.balance(samples, grid, "Au,As")
    )


def _models(s: SurveyFiles) -> Iterator[Step]:
    bands, deposits = s["bands.tif"], s["deposits.gpkg"]
    evidence, known = {"EVIDENCE": [bands]}, {"EVIDENCE": [bands], "DEPOSITS": deposits}
    plain = {"OUTPUT": s["api.tif"], "REPORT": s["api.html"]}
    files = {**plain, "CLASSES": s["api classes.tif"]}
    yield Step("correlation", evidence, lambda: api.correlation(bands, report=plain["REPORT"]))
    yield Step("fuzzy", evidence, lambda: api.fuzzy_overlay(bands, plain))
    yield Step("samples", known, lambda: api.training_samples(bands, deposits))
    for name, model in _MODELS.items():
        yield Step(
            name, known, partial(api.prospect, bands, deposits, getattr(api, model)(), files)
        )
    saved = {"MODEL": s["model.zip"]}
    yield Step("ensemble", {**known, **saved}, lambda: api.prospect(bands, deposits, None, files))
    yield Step("predict", {**evidence, **saved}, lambda: api.predict(s["model.zip"], bands, files))
    district = api.District(
        faults=s["faults.gpkg"],
        intrusions=s["intrusions.gpkg"],
        geology=s["geology.gpkg"],
        geology_field="unit",
        samples=s["samples.gpkg"],
    )
    yield Step(
        "map",
        {**raw_layers(s), "GRID": s["grid.tif"]},
        lambda: api.make_map(district, files, deposits=deposits, grid=s.grid),
    )


def _results(s: SurveyFiles) -> Iterator[Step]:
    """These read what `ensemble` and `targets` wrote."""
    scores, deposits, report = s["ensemble OUTPUT.tif"], s["deposits.gpkg"], s["api.html"]
    known, areas = {"INPUT": scores, "DEPOSITS": deposits}, s["licences.gpkg"]
    yield Step(
        "fractalclasses", {"INPUT": scores}, lambda: api.fractal_classes(scores, report=report)
    )
    yield Step("validate", known, lambda: api.validate(scores, deposits, report=report))
    yield Step("targets", known, lambda: api.rank_targets(scores, None, deposits).layer)
    yield Step(
        "rankareas", {**known, "AREAS": areas}, lambda: api.rank_areas(scores, areas, deposits)
    )
    drawn = {"LAYERS": [s["faults.gpkg"]], "SAMPLES": s["samples.gpkg"]}
    yield Step("sheets", {**known, **drawn, "TARGETS": s["targets OUTPUT.gpkg"]}, None)


def _usual_outputs(s: SurveyFiles, algorithm: str) -> Parameters:
    """A file for each output that the dialog makes unless told otherwise."""
    found = QgsApplication.processingRegistry().algorithmById(f"prospectivity:{algorithm}")
    return {
        output.name(): s[f"{algorithm} {output.name()}.{output.defaultFileExtension()}"]
        for output in found.destinationParameterDefinitions()
        if output.createByDefault()
    }


def _saved(s: SurveyFiles, call: Callable[[], object]) -> None:
    """A raster is not computed until it is used."""
    result = call()
    for part in result if isinstance(result, tuple) else [result]:
        if isinstance(part, api.Raster):
            api.write_raster(part, s["api.tif"])
        elif isinstance(part, api.Layer):
            api.write_layer(part, s["api.gpkg"])


def table(request: Request) -> None:
    s = make_survey(request.folder / "survey", request.scale, request.seed)
    groups = _evidence, _geochemistry, _models, _results
    steps = {step.algorithm: step for group in groups for step in group(s)}
    heading("Algorithm", "`processing.run` (s)", "Python (s)", "`qgis_process` (s)", "Its peak MB")
    for algorithm, inputs, call in map(steps.__getitem__, request.chosen(steps)):
        given = {**inputs, **_usual_outputs(s, algorithm)}
        toolbox = timed(partial(run, algorithm, given), patience=2)[0]
        python = timed(partial(_saved, s, call), patience=1)[0] if call else ""
        row(f"`{algorithm}`", toolbox, python, *by_command(algorithm, given))
