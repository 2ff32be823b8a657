"""Outputs appear whole and together, or not at all."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Union

from .errors import UserError
from .text import tr

AnyPath = Union[str, "os.PathLike[str]"]

# What GDAL and QGIS keep beside a file. Left from an earlier one, they would misdescribe the new.
_STALE_ENDINGS = (".aux.xml", ".ovr", ".msk", ".vat.dbf", "-wal", "-shm")
_STALE_SHAPEFILE_SUFFIXES = (".qix", ".sbn", ".sbx", ".qpj", ".prj")


@contextmanager
def scratch(parent: Path | None = None) -> Iterator[Path]:
    """A folder that is gone after the block."""
    folder = Path(tempfile.mkdtemp(prefix=".prospectivity-", dir=parent))
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def staged(
    outputs: dict[str, AnyPath], inputs: Iterable[AnyPath] = ()
) -> Iterator[dict[str, Path]]:
    """Give a path to write in place of each output; move all into place if the block succeeds.

    Files written beside a staged path, such as its style, move with it.
    """
    targets = {name: Path(os.path.realpath(path)) for name, path in outputs.items()}
    _refuse_overlap(targets.values(), inputs)
    with ExitStack() as folders:
        paths = {}
        for name, target in targets.items():
            with _writing(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                paths[name] = folders.enter_context(scratch(target.parent)) / target.name
                if target.exists():
                    target.open("r+b").close()
        try:
            yield paths
        except OSError as error:
            message = tr("A file could not be read or written: {reason}")
            raise UserError(message.format(reason=error)) from error
        _commit({paths[name]: target for name, target in targets.items()})


def _refuse_overlap(targets: Iterable[Path], inputs: Iterable[AnyPath]) -> None:
    taken = {os.path.normcase(os.path.realpath(path)) for path in inputs}
    for target in targets:
        if os.path.normcase(target) in taken:
            message = tr("“{path}” is also an input or another output. Choose another file name.")
            raise UserError(message.format(path=target))
        taken.add(os.path.normcase(target))


@contextmanager
def _writing(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = tr(
            "“{path}” cannot be written: {reason}. If it is open in QGIS or another program, "
            "close it; or choose another place."
        )
        raise UserError(message.format(path=target, reason=error.strerror)) from error


def _commit(targets: dict[Path, Path]) -> None:
    """Set the earlier files aside and move the new ones in; undo it all if one move fails."""
    moves: list[tuple[Path, Path]] = []
    try:
        for path, target in targets.items():
            written = sorted(path.parent.iterdir())
            if not written:
                continue
            stale = [target.with_name(target.name + ending) for ending in _STALE_ENDINGS]
            if target.suffix.lower() == ".shp":
                stale += [target.with_suffix(suffix) for suffix in _STALE_SHAPEFILE_SUFFIXES]
            earlier = {*stale, *(target.with_name(file.name) for file in written)}
            plan = [
                (old, path.with_name(f"earlier-{old.name}")) for old in earlier if old.is_file()
            ]
            plan += [(file, target.with_name(file.name)) for file in written]
            with _writing(target):
                for source, destination in plan:
                    os.replace(source, destination)
                    moves.append((source, destination))
    except UserError:
        for source, destination in reversed(moves):
            os.replace(destination, source)
        raise
