"""A band's title: its English name, its translation, and its journey through a file."""

import json
import re
from dataclasses import replace

import numpy as np
import pytest

from helpers import open_raster
from prospectivity.core.evidence.density import density
from prospectivity.core.evidence.distance import distance
from prospectivity.core.evidence.intersections import intersections
from prospectivity.core.geochemistry.fractal import classed
from prospectivity.core.geochemistry.logratios import Balance
from prospectivity.core.geochemistry.singularity import singularity
from prospectivity.core.geophysics.filters import Filter, potential_field
from prospectivity.core.raster import Band, Kind, Raster, Source, Title, write_raster
from prospectivity.core.raster.bands import METADATA_KEY
from prospectivity.core.reasons.band_titles import subject, title
from prospectivity.core.runtime import text
from prospectivity.core.space import crs
from prospectivity.core.space.grid import Grid
from prospectivity.core.vector.segments import Strike
from prospectivity.core.vector.shapes import Part, Shapes

GRID = Grid(crs.parse("EPSG:32633").wkt, 500_000, 5_000_000, 100, 100, 16, 16)
RING = np.array([[100, 100], [900, 100], [900, 900], [100, 900], [100, 100]], float)


@pytest.fixture(autouse=True)
def shouting(monkeypatch):
    """A language in which our words are capitals."""

    def shout(words):
        return re.sub(r"{.+?}", lambda field: field[0].lower(), words.upper())

    monkeypatch.setattr(text, "_translate", shout)


def square(name):
    return Shapes(name, np.zeros((0, 2)), np.zeros(0, int), [], [Part(0, [RING])])


def crossings(**options):
    lines = [Part(0, [RING[[0, 2]]]), Part(1, [RING[[1, 3]]])]
    return intersections([replace(square("f"), lines=lines, polygons=[])], **options)


def flat(band):
    return Raster.from_array(np.ones(GRID.whole.shape), GRID, [band])


def tilt():
    filters = [Filter.POLE, Filter.TILT]
    return potential_field(flat(Band("tmi")), filters, inclination=60, declination=0).bands[1]


def saved(band, path):
    write_raster(flat(band), path)
    return Source(path).bands[0]


@pytest.mark.parametrize(
    ("make", "name", "expected", "of"),
    [
        (
            lambda: distance(square("Éire"), GRID, True, Strike(90, 20)).bands[0],
            "Distance to Éire contacts (strike 90° ± 20°)",
            "DISTANCE TO Éire CONTACTS (strike 90° ± 20°)",
            "Éire CONTACTS (strike 90° ± 20°)",
        ),
        (
            lambda: density(square("a (b)"), GRID, 5000, weights=np.ones(1)).bands[0],
            "Density by weight of a (b) (5 km)",
            "WEIGHTED DENSITY OF a (b) (5 km)",
            "a (b)",
        ),
        (
            lambda: density(crossings(), GRID, 2000, quartic=True).bands[0],
            "Kernel density of f intersections (2 km)",
            "KERNEL DENSITY OF f INTERSECTIONS (2 km)",
            "f INTERSECTIONS",
        ),
        (
            lambda: distance(crossings(merged=True), GRID).bands[0],
            "Distance to fault intersections",
            "DISTANCE TO FAULT INTERSECTIONS",
            "FAULT INTERSECTIONS",
        ),
        (
            lambda: Balance.fit(np.eye(3), ["Au_ppb", "As", "Cr"], ["Au", "As"], ["Cr"]).bands[0],
            "Balance of As-Au against Cr",
            "BALANCE OF As-Au AGAINST Cr",
            "As-Au AGAINST Cr",
        ),
        (
            lambda: singularity(flat(Band("As_ppm")), [3, 5]).bands[0],
            "As_ppm singularity",
            "SINGULARITY OF As",
            "As",
        ),
        (tilt, "tmi RTP tilt", "tmi RTP TILT", "tmi RTP"),
        (
            lambda: distance(square("{name} & eye contacts"), GRID).bands[0],
            "Distance to {name} & eye contacts",
            "DISTANCE TO {name} & eye contacts",
            "{name} & eye contacts",
        ),
        (lambda: Band("Probability", Kind.PROBABILITY, "SVM"), "Probability", "PROBABILITY", "SVM"),
        (lambda: Band("Distance to my road"), *["Distance to my road"] * 3),
    ],
)
def test_a_title_translates_our_words_and_keeps_the_users(make, name, expected, of, tmp_path):
    band = make()
    for each in (band, saved(band, tmp_path / "band.tif")):
        assert (each.name, title(each), subject(each)) == (name, expected, of)


def test_a_renamed_band_shows_its_name_but_one_told_apart_keeps_its_title():
    band = distance(square("dykes"), GRID, boundary=True).bands[0]
    assert title(replace(band, name="Heat")) == "Heat"
    assert subject(replace(band, name="Heat")) == "dykes CONTACTS"
    assert title(replace(band, name=f"{band.name} (2)")) == "DISTANCE TO dykes CONTACTS (2)"


@pytest.mark.parametrize(
    "damaged",
    [
        None,
        "Distance",
        ["distance"],
        {"template": "of a later release", "parts": {}},
        {"template": ["distance"], "parts": {}},
        {"template": "distance", "parts": {}},
        {"template": "distance", "parts": {"name": 3}},
        {"template": "distance", "parts": ["a"]},
    ],
)
def test_a_damaged_title_falls_back_to_the_name(damaged, tmp_path):
    path = tmp_path / "band.tif"
    write_raster(flat(Band.titled(Title.of("distance", name="a"), Kind.DISTANCE)), path)
    dataset = open_raster(path, update=True)
    facts = json.dumps({"kind": "distance", "title": damaged})
    dataset.GetRasterBand(1).SetMetadataItem(METADATA_KEY, facts)
    del dataset
    assert title(Source(path).bands[0]) == "Distance to a"


def test_an_element_stays_with_its_singularity_and_classes(tmp_path):
    arsenic = flat(Band("As_ppm", Kind.CONCENTRATION, element="As"))
    classes = classed(singularity(arsenic, [3, 5]), [2], ["Low", "High"])
    assert saved(classes.bands[0], tmp_path / "classes.tif").element == "As"
