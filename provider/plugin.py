"""What QGIS loads: the translator, the provider and, on the desktop, a menu."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QLocale, QTranslator

from ..core.runtime import text
from .setup import libraries

_CONTEXT = "prospectivity"
_CATALOGUES = Path(__file__).parents[1] / "i18n"


def _language() -> QLocale:
    """That of QGIS's menus, which follow `--lang`. Without a window, that of the settings."""
    application = QgsApplication.instance()
    return QLocale((application and application.translation()) or QgsApplication.locale())


class Plugin:
    def __init__(self, iface: Any) -> None:
        self.iface = iface
        self.provider: Any = None
        self.desktop: Any = None
        # The algorithms' texts are translated as they are imported, so this comes first.
        self.translator = QTranslator()
        if self.translator.load(_language(), _CONTEXT, "_", str(_CATALOGUES)):
            QCoreApplication.installTranslator(self.translator)
            text.set_translator(lambda words: QCoreApplication.translate(_CONTEXT, words.encode()))
        libraries.activate(Path(QgsApplication.qgisSettingsDirPath()))

    def initProcessing(self) -> None:
        from .provider import Provider

        if not self.provider:
            self.provider = Provider()
            QgsApplication.processingRegistry().addProvider(self.provider)
            self.provider.add_recipes()

    def initGui(self) -> None:
        from .desktop.menu import Desktop

        self.initProcessing()
        self.desktop = Desktop(self.iface)

    def unload(self) -> None:
        if self.desktop:
            self.desktop.close()
        if self.provider:
            QgsApplication.processingRegistry().removeProvider(self.provider)
        QCoreApplication.removeTranslator(self.translator)
        self.provider = self.desktop = None
