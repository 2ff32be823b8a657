"""The code keeps to the layers of .importlinter, and the check fails when they are broken."""

import ast
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from helpers import ROOT

pytest.importorskip("importlinter", reason="import-linter needs Python 3.11")

LAYERS = ("algorithms", "provider", "api", "core")


@pytest.fixture
def source(tmp_path):
    """A copy, under the name that it is imported by."""
    copy = tmp_path / "prospectivity"
    for layer in LAYERS:
        shutil.copytree(ROOT / layer, copy / layer, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "__init__.py", copy)
    return copy


def check(source):
    config = str(ROOT / ".importlinter")
    script = f"from importlinter import cli; exit(cli.lint_imports({config!r}, no_cache=True))"
    command = [sys.executable, "-c", script]
    return subprocess.run(command, cwd=source.parent, capture_output=True, encoding="utf-8")


def test_the_layers_hold(source):
    result = check(source)
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("file", "line", "contract"),
    [
        ("core/raster/bands.py", "from ...api import job", "One way down"),
        ("api/grids.py", "from ..provider import form", "One way down"),
        ("algorithms/level.py", "from ..core.geochemistry import levelling", "no science"),
        ("core/gridding/kriging.py", "from ..assays import survey", "those below it"),
        ("api/arguments.py", "from . import layers", "No cycles"),
        ("core/errors.py", "import qgis.core", "QGIS lacks"),
    ],
)
def test_a_wrong_import_is_caught(source, file, line, contract):
    with (source / file).open("a", encoding="utf-8") as module:
        module.write(f"\n\ndef late():\n    {line}\n")
    result = check(source)
    assert result.returncode == 1
    assert f"{contract} BROKEN" in result.stdout


def test_no_two_classes_share_a_name():
    files = [path for layer in LAYERS for path in (ROOT / layer).rglob("*.py")]
    names = Counter(
        node.name.lstrip("_")
        for path in files
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef)
    )
    assert not [name for name, count in names.items() if count > 1]
