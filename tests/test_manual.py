"""The manual's recipes run as they are printed."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from helpers import column, read_raster, snippet


@pytest.fixture
def folder(demo, tmp_path, monkeypatch):
    """A working folder with the demo district in `demo`."""
    shutil.copytree(demo["deposits"].parent, tmp_path / "demo")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("heading", "output"), [("qgis_process", "probability.tif"), ("The recipes", "stack.tif")]
)
def test_the_commands(folder, heading, output):
    if not os.environ.get("PROSPECTIVITY_PROCESS"):
        pytest.skip("run the tests with ./run test")
    alias = 'qgis_process() { "$PROSPECTIVITY_PROCESS" "$@"; }\n'
    subprocess.run(["bash", "-ec", alias + snippet(heading)], check=True)
    assert read_raster(folder / output).max() > 0.5


def test_the_console_script(folder):
    exec(snippet("The Python console"), {})
    assert column(folder / "targets.gpkg", "rank")[:2] == [1, 2]


def test_the_script_without_qgis(folder):
    exec(snippet("Python without QGIS"), {})
    assert "beats chance" in Path("report.html").read_text("utf-8")


def test_the_estimator_script():
    names = {}
    exec(snippet("Estimators"), names)
    assert names["scores"].mean() > 0.8
