"""Cuts a run into tasks, and a task into batches of like shape."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

import numpy as np

from sim.dice.stream import Stream
from sim.engine.fight import Setup
from sim.engine.loop import play
from sim.engine.tallies import PartTally, count_lethality, measure, moments
from sim.lanes.arrays import Array

# Enough lanes to hide Python's cost per call, few enough to stay near the processor's cache.
MOST_LANES = 262_144
MOST_ENTRIES = 3_000_000
# A few hundred megabytes.
_ENTRIES_IN_MEMORY = 48_000_000
# Bounds the tables of stats and dice when each encounter has very few trials.
_MOST_SETUPS = 512


class Job(NamedTuple):
    """A setup, and its place in the tallies."""

    number: int
    setup: Setup


# A baseline, then the variants whose fights are compared with its own.
Family = Sequence[Job]


class Task(NamedTuple):
    """What a worker is handed: the same trials of some families whose baselines share a batch."""

    families: Sequence[Family]
    trials: range
    seed: int
    lethality: bool  # whether to count the baselines' falls and lengths as well

    @property
    def work(self) -> int:
        return work_of(self.families, self.trials)


def work_of(families: Iterable[Family], trials: range) -> int:
    """A rough measure of the time that they take."""
    return len(trials) * sum(job.setup.weight for family in families for job in family)


def lanes_for(setup: Setup) -> int:
    wanted = max(MOST_ENTRIES // setup.weight, setup.fight.fewest_lanes)
    return max(1, min(wanted, MOST_LANES, _ENTRIES_IN_MEMORY // setup.weight))


def plan(families: Iterable[Family], trials: range, seed: int, lethality: bool) -> Iterator[Task]:
    by_shape: dict[Hashable, list[Family]] = defaultdict(list)
    for family in families:
        by_shape[family[0].setup.shape, min(lanes_for(job.setup) for job in family)].append(family)
    for alike in by_shape.values():
        lanes = min(lanes_for(job.setup) for job in alike[0])
        step = _even_step(len(trials), lanes)
        together = _even_step(len(alike), min(lanes // step, _MOST_SETUPS))
        for first in range(0, len(alike), together):
            for start in range(0, len(trials), step):
                yield Task(alike[first : first + together], trials[start : start + step], seed, lethality)


def _even_step(total: int, most: int) -> int:
    """The size of the fewest equal pieces, none above `most`."""
    return ceil(total / ceil(total / most))


@cache
def _keep_freed_memory() -> None:
    """glibc hands each large freed array back to the system, and pays to get it again, until it has
    seen a larger one freed. This shows it the largest that counts. Elsewhere it does nothing."""
    np.empty(32_000_000, np.uint8)


def run_task(task: Task) -> tuple[int, list[PartTally]]:
    """The task's work, and its tallies."""
    _keep_freed_memory()
    part, baselines = _run_batch(task, [family[0] for family in task.families], task.lethality)
    parts = [part]
    by_shape: dict[Hashable, list[tuple[int, Job]]] = defaultdict(list)
    for baseline, family in enumerate(task.families):
        for job in family[1:]:
            by_shape[job.setup.shape].append((baseline, job))
    for alike in by_shape.values():
        together = max(1, min(lanes_for(alike[0][1].setup) // len(task.trials), _MOST_SETUPS))
        for first in range(0, len(alike), together):
            rows, jobs = zip(*alike[first : first + together], strict=True)
            part, measures = _run_batch(task, jobs, lethality=False)
            pairs = zip(measures, baselines, strict=True)
            gaps = [np.subtract(ours, theirs[list(rows)], dtype=np.int64) for ours, theirs in pairs]
            parts.append(part._replace(differences=moments(gaps)))
    return task.work, parts


def _run_batch(task: Task, jobs: Sequence[Job], lethality: bool) -> tuple[PartTally, list[Array]]:
    setups, trials = [job.setup for job in jobs], len(task.trials)
    endings = play(setups, trials, Stream(task.seed, task.trials, len(jobs)), watch_falls=lethality)
    measures = measure(endings, len(jobs))
    counts = [
        count_lethality(endings, slice(row * trials, (row + 1) * trials), setup.max_rounds)
        for row, setup in enumerate(setups if lethality else [])
    ]
    return PartTally([job.number for job in jobs], moments(measures), None, counts), measures
