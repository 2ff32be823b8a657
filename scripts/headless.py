"""Start QGIS without a window, with the plugin loaded."""

import os
import sys
from functools import lru_cache
from pathlib import Path
from typing import Any

from .. import classFactory


@lru_cache(maxsize=1)  # QGIS crashes if either is collected
def start() -> tuple[Any, Any]:
    """The application and the plugin."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from qgis.core import QgsApplication

    application = QgsApplication([], False)
    application.initQgis()
    sys.path.append(str(Path(QgsApplication.pkgDataPath(), "python", "plugins")))
    from processing.core.Processing import Processing

    Processing.initialize()
    plugin: Any = classFactory(None)
    plugin.initProcessing()
    return application, plugin
