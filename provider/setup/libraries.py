"""The Python libraries that QGIS may lack or have too old, and how to get the missing ones."""

from __future__ import annotations

import importlib
import importlib.util
import re
import shlex
import sys
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from ...core.errors import UserError
from ...core.runtime.text import tr


class Library(NamedTuple):
    package: str
    module: str
    oldest: str  # as in pyproject.toml; CI runs on this version


LIBRARIES = (
    Library("numpy", "numpy", "1.21"),
    Library("scipy", "scipy", "1.8"),
    Library("scikit-learn", "sklearn", "1.2"),
    Library("joblib", "joblib", "1.1"),
    Library("threadpoolctl", "threadpoolctl", "3.0"),
    Library("matplotlib", "matplotlib", "3.5"),
    Library("jinja2", "jinja2", "2.11"),
    Library("charset-normalizer", "charset_normalizer", "2.0"),
)


def folder(profile: Path) -> Path:
    """Compiled packages fit only one Python, so each gets a folder of its own."""
    return profile / "python" / "prospectivity-libraries-{}.{}".format(*sys.version_info)


def activate(profile: Path) -> None:
    """Make what was installed importable. It goes last, so that QGIS's own packages always win."""
    # Where pip puts packages under a prefix: on Windows, on most others, and on Debian.
    for pattern in ("[Ll]ib/*-packages", "lib*/python*/*-packages", "local/lib/python*/*-packages"):
        sys.path += [
            str(path) for path in folder(profile).glob(pattern) if str(path) not in sys.path
        ]
    importlib.invalidate_caches()


def missing() -> list[str]:
    return [each.package for each in LIBRARIES if not importlib.util.find_spec(each.module)]


@cache  # once it has passed; a refusal is not kept
def check() -> None:
    """Refuse to work with a library that is too old, and name it."""
    old = [
        tr("{package} {version} (needs {oldest})").format(version=version, **library._asdict())
        for library in LIBRARIES
        if (version := _too_old(library))
    ]
    if old:
        message = tr(
            "These Python packages in your QGIS are too old for Mineral Prospectivity: {packages}. "
            "Install a newer QGIS, or update them in the way that they were installed."
        )
        raise UserError(message.format(packages=", ".join(old)))


def install_command(profile: Path) -> list[str]:
    absent = missing()
    wanted = [f"{each.package}>={each.oldest}" for each in LIBRARIES if each.package in absent]
    return [python(), str(Path(__file__).with_name("installer.py")), str(folder(profile)), *wanted]


def advice(profile: Path) -> str:
    message = tr(
        "This needs Python packages that QGIS lacks: {packages}. Choose Plugins > Mineral "
        "Prospectivity > Install missing libraries, or run this command:"
    )
    command = install_command(profile)
    # Windows's shell takes a bare ">" for a redirection, and its paths cannot hold a quote.
    line = '"{}"'.format('" "'.join(command)) if sys.platform == "win32" else shlex.join(command)
    return f"{message.format(packages=', '.join(missing()))}\n{line}"


def python() -> str:
    """QGIS's own interpreter. `sys.executable` is QGIS itself, or any Python on the PATH."""
    name, prefix = "python{}.{}".format(*sys.version_info), Path(sys.prefix)
    # A macOS bundle's bare interpreter needs PYTHONHOME, which its wrapper `python` sets.
    bundles = [parent / "Contents/MacOS" for parent in prefix.parents if parent.suffix == ".app"]
    bundled = [bundle / program for bundle in bundles for program in ("python", "bin/python3")]
    places = [*bundled, prefix / "python.exe", prefix / "bin" / name]
    return str(next((place for place in places if place.is_file()), name))


def _too_old(library: Library) -> str | None:
    """Its version, if that is too old."""
    if not importlib.util.find_spec(library.module):
        return None
    oldest = _release(library.oldest)
    # Importing is slow, so a record that is new enough settles it. An old one may be a leftover.
    record = next(iter(metadata.distributions(name=library.package)), None)
    if record and _release(record.version or "") >= oldest:
        return None
    version = importlib.import_module(library.module).__version__
    return version if _release(version) < oldest else None


def _release(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:2]]
