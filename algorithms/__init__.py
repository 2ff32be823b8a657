"""One form for each algorithm: its parameters, its help, and one call to `api`."""

from __future__ import annotations

import importlib
import pkgutil

from ..provider.algorithm import GROUPS, Algorithm


def _find() -> list[type[Algorithm]]:
    """Each file's algorithm is the class whose `key` is the file's name."""
    found: list[type[Algorithm]] = [
        member
        for module in pkgutil.iter_modules(__path__)
        for member in vars(importlib.import_module(f".{module.name}", __name__)).values()
        if isinstance(member, type) and getattr(member, "key", None) == module.name
    ]
    return sorted(found, key=lambda kind: (list(GROUPS).index(kind.section), kind.key != "map"))


ALGORITHMS = _find()
