"""Each case does one step with the plugin and with its strongest peer, from the same inputs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from osgeo import gdal
from sklearn.base import BaseEstimator, clone
from sklearn.preprocessing import StandardScaler

from ..api import read_layer
from ..core.assays.importing import import_assays
from ..core.assays.survey import read_survey
from ..core.estimators import GBDTSVM, MaxEnt, Stacking
from ..core.evidence.density import density
from ..core.evidence.distance import distance
from ..core.geochemistry.singularity import singularity
from ..core.geophysics.filters import Filter, potential_field
from ..core.gridding.inverse_distance import interpolate
from ..core.gridding.kriging import Kriging
from ..core.hydrology.streams import trace_catchments
from ..core.raster import Band, Raster, Source, select
from ..core.raster.aligning import native
from ..core.runtime import cluster
from ..core.vector import shapes_on
from . import peer_jobs, peer_models
from . import peer_tools as peer
from .survey import CRS, ELEMENTS, SurveyFiles
from .timing import run

_CLEARANCE = 2000  # metres, of targets from deposits


class Case(NamedTuple):
    """Where both sides make the same thing, they give it, so that the two can be compared."""

    ours: Callable[[], object]
    theirs: Callable[[], object]


def _loaded(s: SurveyFiles, name: str, bands: int = 1) -> tuple[Raster, np.ndarray]:
    raster = select(native(Source(s[name])), range(bands))
    values = raster.to_array()
    return Raster.from_array(values, s.grid, raster.bands), values


def fault_distance(s: SurveyFiles) -> Case:
    faults, lines = read_layer(s["faults.gpkg"]), peer_jobs.geometries(s["faults.gpkg"])
    return Case(
        lambda: distance(shapes_on(faults, s.grid), s.grid).to_array(),
        lambda: peer.distance(peer.burnt(lines, s.grid), s.grid),
    )


def fault_density(s: SurveyFiles) -> Case:
    faults, lines = read_layer(s["faults.gpkg"]), peer_jobs.geometries(s["faults.gpkg"])
    return Case(
        lambda: density(shapes_on(faults, s.grid), s.grid, peer.RADIUS).to_array(),
        lambda: peer.density(peer.burnt(lines, s.grid), s.grid),
    )


def singularities(s: SurveyFiles) -> Case:
    gold, values = _loaded(s, "bands.tif")
    return Case(
        lambda: singularity(gold, peer.WINDOWS).to_array(), lambda: peer.singularity(values[0])
    )


def inverse_distance(s: SurveyFiles) -> Case:
    samples = read_survey(read_layer(s["samples.gpkg"]), s.grid, ELEMENTS)
    return Case(
        lambda: interpolate(samples, s.grid).to_array(),
        lambda: np.exp(peer.inverse_distance(samples.points, samples.values, s.grid)),
    )


def kriging(s: SurveyFiles) -> Case:
    """The plugin fits the variogram too. PyKrige is given it, and uses its compiled window."""
    from pykrige import OrdinaryKriging

    samples = read_survey(read_layer(s["samples.gpkg"]), s.grid, ["Au"])
    [fitted] = Kriging.fit(samples).variograms.values()
    given = {"nugget": fitted.nugget, "psill": fitted.sill, "range": fitted.range}
    model = OrdinaryKriging(*samples.points.T, samples.values[0], "spherical", given)
    x, y = s.grid.centres(s.grid.whole).T
    return Case(
        lambda: Kriging.fit(samples).estimate(s.grid).to_array(),
        lambda: np.asarray(model.execute("points", x, y, backend="C", n_closest_points=12)[0]),
    )


def catchments(s: SurveyFiles) -> Case:
    import pyflwdir

    xy = s.grid.to_metres(shapely.get_coordinates(peer_jobs.geometries(s["samples.gpkg"])))

    def theirs() -> None:
        flow = pyflwdir.from_dem(gdal.Open(s["dem.tif"]).ReadAsArray())
        flow.upstream_area()
        flow.basins(idxs=np.unique(s.grid.locate(xy)))

    theirs()  # to compile it
    return Case(lambda: trace_catchments(Source(s["dem.tif"]), xy, s.grid), theirs)


def filters(s: SurveyFiles) -> Case:
    """harmonica is padded as little as the plugin is."""
    field, values = _loaded(s, "magnetics.tif")
    field = replace(field, grid=replace(s.grid, crs=""))  # so that north is the grid's for both
    angles = {"inclination": peer.INCLINATION, "declination": peer.DECLINATION}
    return Case(
        lambda: potential_field(field, list(Filter), peer.HEIGHT, **angles).to_array(),
        lambda: peer.seven_filters(values[0], s.grid.dx, 0.1),
    )


def assays(s: SurveyFiles) -> Case:
    return Case(
        lambda: import_assays(s["samples.csv"], CRS).points.columns["Au_ppm"],
        lambda: peer.assays(s["samples.csv"]),
    )


def _scores(s: SurveyFiles) -> dict[str, str]:
    scores = peer.write(s["scores.tif"], _loaded(s, "magnetics.tif")[1], s.grid)
    return {"INPUT": scores, "DEPOSITS": s["deposits.gpkg"], "OUTPUT": s["ours.gpkg"]}


def targets(s: SurveyFiles) -> Case:
    given = _scores(s)

    def theirs() -> None:
        scores = gdal.Open(given["INPUT"]).ReadAsArray()
        known = np.bincount(peer_jobs.deposit_cells(s), minlength=scores.size)
        clear = peer.distance(known.reshape(scores.shape), s.grid) > _CLEARANCE
        peer.write_patches(s["theirs.gpkg"], peer.watershed_targets(scores, clear), s.grid)

    return Case(lambda: run("targets", {**given, "MIN_DISTANCE": _CLEARANCE}), theirs)


def licences(s: SurveyFiles) -> Case:
    given = _scores(s)

    def theirs() -> None:
        """The mean and the peak, the area of the best ground, and the deposits."""
        scores = gdal.Open(given["INPUT"]).ReadAsArray()
        best = peer.write(s["best.tif"], (scores >= np.quantile(scores, 0.95)).view("u1"), s.grid)
        layer = s["licences.gpkg"]
        for raster, statistics in ((given["INPUT"], [0, 2, 6]), (best, [1])):
            zonal = {"INPUT_RASTER": raster, "STATISTICS": statistics, "OUTPUT": "memory:"}
            layer = run("native:zonalstatisticsfb", {"INPUT": layer, **zonal})
        points = {"POINTS": given["DEPOSITS"], "OUTPUT": s["theirs.gpkg"]}
        run("native:countpointsinpolygon", {"POLYGONS": layer, **points})

    return Case(lambda: run("rankareas", {**given, "AREAS": s["licences.gpkg"]}), theirs)


def _learning(
    s: SurveyFiles, estimator: BaseEstimator, fit_peer: Callable[..., BaseEstimator]
) -> Case:
    """Both sides fit to one table of the Beishan paper's 11 bands, and then map every cell."""
    bands = np.log(_loaded(s, "bands.tif", 11)[1])
    table = StandardScaler().fit_transform(bands.reshape(len(bands), -1).T)
    evidence = Raster.from_array(table.T.reshape(bands.shape), s.grid, [*map(Band, ELEMENTS[:11])])
    cells, labels = peer_jobs.training_cells(s)
    training = table[cells], labels, np.random.default_rng(0).choice(table, 10_000)

    def ours() -> np.ndarray:
        with cluster.serial_blas:
            fitted = clone(estimator).fit(*training)
            return evidence.mapped(fitted.probability, [Band("Probability")]).to_array()

    def theirs() -> np.ndarray:
        fitted = fit_peer(*training)
        return peer.on_threads(lambda rows: fitted.predict_proba(rows)[:, 1], table)

    return Case(ours, theirs)


def maxent(s: SurveyFiles) -> Case:
    penalty = (1 - np.exp(-1.5)) / 2  # elapid's
    return _learning(s, MaxEnt(penalty=penalty), peer_models.maxent)


def stack(s: SurveyFiles) -> Case:
    return _learning(s, Stacking(("RF", "SVM")), peer_models.tuned_stack)


def gbdt_svm(s: SurveyFiles) -> Case:
    settings = {"GBDT-SVM": peer_models.LEAF_SVM}
    ours = GBDTSVM(compare_all=False, tune=False, settings=settings)
    return _learning(s, ours, peer_models.gbdt_svm)
