"""Which ground becomes targets, and how it is cut."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from qgis.core import QgsGeometry
from scipy import ndimage

from helpers import (
    NORTH,
    WEST,
    box,
    centres,
    column,
    points,
    polygon,
    refused,
    rows,
    run,
    smooth_noise,
    write_layer,
    write_raster,
)
from prospectivity.core.space.grid import Grid
from prospectivity.core.targets.best_ground import best_ground
from prospectivity.core.targets.closed_ground import near
from prospectivity.core.targets.growing import grow
from prospectivity.core.targets.rules import Sizes
from prospectivity.core.vector import Shapes

TOUCHING = np.ones((3, 3))


def ranks_of(scores, sizes):
    scores = scores.astype("f4")
    return grow(scores, best_ground(scores, sizes, -np.inf), sizes).ranks


def cells_of(target, shape):
    """The cells whose centre is in the target."""
    outline = target["geometry"]
    x, y = centres(shape)
    bounds = outline.boundingBox()
    inside = (x > bounds.xMinimum()) & (x < bounds.xMaximum())
    inside &= (y > bounds.yMinimum()) & (y < bounds.yMaximum())
    places = [QgsGeometry.fromWkt(f"POINT ({a} {b})") for a, b in zip(x[inside], y[inside])]
    inside[inside] = [outline.contains(place) for place in places]
    return inside


def hill(shape=(100, 100), top=(50.2, 50.4)):
    down, across = np.indices(shape)
    return 200 - np.hypot(down - top[0], across - top[1])


@given(
    seed=st.integers(0, 999),
    noise=st.sampled_from([0, 0.3, 30]),
    steps=st.sampled_from([0, 1, 4, 10_000]),
    budget=st.integers(1, 1500),
    largest=st.integers(1, 200),
)
def test_any_map_gives_whole_targets_that_spend_the_budget(seed, noise, steps, budget, largest):
    rng = np.random.default_rng(seed)
    scores = smooth_noise(rng, (50, 60), 3) + noise * rng.normal(size=(50, 60))
    scores = np.round(scores * steps).astype("f4")
    scores[smooth_noise(rng, (50, 60), 2) > 1] = np.nan
    ranks = ranks_of(scores, Sizes(budget, min(largest, budget), None))
    pieces = [ranks == rank for rank in range(1, ranks.max() + 1)]
    assert np.count_nonzero(ranks) == budget
    assert all(ndimage.label(piece, TOUCHING)[1] == 1 for piece in pieces)
    assert max(piece.sum() for piece in pieces) <= largest
    peaks = [scores[piece].max() for piece in pieces]
    assert peaks == sorted(peaks, reverse=True)
    ground = ndimage.label(~np.isnan(scores), TOUCHING)[0]
    assert peaks[0] >= scores[(ground > 0) & (np.bincount(ground.ravel())[ground] >= 4)].max()


def test_a_smooth_map_s_targets_are_exactly_its_best_cells():
    scores = smooth_noise(np.random.default_rng(0), (150, 150), 5).astype("f4")
    best = scores >= np.sort(scores, axis=None)[-1000]
    np.testing.assert_array_equal(ranks_of(scores, Sizes(1000, 10, None)) > 0, best)


def test_noise_gives_no_speckle():
    scores = np.random.default_rng(0).random((400, 400))
    ranks = ranks_of(scores, Sizes(8000, 80, None))
    assert np.count_nonzero(ranks) == 8000
    assert ndimage.label(ranks, TOUCHING)[1] <= 200
    assert ranks.flat[np.argsort(-scores, axis=None)[:50]].all()


def test_a_spike_is_widened_for_a_visit_unless_closed_ground_hems_it_in():
    scores = hill((200, 200), (90.2, 100.4))
    scores[9:12, 9:12] = np.nan
    scores[10, 10], scores[30, 30] = 400, 300
    ranks = ranks_of(scores, Sizes(2000, 20, None))
    assert (ranks[10, 10], ranks[30, 30]) == (0, 1)
    assert (np.count_nonzero(ranks == 1), np.count_nonzero(ranks)) == (4, 2000)


@pytest.mark.parametrize("shape", ["hill", "plateau", "belt"])
def test_large_ground_is_cut_into_compact_pieces_without_slivers(shape):
    down, across = np.indices((200, 200))
    scores = {
        "hill": hill((200, 200), (90.2, 100.4)),
        "plateau": hill((200, 200), (90, 100)) > 130,
        "belt": -np.abs(down - across) - across / 1000,
    }[shape]
    ranks = ranks_of(scores, Sizes(2000, 60, None))
    pieces = [np.argwhere(ranks == rank) for rank in range(1, ranks.max() + 1)]
    assert min(map(len, pieces)) >= 60 / 4
    assert max(np.ptp(piece, axis=0).max() for piece in pieces) < 3 * np.sqrt(60)


def test_each_peak_is_in_the_middle_of_its_own_target():
    scores = np.maximum(hill(top=(50, 40)), hill(top=(50, 56)) - 0.5)
    ranks = ranks_of(scores, Sizes(500, 49, None))
    np.testing.assert_allclose(ndimage.center_of_mass(ranks == 1), (50, 40), atol=0.3)
    np.testing.assert_allclose(ndimage.center_of_mass(ranks == 2), (50, 56), atol=0.3)


def test_the_fields_describe_the_polygons(tmp_path):
    rng = np.random.default_rng(0)
    scores = (smooth_noise(rng, (70, 100), 3) + 0.4 * rng.normal(size=(70, 100))).astype("f4")
    xy = rng.uniform(0, (10_000, 7000), (40, 2))
    inputs = {
        "INPUT": write_raster(tmp_path / "a.tif", scores),
        "DEPOSITS": write_layer(tmp_path / "d.gpkg", points(xy)),
    }
    targets = rows(run("targets", AREA_PERCENT=20, MIN_DISTANCE=0, **inputs)["OUTPUT"])
    assert [row["rank"] for row in targets] == list(range(1, len(targets) + 1))
    assert sum(row["area_km2"] for row in targets) == pytest.approx(14)
    assert max(row["area_km2"] for row in targets) == 0.14
    assert any(row["known_deposits"] for row in targets)
    sites = [QgsGeometry.fromWkt(wkt) for wkt in points(xy)]
    for row in targets:
        outline, values = row["geometry"], scores[cells_of(row, scores.shape)].astype(float)
        assert outline.isGeosValid()
        assert row["area_km2"] == pytest.approx(outline.area() / 1e6)
        assert row["mean_score"] == values.mean().round(3)
        assert row["max_score"] == values.max().round(3)
        peak = int(NORTH - row["peak_y"]) // 100, int(row["peak_x"] - WEST) // 100
        assert scores[peak] == values.max()
        assert row["known_deposits"] == sum(map(outline.contains, sites))
        assert row["nearest_km"] == round(min(map(outline.distance, sites)) / 1000, 3)


def test_a_whole_budget_for_one_target_gives_the_connected_patches(tmp_path):
    scores = smooth_noise(np.random.default_rng(1), (70, 100), 4).astype("f4")
    result = run("targets", INPUT=write_raster(tmp_path / "a.tif", scores), MAX_AREA=1e9)
    labels = ndimage.label(scores >= np.sort(scores, axis=None)[-350], TOUCHING)[0]
    expected = sorted(np.bincount(labels.ravel())[1:] / 100)
    assert sorted(column(result["OUTPUT"], "area_km2")) == pytest.approx(expected)


@given(seed=st.integers(0, 999), metres=st.floats(1, 3000))
def test_a_cell_is_closed_if_any_part_is_near_a_deposit(seed, metres):
    grid = Grid("", 0, 0, 100, 70, 80, 30)
    xy = np.random.default_rng(seed).uniform(-1000, 6000, (5, 2))
    offsets = np.abs(grid.centres(grid.whole)[:, None] - xy) - (50, 35)
    expected = np.linalg.norm(np.maximum(offsets, 0), axis=2).min(axis=1) < metres
    closed = near(Shapes("", xy, np.arange(5), [], []), metres, grid)
    np.testing.assert_array_equal(closed.ravel(), expected)


@pytest.mark.parametrize("deposit", [points([(5030, 5010)])[0], box(4000, 4500, 6000, 5500)])
def test_targets_keep_their_distance_and_still_spend_the_budget(tmp_path, deposit):
    inputs = {
        "INPUT": write_raster(tmp_path / "a.tif", hill()),
        "DEPOSITS": write_layer(tmp_path / "d.gpkg", [deposit]),
    }
    targets = rows(run("targets", MIN_DISTANCE=800, **inputs)["OUTPUT"])
    gaps = [row["geometry"].distance(QgsGeometry.fromWkt(deposit)) for row in targets]
    assert 800 <= min(gaps) < 850
    assert sum(row["area_km2"] for row in targets) == pytest.approx(5)
    assert min(column(run("targets", **inputs)["OUTPUT"], "nearest_km")) >= 0.2


def test_by_default_a_lane_between_deposits_is_known_ground_too(tmp_path):
    inputs = {
        "INPUT": write_raster(tmp_path / "a.tif", hill()),
        "DEPOSITS": write_layer(tmp_path / "d.gpkg", points([(4650, 5050), (5450, 5050)])),
    }
    lane = QgsGeometry.fromWkt(points([(5050, 5050)])[0])
    result = run("targets", **inputs)
    assert "at least 300 m" in result["log"]
    assert not any(outline.contains(lane) for outline in column(result["OUTPUT"], "geometry"))
    assert column(run("targets", MIN_DISTANCE=300, **inputs)["OUTPUT"], "geometry")[0].contains(
        lane
    )


@pytest.mark.parametrize("form", ["polygons", "same cells", "fine pixels", "coarse pixels"])
def test_no_target_touches_closed_ground(tmp_path, form):
    lake = box(4000, 4000, 6000, 5000)
    if form == "polygons":
        lake = polygon([(4010, 3900), (6100, 4400), (5020, 5230)])
        closed = write_layer(tmp_path / "lake.gpkg", [lake, lake])
    else:
        size = {"same cells": 100, "fine pixels": 40, "coarse pixels": 1000}[form]
        values = np.zeros((8000 // size,) * 2)
        values[4000 // size : 5000 // size, 4000 // size : 6000 // size] = 7
        values[5000 // size :] = -1  # no data closes nothing
        closed = write_raster(tmp_path / "lake.tif", values, size, nodata=-1)
    park = write_layer(tmp_path / "park.gpkg", [box(0, 0, 4500, 10_000)])
    result = run("targets", INPUT=write_raster(tmp_path / "a.tif", hill()), EXCLUDE=[closed, park])
    ground = QgsGeometry.unaryUnion([row["geometry"] for row in rows(result["OUTPUT"])])
    assert ground.area() == pytest.approx(5e6)
    assert ground.intersection(QgsGeometry.fromWkt(lake)).area() == 0
    assert ground.distance(QgsGeometry.fromWkt(lake)) < 20
    assert ground.boundingBox().xMinimum() == WEST + 4500


def test_occurrences_that_the_filter_left_out_are_counted(tmp_path):
    sites = points([(5050, 5050), (500, 500)])
    result = run(
        "targets",
        INPUT=write_raster(tmp_path / "a.tif", hill()),
        DEPOSITS=write_layer(tmp_path / "d.gpkg", sites, {"metal": ["Cu", "Au"]}),
        DEPOSIT_FILTER="metal = 'Au'",
    )
    first, second = rows(result["OUTPUT"])[:2]
    assert (first["known_deposits"], first["other_kind"], second["known_deposits"]) == (1, 1, 0)


def test_tied_ground_fills_the_budget_but_the_worst_ground_does_not(tmp_path):
    scores = np.zeros((20, 20))
    scores[:3, :3], scores[10:, 10:] = 2, 1
    path = write_raster(tmp_path / "a.tif", scores)
    result = run("targets", INPUT=path)
    targets = rows(result["OUTPUT"])
    assert (targets[0]["area_km2"], targets[0]["known_deposits"]) == (0.09, None)
    assert (targets[0]["peak_x"], targets[0]["peak_y"]) == (WEST + 150, NORTH - 150)
    assert sum(row["area_km2"] for row in targets if row["mean_score"] == 1) == pytest.approx(0.11)
    assert "55% of the targets' ground ties" in result["log"]
    result = run("targets", INPUT=path, AREA_PERCENT=50)
    assert sum(column(result["OUTPUT"], "area_km2")) == pytest.approx(1.09)
    assert "only 55% of the area budget" in result["log"]


def test_the_least_area_holds_and_impossible_rules_are_refused(tmp_path):
    rng = np.random.default_rng(0)
    scores = smooth_noise(rng, (100, 100), 3) + 0.3 * rng.normal(size=(100, 100))
    path = write_raster(tmp_path / "a.tif", scores)
    areas = column(run("targets", INPUT=path, MIN_AREA=0.12)["OUTPUT"], "area_km2")
    assert min(areas) >= 0.12
    assert sum(areas) == pytest.approx(5, rel=0.05)
    refused("more than its largest", "targets", INPUT=path, MIN_AREA=2, MAX_AREA=1)
    refused("at least one cell", "targets", INPUT=path, MAX_AREA=0.001)
    deposit = write_layer(tmp_path / "d.gpkg", points([(0, 0)]))
    result = run("targets", INPUT=path, DEPOSITS=deposit, MIN_DISTANCE=1e7)
    assert not rows(result["OUTPUT"])
    assert "no targets" in result["log"]


def test_a_map_too_large_to_hold_is_cut_from_its_means(tmp_path, monkeypatch):
    monkeypatch.setattr("prospectivity.core.targets.ranking._MOST_MAP_CELLS", 1200)
    result = run("targets", INPUT=write_raster(tmp_path / "a.tif", hill((99, 100))))
    targets = rows(result["OUTPUT"])
    assert "cells of 300 m" in result["log"]
    assert targets[0]["max_score"] == pytest.approx(hill()[48:51, 48:51].mean(), abs=1e-3)
    assert 4.8 < sum(row["area_km2"] for row in targets) <= 4.95
