"""An algorithm's numbers, texts and choices."""

from __future__ import annotations

import math
import re
from typing import Any, TypeVar

from qgis import core as q

from ..core.errors import UserError
from ..core.runtime.text import split_names, tr
from ..core.space.crs import is_geographic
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

    def _as(self, kind: str, name: str) -> Any:
        return getattr(self.algorithm, f"parameterAs{kind}")(self.parameters, name, self.context)

    def raw(self, name: str) -> Any:
        return raw_value(self.parameters, name, self.context)

    def given(self, name: str) -> bool:
        return self.raw(name) is not None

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
        word = self.raw(name)  # QGIS would read "no" as true
        return str(word).lower() not in ("no", "off") and self._as("Boolean", name)

    def choice(self, name: str) -> int:
        return self._as("Enum", name)

    def choices(self, name: str) -> list[int]:
        return self._as("Enums", name)

    def text(self, name: str) -> str:
        return self._as("String", name).strip()

    def file(self, name: str) -> str:
        return self._as("File", name)

    def output_file(self, name: str) -> str:
        return self._as("FileOutput", name)

    def crs(self, name: str) -> str:
        return crs_text(self.snapshot.systems[name])

    def extent(self, name: str) -> tuple[float, float, float, float]:
        """West, south, east and north. Across the 180th meridian, west is the greater."""
        box = self.snapshot.extents[name]
        west, east = box.xMinimum(), box.xMaximum()
        # QGIS would read "179,-179,…" as the long way round.
        typed_so = re.match(r"\s*[\d.]+\s*,\s*-", str(self.raw(name)))
        if typed_so and is_geographic(self.crs(name)) and east - west > 180:
            west, east = east, west
        return west, box.yMinimum(), east, box.yMaximum()

    def matrix(self, name: str, width: int) -> list[list[str]]:
        """Its rows that are not empty."""
        raw = self.raw(name)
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
        raw = self.raw(name)
        items = map(str, raw) if isinstance(raw, (list, tuple)) else [self.text(name)]
        return [item for item in items if item.strip()]

    def names(self, name: str) -> list[str]:
        """A list, or text with commas or semicolons."""
        return split_names(self.texts(name))
