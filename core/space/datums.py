"""The datum transformations that a user has chosen in place of PROJ's default ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Operation(NamedTuple):
    """From one CRS to another by a PROJ `pipeline` that takes east first; if empty, the default."""

    source: str
    target: str
    pipeline: str = ""

    def reversed(self) -> Operation:
        """The way back.

        >>> there = Operation("a", "b", "+proj=pipeline +step +inv +proj=utm +step +proj=cart")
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
        return Operation(self.target, self.source, " ".join(words))


class Choices(NamedTuple):
    """A project's datum transformations."""

    operations: tuple[Operation, ...]
    canvas: str = ""  # the CRS in which the user sees the layers line up

    def route(
        self, source: str, target: str, same_datum: Callable[[str, str], bool]
    ) -> list[Operation]:
        """A choice holds for every CRS on its two datums, since a grid may be in any of them."""
        both_ways = [way for chosen in self.operations for way in (chosen, chosen.reversed())]

        def between(start: str, end: str) -> list[Operation]:
            fitting = [
                way
                for way in both_ways
                if same_datum(way.source, start) and same_datum(way.target, end)
            ]
            if not fitting or same_datum(start, end):
                return [Operation(start, end)]
            # One that was chosen for these very CRSs comes first.
            way = max(fitting, key=lambda way: (way.source == start) + (way.target == end))
            return [Operation(start, way.source), way, Operation(way.target, end)]

        direct = between(source, target)
        if len(direct) > 1 or not self.canvas or same_datum(source, target):
            return direct
        through_canvas = between(source, self.canvas) + between(self.canvas, target)
        return through_canvas if any(leg.pipeline for leg in through_canvas) else direct


chosen: ContextVar[Choices | None] = ContextVar("chosen", default=None)


@contextmanager
def choosing(choices: Choices) -> Iterator[None]:
    """Convert all coordinates inside the block by these choices."""
    token = chosen.set(choices)
    try:
        yield
    finally:
        chosen.reset(token)
