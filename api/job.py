"""What a script's job shares with the toolbox's: guarded outputs, scratch space and notes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..core.runtime import progress
from ..core.runtime.files import AnyPath, scratch, staged
from . import arguments as a

if TYPE_CHECKING:
    from ..core.report.page import Block


class Job(NamedTuple):
    paths: dict[str, Path]  # to write, in place of the outputs
    folder: Path
    files: tuple[str, ...]  # behind its inputs
    notes: list[str]

    def record(self) -> list[Block]:
        """A report's last sections."""
        from ..core.report.sections.shared import record  # matplotlib is slow to load

        return list(record(self.notes, ()))


@contextmanager
def job(outputs: Mapping[str, AnyPath | None], *inputs: object) -> Iterator[Job]:
    """The `outputs` that have a path appear together, and none may replace one of the `inputs`."""
    wanted = {name: a.as_path(path) for name, path in outputs.items() if path}
    files = a.files_in(*inputs)
    with progress.own_notes() as notes, staged(wanted, files) as paths, scratch() as folder:
        yield Job(paths, folder, files, notes)
