"""Skill on real regions: ./run skill FOLDER [--table NAME] [--seeds 0 1 2] [--only REGION ...].

Each folder in FOLDER holds `evidence.tif`, and `deposits.csv` with columns x and y in its CRS.
"""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree
from sklearn.ensemble import RandomForestClassifier

from ..core.estimators import GBDTSVM, Classifier, Ensemble, Stacking
from ..core.evidence.study_area import within
from ..core.raster import Band, Raster, Source
from ..core.raster.combining import combine
from ..core.raster.lazy import has_data
from ..core.runtime import cluster, progress
from ..core.runtime.files import scratch
from ..core.runtime.ranks import rank_among
from ..core.targets.ranking import rank_targets
from ..core.targets.rules import TargetRules
from ..core.training.cell_table import LEAST_DEPOSITS
from ..core.training.folds import block_folds
from ..core.training.options import Options
from ..core.validation.study import Study, study
from ..core.vector import Layer, point_layer

Row = dict[str, tuple[float, ...]]  # a region's figures, by column


class Region:
    def __init__(self, folder: Path) -> None:
        evidence = combine([Source(folder / "evidence.tif")])
        self.grid, self.bands, self.values = evidence.grid, evidence.bands, evidence.to_array()
        self.cells = np.flatnonzero(has_data(self.values))
        xy = np.loadtxt(folder / "deposits.csv", delimiter=",", skiprows=1)
        self.deposit = np.isin(self.cells, self.grid.locate(self.grid.to_metres(xy)))
        self.xy = self.grid.positions(self.cells)

    def layer(self, known: np.ndarray) -> Layer:
        return point_layer("deposits", self.grid.to_crs(self.xy[known]), self.grid.crs)

    def misplaced(self, seed: int) -> np.ndarray:
        """The evidence slid by a quarter to three quarters of the grid, and wrapped round."""
        outside = ~has_data(self.values)
        rows, columns = ndimage.distance_transform_edt(outside, return_indices=True)[1]
        shift = np.random.default_rng(seed).uniform(0.25, 0.75, 2) * outside.shape
        slid = np.roll(self.values[:, rows, columns], tuple(shift.astype(int)), (1, 2))
        return np.where(outside, np.float32("nan"), slid)

    def mapped(
        self, model: Classifier, values: np.ndarray, known: np.ndarray, seed: int
    ) -> np.ndarray:
        evidence, options = (
            Raster.from_array(values, self.grid, self.bands),
            Options(folds=0, seed=seed),
        )
        with scratch() as folder:
            result = study(evidence, self.layer(known), model, options, folder, False)
            return result.model.probability(result.features).to_array().ravel()[self.cells]

    def validated(self, model: Classifier, seed: int, full: bool = False) -> Study:
        evidence = Raster.from_array(self.values, self.grid, self.bands)
        with scratch() as folder:
            return study(
                evidence, self.layer(self.deposit), model, Options(seed=seed), folder, full
            )

    def forest(self, known: np.ndarray, seed: int) -> np.ndarray:
        """What most papers and tools do: a forest, on the deposits and as many random cells."""
        table = self.values.reshape(len(self.values), -1)[:, self.cells].T
        table = np.where(np.isnan(table), np.nanmedian(table, axis=0), table)
        others = np.random.default_rng(seed).choice(np.flatnonzero(~known), known.sum(), False)
        rows = np.r_[np.flatnonzero(known), others]
        forest = RandomForestClassifier(random_state=seed).fit(table[rows], known[rows])
        return forest.predict_proba(table)[:, 1]

    def in_targets(self, scores: np.ndarray, known: np.ndarray, rules: TargetRules) -> np.ndarray:
        """Which cells lie in the targets that these scores give."""
        values = np.full(self.grid.whole.shape, np.nan, np.float32)
        values.flat[self.cells] = scores
        raster = Raster.from_array(values, self.grid, [Band("Score")])
        targets = rank_targets(raster, rules, self.layer(known)).layer
        return within(self.grid, targets).inside(self.grid.whole).ravel()[self.cells]


def _hidings(region: Region, seed: int, near: bool) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The hidden cells, and the deposits that may be learned from."""
    rng = np.random.default_rng(seed)
    if near:
        thirds = rng.integers(3, size=len(region.cells))
        yield from ((thirds == third, region.deposit & (thirds != third)) for third in range(3))
        return
    side = np.sqrt(len(region.cells)) * region.grid.cell_size / 7
    folds = block_folds(region.xy, region.deposit, side, 0.25, 5, rng)
    for fold in range(folds.count):
        yield folds.fold == fold, region.deposit & folds.training(fold)


def hidden_deposits(region: Region, seeds: list[int], near: bool = False) -> Row:
    """The share of hidden deposits in the default targets, and in the hidden ground's best 10%."""
    outcomes: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    rules = TargetRules(min_distance=0 if near else None)
    for seed in seeds:
        for hidden, known in _hidings(region, seed, near):
            if known.sum() < LEAST_DEPOSITS:  # no model can be made, so no method is scored
                continue
            maps = {
                "Ensemble": region.mapped(Ensemble(near), region.values, known, seed),
                "Forest": region.forest(known, seed),
                "Nearness": -cKDTree(region.xy[known]).query(region.xy)[0],
                "Decoy": region.mapped(Ensemble(near), region.misplaced(seed), known, seed),
            }
            sought = region.deposit & hidden
            for name, scores in maps.items():
                best = rank_among(scores[sought], scores[hidden]) > 0.9
                outcomes[name] += zip(region.in_targets(scores, known, rules)[sought], best)
    return {name: tuple(np.mean(pairs, axis=0)) for name, pairs in outcomes.items()}


def own_reports(region: Region, seeds: list[int]) -> Row:
    """What the ensemble's report says, under each seed."""
    studies = [region.validated(Ensemble(), seed) for seed in seeds]
    print(*(result.verdict.level for result in studies), flush=True)
    return {
        "Capture": tuple(s.skill.capture10 for s in studies if s.skill),
        "AUC": tuple(s.skill.auc for s in studies if s.skill),
        "p": tuple(s.validation.p_value for s in studies if s.validation),
    }


def papers(region: Region, seeds: list[int]) -> Row:
    """The papers' ten models: the AUC on hidden ground, and by the papers' own test."""
    row: Row = {}
    for model in (Stacking(), GBDTSVM()):
        result = region.validated(model, seeds[0], full=True)
        assert result.validation and result.split
        for name, skill in result.validation.models.items():
            title = f"{name} (swarm)" if name in row else name  # both papers have an SVM
            row[title] = skill.auc, result.split.metrics(name)["auc"]
    return row


TABLES: dict[str, Callable[[Region, list[int]], Row]] = {
    "new": hidden_deposits,
    "near": lambda region, seeds: hidden_deposits(region, seeds, near=True),
    "reports": own_reports,
    "papers": papers,
}


def _print(title: str, figures: np.ndarray, digits: int = 2) -> None:
    cells = (" / ".join(f"{value:.{digits}f}" for value in cell) for cell in figures)
    print(f"| {title} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--table", choices=TABLES, default="new")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--only", nargs="+", help="these regions")
    options = parser.parse_args()
    names = options.only or sorted(p.parent.name for p in options.folder.glob("*/evidence.tif"))
    rows: list[np.ndarray] = []
    with cluster.serial_blas, progress.reporting(progress.Feedback()):
        for name in names:
            row = TABLES[options.table](Region(options.folder / name), options.seeds)
            if not rows:
                print(f"| Region | {' | '.join(row)} |\n{'|---' * (len(row) + 1)}|")
            rows.append(np.array(list(row.values())))
            _print(f"`{name}`", rows[-1])
    _print("Mean", np.mean(rows, axis=0), 3)


if __name__ == "__main__":
    main()
