"""Generate each paper's model for the graphical modeler, from its definition in `methods`."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from qgis import core as q
from qgis.PyQt.QtCore import QPointF

from ..algorithms import common, modelling
from ..core.plans.methods import BEISHAN, LHASA, PAPER_DRAWS, Paper
from ..core.plans.plan import MERGED, Step
from ..core.runtime import limits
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
        outputs: dict[str, str],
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
        for index, (output, name) in enumerate(outputs.items()):
            results[name] = result = q.QgsProcessingModelOutput(name, name)
            result.setChildId(key)
            result.setChildOutputName(output)
            from_middle = index - (len(outputs) - 1) / 2
            result.setPosition(_at(place[0] + 1.1, place[1] + 0.35 * from_middle))
        step.setModelOutputs(results)
        self.model.addChildAlgorithm(step)
        return _Source.fromChildOutput(key, "OUTPUT")

    def save(self) -> Path:
        self.model.updateDestinationParameters()
        self.model.toFile(str(recipe_path(self.model.name())))
        return recipe_path(self.model.name())


def _at(column: float, row: float) -> QPointF:
    return QPointF(130 + column * _COLUMN, 50 + row * _ROW)


class Translation(NamedTuple):
    """One of a plan's makers as a step of a model."""

    key: str  # the step's id, by which scripts name its outputs
    title: str
    algorithm: str
    values: dict[str, Any]  # the name of a recipe's input stands for that input
    outputs: dict[str, str] | None = None


_GRID = {"GRID": "grid"}
_BIPLOT = {"REPORT": "Biplot"}
# By role and maker. Each gets its role's layer as INPUT, unless it says otherwise.
_TRANSLATIONS = {
    ("all intrusions", "distance"): Translation(
        "contacts", "Distance to intrusions", "distance", _GRID
    ),
    ("all faults", "distance"): Translation("faults", "Distance to faults", "distance", _GRID),
    ("all faults", "distance by strike"): Translation(
        "strike", "Distance to faults of one strike", "distance", {"STRIKE": "STRIKE", **_GRID}
    ),
    ("all faults", "density"): Translation("lines", "Fault line density", "density", _GRID),
    ("all faults", "kernel density"): Translation(
        "kernel", "Fault kernel density", "density", {"KERNEL": 1, **_GRID}
    ),
    ("all faults", "crossings"): Translation(
        "crossings", "Fault intersection density", "intersectiondensity", {"KERNEL": 1, **_GRID}
    ),
    ("geology", "entropy"): Translation(
        "entropy",
        "Stratigraphic entropy",
        "entropy",
        {"FIELD": "GEOLOGY_FIELD", "WINDOW": 5, **_GRID},
    ),
    ("samples", "elements"): Translation(
        "elements", "Interpolate all elements", "interpolate", _GRID
    ),
    ("samples", "pathfinders"): Translation(
        "pathfinders",
        "Interpolate pathfinders",
        "interpolate",
        {"FIELDS": "PATHFINDERS", "SKIP_ABSENT": True, **_GRID},
    ),
    ("samples", "singularity"): Translation(
        "singularity", "Singularity", "singularity", {"INPUT": "pathfinders", "WINDOWS": "WINDOWS"}
    ),
    ("samples", "balance"): Translation(
        "balance",
        "Balance of ore elements",
        "balance",
        {
            "NUMERATOR": "PATHFINDERS",
            "SKIP_ABSENT": True,
            "NAME": "Balance of ore elements",
            **_GRID,
        },
    ),
    ("samples", "components"): Translation(
        "component", "First principal component", "clrpca", _GRID, _BIPLOT
    ),
    ("magnetics", "reduced"): Translation(
        "pole",
        "Reduction to the pole",
        "potentialfield",
        {
            "FILTERS": [0],
            "DATE": "2000.0",
            "INCLINATION": "INCLINATION",
            # At the pole there is no declination, and so no need of the IGRF or of a CRS.
            "DECLINATION": _Source.fromExpression("if(abs(@INCLINATION) = 90, 0, NULL)"),
        },
    ),
}
_RESULTS = {
    "OUTPUT": "Probability",
    "CLASSES": "Classes",
    "REPORT": "Report",
    "METRICS": "Metrics",
    "ALL_MODELS": "Models",
    "NON_DEPOSITS_DRAWN": "Non-deposits",
}


def _inputs(paper: Paper) -> dict[str, Any]:
    """All that a recipe may ask for. It asks for those that its steps use."""
    strikes = [step.settings["strike"][0] for step in paper.evidence if "strike" in step.settings]
    at_the_pole = (
        "Of the Earth's field. Give 90 for a grid that is already reduced, or is not magnetic."
    )
    draws = "The map is the mean of this many draws of non-deposits. The papers draw once."
    every = [
        next(common.deposits()),
        p.features("AREA", "Study area", "Polygons.", p.POLYGONS),
        common.cell_size(),
        p.features("FAULTS", "Faults", "Lines.", p.LINES),
        p.features("INTRUSIONS", "Intrusions", "Polygons.", p.POLYGONS),
        p.features("GEOLOGY", "Geology", "Polygons.", p.POLYGONS),
        common.unit_field("GEOLOGY_FIELD", "GEOLOGY"),
        p.features("SAMPLES", "Samples", "Points with a column for each element.", p.POINTS),
        p.raster(
            "MAGNETICS", "Magnetics", "A total-field magnetic grid, which is reduced to the pole."
        ),
        p.number("INCLINATION", "Inclination", at_the_pole, None, -90, 90),
        p.number(
            "STRIKE",
            "Strike",
            "Degrees from north of the faults that matter most.",
            strikes[0] if strikes else None,
            -360,
            360,
        ),
        p.text(
            "PATHFINDERS",
            "Pathfinders",
            "The elements, separated by commas. Absent ones are left out.",
            ",".join(paper.pathfinders),
        ),
        p.text(
            "WINDOWS",
            "Singularity windows",
            "Sides in cells, starting at about the sample spacing.",
            "5,9,13,17,21",
        ),
        *modelling.options(),
        p.advanced(modelling.tune("If off, the run is quicker.")),
        p.advanced(
            p.number("DRAWS", "Draws of non-deposits", draws, PAPER_DRAWS, 1, limits.DRAWS, True)
        ),
    ]
    return {definition.name(): definition for definition in every}


class PaperRecipe:
    """A paper's steps in columns: inputs, what is made of them, evidence, and the model."""

    def __init__(self, name: str, paper: Paper) -> None:
        self.build, self._paper = Builder(name), paper
        self._offered, self._links = _inputs(paper), dict[str, Any]()
        self._rows = Counter[float]()
        grid = {key: self.link(key) for key in ("DEPOSITS", "AREA", "CELL_SIZE")}
        self._links["grid"] = self.step("grid", "Study grid", "grid", 1.1, **grid)
        self.evidence = [self._made(step) for step in paper.evidence]

    def link(self, name: str) -> Any:
        """To an input or an earlier step, which is added when it is first needed."""
        if name == "pathfinders" and name not in self._links:
            self._made(Step("samples", name), column=1.1)
        elif name not in self._links:
            self._links[name] = self.build.input(self._offered[name], *self._place(0, 0.4))
        return self._links[name]

    def step(
        self,
        key: str,
        title: str,
        algorithm: str,
        column: float,
        outputs: dict[str, str] | None = None,
        **values: Any,
    ) -> Any:
        outputs = outputs or {}
        place = self._place(column, height=max(0.7, 0.4 * len(outputs)))
        return self.build.step(key, title, algorithm, place, outputs, **values)

    def save(self, title: str, algorithm: str, *settings: str) -> Path:
        """With the model as its last step."""
        names = ("DEPOSITS", *settings, "FOLDS", "SEED", "TUNE", "DRAWS")
        values = {name: self.link(name) for name in names} | self._non_deposits()
        grid = self.link("grid")
        self.step(
            "model", title, algorithm, 4.6, _RESULTS, EVIDENCE=self.evidence, GRID=grid, **values
        )
        return self.build.save()

    def _place(self, column: float, height: float) -> tuple[float, float]:
        self._rows[column] += round(10 * height)
        return column, self._rows[column] / 10 - height / 2

    def _made(self, step: Step, column: float = 2.2) -> Any:
        key, title, algorithm, values, outputs = _TRANSLATIONS[step.role, step.make]
        values = {"INPUT": MERGED.get(step.role, step.role).upper(), **values}
        if "count" in step.settings:
            values["COMPONENTS"] = step.settings["count"]
        if "strike" in step.settings:
            values["STRIKE_TOLERANCE"] = step.settings["strike"][1]
        for name, value in values.items():
            if isinstance(value, str) and value in (*self._offered, "grid", "pathfinders"):
                values[name] = self.link(value)
        self._links[key] = self.step(key, title, algorithm, column, outputs, **values)
        return self._links[key]

    def _non_deposits(self) -> dict[str, Any]:
        """The paper's rules, as the model's parameters."""
        values = {}
        for step, lowest, highest in self._paper.non_deposits:
            if (step.make, lowest, highest) == ("distance", 0.25, 1):  # the default of AVOID
                values["AVOID"] = self.link(MERGED[step.role].upper())
                continue
            made = _TRANSLATIONS[step.role, step.make]
            ranks = self.step(
                "ranks",
                "Ranks of the balance",
                "fuzzy",
                3.4,
                EVIDENCE=[self.link(made.key)],
                MEMBERSHIPS=[made.values["NAME"], "high", "", "1"],
            )
            values["ALLOWED"] = self.step(
                "low",
                "Ground low in ore elements",
                "native:reclassifybytable",
                3.4,
                INPUT_RASTER=ranks,
                RASTER_BAND=1,
                TABLE=[lowest, highest, 1],
                NODATA_FOR_MISSING=True,
                RANGE_BOUNDARIES=2,  # both ends are in
            )
        return values


def stacking() -> Path:
    recipe = PaperRecipe("recipestacking", BEISHAN)
    outputs = {"OUTPUT": "Correlations", "REPORT": "Matrix"}
    title = "Spearman correlation"
    recipe.step("correlation", title, "correlation", 4.6, outputs, EVIDENCE=recipe.evidence)
    return recipe.save("Stack RF, SVM and MaxEnt", "stacking")


def gbdt_svm() -> Path:
    recipe = PaperRecipe("recipegbdtsvm", LHASA)
    samples = {"INPUT": recipe.link("SAMPLES"), "GRID": recipe.link("grid")}
    recipe.step("components", "Principal components", "clrpca", 2.2, _BIPLOT, **samples)
    return recipe.save("Three SVMs, by particle swarm", "gbdtsvm", "TRAINING_AREA")
