"""Whole jobs, from files to files: at the usual size beside a script, and at large sizes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..core.raster import Source
from ..core.raster.aligning import native
from . import peer_jobs
from .survey import BANDS, SurveyFiles, make_rasters, make_survey
from .timing import (
    CHECKOUT,
    Parameters,
    Request,
    by_command,
    heading,
    in_checkout,
    ratio,
    row,
    run,
    timed,
)

_DEPOSITS = 300  # among large rasters
_MANY_DEPOSITS = 5000
_PAPERS = {"beishan": 1, "lhasa": 2}  # choices of METHOD

Job = tuple[str, str, Parameters, dict[str, Callable[[], object]]]  # title, algorithm, and peers


def raw_layers(s: SurveyFiles) -> Parameters:
    return {
        "DEPOSITS": s["deposits.gpkg"],
        "FAULTS": [s["faults.gpkg"]],
        "INTRUSIONS": [s["intrusions.gpkg"]],
        "GEOLOGY": s["geology.gpkg"],
        "GEOLOGY_FIELD": "unit",
        "SAMPLES": s["samples.gpkg"],
    }


def _products(s: SurveyFiles) -> Parameters:
    """What the dialog makes unless told otherwise."""
    files = {"OUTPUT": "map.tif", "CLASSES": "classes.tif", "TARGETS": "targets.gpkg"}
    return {name: s[file] for name, file in {**files, "REPORT": "report.html"}.items()}


def _whole_job(request: Request) -> Job:
    s = make_survey(request.folder / "survey", request.scale, request.seed)
    given = {**raw_layers(s), "GRID": s["grid.tif"], **_products(s)}
    peers: dict[str, Callable[[], object]] = {
        "QGIS's tools and scikit-learn": partial(peer_jobs.validated_map, s, peer_jobs.by_qgis),
        "scipy and scikit-learn": partial(peer_jobs.validated_map, s, peer_jobs.by_scipy),
    }
    return "`map` of the survey", "map", given, peers


def _demo(request: Request) -> Job:
    folder = Path(run("demodata", {"OUTPUT": str(request.folder / "demo")}))
    s = SurveyFiles(folder, native(Source(folder / "magnetics.tif")).grid)
    given = {**raw_layers(s), "RASTERS": [s["magnetics.tif"]], "CELL_SIZE": 200, **_products(s)}
    return "`map` of the demo at 200 m", "map", given, {}


def _ensemble(request: Request) -> Job:
    cells = 2.25e6 * request.scale
    s = make_rasters(request.folder / "rasters", cells, _DEPOSITS, request.seed)
    given = {"EVIDENCE": [s["bands.tif"]], "DEPOSITS": s["deposits.gpkg"], "OUTPUT": s["map.tif"]}
    title = f"`ensemble` untested, {cells / 1e6:g} million cells × {BANDS}"
    forest: Callable[[], object] = partial(peer_jobs.plain_forest, s)
    return title, "ensemble", {**given, "FOLDS": 0}, {"A plain forest": forest}


def usual(request: Request) -> None:
    jobs = {"survey": _whole_job, "demo": _demo, "ensemble": _ensemble}
    heading("Job", "Beside", "Plugin (s)", "Other (s)", "Ratio")
    for name in request.chosen(jobs):
        title, algorithm, given, peers = jobs[name](request)
        ours = in_checkout(CHECKOUT, algorithm, given)
        others = {peer: timed(work)[0] for peer, work in peers.items()}
        if request.earlier:
            others["The earlier checkout"] = in_checkout(request.earlier, algorithm, given)
        for other, theirs in others.items():
            row(title, other, ours, theirs, ratio(ours, theirs))
        if not others:
            row(title, "", ours, "", "")


def large(request: Request) -> None:
    """Through `qgis_process`, with GDAL's cache as it comes."""
    heading("Job", "Seconds", "Peak MB")
    for name in request.chosen(["cells", *_PAPERS]):
        if name in _PAPERS:
            _many_deposits(request, name)
        else:
            for millions in (2.5 * request.scale, 25 * request.scale):
                _many_cells(request, millions)


def _many_cells(request: Request, millions: float) -> None:
    s = make_rasters(request.folder / f"{millions:g}", millions * 1e6, _DEPOSITS, request.seed)
    common = {"DEPOSITS": s["deposits.gpkg"], "MODEL": s["model.zip"], **_products(s)}
    bands = s["bands.tif"]
    jobs: dict[str, Parameters] = {
        "map": {"RASTERS": [bands], "GRID": bands},
        "predict": {"EVIDENCE": [bands]},
    }
    for algorithm, given in jobs.items():
        seconds, peak = by_command(algorithm, {**given, **common})
        row(f"`{algorithm}`, {millions:g} million cells × {BANDS} bands", seconds, peak)


def _many_deposits(request: Request, paper: str) -> None:
    count = round(_MANY_DEPOSITS * request.scale)
    s = make_survey(request.folder / paper, request.scale, request.seed, count)
    given = {**raw_layers(s), "GRID": s["grid.tif"], "METHOD": _PAPERS[paper], **_products(s)}
    row(f"`map` by the {paper.title()} paper, {count:,} deposits", *by_command("map", given))
