"""Runs tasks on a Dask cluster, and notices when it has stopped working on them."""

import logging
import time
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import contextmanager
from itertools import islice
from typing import Any

from sim.errors import ScenarioError, WorkerError
from sim.language import _, listing
from sim.running.batching import Task, run_task
from sim.running.progress import stop_if_cancelled
from sim.running.workers import Results
from sim.version import __version__

_CONNECT_SECONDS = 10.0
# For a worker to join, or to be restarted.
_PATIENCE_SECONDS = 15.0
_POLL_SECONDS = 0.5


def on_cluster(tasks: Iterator[Task], address: str) -> Results:
    with _connection(address) as client:
        from distributed import KilledWorker

        try:
            _refuse_other_versions(client, address)
            yield from _results(tasks, client)
        except Exception as error:
            # A client without its scheduler fails in many ways.
            if client.status == "running" and not isinstance(error, KilledWorker | CancelledError | OSError):
                raise
            raise WorkerError(
                _(
                    "the cluster at {address} lost its workers or its scheduler, "
                    "so the run is incomplete and nothing is shown",
                    address=address,
                )
            ) from error


def _refuse_other_versions(client: Any, address: str) -> None:
    """The scheduler reads our tasks too. A worker of another version would play by other rules."""

    def installed() -> str | None:  # nested, so that it is sent whole to a machine that cannot import it
        try:
            from sim.version import __version__ as theirs
        except ImportError:
            return None
        return theirs

    found = {address: client.run_on_scheduler(installed), **client.run(installed)}
    if lacking := [machine for machine, version in found.items() if version != __version__]:
        message = _(
            "version {version} of this project is not installed at {machines}: "
            'run pip install ".[dask]" in its folder there, then start Dask again',
            version=__version__,
            machines=listing(lacking),
        )
        raise WorkerError(message)


def _results(tasks: Iterator[Task], client: Any) -> Results:
    """As they come. Only a few tasks are ahead of each worker, since a run may have millions."""
    pool, last_active = client.get_executor(pure=False), time.monotonic()
    pending: set[Future[Any]] = set()
    while True:
        room = max(2 * sum(client.nthreads().values()) + 1 - len(pending), 0)
        pending |= {pool.submit(run_task, task) for task in islice(tasks, room)}
        if not pending:
            return
        done, pending = wait(pending, _POLL_SECONDS, FIRST_COMPLETED)
        yield from (future.result() for future in done)
        stop_if_cancelled()
        # Dask would wait for ever for a worker. A slow task is fine, so long as one has it in hand.
        if done or any(client.processing().values()):
            last_active = time.monotonic()
        elif time.monotonic() - last_active > _PATIENCE_SECONDS:
            raise TimeoutError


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
