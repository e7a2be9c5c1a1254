"""Hands tasks to joblib's workers, on this machine's cores unless a back end is set."""

import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from typing import Any

from sim.engine.tallies import PartTally
from sim.errors import WorkerError
from sim.language import _
from sim.running.batching import Task, run_task

Results = Generator[tuple[int, list[PartTally]], None, None]


def on_cores(tasks: Iterable[Task], jobs: int) -> Results:
    try:
        yield from in_parallel(tasks, _local_parallel(jobs))
    except BrokenExecutor as error:
        raise WorkerError(
            _(
                "a worker died, so the run is incomplete and nothing is shown. "
                "If memory ran out, try fewer --jobs"
            )
        ) from error


@contextmanager
def starting_early(jobs: int) -> Iterator[None]:
    """Workers start while the caller reads its input, and `on_cores` finds them ready."""
    import joblib

    with _dispatched(_local_parallel(jobs), [joblib.delayed(os.getpid)()]):
        yield


def new_parallel(**options: Any) -> Any:
    import joblib

    return joblib.Parallel(return_as="generator_unordered", **options)


def _local_parallel(jobs: int) -> Any:
    return new_parallel(n_jobs=jobs, initializer=_prepare_worker, initargs=(os.getpid(),))


def in_parallel(tasks: Iterable[Task], parallel: Any) -> Results:
    import joblib

    with _dispatched(parallel, (joblib.delayed(run_task)(task) for task in tasks)) as results:
        for result in results:  # noqa: UP028 - `yield from` would close it before warnings are filtered
            yield result


@contextmanager
def _dispatched(parallel: Any, calls: Iterable[Any]) -> Iterator[Any]:
    with _deaf_children():
        results = parallel(calls)
    try:
        yield results
    finally:
        with warnings.catch_warnings(action="ignore"):  # joblib warns of the tasks that it cancels
            results.close()


def _prepare_worker(parent: int) -> None:
    """Ctrl-C is for the parent, which ends its workers; and none outlives a parent that is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.getppid() == parent:
        threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _deaf_children() -> Iterator[None]:
    """Processes started inside inherit a blocked Ctrl-C, which would else break their start-up noisily."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    from joblib.externals.loky.backend import resource_tracker as loky_tracker

    # Each of these unblocks the signal as it starts, so they start first.
    resource_tracker.ensure_running()
    loky_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
