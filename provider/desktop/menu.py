"""The plugin's menu, and its offer to install missing libraries."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsApplication, QgsProcessingModelAlgorithm
from qgis.PyQt.QtCore import QProcess, QTimer
from qgis.PyQt.QtWidgets import QMenu, QMessageBox, QPushButton

from ...core.errors import UserError
from ...core.runtime.text import tr
from ..provider import RECIPES, icon, load_recipe
from ..setup import libraries


class Desktop:
    def __init__(self, iface: Any) -> None:
        self.iface = iface
        self.name = tr("Mineral Prospectivity")
        self.profile = Path(QgsApplication.qgisSettingsDirPath())
        self.installer = QProcess()
        self.installer.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
        self.installer.stateChanged.connect(self._installer_changed)
        self.notice: Any = None
        self.menu = QMenu(self.name)
        self.menu.setIcon(icon())
        self.menu.addAction(tr("Make a prospectivity map…"), partial(self.open_algorithm, "map"))
        self.menu.addAction(tr("Make the demo district…"), partial(self.open_algorithm, "demodata"))
        recipes = self.menu.addMenu(tr("Open a recipe in the modeler"))
        for name, (title, _) in RECIPES.items():
            recipes.addAction(title, partial(self.open_recipe, name))
        self.install_action = self.menu.addAction(tr("Install missing libraries…"), self.install)
        self.install_action.setVisible(False)
        iface.pluginMenu().addMenu(self.menu)
        self._check_libraries()

    def close(self) -> None:
        self.iface.pluginMenu().removeAction(self.menu.menuAction())
        self._clear_notice()

    def open_algorithm(self, name: str) -> None:
        import processing

        processing.execAlgorithmDialog(f"prospectivity:{name}")

    def open_recipe(self, name: str) -> None:
        """As an unsaved copy, so that saving it never overwrites the plugin's."""
        from processing.modeler.ModelerDialog import ModelerDialog

        modeler = ModelerDialog.create()  # QGIS 4's own code gives it the model only afterwards
        modeler.setModel(load_recipe(QgsProcessingModelAlgorithm(), name))
        modeler.show()

    def install(self) -> None:
        if self.installer.state() != QProcess.ProcessState.NotRunning:
            return
        question = tr(
            "Download {packages} with pip, into this folder of your QGIS profile?\n\n{folder}\n\n"
            "The libraries that came with QGIS are not changed."
        ).format(packages=", ".join(libraries.missing()), folder=libraries.folder(self.profile))
        if (
            QMessageBox.question(self.iface.mainWindow(), self.name, question)
            == QMessageBox.StandardButton.Yes
        ):
            self._show(tr("Installing. This takes about a minute."), Qgis.MessageLevel.Info)
            program, *arguments = libraries.install_command(self.profile)
            self.installer.start(program, arguments)

    def _check_libraries(self) -> None:
        try:
            libraries.check()
        except UserError as too_old:  # installing the missing ones would not help
            self._show(str(too_old), Qgis.MessageLevel.Critical)
            return
        if libraries.missing():
            self._offer()

    def _offer(self) -> None:
        self.install_action.setVisible(True)
        message = tr("Some algorithms need Python packages that QGIS lacks: {packages}.")
        self._show(
            message.format(packages=", ".join(libraries.missing())), Qgis.MessageLevel.Warning
        )
        button = QPushButton(tr("Install…"))
        button.clicked.connect(lambda: QTimer.singleShot(0, self.install))
        self.notice.layout().addWidget(button)

    def _installer_changed(self, state: Any) -> None:
        if state != QProcess.ProcessState.NotRunning:
            return
        libraries.activate(self.profile)
        self.install_action.setVisible(bool(libraries.missing()))
        if not libraries.missing():
            self._show(
                tr("The libraries are installed. Every algorithm is ready."),
                Qgis.MessageLevel.Success,
            )
            return
        self._clear_notice()
        box = QMessageBox(
            QMessageBox.Icon.Warning,
            self.name,
            tr("The installation failed."),
            parent=self.iface.mainWindow(),
        )
        box.setInformativeText(libraries.advice(self.profile))
        box.setDetailedText(
            bytes(self.installer.readAll()).decode(errors="replace") or self.installer.errorString()
        )
        box.show()

    def _show(self, text: str, level: Any) -> None:
        self._clear_notice()
        self.notice = self.iface.messageBar().createMessage(self.name, text)
        self.iface.messageBar().pushWidget(self.notice, level, 0)

    def _clear_notice(self) -> None:
        if self.notice in self.iface.messageBar().items():
            self.iface.messageBar().popWidget(self.notice)
        self.notice = None
