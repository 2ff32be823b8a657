"""The base of every algorithm. Importing it loads no science, so that QGIS starts quickly."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, ClassVar

from qgis import utils
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputDefinition,
)
from qgis.PyQt.QtGui import QIcon

from ..core.errors import UserError
from ..core.runtime import progress
from ..core.runtime.resources import RESOURCES
from ..core.runtime.text import tr
from .form import Form
from .layers.snapshot import Snapshot
from .parameters import Declared, Results, geosoft_advice
from .setup import libraries

# The toolbox sorts groups by name, so numbers put them in the order of work.
GROUPS = {
    "start": tr("1. Start here"),
    "evidence": tr("2. Evidence"),
    "geochemistry": tr("3. Geochemistry"),
    "geophysics": tr("4. Geophysics"),
    "models": tr("5. Models"),
    "targets": tr("6. Targets"),
}


def icon() -> QIcon:
    return QIcon(str(RESOURCES / "icon.svg"))


class _ProcessingLog(progress.Feedback):
    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        self._feedback, self._reached = feedback, 0.0

    def progress(self, fraction: float) -> None:
        if fraction > self._reached:
            self._reached = fraction
            self._feedback.setProgress(100 * fraction)

    def note(self, text: str, warning: bool) -> None:
        if "\n" in text and utils.iface:
            # A table needs the window's fixed font, and spaces that its log does not shrink.
            self._feedback.pushConsoleInfo(text.replace("\u2007", "\u00a0"))
            return
        (self._feedback.pushWarning if warning else self._feedback.pushInfo)(text)

    def cancelled(self) -> bool:
        return self._feedback.isCanceled()


class Algorithm(QgsProcessingAlgorithm):
    """A form over one function of `api`. It lists its `parameters`; `execute` makes the call."""

    key: ClassVar[str]
    section: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]  # the help, in paragraphs
    keywords: ClassVar[str]
    drawn: ClassVar[tuple[str, ...]] = ()  # the parameters whose layers it needs clones of
    # The share of the time that `execute` takes. A raster is computed later, as it is saved.
    working_time: ClassVar[float] = 0.2

    def parameters(self) -> Iterable[Declared]:
        raise NotImplementedError

    def execute(self, form: Form) -> Results:
        raise NotImplementedError

    def name(self) -> str:
        return self.key

    def displayName(self) -> str:
        return self.title

    def groupId(self) -> str:
        return self.section

    def group(self) -> str:
        return GROUPS[self.section]

    def shortHelpString(self) -> str:
        return "".join(f"<p>{html.escape(part, False)}</p>" for part in self.summary.split("\n"))

    def tags(self) -> list[str]:
        return ["mineral", "prospectivity", *self.keywords.split(", ")]

    def icon(self) -> QIcon:
        return icon()

    def svgIconPath(self) -> str:
        return str(RESOURCES / "icon.svg")

    def createInstance(self) -> Algorithm:
        return type(self)()

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        for item in self.parameters():
            if isinstance(item, QgsProcessingOutputDefinition):
                self.addOutput(item)
            else:
                self.addParameter(item)

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        valid, message = super().checkParameterValues(parameters, context)
        if not valid and self.key != "importgrid" and re.search(r"\.grd\b", str(parameters), re.I):
            message = f"{message}\n{geosoft_advice()}"
        return valid, message

    def prepareAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> bool:
        """This runs on the layers' own thread, and is the only place where they may be touched."""
        self._snapshot = Snapshot(self, parameters, context, self.drawn)
        return True

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> dict[str, Any]:
        profile = Path(QgsApplication.qgisSettingsDirPath())
        libraries.activate(profile)
        try:
            libraries.check()
            from .run import Run

            with progress.reporting(_ProcessingLog(feedback) if feedback else progress.Feedback()):
                return Run(Form(self, parameters, context, self._snapshot)).perform()
        except progress.Cancelled:
            raise QgsProcessingException(tr("Cancelled. No file was changed.")) from None
        except UserError as error:
            raise QgsProcessingException(str(error)) from None
        except ModuleNotFoundError:
            if not libraries.missing():
                raise
            raise QgsProcessingException(libraries.advice(profile)) from None
        finally:
            self._snapshot.release()
