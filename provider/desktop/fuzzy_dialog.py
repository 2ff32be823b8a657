"""The usual dialog for the fuzzy overlay, with tables that follow the chosen evidence."""

from __future__ import annotations

from contextlib import suppress

from qgis.core import QgsProcessingAlgorithm
from qgis.PyQt.QtWidgets import QDialog, QWidget

from ...core.errors import UserError
from ...core.fuzzy.membership_tables import default_tables
from ...core.raster import stack
from ...core.raster.combining import aligned_all, metric_grid
from ...core.runtime.files import scratch
from ..form import Form
from ..layers.snapshot import Snapshot

# Each table's width, and how many of a row's first cells tell which row it is.
_TABLES = {"MEMBERSHIPS": (4, 1), "UNIT_SCORES": (3, 2), "WEIGHTS": (3, 1)}


def fuzzy_dialog(algorithm: QgsProcessingAlgorithm, parent: QWidget | None) -> QDialog:
    from processing.gui.AlgorithmDialog import AlgorithmDialog
    from processing.tools.dataobjects import createContext

    dialog = AlgorithmDialog(algorithm.create(), parent=parent)
    fields = dialog.mainWidget().wrappers

    def fill() -> None:
        """A row for each chosen band. What was typed for a band that is still chosen stays."""
        context = createContext()
        values = {name: fields[name].parameterValue() for name in ("EVIDENCE", *_TABLES)}
        algorithm = dialog.algorithm()
        form = Form(algorithm, values, context, Snapshot(algorithm, values, context))
        # A bad layer is named when the algorithm runs. `scratch` closes the rasters as it ends.
        with suppress(UserError), form.cleanup, scratch():
            sources = form.rasters("EVIDENCE")
            # Stacking reads no values, and names the bands as the run will.
            bands = stack(aligned_all(sources, metric_grid(sources[0]))).bands if sources else ()
            for (name, (width, key)), rows in zip(_TABLES.items(), default_tables(bands)):
                typed = {tuple(row[:key]): row for row in form.matrix(name, width)}
                cells = [cell for row in rows for cell in typed.get(tuple(row[:key]), row)]
                fields[name].setParameterValue(cells, context)

    fields["EVIDENCE"].widgetValueHasChanged.connect(fill)
    return dialog
