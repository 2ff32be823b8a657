"""What the two log-ratio algorithms share: elements come as samples or as grids."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from ..core.errors import UserError
from ..core.runtime.text import tr
from ..provider import parameters as p
from . import common, geochemistry

if TYPE_CHECKING:
    from ..core.geochemistry.logratios import Composition
    from ..provider.run import Run


def parameters() -> Iterator[Any]:
    yield from map(p.optional, geochemistry.samples())
    yield p.optional(common.grid())
    yield p.optional(
        p.rasters(
            "RASTERS",
            tr("Or gridded elements"),
            tr("Rasters of concentrations, in place of samples."),
        )
    )


def read(run: Run, needed: Sequence[str] = (), if_present: Sequence[str] = ()) -> Composition:
    """The named elements are read even where the default choice would leave them out."""
    from ..core.assays.naming import present
    from ..core.assays.survey import read_survey
    from ..core.evidence.study_area import grid_around
    from ..core.geochemistry.logratios import Composition
    from ..core.raster.combining import combine
    from ..core.vector.shapes import flatten

    if run.given("INPUT") == run.given("RASTERS"):
        raise UserError(tr("Give either samples or gridded elements."))
    if run.given("RASTERS"):
        return Composition.of_rasters(combine(run.rasters("RASTERS"), run.optional_grid()))
    layer, fields = run.samples("INPUT", "FIELDS")
    grid = run.optional_grid() or grid_around(flatten(layer).vertices, layer.crs, layer.name)
    also = [*needed, *present(if_present, list(layer.columns))]
    return Composition.of_samples(read_survey(layer, grid, fields, also=also), grid)
