"""A trained model, and the rasters that it makes from evidence."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial import cKDTree

from ..estimators.base import Classifier
from ..estimators.encoding import Encoder
from ..estimators.svm import Bands
from ..raster import Band, Kind, Raster
from ..raster.lazy import has_data
from ..raster.sample_sites import SampleSites
from ..runtime import parallel, progress
from ..runtime.cluster import offload
from ..space.grid import Grid, Window, carried
from ..vector import Layer
from ..vector.sites import deposit_points
from .context import Context
from .fitting import Training, train
from .folds import Dealer
from .non_deposits import BACKGROUND, DEPOSIT

_REFERENCE_CELLS = 1000
_REFITS = 5
_BATCH = 2048


@dataclass(frozen=True)
class Features:
    """How evidence becomes the estimator's columns: the bands, their context, then a position."""

    bands: tuple[Band, ...]
    grid: Grid  # that the model was trained on
    context: Context | None
    positions: bool
    deposits: np.ndarray | None = None  # in its metres, if their own samples may be in a band

    @property
    def column_bands(self) -> np.ndarray:
        """The band behind each column; -1 for a position."""
        layers = self.context.layers if self.context else 1
        return np.r_[np.tile(np.arange(len(self.bands)), layers), [-1, -1] * self.positions].astype(
            int
        )

    def known_deposits(self, grid: Grid, more: Layer | None = None) -> np.ndarray:
        """In that grid's metres: where samples are set aside, with any `more` that are known."""
        own = np.zeros((0, 2)) if self.deposits is None else carried(self.deposits, self.grid, grid)
        others = deposit_points(more, grid)
        return np.r_[own, others[cKDTree(own).query(others)[0] > 1]]  # each only once

    def of(self, evidence: Raster, folder: Path) -> Raster:
        """`folder` is scratch space, needed for as long as the result is read."""
        grid = evidence.grid
        features = self.context.features(evidence, folder) if self.context else evidence
        if not self.positions:
            return features

        def read(window: Window) -> np.ndarray:
            values, metres = features.read(window), carried(grid.centres(window), grid, self.grid)
            known = has_data(values[: len(self.bands)])
            positions = np.where(known, metres.T.reshape(2, *window.shape), np.nan)
            return np.concatenate([values, positions], dtype=np.float32)

        return Raster(features.grid, (*features.bands, Band("east"), Band("south")), read)


@dataclass(frozen=True)
class Model:
    estimator: Classifier
    features: Features
    training: Training
    plan: dict[str, Any] | None = None  # how `map` built its evidence
    verdict: str = ""  # the level that validation gave it

    def refitted(self, **parameters: object) -> Model:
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
        return features.mapped(partial(offload, _every, self.estimator), bands)

    @cached_property
    def learned(self) -> SampleSites:
        """Where its deposits are."""
        return SampleSites.at(self.training.xy[self.training.labels == DEPOSIT], self.features.grid)

    def _band(self, name: str, model: str) -> Band:
        free = self.estimator.untuned().free_classes
        return Band(name, Kind.PROBABILITY, model, learned=self.learned, free_classes=free)

    def refits(self) -> list[Classifier]:
        """The estimator trained with each spatial fold left out in turn."""
        return self._refits

    @cached_property
    def _refits(self) -> list[Classifier]:
        deposit, rest = self.training.labels == DEPOSIT, np.unique(self.training.labels)
        folds = Dealer(self.training.xy, deposit, self.features.grid.cell_size, _REFITS).deal(0)
        parts = [folds.fold != fold for fold in range(folds.count)] if folds else []
        parts = [part for part in parts if len(np.unique(self.training.labels[part])) == len(rest)]
        if len(parts) < 2:  # one cluster: leave out every third row instead
            parts = [np.arange(len(deposit)) % 3 != fold for fold in range(3)]
        untuned = self.estimator.untuned()
        with progress.stage(0, 0):
            return list(parallel.each(lambda part: train(untuned, self.training.only(part)), parts))

    def spread(self, features: Raster) -> Raster:
        """The standard deviation of the refits' maps."""
        measure = partial(offload, _spread, self.refits())
        return features.mapped(measure, [Band("Spread", Kind.SPREAD)])

    def novelty(self, evidence: Raster) -> Raster:
        return evidence.mapped(partial(offload, self.novelty_of), [Band("Novelty", Kind.NOVELTY)])

    @cached_property
    def novelty_of(self) -> Callable[[np.ndarray], np.ndarray]:
        """From rows of bands to their distance from the most similar training cell, over
        standardised bands. 95% of the training ground is within 1."""
        ground = self.training.background[:, : len(self.features.bands)]
        # Matching by effort draws some cells twice, and a cell is no match for itself.
        places = self.training.xy[self.training.labels == BACKGROUND]
        ground = ground[np.sort(np.unique(places, axis=0, return_index=True)[1])]
        encoder = Encoder.fit(ground, ground[:0], self.estimator.categorical)
        reference, others = np.array_split(encoder(ground[: 2 * _REFERENCE_CELLS]), 2)
        closeness = Bands().against(reference)
        unit = np.quantile(_nearest(closeness, others if len(others) else reference), 0.95)
        return partial(_novelty, encoder, closeness, max(unit, 0.05))


def _every(estimator: Classifier, table: np.ndarray) -> np.ndarray:
    return np.column_stack(list(estimator.compare(table).values()))


def _spread(members: list[Classifier], table: np.ndarray) -> np.ndarray:
    return np.std([member.probability(table) for member in members], axis=0)


def _novelty(
    encoder: Encoder, closeness: Callable[[np.ndarray], np.ndarray], unit: float, table: np.ndarray
) -> np.ndarray:
    return _nearest(closeness, encoder(table)) / unit


def _nearest(closeness: Callable[[np.ndarray], np.ndarray], X: np.ndarray) -> np.ndarray:
    nearest = [
        closeness(X[start : start + _BATCH]).max(axis=1) for start in range(0, len(X), _BATCH)
    ]
    return np.sqrt(np.maximum(-np.concatenate(nearest), 0))
