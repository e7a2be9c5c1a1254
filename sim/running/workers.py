"""Hands tasks to workers, and keeps a pool of them on this machine's cores."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import islice
from multiprocessing import resource_tracker
from typing import Any

from sim.engine.tallies import PartTally
from sim.errors import WorkerError
from sim.language import _
from sim.running.batching import Task, run_task
from sim.running.progress import stop_if_cancelled

Result = tuple[int, list[PartTally]]
Results = Generator[Result, None, None]

_POLL_SECONDS = 0.5
_IDLE_SECONDS = 300
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def handed_out(
    tasks: Iterator[Task],
    pool: Executor,
    workers: Callable[[], int],
    on_wait: Callable[[], None] = lambda: None,
) -> Results:
    """Results as they come. Only a few tasks are ahead of each worker, since a run may have millions."""
    pending: set[Future[Result]] = set()
    try:
        while True:
            room = max(2 * workers() + 1 - len(pending), 0)
            pending |= {pool.submit(run_task, task) for task in islice(tasks, room)}
            if not pending:
                return
            done, pending = wait(pending, _POLL_SECONDS, FIRST_COMPLETED)
            yield from (future.result() for future in done)
            if not done:
                stop_if_cancelled()
                on_wait()
    finally:
        for future in pending:
            future.cancel()


def on_cores(tasks: Iterator[Task], jobs: int) -> Results:
    """`jobs` is -1 for every core."""
    import loky

    workers = jobs if jobs > 0 else loky.cpu_count()
    if workers == 1 or multiprocessing.current_process().daemon:  # a daemon may have no children
        yield from map(run_task, tasks)
        return
    try:
        with started_pool(workers) as pool:
            yield from handed_out(tasks, pool, lambda: workers)
    except BrokenExecutor as error:
        raise WorkerError(
            _(
                "a worker died, so the run is incomplete and nothing is shown. "
                "If memory ran out, try fewer --jobs"
            )
        ) from error


@contextmanager
def started_pool(workers: int) -> Iterator[Executor]:
    """Its workers stay for the next run. Ctrl-C ends them at once."""
    import loky

    pool = loky.get_reusable_executor(
        workers, timeout=_IDLE_SECONDS, initializer=_prepare_worker, initargs=_lifeline()[:1], env=_ONE_THREAD
    )
    try:
        with _deaf_children():
            pool.submit(os.getpid)
        yield pool
    except KeyboardInterrupt:
        pool.shutdown(kill_workers=True)
        raise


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
        resource_tracker.ensure_running()  # it unblocks the signal as it starts, so it starts first
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        restore = partial(signal.pthread_sigmask, signal.SIG_SETMASK, before)
    try:
        yield
    finally:
        restore()
