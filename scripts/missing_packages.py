"""Print what `./run` must install: the plugin's libraries and the named packages, where missing."""

import sys
from importlib import metadata
from importlib.util import find_spec

from prospectivity.provider.setup.libraries import LIBRARIES, missing


def requirements(extras: list[str]) -> list[str]:
    """The libraries that are present are pinned, so that pip shadows none of QGIS's."""
    absent = missing() + [name for name in extras if not find_spec(name.split("==")[0])]
    present = [library.package for library in LIBRARIES if library.package not in absent]
    return absent and absent + [f"{name}=={metadata.version(name)}" for name in present]


if __name__ == "__main__":
    print(*requirements(sys.argv[1:]))
