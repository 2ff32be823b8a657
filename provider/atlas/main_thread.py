"""Do on QGIS's main thread what is safe only there, from an algorithm that may be on another."""

from __future__ import annotations

import contextvars
from collections.abc import Callable
from concurrent.futures import Future, wait

from qgis.PyQt.QtCore import QCoreApplication, QObject, QThread, pyqtSignal, pyqtSlot

_WAIT_SECONDS = 3  # for the main thread to start the work


class _MainThreadCall(QObject):
    sent = pyqtSignal()

    def __init__(self, work: Callable[[], None]) -> None:
        super().__init__()
        self.future: Future[None] = Future()
        self._work = work
        self._context = contextvars.copy_context()  # which holds the progress
        self.moveToThread(QCoreApplication.instance().thread())
        self.sent.connect(self._run)

    @pyqtSlot()
    def _run(self) -> None:
        if self.future.set_running_or_notify_cancel():
            try:
                self.future.set_result(self._context.run(self._work))
            except Exception as error:  # the caller raises it
                self.future.set_exception(error)


def on_main_thread(work: Callable[[], None]) -> None:
    """Returns when the work is done, and raises what it raised."""
    if QThread.currentThread() == QCoreApplication.instance().thread():
        return work()
    call = _MainThreadCall(work)
    call.sent.emit()
    wait([call.future], _WAIT_SECONDS)
    # A script's main thread may be waiting for this one, and so would never answer.
    return work() if call.future.cancel() else call.future.result()
