"""Run inside the QGIS desktop by test_window.py: use `map` as a user would, and tell what shows."""

import json
import os
import traceback
from pathlib import Path

from qgis.core import QgsApplication, QgsProject
from qgis.PyQt.QtCore import QEventLoop, QTimer
from qgis.utils import iface, plugins

FOLDER = Path(os.environ["WINDOW_FOLDER"])


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def use_map():
    import processing

    project = QgsProject.instance()
    iface.mainWindow().setGeometry(0, 0, 1400, 900)
    iface.addProject(os.environ["WINDOW_PROJECT"])
    layers = {layer.name(): layer.id() for layer in project.mapLayers().values()}
    chosen = {
        "DEPOSITS": layers["deposits"],
        "SAMPLES": layers["samples"],
        "FAULTS": [layers["faults"]],
    }
    # The second run reuses the first one's thread, which has crashed libraries before.
    for algorithm, values in (("grid", {"AREA": layers["area"]}), ("map", chosen)):
        before, turns_while_running = set(project.mapLayers()), 0
        values["CELL_SIZE"] = 1000
        dialog = processing.createAlgorithmDialog(f"prospectivity:{algorithm}", values)
        dialog.show()
        wait(200)
        dialog.runButton().click()
        while set(project.mapLayers()) == before and turns_while_running < 1200:
            wait(100)
            turns_while_running += 1
        wait(1000)
        dialog.close()
    plugins["prospectivity"].desktop.open_recipe("recipestacking")
    wait(500)
    new = [layer for layer in project.layerTreeRoot().layerOrder() if layer.id() not in before]
    windows = [w for w in QgsApplication.topLevelWidgets() if type(w).__name__ == "ModelerDialog"]
    return {
        "project": sorted(layers),
        "results": [[layer.name(), layer.renderer().type()] for layer in new],
        "labelled": new[0].labelsEnabled(),
        "turns_while_running": turns_while_running,
        "recipe_steps": len(windows[0].model().childAlgorithms()),
    }


def main():
    try:
        seen = use_map()
    except Exception:
        seen = {"error": traceback.format_exc()}
    (FOLDER / "seen.json").write_text(json.dumps(seen))
    os._exit(0)


QTimer.singleShot(2000, main)
