"""The Python libraries that QGIS may lack, and how to get them without disturbing its own."""

from __future__ import annotations

import importlib
import importlib.util
import os
import shlex
import subprocess
import sys
from pathlib import Path

from ..core.text import tr

# Each module, and the package that holds it.
_PACKAGES = {
    "numpy": "numpy",
    "scipy": "scipy",
    "sklearn": "scikit-learn",
    "joblib": "joblib",
    "threadpoolctl": "threadpoolctl",
    "matplotlib": "matplotlib",
    "jinja2": "jinja2",
    "pyproj": "pyproj",
    "charset_normalizer": "charset-normalizer",
}


def folder(profile: Path) -> Path:
    """Compiled packages fit only one Python, so each gets a folder of its own."""
    return profile / "python" / "prospectivity-libraries-{}.{}".format(*sys.version_info)


def activate(profile: Path) -> None:
    """Make what was installed importable. It goes last, so that QGIS's own packages always win."""
    for pattern in ("[Ll]ib/*-packages", "lib*/python*/*-packages", "local/lib/python*/*-packages"):
        sys.path += [
            str(path) for path in folder(profile).glob(pattern) if str(path) not in sys.path
        ]
    importlib.invalidate_caches()


def missing() -> list[str]:
    return [
        package for module, package in _PACKAGES.items() if not importlib.util.find_spec(module)
    ]


def install_command(profile: Path) -> list[str]:
    """Pinning what is here makes pip choose versions that suit it, and replace nothing."""
    from importlib import metadata

    installed = {
        (dist.metadata["Name"] or "").lower().replace("_", "-"): dist.version
        for dist in reversed(list(metadata.distributions()))
    }
    absent = missing()
    pins = [
        f"{name}=={installed[name]}"
        for name in _PACKAGES.values()
        if name in installed and name not in absent
    ]
    options = [
        "--only-binary",
        ":all:",
        "--no-warn-script-location",
        "--prefix",
        str(folder(profile)),
    ]
    return [_python(), "-m", "pip", "install", *options, *absent, *pins]


def advice(profile: Path) -> str:
    command = install_command(profile)
    message = tr(
        "This needs Python packages that QGIS lacks: {packages}. Choose Plugins > Mineral "
        "Prospectivity > Install missing libraries, or run this command:"
    )
    line = subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
    return f"{message.format(packages=', '.join(missing()))}\n{line}"


def _python() -> str:
    """QGIS's own interpreter. On Windows and macOS, `sys.executable` is QGIS itself."""
    name = "python{}.{}".format(*sys.version_info)
    prefix, beside = Path(sys.prefix), Path(sys.executable).parent
    places = prefix / "python.exe", prefix / "bin" / name, beside / "bin" / "python3", beside / name
    return str(next((place for place in places if place.exists()), "python3"))
