"""Where to put the targets' numbers on a map, so that none hides another."""

import numpy as np


def spread_out(points: np.ndarray, width: float, size: np.ndarray) -> np.ndarray:
    """A place for a disc near each point, clear of every point and of the other discs.

    They stay within the `size` of the map where there is room.
    """
    # Rings of places around the point, the nearest first.
    turns = np.exp(1j * np.radians(np.arange(-45, 315, 30)))  # from the upper right, clockwise
    steps = np.outer(np.arange(2, 30) * 0.6 * width, turns).ravel()
    offsets = np.column_stack([steps.real, steps.imag])
    taken = points
    for point in points:
        places = point + offsets
        clear = np.linalg.norm(places[:, None] - taken, axis=2).min(axis=1) >= 1.05 * width
        inside = np.all((places >= width / 2) & (places <= size - width / 2), axis=1)
        best = np.argmax(2 * clear + inside)  # being clear counts for more than being inside
        taken = np.vstack([taken, places[best]])
    return taken[len(points) :]
