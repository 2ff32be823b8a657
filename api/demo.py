"""The synthetic district to practise on."""

from __future__ import annotations

from ..core.demo import district


def make_demo(seed: int = 0) -> district.Demo:
    """A synthetic gold district: its `layers` by name, its `magnetics` and its `dem`.

    Parameters
    ----------
    seed
        The same seed gives the same district.

    Examples
    --------
    >>> make_demo().layers["deposits"].count
    70
    """
    return district.make_demo(seed)
