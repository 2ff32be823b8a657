"""The datum transformations that a user has chosen in place of PROJ's default ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class CoordinateOperation(NamedTuple):
    """From one CRS to another by a PROJ `pipeline` that takes east first; if empty, the default."""

    source: str
    target: str
    pipeline: str = ""

    def reversed(self) -> CoordinateOperation:
        """The way back.

        >>> steps = "+proj=pipeline +step +inv +proj=utm +step +proj=cart"
        >>> there = CoordinateOperation("a", "b", steps)
        >>> there.reversed().pipeline
        '+proj=pipeline +step +inv +proj=cart +step +proj=utm'
        """
        head, *steps = self.pipeline.split("+step")
        if not steps:
            head, steps = "+proj=pipeline", [head]
        words = head.split()
        for step in map(str.split, reversed(steps)):
            words += ["+step"] if "+inv" in step else ["+step", "+inv"]
            words += [word for word in step if word != "+inv"]
        return CoordinateOperation(self.target, self.source, " ".join(words))


class DatumChoices(NamedTuple):
    """A project's datum transformations."""

    operations: tuple[CoordinateOperation, ...]
    canvas: str = ""  # the CRS in which the user sees the layers line up

    def route(
        self, source: str, target: str, same_datum: Callable[[str, str], bool]
    ) -> list[CoordinateOperation]:
        """A choice holds for every CRS on its two datums, since a grid may be in any of them."""
        both_ways = [way for chosen in self.operations for way in (chosen, chosen.reversed())]

        def between(start: str, end: str) -> list[CoordinateOperation]:
            fitting = [
                way
                for way in both_ways
                if same_datum(way.source, start) and same_datum(way.target, end)
            ]
            if not fitting or same_datum(start, end):
                return [CoordinateOperation(start, end)]
            # One that was chosen for these very CRSs comes first.
            way = max(fitting, key=lambda way: (way.source == start) + (way.target == end))
            return [
                CoordinateOperation(start, way.source),
                way,
                CoordinateOperation(way.target, end),
            ]

        direct = between(source, target)
        if len(direct) > 1 or not self.canvas or same_datum(source, target):
            return direct
        through_canvas = between(source, self.canvas) + between(self.canvas, target)
        return through_canvas if any(leg.pipeline for leg in through_canvas) else direct


chosen: ContextVar[DatumChoices | None] = ContextVar("chosen", default=None)


@contextmanager
def choosing(choices: DatumChoices) -> Iterator[None]:
    """Convert all coordinates inside the block by these choices."""
    token = chosen.set(choices)
    try:
        yield
    finally:
        chosen.reset(token)
