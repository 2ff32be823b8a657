"""One job: outputs that appear together or not at all, scratch space, and the record of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..core.levels import Level
from ..core.runtime import progress
from ..core.runtime.files import AnyPath, scratch, staged
from .arguments import as_path
from .tracing import files_in

if TYPE_CHECKING:
    from ..core.report.page import Block
    from ..core.validation.verdict import Verdict


class Job(NamedTuple):
    paths: dict[str, Path]  # to write, in place of the outputs
    folder: Path  # scratch space
    files: tuple[str, ...]  # behind its inputs
    notes: list[str]
    settings: Sequence[tuple[str, str]]  # names and values, to say how the run was made

    def record(self) -> list[Block]:
        """A report's last sections."""
        from ..core.report.sections.shared import record  # matplotlib is slow to load

        return list(record(self.notes, self.settings))


_running: ContextVar[Job | None] = ContextVar("running", default=None)


@contextmanager
def job(
    outputs: Mapping[str, AnyPath | None],
    *inputs: object,
    settings: Sequence[tuple[str, str]] = (),
) -> Iterator[Job]:
    """The `outputs` that have a path are staged, and none may replace one of the `inputs`.

    A job inside another, as every function's is inside a toolbox run, shares its record.
    """
    wanted = {name: as_path(path) for name, path in outputs.items() if path}
    files, outer = files_in(*inputs), _running.get()
    with ExitStack() as stack:
        notes = outer.notes if outer else stack.enter_context(progress.own_notes())
        paths = stack.enter_context(staged(wanted, files))
        folder = stack.enter_context(scratch())
        this = Job(paths, folder, files, notes, outer.settings if outer else settings)
        stack.callback(_running.reset, _running.set(this))
        yield this


def announce(verdict: Verdict) -> None:
    """The last words of a job's log."""
    progress.note(verdict.headline, warning=verdict.level is not Level.GOOD)
    for text in verdict.details:
        progress.note(text)
