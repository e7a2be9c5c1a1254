"""Hands tasks to joblib's workers, on this machine's cores."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache, partial
from itertools import takewhile
from multiprocessing import resource_tracker
from typing import Any

from sim.engine.tallies import PartTally
from sim.errors import WorkerError
from sim.language import _
from sim.running.batching import Task, run_task

Results = Generator[tuple[int, list[PartTally]], None, None]


def on_cores(tasks: Iterator[Task], jobs: int) -> Results:
    import joblib

    try:
        with _dispatched(map(joblib.delayed(run_task), tasks), jobs) as results:
            for result in results:  # noqa: UP028 - `yield from` would close it, and so end the workers
                yield result
    except BrokenExecutor as error:
        raise WorkerError(
            _(
                "a worker died, so the run is incomplete and nothing is shown. "
                "If memory ran out, try fewer --jobs"
            )
        ) from error


def starting_early(jobs: int) -> AbstractContextManager[object]:
    """Workers start while the caller reads its input, and `on_cores` finds them ready."""
    import joblib

    return _dispatched([joblib.delayed(os.getpid)()], jobs)


@contextmanager
def _dispatched(calls: Iterable[Any], jobs: int) -> Iterator[Iterator[Any]]:
    """A run that is given up lets the tasks in hand finish: another thread may share these workers."""
    import joblib

    given_up = threading.Event()
    # Named, since the caller's own `parallel_config` may choose a backend that cannot do all this.
    with joblib.Parallel(
        jobs, "loky", return_as="generator_unordered", initializer=_prepare_worker, initargs=_lifeline()[:1]
    ) as parallel:
        with _deaf_children():
            results = parallel(takewhile(lambda _call: not given_up.is_set(), calls))
        try:
            yield results
        finally:
            given_up.set()
            with suppress(RuntimeError):  # the workers were ended meanwhile
                list(results)


@cache
def _lifeline() -> tuple[Any, Any]:
    """A pipe that only this process could write to. However it ends, the system closes the pipe."""
    return multiprocessing.Pipe(duplex=False)


def _prepare_worker(lifeline: Any) -> None:
    """Ctrl-C is for the parent, which ends its workers; and none outlives a parent that is killed."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _deaf_children() -> Iterator[None]:
    """Processes started inside inherit deafness to Ctrl-C, which would else break their start-up noisily."""
    if sys.platform == "win32":
        ignore_ctrl_c = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None)
        ignore_ctrl_c(True)
        restore = partial(ignore_ctrl_c, False)
    else:
        # A resource tracker unblocks the signal as it starts. joblib's own started as its block was entered.
        resource_tracker.ensure_running()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        restore = partial(signal.pthread_sigmask, signal.SIG_SETMASK, before)
    try:
        yield
    finally:
        restore()
