"""Reduces per-fight endings to integers that add up, in any order, across batches and workers."""

from typing import NamedTuple

import numpy as np

from sim.engine.loop import OUTCOMES, Endings
from sim.lanes.arrays import Array

MEASURES = (*OUTCOMES, "rounds", "down", "any_down", "life_lost")
# Life lost is counted in these parts. Every whole number to 16 divides it, so that common shares are
# exact, and the squares of a batch still fit in 64 bits.
LIFE_PARTS = 5_765_760


def measure(endings: Endings, setups: int) -> list[Array]:
    """Each of MEASURES for each fight, shaped (setup, trial)."""
    down = (endings.life == 0).sum(axis=0, dtype=np.int16)
    life_lost = np.zeros(len(down))
    for life, full in zip(endings.life, np.broadcast_to(endings.full_life, endings.life.shape), strict=True):
        life_lost += np.rint((full - life) * (LIFE_PARTS / full))
    life_lost = np.rint(life_lost / len(endings.life))
    outcomes = (endings.outcome == code for code in range(len(OUTCOMES)))
    values = (*outcomes, endings.rounds, down, down > 0, life_lost.astype(np.int64))
    return [value.reshape(setups, -1) for value in values]


def moments(measures: list[Array]) -> Array:
    """(setup, measure, 2): the sum and the sum of squares."""
    return np.array([_sums(values) for values in measures]).transpose(2, 0, 1)


def _sums(values: Array) -> tuple[Array, Array]:
    if values.dtype == bool:
        count = values.sum(axis=1, dtype=np.int32).astype(np.int64)
        return count, count
    wide = values.astype(np.int64, copy=False)
    return wide.sum(axis=1), np.einsum("ij,ij->i", wide, wide)


class Lethality(NamedTuple):
    """Counts for one setup. Those by round are indexed by the round's number."""

    lengths: Array  # (outcome, round): fights that ended so, then
    falls: Array  # (round,): party members who went down then
    falls_squared: Array  # (round,): what they added to the squares of each fight's number down
    first_falls: Array  # (round,): fights whose first party member went down then
    down: Array  # (member + 1,): fights in which he went down; last, in which anyone did
    sudden: Array  # the same, from unhurt to down within a round

    def plus(self, other: "Lethality") -> "Lethality":
        return Lethality(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))


def count_lethality(endings: Endings, fights: slice, max_rounds: int) -> Lethality:
    assert endings.falls is not None
    width = max_rounds + 1
    fell, sudden = endings.falls.round[:, fights], endings.falls.sudden[:, fights]
    in_order = np.sort(np.where(fell > 0, fell, width), axis=0)
    kth_falls = np.stack([np.bincount(rounds, minlength=width + 1)[:width] for rounds in in_order])
    ends = endings.outcome[fights].astype(np.intp) * width + endings.rounds[fights]
    return Lethality(
        lengths=np.bincount(ends, minlength=len(OUTCOMES) * width).reshape(-1, width),
        falls=kth_falls.sum(axis=0),
        # The k-th fall takes a fight's square from (k - 1)² to k².
        falls_squared=(2 * np.arange(len(fell)) + 1) @ kth_falls,
        first_falls=kth_falls[0],
        down=np.append((fell > 0).sum(axis=1), fell.any(axis=0).sum()),
        sudden=np.append(sudden.sum(axis=1), sudden.any(axis=0).sum()),
    )


class Tallies:
    """Running totals for a list of setups. Python integers, so that no number of trials overflows."""

    def __init__(self, setups: int) -> None:
        self.moments = np.zeros((setups, len(MEASURES), 2), object)
        # The moments of each fight's measures less those of the same fight of the setup's baseline.
        self.differences = np.zeros((setups, len(MEASURES), 2), object)
        self.lethality: dict[int, Lethality] = {}

    @property
    def trials(self) -> Array:
        return np.asarray(self.moments[:, : len(OUTCOMES), 0].sum(axis=1), np.int64)

    def add(self, part: "PartTally") -> None:
        self.moments[part.setups] += part.moments.astype(object)
        if part.differences is not None:
            self.differences[part.setups] += part.differences.astype(object)
        for setup, counts in zip(part.setups, part.lethality, strict=False):
            self.lethality[setup] = counts.plus(self.lethality[setup]) if setup in self.lethality else counts


class PartTally(NamedTuple):
    """One batch's share of the `Tallies`."""

    setups: list[int]
    moments: Array
    differences: Array | None
    lethality: list[Lethality]
