"""A trained model, and the rasters that it makes from evidence."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial import cKDTree

from ..estimators.base import Classifier
from ..estimators.encoding import Encoder
from ..estimators.svm import ColumnSpace
from ..estimators.tuning import Scorer
from ..raster import Band, Kind, Raster
from ..raster.lazy import has_data
from ..raster.sample_sites import SampleSites
from ..runtime import parallel, progress
from ..runtime.cluster import offload
from ..space.grid import Grid, Window, carried
from ..vector import Layer
from ..vector.sites import Footprints
from .context import Context
from .fitting import BACKGROUND, DEPOSIT, TrainingCells, train
from .folds import BlockKFold

_REFERENCE_CELLS = 1000
_REFITS = 5
_BATCH_ROWS = 2048


@dataclass(frozen=True)
class FeatureRecipe:
    """How evidence becomes the estimator's columns: the bands, their context, then a position."""

    bands: tuple[Band, ...]
    grid: Grid  # that the model was trained on
    context: Context | None
    positions: bool
    deposits: Footprints | None = None  # in its metres, if their own samples may be in a band

    @property
    def column_bands(self) -> np.ndarray:
        """The band behind each column; -1 for a position."""
        layers = self.context.layers if self.context else 1
        bands = np.tile(np.arange(len(self.bands)), layers)
        return np.r_[bands, -1, -1] if self.positions else bands

    def known_deposits(self, grid: Grid, more: Layer | None = None) -> Footprints:
        """In that grid's metres: where samples are set aside, with any `more` that are known."""
        own = (self.deposits or Footprints()).carried(self.grid, grid)
        others = Footprints.of(more, grid)
        is_new = cKDTree(own.xy).query(others.xy)[0] > 1  # metre
        return Footprints(np.r_[own.xy, others.xy[is_new]], np.r_[own.radii, others.radii[is_new]])

    def of(self, evidence: Raster, folder: Path) -> Raster:
        """`folder` is scratch space, needed for as long as the result is read."""
        grid = evidence.grid
        features = self.context.features(evidence, folder) if self.context else evidence
        if not self.positions:
            return features

        def read(window: Window) -> np.ndarray:
            values = features.read(window)
            metres = carried(grid.centres(window), grid, self.grid)
            known = has_data(values[: len(self.bands)])
            positions = np.where(known, metres.T.reshape(2, *window.shape), np.nan)
            return np.concatenate([values, positions], dtype=np.float32)

        return Raster(features.grid, (*features.bands, Band("east"), Band("south")), read)


@dataclass(frozen=True)
class TrainedModel:
    """A fitted estimator, with all that is needed to apply it, refit it and save it."""

    estimator: Classifier
    features: FeatureRecipe
    training: TrainingCells
    plan: dict[str, Any] | None = None  # how `map` built its evidence
    verdict: str = ""  # the level that validation gave it
    _refits: list[Classifier] = field(default_factory=list, init=False, repr=False, compare=False)

    def refitted(self, **parameters: object) -> TrainedModel:
        """Trained again on the same rows, with other parameters."""
        estimator = self.estimator.untuned().configured(**parameters)
        return replace(self, estimator=train(estimator, self.training))

    def probability(self, features: Raster) -> Raster:
        band = self._band("Probability", self.estimator.name)
        return features.mapped(partial(offload, self.estimator.probability), [band])

    def every_probability(self, features: Raster) -> Raster:
        """A band for each model compared."""
        names = self.estimator.compare(self.training.table[:1])
        bands = [self._band(name, name) for name in names]
        return features.mapped(partial(offload, _each_probability, self.estimator), bands)

    @cached_property
    def learned(self) -> SampleSites:
        """Where its deposits are."""
        return SampleSites.at(self.training.xy[self.training.labels == DEPOSIT], self.features.grid)

    def _band(self, name: str, model: str) -> Band:
        free = self.estimator.free_classes
        return Band(name, Kind.PROBABILITY, model, learned=self.learned, free_classes=free)

    def refits(self) -> list[Classifier]:
        """The estimator trained with each spatial fold left out in turn. It is done only once."""
        if self._refits:
            return self._refits
        untuned = self.estimator.untuned()
        parts = _without_each_fold(self.training, self.features.grid.cell_size)
        with progress.stage(0, 0):
            refits = list(
                parallel.each(lambda part: train(untuned, self.training.only(part)), parts)
            )
        self._refits[:] = refits
        return refits

    def spread(self, features: Raster) -> Raster:
        """The standard deviation of the refits' maps."""
        measure = partial(offload, _spread, self.refits())
        return features.mapped(measure, [Band("Spread", Kind.SPREAD)])

    def novelty(self, evidence: Raster) -> Raster:
        return evidence.mapped(partial(offload, self.novelty_of), [Band("Novelty", Kind.NOVELTY)])

    @cached_property
    def novelty_of(self) -> Scorer:
        """From rows of bands to their distance from the most similar training cell, over
        standardised bands. 95% of the training ground is within 1."""
        ground = self.training.background[:, : len(self.features.bands)]
        # Matching by effort draws some cells twice, and a cell is no match for itself.
        places = self.training.xy[self.training.labels == BACKGROUND]
        _, firsts = np.unique(places, axis=0, return_index=True)
        ground = ground[np.sort(firsts)]
        encoder = Encoder.fit(ground, ground[:0], self.estimator.categorical)
        reference, others = np.array_split(encoder(ground[: 2 * _REFERENCE_CELLS]), 2)
        closeness = ColumnSpace().against(reference)
        unit = np.quantile(_nearest(closeness, others if len(others) else reference), 0.95)
        return partial(_novelty, encoder, closeness, max(unit, 0.05))


def _without_each_fold(training: TrainingCells, cell_size: float) -> list[np.ndarray]:
    """Masks of the rows, each of which keeps every kind of label."""
    labels = training.labels
    folds = BlockKFold(training.xy, labels == DEPOSIT, cell_size, _REFITS).split(seed=0)
    parts = [folds.fold != fold for fold in range(folds.count)] if folds else []
    parts = [part for part in parts if set(labels[part]) == set(labels)]
    if len(parts) < 2:  # one cluster: leave out every third row instead
        return [np.arange(len(labels)) % 3 != fold for fold in range(3)]
    return parts


# These are functions, not closures, so that they can be sent to a cluster.
def _each_probability(estimator: Classifier, table: np.ndarray) -> np.ndarray:
    return np.column_stack(list(estimator.compare(table).values()))


def _spread(members: list[Classifier], table: np.ndarray) -> np.ndarray:
    return np.std([member.probability(table) for member in members], axis=0)


def _novelty(encoder: Encoder, closeness: Scorer, unit: float, table: np.ndarray) -> np.ndarray:
    return _nearest(closeness, encoder(table)) / unit


def _nearest(closeness: Scorer, X: np.ndarray) -> np.ndarray:
    """Each row's distance to the nearest reference cell."""
    batches = (X[start : start + _BATCH_ROWS] for start in range(0, len(X), _BATCH_ROWS))
    squares = -np.concatenate([closeness(batch).max(axis=1) for batch in batches])
    return np.sqrt(np.maximum(squares, 0))
