"""What the algorithms that take samples share."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..core.runtime.text import tr
from ..provider import parameters as p
from . import common

if TYPE_CHECKING:
    from ..core.raster import Raster
    from ..core.vector import Layer
    from ..provider.run import Run


def samples() -> Iterator[Any]:
    yield p.features("INPUT", tr("Samples"), tr("Points with a column for each element."), p.POINTS)
    yield common.elements("FIELDS", "INPUT")


def read_samples(run: Run) -> tuple[Layer, list[str]]:
    """The layer with all its fields, to be handed back; and the chosen ones."""
    from ..core.assays.survey import one_row_a_sample

    layer = one_row_a_sample(run.layer("INPUT", every_field=True))
    return layer, run.names("FIELDS", list(layer.columns))


def skip_absent() -> Any:
    help = tr("Leave out named elements that the samples lack, with a warning, and go on.")
    return p.advanced(p.switch("SKIP_ABSENT", tr("Skip absent elements"), help, False))


def without_absent(run: Run, wanted: list[str], names: list[str]) -> list[str]:
    from ..core.assays.naming import present

    return present(wanted, names) if run.switch("SKIP_ABSENT") else wanted


def name() -> Any:
    help = tr("Added to each band's name, to tell two surveys apart: soil gives Au (soil).")
    return p.advanced(p.optional(p.text("NAME", tr("Name of the survey"), help)))


def named(run: Run, raster: Raster) -> Raster:
    if not (name := run.text("NAME")):
        return raster
    return replace(raster, bands=tuple(replace(b, name=f"{b.name} ({name})") for b in raster.bands))
