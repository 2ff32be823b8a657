"""A result's style as a .qml file beside it, which must not harm another file's."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path

from qgis.PyQt.QtXml import QDomDocument

from ...core.runtime import progress
from ...core.runtime.claims import identity
from ...core.runtime.text import tr
from ..layers.copies import RasterCopy
from ..layers.snapshot import Snapshot

_RASTERS = {".tif", ".tiff", ".vrt", ".asc", ".img", ".ers", ".grd", ".nc"}
_VECTORS = {".gpkg", ".shp", ".geojson", ".fgb", ".sqlite", ".tab", ".kml", ".gml"}


def write_styles(
    styles: Mapping[str, str],
    files: Mapping[str, str],
    staged: Mapping[str, Path],
    snapshot: Snapshot,
    inputs: Sequence[str],
) -> None:
    """By each output's name: its style, its file, and the path that stands in for that file."""
    written: dict[Path, str | None] = {}
    for name, style in styles.items():
        target = Path(files[name]).resolve()
        sidecar = target.with_suffix(".qml")
        if _styles_an_input(target, snapshot, inputs):
            _note_unstyled(target, warning=False)
            continue
        written[sidecar] = shared = _style_beside(target, style, written.get(sidecar))
        if shared:
            staged[name].with_suffix(".qml").write_text(shared, "utf-8")


def _styles_an_input(target: Path, snapshot: Snapshot, inputs: Sequence[str]) -> bool:
    """Files of one stem have one .qml. A raster and a vector layer can share one of ours."""
    sidecar = target.with_suffix(".qml")
    copies = chain.from_iterable(snapshot.layers.values())
    rasters = {layer.origin.path for layer in copies if isinstance(layer, RasterCopy)}
    is_raster = target.suffix.lower() in _RASTERS
    theirs = sidecar.exists() and not target.exists()
    return any(
        theirs or (path in rasters) == is_raster
        for path in inputs
        if identity(Path(path).parent / f"{Path(path).stem}.qml") == identity(sidecar)
    )


def _note_unstyled(target: Path, warning: bool) -> None:
    message = tr("“{style}” may style another file, so “{name}” is saved without a style.")
    progress.note(message.format(style=target.with_suffix(".qml").name, name=target.name), warning)


def _style_beside(target: Path, style: str, earlier: str | None) -> str | None:
    """What to keep in the .qml of `target`, which is also that of any layer with the same stem.

    A raster and a vector layer can share one. `earlier` is another output's, from the same run.
    """
    suffix, file = target.suffix.lower(), target.with_suffix(".qml")
    if suffix == ".gpx":  # it holds the peaks, not the polygons that the style is for
        return earlier
    alike, unlike = (_RASTERS, _VECTORS) if suffix in _RASTERS else (_VECTORS, _RASTERS)
    if earlier is None and file.is_file():
        if _beside(target, alike - {suffix}):
            _note_unstyled(target, warning=True)
            return None
        if _beside(target, unlike):
            earlier = file.read_text("utf-8", "replace")
    return style if earlier is None else _merged(earlier, style)


def _beside(path: Path, suffixes: set[str]) -> bool:
    # Unlike pathlib's, this test does not fail on a name too long to exist.
    return any(map(os.path.isfile, map(path.with_suffix, suffixes)))


def _merged(earlier: str, style: str) -> str:
    """`style`, with those parts of an earlier one that it lacks."""
    old, new = QDomDocument(), QDomDocument()
    old.setContent(earlier)
    new.setContent(style)
    root, part = new.documentElement(), old.documentElement().firstChildElement()
    while not part.isNull():
        if root.firstChildElement(part.tagName()).isNull():
            root.appendChild(new.importNode(part, True))
        part = part.nextSiblingElement()
    root.setAttribute("styleCategories", "AllStyleCategories")
    if not root.hasAttribute("labelsEnabled"):
        root.setAttribute("labelsEnabled", old.documentElement().attribute("labelsEnabled", "0"))
    return new.toString()
