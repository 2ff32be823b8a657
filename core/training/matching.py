"""Match new evidence to the bands that a model was trained on."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..errors import UserError
from ..raster import Band, Raster, Source, select
from ..raster.codes import LARGEST_EXACT
from ..raster.combining import combine
from ..runtime import progress
from ..runtime.text import tr
from ..space.grid import Grid, Window
from ..tables.units import in_ppm

_LOADING_TOLERANCE = 0.01
_UNSEEN_CODE = -(2.0**24)  # of a category that the model never saw


def matched(bands: Sequence[Band], sources: Sequence[Source], grid: Grid | None = None) -> Raster:
    """The evidence with the model's bands, in its order and with its category codes."""
    names = [band.name for band in bands]
    _require_each_once(names, sources)
    used = [source for source in sources if set(_offered_names(source)) & set(names)]
    evidence = combine([_described_as_trained(source, bands) for source in used], grid)
    evidence = select(evidence, [evidence.names.index(name) for name in names])
    for trained, given in zip(bands, evidence.bands):
        _check_loadings(trained, given)
        _check_unit(trained, given)
    recodings = {
        index: _recoding(trained, given)
        for index, (trained, given) in enumerate(zip(bands, evidence.bands))
        if trained.categories or given.categories
    }

    def read(window: Window) -> np.ndarray:
        values = evidence.read(window)
        for index, recoding in recodings.items():
            known = ~np.isnan(values[index])
            codes, which = np.unique(values[index][known], return_inverse=True)
            recoded = np.array([recoding.get(code, code) for code in codes.tolist()])
            values[index][known] = recoded[which]
        return values

    return Raster(evidence.grid, tuple(map(_with_origin, bands, evidence.bands)), read)


def _with_origin(trained: Band, given: Band) -> Band:
    """The model's band, with what the given one knows of how it was made."""
    return replace(
        trained, sites=given.sites, lineage=given.lineage, title=given.title, element=given.element
    )


def _offered_names(source: Source) -> list[str]:
    """A band answers to its own name, and to that name followed by its file's."""
    return [name for b in source.bands for name in (b.name, f"{b.name} ({source.name})")]


def _require_each_once(names: Sequence[str], sources: Sequence[Source]) -> None:
    offered = [name for source in sources for name in _offered_names(source)]
    for name in names:
        if name not in offered:
            message = tr("The model needs a band called “{name}”. It was trained on: {names}.")
            raise UserError(message.format(name=name, names=", ".join(names)))
        if offered.count(name) > 1:
            message = tr(
                "Several bands are called “{name}”, so the model cannot tell which is meant."
            )
            raise UserError(message.format(name=name))


def _described_as_trained(source: Source, bands: Sequence[Band]) -> Source:
    """Under the model's names, and categorical where the model's bands are."""
    by_name = {band.name: band for band in bands}
    described = []
    for band in source.bands:
        trained = by_name.get(f"{band.name} ({source.name})") or by_name.get(band.name)
        name = trained.name if trained else f"{band.name} "  # so that it cannot clash with them
        categories = (band.categories or {}) if trained and trained.categorical else None
        described.append(replace(band, name=name, categories=categories))
    return source.described_as(described)


def _check_unit(trained: Band, given: Band) -> None:
    sizes = {in_ppm(band.unit) for band in (trained, given)}
    if all(sizes) and len(sizes) > 1:
        message = tr("“{name}” is in {unit}, but the model learned it in {trained}.")
        raise UserError(message.format(name=trained.name, unit=given.unit, trained=trained.unit))


def _check_loadings(trained: Band, given: Band) -> None:
    names = trained.loadings.keys() | given.loadings.keys()
    changes = [abs(trained.loadings.get(name, 0) - given.loadings.get(name, 0)) for name in names]
    if any(change > _LOADING_TOLERANCE for change in changes):
        message = tr(
            "“{name}” was made with other loadings than the model's, so it measures something "
            "else. Train on the elements themselves, or compute the components once over both "
            "areas."
        )
        raise UserError(message.format(name=trained.name))


def _recoding(trained: Band, given: Band) -> dict[int, float]:
    """The model's code for each named code of the evidence. Unnamed codes stay as they are."""
    old, new = trained.categories or {}, given.categories or {}
    if old and not new:
        message = tr("“{name}” has category names in only one of the model and the evidence.")
        raise UserError(message.format(name=trained.name))
    if not old:  # it was trained on bare codes; those too large for a band are now in the names
        large = {code: re.search(r"(?:^|\()(\d+)\)?$", name) for code, name in new.items()}
        renumbered = any(found and int(found[1]) > LARGEST_EXACT for found in large.values())
        return {code: int(found[1]) for code, found in large.items() if found and renumbered}
    by_name = {name: code for code, name in old.items()}
    if unseen := [name for name in dict.fromkeys(new.values()) if name not in by_name]:
        message = tr("“{name}” has categories that the model never saw: {names}.")
        progress.note(message.format(name=trained.name, names=", ".join(unseen[:20])), warning=True)
    # Several codes may share a name, so a code that keeps its name keeps its meaning.
    named = {
        code: code if old.get(code) == name else by_name.get(name, _UNSEEN_CODE)
        for code, name in new.items()
    }
    return {**dict.fromkeys(old, _UNSEEN_CODE), **named}
