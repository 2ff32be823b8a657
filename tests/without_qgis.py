"""A pytest plugin for a Python that has no QGIS: `python -m pytest -p without_qgis`.

Every name in `qgis` and `processing` can be imported, and skips the test that uses it. So the
tests that need no QGIS choose themselves.
"""

import re
import sys
from types import ModuleType

import pytest

MODULES = (
    *("processing", "qgis", "qgis.core", "qgis.gui", "qgis.utils", "qgis.PyQt"),
    *(f"qgis.PyQt.Qt{part}" for part in ("Core", "Gui", "Widgets", "Xml", "Svg")),
)
# The first comes from a test's own `gdal_errors("test")`, and the second from our writer.
LACKS_DRIVER = r"^test \(.*\bdriver\b|\.(csv|gpx|kml|tab|xlsx)” is not known"


def skip(*_, **__):
    pytest.skip("needs QGIS", allow_module_level=True)


class StandInType(type):
    """Its classes can be subclassed and their constants named, but none can be used."""

    __call__ = __or__ = __int__ = __lt__ = __le__ = __gt__ = __ge__ = skip

    def __getattr__(cls, name):
        return stand_in(name)


def stand_in(name):
    if name.startswith(("_", "pytest")):  # Python and pytest probe for these
        raise AttributeError(name)
    return StandInType(name, (Exception,), {})  # an exception, so that `pytest.raises` takes it


for name in MODULES:
    sys.modules[name] = module = ModuleType(name)
    module.__getattr__ = stand_in
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)


def pytest_sessionstart():
    from prospectivity.scripts import headless

    headless.start = lambda: None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """Without QGIS, GDAL may be a lean build: skip a test of a format that it lacks."""
    try:
        return (yield)
    except Exception as error:
        if re.search(LACKS_DRIVER, str(error)):
            pytest.skip(f"needs a GDAL driver: {error}")
        raise
