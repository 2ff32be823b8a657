"""A district's raw layers, as the parameters that `map` and `predict` share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import QgsProcessingParameterDefinition

from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from . import common, sheets, targeting

if TYPE_CHECKING:
    from ..api.old.products import MapResult
    from ..core.plans.district import District
    from ..core.vector import Layer
    from ..provider.run import Run

Parameters = Iterator[QgsProcessingParameterDefinition]
READING = 0.03  # of the time
LAYERS = (
    "FAULTS",
    "INTRUSIONS",
    "FEATURES",
    "GEOLOGY",
    "SAMPLES",
    "MAGNETICS",
    "GRAVITY",
    "RASTERS",
)


def deposits(help: str) -> Parameters:
    label = tr("Known deposits")
    yield p.optional(p.features("DEPOSITS", label, help, p.POINTS, p.POLYGONS, p.TABLE))
    yield common.deposit_filter()


def layers() -> Parameters:
    """Those that most districts have, then the study area."""
    help = tr("Layers of lines. They give distances, densities and crossings.")
    yield p.optional(p.layers("FAULTS", tr("Faults"), help, p.LINES))
    help = tr("Layers of intrusions or dykes. Each gives the distance to it and to its contacts.")
    yield p.optional(p.layers("INTRUSIONS", tr("Intrusions"), help, p.ANY_GEOMETRY))
    help = tr("A geological map. It gives units, contacts and entropy.")
    yield p.optional(p.features("GEOLOGY", tr("Geology"), help, p.POLYGONS))
    yield p.optional(common.unit_field("GEOLOGY_FIELD", "GEOLOGY"))
    help = tr(
        "Points with a column for each element; or a table of them, if it tells its CRS or has "
        "latitudes and longitudes."
    )
    yield p.optional(p.features("SAMPLES", tr("Samples"), help, p.POINTS, p.TABLE))
    help = tr(
        "A total-field magnetic grid. It is reduced to the pole, unless its name holds RTP, and "
        "its derivatives and edges are added. Convert a .grd file with Import Geosoft grid first."
    )
    yield p.optional(p.raster("MAGNETICS", tr("Magnetics"), help))
    help = tr("A Bouguer or residual gravity grid. Its derivatives and edges are added.")
    yield p.optional(p.raster("GRAVITY", tr("Gravity"), help))
    help = tr("Rasters in any CRS and of any cell size. Every band is used as it is.")
    yield p.optional(p.rasters("RASTERS", tr("Other rasters"), help))
    help = tr(
        "Any other points, lines or polygons that ore may lie near, such as a black shale or a "
        "contact. Each layer gives the distance to it."
    )
    yield p.optional(p.layers("FEATURES", tr("Other features"), help, p.ANY_GEOMETRY))
    help = tr(
        "Polygons. If not given, the ground where the samples and rasters have data, or else "
        "the hull of the other layers."
    )
    yield p.optional(p.features("AREA", tr("Study area"), help, p.POLYGONS))


def refinements() -> Parameters:
    help = tr(
        "A field of the faults that tells their kinds apart, such as thrust and normal. Each kind "
        "gets a distance and a density of its own."
    )
    yield p.advanced(p.optional(p.field("FAULT_FIELD", tr("Kind of fault"), help, "FAULTS")))
    help = tr(
        "Give it if the samples are stream sediments. Each then speaks for the ground that drains "
        "to it, not for the ground around it."
    )
    yield p.advanced(p.optional(p.raster("DEM", tr("DEM, for stream sediments"), help)))
    help = tr(
        "A field of the samples that names their survey, laboratory or year. The steps between "
        "the surveys are removed."
    )
    yield p.advanced(p.optional(p.field("SURVEY_FIELD", tr("Level samples by"), help, "SAMPLES")))


def target_rules() -> Parameters:
    """The defaults serve a first map, so only closed ground is in plain view."""
    for rule in targeting.parameters():
        yield rule if rule.name() == "EXCLUDE" else p.advanced(rule)
    yield p.advanced(sheets.title())


def with_targets(outputs: Iterable[QgsProcessingParameterDefinition]) -> Parameters:
    """A model's outputs with the targets, sheets and evidence, the most wanted first."""
    help = tr("The best open ground as ranked polygons, each with its reasons.")
    targets = p.on_request(p.vector_output("TARGETS", tr("Targets"), help, p.POLYGONS), True)
    help = tr("Every band that was built, to inspect or to give to another model.")
    evidence = p.on_request(p.raster_output("STACK", tr("Evidence"), help))
    every = {output.name(): output for output in (*outputs, targets, sheets.output(), evidence)}
    first = ("OUTPUT", "CLASSES", "TARGETS", "REPORT", "SHEETS", "MODEL")
    yield from [every.pop(name) for name in first if name in every]
    yield from every.values()


def read_district(run: Run) -> District:
    from ..core.plans.district import District

    kind, unit, survey = map(run.text, ("FAULT_FIELD", "GEOLOGY_FIELD", "SURVEY_FIELD"))
    samples, elements = run.optional_samples("SAMPLES", "ELEMENTS", [survey] if survey else [])
    return District(
        faults=run.layers_with("FAULTS", kind),
        fault_field=kind,
        intrusions=run.layers("INTRUSIONS"),
        features=run.layers("FEATURES"),
        geology=run.optional_layer("GEOLOGY", [unit] if unit else []),
        geology_field=unit,
        samples=samples,
        elements=elements,
        survey_field=survey,
        dem=run.optional_raster("DEM"),
        magnetics=run.optional_raster("MAGNETICS"),
        gravity=run.optional_raster("GRAVITY"),
        rasters=run.rasters("RASTERS"),
    )


def read_deposits(run: Run) -> Layer | None:
    """With the fields that name them and weigh them."""
    from ..core.report.backdrop import DEPOSIT_NAMES, likely_field

    if not run.given("DEPOSITS"):
        return None
    name = likely_field(run.field_names("DEPOSITS"), DEPOSIT_NAMES)
    return common.read_deposits(run, [name] if name else [])


def files(run: Run) -> dict[str, Path]:
    """The outputs that core writes by itself."""
    ours = ("TARGETS", "SHEETS", "NON_DEPOSITS_DRAWN")
    return {name: path for name, path in run.paths.items() if name not in ours}


def wants_targets(run: Run) -> bool:
    return any(map(run.wants, ("TARGETS", "SHEETS", "REPORT")))


def job_share(run: Run) -> float:
    """Of the time, before `hand_over`."""
    return 0.85 if run.wants("SHEETS") else 1.0


def hand_over(run: Run, result: MapResult) -> None:
    """Write what only QGIS can: the styled targets, and the sheets."""
    from ..provider.styles import qml as styles

    if result.targets and run.wants("TARGETS"):
        run.write_layer("TARGETS", result.targets.layer, styles.targets(result.targets.layer))
    if result.targets and run.wants("SHEETS"):
        from ..provider.atlas.printing import write_sheets

        with progress.stage(job_share(run), 1):
            paths, targets = run.paths, result.targets.layer
            write_sheets(paths["SHEETS"], targets, paths["OUTPUT"], result.dossier, result.verdict)
    run.results.update(
        AUC=result.skill and result.skill.auc, CAPTURE10=result.skill and result.skill.capture10
    )
