"""The kinds of geometry that an input may have. This loads no library, so that forms can use it."""

from enum import Enum

POINT, LINE, POLYGON = 0, 1, 2  # their dimensions


class Expected(Enum):
    """What a layer is expected to hold. The values are the dimensions of its geometries."""

    POINTS = (POINT,)  # such as samples
    SITES = (POINT, POLYGON)  # such as deposits
    LINES = (LINE,)
    POINTS_OR_LINES = (POINT, LINE)
    POLYGONS = (POLYGON,)
    ANY = (POINT, LINE, POLYGON)

    @property
    def takes_tables(self) -> bool:
        """Whether a table with coordinates will do, as points."""
        return self in (Expected.POINTS, Expected.SITES)
