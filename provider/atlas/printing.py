"""Target sheets: an atlas in QGIS's own layouts, as a PDF and as a template to edit."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from qgis import core as q
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QCoreApplication
from qgis.PyQt.QtXml import QDomDocument

from ...core.errors import UserError
from ...core.report.backdrop import as_text
from ...core.report.sheets import Sheets
from ...core.report.target_facts import ranks_of
from ...core.runtime import progress
from ...core.runtime.text import tr
from ...core.vector import Layer
from .first_page import FirstPage
from .items import Defined, define
from .layers import SheetLayers, stacks
from .main_thread import on_main_thread
from .target_page import TargetPage

_DPI = 200  # of the rasters; all else is drawn as vectors


def print_sheets(path: Path, sheets: Sheets, scores: Path, band: int) -> None:
    """Over a `band`, counted from 1, of the file `scores`."""

    def layers() -> SheetLayers:
        raster = q.QgsRasterLayer(str(scores), tr("Relative probability"), "gdal")
        drawn = copies(sheets, raster)
        drawn.band = band
        return drawn

    statistics = Path(f"{scores}.aux.xml")  # which QGIS leaves beside any raster that it opens
    had_them = statistics.exists()
    write_pdf(path, sheets, layers)
    if not had_them:
        statistics.unlink(missing_ok=True)


def copies(sheets: Sheets, scores: q.QgsRasterLayer) -> SheetLayers:
    """In memory, so that the maps show just the features that the texts speak of."""
    dossier = sheets.dossier
    ranked = replace(sheets.targets, columns={"rank": ranks_of(sheets.targets)})
    layers = SheetLayers(scores, _in_memory(ranked, "Polygon"))
    layers.others = [_in_memory(layer) for layer in [*dossier.faults, *dossier.outlines]]
    if dossier.geology and dossier.geology_field:
        layers.geology = _in_memory(dossier.geology, "Polygon", dossier.geology_field)
        layers.geology_field = dossier.geology_field
    if dossier.deposits:
        layers.deposit_name = dossier.deposit_field
        layers.deposits = _in_memory(sheets.deposits, "Point", layers.deposit_name)
    if sheets.dots:
        layers.samples = _in_memory(sheets.dots.layer, "Point", sheets.dots.column)
    return layers


def write_pdf(path: Path, sheets: Sheets, layers: Callable[[], SheetLayers]) -> None:
    """`layers` is called on the main thread, and gives layers that nothing else owns."""

    def export() -> None:
        with _layout(layers(), sheets) as layout:
            _export(layout, path)

    on_main_thread(export)


def write_template(
    path: Path, sheets: Sheets, layers: Callable[[], SheetLayers], ids: dict[str, str]
) -> None:
    """As `write_pdf`. By each layer's id, `ids` gives that of the user's layer which it copies."""

    def save() -> None:
        with _layout(layers(), sheets) as layout:
            document = QDomDocument()
            document.appendChild(layout.writeXml(document, q.QgsReadWriteContext()))
        text = document.toString()
        for own, users in ids.items():
            text = text.replace(own, users)
        path.write_text(text, "utf-8")

    on_main_thread(save)


@contextmanager
def _layout(layers: SheetLayers, sheets: Sheets) -> Iterator[q.QgsPrintLayout]:
    """In a project of its own, which is gone afterwards: Windows cannot move an open file."""
    project = q.QgsProject()
    project.setFilePathStorage(q.Qgis.FilePathType.Absolute)
    project.addMapLayers(layers.all, False)
    metadata = project.metadata()
    metadata.setTitle(sheets.title)
    metadata.setAuthor("")  # else it is the user's login name
    project.setMetadata(metadata)
    layout = q.QgsPrintLayout(project)
    layout.undoStack().blockCommands(True)
    try:
        _design(layout, layers, sheets)
        yield layout
    finally:
        sip.delete(layout)
        sip.delete(project)


def _design(layout: q.QgsPrintLayout, layers: SheetLayers, sheets: Sheets) -> None:
    """One layout holds both pages, so that exporting it by hand gives the same PDF."""
    layout.setName(sheets.title)
    drawn = stacks(layers, sheets)
    first = FirstPage(layout, sheets, drawn)
    first.fill()
    if not sheets.pages:
        return
    define(first.paper, Defined.ExcludeFromExports, "@atlas_featurenumber > 1")
    ranks = ", ".join(str(sheet.target.rank) for sheet in sheets.pages)
    atlas = layout.atlas()
    atlas.setEnabled(True)
    atlas.setCoverageLayer(layers.targets)
    atlas.setFilterFeatures(True)
    atlas.setFilterExpression(f'to_int("rank") IN ({ranks})')
    atlas.setSortFeatures(True)
    atlas.setSortExpression('to_int("rank")')
    atlas.setPageNameExpression('"rank"')
    TargetPage(layout, sheets, drawn).fill()


def _export(layout: q.QgsPrintLayout, path: Path) -> None:
    exporter = q.QgsLayoutExporter
    feedback = q.QgsFeedback()
    settings = exporter.PdfExportSettings()
    settings.dpi = _DPI
    settings.appendGeoreference = False
    settings.forceVectorOutput = True
    settings.textRenderFormat = q.Qgis.TextRenderFormat.AlwaysText

    def advance(percent: float) -> None:
        QCoreApplication.processEvents()  # so that the window answers, and Cancel is heard
        try:
            progress.advance(percent / 100)
        except progress.Cancelled:
            feedback.cancel()

    feedback.progressChanged.connect(advance)
    if layout.atlas().enabled():
        result, _ = exporter.exportToPdf(layout.atlas(), str(path), settings, feedback)
    else:
        result = exporter(layout).exportToPdf(str(path), settings)
    progress.check()
    # Qt says nothing when the disk fills, so see that the file has its ending.
    if result != exporter.ExportResult.Success or b"%%EOF" not in path.read_bytes()[-32:]:
        raise UserError(tr("“{name}” cannot be written. Is the disk full?").format(name=path.name))


def _in_memory(layer: Layer, kind: str = "", field: str = "rank") -> q.QgsVectorLayer:
    """With that one `field`, if it has it. By default the `kind` is its first geometry's."""
    features = []
    for wkb in layer.geometries:
        geometry = q.QgsGeometry()
        geometry.fromWkb(wkb)
        feature = q.QgsFeature()
        feature.setGeometry(geometry)
        features.append(feature)
    shapes = (feature.geometry() for feature in features if feature.hasGeometry())
    kind = kind or next((q.QgsWkbTypes.displayString(s.wkbType()) for s in shapes), "Point")
    copy = q.QgsVectorLayer(f"{kind}?field=value:string(0)", layer.name, "memory")
    copy.setCrs(q.QgsCoordinateReferenceSystem.fromWkt(layer.crs))
    if field in layer.columns:
        copy.dataProvider().renameAttributes({0: field})
        copy.updateFields()
        for feature, value in zip(features, layer.columns[field].tolist()):
            feature.setAttributes([as_text(value) or None])
    copy.dataProvider().addFeatures(features)
    return copy
