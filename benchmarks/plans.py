"""Maps without deposits, and models carried to another belt: the figures of docs/map.md.

./run bench plans
"""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.stats import rankdata

from ..api import make_map, predict
from ..core.assays.importing import import_assays
from ..core.demo.district import make_demo
from ..core.plans.deposit_types import DEPOSIT_TYPES
from ..core.plans.district import District
from ..core.plans.pairing import gridded_element
from ..core.raster import Band, Raster, Source, write_raster
from ..core.raster.aligning import native, study_grid
from ..core.validation.scoring import score_map
from ..core.validation.skill import Skill
from ..core.vector import Layer
from ..core.vector.shapes import flatten

# The elements that most of Alaska's samples were analysed for.
COMMON = "Ag As Au B Ba Be Bi Cd Co Cr Cu La Mo Nb Ni Pb Sb Sc Sn Sr V W Y Zn Zr"
REGIONS = {
    "china_li": "lithium pegmatite",
    "alaska_au": "orogenic gold",
    "wa_au": "orogenic gold",
    "cloncurry_iocg": "iocg",
    "gawler_cu": "iocg",
    "gawler_au": "orogenic gold",
}


def figures(skill: Skill | None) -> str:
    return f"{skill.auc:.2f} / {skill.capture10:.0%}" if skill else ""


def scored(path: Path, deposits: Layer) -> str:
    return figures(score_map(native(Source(path)), deposits).skill)


def demo(seed: int, folder: Path) -> tuple[District, Layer]:
    made, magnetics = make_demo(seed), folder / f"magnetics{seed}.tif"
    write_raster(made.magnetics, magnetics)
    district = District(
        faults=[made.layers["faults"]],
        intrusions=[made.layers["intrusions"]],
        geology=made.layers["geology"],
        geology_field="unit",
        samples=made.layers["samples"],
        magnetics=Source(magnetics),
    )
    return district, made.layers["deposits"]


def mean_rank(source: Source, kind: str, deposits: Layer) -> str:
    """The baseline: the plain mean of the pathfinders' ranks."""
    evidence, pathfinders = native(source), DEPOSIT_TYPES[kind].plan.pathfinders
    values = evidence.to_array()[[gridded_element(name) in pathfinders for name in evidence.names]]
    if not len(values):
        return ""
    known = ~np.isnan(values).any(axis=0)
    mean = np.full(known.shape, np.nan, np.float32)
    mean[known] = rankdata(values[:, known], axis=1).mean(axis=0)
    return figures(
        score_map(Raster.from_array(mean, evidence.grid, [Band("mean")]), deposits).skill
    )


def without_deposits(data: Path, folder: Path) -> Iterator[list[str]]:
    yield ["Region", "Type", "The type's map", "Mean of the pathfinders' ranks"]
    outputs = {"OUTPUT": folder / "map.tif"}
    district, deposits = demo(0, folder)
    make_map(district, outputs, deposit_type="orogenic gold", targets=False)
    yield ["demo", "orogenic gold", scored(outputs["OUTPUT"], deposits), ""]
    for region, kind in REGIONS.items():
        source = Source(data / "regions" / region / "evidence.tif")
        deposits = import_assays(data / "regions" / region / "deposits.csv", source.crs).points
        district = District(rasters=[source])
        make_map(district, outputs, deposit_type=kind, grid=study_grid(source), targets=False)
        yield [region, kind, scored(outputs["OUTPUT"], deposits), mean_rank(source, kind, deposits)]


def halves(layer: Layer, longitude: float) -> list[Layer]:
    """A layer of points, west and east of a meridian."""
    shapes = flatten(layer)
    west = shapes.points[:, 0] < longitude
    return [
        replace(
            layer,
            geometries=[layer.geometries[row] for row in rows],
            columns={name: column[rows] for name, column in layer.columns.items()},
        )
        for rows in (shapes.point_features[west], shapes.point_features[~west])
    ]


def alaska_gold(data: Path) -> tuple[Layer, Layer]:
    """The raw survey, and its gold sites."""
    samples = import_assays(data / "raw/alaska/samples.csv", "EPSG:4269").points
    sites = import_assays(data / "raw/alaska/sites.csv", "EPSG:4269").points
    gold = ["Au" in (text or "") for text in sites.columns["comm_main"]]
    shapes = [shape for shape, au in zip(sites.geometries, gold) if au]
    return samples, Layer("gold", sites.crs, shapes)


def alaska(data: Path) -> list[tuple[District, Layer]]:
    """Cut at the median longitude of the gold sites."""
    samples, sites = alaska_gold(data)
    middle = float(np.median(flatten(sites).points[:, 0]))
    parts = zip(halves(samples, middle), halves(sites, middle))
    return [(District(samples=half, elements=COMMON.split()), deposits) for half, deposits in parts]


def carried(data: Path, folder: Path) -> Iterator[list[str]]:
    yield ["From, to", "At home, hidden", "Carried", "No deposits", "Trained there", "Verdict"]
    west, east = alaska(data)
    pairs = {
        "demo, seed 0 to 1": (demo(0, folder), demo(1, folder)),
        "Alaska, west to east": (west, east),
        "Alaska, east to west": (east, west),
    }
    outputs, model = {"OUTPUT": folder / "map.tif"}, folder / "model.zip"

    def train(district: District, deposits: Layer) -> Skill | None:

        return make_map(
            district,
            {**outputs, "MODEL": model},
            deposits=deposits,
            deposit_type="orogenic gold",
            targets=False,
        ).skill

    for name, (home, (district, deposits)) in pairs.items():
        at_home = train(*home)
        result = predict(model, district, outputs, deposits=deposits)
        make_map(district, outputs, deposit_type="orogenic gold", targets=False)
        untrained = scored(outputs["OUTPUT"], deposits)
        row = figures(at_home), figures(result.skill), untrained, figures(train(district, deposits))
        yield [name, *row, f"{result.verdict.level}: {result.verdict.details[0]}"]


def main() -> None:
    data = Path(os.environ["PROSPECTIVITY_DATA"])
    print("Each figure is the AUC, then the share of the deposits in the best tenth of the map.")
    for table in (without_deposits, carried):
        print()
        with tempfile.TemporaryDirectory() as folder:
            for row in table(data, Path(folder)):
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
