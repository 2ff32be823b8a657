"""The demo district as files, with a QGIS project that shows them."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis import core as q

from ..api.layers import save_layer
from ..core.demo.district import UNITS, Demo
from ..core.errors import UserError
from ..core.raster import palettes, write_raster
from ..core.runtime import progress
from ..core.runtime.files import staged
from ..core.runtime.text import tr
from .styles.qml import Rule, deposit_rule, dots, plain, raster_style, vector_style

_PROJECT = "demo.qgs"
_MARK = "SYNTHETIC.txt"


def write_demo(demo: Demo, folder: Path) -> None:
    """It replaces an earlier demo, but never anyone's own files of the same names."""
    looks, rasters = _looks(), {"magnetics": demo.magnetics, "dem": demo.dem}
    names = [*(f"{name}.gpkg" for name in looks), *(f"{name}.tif" for name in rasters), _PROJECT]
    if not (folder / _MARK).exists() and any((folder / name).exists() for name in names):
        message = tr("“{folder}” holds files that the demo would replace. Choose an empty folder.")
        raise UserError(message.format(folder=folder))
    title = tr("Synthetic gold district: none of this is real")
    with staged({_MARK: folder / _MARK}) as paths:
        paths[_MARK].write_text(f"{title}\n", "utf-8")
        here = paths[_MARK].parent
        for name, style in looks.items():
            save_layer(demo.layers[name], here / f"{name}.gpkg")
            (here / f"{name}.qml").write_text(style, "utf-8")
        for name, raster in rasters.items():
            write_raster(raster, path := here / f"{name}.tif")
            path.with_suffix(".qml").write_text(raster_style(path), "utf-8")
        # Opened last: on Windows, cancelling could not clear away files that are open.
        layers = [q.QgsVectorLayer(str(here / f"{name}.gpkg"), name) for name in looks]
        layers += [q.QgsRasterLayer(str(here / f"{name}.tif"), name) for name in rasters]
        _write_project(layers, title, here / _PROJECT)
        progress.advance(1)


def _write_project(layers: list[Any], title: str, path: Path) -> None:
    project = q.QgsProject()
    project.setTitle(title)
    project.setCrs(layers[-1].crs())
    project.viewSettings().setDefaultViewExtent(
        q.QgsReferencedRectangle(layers[-1].extent().buffered(2000), project.crs())
    )
    for layer in layers:
        project.addMapLayer(layer, False)
        node = project.layerTreeRoot().addLayer(layer)
        node.setItemVisibilityChecked(layer.name() not in ("samples", "magnetics", "dem"))
        node.setExpanded(layer.name() == "geology")
    written = project.write(str(path))
    project.removeAllMapLayers()  # closes the files, so that they can be moved
    if not written:
        raise OSError(project.error())


def _looks() -> dict[str, str]:
    """Each layer's style, from the top of the legend down."""
    colours = [palettes.ramp((colour, "#ffffff"), 3)[1] for colour in palettes.DISTINCT]
    rocks = [
        Rule(unit, f"unit = '{unit}'", {"color": colour, "outline_style": "no"})
        for unit, colour in zip(UNITS, colours)
    ]
    return {
        "deposits": vector_style("Marker", [deposit_rule()]),
        "samples": dots(0.6),
        "faults": plain("Line", line_color="#333333", line_width=0.25),
        "intrusions": plain("Fill", style="no", outline_color="#b2182b", outline_width=0.35),
        "area": plain("Fill", style="no", outline_color="#333333"),
        "geology": vector_style("Fill", rocks),
    }
