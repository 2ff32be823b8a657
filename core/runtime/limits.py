"""The largest inputs accepted. Each is checked before memory is spent on it."""

from ..errors import UserError
from .text import tr

CELLS = 2_000_000_000
BANDS = 500
VALUES_IN_MEMORY = 500_000_000  # of a raster that is needed whole
CATEGORIES = 10_000
FEATURES = 10_000_000  # samples, or other features, in one layer or table
DEPOSITS = 20_000
CLASSES = 8  # of a concentration–area plot
FOLDS = 20
DRAWS = 50  # of non-deposits
WINDOW = 1001  # cells along the side of a moving window
TABLE_BYTES = 2**31
MODEL_BYTES = 2**30  # a saved model, unpacked


def enforce(count: float, limit: int, what: str) -> None:
    if count > limit:
        message = tr("{what}: {count:,.0f} is more than the limit of {limit:,}.")
        raise UserError(message.format(what=what, count=count, limit=limit))
