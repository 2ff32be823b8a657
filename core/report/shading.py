"""Colours on paper. A score is shaded by share of the ground, which means the same on any map."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..runtime.text import tr

_BEST_SHARES = (0.5, 0.25, 0.1, 0.05, 0.01)
# From the poorest ground to the best. Most of a map is pale, so that lines and labels show on it.
_COLOURS = ("#f6f3ea", "#fdf2c5", "#fedd99", "#fdb874", "#f5805c", "#c9376b")
_GREYS = ("#f4f4f4", "#e9e9e9", "#dcdcdc", "#cbcbcb", "#b5b5b5", "#9a9a9a")

FAULT_COLOURS = ("#222222", "#8a4b08", "#1b5e20", "#4a148c")
OUTLINE_COLOURS = ("#2e7d32", "#ad1457", "#6d4c41", "#00695c")
# Pale, so that all that is drawn on the geology shows. No more could be told apart.
UNIT_COLOURS = (
    "#fff6b8", "#bfe3d0", "#f9c9c0", "#c9d9f0", "#e3cdea", "#fbd9a5",
    "#d5e8a8", "#dcc9ac", "#aedde3", "#f7c6e0", "#c2c0e4", "#c5d0b4",
)  # fmt: skip


def target_colour(failed: bool) -> str:
    return "#555555" if failed else "#0077b6"


class Shading(NamedTuple):
    """Classes from the poorest up. A value above `cuts[i]` is in a class above `i`."""

    cuts: list[float]
    colours: list[str]
    labels: list[str]

    @classmethod
    def of(cls, values: np.ndarray, failed: bool = False) -> Shading:
        """From a fair sample of the cells. A map that `failed` its test is grey."""
        values = np.sort(values[~np.isnan(values)])
        colours = _GREYS if failed else _COLOURS
        if not len(values):
            return cls([], [colours[0]], [tr("The rest")])
        classes: dict[float, tuple[str, str]] = {}  # a colour and a label, by the cut
        for share, colour in zip(_BEST_SHARES, colours[1:]):
            cut = values[int((1 - share) * (len(values) - 1))]
            if cut == values[-1]:  # the best value is shared by more ground than this
                cut = values[max(values.searchsorted(cut) - 1, 0)]
            # Where values tie, the class holds another share than the one asked for.
            percent = 100 * (1 - values.searchsorted(cut, "right") / len(values))
            if percent:
                label = tr("Best {percent:g}%").format(percent=float(f"{percent:.2g}"))
                classes[float(cut)] = colour, label
        return cls(
            cuts=list(classes),
            colours=[colours[0], *(colour for colour, _ in classes.values())],
            labels=[tr("The rest"), *(label for _, label in classes.values())],
        )

    def classify(self, values: np.ndarray) -> np.ndarray:
        """Each value's class, from 0; -1 where there is none."""
        return np.where(np.isnan(values), -1, np.searchsorted(self.cuts, values))
