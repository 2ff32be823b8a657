"""Score a finished map, from any tool, against deposits."""

from __future__ import annotations

import numpy as np

from ..ranks import rank_among
from ..raster import Raster
from ..sampling.ground import Ground
from ..vector import Layer
from .folds import block_side, blocks
from .skill import Skill

_CELLS = 1_000_000


def score_map(scores: Raster, deposits: Layer) -> tuple[Ground, Skill]:
    """Higher values must mean better ground."""
    ground = Ground.sample(scores, deposits, cells=_CELLS)
    return ground, score_ground(ground, ground.training, ground.values[:, 0])


def score_ground(ground: Ground, where: np.ndarray, scores: np.ndarray) -> Skill:
    """Rank the deposits among the rows `where`, given those rows' scores."""
    xy, deposit = ground.xy[where], ground.deposit[where]
    block = blocks(xy, block_side(xy, deposit), np.random.default_rng(0))[1]
    cells = ground.drawn[where] if ground.drawn[where].any() else deposit
    return Skill(rank_among(scores[deposit], scores[cells]), block[deposit])
