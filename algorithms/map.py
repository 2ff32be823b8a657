from __future__ import annotations

from dataclasses import replace

from .. import api
from ..core.errors import UserError
from ..core.plans.deposit_types import DEPOSIT_TYPES
from ..core.plans.methods import METHODS
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common, modelling, raw_layers


class MapAlgorithm(Algorithm):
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
    working_time = 0.98

    def parameters(self) -> p.Parameters:
        help = tr(
            "Points, polygons that are one deposit each, or a table with latitudes and "
            "longitudes. If there are none, choose a deposit type."
        )
        yield from raw_layers.deposits(help)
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

    def execute(self, form: Form) -> p.Results:
        if form.wants("NON_DEPOSITS_DRAWN") and not form.given("DEPOSITS"):
            message = tr("Without deposits no model is trained, so there can be no {names}.")
            raise UserError(message.format(names="NON_DEPOSITS_DRAWN"))
        district = replace(
            raw_layers.read_district(form),
            elements=form.texts("ELEMENTS"),
            categorical=form.texts("CATEGORICAL"),
            pathfinders=form.texts("PATHFINDERS"),
            strike=form.optional_number("STRIKE"),
            tolerance=form.number("STRIKE_TOLERANCE"),
        )
        result = api.make_map(
            district,
            modelling.files(form),
            deposits=common.optional_deposits(form),
            deposit_type=["", *DEPOSIT_TYPES][form.choice("DEPOSIT_TYPE")],
            method=list(METHODS)[form.choice("METHOD")],
            nearness=form.switch("NEARNESS"),
            area=form.optional_layer("AREA"),
            cell_size=form.optional_number("CELL_SIZE"),
            grid=form.optional_grid(),
            options=modelling.read_options(form),
            draws=form.optional_integer("DRAWS"),
            targets=raw_layers.read_target_rules(form),
            title=form.text("TITLE"),
        )
        return modelling.results(result)
