"""A regular sample of many rows, where a look at some will do."""

from __future__ import annotations

from typing import Any, TypeVar

Rows = TypeVar("Rows", bound=Any)


def thinned(rows: Rows, most: int) -> Rows:
    """Every nth row, so that no more than `most` are left.

    >>> thinned(list(range(10)), 4)
    [0, 3, 6, 9]
    """
    return rows[:: len(rows) // most + 1]
