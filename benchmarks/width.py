"""Every algorithm's time and memory, through `processing.run` and `qgis_process`."""

from __future__ import annotations

import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import processing

from .survey import Survey, make_survey, write_samples

Step = tuple[str, dict[str, Any]]


def steps(s: Survey, validated: bool) -> Iterator[Step]:
    """In an order in which each finds its inputs."""
    grid, bands = {"GRID": s["grid.tif"]}, {"EVIDENCE": [s["bands.tif"]]}
    faults, samples = {"INPUT": s["faults.gpkg"], **grid}, {"INPUT": s["samples.gpkg"], **grid}
    geology = {"INPUT": s["geology.gpkg"], "FIELD": "unit", **grid}
    deposits, scores = {"DEPOSITS": s["deposits.gpkg"]}, {"INPUT": s["ensemble.tif"]}
    tests = {"REPORT": s["report.html"]} if validated else {"FOLDS": 0}
    yield "grid", {"AREA": s["geology.gpkg"], "CELL_SIZE": s.grid.dx, "OUTPUT": s["area.tif"]}
    yield from ((name, faults) for name in ("distance", "density", "intersectiondensity"))
    yield from (("units", geology), ("entropy", {**geology, "WINDOW": 5}))
    yield "assays", {"INPUT": s["samples.csv"], "CRS": "EPSG:32647", "OUTPUT": s["assays.gpkg"]}
    yield from (("interpolate", samples), ("singularity", {"INPUT": s["bands.tif"]}))
    yield from (
        ("clrpca", samples),
        ("balance", {"RASTERS": [s["bands.tif"]], "NUMERATOR": "Au,As"}),
    )
    yield from (("correlation", {**bands, "OUTPUT": s["rho.csv"]}), ("fuzzy", bands))
    yield "samples", {**bands, **deposits, "OUTPUT": s["drawn.gpkg"]}
    for name in ("weights", "stacking", "gbdtsvm", "ensemble"):
        yield name, {**bands, **deposits, **tests, "MODEL": s["model.zip"]}
    yield from (("predict", {**bands, "MODEL": s["model.zip"]}), ("fractalclasses", scores))
    yield "targets", {**scores, **deposits, "OUTPUT": s["targets.gpkg"]}
    yield "validate", {**scores, **deposits}
    layers = {
        "FAULTS": [s["faults.gpkg"]],
        "INTRUSIONS": [s["intrusions.gpkg"]],
        "SAMPLES": s["samples.gpkg"],
    }
    if validated:
        yield "map", {**layers, **deposits, **tests, **grid, "TARGETS": s["targets.gpkg"]}


def _prepared(folder: Path, name: str, **size: float) -> Survey:
    (folder / name).mkdir()
    survey = make_survey(folder / name, **size)
    options = {
        "INPUT": survey["samples.gpkg"],
        "OUTPUT": survey["samples.csv"],
        "LAYER_OPTIONS": "GEOMETRY=AS_XY",
    }
    processing.run("native:savefeatures", options)
    return survey


def _in_process(s: Survey, name: str, parameters: dict[str, Any]) -> float:
    began = time.perf_counter()
    processing.run(f"prospectivity:{name}", {"OUTPUT": s[f"{name}.tif"], **parameters})
    return time.perf_counter() - began


def _by_command(s: Survey, name: str, parameters: dict[str, Any]) -> tuple[float, float]:
    """Seconds, and the peak resident memory in MB with GDAL's cache held to 64 MB."""
    given = {"OUTPUT": s[f"{name}.tif"], **parameters}
    arguments = [
        f"{key}={v}"
        for key, value in given.items()
        for v in (value if isinstance(value, list) else [value])
    ]
    command = [
        os.environ["PROSPECTIVITY_PROCESS"],
        "run",
        f"prospectivity:{name}",
        "--",
        *arguments,
    ]
    began, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen(
        command, stdout=quiet, stderr=quiet, env={**os.environ, "GDAL_CACHEMAX": "64"}
    )
    peak = 0.0
    while process.poll() is None:  # the kernel's own count would include this process's memory
        lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
        peak = max([peak, *(int(line.split()[1]) / 1024 for line in lines if "VmHWM" in line)])
        time.sleep(0.02)
    if process.returncode:
        raise RuntimeError(" ".join(command))
    return time.perf_counter() - began, peak


def width(folder: Path, only: list[str]) -> bool:
    small, large = (_prepared(folder, str(scale), scale=scale) for scale in (1, 10))
    print(
        "| Algorithm | `processing.run` (s) | `qgis_process` (s) | Ten times the size (s) |\n"
        + "|---" * 4
        + "|"
    )
    for (name, usual), (_, tenfold) in zip(steps(small, True), steps(large, True)):
        if name in only or not only:
            command = _by_command(small, name, usual)[0]
            times = _in_process(small, name, usual), command, _in_process(large, name, tenfold)
            print(f"| `{name}` | {' | '.join(f'{seconds:.2f}' for seconds in times)} |", flush=True)
    return True


def memory(folder: Path, only: list[str]) -> bool:
    """A number among `only` sets the millions of cells."""
    millions = next((float(word) for word in only if word[0].isdigit()), 25)
    only = [word for word in only if not word[0].isdigit()]
    survey = _prepared(folder, "large", cells=millions * 1e6)
    print(
        f"| Algorithm, {millions:g} million cells × 20 bands | Seconds | Peak MB |\n|---|---|---|"
    )
    for name, parameters in steps(survey, False):
        if name in only or not only:
            print(
                "| `{}` | {:.0f} | {:.0f} |".format(name, *_by_command(survey, name, parameters)),
                flush=True,
            )
    if "millions" in only or not only:
        (folder / "millions").mkdir()
        dense = Survey(folder / "millions", make_survey(folder / "millions", 1, 2e6).grid)
        write_samples(dense, 2_000_000, np.random.default_rng(0))
        figures = _by_command(
            dense, "interpolate", {"INPUT": dense["samples.gpkg"], "GRID": dense["grid.tif"]}
        )
        print("| `interpolate`, 2 million samples and cells | {:.0f} | {:.0f} |".format(*figures))
    return True
