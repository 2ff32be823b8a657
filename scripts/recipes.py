"""Build each paper's workflow as a model for the graphical modeler."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis import core as q
from qgis.PyQt.QtCore import QPointF

from ..algorithms import common, modelling
from ..core.plans.methods import BEISHAN, LHASA, PAPER_DRAWS
from ..provider import parameters as p
from ..provider.provider import RECIPES, recipe_path

_Source = q.QgsProcessingModelChildParameterSource
_COLUMN, _ROW = 250, 130
_STEPS_OWN = ("FOLDS", "SEED", "TUNE")  # inputs whose default is also their step's


class Builder:
    """Inputs and steps are placed by column and row. Adding one gives the link to it."""

    def __init__(self, name: str) -> None:
        self.model = q.QgsProcessingModelAlgorithm(name, "Recipes")
        self.model.setHelpContent({"ALG_DESC": RECIPES[name][1]})

    def input(self, definition: Any, column: float, row: float) -> Any:
        component = q.QgsProcessingModelParameter(definition.name())
        component.setPosition(_at(column, row))
        order = [parameter.parameterName() for parameter in self.model.orderedParameters()]
        self.model.addModelParameter(definition, component)
        self.model.setParameterOrder([*order, definition.name()])
        # QGIS loads a model's help from here, not from its parameters.
        self.model.setHelpContent(
            {**self.model.helpContent(), definition.name(): definition.help()}
        )
        if definition.defaultValue() is None or definition.name() in _STEPS_OWN:
            return _Source.fromModelParameter(definition.name())
        # From qgis_process, an omitted input reaches its step as nothing, not as its default.
        default = q.QgsExpression.quotedValue(definition.defaultValue())
        return _Source.fromExpression(f"coalesce(@{definition.name()}, {default})")

    def step(
        self,
        key: str,
        title: str,
        algorithm: str,
        place: tuple[float, float],
        outputs: dict[str, str] | None = None,
        **values: Any,
    ) -> Any:
        """`outputs` gives the names under which this step's results leave the model."""
        step = q.QgsProcessingModelChildAlgorithm(
            algorithm if ":" in algorithm else f"prospectivity:{algorithm}"
        )
        step.setChildId(key)
        step.setDescription(title)
        step.setPosition(_at(*place))
        # The modeler of QGIS 3.22 calls a step invalid unless it spells out its defaults.
        defaults = {
            definition.name(): definition.defaultValue()
            for definition in step.algorithm().parameterDefinitions()
            if not definition.isDestination() and definition.defaultValue() is not None
        }
        for name, value in {**defaults, **values}.items():
            linked = value if isinstance(value, list) else [value]
            static = not isinstance(linked[0], _Source)
            step.addParameterSources(name, [_Source.fromStaticValue(value)] if static else linked)
        results = {}
        for index, (output, name) in enumerate((outputs or {}).items()):
            results[name] = result = q.QgsProcessingModelOutput(name, name)
            result.setChildId(key)
            result.setChildOutputName(output)
            result.setPosition(
                _at(place[0] + 1.1, place[1] + 0.35 * (index - (len(outputs or {}) - 1) / 2))
            )
        step.setModelOutputs(results)
        self.model.addChildAlgorithm(step)
        return _Source.fromChildOutput(key, "OUTPUT")

    def save(self) -> Path:
        self.model.updateDestinationParameters()
        self.model.toFile(str(recipe_path(self.model.name())))
        return recipe_path(self.model.name())


def _at(column: float, row: float) -> QPointF:
    return QPointF(130 + column * _COLUMN, 50 + row * _ROW)


def _start(build: Builder) -> tuple[Any, Any, Any, Any]:
    """The inputs that both papers have. Gives deposits, faults, samples and the grid."""
    deposits = build.input(next(common.deposits()), 0, 4.4)
    area = build.input(p.features("AREA", "Study area", "Polygons.", p.POLYGONS), 0, 0)
    faults = build.input(p.features("FAULTS", "Faults", "Lines.", p.LINES), 0, 1.6)
    help = "Points with a column for each element."
    samples = build.input(p.features("SAMPLES", "Samples", help, p.POINTS), 0, 3.0)
    size = build.input(common.cell_size(), 0, 0.4)
    grid = build.step(
        "grid", "Study grid", "grid", (1, 0.2), AREA=area, CELL_SIZE=size, DEPOSITS=deposits
    )
    return deposits, faults, samples, grid


def _settings(build: Builder, *names: str) -> dict[str, Any]:
    shared = [*modelling.options(), p.advanced(modelling.tune("If off, the run is quicker."))]
    chosen = [definition for definition in shared if definition.name() in names]
    return {d.name(): build.input(d, 3.2, 4.2 + 0.4 * index) for index, d in enumerate(chosen)}


def _draws(build: Builder, row: float) -> Any:
    help = "The map is the mean of this many draws of non-deposits. The papers draw once."
    draws = p.number("DRAWS", "Draws of non-deposits", help, PAPER_DRAWS, 1, 100, whole=True)
    return build.input(p.advanced(draws), 3.2, row)


_RESULTS = {
    "OUTPUT": "Probability",
    "CLASSES": "Classes",
    "REPORT": "Report",
    "METRICS": "Metrics",
    "ALL_MODELS": "Models",
    "NON_DEPOSITS_DRAWN": "Non-deposits",
}


def stacking() -> Path:
    build = Builder("recipestacking")
    deposits, faults, samples, grid = _start(build)
    intrusions = build.input(
        p.features("INTRUSIONS", "Intrusions", "Polygons.", p.POLYGONS), 0, 0.8
    )
    help = "Degrees from north of the faults that matter most."
    strike = build.input(p.number("STRIKE", "Strike", help, 90, -360, 360), 0, 1.2)
    help = "The elements for singularity, separated by commas. Absent ones are left out."
    pathfinders = build.input(
        p.text("PATHFINDERS", "Pathfinders", help, ",".join(BEISHAN.pathfinders)), 0, 3.4
    )
    help = "Sides in cells, starting at about the sample spacing."
    windows = build.input(p.text("WINDOWS", "Singularity windows", help, "5,9,13,17,21"), 0, 3.8)
    on_faults, on_samples = {"INPUT": faults, "GRID": grid}, {"INPUT": samples, "GRID": grid}
    elements = build.step(
        "elements",
        "Interpolate pathfinders",
        "interpolate",
        (1.2, 3.4),
        FIELDS=pathfinders,
        SKIP_ABSENT=True,
        **on_samples,
    )
    evidence = [
        build.step(
            "contacts",
            "Distance to intrusions",
            "distance",
            (2.2, 0.2),
            INPUT=intrusions,
            GRID=grid,
        ),
        build.step(
            "strike",
            "Distance to faults of one strike",
            "distance",
            (2.2, 0.8),
            STRIKE=strike,
            **on_faults,
        ),
        build.step("lines", "Fault line density", "density", (2.2, 1.4), **on_faults),
        build.step("kernel", "Fault kernel density", "density", (2.2, 2.0), KERNEL=1, **on_faults),
        build.step(
            "crossings",
            "Fault intersection density",
            "intersectiondensity",
            (2.2, 2.6),
            **on_faults,
        ),
        build.step(
            "component",
            "First principal component",
            "clrpca",
            (2.2, 3.2),
            {"REPORT": "Biplot"},
            COMPONENTS=1,
            **on_samples,
        ),
        build.step(
            "singularity", "Singularity", "singularity", (2.2, 3.8), INPUT=elements, WINDOWS=windows
        ),
    ]
    build.step(
        "correlation",
        "Spearman correlation",
        "correlation",
        (3.8, 0.9),
        {"OUTPUT": "Correlations", "REPORT": "Matrix"},
        EVIDENCE=evidence,
    )
    settings = _settings(build, "FOLDS", "SEED", "TUNE")
    build.step(
        "model",
        "Stack RF, SVM and MaxEnt",
        "stacking",
        (3.8, 2.6),
        _RESULTS,
        EVIDENCE=evidence,
        DEPOSITS=deposits,
        GRID=grid,
        DRAWS=_draws(build, 5.4),
        **settings,
    )
    return build.save()


def gbdt_svm() -> Path:
    build = Builder("recipegbdtsvm")
    deposits, faults, samples, grid = _start(build)
    geology = build.input(p.features("GEOLOGY", "Geology", "Polygons.", p.POLYGONS), 0, 0.8)
    field = build.input(common.unit_field("GEOLOGY_FIELD", "GEOLOGY"), 0, 1.2)
    help = "A total-field magnetic grid, which is reduced to the pole."
    measured = build.input(p.raster("MAGNETICS", "Magnetics", help), 1.2, -0.6)
    help = "Of the Earth's field. Give 90 for a grid that is already reduced, or is not magnetic."
    inclination = build.input(
        p.number("INCLINATION", "Inclination", help, None, -90, 90), 1.2, -0.2
    )
    magnetics = build.step(
        "pole",
        "Reduction to the pole",
        "potentialfield",
        (2.2, 0.1),
        INPUT=measured,
        FILTERS=[0],
        DATE="2000",
        INCLINATION=inclination,
        DECLINATION=_Source.fromExpression("if(abs(@INCLINATION) = 90, 0, NULL)"),
    )
    help = "The ore elements of the balance, separated by commas. Absent ones are left out."
    ore = build.input(
        p.text("PATHFINDERS", "Ore elements", help, ",".join(LHASA.pathfinders)), 0, 3.4
    )
    on_samples = {"INPUT": samples, "GRID": grid}
    balance = build.step(
        "balance",
        "Balance of ore elements",
        "balance",
        (1.2, 3.2),
        NUMERATOR=ore,
        SKIP_ABSENT=True,
        **on_samples,
    )
    evidence = [
        magnetics,
        build.step(
            "entropy",
            "Stratigraphic entropy",
            "entropy",
            (2.2, 0.7),
            INPUT=geology,
            FIELD=field,
            GRID=grid,
            WINDOW=5,
        ),
        build.step("faults", "Distance to faults", "distance", (2.2, 1.4), INPUT=faults, GRID=grid),
        build.step("elements", "Interpolate all elements", "interpolate", (2.2, 2.4), **on_samples),
        balance,
    ]
    build.step(
        "components",
        "Principal components",
        "clrpca",
        (1.2, 1.8),
        {"REPORT": "Biplot"},
        **on_samples,
    )
    levels = build.step(
        "levels", "Classes of the balance", "fractalclasses", (1.7, 3.8), INPUT=balance
    )
    table = [0, 2, 1, 2, 4, 0]  # low and moderate ground is allowed
    low = build.step(
        "low",
        "Ground low in ore elements",
        "native:reclassifybytable",
        (2.7, 3.7),
        INPUT_RASTER=levels,
        RASTER_BAND=1,
        TABLE=table,
    )
    settings = _settings(build, "TRAINING_AREA", "FOLDS", "SEED", "TUNE")
    build.step(
        "model",
        "Three SVMs, by particle swarm",
        "gbdtsvm",
        (3.8, 2.2),
        _RESULTS,
        EVIDENCE=evidence,
        DEPOSITS=deposits,
        GRID=grid,
        AVOID=faults,
        ALLOWED=low,
        DRAWS=_draws(build, 5.8),
        **settings,
    )
    return build.save()
