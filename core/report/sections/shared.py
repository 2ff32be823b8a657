"""Parts that several reports share."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ...geochemistry.fractal import FractalClasses
from ...raster import Band, Kind
from ...reasons.band_titles import leading_elements
from ...runtime.progress import TableNote
from ...runtime.text import tr
from ...validation.skill import Skill
from ...vector import Layer
from ..figures import charts
from ..page import Block, Heading, Items, Table, picture
from ..wording import model_title

_MOST_NAMED_ELEMENTS = 6  # on each side of a component


def skill_table(skills: Mapping[str, Skill], marked: str) -> Table:
    header = ["", tr("AUC"), tr("95% interval"), tr("Deposits in the best 10%"), tr("95% interval")]
    rows = [
        (
            model_title(name),
            f"{skill.auc:.2f}",
            "{:.2f}–{:.2f}".format(*skill.auc_interval),
            f"{skill.capture10:.0%}",
            "{:.0%}–{:.0%}".format(*skill.capture10_interval),
        )
        for name, skill in skills.items()
    ]
    chance = (tr("Chance"), "0.50", "", "10%", "")
    return Table(header, [*rows, chance], numeric=range(1, 5), marked=model_title(marked))


def classes_section(
    classes: FractalClasses, areas: Layer, name: str, deposits: np.ndarray | None = None
) -> Iterator[Block]:
    """`deposits` are the scores at the training deposits."""
    yield Heading(tr("Concentration–area classes"))
    caption = tr(
        "The area above each value, on logarithmic axes. The classes part where the fitted line "
        "bends."
    )
    yield picture(charts.concentration_area(classes, name), caption)
    header = [tr("Class"), tr("From"), tr("To"), tr("Area (km²)"), tr("Share of the area")]
    columns = [areas.columns[key] for key in ("name", "lower", "upper", "area_km2", "area_percent")]
    rows = [
        [label, f"{lower:.4g}", f"{upper:.4g}", f"{km2:,.1f}", f"{percent:.1f}%"]
        for label, lower, upper, km2, percent in zip(*columns)
    ]
    if deposits is not None:
        header.append(tr("Training deposits"))
        for row, count in zip(rows, classes.count(deposits)):
            row.append(f"{count} ({count / len(deposits):.0%})")
    yield Table(header, rows[::-1], numeric=range(1, 6))
    if deposits is not None:
        yield tr(
            "The model learned from these deposits, so their counts flatter it. Only the scores "
            "on hidden ground are a test."
        )


def components_section(bands: Sequence[Band]) -> Iterator[Block]:
    """Those of the bands that are principal components, explained by their elements."""
    rows = [
        (band.name, _end(band.loadings, 1), _end(band.loadings, -1))
        for band in bands
        if band.kind is Kind.COMPONENT and band.loadings
    ]
    if rows:
        yield Heading(tr("What the components mean"))
        yield tr(
            "A component is a group of elements that rise together, set against another group. "
            "The setting in brackets is only a hint from the elements: check it on the geology."
        )
        yield Table([tr("Component"), tr("High where rich in"), tr("Low where rich in")], rows)


def _end(loadings: Mapping[str, float], sign: int) -> str:
    """The elements at one end of a component, and the setting that most of them are typical of."""
    settings = {
        "Au As Sb Hg Ag Te Tl": tr("hydrothermal gold pathfinders"),
        "Cu Pb Zn Cd Ag Mo Bi": tr("base-metal sulphides"),
        "Cr Ni Co Mg V Sc Fe Ti": tr("mafic or ultramafic rock"),
        "K Rb Th U Be Li Cs Sn W Nb Ta": tr("granitic rock"),
        "La Ce Pr Nd Sm Y Yb Zr Hf Th": tr("heavy minerals, or felsic rock"),
    }
    elements = leading_elements(loadings, sign, _MOST_NAMED_ELEMENTS)
    shared = {words: len(set(suite.split()) & set(elements)) for suite, words in settings.items()}
    setting = max(shared, key=shared.__getitem__)
    names = ", ".join(elements) or "–"
    if shared[setting] < 2 or shared[setting] <= len(elements) / 2:
        return names
    return tr("{name} ({details})").format(name=names, details=setting)


def record(notes: Sequence[str], inputs: Sequence[tuple[str, str]]) -> Iterator[Block]:
    if notes:
        yield Heading(tr("What was done to the data"))
        yield Items([note for note in notes if not isinstance(note, TableNote)])
    for note in notes:
        if isinstance(note, TableNote):
            yield note.caption
            yield Table(note.header, note.rows, numeric=range(1, len(note.header)))
    if inputs:
        yield Heading(tr("Inputs and settings"))
        yield Table([tr("Parameter"), tr("Value")], inputs)
