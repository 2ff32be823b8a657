"""What the algorithms that take samples share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import UserError
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.form import Form
from . import common

if TYPE_CHECKING:
    from ..core.raster import Source
    from ..core.vector import Layer


def samples() -> p.Parameters:
    yield p.features("INPUT", tr("Samples"), tr("Points with a column for each element."), p.POINTS)
    yield common.elements("FIELDS", "INPUT")


def composition() -> p.Parameters:
    """For log-ratios, the elements come as samples or as grids."""
    yield from map(p.optional, samples())
    yield p.optional(common.grid())
    help = tr("Rasters of concentrations, in place of samples.")
    yield p.optional(p.rasters("RASTERS", tr("Or gridded elements"), help))


def read_composition(form: Form) -> Layer | list[Source]:
    if form.given("INPUT") == form.given("RASTERS"):
        raise UserError(tr("Give either samples or gridded elements."))
    return form.rasters("RASTERS") or form.layer("INPUT", fields=True)


def skip_absent() -> p.Parameter:
    help = tr("Leave out named elements that the samples lack, with a warning, and go on.")
    return p.advanced(p.switch("SKIP_ABSENT", tr("Skip absent elements"), help, False))


def name() -> p.Parameter:
    help = tr("Added to each band's name, to tell two surveys apart: soil gives Au (soil).")
    return p.advanced(p.optional(p.text("NAME", tr("Name of the survey"), help)))
