"""Libraries that are missing or too old, and the installer's promise to change none of QGIS's."""

import os
import re
import subprocess
import sys
import types
import zipfile
from importlib import metadata
from importlib.machinery import ModuleSpec

import pytest

from helpers import ROOT, refused
from prospectivity.core.errors import UserError
from prospectivity.provider.setup import libraries


def record(folder, name, version, *needs):
    """A package's record of installation, as its files by name."""
    info = f"{name}-{version}.dist-info"
    requires = "".join(f"Requires-Dist: {need}\n" for need in needs)
    files = {
        f"{name}.py": f"__version__ = '{version}'",
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requires}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    for path, content in files.items() if folder else ():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(content)
    return files


def wheel(folder, name, version, *needs):
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as archive:
        for path, content in record(None, name, version, *needs).items():
            archive.writestr(path, content)


@pytest.fixture
def pretend(tmp_path, monkeypatch):
    """Make a library and its record seem to have the given versions."""

    def set_version(name, version, recorded):
        module = types.ModuleType(name)
        module.__version__, module.__spec__ = version, ModuleSpec(name, None)
        monkeypatch.setitem(sys.modules, name, module)
        record(tmp_path, name, recorded)
        monkeypatch.syspath_prepend(tmp_path)
        libraries.check.cache_clear()

    return set_version


def test_pip_and_the_plugin_accept_the_same_versions():
    listed = re.findall(r'"([\w-]+)>=([\d.]+)",', (ROOT / "pyproject.toml").read_text("utf-8"))
    assert listed == [(library.package, library.oldest) for library in libraries.LIBRARIES]


def test_the_old_macos_builds_are_told_what_is_too_old(pretend):
    pretend("scipy", "1.5.1", "1.5.1")
    pretend("threadpoolctl", "2.1.0", "2.1.0")
    named = r"scipy 1\.5\.1 \(needs 1\.8\), threadpoolctl 2\.1\.0 \(needs 3\.0\)\."
    with pytest.raises(UserError, match=named):
        libraries.check()


def test_an_algorithm_says_so_too(demo, pretend):
    pretend("threadpoolctl", "2.1.0", "2.1.0")
    refused("too old.*threadpoolctl 2.1.0", "grid", AREA=demo["area"])


@pytest.mark.parametrize(
    ("version", "recorded"),
    [("1.8.0", "1.8.0"), ("1.10.1", "1.10.1"), ("2.0.0rc1", "2.0.0rc1"), ("1.10.1", "1.5.1")],
)
def test_versions_compare_as_numbers_and_a_leftover_record_does_not_count(
    pretend, version, recorded
):
    pretend("scipy", version, recorded)
    assert libraries.check() is None


@pytest.mark.parametrize(
    ("prefix", "files"),
    [
        ("QGIS/apps/Python312", ["QGIS/apps/Python312/python.exe"]),
        ("Q.app/Contents/Frameworks", ["Q.app/Contents/MacOS/python", "Q.app/Contents/MacOS/{}"]),
        ("Q.app/Contents/Resources/python", ["Q.app/Contents/MacOS/bin/python3"]),
        ("usr", ["usr/bin/{}", "usr/bin/python3"]),
    ],
    ids=["Windows", "macOS", "macOS to 3.40", "Linux"],
)
def test_the_installer_runs_in_the_python_that_came_with_qgis(tmp_path, monkeypatch, prefix, files):
    paths = [tmp_path / file.format("python{}.{}".format(*sys.version_info)) for file in files]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path / prefix))
    assert libraries.python() == str(paths[0])


@pytest.mark.parametrize(("wanted", "installed"), [("learner>=1", ["1.0"]), ("learner>=2", [])])
def test_the_installer_never_replaces_a_package(tmp_path, monkeypatch, wanted, installed):
    """The newest `learner` needs a newer `arrays` than the one that came with QGIS."""
    pytest.importorskip("pip")
    bundled, profile = tmp_path / "bundled", tmp_path / "a profile"
    files = record(bundled, "arrays", "1.0")
    wheel(tmp_path, "arrays", "2.0")
    wheel(tmp_path, "learner", "1.0", "arrays>=1")
    wheel(tmp_path, "learner", "2.0", "arrays>=2")
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path), "PYTHONPATH": str(bundled)}
    done = subprocess.run(
        [*libraries.install_command(profile), wanted],
        env={**os.environ, **offline},
        capture_output=True,
    )
    assert (done.returncode == 0) == bool(installed), done.stderr
    assert {path: (bundled / path).read_text() for path in files} == files
    monkeypatch.setattr(sys, "path", [])
    libraries.activate(profile)
    assert [found.version for found in metadata.distributions()] == installed
