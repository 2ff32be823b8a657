import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from helpers import ROOT


@pytest.mark.skipif(not (shutil.which("xvfb-run") and shutil.which("qgis")), reason="needs Xvfb")
def test_map_from_the_real_window(demo, tmp_path):
    profile = tmp_path / "profiles" / "default"
    for folder in ("QGIS", "python/plugins"):
        (profile / folder).mkdir(parents=True)
    (profile / "python/plugins/prospectivity").symlink_to(ROOT)
    offline = (
        "[core]\nNewsFeed\\httpsfeedqgisorg\\disabled=true\n[fonts]\ndownloadMissingFonts=false\n"
    )
    (profile / "QGIS/QGIS3.ini").write_text(
        f"[PythonPlugins]\nprospectivity=true\nprocessing=true\n{offline}"
    )
    environment = {
        **{key: value for key, value in os.environ.items() if key != "QT_QPA_PLATFORM"},
        "QGIS_CUSTOM_CONFIG_PATH": str(tmp_path),
        "WINDOW_FOLDER": str(tmp_path),
        "WINDOW_PROJECT": str(demo["deposits"].with_name("demo.qgs")),
    }
    command = [
        "xvfb-run",
        "-a",
        "-s",
        "-screen 0 1400x900x24",
        "timeout",
        "200",
        "qgis",
        "--nologo",
    ]
    command += ["--noversioncheck", "--code", str(Path(__file__).with_name("window.py"))]
    subprocess.run(command, env=environment, check=True)
    seen = json.loads((tmp_path / "seen.json").read_text())
    assert "error" not in seen, seen["error"]
    assert len(seen["project"]) == 7
    assert seen["results"] == [
        ["Targets", "RuleRenderer"],
        ["Relative probability", "singlebandpseudocolor"],
        ["Prospectivity classes", "paletted"],
    ]
    assert seen["labelled"]
    assert seen["turns_while_running"] > 1  # the window went on handling events
    assert seen["recipe_steps"] == 11
