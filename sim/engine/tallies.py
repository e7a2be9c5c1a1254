"""Reduces per-fight endings to integers that add up, in any order, across batches and workers."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim.engine.fight import Fired, Setup
from sim.engine.loop import OUTCOMES, Endings
from sim.engine.metrics import LIFE_PARTS, METRICS, life_lost
from sim.lanes.arrays import Array

# Rounds are those of the fight alone; the other metrics are those of the run so far.
FIGHT_MEASURES = ("reached", "life_lost_before", *METRICS)
LOSS_STEPS = 10_000


def counted_members(setups: Sequence[Setup], trials: int, members: int) -> Array:
    """(member, fight), or (member, 1) where the setups agree: whether the figures are about him."""
    sizes = np.array([setup.counted for setup in setups], np.int16)
    return np.arange(members, dtype=np.int16)[:, None] < (
        sizes.repeat(trials) if np.ptp(sizes) else sizes[:1]
    )


def measure(endings: Endings, setups: Sequence[Setup]) -> list[Array]:
    """Each of METRICS for each fight, shaped (setup, trial)."""
    counted = counted_members(setups, len(endings.outcome) // len(setups), len(endings.life))
    return [metric.measure(endings, counted).reshape(len(setups), -1) for metric in METRICS.values()]


def moments(measures: Sequence[Array]) -> Array:
    """(row, measure, 2): the sum and the sum of squares along each row."""
    return np.array([_sums(values) for values in measures], object).transpose(2, 0, 1)


def fight_moments(
    whole: Endings, setups: Sequence[Setup], runs: Array, life_before: Array, rounds: Array
) -> Array:
    """The moments of FIGHT_MEASURES over the `runs` that have just fought one fight of a series."""
    reached, lengths, life = np.zeros(len(whole.outcome), bool), whole.rounds.copy(), whole.life.copy()
    reached[runs], lengths[runs], life[:, runs] = True, rounds, life_before
    counted = counted_members(setups, len(reached) // len(setups), len(life))
    mask, lost_before = (
        each.reshape(len(setups), -1) for each in (reached, life_lost(life, whole.full_life, counted))
    )
    return moments(
        [each * mask for each in (mask, lost_before, *measure(whole._replace(rounds=lengths), setups))]
    )


def _sums(values: Array) -> tuple[Array, Array]:
    if values.dtype == bool:
        count = values.sum(axis=1, dtype=np.int32).astype(np.int64)
        return count, count
    wide = values.astype(np.int64, copy=False)
    unsigned = wide.view(np.uint64)  # a square is the same either way, and their sum needs the last bit
    return wide.sum(axis=1), np.einsum("ij,ij->i", unsigned, unsigned)


class Lethality(NamedTuple):
    """Counts for one setup. Only the rounds in which something happened take memory."""

    lengths: Counter[tuple[int, int]]  # by outcome and round: fights that ended so, then
    falls: Counter[tuple[int, int]]  # by k and round: fights whose k-th fall, from 0, came then
    down: Array  # (member + 1,): fights in which he went down; last, in which anyone who counts did
    sudden: Array  # the same, from unhurt to down within a round
    life: Array  # (member, 2): the sum of his life at the end, and of its squares
    by_fight: Array  # (fight, FIGHT_MEASURES, 2)
    losses: Counter[int]  # fights by the life that they cost, in LOSS_STEPS, rounded down

    def plus(self, other: "Lethality") -> "Lethality":
        return Lethality(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))  # type: ignore[operator]


def _pairs(rows: Array, rounds: Array) -> Counter[tuple[int, int]]:
    width = int(rounds.max(initial=0)) + 1
    cells, counts = np.unique(rows.astype(np.int64) * width + rounds, return_counts=True)
    return Counter(
        {divmod(cell, width): count for cell, count in zip(cells.tolist(), counts.tolist(), strict=True)}
    )


def count_lethality(endings: Endings, row: int, trials: int, setup: Setup) -> Lethality:
    fights = slice(row * trials, (row + 1) * trials)
    assert endings.falls is not None
    fell, sudden = (each[: setup.sizes[0], fights] for each in endings.falls)
    never = np.iinfo(fell.dtype).max
    in_order = np.sort(np.where(fell > 0, fell, never)[: setup.counted], axis=0)
    down, suddenly = (
        np.append(each.sum(axis=1), each[: setup.counted].any(axis=0).sum()) for each in (fell > 0, sudden)
    )
    falls = _pairs((in_order < never).nonzero()[0], in_order[in_order < never])
    life = moments([endings.life[: setup.sizes[0], fights]])[:, 0]
    by_fight = np.zeros((len(setup.fights), len(FIGHT_MEASURES), 2), object)
    by_fight[: len(endings.by_fight)] = [each[row] for each in endings.by_fight]
    lengths = _pairs(endings.outcome[fights], endings.rounds[fights])
    left, full = (
        each[: setup.counted, fights] for each in np.broadcast_arrays(endings.life, endings.full_life)
    )
    lost = life_lost(left, full, np.ones((setup.counted, 1), bool)) * LOSS_STEPS // LIFE_PARTS
    losses = Counter(dict(zip(*(each.tolist() for each in np.unique(lost, return_counts=True)), strict=True)))
    return Lethality(lengths, falls, down, suddenly, life, by_fight, losses)


class PartTally(NamedTuple):
    """One batch's share of the `Tallies`."""

    setups: list[int]
    moments: Array
    differences: Array | None
    lethality: list[Lethality]
    fired: Sequence[Fired]


class Tallies:
    """Running totals for a list of setups. Python integers, so that no number of trials overflows."""

    def __init__(self, setups: int, baselines: int = 1) -> None:
        self.moments = np.zeros((setups, len(METRICS), 2), object)
        # The moments of each fight's measures less those of the same fight of each of its baselines.
        self.differences = np.zeros((setups, baselines, len(METRICS), 2), object)
        self.lethality: dict[int, Lethality] = {}
        self.fired: dict[int, Fired] = defaultdict(Counter)

    @property
    def trials(self) -> Array:
        return np.asarray(self.moments[:, : len(OUTCOMES), 0].sum(axis=1), np.int64)

    def add(self, part: PartTally) -> None:
        self.moments[part.setups] += part.moments
        if part.differences is not None:
            self.differences[part.setups] += part.differences
        for setup, counts in zip(part.setups, part.lethality, strict=False):
            self.lethality[setup] = counts.plus(self.lethality[setup]) if setup in self.lethality else counts
        for setup, fired in zip(part.setups, part.fired, strict=False):
            self.fired[setup].update(fired)
