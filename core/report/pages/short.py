"""The reports of the algorithms that train no model."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...geochemistry.fractal import FractalClasses
from ...geochemistry.logratios import Components
from ...levels import Level
from ...raster import Raster
from ...reasons.band_titles import title
from ...runtime.files import AnyPath
from ...runtime.text import tr
from ...validation.scoring import MapScore
from ...vector import Layer, point_layer
from ..backdrop import Backdrop
from ..dossier import Dossier
from ..figures import charts, maps
from ..page import Block, Front, Heading, Table, picture, write_page
from ..sections import shared as sections
from ..wording import grid_caption


def write_classes_report(
    path: AnyPath, scores: Raster, classes: FractalClasses, areas: Layer, record: Sequence[Block]
) -> None:
    name = title(scores.bands[0])
    blocks = [
        maps.class_map(scores, classes, grid_caption(scores.grid)),
        *sections.classes_section(classes, areas, name),
    ]
    write_page(path, tr("Classes of {name}").format(name=name), [*blocks, *record])


def write_validation_report(
    path: AnyPath, scores: Raster, score: MapScore, record: Sequence[Block]
) -> None:
    name = title(scores.bands[0])
    grid, ground = scores.grid, score.ground
    deposits = point_layer(name, grid.to_crs(ground.xy[ground.deposit]), grid.crs)
    backdrop = Backdrop(Dossier(deposits=deposits), grid)
    failed = score.verdict.level == Level.BAD
    shown = maps.decision_map(scores, backdrop, [], failed=failed, caption=grid_caption(grid))
    blocks: list[Block] = [Front([score.verdict, shown])]
    if score.skill:
        caption = tr(
            "The share of the deposits in the best of the ground, with its 95% interval. With "
            "every cell as a negative, this is also the ROC curve."
        )
        blocks += [
            Heading(tr("Capture curve")),
            picture(charts.capture_curves(name, score.skill, {}), caption),
            sections.skill_table({name: score.skill}, name),
        ]
    write_page(path, tr("Validation of {name}").format(name=name), [*blocks, *record])


def write_components_report(
    path: AnyPath, components: Components, scores: np.ndarray, record: Sequence[Block]
) -> None:
    caption = tr(
        "Left: samples and elements on the first two components; elements that point the same way "
        "vary together. Right: each component's share of the variance."
    )
    header = [tr("Element"), *(band.name for band in components.bands)]
    rows = [
        [name, *(f"{loading:+.3f}" for loading in row)]
        for name, row in zip(components.names, components.loadings.T)
    ]
    blocks: list[Block] = [
        picture(charts.biplot(components, scores), caption),
        *sections.components_section(components.bands),
        Heading(tr("Loadings")),
        Table(header, rows, numeric=range(1, len(header))),
    ]
    write_page(path, tr("Principal components of centred log-ratios"), [*blocks, *record])


def write_correlation_report(
    path: AnyPath, names: Sequence[str], rho: np.ndarray, pairs: Layer, record: Sequence[Block]
) -> None:
    caption = tr("Each pair is compared on the cells that both cover.")
    blocks: list[Block] = [picture(charts.correlation_matrix(names, rho), caption)]
    rows = [
        (first, second, f"{value:+.2f}")
        for first, second, value, flagged in zip(*pairs.columns.values())
        if flagged
    ]
    if rows:
        blocks.append(Heading(tr("Bands that repeat each other")))
        blocks.append(Table([tr("Band"), tr("Band"), tr("Spearman's rho")], rows, numeric=[2]))
    write_page(path, tr("Correlation of the evidence"), [*blocks, *record])
