"""`python installer.py FOLDER REQUIREMENT...`: pip, kept from changing any package of QGIS's.

Even when it installs elsewhere, pip uninstalls a dependency that it finds too old. So every package
that this Python has is held at its version, and pip must choose releases that suit them, or fail.
"""

from __future__ import annotations

import re
import runpy
import sys
import tempfile
from importlib import metadata
from pathlib import Path


def held_versions() -> list[str]:
    """A constraint for each package. `===` takes a distributor's irregular version too."""
    held: dict[str, str] = {}
    for record in metadata.distributions():
        if record.metadata and record.metadata["Name"] and record.version:
            name = re.sub(r"[-_.]+", "-", record.metadata["Name"]).lower()
            held.setdefault(name, record.version)  # of two on the path, pip sees the first
    return [f"{name}==={version}" for name, version in held.items()]


def install(folder: str, *requirements: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        constraints = Path(scratch, "constraints.txt")
        constraints.write_text("\n".join(held_versions()), "utf-8")
        sys.argv[1:] = [
            *("install", "--prefix", folder, "--no-user", "--constraint", str(constraints)),
            *("--only-binary", ":all:", "--no-warn-script-location", *requirements),
        ]
        runpy.run_module("pip", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    install(*sys.argv[1:])
