"""A7: who faces whom. Arrays here are shaped (pairing, lane), or broadcast to that."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim.engine.arrays import Array, Queue, at_least, divide
from sim.engine.troop import Troop
from sim.systems.v1.state import Fighter


class Corner(NamedTuple):
    """One side of every pairing."""

    fighter: Fighter
    extra_opponents: Array  # those he faces beyond the first: only an anchor has any


class Pairings(NamedTuple):
    exists: Array  # lanes have as many pairings as their longer line has fighters
    corners: tuple[Corner, Corner]  # the party's, then the foes'
    party_anchors: Array  # (lane,)

    def throughout(self, fighter: Fighter, condition: Array) -> Array:
        """Whether the condition holds in every pairing that the fighter is in."""
        if len(self.exists) == 1:
            return condition
        fails = self.exists & ~condition
        if fighter.troop.size == 1:
            return np.asarray(~fails.any(axis=0))
        failed = np.zeros((fighter.troop.size, fails.shape[1]), bool)
        fighter.where(fails).write(failed, True)
        return ~fighter.read(failed)

    def highest(self, fighter: Fighter, scores: Array) -> Array:
        """The highest score among the pairings that the fighter is in."""
        if len(self.exists) == 1:
            return scores
        best = np.full((fighter.troop.size, self.exists.shape[1]), scores.min())
        for pairing, slot in enumerate(np.broadcast_to(fighter.slot, self.exists.shape)):
            one = fighter.troop.at(slot)
            so_far = one.read(best)
            one.write(best, so_far + (scores[pairing] - so_far).clip(min=0) * self.exists[pairing])
        return fighter.read(best)


def pair_lines(sides: Sequence[Troop[Fighter]], lines: Sequence[Array]) -> Pairings:
    """Pairing i sets fighter i of the longer line against fighter i mod m of the m in the shorter."""
    party, foes = queues = [Queue(line) for line in lines]
    longer = np.maximum(party.length, foes.length) * ((party.length > 0) & (foes.length > 0))
    pairings = max(int(longer.max()), 1)
    ours, theirs = (_corner(side, queue, longer, pairings) for side, queue in zip(sides, queues, strict=True))
    exists = np.arange(pairings, dtype=np.int16)[:, None] < longer
    return Pairings(exists, (ours, theirs), party.length <= foes.length)


def _corner(side: Troop[Fighter], line: Queue, longer: Array, pairings: int) -> Corner:
    if side.size == 1:
        return Corner(side.at(0), longer - (longer > 0))
    length = at_least(line.length, 1)
    rank = np.zeros((pairings, len(length)), np.int16)
    for pairing in range(1, pairings):
        following = rank[pairing - 1] + 1
        np.multiply(following, following < length, out=rank[pairing])
    each, remainder = divide(longer, length)
    return Corner(side.at(line.slot_at(rank)), each - (each > 0) + (rank < remainder))
