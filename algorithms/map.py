from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ..core.errors import UserError
from ..core.plans.deposit_types import DEPOSIT_TYPES
from ..core.plans.methods import METHODS
from ..core.runtime import progress
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from . import common, modelling, raw_layers, targeting

if TYPE_CHECKING:
    from ..provider.run import Run


class Map(Algorithm):
    key = "map"
    section = "start"
    title = tr("Make a prospectivity map")
    summary = tr(
        "Goes from raw layers to a probability map, classes, ranked targets and a report that "
        "says how far to trust them.\n"
        "Give the known deposits, and whichever of the other layers you have, in any CRS. Cell "
        "size, radii and windows are chosen from the data, and the report lists them.\n"
        "With no known deposits, choose a deposit type instead. The map then follows from that "
        "type's geology, and nothing tests it.\n"
        "Read the verdict at the top of the report before you use the map."
    )
    keywords = "exploration, targets, gold, copper, lithium, mineral system, one step"

    def parameters(self) -> raw_layers.Parameters:
        yield from raw_layers.deposits(
            tr(
                "Points, polygons that are one deposit each, or a table with latitudes and "
                "longitudes. If there are none, choose a deposit type."
            )
        )
        help = tr(
            "It sets the pathfinder elements. With no known deposits, it also sets what each layer "
            "means, and the report lists those assumptions."
        )
        types = [tr("Not stated"), *(kind.title for kind in DEPOSIT_TYPES.values())]
        yield p.choice("DEPOSIT_TYPE", tr("Deposit type"), help, types)
        yield from raw_layers.layers()
        yield modelling.nearness()
        yield from raw_layers.target_rules()
        help = tr(
            "The ensemble usually finds the most unseen deposits. Each paper builds its own "
            "evidence, and draws non-deposits by its own rules."
        )
        methods = [method.title for method in METHODS.values()]
        yield p.advanced(p.choice("METHOD", tr("Method"), help, methods))
        yield p.advanced(common.cell_size())
        yield from raw_layers.refinements()
        yield p.advanced(common.elements("ELEMENTS", "SAMPLES"))
        help = tr(
            "The elements for singularity and the balance, separated by commas. If empty, those "
            "of the deposit type, or else of the paper."
        )
        yield p.advanced(p.optional(p.text("PATHFINDERS", tr("Pathfinders"), help)))
        yield from map(p.advanced, common.strike())
        yield from modelling.options()
        help = tr(
            "A paper's map is the mean over this many draws of non-deposits. If not set, five."
        )
        yield p.advanced(p.described(modelling.draws(None), help))
        help = tr("The non-deposits that a paper's model learned from, each with its draw.")
        drawn = p.vector_output("NON_DEPOSITS_DRAWN", tr("Drawn non-deposits"), help, p.POINTS)
        yield from raw_layers.with_targets([*modelling.outputs(), p.on_request(drawn)])

    def execute(self, run: Run) -> None:
        from ..api.old.raw_layers import make_map
        from ..provider.styles import qml as styles

        if run.wants("NON_DEPOSITS_DRAWN") and not run.given("DEPOSITS"):
            message = tr("Without deposits no model is trained, so there can be no {names}.")
            raise UserError(message.format(names="NON_DEPOSITS_DRAWN"))
        method, near = list(METHODS)[run.choice("METHOD")], run.switch("NEARNESS")
        with progress.stage(0, raw_layers.READING):
            rules, deposits = targeting.read_rules(run, near), raw_layers.read_deposits(run)
            district = replace(
                raw_layers.read_district(run),
                categorical=run.names("CATEGORICAL"),
                pathfinders=run.names("PATHFINDERS"),
                strike=common.read_strike(run),
            )
        with progress.stage(raw_layers.READING, raw_layers.job_share(run)):
            result = make_map(
                district,
                raw_layers.files(run),
                deposits=deposits,
                deposit_type=["", *DEPOSIT_TYPES][run.choice("DEPOSIT_TYPE")],
                method=method,
                nearness=near,
                area=run.optional_layer("AREA"),
                cell_size=run.optional_number("CELL_SIZE"),
                grid=run.optional_grid(),
                options=modelling.read_options(run),
                draws=run.optional_integer("DRAWS"),
                targets=raw_layers.wants_targets(run) and rules,
                title=run.text("TITLE"),
                inputs=run.described(),
            )
        if result.study and run.wants("NON_DEPOSITS_DRAWN"):
            run.write_layer("NON_DEPOSITS_DRAWN", result.study.non_deposits, styles.dots(2))
        raw_layers.hand_over(run, result)
