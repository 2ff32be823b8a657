"""Colours for the canvas and the report alike. Colour-blind readers can follow all but RAINBOW."""

from __future__ import annotations

import numpy as np

# From low to high: matplotlib's viridis and magma (reversed), and ColorBrewer's blue to red.
SEQUENTIAL = ("#440154", "#3b528b", "#21918c", "#5ec962", "#fde725")
HEAT = ("#fcfdbf", "#fe9f6d", "#de4968", "#8c2981", "#3b0f70")
DIVERGING = ("#2166ac", "#92c5de", "#f7f7f7", "#f4a582", "#b2182b")
# Geophysicists read a field from blue through green and red to pink, and its derivative in grey.
RAINBOW = (
    "#1414c8", "#0064ff", "#00c8ff", "#00e6a0", "#32dc32", "#c8f000",
    "#ffd200", "#ff8200", "#ff1e00", "#ff1e96", "#ff9bff",
)  # fmt: skip
GREYS = tuple("#" + f"{level:02x}" * 3 for level in range(5, 256, 25))
# Okabe and Ito's, then Paul Tol's muted set.
DISTINCT = (
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442",
    "#332288", "#ddcc77", "#117733", "#882255", "#44aa99", "#999933", "#aa4499", "#bbbbbb",
)  # fmt: skip
WORMS = ("#56b4e9", "#0072b2", "#e69f00", "#7a0a0a")  # from the lowest height to the highest
TARGET = "#00b4d8"


def ramp(colours: tuple[str, ...], count: int) -> list[str]:
    """`count` colours evenly along a palette.

    >>> ramp(("#000000", "#ff0000"), 3)
    ['#000000', '#800000', '#ff0000']
    """
    channels = np.array([list(bytes.fromhex(colour[1:])) for colour in colours]).T
    places = np.linspace(0, len(colours) - 1, count)
    steps = [np.interp(places, range(len(colours)), channel) for channel in channels]
    return ["#" + bytes(rgb).hex() for rgb in np.round(steps).T.astype(int).tolist()]
