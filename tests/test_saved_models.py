import json
import zipfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from helpers import box, planted, points, read_raster, refused, run, write_layer, write_raster
from prospectivity.core.errors import UserError
from prospectivity.core.raster import Band, Raster, Source
from prospectivity.core.raster import write_raster as save
from prospectivity.core.training.saving import load_model

RELEASED = Path(__file__).parent / "saved_models"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    inputs = planted(folder, shape=(20, 20), count=15)
    return run("weights", FOLDS=0, MODEL=folder / "model.zip", **inputs)["MODEL"], inputs[
        "EVIDENCE"
    ]


def rewritten(model, path, change):
    """A copy in which `change` has altered the members."""
    with zipfile.ZipFile(model) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members["model.json"] = json.loads(members["model.json"])
    change(members)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content if isinstance(content, bytes) else json.dumps(content))
    return path


@pytest.mark.parametrize(
    ("algorithm", "options"),
    [
        ("ensemble", {}),
        ("ensemble", {"NEARNESS": True}),
        ("stacking", {}),
        ("stacking", {"DRAWS": 3}),
        ("gbdtsvm", {}),
        ("weights", {}),
    ],
)
def test_a_saved_model_gives_the_same_map_from_evidence_in_any_order(
    demo, tmp_path, algorithm, options
):
    trained = run(
        algorithm,
        EVIDENCE=demo["evidence"],
        DEPOSITS=demo["deposits"],
        FOLDS=0,
        MODEL=tmp_path / "m.zip",
        **options,
    )
    again = run(
        "predict", MODEL=trained["MODEL"], EVIDENCE=[demo["magnetics"], *demo["evidence"][::-1]]
    )
    np.testing.assert_allclose(
        read_raster(again["OUTPUT"]), read_raster(trained["OUTPUT"]), atol=1e-6
    )
    assert "differ" not in again["log"]


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*.zip")), ids=lambda path: path.stem)
def test_files_from_released_versions_open_and_predict_what_they_did(path):
    model = load_model(path)
    with zipfile.ZipFile(path) as archive:
        check = json.loads(archive.read("model.json"))["check"]
    probability = model.estimator.probability(model.training.table[check["rows"]])
    if path.stem == "v1-ensemble":  # refitted by another method
        assert stats.spearmanr(probability, check["probability"])[0] > 0.85
    else:
        assert np.abs(probability - check["probability"]).mean() < 0.02


def test_codes_that_share_a_name_or_have_none_keep_their_meaning(tmp_path):
    codes = np.random.default_rng(0).integers(1, 7, (30, 30)).astype("f4")
    grid, names = (
        Source(write_raster(tmp_path / "g.tif", codes)).grid,
        {1: "Tuff", 2: "Tuff", 3: "Chert"},
    )
    save(Raster.from_array(codes, grid, [Band("rock", categories=names)]), tmp_path / "rock.tif")
    hosts = np.argwhere(np.isin(codes, (1, 5)))[::8, ::-1]
    deposits = write_layer(tmp_path / "d.gpkg", points(100 * hosts + 50))
    evidence = {"EVIDENCE": [tmp_path / "rock.tif"]}
    trained = run("weights", DEPOSITS=deposits, FOLDS=0, MODEL=tmp_path / "m.zip", **evidence)
    again = run("predict", MODEL=trained["MODEL"], **evidence)
    np.testing.assert_array_equal(read_raster(again["OUTPUT"]), read_raster(trained["OUTPUT"]))


def test_categories_match_by_name(tmp_path):
    inputs = planted(tmp_path)
    strips = [box(x, 0, x + 2000, 7000) for x in range(0, 8000, 2000)]

    def units(folder, shapes, names):
        folder.mkdir()
        layer = write_layer(folder / "geology.gpkg", shapes, {"unit": names})
        return [run("units", INPUT=layer, FIELD="unit", GRID=inputs["EVIDENCE"][0])["OUTPUT"]]

    known = {"DEPOSITS": inputs["DEPOSITS"], "DEPOSIT_FILTER": "x($geometry) < 504000"}
    trained = run(
        "weights",
        EVIDENCE=units(tmp_path / "a", strips, list("wxyz")),
        FOLDS=0,
        MODEL=tmp_path / "m.zip",
        **known,
    )
    again = run(
        "predict", MODEL=trained["MODEL"], EVIDENCE=units(tmp_path / "b", strips, list("zwax"))
    )
    before, after = (read_raster(result["OUTPUT"])[0, 0, ::20] for result in (trained, again))
    assert after.tolist() == [before[3], before[0], 0.5, before[1]]
    assert before[0] > 0.5 > before[3]
    assert "never saw: a" in again["log"]


def test_a_missing_or_ambiguous_band_is_named(saved, tmp_path):
    model, evidence = saved
    partial = write_raster(tmp_path / "some.tif", np.ones((2, 20, 20)), names=["b0", "b1"])
    refused("needs a band called “b2”", "predict", MODEL=model, EVIDENCE=[partial])
    refused("Several bands are called “b0”", "predict", MODEL=model, EVIDENCE=[*evidence, partial])


def test_components_with_other_loadings_are_refused(demo, tmp_path):
    def components(fields):
        return [run("clrpca", INPUT=demo["samples"], GRID=demo["grid"], FIELDS=fields)["OUTPUT"]]

    trained = run(
        "weights",
        EVIDENCE=components("Au,As,Cu,Cr"),
        DEPOSITS=demo["deposits"],
        FOLDS=0,
        MODEL=tmp_path / "m.zip",
    )
    refused("other loadings", "predict", MODEL=trained["MODEL"], EVIDENCE=components("Au,As,Cu,Sn"))


def test_newer_cut_short_and_oversized_files(saved, tmp_path, monkeypatch):
    model, evidence = saved
    newer = rewritten(model, tmp_path / "newer.zip", lambda m: m["model.json"].update(version=99))
    refused("newer version", "predict", MODEL=newer, EVIDENCE=evidence)
    (tmp_path / "short.zip").write_bytes(Path(model).read_bytes()[:-300])
    refused("damaged", "predict", MODEL=tmp_path / "short.zip", EVIDENCE=evidence)
    monkeypatch.setattr("prospectivity.core.runtime.limits.MODEL_BYTES", 1000)
    refused("limit of 1,000", "predict", MODEL=model, EVIDENCE=evidence)


def test_drift_is_reported(saved, tmp_path):
    def nudge(members):
        members["model.json"]["check"]["probability"][0] += 0.25

    drifted = rewritten(saved[0], tmp_path / "drifted.zip", nudge)
    assert "by up to 0.250" in run("predict", MODEL=drifted, EVIDENCE=saved[1])["log"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=4,
)


@settings(max_examples=200)
@given(st.data())
def test_any_damage_gives_a_model_or_a_message(saved, tmp_path_factory, data):
    def damage(node):
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if isinstance(node[key], bytes):
            at = data.draw(st.integers(0, 200))
            node[key] = node[key][:at] + data.draw(st.binary(max_size=4)) + node[key][at + 4 :]
        elif isinstance(node[key], (dict, list)) and node[key] and data.draw(st.integers(0, 5)):
            damage(node[key])
        else:
            node[key] = data.draw(JSON)

    path = rewritten(saved[0], tmp_path_factory.getbasetemp() / "damaged.zip", damage)
    try:
        model = load_model(path)
    except UserError as error:
        assert str(error)
    else:
        assert (
            model.estimator.probability(model.training.table).shape == model.training.labels.shape
        )
