"""Progress, notes and cancelling, for whichever job the calling thread is working on."""

from __future__ import annotations

import inspect
import traceback
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace

from ..errors import ProspectivityWarning

_PACKAGE = __name__.partition(".")[0] + "."
_DIGIT_SPACE = "\u2007"  # as wide as a digit


class Cancelled(Exception):
    """Raised when `Monitor.cancelled` says to stop. No file has been written or replaced.

    Examples
    --------
    >>> class Stop(Monitor):
    ...     def cancelled(self):
    ...         return True
    >>> try:
    ...     with reporting(Stop()):
    ...         check()
    ... except Cancelled:
    ...     print("Stopped")
    Stopped
    """


class Feedback:
    """What hears of a job. As it stands, it is silent."""

    def progress(self, fraction: float) -> None:
        """The job is `fraction` done, from 0 to 1."""

    def note(self, text: str, warning: bool) -> None:
        """Something was chosen, changed or left out."""

    def cancelled(self) -> bool:
        """Whether to stop."""
        return False


class Monitor(Feedback):
    """Override `progress`, `note` or `cancelled` to follow a job, and give it to `reporting`.

    They may be called from several threads. Unless `note` is overridden, warnings go to Python's.

    Examples
    --------
    >>> class Log(Monitor):
    ...     def note(self, text, warning):
    ...         print(text)
    >>> with reporting(Log()):
    ...     note("The cells are 500 m.")
    The cells are 500 m.
    """

    def note(self, text: str, warning: bool) -> None:
        if warning:
            warnings.warn(text, ProspectivityWarning, stacklevel=_callers_level())


def _callers_level() -> int:
    """How far up the stack the user's own line is, so that a warning points at it."""
    frames = traceback.walk_stack(inspect.currentframe())
    modules = [frame.f_globals.get("__name__", "") for frame, _ in frames]
    return max(level for level, module in enumerate(modules, 1) if module.startswith(_PACKAGE))


class TableNote(str):
    """A note that is a table of numbers, whose first column names the rows.

    A report sets it as a table. To all else it is text, with the names last and the numbers
    padded, so that they line up in any font.
    """

    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    def __new__(
        cls, caption: str, header: Sequence[str], rows: Sequence[Sequence[str]]
    ) -> TableNote:
        widths = [max(map(len, column)) for column in zip(header, *rows)]
        lines = [caption]
        for name, *numbers in [header, *rows]:
            cells = [cell.rjust(width, _DIGIT_SPACE) for cell, width in zip(numbers, widths[1:])]
            lines.append(" | ".join([*cells, name]))
        note = super().__new__(cls, "\n".join(lines))
        note.caption, note.header, note.rows = caption, header, rows
        return note

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """So that a monitor can copy it, or pass it to another process, like any other text."""
        return TableNote, (self.caption, self.header, self.rows)


@dataclass(frozen=True)
class _Reporter:
    feedback: Feedback = field(default_factory=Monitor)
    notes: list[str] = field(default_factory=list)
    start: float = 0.0
    span: float = 1.0


_reporter: ContextVar[_Reporter | None] = ContextVar("reporter", default=None)


@contextmanager
def _working_on(reporter: _Reporter) -> Iterator[_Reporter]:
    token = _reporter.set(reporter)
    try:
        yield reporter
    finally:
        _reporter.reset(token)


@contextmanager
def reporting(feedback: Feedback) -> Iterator[None]:
    """Send the progress and notes of all that runs inside the block to `feedback`.

    Parameters
    ----------
    feedback
        An instance of your subclass of `Monitor`. It can also cancel.

    Examples
    --------
    >>> class Percent(Monitor):
    ...     def progress(self, fraction):
    ...         print(f"{fraction:.0%}")
    >>> with reporting(Percent()):
    ...     advance(0.5)
    50%
    """
    if not isinstance(feedback, Feedback):
        raise TypeError(f"reporting takes an instance of a subclass of Monitor, not {feedback!r}")
    with _working_on(_Reporter(feedback)):
        yield


@contextmanager
def own_notes() -> Iterator[list[str]]:
    """A script may run several jobs under one `reporting`. No report may list another's notes."""
    with _working_on(replace(_reporter.get() or _Reporter(), notes=[])) as reporter:
        yield reporter.notes


@contextmanager
def stage(start: float, end: float) -> Iterator[list[str]]:
    """Fit the block's progress between two fractions of the whole. Gives the job's notes."""
    reporter = _reporter.get() or _Reporter()
    part = replace(
        reporter, start=reporter.start + start * reporter.span, span=(end - start) * reporter.span
    )
    with _working_on(part):
        advance(0)
        yield reporter.notes


def cancelled() -> bool:
    reporter = _reporter.get()
    return bool(reporter and reporter.feedback.cancelled())


def check() -> None:
    """Stop here if the user has cancelled."""
    if cancelled():
        raise Cancelled


def advance(fraction: float) -> None:
    if reporter := _reporter.get():
        reporter.feedback.progress(reporter.start + fraction * reporter.span)
    check()


def log(text: str) -> None:
    """Tell the log alone."""
    if reporter := _reporter.get():
        reporter.feedback.note(text, False)


def note(text: str, warning: bool = False) -> None:
    """Tell the log and the report, once, what was done."""
    reporter = _reporter.get() or _Reporter()
    if text not in reporter.notes:
        reporter.notes.append(text)
        reporter.feedback.note(text, warning)
