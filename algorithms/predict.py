from __future__ import annotations

from .. import api
from ..core.errors import UserError
from ..core.plans.district import EVIDENCE
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common, modelling, raw_layers


class PredictAlgorithm(Algorithm):
    key = "predict"
    section = "models"
    title = tr("Apply a saved model")
    summary = tr(
        "Maps another belt, or newer data, with a saved model.\n"
        "For a model from Make a prospectivity map, give the new area's raw layers in the same "
        "fields as before. They may have any names: the same evidence is built from them, with the "
        "same cells, radii and loadings. For any other model, give its bands as Evidence.\n"
        "The model's scores held where it was trained. The report says how much of the new ground "
        "is unlike that, and tests the map on any deposits that are known there."
    )
    keywords = "transfer, reuse, probability, another area"
    working_time = 0.98

    def parameters(self) -> p.Parameters:
        help = tr("A file that Make a prospectivity map, or one of the models, saved.")
        yield p.file("MODEL", tr("Saved model"), help, "ZIP (*.zip)")
        help = tr("In place of raw layers: rasters that hold the model's bands, by name.")
        yield p.optional(p.rasters("EVIDENCE", tr("Evidence"), help))
        yield from raw_layers.layers()
        yield from raw_layers.deposits(
            tr("Any that are known in the new area. They test the map; the model never sees them.")
        )
        yield from raw_layers.target_rules()
        yield p.advanced(p.optional(common.grid()))
        yield modelling.scheduler()
        help = tr("How familiar the ground is to the model, the map and the best targets.")
        yield from raw_layers.with_targets([*modelling.maps(), p.report(help)])
        yield from modelling.numbers()

    def execute(self, form: Form) -> p.Results:
        has_layers = any(form.given(name.upper()) for name in EVIDENCE)
        if has_layers == form.given("EVIDENCE"):
            raise UserError(tr("Give either the new area's raw layers, or the evidence."))
        result = api.predict(
            form.file("MODEL"),
            raw_layers.read_district(form) if has_layers else form.rasters("EVIDENCE"),
            modelling.files(form),
            deposits=common.optional_deposits(form),
            area=form.optional_layer("AREA"),
            grid=form.optional_grid(),
            targets=raw_layers.read_target_rules(form),
            title=form.text("TITLE"),
            scheduler=form.text("SCHEDULER"),
        )
        return modelling.results(result)
