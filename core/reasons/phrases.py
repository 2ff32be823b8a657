"""One reason in a geologist's words: what is there, its real value, and how rare that is."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..raster import Band, Kind
from ..runtime.text import length, tr
from ..tables.units import unit_in
from .band_titles import subject, title

TAIL_SHARE = 0.3  # a value in this share of the ground, at either end, is high or low
COMPONENT_LAYERS = ("value", "district", "region")  # in which it is told by its elements
_RISING_LAYERS = ("anomaly", "district", "region", "peak", "residual")  # with the value


def phrase(band: Band, value: float, rank: float) -> str:
    """A band's value; `rank`, from 0 to 1, places it among the ground.

    >>> phrase(Band("As_ppm", Kind.CONCENTRATION), 84.2, 0.98)
    'As 84.2 ppm (top 2%)'
    """
    high = rank >= 0.5
    if band.categorical:
        return tr("in unit {unit} of {name}").format(unit=band.label(value), name=subject(band))
    if band.kind is Kind.DISTANCE:
        if value == 0:
            text = tr("inside {name}")
        elif rank > 1 - TAIL_SHARE:
            text = tr("far from {name} ({distance})")
        else:
            text = tr("{distance} from {name}")
        return text.format(distance=length(value), name=subject(band))
    facts = {"name": title(band), "value": _amount(band, value), "rarity": _rarity(rank)}
    if band.kind is Kind.CONCENTRATION or TAIL_SHARE < rank < 1 - TAIL_SHARE:
        return tr("{name} {value} ({rarity})").format(**facts)
    if meanings := _meanings(band):
        if_low, if_high = meanings
        what = (if_high if high else if_low).format(subject=subject(band))
        return tr("{what}: {name} {value} ({rarity})").format(what=what, **facts)
    if high:
        return tr("{name} high: {value} ({rarity})").format(**facts)
    return tr("{name} low: {value} ({rarity})").format(**facts)


def surroundings(band: Band, layer: str, rank: float, value: float, value_rank: float) -> str:
    """A context `layer` of a band, which has this `rank`, and the band's own value and its rank.

    >>> surroundings(Band("Magnetics", unit="nT"), "roughness", 0.96, 1234.5, 0.4)
    'Magnetics changes sharply (top 4%), 1230 nT at the peak'
    """
    if_low, if_high = _layer_words(band, layer)
    what = (if_high if rank >= 0.5 else if_low).format(name=title(band), subject=subject(band))
    on_opposite_sides = (rank - 0.5) * (value_rank - 0.5) < 0
    if band.kind in (Kind.COMPONENT, Kind.BALANCE):  # its value would only take room
        text = tr("{what} ({rarity})")
    elif on_opposite_sides and layer in _RISING_LAYERS and not band.categorical:
        text = tr("{what} ({rarity}), though {value} at the peak")
    else:
        text = tr("{what} ({rarity}), {value} at the peak")
    return text.format(what=what, rarity=_rarity(rank), value=_amount(band, value))


def component(
    band: Band, layer: str, rank: float, value: float, rich: Sequence[str], poor: Sequence[str]
) -> str:
    """A principal component in one of `COMPONENT_LAYERS`, by the elements behind its level."""
    if rich and poor:
        what = tr("rich in {rich} and poor in {poor}")
    else:
        what = tr("rich in {rich}") if rich else tr("poor in {poor}")
    text = {
        "district": tr("a district {what}: {name} ({rarity})"),
        "region": tr("a region {what}: {name} ({rarity})"),
    }.get(layer, tr("{what}: {name} {value} ({rarity})"))
    return text.format(
        what=what.format(rich=", ".join(rich), poor=", ".join(poor)),
        name=band.name,
        value=_amount(band, value),
        rarity=_rarity(rank),
    )


def _amount(band: Band, value: float) -> str:
    if band.categorical:
        return band.label(value)
    if band.kind.traits.metres:
        return length(value)
    unit = band.unit
    if not unit and band.kind is Kind.CONCENTRATION:  # it is named after the user's own column
        unit = unit_in(band.name)
    # A total magnetic field varies in its last digits alone.
    figures = 5 if abs(value) >= 10_000 else 3
    number = np.format_float_positional(float(value), figures, fractional=False, trim="-")
    return f"{number} {unit}".strip()


def _rarity(rank: float) -> str:
    if TAIL_SHARE < rank < 1 - TAIL_SHARE:
        return tr("mid-range")
    text = tr("top {percent}%") if rank > 0.5 else tr("lowest {percent}%")
    return text.format(percent=max(round(100 * min(rank, 1 - rank)), 1))


def _layer_words(band: Band, layer: str) -> tuple[str, str]:
    """What a low and a high value of a band's context layer mean."""
    words = {
        "anomaly": (tr("{name} below its surroundings"), tr("{name} above its surroundings")),
        "roughness": (tr("{name} even"), tr("{name} changes sharply")),
        "variety": (tr("{name} even across the district"), tr("{name} varied across the district")),
        "district": (tr("{name} low across the district"), tr("{name} high across the district")),
        "region": (tr("{name} low across the region"), tr("{name} high across the region")),
        "peak": (tr("{name} low all round"), tr("{name} high close by")),
        "residual": (tr("{name} below its regional level"), tr("{name} above its regional level")),
    }
    if band.kind is Kind.DISTANCE:
        words["peak"] = tr("close to {subject} all round"), tr("ground far from {subject} close by")
        words["anomaly"] = (
            tr("nearer to {subject} than its surroundings"),
            tr("farther from {subject} than its surroundings"),
        )
        words["residual"] = (
            tr("nearer to {subject} than its region"),
            tr("farther from {subject} than its region"),
        )
        words["district"] = tr("a district close to {subject}"), tr("a district far from {subject}")
        words["region"] = tr("a region close to {subject}"), tr("a region far from {subject}")
    if band.categorical and layer in _RISING_LAYERS:  # these tell how rare the units are
        return tr("among common units of {subject}"), tr("among rare units of {subject}")
    if band.categorical:
        return tr("few changes of unit in {subject}"), tr("many changes of unit in {subject}")
    return words[layer]


def _meanings(band: Band) -> tuple[str, str] | None:
    """What a low and a high value say of the rocks, where the band's kind tells."""
    if band.kind is Kind.SINGULARITY:
        return tr("{subject} locally enriched"), tr("{subject} locally depleted")
    kind = Kind.DERIVATIVE if band.kind is Kind.TILT else band.kind
    if band.subject == "magnetic":
        return {
            Kind.FIELD: (tr("in a magnetic low"), tr("on a magnetic high")),
            Kind.RESIDUAL: (tr("in a local magnetic low"), tr("on a local magnetic high")),
            Kind.DERIVATIVE: (tr("beside magnetic bodies"), tr("over a magnetic body")),
            Kind.GRADIENT: (tr("in magnetically quiet ground"), tr("on a magnetic edge")),
        }.get(kind)
    if band.subject == "gravity":
        return {
            Kind.FIELD: (tr("in a gravity low"), tr("on a gravity high")),
            Kind.RESIDUAL: (tr("in a local gravity low"), tr("on a local gravity high")),
            Kind.DERIVATIVE: (tr("over light rock"), tr("over a dense body")),
            Kind.GRADIENT: (tr("where gravity is even"), tr("on a gravity edge")),
        }.get(kind)
    return None
