"""Run fits and predictions on a Dask cluster when there is one, and here when there is not."""

from __future__ import annotations

import importlib.util
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar

import joblib
import sklearn
from threadpoolctl import ThreadpoolController

from ... import __version__
from ..errors import UserError
from . import parallel, progress
from .text import tr

Result = TypeVar("Result")

_PACKAGE = __name__.split(".")[0]
_CONNECT_SECONDS = 5
_DESERTED_SECONDS = 30  # how long to wait when every worker has gone
_MOST_TASKS = 32  # under way at once; each holds its table in this machine's memory
_client: ContextVar[Any] = ContextVar("client", default=None)


class _SerialBlas:
    """Our threads each do their own linear algebra, so BLAS must not start more.

    The limit is process-wide: the first job to come sets it, and the last to go puts it back.
    """

    def __init__(self) -> None:
        self._lock, self._users = threading.Lock(), 0
        self._controller = ThreadpoolController()

    def __enter__(self) -> None:
        with self._lock:
            if not self._users:
                self._limit = self._controller.limit(limits=1, user_api="blas")
            self._users += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                self._limit.restore_original_limits()


serial_blas = _SerialBlas()


def offload(function: Callable[..., Result], *arguments: object) -> Result:
    """Call `function` where the job's heavy work is done. Give it arrays, never paths."""
    # Inside a partial, arrays travel with the task, so another worker can redo it if one dies.
    task = partial(_run, function, *arguments)
    client = _client.get()
    if client is None:
        return task()
    waiter = ThreadPoolExecutor(1)
    future = waiter.submit(_submit, client, task)
    waiter.shutdown(wait=False)
    last_seen = time.monotonic()
    while not wait([future], timeout=0.25).done:
        progress.check()
        if client.status == "running" and client.nthreads():
            last_seen = time.monotonic()
        elif time.monotonic() - last_seen > _DESERTED_SECONDS:
            raise UserError(tr("The Dask cluster has no workers left."))
    return future.result()


@contextmanager
def using(scheduler: str) -> Iterator[None]:
    """Send offloaded work to the Dask scheduler at this address; if it is empty, do it here."""
    if not scheduler.strip():
        with serial_blas:
            yield
        return
    if not importlib.util.find_spec("distributed"):
        raise UserError(tr("A scheduler needs the Python package “distributed”, which is missing."))
    from distributed import Client

    try:
        client = Client(scheduler.strip(), timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        message = tr("No Dask scheduler answers at “{address}”.")
        raise UserError(message.format(address=scheduler)) from error
    with client:
        count = _check_workers(client)
        tokens = _client.set(client), parallel.threads.set(min(count, _MOST_TASKS))
        try:
            yield
        except OSError as error:
            if client.status == "running":
                raise
            raise UserError(tr("The connection to the Dask scheduler was lost.")) from error
        finally:
            _client.reset(tokens[0])
            parallel.threads.reset(tokens[1])


def _check_workers(client: Any) -> int:
    """The cluster's number of threads. A task that it cannot import would hang it, so ask first."""
    threads = client.nthreads()
    if not threads:
        raise UserError(tr("The Dask cluster has no workers left."))

    def can_import(name: str) -> bool:  # nested, so that it is sent whole and not by name
        return importlib.util.find_spec(name) is not None

    found = []
    for name in (_PACKAGE, "sklearn"):
        found.append(client.run_on_scheduler(can_import, name))
        found += client.run(can_import, name).values()
    if not all(found) or set(client.run(_versions).values()) != {_versions()}:
        message = tr(
            "The Dask scheduler and every worker need the Python packages {package} {version} and "
            "scikit-learn {sklearn}, as here."
        )
        raise UserError(
            message.format(package=_PACKAGE, version=__version__, sklearn=sklearn.__version__)
        )
    progress.note(tr("Working on {count} Dask workers.").format(count=len(threads)))
    return sum(threads.values())


def _versions() -> tuple[str, str]:
    return __version__, sklearn.__version__


def _run(function: Callable[..., Result], *arguments: object) -> Result:
    with serial_blas:
        return function(*arguments)


def _submit(client: Any, task: Callable[[], Result]) -> Result:
    with joblib.parallel_backend("dask", client=client):
        return joblib.Parallel(n_jobs=2)([joblib.delayed(task)()])[0]
