"""Cuts a run into tasks, and a task into batches of like shape."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from math import ceil, log
from typing import NamedTuple, TypeVar

import numpy as np

from sim.dice.stream import Stream
from sim.engine.fight import Fired, Setup
from sim.engine.series import play
from sim.engine.tallies import Lethality, PartTally, count_lethality, measure, moments
from sim.lanes.arrays import Array
from sim.running.progress import stop_if_cancelled

# Enough lanes to hide Python's cost per call. With more, a batch's sum of squares would pass 64 bits.
MOST_LANES = 524_288
MOST_ENTRIES = 6_000_000
# A large fight takes more entries than that, since each step of a round needs this many lanes to repay it.
_ENOUGH_LANES = 65_536
# Bounds the tables of stats and dice when each encounter has very few trials.
_MOST_SETUPS = 1024
# Ever coarser size classes, each as the ratio of its largest head count to its smallest, and the lanes that
# make a class worth a batch of its own. Absent fighters cost less than a batch of few lanes does.
_SIZE_CLASSES = ((1, 32_768), (2, 65_536), (4, 16_384), (32, 0))
# With abilities, a round of few lanes takes about this many times as long, so a class needs more lanes.
_ABLE_OVERHEAD = 3

Item = TypeVar("Item")


class Job(NamedTuple):
    """A setup, and its place in the tallies."""

    number: int
    setup: Setup
    baselines: tuple[int, ...]  # the numbers of the jobs whose fights are compared with its own


# The baselines, then their variants.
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
    return len(trials) * sum(
        fight.weight for family in families for job in family for fight in job.setup.fights
    )


def lanes_for(*setups: Setup) -> int:
    """The most that a batch of those may have. Absent fighters take about half the room of the others."""
    weights = [max(fight.weight for fight in setup.fights) for setup in setups]
    weight = (max(weights) + sum(weights) // len(weights)) // 2
    wanted = max(MOST_ENTRIES // weight, _ENOUGH_LANES)
    return max(1, min(wanted, MOST_LANES, setups[0].fight.most_entries // weight))


def _batches(items: Iterable[Item], setup_of: Callable[[Item], Setup], trials: int) -> Iterator[list[Item]]:
    """Items whose setups can be played together."""
    waiting = [(setup.shape, setup.sizes, item) for item in items for setup in [setup_of(item)]]
    waiting.sort(key=lambda entry: entry[1])
    for ratio, enough in _SIZE_CLASSES:
        classes: dict[Hashable, list[tuple[Hashable, tuple[int, ...], Item]]] = defaultdict(list)
        for shape, sizes, item in waiting:
            size_class = sizes if ratio == 1 else tuple(int(log(size or 1, ratio)) for size in sizes)
            classes[shape, size_class].append((shape, sizes, item))
        waiting = []
        for alike in classes.values():
            if len(alike) * trials < enough * (_ABLE_OVERHEAD if setup_of(alike[0][-1]).abilities else 1):
                waiting += alike
            else:
                yield [item for *_key, item in alike]


def plan(families: Iterable[Family], trials: range, seed: int, lethality: bool) -> Iterator[Task]:
    for alike in _batches(families, lambda family: family[0].setup, len(trials)):
        lanes = lanes_for(*(job.setup for family in alike for job in family))
        step = _even_step(len(trials), lanes)
        for some in _even_pieces(alike, lanes // step):
            for start in range(0, len(trials), step):
                yield Task(some, trials[start : start + step], seed, lethality)


def _even_pieces(items: list[Item], most: int) -> list[list[Item]]:
    step = _even_step(len(items), min(max(most, 1), _MOST_SETUPS))
    return [items[first : first + step] for first in range(0, len(items), step)]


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
    jobs = [job for family in task.families for job in family]
    compared = any(len(family) > 1 for family in task.families)
    parts: list[PartTally] = []
    kept: dict[int, list[Array]] = {}  # the measures of each baseline

    def differences(batch: Sequence[Job], measures: list[Array]) -> Array:
        gaps = []
        for numbers in zip(*(job.baselines for job in batch), strict=True):
            theirs = zip(*(kept[number] for number in numbers), strict=True)
            gaps.append(
                moments([np.subtract(*pair, dtype=np.int64) for pair in zip(measures, theirs, strict=True)])
            )
        return np.stack(gaps, axis=1)

    baselines = list(_played(task, [job for job in jobs if job.number in job.baselines], task.lethality))
    for batch, measures, _counts, _fired in baselines if compared else ():
        kept |= {job.number: [values[row] for values in measures] for row, job in enumerate(batch)}
    variants = _played(task, [job for job in jobs if job.number not in job.baselines], lethality=False)
    for batch, measures, counts, fired in chain(baselines, variants):
        gaps = differences(batch, measures) if compared else None
        parts.append(PartTally([job.number for job in batch], moments(measures), gaps, counts, fired))
    return task.work, parts


def _cut(jobs: list[Job], trials: int) -> Iterator[list[Job]]:
    for alike in _batches(jobs, lambda job: job.setup, trials):
        yield from _even_pieces(alike, lanes_for(*(job.setup for job in alike)) // trials)


def _played(
    task: Task, jobs: list[Job], lethality: bool
) -> Iterator[tuple[list[Job], list[Array], list[Lethality], Sequence[Fired]]]:
    """Each batch of those jobs, with its measures, its lethality and what its abilities did."""
    trials = len(task.trials)
    planned_together = jobs == [family[0] for family in task.families]
    for batch in [jobs] if planned_together else _cut(jobs, trials):
        stop_if_cancelled()
        setups = [job.setup for job in batch]
        dice = Stream(task.seed, task.trials, len(batch))
        # Sums over the fights of a single setup do not depend on their order.
        alone = len(task.families) == len(task.families[0]) == 1
        endings = play(setups, trials, dice, watch_falls=lethality, any_order=alone)
        counts = [
            count_lethality(endings, row, trials, setup)
            for row, setup in enumerate(setups if lethality else [])
        ]
        yield batch, measure(endings, setups), counts, endings.fired
