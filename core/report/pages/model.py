"""A model's report. Page one is the decision; the grounds for it follow, and then the record."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import sklearn

from ...geochemistry.fractal import FractalClasses
from ...levels import Level
from ...raster import Raster, select
from ...raster.sampling import values_at
from ...runtime.files import AnyPath
from ...runtime.text import tr
from ...targets.ranking import Targets
from ...validation.study import Study
from ...vector import point_layer
from ..dossier import Dossier
from ..figures import maps
from ..page import Block, Heading, Table, write_page
from ..sections import shared as sections
from ..sections.decision import decision
from ..sections.evidence import importance_section
from ..sections.method import method_section
from ..sections.skill import hidden_ground_section, outside_section, papers_test_section
from ..wording import model_title


def write_report(
    path: AnyPath,
    study: Study,
    scores: Raster,
    classes: FractalClasses,
    targets: Targets | None,
    dossier: Dossier,
    notes: Sequence[str],
    compared: Raster | None = None,
    more: Sequence[Block] = (),
) -> None:
    """Write it as one HTML file.

    scores, classes, targets: the study's map, its concentration–area classes and its targets.
    notes: what was done to the data.
    compared: a band for each model that was compared, to be mapped side by side.
    more: other sections, which go before the record.
    """
    ground, grid = study.ground, study.ground.grid
    if not dossier.deposits:
        known = point_layer(tr("Known deposits"), grid.to_crs(ground.xy[ground.deposit]), grid.crs)
        dossier = replace(dossier, deposits=known)
    bands = (tr("Bands"), "; ".join(study.evidence.names))
    libraries = (tr("Libraries"), f"scikit-learn {sklearn.__version__}, numpy {np.__version__}")
    blocks = [
        *decision(study.verdict, scores, targets, dossier),
        *hidden_ground_section(study),
        *outside_section(study),
        *importance_section(study),
        *sections.components_section(study.evidence.bands),
        *_classes(study, scores, classes),
        *method_section(study),
        *papers_test_section(study),
        *_compared(compared, failed=study.verdict.level == Level.BAD),
        *more,
        *sections.record(notes, [*dossier.inputs, bands, libraries]),
    ]
    write_page(path, dossier.title or tr("Mineral prospectivity"), blocks)


def _classes(study: Study, scores: Raster, classes: FractalClasses) -> Iterator[Block]:
    ground = study.ground
    at_deposits = values_at(scores, ground.numbers[ground.training_deposit])
    name = tr("Relative probability")
    yield from sections.classes_section(classes, classes.areas(scores), name, at_deposits)
    caption = tr(
        "The classes of relative probability by the {model} model, over {area:,.0f} km². It ranks "
        "the ground as if deposits were as common as barren cells: it is not the chance of a mine."
    )
    if study.verdict.level != Level.BAD:  # else its bright colours would be taken for a result
        caption = caption.format(model=model_title(study.name), area=ground.km2)
        yield maps.class_map(scores, classes, caption)


def _compared(models: Raster | None, failed: bool) -> Iterator[Block]:
    if not models or len(models.bands) < 2:
        return
    bands = {name: select(models, [index]) for index, name in enumerate(models.names)}
    classed = {name: (band, FractalClasses.of(band)) for name, band in bands.items()}
    yield Heading(tr("The models compared"))
    if not failed:
        yield maps.compared_maps(classed, tr("Each model's map, in its own classes."))
    yield tr("Each model's share of the area in its own classes:")
    shares = {
        name: dict(zip(classes.names, classes.areas(band).columns["area_percent"]))
        for name, (band, classes) in classed.items()
    }
    # A model may have fewer classes than another, so the columns go by name.
    fullest_first = sorted(shares.values(), key=len, reverse=True)
    names = list(dict.fromkeys(name for own in fullest_first for name in own))
    rows = [
        [model, *(f"{own[name]:.1f}%" if name in own else "–" for name in names)]
        for model, own in shares.items()
    ]
    yield Table([tr("Model"), *names], rows, numeric=range(1, len(names) + 1))
