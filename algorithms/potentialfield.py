from __future__ import annotations

from .. import api
from ..core.errors import UserError
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.algorithm import Algorithm
from ..provider.form import Form
from . import common

# Each filter's own output and its label, in the order of core's `Filter`.
_FILTERS = {
    "POLE": tr("Reduction to the pole"),
    "VERTICAL_DERIVATIVE": tr("First vertical derivative"),
    "HORIZONTAL_GRADIENT": tr("Total horizontal gradient"),
    "ANALYTIC_SIGNAL": tr("Analytic signal"),
    "TILT": tr("Tilt"),
    "UPWARD": tr("Upward continuation"),
    "RESIDUAL": tr("Residual"),
}


class PotentialFieldAlgorithm(Algorithm):
    key = "potentialfield"
    section = "geophysics"
    title = tr("Magnetic and gravity filters")
    summary = tr(
        "Gives the filters that a magnetic or gravity grid is read through, a band for each. "
        "Derivatives are per metre, the vertical one positive downward, and tilt is in radians.\n"
        "For total-field magnetics, tick Reduction to the pole and give the survey's date. It "
        "moves each anomaly over its source, and the other filters then apply to the reduced "
        "field. Leave it off for gravity, and for a grid that is already reduced.\n"
        "Holes, ragged outlines and zero fill are bridged for the work, and stay empty."
    )
    keywords = "magnetics, gravity, RTP, 1VD, THD, tilt, analytic signal, upward, FFT, IGRF"
    working_time = 0.4

    def parameters(self) -> p.Parameters:
        yield from common.potential_field(tr("A field at the survey's own cell size, in any CRS."))
        help = tr(
            "The vertical derivative and the residual sharpen shallow bodies. The horizontal "
            "gradient peaks over edges, and the analytic signal over bodies however they are "
            "magnetised. Tilt shows weak and strong bodies alike. Upward continuation keeps the "
            "deep ones."
        )
        filters = p.choice("FILTERS", tr("Filters"), help, list(_FILTERS.values()), several=True)
        filters.setDefaultValue(list(range(1, len(_FILTERS))))
        yield filters
        help = tr(
            "Such as 2015-06-30, or 2015. Reduction to the pole takes the Earth's field for that "
            "date from the IGRF, at the grid's centre."
        )
        yield p.optional(p.text("DATE", tr("Survey date"), help))
        help = tr("Of the Earth's field, in degrees, negative upward. If not set, the IGRF's.")
        yield p.number("INCLINATION", tr("Inclination"), help, None, -90, 90)
        help = tr("Of the Earth's field, in degrees east of true north. If not set, the IGRF's.")
        yield p.number("DECLINATION", tr("Declination"), help, None, -360, 360)
        help = tr(
            "Metres to continue the field upward by; the residual is what that takes away. If not "
            "set, about ten cells."
        )
        yield p.metres("HEIGHT", tr("Height"), help, low=0)
        help = tr("Metres to continue a noisy field upward by, before every filter. Try one cell.")
        yield p.advanced(p.metres("SMOOTHING", tr("Smoothing"), help, low=0))
        yield p.raster_output("OUTPUT", tr("Filtered field"), tr("A band for each filter."))
        help = tr("This filter alone, in its own colours. Asking for it also ticks the filter.")
        for name, label in _FILTERS.items():
            yield p.on_request(p.raster_output(name, label, help))

    def execute(self, form: Form) -> p.Results:
        from ..core.raster import select

        ticked = [list(_FILTERS)[number] for number in form.choices("FILTERS")]
        chosen = [name for name in _FILTERS if name in ticked or name in form.paths]
        if not chosen:
            raise UserError(tr("Choose at least one filter."))
        every = api.potential_field(
            form.raster("INPUT"),
            [name.lower() for name in chosen],
            date=form.text("DATE"),
            inclination=form.optional_number("INCLINATION"),
            declination=form.optional_number("DECLINATION"),
            height=form.optional_number("HEIGHT"),
            smoothing=form.optional_number("SMOOTHING") or 0,
            band=form.integer("BAND"),
        )
        alone = {name: select(every, [band]) for band, name in enumerate(chosen)}
        return {"OUTPUT": every, **alone}
