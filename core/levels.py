"""How far a map can be trusted. Files hold the plain word, or "" for a map that was not tested."""

from enum import Enum


class Level(str, Enum):
    """A verdict's level, worst first. It equals, prints and is saved as its plain word.

    >>> Level.CAUTION, Level.CAUTION == "caution", f"{Level.BAD}"
    ('caution', True, 'bad')
    """

    BAD = "bad"
    CAUTION = "caution"
    GOOD = "good"

    # An enum would print as "Level.BAD", and how it formats differs between Python's versions.
    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return repr(self.value)

    def __format__(self, spec: str) -> str:
        return format(self.value, spec)
