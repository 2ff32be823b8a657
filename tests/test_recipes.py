"""The papers' workflows as models for the graphical modeler."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from qgis.core import QgsApplication

from helpers import band_names, column, own_auc, rows, write_layer


@pytest.mark.parametrize(
    ("recipe", "model", "models", "bands", "biplot"),
    [
        ("recipestacking", "RF-SVM-MaxEnt", 7, 9, "component:Biplot"),
        ("recipegbdtsvm", "GBDT-SVM", 3, 9, "components:Biplot"),
    ],
)
def test_they_run_from_qgis_process_on_a_survey_that_lacks_some_elements(
    demo, tmp_path, recipe, model, models, bands, biplot
):
    if not os.environ.get("PROSPECTIVITY_PROCESS"):
        pytest.skip("run the tests with ./run test")
    assays = {
        f"{e}_ppm": column(demo["samples"], f"{e}_ppm") for e in ("Au", "As", "Cu", "Cr", "Sr")
    }
    places = [row["geometry"].asWkt() for row in rows(demo["samples"])]
    layers = ("deposits", "area", "faults", "intrusions", "geology", "magnetics")
    values = {
        **{name.upper(): demo[name] for name in layers},
        "SAMPLES": write_layer(tmp_path / "samples.gpkg", places, assays, 32647),
        "GEOLOGY_FIELD": "unit",
        "CELL_SIZE": 1500,
        "FOLDS": 0,
        "TUNE": "false",
        "model:Probability": "map.tif",
        "model:Models": "models.tif",
        "model:Metrics": "metrics.json",
        "model:Non-deposits": "drawn.gpkg",
        biplot: "biplot.html",
        "correlation:Correlations": "rho.csv",
    }
    command = [
        os.environ["PROSPECTIVITY_PROCESS"],
        "run",
        f"prospectivity:{recipe}",
        "--json",
        "--",
    ]
    command += [f"{key}={value}" for key, value in values.items()]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout
    assert Path(json.loads(printed)["results"]["model:Probability"]).name == "map.tif"
    metrics = json.loads((tmp_path / "metrics.json").read_text("utf-8"))
    assert metrics["mapped"] == model
    assert own_auc(tmp_path / "map.tif", demo["deposits"]) > 0.8
    assert len(metrics["coverage"]) == bands
    assert any("strike 90°" in name for name in metrics["coverage"]) == (recipe == "recipestacking")
    assert len(band_names(tmp_path / "models.tif")) == models
    assert set(column(tmp_path / "drawn.gpkg", "draw")) == {1, 2, 3, 4, 5}
    assert "Loadings" in (tmp_path / "biplot.html").read_text("utf-8")


@pytest.mark.parametrize("recipe", ["recipestacking", "recipegbdtsvm"])
def test_the_modeler_finds_no_fault_and_every_input_has_help(recipe):
    model = QgsApplication.processingRegistry().algorithmById(f"prospectivity:{recipe}")
    assert model.validate() == (True, [])
    assert all(model.parameterDefinition(name).help() for name in model.parameterComponents())
