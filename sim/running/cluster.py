"""Runs tasks on a Dask cluster, and notices when it has stopped working on them."""

import logging
import multiprocessing
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any

from sim.errors import ScenarioError, WorkerError
from sim.language import _
from sim.running.batching import Task
from sim.running.workers import Results, in_parallel, new_parallel

_CONNECT_SECONDS = 10.0
# For a worker to join, or to be restarted.
_PATIENCE_SECONDS = 15.0
_POLL_SECONDS = 0.5


def on_cluster(tasks: Iterable[Task], address: str) -> Results:
    with _connection(address) as client:
        try:
            parallel = new_parallel(n_jobs=-1, backend=_back_end(client))
            with _giving_up_when_idle(client, parallel):
                yield from in_parallel(tasks, parallel)
        except (multiprocessing.TimeoutError, CancelledError, OSError) as error:
            raise WorkerError(
                _(
                    "the cluster at {address} lost its workers or its scheduler, "
                    "so the run is incomplete and nothing is shown",
                    address=address,
                )
            ) from error


@contextmanager
def _connection(address: str) -> Iterator[Any]:
    try:
        import distributed
    except ImportError:
        raise ScenarioError(
            _('--scheduler needs Dask: in the project\'s folder, run pip install ".[dask]"')
        ) from None
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ScenarioError(
            _("no Dask scheduler answers at {address}: {cause}", address=address, cause=error)
        ) from None
    with _without_tracebacks(), client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except OSError:
            raise WorkerError(
                _(
                    "the Dask scheduler at {address} has no worker: start one with dask worker {address}",
                    address=address,
                )
            ) from None
        yield client


def _back_end(client: Any) -> Any:
    import joblib

    with joblib.parallel_config(backend="dask", client=client) as config:
        back_end = config["backend"]
    # Told of a single thread, as when the others are yet to join, joblib would play every fight here.
    threads = max(2, sum(client.nthreads().values()))
    back_end.effective_n_jobs = lambda asked: threads
    return back_end


@contextmanager
def _giving_up_when_idle(client: Any, parallel: Any) -> Iterator[None]:
    """joblib waits for ever on a task that Dask has dropped, or has no worker for. No fixed timeout
    suits every fight, so one is set only once the cluster has long had nothing in hand."""
    finished = threading.Event()

    def watch() -> None:
        completed, last_active = 0, time.monotonic()
        while not finished.wait(_POLL_SECONDS):
            before, completed = completed, getattr(parallel, "n_completed_tasks", 0)
            if completed != before or _is_working(client):
                last_active = time.monotonic()
            elif time.monotonic() - last_active > _PATIENCE_SECONDS:
                parallel.timeout = 0

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


def _is_working(client: Any) -> bool:
    try:
        return any(client.processing().values())
    except Exception:  # a client without its scheduler fails in many ways
        return False


@contextmanager
def _without_tracebacks() -> Iterator[None]:
    """Dask's client logs one for a lost scheduler, which our own error already names."""

    def is_plain(record: logging.LogRecord) -> bool:
        return record.levelno < logging.ERROR

    loggers = [logging.getLogger(name) for name in ("distributed.client", "tornado.application")]
    for logger in loggers:
        logger.addFilter(is_plain)
    try:
        yield
    finally:
        for logger in loggers:
            logger.removeFilter(is_plain)
