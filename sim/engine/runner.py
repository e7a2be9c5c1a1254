"""Runs tasks in this process, on this machine's cores, or on a Dask cluster."""

import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

from sim.engine.batching import Family, Task, plan, run_task, work_of
from sim.engine.progress import progress_bar
from sim.engine.tallies import PartTally, Tallies
from sim.errors import ScenarioError, WorkerError
from sim.language import _

Results = Generator[tuple[int, list[PartTally]], None, None]

# With no `jobs`, a run starts alone, and calls in workers only if enough is left to repay their start.
_TRY_ALONE_SECONDS = 0.5
_WORTH_WORKERS_SECONDS = 2.5
_CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Runner:
    """How many fights to play, with which dice, and where."""

    trials: int
    seed: int = 0
    jobs: int | None = None
    scheduler: str | None = None
    label: str = ""

    def add_trials(
        self, tallies: Tallies, families: Sequence[Family], trials: range, *, lethality: bool = False
    ) -> None:
        total = work_of(families, trials)
        tasks = plan(families, trials, self.seed, lethality)
        with progress_bar(self.label, total) as advance, closing(self._results(tasks, total)) as results:
            for work, parts in results:
                for part in parts:
                    tallies.add(part)
                advance(work)

    def _results(self, tasks: Iterator[Task], total: int) -> Results:
        if self.scheduler:
            yield from _on_cluster(tasks, self.scheduler)
        elif self.jobs == 1:
            yield from map(run_task, tasks)
        elif self.jobs:
            yield from _on_cores(tasks, self.jobs)
        else:
            yield from _alone_then_on_cores(tasks, total)


def _alone_then_on_cores(tasks: Iterator[Task], total: int) -> Results:
    start, done = time.monotonic(), 0
    for task in tasks:
        yield run_task(task)
        done += task.work
        spent = time.monotonic() - start
        if spent > _TRY_ALONE_SECONDS and spent * (total - done) / done > _WORTH_WORKERS_SECONDS:
            yield from _on_cores(tasks, -1)


def _prepare_worker(parent: int) -> None:
    """Ctrl-C is for the parent, which ends its workers; and none outlives a parent that is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.getppid() == parent:
        threading.Thread(target=watch, daemon=True).start()


def _on_cores(tasks: Iterable[Task], jobs: int) -> Results:
    with _reporting_deaths(BrokenExecutor):
        yield from _in_parallel(tasks, n_jobs=jobs, initializer=_prepare_worker, initargs=(os.getpid(),))


def _on_cluster(tasks: Iterable[Task], scheduler: str) -> Results:
    try:
        import distributed
    except ImportError:
        raise ScenarioError(
            _('--scheduler needs Dask: in the project\'s folder, run pip install ".[dask]"')
        ) from None
    import joblib

    try:
        client = distributed.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ScenarioError(
            _("no Dask scheduler answers at {address}: {cause}", address=scheduler, cause=error)
        ) from None
    deaths = (distributed.KilledWorker, distributed.client.FutureCancelledError, OSError)
    with client, _reporting_deaths(*deaths), joblib.parallel_config(backend="dask", client=client):
        client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        yield from _in_parallel(tasks, n_jobs=-1)


def _in_parallel(tasks: Iterable[Task], **options: Any) -> Results:
    import joblib

    parallel = joblib.Parallel(return_as="generator_unordered", **options)
    with _deaf_children():
        results = parallel(joblib.delayed(run_task)(task) for task in tasks)
    try:
        for result in results:  # noqa: UP028 - `yield from` would close it before the filter below
            yield result
    finally:
        with warnings.catch_warnings(action="ignore"):  # joblib warns of the tasks that it cancels
            results.close()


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


@contextmanager
def _reporting_deaths(*causes: type[BaseException]) -> Iterator[None]:
    try:
        yield
    except causes as error:
        raise WorkerError(
            _(
                "a worker died or could not be reached, so the run is incomplete and nothing is shown. "
                "If memory ran out, try fewer --jobs"
            )
        ) from error
