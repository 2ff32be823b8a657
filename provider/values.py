"""An algorithm's numbers, texts and choices."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any, TypeVar

import numpy as np
from qgis import core as q

from ..core.errors import UserError
from ..core.runtime.text import split_names, tr
from ..core.space.crs import is_geographic
from ..core.space.grid import Grid
from .layers.features import crs_text
from .layers.snapshot import Snapshot, raw_value

_Value = TypeVar("_Value")


def needed(value: _Value | None, name: str) -> _Value:
    if value is None:
        raise UserError(tr("{name} is needed, but was not given.").format(name=name))
    return value


class Values:
    """A reader whose name begins with `optional` gives None for what is not given.

    The others refuse that, unless there is a default, or an empty list or text will do.
    """

    def __init__(
        self,
        algorithm: q.QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: q.QgsProcessingContext,
        snapshot: Snapshot,
    ) -> None:
        self.algorithm, self.parameters, self.context = algorithm, parameters, context
        self.snapshot = snapshot
        self._cleanup = ExitStack()  # ends with the run

    def _as(self, kind: str, name: str) -> Any:
        return getattr(self.algorithm, f"parameterAs{kind}")(self.parameters, name, self.context)

    def _raw(self, name: str) -> Any:
        return raw_value(self.parameters, name, self.context)

    def given(self, name: str) -> bool:
        return self._raw(name) is not None

    def optional_number(self, name: str) -> float | None:
        if not self.given(name):
            return self.algorithm.parameterDefinition(name).defaultValue()
        value = self._as("Double", name)
        if not math.isfinite(value):
            raise UserError(tr("{name} must be a number.").format(name=name))
        return value

    def optional_integer(self, name: str) -> int | None:
        value = self.optional_number(name)
        return None if value is None else round(value)

    def number(self, name: str) -> float:
        return needed(self.optional_number(name), name)

    def integer(self, name: str) -> int:
        return needed(self.optional_integer(name), name)

    def switch(self, name: str) -> bool:
        if not self.given(name):
            return bool(self.algorithm.parameterDefinition(name).defaultValue())
        word = self._raw(name)  # QGIS would read "no" as true
        return str(word).lower() not in ("no", "off") and self._as("Boolean", name)

    def choice(self, name: str) -> int:
        return self._as("Enum", name)

    def choices(self, name: str) -> list[int]:
        return self._as("Enums", name)

    def text(self, name: str) -> str:
        return self._as("String", name).strip()

    def file(self, name: str) -> str:
        return self._as("File", name)

    def crs(self, name: str) -> str:
        return crs_text(self.snapshot.systems[name])

    def extent(self, name: str) -> tuple[np.ndarray, str]:
        """Points all over the rectangle, and their CRS."""
        box, crs = self.snapshot.extents[name], self.crs(name)
        west, width = box.xMinimum(), box.width()
        # QGIS would read "179,-179,…" as the long way round.
        typed = re.match(r"\s*[\d.]+\s*,\s*-", str(self._raw(name)))
        if typed and is_geographic(crs) and width > 180:
            west, width = box.xMaximum(), 360 - width
        grid = Grid("", west, box.yMaximum(), width, box.height(), 1, 1)
        return grid.lattice(grid.whole), crs

    def matrix(self, name: str, width: int) -> list[list[str]]:
        """Its rows that are not empty."""
        raw = self._raw(name)
        nested = isinstance(raw, list) and isinstance(raw[0], list)
        flat = (
            [cell for row in raw for cell in [*row, *[""] * (width - len(row))]]
            if nested
            else self._as("Matrix", name)
        )
        cells = ["" if cell is None or cell == q.NULL else str(cell).strip() for cell in flat]
        cells += [""] * (-len(cells) % width)
        return [
            row for start in range(0, len(cells), width) if any(row := cells[start : start + width])
        ]

    def texts(self, name: str) -> list[str]:
        """A list as it is; or the one text, not yet split at its commas."""
        raw = self._raw(name)
        items = map(str, raw) if isinstance(raw, (list, tuple)) else [self.text(name)]
        return [item for item in items if item.strip()]

    def names(self, name: str, whole: Sequence[str] = ()) -> list[str]:
        """A list, or text with commas or semicolons. Names in `whole` may hold commas."""
        return split_names(self.texts(name), whole)
