"""Runs tasks in this process, on this machine's cores, or on a Dask cluster."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

from sim.engine.tallies import Tallies
from sim.running.batching import Family, Task, plan, run_task, work_of
from sim.running.cluster import on_cluster
from sim.running.progress import tracking
from sim.running.workers import Results, on_cores

# With no `jobs`, a run starts alone, and calls in workers only if enough is left to repay their start.
_TRY_ALONE_SECONDS = 0.5
_WORTH_WORKERS_SECONDS = 2.5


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
        with tracking(self.label, total) as advance, closing(self._results(tasks, total)) as results:
            for work, parts in results:
                for part in parts:
                    tallies.add(part)
                advance(work)

    def _results(self, tasks: Iterator[Task], total: int) -> Results:
        if self.scheduler:
            yield from on_cluster(tasks, self.scheduler)
        elif self.jobs == 1:
            yield from map(run_task, tasks)
        elif self.jobs:
            yield from on_cores(tasks, self.jobs)
        else:
            yield from _alone_then_on_cores(tasks, total)


def _alone_then_on_cores(tasks: Iterator[Task], total: int) -> Results:
    start, done = time.monotonic(), 0
    for task in tasks:
        yield run_task(task)
        done += task.work
        spent = time.monotonic() - start
        if spent > _TRY_ALONE_SECONDS and spent * (total - done) / done > _WORTH_WORKERS_SECONDS:
            yield from on_cores(tasks, -1)
