"""The base of every model: a subclass only says which estimator to train."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..core.runtime import limits
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common

if TYPE_CHECKING:
    from ..api.old.mapping import Prospect
    from ..core.estimators.base import Classifier
    from ..core.raster import Raster
    from ..core.training.non_deposits import Rules
    from ..core.training.options import Options
    from ..core.vector import Layer
    from ..provider.run import Run


class ModelAlgorithm(Algorithm):
    section = "models"

    def own_parameters(self) -> Iterable[Any]:
        return ()

    def estimator(self, run: Run) -> Classifier:
        raise NotImplementedError

    def rules(self, run: Run) -> Rules:
        from ..core.training.non_deposits import Rules

        return Rules()

    def parameters(self) -> Iterator[Any]:
        yield common.evidence()
        yield from common.deposits()
        yield from self.own_parameters()
        yield from options()
        yield from outputs()

    def execute(self, run: Run) -> None:
        self.prospect(run, common.read_evidence(run), common.read_deposits(run))

    def prospect(self, run: Run, evidence: Raster, deposits: Layer) -> Prospect:
        from ..api.old.mapping import FILES, prospect

        chosen = replace(read_options(run), rules=self.rules(run))
        paths = {name: path for name, path in run.paths.items() if name in FILES}
        result = prospect(
            evidence, deposits, self.estimator(run), paths, chosen, False, run.described()
        )
        skill = result.study.skill
        run.results.update(AUC=skill and skill.auc, CAPTURE10=skill and skill.capture10)
        return result


class PaperAlgorithm(ModelAlgorithm):
    """The papers' models learn from drawn non-deposits, so they take the rules for drawing."""

    def parameters(self) -> Iterator[Any]:
        yield from super().parameters()
        yield from map(p.advanced, [*rules(), draws(1)])
        help = tr("The non-deposits that the mapped model learned from, each with its draw.")
        yield p.on_request(
            p.vector_output("NON_DEPOSITS_DRAWN", tr("Drawn non-deposits"), help, p.POINTS)
        )

    def execute(self, run: Run) -> None:
        from ..provider.styles import qml as styles

        study = self.prospect(run, common.read_evidence(run), common.read_deposits(run)).study
        run.write_layer("NON_DEPOSITS_DRAWN", study.non_deposits, styles.dots(2))

    def rules(self, run: Run) -> Rules:
        return read_rules(run)


def read_options(run: Run) -> Options:
    from ..core.training.options import Options

    takes_draws = run.algorithm.parameterDefinition("DRAWS") is not None
    return Options(
        run.optional_layer("NON_DEPOSITS"),
        run.optional_layer("TRAINING_AREA"),
        folds=run.integer("FOLDS"),
        seed=run.integer("SEED"),
        scheduler=run.text("SCHEDULER"),
        draws=run.integer("DRAWS") if takes_draws and run.given("DRAWS") else 1,
        deposit_weight=run.text("DEPOSIT_WEIGHT"),
        trusted=run.texts("TRUSTED"),
    )


def draws(default: int | None) -> Any:
    help = tr("The map is the mean over this many draws of non-deposits. One draw is noisy.")
    return p.number("DRAWS", tr("Draws of non-deposits"), help, default, 1, limits.DRAWS, True)


def options() -> Iterator[Any]:
    help = tr(
        "A numeric field, such as tonnes of metal: each deposit counts in proportion to it, in "
        "the model and in its scores."
    )
    yield p.advanced(p.optional(p.field("DEPOSIT_WEIGHT", tr("Deposit weight"), help, "DEPOSITS")))
    yield p.advanced(p.optional(common.grid()))
    yield common.categorical()
    help = tr(
        "Bands that you vouch for, separated by commas, such as a true host rock that covers "
        "little ground. They are never called leaks."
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


def scheduler() -> Any:
    help = tr(
        "The address of a Dask scheduler that you trust, such as tcp://127.0.0.1:8786. If empty, "
        "this machine does the work."
    )
    return p.advanced(p.optional(p.text("SCHEDULER", tr("Dask scheduler"), help)))


def rules() -> Iterator[Any]:
    help = tr(
        "Non-deposits lie at least this far from any deposit, in metres. If not set, the "
        "deposits' own spacing."
    )
    yield p.metres("BUFFER", tr("Buffer around deposits"), help, 0)
    yield p.number(
        "RATIO",
        tr("Non-deposits per deposit"),
        tr("The papers draw as many as there are deposits."),
        1,
        0.1,
        100,
    )
    yield p.optional(
        p.features(
            "AVOID",
            tr("Keep away from"),
            tr("Features, such as faults, that non-deposits stay clear of."),
            p.ANY_GEOMETRY,
        )
    )
    help = tr(
        "In metres. If not set, the quarter of the ground nearest to those features is left out."
    )
    yield p.metres("AVOID_DISTANCE", tr("Distance to keep"), help, 0)
    help = tr(
        "Non-deposits fall only where this raster has a value other than 0, such as ground low in "
        "ore elements."
    )
    yield p.optional(p.raster("ALLOWED", tr("Allowed ground"), help))


def read_rules(run: Run) -> Rules:
    from ..core.training.non_deposits import Rules

    return Rules(
        run.optional_number("BUFFER"),
        run.number("RATIO"),
        run.optional_layer("AVOID"),
        run.optional_number("AVOID_DISTANCE"),
        run.optional_raster("ALLOWED"),
    )


def tune(help: str) -> Any:
    return p.switch("TUNE", tr("Tune the learners"), help, True)


def nearness() -> Any:
    help = tr(
        "Off, the map looks for new ground, from the evidence alone. On, it looks for more near "
        "the known deposits, and holds only for this area."
    )
    return p.switch("NEARNESS", tr("Look near known deposits"), help, False)


def maps() -> Iterator[Any]:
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


def outputs() -> Iterator[Any]:
    yield from maps()
    yield p.report(
        tr("The verdict, the map, the best targets and the tests behind them, on one page.")
    )
    yield p.on_request(
        p.raster_output(
            "ALL_MODELS", tr("Every model's probability"), tr("A band for each model compared.")
        )
    )
    yield p.on_request(
        p.file_output("METRICS", tr("Metrics"), tr("Every score, for scripts."), "JSON (*.json)")
    )
    yield p.on_request(
        p.file_output(
            "MODEL",
            tr("Saved model"),
            tr("To apply to another area or to newer data."),
            "ZIP (*.zip)",
        )
    )
    yield from numbers()


def numbers() -> Iterator[Any]:
    yield p.number_output("AUC", tr("AUC"))
    yield p.number_output("CAPTURE10", tr("Share of deposits in the best 10%"))
