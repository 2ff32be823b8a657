"""Parameters that several algorithms share, and how they are read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingParameterExpression

from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.form import Form

if TYPE_CHECKING:
    from ..core.vector import Layer


def grid() -> p.Parameter:
    help = tr(
        "Any raster in a projected CRS. The output takes its cells; those without data are "
        "outside the study area."
    )
    return p.raster("GRID", tr("Study grid"), help)


def evidence() -> p.Parameter:
    help = tr("Rasters in any CRS and of any cell size. Every band is used.")
    return p.rasters("EVIDENCE", tr("Evidence"), help)


def categorical() -> p.Parameter:
    help = tr(
        "Bands that hold codes, such as rock types, separated by commas. Bands with category "
        "names are found without this."
    )
    return p.advanced(p.optional(p.text("CATEGORICAL", tr("Categorical bands"), help)))


def deposits() -> p.Parameters:
    help = tr("Points, or polygons that are one deposit each.")
    yield p.features("DEPOSITS", tr("Known deposits"), help, p.POINTS, p.POLYGONS)
    yield deposit_filter()


def deposit_filter() -> p.Parameter:
    expression = QgsProcessingParameterExpression(
        "DEPOSIT_FILTER", tr("Use only deposits where"), None, "DEPOSITS", True
    )
    help = tr("An expression that picks one kind of deposit, such as: commodity LIKE '%Au%'")
    return p.described(expression, help)


def optional_deposits(form: Form) -> Layer | None:
    return form.optional_layer("DEPOSITS", fields=True, where=form.text("DEPOSIT_FILTER"))


def read_deposits(form: Form) -> Layer:
    return form.layer("DEPOSITS", fields=True, where=form.text("DEPOSIT_FILTER"))


def seed() -> p.Parameter:
    help = tr("The same inputs and seed give the same result.")
    return p.number("SEED", tr("Random seed"), help, 0, 0, whole=True)


def cell_size() -> p.Parameter:
    help = tr("In metres. If not set, it is chosen from the data.")
    return p.metres("CELL_SIZE", tr("Cell size"), help)


def strike() -> p.Parameters:
    help = tr(
        "Degrees clockwise from grid north: 90 is east–west. Only the segments of line with this "
        "strike count."
    )
    yield p.number("STRIKE", tr("Strike"), help, None, -360, 360)
    help = tr("Degrees either side of the strike.")
    yield p.advanced(p.number("STRIKE_TOLERANCE", tr("Strike tolerance"), help, 22.5, 0, 90))


def kernel() -> p.Parameters:
    help = tr("In metres. If not set, about twice the features' spacing.")
    yield p.metres("RADIUS", tr("Radius"), help)
    help = tr(
        "Uniform counts all that is within the radius alike. Quartic fades with distance, and is "
        "smoother."
    )
    yield p.choice("KERNEL", tr("Kernel"), help, [tr("Uniform"), tr("Quartic")])


def is_quartic(form: Form) -> bool:
    return form.choice("KERNEL") == 1


def geology() -> p.Parameters:
    yield p.features("INPUT", tr("Geology"), tr("The polygons of a geological map."), p.POLYGONS)
    yield unit_field("FIELD", "INPUT")
    yield grid()


def unit_field(name: str, parent: str) -> p.Parameter:
    help = tr("The field that names each polygon's unit. Empty means unmapped.")
    return p.field(name, tr("Unit field"), help, parent)


def elements(name: str, parent: str) -> p.Parameter:
    help = tr("If none are chosen, the best detected column of every element or oxide.")
    return p.optional(p.field(name, tr("Elements"), help, parent, several=True))


def scores(label: str) -> p.Parameters:
    yield p.raster("INPUT", label, tr("Any raster in which higher means better ground."))
    yield _band()


def potential_field(help: str) -> p.Parameters:
    yield p.raster("INPUT", tr("Magnetic or gravity grid"), help)
    yield _band()


def _band() -> p.Parameter:
    help = tr("Needed only if the raster has several.")
    return p.advanced(p.number("BAND", tr("Band"), help, 1, 1, whole=True))
