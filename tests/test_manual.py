"""The manual's scripts run as they are printed, and so do those of the first release."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

import prospectivity
from helpers import ROOT, column, read_raster


def scripts(path):
    """The code under each heading."""
    sections = (part.split("\n", 1) for part in path.read_text("utf-8").split("\n## ")[1:])
    return {heading: text.split("```")[1].split("\n", 1)[1] for heading, text in sections}


TODAY = scripts(ROOT / "docs" / "scripting.md")
RELEASED = scripts(ROOT / "tests" / "released" / "scripts-1.0.md")


def both(heading):
    """Today's script, and the released one where it differs."""
    versions = {RELEASED.get(heading, TODAY[heading]): "released", TODAY[heading]: "today"}
    return pytest.mark.parametrize("script", versions, ids=versions.values())


@pytest.fixture
def folder(demo, tmp_path, monkeypatch):
    """A working folder with the demo district in `demo`."""
    shutil.copytree(demo["deposits"].parent, tmp_path / "demo")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def shell(script):
    if not os.environ.get("PROSPECTIVITY_PROCESS"):
        pytest.skip("run the tests with ./run test")
    alias = 'qgis_process() { "$PROSPECTIVITY_PROCESS" "$@"; }\n'
    subprocess.run(["bash", "-ec", alias + script], check=True)


@both("qgis_process")
def test_the_command(folder, script):
    shell(script)
    assert np.nanmax(read_raster("probability.tif")) > 0.5


@both("The recipes")
def test_the_recipe(folder, script):
    shell(script)
    assert np.nanmax(read_raster("stack.tif")) > 0.5


@both("The Python console")
def test_the_console_script(folder, script):
    exec(script, {})
    assert column("targets.gpkg", "rank")[:2] == [1, 2]


@both("Python without QGIS")
def test_the_script_without_qgis(folder, script):
    exec(script, names := {})
    assert names["result"].study.skill.auc > 0.55
    assert names["result"].study.verdict.headline[:20] in Path("report.html").read_text("utf-8")


@both("Estimators")
def test_the_estimator_script(script):
    exec(script, names := {})
    assert names["scores"].mean() > 0.8


def test_the_script_with_its_own_evidence(folder):
    exec(TODAY["Your own evidence and model"], names := {})
    assert names["result"].skill.auc > 0.7
    assert min(column("targets.gpkg", "nearest_km")) >= 3


def test_the_saved_models_script(folder, capsys):
    exec(TODAY["A saved model"], {})
    assert "Magnetics" in capsys.readouterr().out
    np.testing.assert_allclose(read_raster("predicted.tif"), read_raster("trained.tif"), atol=1e-5)


def test_the_monitors_script(folder, capsys):
    exec(TODAY["Progress, warnings and errors"], {})
    assert "100%" in capsys.readouterr().out
    assert np.nanmax(np.abs(read_raster("tilt.tif"))) <= np.pi / 2 + 1e-6


def test_the_table_lists_every_name():
    table = (ROOT / "docs" / "python.md").read_text("utf-8").split("\n## ")[0]
    listed = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|.*?\|(.*?)\|", table, re.M)))
    assert sorted(listed) == sorted(prospectivity.__all__)
