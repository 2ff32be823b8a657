"""What must not matter."""

from contextlib import contextmanager

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyproj import Transformer
from qgis.core import QgsGeometry

from helpers import (
    NORTH,
    UTM,
    WEST,
    line,
    planted,
    points,
    polygon,
    read_raster,
    run,
    write_layer,
    write_raster,
)
from prospectivity.core.runtime import parallel

SEEDS = st.integers(0, 10**6)
MODELS = ["ensemble", "stacking", "gbdtsvm", "weights"]
few = settings(max_examples=5)


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    return lambda: tmp_path_factory.mktemp("case")


def district(seed):
    rng = np.random.default_rng(seed)
    paths = rng.uniform(0, 4000, (12, 1, 2)) + rng.normal(0, 600, (12, 4, 2)).cumsum(axis=1)
    return {
        "faults": ([line(*path) for path in paths], {}),
        "geology": (
            [polygon(ring) for ring in rng.uniform(-500, 4500, (6, 3, 2))],
            {"unit": list("abcabd")},
        ),
        "samples": (
            points(rng.uniform(0, 4000, (60, 2))),
            dict(zip(("Au", "As", "Cu", "Zn"), rng.lognormal(size=(4, 60)))),
        ),
    }


def evidence(folder, layers, epsg=UTM):
    """Every kind of evidence, as one array."""
    grid = write_raster(folder / "grid.tif", np.ones((40, 40)))
    files = {
        name: write_layer(folder / f"{name}.gpkg", *layer, epsg=epsg)
        for name, layer in layers.items()
    }
    steps = [
        *((name, "faults", {}) for name in ("distance", "density", "intersectiondensity")),
        ("density", "faults", {"KERNEL": 1, "RADIUS": 700}),
        ("distance", "geology", {}),
        *((name, "geology", {"FIELD": "unit", "WINDOW": 3}) for name in ("units", "entropy")),
        *((name, "samples", {"NUMERATOR": "Au"}) for name in ("interpolate", "clrpca", "balance")),
    ]
    paths = [
        run(name, INPUT=files[layer], GRID=grid, **options)["OUTPUT"]
        for name, layer, options in steps
    ]
    paths.append(run("singularity", INPUT=paths[-3])["OUTPUT"])
    return np.concatenate([read_raster(path) for path in paths])


def assert_same(first, second):
    """Distances may be up to a hundredth of a cell too long; all else agrees closely."""
    distances = [0, 4]
    np.testing.assert_allclose(first[distances], second[distances], atol=1)
    np.testing.assert_allclose(
        *(np.delete(v, distances, axis=0) for v in (first, second)), rtol=1e-3, atol=1e-3
    )


@few
@given(SEEDS)
def test_the_order_of_features(folders, seed):
    layers, shuffled = district(seed), {}
    for name, (shapes, columns) in layers.items():
        order = np.random.default_rng(seed).permutation(len(shapes))
        shuffled[name] = (
            [shapes[i] for i in order],
            {key: np.array(v, object)[order] for key, v in columns.items()},
        )
    assert_same(evidence(folders(), layers), evidence(folders(), shuffled))


@few
@given(SEEDS, st.sampled_from([4326, 3857, 32632, 3035]))
def test_a_layers_crs(folders, seed, epsg):
    move = Transformer.from_crs(UTM, epsg, always_xy=True).transform

    def moved(wkt):
        geometry = QgsGeometry.fromWkt(wkt)
        for index, vertex in enumerate(list(geometry.vertices())):
            geometry.moveVertex(*move(vertex.x(), vertex.y()), index)
        return geometry.asWkt()

    layers = district(seed)
    projected = {
        name: ([moved(wkt) for wkt in shapes], columns)
        for name, (shapes, columns) in layers.items()
    }
    assert_same(evidence(folders(), layers), evidence(folders(), projected, epsg))


@few
@given(SEEDS, st.floats(0.05, 0.95))
def test_a_line_cut_into_pieces(folders, seed, where):
    layers, pieces = district(seed), []
    for wkt in layers["faults"][0]:
        geometry = QgsGeometry.fromWkt(wkt)
        path = np.array([(v.x() - WEST, NORTH - v.y()) for v in geometry.vertices()])
        for start, end in zip(path, path[1:]):
            middle = start + where * (end - start)
            pieces += [line(start, middle), line(end, middle)]
    assert_same(
        evidence(folders(), layers), evidence(folders(), {**layers, "faults": (pieces, {})})
    )


@few
@given(SEEDS, st.sampled_from([16, 32]), st.sampled_from([1, 3]))
def test_the_tile_size_and_threads_for_evidence(folders, seed, tile, threads):
    expected = evidence(folders(), district(seed))
    with tiled(tile, threads):
        assert_same(evidence(folders(), district(seed)), expected)


@contextmanager
def tiled(tile, threads):
    token = parallel.threads.set(threads)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("prospectivity.core.space.grid.TILE", tile)
        yield
    parallel.threads.reset(token)


def modelled(algorithm, inputs):
    result = run(algorithm, FOLDS=2, TUNE=False, **inputs)
    return np.append(read_raster(result["OUTPUT"]), result["AUC"])


@pytest.mark.parametrize("algorithm", MODELS)
@settings(max_examples=2)
@given(seed=SEEDS)
def test_tiles_threads_and_the_order_of_bands_for_models(folders, algorithm, seed):
    folder = folders()
    inputs = planted(folder, seed)
    bands = read_raster(inputs["EVIDENCE"][0])
    order = np.random.default_rng(seed).permutation(5)
    separate = [
        write_raster(folder / f"{9 - place}.tif", bands[n], names=[f"b{n}"])
        for place, n in enumerate(order)
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            "prospectivity.core.training.cell_table._SAMPLED_CELLS", 3000
        )  # so that cells are sampled
        expected = modelled(algorithm, inputs)
        with tiled(32, 1):
            np.testing.assert_allclose(
                modelled(algorithm, {**inputs, "EVIDENCE": separate}), expected, atol=1e-4
            )


@pytest.mark.parametrize("algorithm", MODELS)
def test_a_bands_unit(tmp_path, algorithm):
    inputs = planted(tmp_path)
    bands = (
        read_raster(inputs["EVIDENCE"][0]) * 2.0 ** np.array([10, -30, 0, 30, -3])[:, None, None]
    )
    rescaled = write_raster(tmp_path / "rescaled.tif", bands, names=[f"b{n}" for n in range(5)])
    np.testing.assert_allclose(
        modelled(algorithm, {**inputs, "EVIDENCE": [rescaled]}),
        modelled(algorithm, inputs),
        atol=1e-4,
    )
