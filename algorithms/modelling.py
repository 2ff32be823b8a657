"""The base of every model: a subclass only says which estimator to train."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from .. import api
from ..core.runtime import limits
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common

if TYPE_CHECKING:
    from ..api.map_job import MapResult
    from ..core.estimators.base import Classifier


class ModelAlgorithm(Algorithm):
    section = "models"
    working_time = 0.98

    def own_parameters(self) -> Iterable[p.Declared]:
        return ()

    def estimator(self, form: Form) -> Classifier:
        raise NotImplementedError

    def options(self, form: Form) -> api.Options:
        return read_options(form)

    def parameters(self) -> p.Parameters:
        yield common.evidence()
        yield from common.deposits()
        yield from self.own_parameters()
        yield from options()
        yield from outputs()

    def execute(self, form: Form) -> p.Results:
        result = api.prospect(
            form.rasters("EVIDENCE"),
            common.read_deposits(form),
            self.estimator(form),
            files(form),
            self.options(form),
            grid=form.optional_grid(),
            categorical=form.texts("CATEGORICAL"),
        )
        return results(result)


class PaperAlgorithm(ModelAlgorithm):
    """The papers' models learn from drawn non-deposits, so they take the rules for drawing."""

    def parameters(self) -> p.Parameters:
        yield from super().parameters()
        yield from map(p.advanced, [*rules(), draws(1)])
        help = tr("The non-deposits that the mapped model learned from, each with its draw.")
        yield p.on_request(
            p.vector_output("NON_DEPOSITS_DRAWN", tr("Drawn non-deposits"), help, p.POINTS)
        )

    def options(self, form: Form) -> api.Options:
        return replace(read_options(form), rules=read_rules(form), draws=form.integer("DRAWS"))


def read_options(form: Form) -> api.Options:
    return api.Options(
        non_deposits=form.optional_layer("NON_DEPOSITS"),
        training_area=form.optional_layer("TRAINING_AREA"),
        folds=form.integer("FOLDS"),
        seed=form.integer("SEED"),
        scheduler=form.text("SCHEDULER"),
        deposit_weight=form.text("DEPOSIT_WEIGHT"),
        trusted=form.texts("TRUSTED"),
    )


def files(form: Form) -> dict[str, Path]:
    """The outputs that the function writes itself. Layers come back, as they may go to memory."""
    output = form.algorithm.parameterDefinition
    return {name: path for name, path in form.paths.items() if output(name).type() != "sink"}


def results(result: MapResult) -> p.Results:
    """The layers and numbers that any map's form may offer."""
    from ..provider.styles import qml

    found: p.Results = {}
    if result.skill:
        found.update(AUC=result.skill.auc, CAPTURE10=result.skill.capture10)
    if result.targets:
        found["TARGETS"] = p.Styled(result.targets.layer, qml.targets(result.targets.layer))
    if result.study:
        found["NON_DEPOSITS_DRAWN"] = p.Styled(result.study.non_deposits, qml.dots(2))
        if weights := result.study.model.estimator.findings().weights:
            found["TABLE"] = weights.table(result.study.ground.bands)
    return found


def draws(default: int | None) -> p.Parameter:
    help = tr("The map is the mean over this many draws of non-deposits. One draw is noisy.")
    return p.number("DRAWS", tr("Draws of non-deposits"), help, default, 1, limits.DRAWS, True)


def options() -> p.Parameters:
    help = tr(
        "A numeric field, such as tonnes of metal: each deposit counts in proportion to it, in "
        "the model and in its scores."
    )
    yield p.advanced(p.optional(p.field("DEPOSIT_WEIGHT", tr("Deposit weight"), help, "DEPOSITS")))
    yield p.advanced(p.optional(common.grid()))
    yield common.categorical()
    help = tr(
        "Bands that you vouch for, separated by commas, such as a true host rock that covers "
        "little ground. They are never called leaks. A layer's name stands for all its bands."
    )
    yield p.advanced(p.optional(p.text("TRUSTED", tr("Trusted bands"), help)))
    help = tr("Sites known to be barren, used in place of randomly drawn ones.")
    yield p.advanced(
        p.optional(p.features("NON_DEPOSITS", tr("Non-deposits"), help, p.POINTS, p.POLYGONS))
    )
    help = tr("Learn only inside these polygons, map everywhere, and test on the deposits outside.")
    yield p.advanced(p.optional(p.features("TRAINING_AREA", tr("Training area"), help, p.POLYGONS)))
    help = tr(
        "How many times blocks of ground are hidden to test the model. 0 skips all validation."
    )
    yield p.advanced(p.number("FOLDS", tr("Spatial folds"), help, 5, 0, limits.FOLDS, whole=True))
    yield p.advanced(common.seed())
    yield scheduler()


def scheduler() -> p.Parameter:
    help = tr(
        "The address of a Dask scheduler that you trust, such as tcp://127.0.0.1:8786. If empty, "
        "this machine does the work."
    )
    return p.advanced(p.optional(p.text("SCHEDULER", tr("Dask scheduler"), help)))


def rules() -> p.Parameters:
    help = tr(
        "Non-deposits lie at least this far from any deposit, in metres. If not set, the "
        "deposits' own spacing."
    )
    yield p.metres("BUFFER", tr("Buffer around deposits"), help, 0)
    help = tr("The papers draw as many as there are deposits.")
    yield p.number("RATIO", tr("Non-deposits per deposit"), help, 1, 0.1, 100)
    help = tr("Features, such as faults, that non-deposits stay clear of.")
    yield p.optional(p.features("AVOID", tr("Keep away from"), help, p.ANY_GEOMETRY))
    help = tr(
        "In metres. If not set, the quarter of the ground nearest to those features is left out."
    )
    yield p.metres("AVOID_DISTANCE", tr("Distance to keep"), help, 0)
    help = tr(
        "Non-deposits fall only where this raster has a value other than 0, such as ground low in "
        "ore elements."
    )
    yield p.optional(p.raster("ALLOWED", tr("Allowed ground"), help))


def read_rules(form: Form) -> api.Rules:
    return api.Rules(
        buffer=form.optional_number("BUFFER"),
        ratio=form.number("RATIO"),
        avoid=form.optional_layer("AVOID"),
        avoid_distance=form.optional_number("AVOID_DISTANCE"),
        allowed=form.optional_raster("ALLOWED"),
    )


def tune(help: str) -> p.Parameter:
    return p.switch("TUNE", tr("Tune the learners"), help, True)


def nearness() -> p.Parameter:
    help = tr(
        "Off, the map looks for new ground, from the evidence alone. On, it looks for more near "
        "the known deposits, and holds only for this area."
    )
    return p.switch("NEARNESS", tr("Look near known deposits"), help, False)


def maps() -> p.Parameters:
    help = tr(
        "From 0 to 1. It ranks the ground as if deposits were as common as barren cells: it is "
        "not the chance of a mine."
    )
    yield p.raster_output("OUTPUT", tr("Relative probability"), help)
    help = tr("The probability in four concentration–area classes, from 1 (low) to 4 (very high).")
    yield p.on_request(
        p.raster_output("CLASSES", tr("Prospectivity classes"), help), by_default=True
    )
    help = tr(
        "The standard deviation of the probability when parts of the training ground are left out "
        "in turn."
    )
    yield p.on_request(p.raster_output("SPREAD", tr("Spread"), help))
    help = tr("How unlike the training ground each cell is. Well above 1, the model is guessing.")
    yield p.on_request(p.raster_output("NOVELTY", tr("Novelty"), help))


def outputs() -> p.Parameters:
    yield from maps()
    help = tr("The verdict, the map, the best targets and the tests behind them, on one page.")
    yield p.report(help)
    help = tr("A band for each model compared.")
    yield p.on_request(p.raster_output("ALL_MODELS", tr("Every model's probability"), help))
    help = tr("Every score, for scripts.")
    yield p.on_request(p.file_output("METRICS", tr("Metrics"), help, "JSON (*.json)"))
    help = tr("To apply to another area or to newer data.")
    yield p.on_request(p.file_output("MODEL", tr("Saved model"), help, "ZIP (*.zip)"))
    yield from numbers()


def numbers() -> p.Parameters:
    yield p.number_output("AUC", tr("AUC"))
    yield p.number_output("CAPTURE10", tr("Share of deposits in the best 10%"))
