"""What the target sheets say. Only QGIS can print them."""

from __future__ import annotations

from pathlib import Path

from .. import sheet_printer
from ..core.geometry import Expected
from ..core.plans.district import LayerLike, Names, RasterLike
from ..core.report.dossier import Dossier
from ..core.report.sheets import Sheets, compose_sheets
from ..core.runtime import progress
from ..core.runtime.files import AnyPath
from ..core.runtime.text import split_names
from .districts import named_deposits
from .job import job
from .layers import as_layer, as_samples, optional_layer
from .rasters import BandChoice, as_scores, as_source, band_index


def target_sheets(
    targets: LayerLike,
    scores: RasterLike,
    output: AnyPath | None = None,
    *,
    count: int = 10,
    title: str = "",
    geology: LayerLike | None = None,
    geology_field: str = "",
    samples: LayerLike | None = None,
    pathfinders: Names = (),
    deposits: LayerLike | None = None,
    name_field: str = "",
    band: BandChoice = "",
) -> Sheets:
    """The facts about each of the best targets, as `pages`; and, in a running QGIS, their PDF.

    Parameters
    ----------
    targets
        Polygons with a field called rank.
    scores, band
        The map that they were cut from, as in `rank_targets`.
    output, count, title
        The PDF to write, how many targets get a page, and what heads each.
    geology, geology_field
        Polygons, and the field that names their units, for the host rock.
    samples, pathfinders
        Points with assays, and the elements to list first.
    deposits, name_field
        The known ones, and the field that names them; by default the likeliest.

    Examples
    --------
    >>> targets = rank_targets("demo/magnetics.tif").layer
    >>> len(target_sheets(targets, "demo/magnetics.tif", count=2).pages)
    2
    """
    print_sheets = sheet_printer() if output else None
    with job({"OUTPUT": output}, targets, scores, geology, samples, deposits) as run:
        dossier = Dossier(
            title=title,
            geology=optional_layer(geology, Expected.POLYGONS),
            geology_field=geology_field,
            samples=None if samples is None else as_samples(samples),
            elements=split_names(pathfinders),
            deposits=named_deposits(optional_layer(deposits, Expected.SITES), name_field),
        )
        layer = as_layer(targets, Expected.POLYGONS)
        with progress.stage(0, 0.3 if output else 1):
            sheets = compose_sheets(layer, as_scores(scores, band), dossier, count=count)
        if print_sheets:
            source = as_source(scores, run.folder)
            number = 1 + band_index([each.name for each in source.bands], band)
            with progress.stage(0.3, 1):
                print_sheets(run.paths["OUTPUT"], sheets, Path(source.path), number)
    return sheets
