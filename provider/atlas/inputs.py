"""The inputs of `sheets`: as facts for its texts, and as layers for its maps."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from qgis import core as q

from ...core.errors import UserError
from ...core.report.backdrop import UNIT_NAMES, likely_field
from ...core.report.sheets import Sheets
from ...core.runtime.text import tr
from ..form import Form
from ..layers.copies import LayerCopy, VectorCopy
from ..layers.features import read_layer
from .layers import SheetLayers
from .printing import copies, write_pdf, write_template
from .styles import Geometry

_GEOLOGY = re.compile("geol|litho|litol|rock|地质|岩性", re.IGNORECASE)  # in a layer's name


class AtlasInputs:
    def __init__(self, form: Form) -> None:
        self._form, self._given = form, form.snapshot.layers
        self._ids: dict[str, str] = {}  # of the user's layers, by those of their clones
        self._geology, self.geology_field = _geological_map(
            self._given["LAYERS"], form.text("GEOLOGY_FIELD")
        )
        self.geology = None
        if self._geology:
            self.geology = read_layer(self._geology, fields=True, named=[self.geology_field])

    def write(self, sheets: Sheets, pdf: Path, template: Path | None) -> None:
        write_pdf(pdf, sheets, lambda: self._to_draw(sheets))
        if template:
            write_template(template, sheets, lambda: self._to_link(sheets), self._ids)

    def _to_draw(self, sheets: Sheets) -> SheetLayers:
        """For the PDF, which shows only the features that were selected or filtered."""
        unmapped = replace(sheets, dossier=replace(sheets.dossier, geology=None))  # it is cloned
        return self._with_others(copies(unmapped, self._input("INPUT")))

    def _to_link(self, sheets: Sheets) -> SheetLayers:
        """For a template, which can only point at the user's own layers."""
        layers = SheetLayers(self._input("INPUT"), self._input("TARGETS"))
        layers.samples, layers.deposits = self._input("SAMPLES"), self._input("DEPOSITS")
        layers.deposit_name = sheets.dossier.deposit_field
        layers.deposit_filter = self._form.text("DEPOSIT_FILTER")
        return self._with_others(layers)

    def _with_others(self, layers: SheetLayers) -> SheetLayers:
        layers.band, layers.geology_field = self._form.integer("BAND"), self.geology_field
        for given in self._given["LAYERS"]:
            clone, path = self._clone(given), given.origin.path
            if clone is None:
                continue
            if given is self._geology:
                layers.geology = clone
            else:
                layers.others.append(clone)
            style = Path(path).with_suffix(".qml") if Path(path).name else None
            if given.id in self._form.snapshot.ids_in_project:
                layers.keep_style.add(clone.id())
            elif style and style.is_file():  # Processing opens a file without its style
                clone.loadNamedStyle(str(style))
                layers.keep_style.add(clone.id())
        return layers

    def _input(self, name: str) -> q.QgsMapLayer | None:
        return next(map(self._clone, self._given[name]), None)

    def _clone(self, given: LayerCopy) -> q.QgsMapLayer | None:
        """A new one each time, since a layout's project deletes its layers. None for a table."""
        if given.clone is None or not given.clone.isSpatial():
            return None
        clone = given.clone.clone()
        self._ids[clone.id()] = given.id
        return clone


def _geological_map(layers: list[LayerCopy], field: str) -> tuple[VectorCopy | None, str]:
    """The layer that gives the host rock, and its field.

    Of several that could, one that is named as geology, and then the one with the most units.
    """
    found = []
    for layer in layers:
        if not isinstance(layer, VectorCopy) or layer.clone is None:
            continue
        named = bool(_GEOLOGY.search(layer.name))
        guesses = [*UNIT_NAMES, ".*name.*"] if named else UNIT_NAMES
        name = likely_field(layer.fields.names(), [re.escape(field)] if field else guesses)
        if name and layer.clone.geometryType() == Geometry.PolygonGeometry:
            units = layer.clone.uniqueValues(layer.fields.lookupField(name))
            found.append(((named, len(units)), layer, name))
    if field and not found:
        message = tr("None of the polygon layers to draw has a field called “{name}”.")
        raise UserError(message.format(name=field))
    if not found:
        return None, ""
    _, best, name = max(found, key=lambda entry: entry[0])
    return best, name
